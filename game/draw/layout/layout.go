// Package layout arranges a drawing of an MDP: a box for each state, a broad
// arrow for each action, and a labelled line for each outcome. It knows sizes
// and nothing of names or values. The same graph always gives the same drawing.
//
// States go on a lattice, each arrow takes the side of its state that faces
// its outcomes, and each line takes the curve that crosses least.
package layout

import (
	"math"

	"qplayground/game/draw/ink"
)

// A Graph is what there is to arrange. Sizes are in pixels, before any zoom.
type Graph struct {
	States  []State
	Actions []Action
	// TextWidth is the room for words inside every arrow.
	TextWidth float64
}

// A State is a box of [StateHeight].
type State struct {
	Width float64
	// Badged keeps lines away from the lower left, where a badge goes.
	Badged bool
	// Place is where it must go, if it is Placed. Neighbours on the lattice are 1 apart.
	Place  ink.Point
	Placed bool
}

// An Action leaves a state.
type Action struct {
	From     int
	Outcomes []Outcome
}

// An Outcome leads to a state.
type Outcome struct {
	To     int
	Chance float64
	// LabelWidth is 0 if it has no label.
	LabelWidth float64
}

// The sizes that do not depend on the graph.
const (
	StateHeight = 54.0
	LabelHeight = 17.0
	// An arrow's shaft holds two lines of text. Its head is HeadLength long, and wider than the shaft by Barb on each side.
	TextHeight = 33.0
	HeadLength = 17.0
	Barb       = 7.0
)

// A Drawing has a part for each part of a [Graph], in the same order.
type Drawing struct {
	// Places are on the lattice, and Pitch is its spacing in pixels.
	Places []ink.Point
	Pitch  ink.Point
	States []ink.Rect
	Arrows []Arrow
	Bounds ink.Rect
	// Tangled means that there is no room for all the labels at once. Those of any one state still keep apart.
	Tangled bool

	// clutter is the mean cost of a line's bends and crossings.
	clutter float64
}

// An Arrow is an action's place.
type Arrow struct {
	Side Side
	// Box holds the whole arrow, and Text is the middle of its shaft.
	Box  ink.Rect
	Text ink.Point
	Tip  ink.Point
	// Stem joins the middle of the state to the arrow's tail.
	Stem  []ink.Point
	Lines []Line
}

// A Line runs from an arrow's tip to the edge of a state. Its label lies on it.
type Line struct {
	Points []ink.Point
	Label  ink.Rect
}

const (
	// Beyond this many outcomes, labels on them all would not be read even if they fitted.
	mostLabelled = 64
	// With more actions than this, the first spread that works is kept.
	mostPolished  = 24
	spreadingCost = 16.0
	// A drawing is spread further than this only to part its arrows.
	roomiest   = 1.75
	usualStage = 900.0
)

// Arrange lays a graph out. Narrow asks for few columns, as on a phone.
func Arrange(g *Graph, narrow bool) *Drawing {
	places, pitch := Places(g, narrow), g.leastPitch()
	spreads := []float64{0.7, 0.85, 1, 1.15, 1.3, 1.5, roomiest, 2.3, 3}
	if len(g.Actions) > mostPolished {
		spreads = []float64{1, 1.25, 1.6, 2.3, 3}
	}
	var roomy, best *Drawing
	lowest := math.Inf(1)
	for _, spread := range spreads {
		// Spreading out makes everything smaller on screen, so it must take away enough clutter.
		d := g.withArrows(places, ink.Point{X: pitch.X * spread, Y: pitch.Y * max(1, spread)})
		shrinking := spreadingCost * spread * max(1, d.Bounds.W/usualStage)
		if shrinking >= lowest || roomy != nil && spread > roomiest || best != nil && len(g.Actions) > mostPolished {
			break
		}
		if d.boxesTouch() {
			continue
		}
		if roomy == nil || len(g.Actions) <= mostPolished {
			roomy = d
		}
		if g.labels() <= mostLabelled && d.routeTogether(g) && d.clutter+shrinking < lowest {
			best, lowest = d, d.clutter+shrinking
		}
	}
	switch {
	case best != nil:
		return best
	case roomy == nil:
		return At(g, places, pitch) // states were put on top of each other, and no spreading parts them
	}
	roomy.routeApart(g)
	return roomy
}

// At draws a graph with its states in given places, as while one is dragged.
func At(g *Graph, places []ink.Point, pitch ink.Point) *Drawing {
	d := g.withArrows(places, pitch)
	if g.labels() > mostLabelled || !d.routeTogether(g) {
		d.routeApart(g)
	}
	return d
}

func (g *Graph) labels() (count int) {
	for _, action := range g.Actions {
		for _, outcome := range action.Outcomes {
			if outcome.LabelWidth > 0 {
				count++
			}
		}
	}
	return count
}

// leastPitch leaves room between neighbours for one arrow and one label.
func (g *Graph) leastPitch() ink.Point {
	state, label := StateHeight, 0.0
	for _, s := range g.States {
		state = max(state, s.Width)
	}
	for _, action := range g.Actions {
		for _, outcome := range action.Outcomes {
			label = max(label, outcome.LabelWidth)
		}
	}
	return ink.Point{X: (state+StateHeight)/2 + g.TextWidth + HeadLength + min(label, 70) + 46, Y: StateHeight + TextHeight + HeadLength + LabelHeight + 50}
}

func (g *Graph) withArrows(places []ink.Point, pitch ink.Point) *Drawing {
	d := &Drawing{Places: places, Pitch: pitch, Arrows: make([]Arrow, len(g.Actions))}
	for i, place := range places {
		d.States = append(d.States, around(ink.Point{X: place.X * pitch.X, Y: place.Y * pitch.Y}, g.States[i].Width, StateHeight))
	}
	d.placeArrows(g)
	d.Bounds = d.States[0]
	for _, box := range d.Boxes() {
		d.Bounds = union(d.Bounds, box)
	}
	return d
}

// Boxes lists the states and the arrows.
func (d *Drawing) Boxes() []ink.Rect {
	boxes := append([]ink.Rect{}, d.States...)
	for i := range d.Arrows {
		boxes = append(boxes, d.Arrows[i].Box)
	}
	return boxes
}

func (d *Drawing) boxesTouch() bool {
	boxes := d.Boxes()
	for i, box := range boxes {
		for _, other := range boxes[:i] {
			if shared := box.Inset(-0.9).Intersect(other); shared.W > 0 && shared.H > 0 {
				return true
			}
		}
	}
	return false
}

// Badge is the place of a state's badge.
func Badge(state ink.Rect) ink.Rect {
	return ink.Square(ink.Point{X: state.X + state.H*0.16, Y: state.Bottom() - state.H*0.12}, state.H*0.32)
}

func around(centre ink.Point, width, height float64) ink.Rect {
	return ink.Rect{X: centre.X - width/2, Y: centre.Y - height/2, W: width, H: height}
}

func union(a, b ink.Rect) ink.Rect {
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return ink.Rect{X: x, Y: y, W: max(a.Right(), b.Right()) - x, H: max(a.Bottom(), b.Bottom()) - y}
}

// along is the point some way from another in a direction.
func along(from, direction ink.Point, distance float64) ink.Point {
	return from.Add(direction.X*distance, direction.Y*distance)
}

func dot(a, b ink.Point) float64 { return a.X*b.X + a.Y*b.Y }

// direction has a length of 1, or of 0 between two points that are the same.
func direction(from, to ink.Point) ink.Point {
	return to.Add(-from.X, -from.Y).Times(1 / max(from.Distance(to), 1e-9))
}
