package layout

import (
	"math"
	"sort"

	"qplayground/game/draw/ink"
)

// A curve is a cubic Bézier's four control points.
type curve [4]ink.Point

func (c curve) at(t float64) ink.Point {
	u := 1 - t
	w0, w1, w2, w3 := u*u*u, 3*u*u*t, 3*u*t*t, t*t*t
	return ink.Point{X: w0*c[0].X + w1*c[1].X + w2*c[2].X + w3*c[3].X, Y: w0*c[0].Y + w1*c[1].Y + w2*c[2].Y + w3*c[3].Y}
}

// length is a close estimate.
func (c curve) length() float64 {
	return (c[0].Distance(c[1]) + c[1].Distance(c[2]) + c[2].Distance(c[3]) + c[0].Distance(c[3])) / 2
}

// points are enough to draw it smoothly.
func (c curve) points() []ink.Point {
	points := make([]ink.Point, min(40, 8+int(c.length()/10)))
	for i := range points {
		points[i] = c.at(float64(i) / float64(len(points)-1))
	}
	return points
}

// bending grows with how sharply the curve turns.
func (c curve) bending() float64 {
	first, middle, last := direction(c[0], c[1]), direction(c[1], c[2]), direction(c[2], c[3])
	a, b := 1-dot(first, middle), 1-dot(middle, last)
	return a + b + a*a + b*b
}

// A wire is an outcome that is being routed.
type wire struct {
	arrow  *Arrow
	line   *Line
	target ink.Rect
	label  float64
	// inward is across the arrow, toward the middle of its state. It is zero for an arrow in line with that.
	inward ink.Point
	curve  curve
	// clutter is the curve's cost apart from its length.
	clutter float64
}

// wires lists the outcomes of the actions that are wanted, the shortest first, as they have the least choice.
func (d *Drawing) wires(g *Graph, wanted func(Action) bool) (wires []wire) {
	for i, action := range g.Actions {
		if !wanted(action) {
			continue
		}
		arrow := &d.Arrows[i]
		arrow.Lines = make([]Line, len(action.Outcomes))
		lane := arrow.Side.lane()
		inward := lane.Times(math.Round(2 * dot(lane, direction(arrow.Text, d.States[action.From].Centre()))))
		for j, outcome := range action.Outcomes {
			wires = append(wires, wire{inward: inward, arrow: arrow, line: &arrow.Lines[j], target: d.States[outcome.To], label: outcome.LabelWidth})
		}
	}
	span := func(w wire) int { return ink.Round(w.arrow.Tip.Distance(w.target.Centre())) }
	// Each use of a generic sort adds kilobytes to the page's download, so this package shares the plain one.
	sort.SliceStable(wires, func(i, j int) bool { return span(wires[i]) < span(wires[j]) })
	return wires
}

// routeTogether draws every line, and reports whether each label is clear of everything else.
func (d *Drawing) routeTogether(g *Graph) bool {
	ground, wires := newGround(g, d), d.wires(g, func(Action) bool { return true })
	ground.route(wires)
	if !ground.labelsAreClear(wires) {
		return false
	}
	d.include(wires)
	for _, w := range wires {
		d.clutter += w.clutter / float64(len(wires))
	}
	return true
}

// routeApart draws each state's lines as if there were no others.
func (d *Drawing) routeApart(g *Graph) {
	d.Tangled = true
	ground := newGround(g, d)
	for state := range g.States {
		wires := d.wires(g, func(action Action) bool { return action.From == state })
		ground.route(wires)
		for i := range wires {
			ground.mark(&wires[i], -1)
		}
		d.include(wires)
	}
}

// include widens the bounds to hold some lines.
func (d *Drawing) include(wires []wire) {
	for _, w := range wires {
		for _, point := range w.line.Points {
			d.Bounds = union(d.Bounds, ink.Square(point, 2))
		}
		if w.label > 0 {
			d.Bounds = union(d.Bounds, w.line.Label)
		}
	}
}

// route lays the wires one by one, and then each again now that it can see the later ones.
func (g *ground) route(wires []wire) {
	for pass := range 3 {
		if pass == 2 && g.labelsAreClear(wires) {
			return
		}
		for i := range wires {
			if pass > 0 {
				g.mark(&wires[i], -1)
			}
			g.choose(&wires[i])
			g.mark(&wires[i], 1)
		}
	}
}

// compass is the directions from which a line may come to a state.
var compass = func() (ways [16]ink.Point) {
	for i := range ways {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(ways)))
		ways[i] = ink.Point{X: math.Round(1000*cos) / 1000, Y: math.Round(1000*sin) / 1000}
	}
	return ways
}()

// rim is the point just outside a state's round-ended box in a direction.
func rim(box ink.Rect, way ink.Point) ink.Point {
	straight := (box.W - box.H) / 2
	return along(box.Centre().Add(straight*max(-1, min(1.5*way.X, 1)), 0), way, box.H/2+3)
}

// choose tries the ways of leaving the tip and of coming to the state, and keeps the cheapest.
func (g *ground) choose(w *wire) {
	tip, ahead, lane := w.arrow.Tip, w.arrow.Side.Heading(), w.arrow.Side.lane()
	lowest := math.Inf(1)
	for _, swerve := range [...]float64{0, 0.6, -0.6, 2, -2, 20, -20} {
		leaving := direction(ink.Point{}, along(ahead, lane, swerve))
		// A line that turns back should do so on the outside, and leave the middle to those that go on.
		cuttingIn := 60 * max(0, min(1, dot(leaving, w.inward))-0.6)
		for _, way := range compass {
			end := rim(w.target, way)
			span := tip.Distance(end)
			cramped := max(0, 50-span)
			if way.X < -0.3 && way.Y < -0.6 {
				cramped += 5 // the agent waits at the upper left, and would hide the line's head
			}
			for _, reach := range [...]float64{0.35 * span, 0.3*span + 36, 0.35*span + 80} {
				c := curve{tip, along(tip, leaving, reach), along(end, way, reach), end}
				cost := c.length()/cellSize + 5*c.bending() + 3*(1-dot(leaving, ahead)) + cuttingIn + cramped
				if cost < lowest {
					cost += g.costOfCurve(c, lowest-cost)
				}
				if cost >= lowest {
					continue
				}
				label, labelCost := g.placeLabel(c, w.label)
				if cost+labelCost < lowest-1e-6 {
					lowest, w.curve, w.line.Label = cost+labelCost, c, label
				}
			}
		}
	}
	w.line.Points, w.clutter = w.curve.points(), lowest-w.curve.length()/cellSize
}

// placeLabel finds the clearest place on a curve, near its middle and off its two ends.
func (g *ground) placeLabel(c curve, width float64) (best ink.Rect, lowest float64) {
	if width == 0 {
		return ink.Rect{}, 0
	}
	lowest = math.Inf(1)
	for i, t := range [...]float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82} {
		if float64(i)/2 >= lowest {
			break
		}
		box := around(c.at(t), width, LabelHeight)
		cost := float64(i)/2 + g.costOfLabel(box)
		if box.Inset(-10).Contains(c[3]) {
			cost += coveringCost // it would hide the line's head
		}
		if cost < lowest {
			best, lowest = box, cost
		}
	}
	return best, lowest
}
