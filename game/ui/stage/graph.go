package stage

import (
	"slices"
	"strings"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/graph"
)

// This file is the input that only a graph has: moving, adding and joining states, and a cursor that hops between them.

// A grip is what a press on a graph landed on.
type grip struct {
	// grabbed is the state that a drag would move, or nil. Offset is from the pointer to its middle.
	grabbed *int
	offset  ink.Point
	// strayed means that the pointer has left the place where a join began.
	strayed bool
}

// activeGraph is the diagram that the latest gesture began on, or nil if the world is not a graph.
func (s *Stage) activeGraph() *figure.Graph {
	g, _ := s.activeBoard().Diagram.(*figure.Graph)
	return g
}

func (s *Stage) showUnfinished() {
	for _, board := range s.figure.Boards {
		if g, isGraph := board.Diagram.(*figure.Graph); isGraph {
			g.ShowUnfinished(s.App.Work.Unfinished)
		}
	}
}

func (s *Stage) stateName(state int) string { return s.App.Run.World().StateName(state) }

func (s *Stage) canMoveStates() bool {
	return s.activeGraph().Whole() && s.App.Allowed(app.Tidy()) && !s.App.View.Lecture.On && s.App.View.Tool != "drive"
}

// editInPlace runs a command and then fixes the states where they were, so that the layout does not shift under the user.
func (s *Stage) editInPlace(command app.Command) {
	a, g := s.App, s.activeGraph()
	positions, before := g.Positions(), a.Run.World()
	a.Work.BeginGesture()
	if a.Do(command) && g.Whole() && a.Run.World() != before {
		a.Do(app.PlaceStates(positions))
	}
	a.Work.EndGesture()
}

func (s *Stage) pressGraph(at ink.Point) {
	a, g := s.App, s.activeGraph()
	part, found := g.PartAt(at)
	s.dragging, s.grip = tapping, grip{}
	switch {
	case !found:
	case a.View.Tool == "join" && a.View.JumpFrom == nil:
		if a.Do(app.JoinFrom(s.stateName(part.State), part.Action)) {
			s.dragging = joining
		}
	case part.Action == "" && s.canMoveStates():
		s.grabbed, s.offset = &part.State, g.Locate(part.State).Centre().Add(-at.X, -at.Y)
	}
}

// dragOnGraph follows one pointer. A tap that wanders moves the state under it, if there is one.
func (s *Stage) dragOnGraph(at ink.Point) {
	s.strayed = s.strayed || at.Distance(s.began) > 2*tapSlop
	if s.dragging == tapping && s.grabbed != nil && at.Distance(s.began) > tapSlop {
		s.dragging = moving
	}
	if s.dragging == moving && *s.grabbed < s.App.Run.World().States() {
		view := s.activeBoard().View
		at = ink.Point{X: max(view.X, min(at.X, view.Right())), Y: max(view.Y, min(at.Y, view.Bottom()))}
		s.activeGraph().Hold(*s.grabbed, at.Add(s.offset.X, s.offset.Y))
	}
}

// releaseOnGraph ends a gesture, and acts on it if the pointer was lifted and not lost.
func (s *Stage) releaseOnGraph(at ink.Point, lifted bool) {
	g := s.activeGraph()
	switch {
	case !lifted:
	case s.dragging == moving && g.Whole():
		s.App.Do(app.PlaceStates(g.Positions()))
	case s.dragging == joining && s.strayed:
		s.finishJoin(at)
	case s.dragging == tapping:
		s.tapGraph(s.began)
	}
	g.Release()
}

func (s *Stage) finishJoin(at ink.Point) {
	g := s.activeGraph()
	switch part, found := g.PartAt(at); {
	case found:
		s.editInPlace(app.JoinTo(s.stateName(part.State)))
	case s.activeBoard().View.Contains(at) && g.Whole():
		s.editInPlace(app.JoinToNew(g.PositionAt(at)))
	default:
		s.App.Do(app.Deselect())
	}
}

func (s *Stage) tapGraph(at ink.Point) {
	a, g := s.App, s.activeGraph()
	part, found := g.PartAt(at)
	switch tool := a.View.Tool; {
	case tool == "drive":
		a.Do(app.ShowAgent(s.board))
		if found && part.State == a.Current().State() && part.Number != figure.NoAction {
			s.drive(part.Number)
		}
	case tool == "join" && a.View.JumpFrom != nil:
		s.finishJoin(at)
	case tool == "state" && !found && g.Whole():
		s.editInPlace(app.AddState(new(g.PositionAt(at))))
	case tool == "state" && !found:
		a.Do(app.AddState(nil))
	case tool == "start" && found:
		a.Do(app.SwitchStart(s.stateName(part.State)))
	case tool == "erase" && found:
		s.erase(part)
	default:
		s.tap(at)
	}
}

// drive lets go of the selection, so that a neighbourhood follows the agent.
func (s *Stage) drive(action int) {
	s.App.Do(app.Deselect())
	s.App.Do(app.Drive(action))
}

