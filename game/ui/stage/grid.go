package stage

import (
	"strings"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/grid"
	"qplayground/maps/taxi"
)

// This file is the input that only a grid has: strokes, directions, and a cursor that moves by cells.

// A stroke is how far painting has got.
type stroke struct {
	lastCell grid.Cell
	// boards and placed are as they were when it began.
	boards int
	placed figure.Placement
}

// activeGrid is the board of cells that the latest gesture began on.
func (s *Stage) activeGrid() *figure.Grid { return s.activeBoard().GridAt(s.began) }

func (s *Stage) beginStroke(at ink.Point) {
	if !s.activeBoard().PlacementAt(at).Bounds.Contains(at) {
		s.dragging = tapping // a thumbnail is too small to draw on
		return
	}
	s.dragging = painting
	s.stroke = stroke{s.activeGrid().CellAt(at), grid.Of(s.App.Run.World()).Combinations(), s.activeBoard().PlacementAt(at)}
	if s.App.View.Tool == "jump" {
		s.dragging = aiming
	}
	s.App.Work.BeginGesture()
	s.App.Do(app.Stroke(s.lastCell))
}

// paintTo joins the stroke to a point. Off the board it paints only the part of the line that is on it.
func (s *Stage) paintTo(at ink.Point) {
	// A key or coin adds or removes boards, which may bring other cells under the pointer.
	if grid.Of(s.App.Run.World()).Combinations() != s.boards && s.activeBoard().PlacementAt(s.began) != s.placed {
		s.dragging = noDrag
		return
	}
	placed, from := s.activeGrid(), s.lastCell
	s.lastCell = placed.CellAt(at)
	if s.lastCell == from {
		return
	}
	var cells []grid.Cell
	for _, cell := range grid.Line(from, s.lastCell) {
		if seen := s.activeBoard().PlacementAt(s.began).View.Intersect(placed.Rect(cell)); grid.Of(s.App.Run.World()).Contains(cell) && seen.W*seen.H > 0 {
			cells = append(cells, cell)
		}
	}
	if cells != nil {
		s.App.Do(app.Stroke(cells...))
	}
}

// landJump finishes a jump that was dragged to its target.
func (s *Stage) landJump(at ink.Point) {
	onBoard := s.activeBoard().PlacementAt(at).Bounds.Contains(at)
	if cell := s.activeBoard().GridAt(at).CellAt(at); s.App.View.JumpFrom != nil && cell != s.lastCell && onBoard {
		s.App.Do(app.Stroke(cell))
	}
}

// driveToward takes the direction of a tap as seen from the agent.
func (s *Stage) driveToward(at ink.Point) {
	s.App.Do(app.ShowAgent(s.board))
	here := s.activeGrid().Locate(s.App.Current().State()).Centre()
	if action := s.activeGrid().Direction(here, at); action != figure.NoAction {
		s.App.Do(app.Drive(action))
	}
}

// keyActions has the four diagonals where a numeric keypad does.
var keyActions = map[string]int{"ArrowUp": 0, "ArrowRight": 1, "ArrowDown": 2, "ArrowLeft": 3, "PageUp": 4, "PageDown": 5, "End": 6, "Home": 7}

// Key takes a key pressed while the board has the focus, and reports whether it meant anything.
func (s *Stage) Key(key control.Key) bool {
	s.refresh()
	a, world := s.App, grid.Of(s.App.Run.World())
	if s.activeGraph() != nil {
		return s.graphKey(key)
	}
	if taxi.Is(a.Run.World()) {
		return s.taxiKey(key)
	}
	if world == nil {
		return false
	}
	state := a.View.Selection.State
	if !a.View.Selection.Any {
		state = a.Current().State()
	}
	cursor := world.Cell(state)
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
		s.reveal(a.Current().State())
	case moves:
		s.moveCursor(state, action, key.Shift)
	case key.Name == "Enter" && a.View.Tool == "drive" && world.Stays():
		a.Do(app.Drive(world.Moves()))
		s.reveal(a.Current().State())
	case strings.EqualFold(key.Name, "i") && world.Combinations() > 1:
		s.changeBoard(state, key.Name == "I" || key.Shift)
	case key.Name == "Enter" && a.View.Paints() && a.View.Selection.Any:
		a.Do(app.Stroke(cursor))
	case key.Name == "Enter":
		a.Do(app.Select(state, app.NoAction))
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
func (s *Stage) moveCursor(state, action int, drawing bool) {
	a, world := s.App, grid.Of(s.App.Run.World())
	from, cursor := world.Cell(state), world.Cell(state)
	if next := cursor.Toward(action); a.View.Selection.Any && world.Contains(next) {
		cursor = next
	}
	a.Do(app.Select(world.StateWith(cursor, world.Combination(state)), app.NoAction))
	if drawing && a.View.Paints() && a.View.Tool != "jump" {
		a.Work.BeginGesture()
		a.Do(app.Stroke(from, cursor))
	}
	s.reveal(a.View.Selection.State)
}

// changeBoard moves the cursor to the same cell with the next combination of items, or the one before.
func (s *Stage) changeBoard(state int, backwards bool) {
	world := grid.Of(s.App.Run.World())
	step := world.Cells()
	if backwards {
		step = world.States() - step
	}
	s.App.Do(app.Select((state+step)%world.States(), app.NoAction))
}
