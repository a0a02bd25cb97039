package panel

import (
	"unicode/utf8"

	"qplayground/game/app"
	"qplayground/game/ui/control"
)

type shortcut struct {
	key control.Key
	// shown and does are for the list in Help. An alias has neither.
	shown, does string
	run         func(*app.App)
}

func do(command app.Command) func(*app.App) {
	return func(a *app.App) { a.Do(command) }
}

var shortcuts = []shortcut{
	{control.Key{Name: " "}, "Space", "Play or pause", togglePlay},
	{control.Key{Name: "."}, ".", "Step", do(app.Step())},
	{control.Key{Name: ","}, ",", "Step back", do(app.Back())},
	{control.Key{Name: "e"}, "E", "Run one episode", do(app.TrainEpisodes(1))},
	{control.Key{Name: "r"}, "R", "Reset", do(app.Reset())},
	{control.Key{Name: "n"}, "N", "New seed", do(app.NewSeed())},
	{control.Key{Name: "["}, "[ and ]", "Slower, faster", func(a *app.App) { changeSpeed(a, -1) }},
	{key: control.Key{Name: "]"}, run: func(a *app.App) { changeSpeed(a, 1) }},
	{control.Key{Name: "d"}, "D", "Drive by hand", do(app.ChooseTool("drive"))},
	{control.Key{Name: "c"}, "C, K and L", "Coin, key and locked door tools", do(app.ChooseTool("coin"))},
	{key: control.Key{Name: "k"}, run: do(app.ChooseTool("key"))},
	{key: control.Key{Name: "l"}, run: do(app.ChooseTool("door"))},
	{control.Key{Name: "+"}, "+, − and 0", "Zoom in, out, to fit", do(app.Zoom(zoomStep))},
	{key: control.Key{Name: "="}, run: do(app.Zoom(zoomStep))},
	{key: control.Key{Name: "-"}, run: do(app.Zoom(1 / zoomStep))},
	{key: control.Key{Name: "0"}, run: do(app.ZoomToFit())},
	{control.Key{Name: "p"}, "P", "Open or leave the lecture view", do(app.Present())},
	{control.Key{Name: "?"}, "? or F1", "This list", do(app.ShowDialog(app.HelpDialog))},
	{key: control.Key{Name: "F1"}, run: do(app.ShowDialog(app.HelpDialog))},
	{control.Key{Name: "z", Ctrl: true}, "Ctrl+Z", "Undo", do(app.Undo())},
	{control.Key{Name: "z", Ctrl: true, Shift: true}, "Ctrl+Shift+Z", "Redo", do(app.Redo())},
	{key: control.Key{Name: "y", Ctrl: true}, run: do(app.Redo())},
	{control.Key{Name: "o", Ctrl: true}, "Ctrl+O", "Open a file", do(app.PickFile())},
	{control.Key{Name: "s", Ctrl: true}, "Ctrl+S", "Save to a file", do(app.Save())},
	{key: control.Key{Name: "s", Ctrl: true, Shift: true}, run: do(app.SaveAs())},
}

// boardKeys are handled by package stage, and by the tool numbers below.
var boardKeys = [][]string{
	{"Arrows", "Move the cursor on the board"},
	{"Enter", "Use the tool at the cursor; when driving, stay, pick up or drop off"},
	{"Shift+arrows", "Draw while moving"},
	{"I", "Move the cursor to the board for the next set of items, or the next fare"},
	{"Delete", "Erase at the cursor"},
	{"Escape", "Deselect"},
	{"1 to 9", "Choose a tool"},
	{"Ctrl+V", "Open a copied map or link"},
}

// Key runs a shortcut, and reports whether there is one.
func (p *Panel) Key(key control.Key) bool {
	if !key.Ctrl {
		key.Shift = false // the character already says so
	}
	if !key.Ctrl && utf8.RuneCountInString(key.Name) == 1 && !p.App.View.SingleKeys() {
		return false
	}
	if run := lectureKey(p.App, key); run != nil {
		p.runUnlessRefused(run)
		return true
	}
	for _, shortcut := range shortcuts {
		if shortcut.key == key {
			p.runUnlessRefused(shortcut.run)
			return true
		}
	}
	if len(key.Name) == 1 && !key.Ctrl && key.Name[0] >= '1' && int(key.Name[0]-'1') < len(p.App.View.Toolbar()) {
		p.runUnlessRefused(do(app.ChooseTool(p.App.View.Toolbar()[key.Name[0]-'1'].Name)))
		return true
	}
	return false
}

func (p *Panel) runUnlessRefused(run func(*app.App)) {
	if !p.StopForRefusal() {
		run(p.App)
	}
}

func togglePlay(a *app.App) {
	if a.Playback.Playing || a.Busy() {
		a.Do(app.Pause())
	} else {
		a.Do(app.Play())
	}
}

func changeSpeed(a *app.App, stops int) {
	position := speedPosition(a.Work.ViewKeys().Number("speed")) + stops
	a.Do(app.Set("speed", speeds[max(0, min(position, len(speeds)-1))], nil))
}
