package stage

import (
	"strings"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/taxi"
)

// This file is the input that only the taxi has.

// aimsTaxi reports whether a tap is meant to drive. One on a chip above the streets only chooses a board.
func (s *Stage) aimsTaxi(at ink.Point) bool {
	streets, isTaxi := s.activeBoard().Diagram.(*figure.Taxi)
	return isTaxi && s.App.View.Tool == "drive" && streets.OnStreets(at)
}

// driveTaxi takes a tap on one of the taxi's own actions, or towards another cell.
func (s *Stage) driveTaxi(at ink.Point) {
	s.App.Do(app.ShowAgent(s.board))
	if action := s.activeBoard().Diagram.(*figure.Taxi).ActionToward(s.App.Current().State(), at); action != figure.NoAction {
		s.takeTaxiAction(action)
	}
}

// takeTaxiAction lets go of any selection, which would keep the board from following the taxi.
func (s *Stage) takeTaxiAction(action int) {
	if s.App.View.Selection.Any {
		s.App.Do(app.Deselect())
	}
	s.App.Do(app.Drive(action))
	s.reveal(s.App.Current().State())
}

var taxiKeys = map[string]int{
	"ArrowUp": taxi.North, "ArrowRight": taxi.East, "ArrowDown": taxi.South, "ArrowLeft": taxi.West,
	"PageUp": taxi.PickUp, "PageDown": taxi.DropOff,
}

func (s *Stage) taxiKey(key control.Key) bool {
	a := s.App
	driving, here := a.View.Tool == "drive", taxi.Numbered(a.Current().State())
	cursor := here
	if a.View.Selection.Any {
		cursor = taxi.Numbered(a.View.Selection.State)
	}
	action, acts := taxiKeys[key.Name]
	switch {
	case key.Ctrl:
		return false
	case driving && acts:
		s.takeTaxiAction(action)
	case driving && key.Name == "Enter" && here.Passenger == taxi.InTaxi:
		s.takeTaxiAction(taxi.DropOff)
	case driving && key.Name == "Enter":
		s.takeTaxiAction(taxi.PickUp)
	case acts && action < taxi.PickUp:
		// The first press only shows the cursor, where the taxi is.
		if next := cursor.Toward(action); a.View.Selection.Any && next.OnMap() {
			cursor.Cell = next
		}
		s.selectTaxiState(cursor)
	case strings.EqualFold(key.Name, "i"):
		s.selectTaxiState(nextBoard(cursor, key.Name == "I" || key.Shift))
	case key.Name == "Enter":
		s.selectTaxiState(cursor)
	case key.Name == "Escape" && a.View.Selection.Any:
		a.Do(app.Deselect())
	default:
		return false
	}
	return true
}

func (s *Stage) selectTaxiState(state taxi.State) {
	s.App.Do(app.Select(state.Number(), app.NoAction))
	s.reveal(state.Number())
}

// nextBoard is the same cell with the next passenger and destination, or the one before.
func nextBoard(state taxi.State, backwards bool) taxi.State {
	const boards = (taxi.InTaxi + 1) * len(taxi.Stands)
	step := 1
	if backwards {
		step = boards - 1
	}
	for {
		board := (state.Passenger*len(taxi.Stands) + state.Destination + step) % boards
		state.Passenger, state.Destination = board/len(taxi.Stands), board%len(taxi.Stands)
		if !state.Delivered() {
			return state
		}
	}
}
