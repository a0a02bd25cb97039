package figure

import (
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/draw/layout"
	"qplayground/maps/graph"
)

// A graphThumbnail is a graph's states and what joins them, with no words. A large graph shows its first few.
type graphThumbnail struct {
	world *graph.World
	size  float64
}

// Extent implements [Picture].
func (t graphThumbnail) Extent() (width, height float64) { return t.size, math.Round(t.size * 0.62) }

// sample is a scene of the first states, with one action for each that stands for all its transitions.
func (t graphThumbnail) sample() *scene {
	const mostLinks = 6
	s, count := &scene{}, min(t.world.States(), mostStatesDrawn)
	for state := range count {
		position, placed := t.world.Position(state)
		s.sizes.States = append(s.sizes.States, layout.State{Place: ink.Point(position), Placed: placed})
		var action sceneAction
		sizes := layout.Action{From: state}
		for _, transition := range t.world.From(state) {
			next := t.world.Number(transition.Next)
			known := slices.Contains(sizes.Outcomes, layout.Outcome{To: next})
			if next < count && !known && len(sizes.Outcomes) < mostLinks {
				action.outcomes = append(action.outcomes, sceneOutcome{Outcome: transition.Outcome, next: next})
				sizes.Outcomes = append(sizes.Outcomes, layout.Outcome{To: next})
			}
		}
		s.actions, s.sizes.Actions = append(s.actions, action), append(s.sizes.Actions, sizes)
	}
	return s
}

// Draw implements [Picture].
func (t graphThumbnail) Draw(canvas ink.Canvas, theme *ink.Theme) {
	p, s := &pen{canvas: canvas, theme: theme}, t.sample()
	width, height := t.Extent()
	places := layout.Places(&s.sizes, false)
	low, high := places[0], places[0]
	for _, place := range places {
		low, high = ink.Point{X: min(low.X, place.X), Y: min(low.Y, place.Y)}, ink.Point{X: max(high.X, place.X), Y: max(high.Y, place.Y)}
	}
	pitch := min(width/(high.X-low.X+0.7), height/(high.Y-low.Y+0.9), t.size/2.7)
	radius, middle := max(1.5, pitch*0.24), low.Toward(high, 0.5)
	for i, place := range places {
		places[i] = ink.Point{X: width/2 + (place.X-middle.X)*pitch, Y: height/2 + (place.Y-middle.Y)*pitch}
	}
	for _, action := range s.sizes.Actions {
		for _, outcome := range action.Outcomes {
			p.thumbnailLink(places[action.From], places[outcome.To], radius, pitch)
		}
	}
	for state, at := range places {
		switch {
		case t.world.Terminal(state):
			canvas.Rect(ink.Square(at, 2*radius), radius/3, s.terminalColor(state, theme))
		case slices.Contains(t.world.Starts(), state):
			ink.Disc(canvas, at, radius, theme.Accent)
		default:
			ink.Disc(canvas, at, radius, theme.Floor)
			ink.Ring(canvas, at, radius, max(1, radius/6), theme.Soft)
		}
	}
}

// thumbnailLink bows to one side, so that the way back is a line of its own.
func (p *pen) thumbnailLink(from, to ink.Point, radius, pitch float64) {
	length := from.Distance(to)
	if length == 0 {
		ink.Ring(p.canvas, from.Add(0, -radius*1.1), radius*0.7, 1, p.theme.Edge)
		return
	}
	bow := min(0.22, 0.5*pitch/length)
	bend := from.Toward(to, 0.5).Add(bow*(to.Y-from.Y), bow*(from.X-to.X))
	var points [9]ink.Point
	for i := range points {
		share := float64(i) / float64(len(points)-1) * max(0, 1-radius/length)
		points[i] = from.Toward(bend, share).Toward(bend.Toward(to, share), share)
	}
	p.canvas.Path(points[:], 1, p.theme.Edge)
	p.lineHead(points[len(points)-2], points[len(points)-1], radius*0.7, p.theme.Edge)
}
