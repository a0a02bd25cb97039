package figure

import (
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/draw/layout"
	"qplayground/game/run"
	"qplayground/maps/graph"
)

// A Graph is the diagram of an MDP with named states.
type Graph struct {
	world      *graph.World
	unfinished graph.Unfinished
	whole      bool
	// focus is the state at the middle of a neighbourhood, or whose labels show in a tangle. Page is of its actions.
	focus, page int
	// led is the state to follow while none is selected.
	led   int
	scene *scene // nil until it is asked for

	drawing *layout.Drawing
	area    ink.Rect
	camera  *Camera
	// A point of the drawing is at origin + scale × point on the canvas.
	origin ink.Point
	scale  float64
	// held means that a state is being dragged, so the view must hold still.
	held bool
}

// graphDiagram reuses an earlier diagram if it can.
func graphDiagram(world *graph.World, earlier Diagram) *Graph {
	g, reusable := earlier.(*Graph)
	if !reusable {
		g = &Graph{}
	}
	if g.world == world {
		return g
	}
	focus := world.Starts()[0]
	if g.world != nil && world.Number(g.world.StateName(g.focus)) >= 0 {
		focus = world.Number(g.world.StateName(g.focus))
	}
	g.world, g.whole, g.focus, g.page, g.scene, g.held = world, DrawsWhole(world), focus, 0, nil, false
	return g
}

// ShowUnfinished draws some actions as they are being written, in place of the world's own.
func (g *Graph) ShowUnfinished(unfinished graph.Unfinished) {
	if !g.unfinished.Equal(unfinished) {
		g.unfinished, g.scene, g.held = unfinished, nil, false
	}
}

func (g *Graph) shown() *scene {
	switch {
	case g.scene != nil:
	case g.whole:
		g.scene = wholeScene(g.world, g.unfinished)
	default:
		g.scene = nearbyScene(g.world, g.unfinished, g.focus, g.page)
	}
	return g.scene
}

const (
	// graphUnit is the size that counts as one state's, with its arrows, at a scale of 1.
	graphUnit   = 100.0
	graphMargin = 14.0
	// A small graph does not swell to fill the stage, and keeps some room round it to add to.
	largestGraphFit  = 1.5
	largestGraphZoom = 2.5
	lowestGraph      = 240.0
	// Below this scale and this width, a layout with fewer columns is tried.
	comfortableScale = 0.6
	widestNarrow     = 520.0
	noteHeight       = 18.0
)

func fitScale(d *layout.Drawing, width, height float64) float64 {
	bounds := d.Bounds.Inset(-graphMargin)
	return max(0.001, min(width/bounds.W, height/bounds.H, largestGraphFit))
}

// fit chooses the layout that is larger in an area.
func (s *scene) fit(width, height float64) (*layout.Drawing, float64) {
	wide := s.arranged(false)
	scale := fitScale(wide, width, height)
	if scale >= comfortableScale || width > widestNarrow || width > 1.5*height || s.sizes.States[0].Placed {
		return wide, scale
	}
	narrow := s.arranged(true)
	if larger := fitScale(narrow, width, height); larger > 1.1*scale && (wide.Tangled || !narrow.Tangled) {
		return narrow, larger
	}
	return wide, scale
}

func (g *Graph) measure(width, height float64) extent {
	if !g.whole {
		// Every neighbourhood has the same room, so that the plot holds still as the agent moves.
		height = min(height, 460, width*1.1)
		return extent{width: min(width, 760), height: height, state: max(0.05, min(width/7.6, height/4.6))}
	}
	drawing, scale := g.shown().fit(width, height)
	bounds := drawing.Bounds.Inset(-graphMargin).Times(scale)
	return extent{width: bounds.W, height: max(bounds.H, min(height, lowestGraph, width/2)), state: graphUnit * scale}
}

func (g *Graph) place(area ink.Rect, camera *Camera, _ float64) Placement {
	g.area, g.camera = area, camera
	if !g.held {
		g.aim()
	}
	return Placement{View: area, Bounds: area, Origin: g.origin, StateSize: graphUnit * g.scale}
}

