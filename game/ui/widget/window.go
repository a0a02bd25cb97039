// Package widget lays out, paints and operates a [control.Screen] in the desktop window.
//
// Layout flattens the tree into parts: rectangles with one role each, such as a
// line of text or a slider's track. Parts belong to panes, which clip, scroll
// and stack. Painting and input see only parts. Layout makes them afresh for
// every tree, so whatever must outlive it (focus, typing, a drag) is kept under
// a part's key.
//
// The package reads an [Input] and draws on an [ink.Canvas], so it runs without a display.
package widget

import (
	"time"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// Input is what the user did in one frame, in CSS pixels.
type Input struct {
	Pointer ink.Point
	// Inside means that the pointer is over the window.
	Inside bool
	// Pressed and Released are edges of the primary button. Both may be true in one frame.
	Pressed, Released                   bool
	SecondaryPressed, SecondaryReleased bool
	// Wheel is in notches, positive towards the user.
	Wheel float64
	Shift bool
	// Keys are downs and repeats, in order, printable ones included.
	Keys []control.Key
	// Text is the characters typed.
	Text string
	// Now times tooltips and double clicks.
	Now time.Duration
}

// Output is what a frame's input meant. Handle Events first: they hold any
// typing that a click on the stage or a shortcut ended.
type Output struct {
	Events []control.Event
	// Pointers belong to the stage, in its own coordinates. It keeps the pointer from down to up.
	Pointers []control.Pointer
	// Keys are those that no control consumed. With a dialog open only Ctrl+S passes.
	Keys []control.Key
	// Changed means that the window needs repainting for reasons of its own, which a new tree is not.
	Changed bool
}

// A Cursor is a shape for the mouse pointer.
type Cursor int

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	Beam
)

// A Window shows a screen. Its zero value is ready to use, with no clipboard.
type Window struct {
	Copy  func(string) bool
	Paste func() string

	screen     *control.Screen
	bounds     ink.Rect
	stage      ink.Rect
	panes      [paneCount]pane
	controls   []*part // in the order of the Tab key
	editors    map[key]*editor
	pictures   pictureCache
	guideTitle string
	revealed   map[string]bool // the words of the nodes that have been scrolled to
	// behind means that a press has held the layout, so a new tree may not have been painted.
	behind bool

	focus   focus
	dialog  openDialog
	menu    menu
	mouse   mouse
	tooltip tooltip

	now time.Duration
	out Output
}

// Update applies one frame of input. It lays the screen out again only if its
// address or the size has changed, so a tree must not be altered once shown.
func (w *Window) Update(screen *control.Screen, width, height float64, in Input) Output {
	w.now, w.out = in.Now, Output{}
	before := w.appearance()
	if !w.mouse.holdsLayout {
		w.follow(screen, ink.Rect{W: width, H: height})
	}
	w.handleKeys(in)
	w.handlePointer(in)
	w.tooltip.wait(in.Now)
	w.out.Changed = w.out.Changed || w.appearance() != before
	return w.out
}

// follow catches up with the tree and the window's size.
func (w *Window) follow(screen *control.Screen, bounds ink.Rect) {
	if screen != w.screen || bounds != w.bounds {
		w.screen, w.bounds = screen, bounds
		w.layOut()
		w.followDialog()
		w.followFocus()
		w.followReveals()
		w.followRefusals()
		w.layOutMenu()
	}
	w.syncEditors()
	w.out.Changed = w.out.Changed || w.behind
	w.behind = false
}

// An appearance is everything but the tree and the editors that painting depends on.
type appearance struct {
	bounds               ink.Rect
	focus, hover, held   key
	menu                 menu
	ring, tooltip        bool
	slid                 int
	hoveredBar, movedBar *scroller
	offsets              [paneCount]float64
}

func (w *Window) appearance() appearance {
	a := appearance{
		bounds: w.bounds, focus: w.focus.key, hover: w.mouse.hover, held: w.mouse.held, menu: w.menu,
		ring: w.focus.ring, tooltip: w.tooltip.shown, slid: w.mouse.slide.position,
		hoveredBar: w.mouse.hoveredBar, movedBar: w.mouse.heldBar,
	}
	for i := range w.panes {
		a.offsets[i] = w.panes[i].offset
	}
	return a
}

func (w *Window) send(id, value string) {
	w.out.Events = append(w.out.Events, control.Event{ID: id, Value: value})
}

// Stage is where the boards and plots go.
func (w *Window) Stage() ink.Rect { return w.stage }

// StageFocused reports whether keys are meant for the stage.
func (w *Window) StageFocused() bool { return w.focus.key == stageKey }

// Cursor is the shape that the pointer should have.
func (w *Window) Cursor() Cursor {
	under := w.mouse.hover
	if w.mouse.held != (key{}) {
		under = w.mouse.held
	}
	switch p := w.find(under); {
	case !p.enabled() || p.role == roleStage || w.mouse.hoveredBar != nil || w.mouse.heldBar != nil:
		return Arrow
	case p.role == roleEditor:
		return Beam
	}
	return Hand
}
