package stage

import (
	"math"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// A gesture is what the pointers are in the middle of.
type gesture struct {
	hover    *ink.Point
	touched  bool // the latest pointer was a finger
	dragging drag
	held     []heldPointer
	began    ink.Point
	board    int
	stroke
	grip
	aim
}

type heldPointer struct {
	id int
	at ink.Point
}

type drag uint8

const (
	noDrag  drag = iota
	tapping      // until it moves far enough to be a pan
	panning
	painting
	aiming  // a jump at its target
	moving  // a state of a graph
	joining // one state of a graph to another
)

// tapSlop is how far a finger may wander during a tap.
const tapSlop = 8

// Pointer takes one event.
func (s *Stage) Pointer(p control.Pointer) {
	s.refresh()
	s.stale, s.touched = true, p.Touch
	p.At = p.At.Times(1 / s.magnification)
	p.At = s.aimed(p)
	s.hover = &p.At
	if p.Phase == control.Left || p.Phase == control.Cancel || p.Touch && s.boardAt(p.At) >= 0 {
		s.hover = nil // a finger would hide the tip, so it goes beside the cell that a tap selects
	}
	if (s.dragging == painting || s.dragging == aiming) && s.activeGrid() == nil {
		s.dragging = noDrag // another kind of world was opened in mid-stroke
	}
	switch p.Phase {
	case control.Down:
		s.press(p)
	case control.Moved:
		s.move(p)
	case control.Up, control.Cancel:
		s.release(p)
	case control.Wheel:
		s.zoomAbout(p.At, math.Pow(1.25, -p.Wheel))
	}
}

// Captures reports whether a touch on the board should act on it, and not scroll the page.
func (s *Stage) Captures() bool { return s.App.View.Paints() || s.App.View.Camera.Zoom > 1 }

// OnBoard reports whether a point is on one of the boards.
func (s *Stage) OnBoard(at ink.Point) bool { return s.boardAt(at.Times(1/s.magnification)) >= 0 }

func (s *Stage) boardAt(at ink.Point) int {
	for i, board := range s.figure.Boards {
		if board.Bounds.Contains(at) {
			return i
		}
	}
	return -1
}

// hovered is the state under the pointer and its board, which is nil if there is none.
func (s *Stage) hovered() (state int, board *figure.Board) {
	if s.hover == nil {
		return 0, nil
	}
	for _, board := range s.figure.Boards {
		if state, _, found := board.Diagram.Hit(*s.hover); found {
			return state, board
		}
	}
	return 0, nil
}

// activeBoard is the one that the latest gesture began on.
func (s *Stage) activeBoard() *figure.Board {
	return s.figure.Boards[min(s.board, len(s.figure.Boards)-1)]
}

func (s *Stage) press(p control.Pointer) {
	if g := s.activeGraph(); g != nil {
		g.Release()
	}
	if len(s.held) > 0 && p.Touch {
		// A second finger makes it a pinch, so the first was not meant to draw.
		s.App.CancelGesture()
		s.held, s.dragging = append(s.held[:1], heldPointer{p.ID, p.At}), panning
		return
	}
	board := s.boardAt(p.At)
	s.App.Work.EndGesture()
	if board < 0 {
		s.held, s.dragging = nil, noDrag
		return
	}
	s.held, s.began, s.board = []heldPointer{{p.ID, p.At}}, p.At, board
	switch {
	case p.Secondary:
		s.dragging = panning
	case s.activeGraph() != nil:
		s.pressGraph(p.At)
	case !s.App.View.Paints():
		s.dragging = tapping
	default:
		s.beginStroke(p.At)
	}
}

func (s *Stage) move(p control.Pointer) {
	for i := range s.held {
		if s.held[i].id != p.ID {
			continue
		}
		before := s.held[i].at
		s.held[i].at = p.At
		if s.activeGraph() != nil {
			s.dragOnGraph(p.At)
		}
		if s.dragging == tapping && p.At.Distance(s.began) > tapSlop {
			s.dragging = panning
		}
		switch {
		case len(s.held) == 2:
			other := s.held[1-i].at
			s.pan((p.At.X-before.X)/2, (p.At.Y-before.Y)/2)
			s.zoomAbout(p.At.Toward(other, 0.5), max(p.At.Distance(other), 1)/max(before.Distance(other), 1))
		case s.dragging == panning:
			s.pan(p.At.X-before.X, p.At.Y-before.Y)
		case s.dragging == painting:
			s.paintTo(p.At)
		}
	}
}

func (s *Stage) release(p control.Pointer) {
	if len(s.held) == 0 || s.held[0].id != p.ID && s.held[len(s.held)-1].id != p.ID {
		return
	}
	switch {
	case s.activeGraph() != nil:
		s.releaseOnGraph(p.At, p.Phase == control.Up)
	case p.Phase != control.Up:
	case s.dragging == painting:
		s.paintTo(p.At)
	case s.dragging == aiming:
		s.landJump(p.At)
	case s.dragging == tapping && s.App.View.Tool == "drive" && s.activeGrid() != nil:
		s.driveToward(s.began)
	case s.dragging == tapping && s.aimsTaxi(s.began):
		s.driveTaxi(s.began)
	case s.dragging == tapping:
		s.tap(s.began)
	}
	s.held, s.dragging = nil, noDrag
	s.App.Work.EndGesture()
}

// tap selects a state, and a second time one of its actions or, in the middle, nothing.
func (s *Stage) tap(at ink.Point) {
	a, selected := s.App, s.App.View.Selection
	state, action, found := s.activeBoard().Diagram.Hit(at)
	switch {
	case found && (!selected.Any || selected.State != state || a.View.Agent != s.board):
		a.Do(app.ShowAgent(s.board))
		a.Do(app.Select(state, app.NoAction))
	case found && action != figure.NoAction && action != selected.Action:
		a.Do(app.Select(state, action))
	default:
		a.Do(app.Deselect())
	}
}

func (s *Stage) pan(dx, dy float64) {
	offset := &s.App.View.Camera.Offset
	*offset = offset.Add(-dx/s.activeBoard().StateSize, -dy/s.activeBoard().StateSize)
	s.refresh()
}

// zoomAbout keeps the place under a point where it is.
func (s *Stage) zoomAbout(at ink.Point, factor float64) {
	if board := s.boardAt(at); board >= 0 {
		s.board = board
	}
	before := s.activeBoard().PlacementAt(at)
	s.App.Do(app.Zoom(max(0.2, min(factor, 5))))
	s.refresh()
	after := s.activeBoard().PlacementAt(at)
	s.pan(at.X-after.Origin.X-(at.X-before.Origin.X)/before.StateSize*after.StateSize, at.Y-after.Origin.Y-(at.Y-before.Origin.Y)/before.StateSize*after.StateSize)
}