func (s *Stage) erase(part figure.Part) {
	switch state := s.stateName(part.State); {
	case part.Outcome >= 0:
		s.editInPlace(app.RemoveOutcome(state, part.Action, part.Outcome))
	case part.Action != "":
		s.editInPlace(app.RemoveAction(state, part.Action))
	default:
		s.editInPlace(app.RemoveState(state))
	}
}

// joinLine runs from where a join began to the pointer, or else to the keyboard's cursor. It is nil if there is no join.
func (s *Stage) joinLine(board *figure.Board) []ink.Point {
	view := s.App.View
	g, isGraph := board.Diagram.(*figure.Graph)
	if !isGraph || view.JumpFrom == nil {
		return nil
	}
	from, drawn := g.LocateAction(*view.JumpFrom, slices.Index(s.App.Run.World().ActionNames(), view.JoinAction))
	if !drawn {
		from = g.Locate(*view.JumpFrom)
	}
	switch {
	case s.dragging == joining && len(s.held) > 0 && board == s.activeBoard():
		return []ink.Point{from.Centre(), s.held[0].at}
	case s.hover != nil && board.View.Contains(*s.hover):
		return []ink.Point{from.Centre(), *s.hover}
	case view.Selection.Any && view.Selection.State != *view.JumpFrom:
		return []ink.Point{from.Centre(), g.Locate(view.Selection.State).Centre()}
	}
	return nil
}

var keyWays = map[string]ink.Point{"ArrowUp": {Y: -1}, "ArrowRight": {X: 1}, "ArrowDown": {Y: 1}, "ArrowLeft": {X: -1}}

// graphKey is [Stage.Key] for a graph.
func (s *Stage) graphKey(key control.Key) bool {
	a, g := s.App, s.activeGraph()
	cursor, driving := a.View.Selection, a.View.Tool == "drive"
	if !cursor.Any || driving && cursor.State != a.Current().State() {
		cursor = app.Selection{State: a.Current().State(), Action: app.NoAction}
	}
	way, moves := keyWays[key.Name]
	switch {
	case key.Ctrl:
		return false
	case moves && driving:
		s.driveAlong(cursor, way)
	case moves && key.Shift && cursor.Any && s.canMoveStates():
		positions := g.Positions()
		moved := positions[s.stateName(cursor.State)]
		*moved = graph.Position{X: moved.X + way.X/4, Y: moved.Y + way.Y/4}
		a.Do(app.PlaceStates(positions))
	case moves && cursor.Any:
		a.Do(app.Select(g.Toward(cursor.State, way), app.NoAction))
	case moves, key.Name == "Enter" && !cursor.Any && a.View.Tool != "state":
		a.Do(app.Select(cursor.State, app.NoAction))
	case strings.EqualFold(key.Name, "a"):
		actions := append(slices.Collect(a.Run.MDP().Permitted(cursor.State).All()), app.NoAction)
		s.selectNext(cursor, actions)
	case key.Name == "Enter":
		s.useTool(cursor)
	case (key.Name == "Delete" || key.Name == "Backspace") && cursor.Any && !a.View.Lecture.On:
		s.erase(s.partOf(cursor))
	case key.Name == "Escape" && (a.View.Selection.Any || a.View.JumpFrom != nil):
		a.Do(app.Deselect())
	default:
		return false
	}
	s.hover = nil // the keyboard has taken over from the pointer
	if a.View.Selection.Any {
		s.reveal(a.View.Selection.State)
	}
	return true
}

// selectNext goes round some of a state's actions.
func (s *Stage) selectNext(cursor app.Selection, actions []int) {
	next := actions[(slices.Index(actions, cursor.Action)+1)%len(actions)]
	s.App.Do(app.Select(cursor.State, next))
	if next != app.NoAction {
		s.App.Feedback.Announcement = "Action " + s.App.Run.World().ActionNames()[next] + "."
	}
}

// driveAlong takes the action that points one way. Among several it only selects, for Enter to take.
func (s *Stage) driveAlong(cursor app.Selection, way ink.Point) {
	switch actions := s.activeGraph().Pointing(cursor.State, way); len(actions) {
	case 0:
	case 1:
		s.drive(actions[0])
	default:
		s.selectNext(cursor, actions)
	}
}

func (s *Stage) partOf(cursor app.Selection) figure.Part {
	part := figure.Part{State: cursor.State, Number: cursor.Action, Outcome: -1}
	if cursor.Action != app.NoAction {
		part.Action = s.App.Run.World().ActionNames()[cursor.Action]
	}
	return part
}

func (s *Stage) useTool(cursor app.Selection) {
	a, part := s.App, s.partOf(cursor)
	switch tool, state := a.View.Tool, s.stateName(cursor.State); {
	case tool == "drive" && cursor.Action != app.NoAction:
		s.drive(cursor.Action)
	case tool == "state":
		s.editInPlace(app.AddState(nil))
	case tool == "join" && a.View.JumpFrom == nil:
		a.Do(app.JoinFrom(state, part.Action))
	case tool == "join":
		s.editInPlace(app.JoinTo(state))
	case tool == "start":
		a.Do(app.SwitchStart(state))
	case tool == "erase":
		s.erase(part)
	}
}
