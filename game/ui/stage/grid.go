package stage

import (
	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/grid"
)

// This file is the input that only a grid has: strokes, directions, and a cursor that moves by cells.

// A stroke is how far painting has got.
type stroke struct{ lastCell grid.Cell }

func (s *Stage) activeGrid() *figure.Grid {
	placed, _ := s.activeBoard().Diagram.(*figure.Grid)
	return placed
}

func (s *Stage) beginStroke(at ink.Point) {
	s.dragging, s.lastCell = painting, s.activeGrid().CellAt(at)
	if s.App.View.Tool == "jump" {
		s.dragging = aiming
	}
	s.App.Work.BeginGesture()
	s.App.Do(app.Stroke(s.lastCell))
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
		if seen := s.activeBoard().View.Intersect(placed.Rect(cell)); grid.Of(s.App.Run.World()).Contains(cell) && seen.W*seen.H > 0 {
			cells = append(cells, cell)
		}
	}
	if cells != nil {
		s.App.Do(app.Stroke(cells...))
	}
}

// landJump finishes a jump that was dragged to its target.
func (s *Stage) landJump(at ink.Point) {
	if cell := s.activeGrid().CellAt(at); s.App.View.JumpFrom != nil && cell != s.lastCell && s.boardAt(at) >= 0 {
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
	a, world := s.App, grid.Of(s.App.Run.World())
	cursor := world.Cell(a.View.Selection.State)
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
		s.reveal(a.Current().State())
	case moves:
		s.moveCursor(cursor, action, key.Shift)
	case key.Name == "Enter" && a.View.Paints() && a.View.Selection.Any:
		a.Do(app.Stroke(cursor))
	case key.Name == "Enter":
		a.Do(app.Select(world.State(cursor), app.NoAction))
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
	a, world, from := s.App, grid.Of(s.App.Run.World()), cursor
	if next := cursor.Toward(action); a.View.Selection.Any && world.Contains(next) {
		cursor = next
	}
	a.Do(app.Select(world.State(cursor), app.NoAction))
	if drawing && a.View.Paints() && a.View.Tool != "jump" {
		a.Work.BeginGesture()
		a.Do(app.Stroke(from, cursor))
	}
	s.reveal(world.State(cursor))
}
