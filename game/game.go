// Package game runs the playground on Ebitengine. On the page it paints only
// the stage, and HTML does the rest. On the desktop it paints the whole window.
package game

import (
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"qplayground/game/app"
	"qplayground/game/ui/control"
	"qplayground/game/ui/panel"
	"qplayground/game/ui/stage"
	"qplayground/maps/importer"
)

// core is what the page and the desktop have in common.
type core struct {
	app     *app.App
	panel   panel.Panel
	stage   stage.Stage
	painter painter

	lastFrame time.Time
	// repaint is set until the next Draw. The screen keeps its picture otherwise.
	repaint bool
}

func newCore(a *app.App) core {
	// A fixed tick rate would run catch-up ticks after a long frame, each making the next longer.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return core{app: a, panel: panel.Panel{App: a}, stage: stage.Stage{App: a}, lastFrame: time.Now(), repaint: true}
}

// advance runs one frame's worth of the app.
func (c *core) advance() {
	elapsed := time.Since(c.lastFrame)
	c.lastFrame = c.lastFrame.Add(elapsed)
	// Where drawing is slow anyway, learning may take longer without costing frames.
	c.app.Tick(elapsed, max(8*time.Millisecond, min(elapsed*6/10, 16*time.Millisecond)))
	if c.painter.screen != nil { // the first frame does not wait for the solver
		c.app.Think()
	}
	if c.stage.Update(elapsed) {
		c.repaint = true
	}
}

// key offers a key to the board, if that has the focus, and then to the shortcuts.
func (c *core) key(key control.Key, onBoard bool) bool {
	onBoard = onBoard && !c.app.View.Lecture.On // there the arrow keys are a clicker's
	movesFocus := key.Name == "Tab" || key.Name == "Shift"
	if onBoard && !movesFocus && c.panel.StopForRefusal() {
		return !key.Ctrl // the browser keeps its own shortcuts
	}
	return onBoard && c.stage.Key(key) || c.panel.Key(key)
}

// pointer passes an event to the board, except a press while a field's text stands refused.
func (c *core) pointer(event control.Pointer) {
	if event.Phase == control.Down && c.panel.StopForRefusal() {
		return
	}
	if event.Phase == control.Down && c.app.View.Lecture.Blank {
		c.app.Do(app.Present())
		return
	}
	c.stage.Pointer(event)
}

// importFile opens a file that was dropped or picked.
func (c *core) importFile(name string, file io.Reader) {
	text, err := importer.Text(file)
	if err != nil {
		c.app.Do(app.Refuse(err))
		return
	}
	c.app.Do(app.ImportFile(name, text))
}

// saveOnPanic is deferred wherever the platform calls in.
func (c *core) saveOnPanic() {
	if cause := recover(); cause != nil {
		c.app.Library.Crash()
		panic(cause)
	}
}