// aim fits the drawing in the area, as the camera asks.
func (g *Graph) aim() {
	view, camera := g.area, g.camera
	if g.shown().note != "" {
		_, view = view.CutTop(noteHeight)
	}
	drawing, fit := g.shown().fit(view.W, view.H)
	camera.Zoom = max(1, min(camera.Zoom, largestGraphZoom/fit))
	g.drawing, g.scale = drawing, fit*camera.Zoom
	bounds := drawing.Bounds.Inset(-graphMargin)
	along := func(offset *float64, room, length float64) float64 {
		slack := max(0, (length-room/g.scale)/2/graphUnit)
		*offset = max(-slack, min(*offset, slack))
		return *offset * graphUnit
	}
	middle := bounds.Centre().Add(along(&camera.Offset.X, view.W, bounds.W), along(&camera.Offset.Y, view.H, bounds.H))
	g.origin = view.Centre().Add(-middle.X*g.scale, -middle.Y*g.scale)
}

// lead names the state to follow, or if it is not wanted keeps to the present one.
func (g *Graph) lead(state int, wanted bool) {
	g.led = g.focus
	if wanted {
		g.led = state
	}
}

// follow turns to the state that matters most now, and to the page that has its action.
func (g *Graph) follow(b *Board) {
	state, action := g.led, NoAction
	switch marks := &b.Marks; {
	case g.whole && marks.Hovered != nil:
		state = *marks.Hovered
	case marks.Selected != nil:
		state = *marks.Selected
		if at := slices.IndexFunc(marks.Lit, func(lit Lit) bool { return lit.Role == Chosen }); at >= 0 {
			action = marks.Lit[at].Action
		}
	}
	if agent := b.Marks.Agent; action == NoAction && agent != nil && agent.Moving && agent.State == state {
		action = agent.Action
	}
	if state >= g.world.States() {
		return
	}
	if action == NoAction && b.standouts(state) != 0 {
		action = b.standouts(state).First()
	}
	page := max(0, slices.Index(slices.Collect(g.world.Permitted(state).All()), action)) / mostNearbyArrows
	moved := state != g.focus || page != g.page
	g.focus, g.page = state, page
	if moved && !g.whole {
		g.scene = nil
		g.aim()
	}
}

func (g *Graph) point(p ink.Point) ink.Point { return g.origin.Add(p.X*g.scale, p.Y*g.scale) }

func (g *Graph) rect(r ink.Rect) ink.Rect {
	corner := g.point(ink.Point{X: r.X, Y: r.Y})
	return ink.Rect{X: corner.X, Y: corner.Y, W: r.W * g.scale, H: r.H * g.scale}
}

// Locate implements [Diagram]. A state outside the neighbourhood is given no room, in the middle.
func (g *Graph) Locate(state int) ink.Rect {
	if at := g.scene.find(state); at >= 0 {
		return g.rect(g.drawing.States[at])
	}
	return ink.Square(g.area.Centre(), 0)
}

// LocateAction is the place of an action's arrow, if it is drawn.
func (g *Graph) LocateAction(state, action int) (place ink.Rect, drawn bool) {
	if at := g.scene.findAction(state, action); at >= 0 {
		return g.rect(g.drawing.Arrows[at].Box), true
	}
	return ink.Rect{}, false
}

// A Part is a state, one of its actions, or one outcome of that.
type Part struct {
	State int
	// Action is a name, or "". Number is NoAction if the MDP does not have it.
	Action string
	Number int
	// Outcome is an index among the action's, or −1.
	Outcome int
}

// PartAt finds what is under a point.
func (g *Graph) PartAt(at ink.Point) (part Part, found bool) {
	if g.drawing == nil || !g.area.Contains(at) {
		return Part{}, false
	}
	for i, state := range slices.Backward(g.scene.states) {
		if g.rect(g.drawing.States[i]).Inset(-2).Contains(at) {
			return Part{State: state.number, Number: NoAction, Outcome: -1}, true
		}
	}
	for i := range g.scene.actions {
		action, arrow := &g.scene.actions[i], &g.drawing.Arrows[i]
		hit := Part{State: action.state, Action: action.fullName, Number: action.action, Outcome: -1}
		if g.rect(arrow.Box).Contains(at) {
			return hit, true
		}
		for j, line := range arrow.Lines {
			if !found && g.labelled(action) && g.rect(line.Label).Contains(at) {
				part, found = hit, true
				part.Outcome = action.outcomes[j].index
			}
		}
	}
	return part, found
}

