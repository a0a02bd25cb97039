package stage

import (
	"math"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/grid"
)

// A gesture is what the pointers are in the middle of.
type gesture struct {
	hover    *ink.Point
	touched  bool // the latest pointer was a finger
	dragging drag
	held     []heldPointer
	began    ink.Point
	board    int
	lastCell grid.Cell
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
	aiming // a jump at its target
)

// tapSlop is how far a finger may wander during a tap.
const tapSlop = 8

// Pointer takes one event.
func (s *Stage) Pointer(p control.Pointer) {
	s.refresh()
	s.stale, s.touched = true, p.Touch
	p.At = p.At.Times(1 / s.magnification)
	s.hover = &p.At
	if p.Phase == control.Left || p.Phase == control.Cancel || p.Touch && s.boardAt(p.At) >= 0 {
		s.hover = nil // a finger would hide the tip, so it goes beside the cell that a tap selects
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

func (s *Stage) activeGrid() *figure.Grid {
	placed, _ := s.activeBoard().Diagram.(*figure.Grid)
	return placed
}

func (s *Stage) press(p control.Pointer) {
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
	s.lastCell = s.activeGrid().CellAt(p.At)
	switch {
	case p.Secondary:
		s.dragging = panning
	case !s.App.View.Paints():
		s.dragging = tapping
	default:
		s.dragging = painting
		if s.App.View.Tool == "jump" {
			s.dragging = aiming
		}
		s.App.Work.BeginGesture()
		s.App.Do(app.Stroke(s.lastCell))
	}
}

func (s *Stage) move(p control.Pointer) {
	for i := range s.held {
		if s.held[i].id != p.ID {
			continue
		}
		before := s.held[i].at
		s.held[i].at = p.At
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

// paintTo joins the stroke to a point. Off the board it paints only the part of the line that is on it.
func (s *Stage) paintTo(at ink.Point) {
	placed, from := s.activeGrid(), s.lastCell
	s.lastCell = placed.CellAt(at)
	if s.lastCell == from {
		return
	}
	var cells []grid.Cell
	for _, cell := range grid.Line(from, s.lastCell) {
		if seen := s.activeBoard().View.Intersect(placed.Rect(cell)); s.App.Run.World().Contains(cell) && seen.W*seen.H > 0 {
			cells = append(cells, cell)
		}
	}
	if cells != nil {
		s.App.Do(app.Stroke(cells...))
	}
}

func (s *Stage) release(p control.Pointer) {
	if len(s.held) == 0 || s.held[0].id != p.ID && s.held[len(s.held)-1].id != p.ID {
		return
	}
	if cell := s.activeGrid().CellAt(p.At); p.Phase == control.Up {
		switch {
		case s.dragging == painting:
			s.paintTo(p.At)
		case s.dragging == tapping:
			s.tap(s.began)
		case s.dragging == aiming && s.App.View.JumpFrom != nil && cell != s.lastCell && s.boardAt(p.At) >= 0:
			s.App.Do(app.Stroke(cell))
		}
	}
	s.held, s.dragging = nil, noDrag
	s.App.Work.EndGesture()
}

func (s *Stage) tap(at ink.Point) {
	a, placed := s.App, s.activeGrid()
	cell := placed.CellAt(at)
	if a.View.Tool == "drive" {
		a.Do(app.ShowAgent(s.board))
		// The direction is that of the tap as seen from the agent.
		here := placed.Locate(a.Current().State()).Centre()
		if action := placed.Direction(here, at); action != figure.NoAction {
			a.Do(app.Drive(action))
		}
		return
	}
	// The first tap selects a cell, and a second one of its arrows or, in the middle, nothing.
	selected := a.View.Selection
	_, action, _ := placed.Hit(at)
	switch {
	case !selected.Any || selected.Cell != cell || a.View.Agent != s.board:
		a.Do(app.ShowAgent(s.board))
		a.Do(app.Select(cell, app.NoAction))
	case action != figure.NoAction && action != selected.Action:
		a.Do(app.Select(cell, action))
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
	before := s.activeBoard().Placement
	s.App.Do(app.Zoom(max(0.2, min(factor, 5))))
	s.refresh()
	after := s.activeBoard().Placement
	s.pan(at.X-after.Origin.X-(at.X-before.Origin.X)/before.StateSize*after.StateSize, at.Y-after.Origin.Y-(at.Y-before.Origin.Y)/before.StateSize*after.StateSize)
}

// keyActions has the four diagonals where a numeric keypad does.
var keyActions = map[string]int{"ArrowUp": 0, "ArrowRight": 1, "ArrowDown": 2, "ArrowLeft": 3, "PageUp": 4, "PageDown": 5, "End": 6, "Home": 7}

// Key takes a key pressed while the board has the focus, and reports whether it meant anything.
func (s *Stage) Key(key control.Key) bool {
	a, world := s.App, s.App.Run.World()
	cursor := a.View.Selection.Cell
	if !a.View.Selection.Any {
		cursor = world.Cell(a.Current().State())
	}
	action, moves := keyActions[key.Name]
	moves = moves && action < world.Moves()
	if !moves || !key.Shift {
		a.Work.EndGesture() // any other key, Shift itself included, ends a stroke
	}
	switch {
	case key.Ctrl:
		return false
	case moves && a.View.Tool == "drive":
		a.Do(app.Drive(action))
		s.reveal(a.Run.World().Cell(a.Current().State()))
	case moves:
		s.moveCursor(cursor, action, key.Shift)
	case key.Name == "Enter" && a.View.Paints() && a.View.Selection.Any:
		a.Do(app.Stroke(cursor))
	case key.Name == "Enter":
		a.Do(app.Select(cursor, app.NoAction))
	case (key.Name == "Delete" || key.Name == "Backspace") && a.View.Selection.Any:
		a.Do(app.Paint(cursor, app.Brush{Tool: "erase"}))
	case key.Name == "Escape" && (a.View.Selection.Any || a.View.JumpFrom != nil):
		a.Do(app.Deselect())
	default:
		return false
	}
	return true
}

// moveCursor first shows the cursor where the agent is. With drawing, a run of moves is one stroke.
func (s *Stage) moveCursor(cursor grid.Cell, action int, drawing bool) {
	a, from := s.App, cursor
	if next := cursor.Toward(action); a.View.Selection.Any && a.Run.World().Contains(next) {
		cursor = next
	}
	a.Do(app.Select(cursor, app.NoAction))
	if drawing && a.View.Paints() && a.View.Tool != "jump" {
		a.Work.BeginGesture()
		a.Do(app.Stroke(from, cursor))
	}
	s.reveal(cursor)
}
