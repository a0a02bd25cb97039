//go:build !js

package game

import (
	"image"
	"io/fs"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/game/ui/widget"
)

// A desktop is the game in a window of its own.
type desktop struct {
	core
	window        widget.Window
	input         inputReader
	width, height float64
	density       float64
	title         string
	lecturing     bool
	// open waits for the first Update: a task begun on the main thread cannot go on in the game's goroutine.
	open func(*app.App)

	shown          *control.Screen
	themeCheckedAt time.Time
}

// NewDesktop prepares a window on a new app, which open may give something to show.
func NewDesktop(h *host.Host, open func(*app.App)) ebiten.Game {
	d := &desktop{core: newCore(app.New(h)), open: open}
	d.window.Copy, d.window.Paste = d.copy, d.paste
	ebiten.SetWindowSize(1280, 760)
	ebiten.SetWindowSizeLimits(720, 480, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowTitle("Q Playground")
	ebiten.SetWindowIcon([]image.Image{figure.Logo(32), figure.Logo(128)})
	ebiten.SetWindowClosingHandled(true)
	return d
}

// RunDesktop runs the desktop app until its window is closed.
func RunDesktop(open func(*app.App)) error {
	opened := false
	game := NewDesktop(host.Desktop(), func(a *app.App) {
		opened = true
		open(a)
	})
	err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{X11ClassName: "q-playground", X11InstanceName: "q-playground"})
	if err != nil && !opened {
		return host.ExplainNoWindow(err)
	}
	return err
}

// copy serves the text fields, and reports whether it worked.
func (d *desktop) copy(text string) bool {
	err := d.app.Host.Copy(text)
	if err != nil {
		d.app.Do(app.Refuse(err))
	}
	return err == nil
}

// paste serves the text fields.
func (d *desktop) paste() string {
	text, err := host.Paste()
	if err != nil {
		d.app.Do(app.Refuse(err))
	}
	return text
}

// pasteWorld takes Ctrl+V outside any field.
func (d *desktop) pasteWorld() {
	text, err := host.Paste()
	if err != nil {
		d.app.Do(app.Refuse(err))
		return
	}
	d.app.Do(app.Paste(text))
}

// closing reports whether the window may go. Its close button can be answered with a question; Ctrl-C cannot.
func (d *desktop) closing() bool {
	select {
	case <-d.app.Host.Quit:
		return true
	default:
	}
	if ebiten.IsWindowBeingClosed() {
		d.respond(d.window.EndTyping())
		d.app.Do(app.Close())
	}
	return d.app.Files.Closed
}

// Update implements ebiten.Game.
func (d *desktop) Update() error {
	defer d.saveOnPanic()
	if d.open != nil {
		d.open(d.app)
		d.open = nil
	}
	if d.closing() {
		d.respond(d.window.EndTyping())
		d.app.Library.Save()
		return ebiten.Termination
	}
	if time.Since(d.themeCheckedAt) > 5*time.Second {
		d.themeCheckedAt = time.Now()
		d.app.View.SetEnvironment(app.Environment{Dark: ebiten.SystemColorMode() == ebiten.ColorModeDark})
	}
	d.respond(d.window.Update(d.screen(), d.width, d.height, d.input.read(d.density)))
	d.openDropped()
	d.app.Proceed(30 * time.Millisecond)

	// The commands may have changed the controls, and so the room left for the stage.
	d.advance()
	if before := d.shown; d.screen() != before {
		d.respond(d.window.Update(d.shown, d.width, d.height, d.input.resting()))
	}
	box := d.window.Stage()
	d.stage.Resize(box.W, box.H, d.density)
	if d.stage.Update(0) {
		d.repaint = true
	}
	if d.shown.Lecture != d.lecturing {
		d.lecturing = d.shown.Lecture
		ebiten.SetFullscreen(d.lecturing)
	}
	if title := d.panel.Title(); title != d.title {
		d.title = title
		ebiten.SetWindowTitle(title)
	}
	return nil
}

func (d *desktop) screen() *control.Screen {
	if latest := d.panel.Screen(); latest != d.shown {
		d.shown, d.repaint = latest, true
	}
	return d.shown
}

var cursors = map[widget.Cursor]ebiten.CursorShapeType{widget.Hand: ebiten.CursorShapePointer, widget.Beam: ebiten.CursorShapeText}

func (d *desktop) respond(out widget.Output) {
	d.repaint = d.repaint || out.Changed
	for _, event := range out.Events {
		d.panel.Handle(event)
	}
	for _, pointer := range out.Pointers {
		d.pointer(pointer)
	}
	for _, key := range out.Keys {
		if key == (control.Key{Name: "v", Ctrl: true}) {
			d.pasteWorld()
		} else {
			d.key(key, d.window.StageFocused())
		}
	}
	ebiten.SetCursorShape(cursors[d.window.Cursor()])
}

func (d *desktop) openDropped() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		return
	}
	file, err := dropped.Open(entries[0].Name())
	if err != nil {
		d.app.Do(app.Refuse(err))
		return
	}
	defer func() { _ = file.Close() }()
	d.importFile(entries[0].Name(), file)
}

// Draw implements ebiten.Game.
func (d *desktop) Draw(screen *ebiten.Image) {
	defer d.saveOnPanic()
	if !d.repaint && screen == d.painter.screen && screen.Bounds() == d.painter.clip {
		return
	}
	d.repaint = false
	d.painter.paint(screen, d.density, func() {
		d.window.Draw(&d.painter, d.app.View.Theme(), func() {
			d.painter.within(d.window.Stage(), func() { d.stage.Draw(&d.painter) })
		})
	})
}

// within moves the origin to a rectangle's corner, and clips to it.
func (p *painter) within(r ink.Rect, draw func()) {
	p.Clip(r, func() {
		corner := r.Device(p.scale).Min
		p.origin = ink.Point{X: float64(corner.X) / p.scale, Y: float64(corner.Y) / p.scale}
		draw()
		p.origin = ink.Point{}
	})
}

// Layout implements ebiten.Game. The screen has the monitor's own pixels.
func (d *desktop) Layout(width, height int) (int, int) {
	d.width, d.height, d.density = float64(width), float64(height), ebiten.Monitor().DeviceScaleFactor()
	pixels := image.Pt(int(math.Ceil(d.width*d.density)), int(math.Ceil(d.height*d.density)))
	if d.lecturing {
		zoom := control.LectureZoom(d.width, d.height)
		d.width, d.height, d.density = d.width/zoom, d.height/zoom, d.density*zoom
	}
	return pixels.X, pixels.Y
}