// labelled reports whether an action's outcomes show their labels.
func (g *Graph) labelled(action *sceneAction) bool {
	return !g.drawing.Tangled || action.state == g.focus
}

// Hit implements [Diagram].
func (g *Graph) Hit(at ink.Point) (state, action int, found bool) {
	part, found := g.PartAt(at)
	return part.State, part.Number, found
}

// Whole reports whether every state is drawn, so that they can be put in places.
func (g *Graph) Whole() bool { return g.whole }

// PositionAt is the position that a point stands for, to the nearest eighth so that states line up.
func (g *Graph) PositionAt(at ink.Point) graph.Position {
	snapped := func(pixels, pitch float64) float64 { return math.Round(8*pixels/g.scale/pitch)/8 + 0 }
	return graph.Position{X: snapped(at.X-g.origin.X, g.drawing.Pitch.X), Y: snapped(at.Y-g.origin.Y, g.drawing.Pitch.Y)}
}

// Positions says where each state is drawn.
func (g *Graph) Positions() graph.Move {
	positions := graph.Move{}
	for i, state := range g.scene.states {
		positions[g.world.StateName(state.number)] = new(graph.Position(g.drawing.Places[i]))
	}
	return positions
}

// Hold shows a state of a whole graph as if it were at a point, until [Graph.Release].
func (g *Graph) Hold(state int, at ink.Point) {
	places, place := slices.Clone(g.drawing.Places), ink.Point(g.PositionAt(at))
	if place != places[state] {
		places[state] = place
		g.drawing, g.held = layout.At(&g.scene.sizes, places, g.drawing.Pitch), true
	}
}

// Release puts back a state that was held.
func (g *Graph) Release() { g.held = false }

// Toward is the nearest drawn state in a direction from another, or that one if there is none.
func (g *Graph) Toward(state int, way ink.Point) int {
	from, nearest, least := g.Locate(state).Centre(), state, math.Inf(1)
	for _, other := range g.scene.states {
		to := g.Locate(other.number).Centre()
		ahead, aside := way.X*(to.X-from.X)+way.Y*(to.Y-from.Y), math.Abs(way.Y*(to.X-from.X)-way.X*(to.Y-from.Y))
		if ahead > 1 && ahead+2*aside < least {
			nearest, least = other.number, ahead+2*aside
		}
	}
	return nearest
}

// Pointing lists the drawn actions of a state whose arrows point one way.
func (g *Graph) Pointing(state int, way ink.Point) (actions []int) {
	for i, action := range g.scene.actions {
		if action.state == state && action.action != NoAction && g.drawing.Arrows[i].Side.Heading() == way {
			actions = append(actions, action.action)
		}
	}
	return actions
}

func (g *Graph) hasArrows(state int) bool { return !g.world.Terminal(state) }

func (g *Graph) describe(state int) string { return StateWords(g.world, state) }

func (g *Graph) actionName(action int) string { return g.world.ActionNames()[action] }

func (g *Graph) routeWords(route run.Route) string { return RouteWords(g.world, route) }

func (g *Graph) keys() []legendKey {
	keys := []legendKey{{label: "start", sample: startTile.sample}, {label: "outcome: chance, reward", sample: outcomeSample}}
	for state := range g.world.States() {
		if g.world.Terminal(state) {
			return append(keys, legendKey{label: "terminal", sample: terminalSample})
		}
	}
	return keys
}

// graphCaveat says so if chance may take the agent off a route.
func graphCaveat(world *graph.World, route run.Route) string {
	for _, leg := range route.Legs {
		for _, t := range world.From(leg.From) {
			if t.Chance > 0 && t.Action == world.ActionNames()[leg.Action] && t.Next != world.StateName(leg.To) {
				return " by the likeliest outcomes"
			}
		}
	}
	return ""
}
