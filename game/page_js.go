package game

import (
	"bytes"
	"encoding/json"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/app/script"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/param"
)

// A page is the game inside web/src. The two talk through the Page and Engine
// interfaces of web/src/bridge.ts. The page asks for changes and Go never
// pushes them, so that no DOM event can call back into a half-finished command.
type page struct {
	core
	dom           js.Value
	width, height float64
	density       float64
	drawn         bool

	sent        *control.Screen
	sentRegions map[string]string
	sentLook    look
	gallery     control.Gallery
}

// A look is what the page needs to know apart from the controls.
type look struct {
	Theme        string  `json:"theme"`
	Title        string  `json:"title"`
	Announcement string  `json:"announcement"`
	Description  string  `json:"description"`
	StageHeight  float64 `json:"stageHeight"`
	Embed        bool    `json:"embed"`
	Lecture      bool    `json:"lecture"`
	Blank        bool    `json:"blank"`
	Paints       bool    `json:"paints"`
	Drives       bool    `json:"drives"`
	AtAddress    bool    `json:"atAddress"`
	// Experimenting means that an experiment is running, so its plot should be in view.
	Experimenting bool `json:"experimenting"`
	// WantsWorkers is a hint to load them before they are needed.
	WantsWorkers bool `json:"wantsWorkers"`
}

// RunPage plays in the page that loaded this program, until it is closed.
func RunPage() error {
	dom := js.Global().Get("playgroundPage")
	p := &page{core: newCore(app.New(host.Browser(dom))), dom: dom, sentRegions: map[string]string{}}
	engine := map[string]any{}
	for name, method := range p.methods() {
		engine[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			defer p.saveOnPanic()
			return method(args)
		})
	}
	dom.Call("attach", engine)
	return ebiten.RunGameWithOptions(p, &ebiten.RunGameOptions{InitUnfocused: true})
}

type method func(args []js.Value) any

func action(do func(args []js.Value)) method {
	return func(args []js.Value) any {
		do(args)
		return nil
	}
}

// workSlice is long enough that scheduling costs little, and short enough that input is not kept waiting.
const workSlice = 16 * time.Millisecond

func (p *page) methods() map[string]method {
	a := p.app
	return map[string]method{
		"start":    action(func(v []js.Value) { a.Opener.Start(v[0].String(), v[1].String()) }),
		"navigate": action(func(v []js.Value) { a.Opener.Navigate(v[0].String(), v[1].String()) }),
		"environment": action(func(v []js.Value) {
			a.View.SetEnvironment(app.Environment{Dark: v[0].Bool(), ReducedMotion: v[1].Bool(), Narrow: v[2].Bool()})
		}),
		"resize": action(func(v []js.Value) {
			p.width, p.height, p.density = v[0].Float(), v[1].Float(), v[2].Float()
			p.stage.Resize(p.width, p.height, p.density)
			p.stage.KeepBoardsWithin(v[3].Float())
		}),
		"event": action(func(v []js.Value) {
			p.panel.Handle(control.Event{ID: v[0].String(), Value: v[1].String(), Slid: v[2].Bool(), Live: v[3].Bool(), PutBack: v[4].Bool()})
		}),
		"pointer": action(func(v []js.Value) {
			p.pointer(control.Pointer{
				Phase: control.Phase(v[0].String()), ID: v[1].Int(), At: point(v[2], v[3]), Secondary: v[4].Bool(), Touch: v[5].Bool(), Wheel: v[6].Float(),
			})
		}),
		"key": func(v []js.Value) any {
			return p.key(control.Key{Name: v[0].String(), Ctrl: v[1].Bool(), Shift: v[2].Bool()}, v[3].Bool())
		},
		"onBoard":        func(v []js.Value) any { return p.stage.OnBoard(point(v[0], v[1])) },
		"captures":       func([]js.Value) any { return p.stage.Captures() },
		"importText":     action(func(v []js.Value) { a.Do(app.Paste(v[0].String())) }),
		"importBytes":    action(func(v []js.Value) { p.importFile(v[1].String(), bytes.NewReader(host.Bytes(v[0]))) }),
		"save":           action(func([]js.Value) { a.Work.EndGesture(); a.Library.Save() }),
		"storageChanged": action(func([]js.Value) { a.Library.Refresh() }),
		"work":           action(func([]js.Value) { a.Proceed(workSlice) }),
		"hurry":          func([]js.Value) any { return a.Hurry(workSlice / 4) },
		"busy":           func([]js.Value) any { return a.Busy() },
		"resting":        func([]js.Value) any { return a.Idle() && p.stage.Still() && !p.repaint },
		"call":           action(func(v []js.Value) { p.call(v[0].String(), v[1].String(), v[2]) }),
		"poll":           func([]js.Value) any { return p.poll() },
	}
}

