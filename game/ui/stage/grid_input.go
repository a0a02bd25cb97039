package stage

import (
	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/grid"
)

func (s *Stage) activeGrid() *figure.Grid {
	placed, _ := s.activeBoard().Diagram.(*figure.Grid)
	return placed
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
