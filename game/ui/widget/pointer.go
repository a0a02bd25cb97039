package widget

import (
	"time"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

type mouse struct {
	at     ink.Point
	inside bool
	down   bool

	hover, held         key
	hoveredBar, heldBar *scroller
	barGrip             float64
	slide               slide
	// selecting means that a drag in the held editor extends its selection.
	selecting bool
	// holdsLayout means that the press ended some typing. The app's answer
	// waits for the release, or it could move what was pressed from under the pointer.
	holdsLayout bool
	// panning means that the stage holds the secondary button.
	panning bool
	// onStage means that the stage is owed a Left.
	onStage bool

	clicks    int // in quick succession
	clickedAt ink.Point
	clickTime time.Duration
}

func (m *mouse) stageHolds() bool { return m.held == stageKey || m.panning }

func (w *Window) handlePointer(in Input) {
	m := &w.mouse
	moved := in.Pointer != m.at || in.Inside && !m.inside
	m.at, m.inside = in.Pointer, in.Inside
	w.hover(moved)
	w.drag(moved)

	// With both edges in one frame, a button that was down has gone up first.
	wasDown := m.down
	if wasDown && (in.Released || in.Pressed) {
		w.release()
	}
	if in.Pressed {
		w.press(in.Shift)
	}
	if !wasDown && in.Released {
		w.release()
	}
	w.handleSecondary(in)
	if in.Wheel != 0 {
		w.wheel(in.Wheel, in.Shift)
	}
	w.hover(false)
}

// under finds what the pointer is over. A dialog or a menu hides all that lies behind it.
func (w *Window) under() (*pane, *part) {
	stack := []int{noticePane, sidePane, transportPane, mainPane}
	if w.menu.open() {
		stack = []int{menuPane}
	} else if w.dialog.open {
		stack = []int{dialogPane, titlePane}
	}
	for _, index := range stack {
		if p := &w.panes[index]; w.mouse.inside && p.view.Contains(w.mouse.at) {
			return p, p.at(w.mouse.at)
		}
	}
	return nil, nil
}

func (w *Window) hover(moved bool) {
	m := &w.mouse
	before := m.hover
	m.hover, m.hoveredBar = key{}, nil
	switch pane, p := w.under(); {
	case m.stageHolds():
		m.hover = stageKey
	case pane != nil && pane.overBar(m.at):
		m.hoveredBar = &pane.scroller
	case p != nil:
		m.hover = p.key
		if e := w.editors[p.key]; e != nil && e.overBar(m.at) {
			m.hoveredBar = &e.scroller
		}
		if p.role == roleOption && moved {
			w.menu.active = p.index
		}
	}
	if m.hover != before {
		w.tooltip = tooltip{}
		if moved && !m.down {
			w.startTooltip(w.find(m.hover))
		}
	}

	onStage := m.hover == stageKey && (!m.down || m.stageHolds())
	if onStage && moved {
		w.tellStage(control.Pointer{Phase: control.Moved, Secondary: m.panning})
	} else if m.onStage && !onStage {
		w.tellStage(control.Pointer{Phase: control.Left})
	}
}

func (w *Window) tellStage(p control.Pointer) {
	p.At = w.mouse.at.Add(-w.stage.X, -w.stage.Y)
	w.mouse.onStage = p.Phase != control.Left
	w.out.Pointers = append(w.out.Pointers, p)
}

func (w *Window) drag(moved bool) {
	m := &w.mouse
	if m.heldBar != nil && moved {
		m.heldBar.dragThumb(m.at.Y - m.barGrip)
		w.out.Changed = true
	}
	switch p := w.find(m.held); {
	case !p.enabled():
	case p.role == roleTrack && moved:
		w.dragSlide(p)
	case p.role == roleEditor && m.selecting && (moved || !p.onScreen().Contains(m.at)):
		e := w.editors[p.key]
		e.moveCaret(e.offsetAt(m.at), true)
		w.out.Changed = true
	}
}

func (w *Window) press(shift bool) {
	m := &w.mouse
	if m.panning {
		return
	}
	m.down, w.tooltip = true, tooltip{}
	m.countClick(w.now)
	pane, p := w.under()
	sent := len(w.out.Events)
	switch {
	case m.hoveredBar != nil:
		m.heldBar, m.barGrip = m.hoveredBar, m.hoveredBar.grip(m.at.Y)
		w.drag(true)
	case w.menu.open():
		if pane == nil {
			w.closeMenu()
		} else if p != nil {
			m.held = p.key
		}
	case p.enabled():
		w.pressControl(p, shift)
	default:
		w.setFocus(key{})
		// A disabled button is held too: the typing just sent may enable it before the release.
		if p != nil && p.role == roleButton {
			m.held = p.key
		}
	}
	// A slider keeps its own travel, and its reading must follow the drag.
	m.holdsLayout = len(w.out.Events) > sent && m.held.role != roleTrack
	w.behind = w.behind || m.holdsLayout
}

func (m *mouse) countClick(now time.Duration) {
	if now-m.clickTime > doubleClickTime || m.at.Distance(m.clickedAt) > clickSlop {
		m.clicks = 0
	}
	m.clicks, m.clickedAt, m.clickTime = m.clicks+1, m.at, now
}

func (w *Window) pressControl(p *part, shift bool) {
	entering := w.focus.key != p.key
	if p.item != putBackItem { // which must not send the text that it gives up
		w.setFocus(p.key)
	}
	w.mouse.held, w.focus.ring = p.key, false
	switch p.role {
	case roleStage:
		w.tellStage(control.Pointer{Phase: control.Down})
	case roleTrack:
		w.startSlide(p)
	case roleChoice:
		w.openMenu(p)
	case roleEditor:
		w.pressEditor(w.editors[p.key], entering, shift)
	default:
	}
}

func (w *Window) release() {
	m := &w.mouse
	_, p := w.under()
	switch {
	case m.held == stageKey:
		w.tellStage(control.Pointer{Phase: control.Up})
	case m.held.role == roleTrack:
		w.endSlide()
	case m.holdsLayout && m.held.role == roleButton && p != nil && p.key == m.held:
		w.activate(p) // the app knows whether the typing has enabled it
	case !p.enabled() || p.role == roleChoice:
	case p.key == m.held, p.role == roleOption && (m.held.role == roleChoice || m.held.role == roleOption):
		w.activate(p)
	}
	m.down, m.held, m.heldBar = false, key{}, nil
	m.selecting, m.holdsLayout = false, false
}

// cancelDrag ends whatever the pointer holds, without a click.
func (w *Window) cancelDrag() {
	m := &w.mouse
	if m.stageHolds() {
		w.tellStage(control.Pointer{Phase: control.Cancel, Secondary: m.panning})
	}
	w.endSlide()
	m.held, m.heldBar, m.selecting, m.panning = key{}, nil, false, false
}

func (w *Window) handleSecondary(in Input) {
	m := &w.mouse
	wasPanning := m.panning
	if wasPanning && in.SecondaryReleased {
		w.setPanning(false)
	}
	if _, p := w.under(); in.SecondaryPressed && !m.down && !m.panning && p != nil && p.key == stageKey {
		w.setFocus(stageKey)
		w.focus.ring = false
		w.setPanning(true)
	}
	if !wasPanning && m.panning && in.SecondaryReleased {
		w.setPanning(false)
	}
}

func (w *Window) setPanning(panning bool) {
	phase := control.Up
	w.mouse.panning = panning
	if panning {
		phase = control.Down
	}
	w.tellStage(control.Pointer{Phase: phase, Secondary: true})
}

func (w *Window) wheel(notches float64, sideways bool) {
	w.tooltip = tooltip{}
	if w.mouse.hover == stageKey {
		w.tellStage(control.Pointer{Phase: control.Wheel, Wheel: notches})
		return
	}
	if e := w.editors[w.mouse.hover]; e != nil && e.wheel(notches*scrollStep, sideways) {
		w.out.Changed = true
	} else if pane, _ := w.under(); pane != nil {
		pane.scrollBy(notches * scrollStep)
	}
}