func point(x, y js.Value) ink.Point { return ink.Point{X: x.Float(), Y: y.Float()} }

// call answers a script with done(error, result as JSON).
func (p *page) call(name, encoded string, done js.Value) {
	answer := func(result any, err error) {
		text, ready := result.(app.JSON)
		if !ready && err == nil {
			text, err = json.Marshal(result)
		}
		if err != nil {
			done.Invoke(err.Error(), "")
		} else {
			done.Invoke(nil, string(text))
		}
	}
	var args script.Args
	switch {
	case len(encoded) > 3*param.MaxBytes:
		answer(nil, param.ErrTooBig)
	case json.Unmarshal([]byte(encoded), &args) != nil:
		done.Invoke("the arguments must be an object, such as {steps: 1000}", "")
	default:
		script.API{App: p.app, Locate: p.locate}.Call(name, args, answer)
	}
}

func (p *page) locate(state int) script.Box {
	box := p.stage.Locate(state)
	return script.Box{X: box.X, Y: box.Y, Width: box.W, Height: box.H}
}

// poll returns what has changed as JSON, or "" if nothing has.
func (p *page) poll() string {
	screen, now := p.panel.Screen(), p.sentLook
	changes := map[string]json.RawMessage{}
	if screen != p.sent {
		for name, region := range screen.Regions() {
			if encoded := mustEncode(region); string(encoded) != p.sentRegions[name] {
				changes[name], p.sentRegions[name] = encoded, string(encoded)
			}
		}
		if pictures := p.gallery.Changes(screen, p.app.View.Theme()); len(pictures) > 0 {
			changes["pictures"] = mustEncode(pictures)
		}
		a := p.app
		p.sent, now = screen, look{
			Theme: a.View.ThemeName(), Title: p.panel.Title(), Announcement: a.Feedback.Announcement, Description: p.panel.Description(),
			Embed: a.View.Display.Embed, Paints: a.View.Paints(), Drives: a.View.Tool == "drive", AtAddress: a.Opener.AtAddress(), WantsWorkers: a.View.Tab == "experiment",
			Experimenting: a.Experiment.Running, Lecture: screen.Lecture, Blank: a.View.Lecture.Blank,
		}
	}
	now.StageHeight = p.stage.NaturalHeight()
	if now != p.sentLook {
		changes["look"], p.sentLook = mustEncode(now), now
	}
	if len(changes) == 0 {
		return ""
	}
	return string(mustEncode(changes))
}

func mustEncode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // controls hold only text and finite numbers
	}
	return encoded
}

// Update implements ebiten.Game.
func (p *page) Update() error {
	defer p.saveOnPanic()
	p.advance()
	return nil
}

// Draw implements ebiten.Game.
func (p *page) Draw(screen *ebiten.Image) {
	defer p.saveOnPanic()
	if !p.repaint && screen == p.painter.screen && screen.Bounds() == p.painter.clip {
		return
	}
	p.repaint = false
	p.painter.paint(screen, p.density, func() { p.stage.Draw(&p.painter) })
	if !p.drawn {
		p.drawn = true
		p.dom.Call("drawn")
	}
}

// Layout implements ebiten.Game. The screen is the stage's box in device pixels.
func (p *page) Layout(int, int) (width, height int) {
	return max(1, ink.Round(p.width*p.density)), max(1, ink.Round(p.height*p.density))
}
