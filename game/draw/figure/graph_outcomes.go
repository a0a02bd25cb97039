package figure

import (
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/draw/layout"
	"qplayground/game/run/numeral"
)

// lines draws an action's stem and its outcomes. A likelier outcome has a thicker line.
func (d *graphDrawing) lines(action *sceneAction, arrow *layout.Arrow) {
	usual, routed := d.theme.Edge, d.onRoute(action)
	switch {
	case action.unfinished:
		usual = d.theme.Bad
	case !d.labelled(action):
		usual = d.theme.Unlearned
	}
	stem := usual
	if routed {
		stem = d.theme.Accent
		d.drawn, d.routeInk = d.drawn|routes, stem
	}
	d.path(arrow.Stem, 3, stem)
	for i, line := range arrow.Lines {
		color, width := usual, 1+min(1, action.outcomes[i].Chance)
		if routed && action.outcomes[i].next == d.legs[action.state].To {
			color, width, routed = d.theme.Accent, 3, false
		}
		last := len(line.Points) - 1
		end, before := line.Points[last], line.Points[last-1]
		// The line stops short, inside its head.
		d.path(line.Points[:last], width, color)
		d.path([]ink.Point{before, end.Toward(before, min(1, 5/max(1, end.Distance(before))))}, width, color)
		d.lineHead(d.point(before), d.point(end), (7+1.5*width)*d.zoom, color)
	}
}

// lineHeads point in 36 directions, with their tips at the origin.
var lineHeads = func() (heads [36]*ink.Shape) {
	for i := range heads {
		heads[i] = ink.Arrow{Tail: -1, Neck: -1, Head: 0.42}.Shape(float64(10 * i))
	}
	return heads
}()

func (p *pen) lineHead(from, tip ink.Point, size float64, color ink.Color) {
	turn := math.Atan2(tip.X-from.X, from.Y-tip.Y) / (2 * math.Pi)
	p.canvas.Shape(lineHeads[ink.Round((turn+1)*float64(len(lineHeads)))%len(lineHeads)], tip, max(4, size), 0, color)
}

// outcomeLabels puts each chance and reward on a tag that interrupts its line.
func (d *graphDrawing) outcomeLabels(action *sceneAction, arrow *layout.Arrow) {
	chance, reward := outcomeType, rewardType
	chance.Size, chance.Color = wholeSize(chance.Size*d.zoom), d.theme.Text
	if chance.Size < smallestType || !d.labelled(action) {
		return
	}
	raised := chance.Size < d.least
	chance.Size = max(chance.Size, d.least)
	reward.Size = chance.Size
	for i, line := range arrow.Lines {
		outcome, box := &action.outcomes[i], d.rect(line.Label)
		if box.W == 0 {
			continue
		}
		first := chance.Width(outcome.chance)
		width := first + reward.Width(outcome.reward)
		if raised {
			// The layout left room for smaller type, so the tag grows, or is left out if it cannot.
			box = ink.Rect{X: box.Centre().X - width/2, Y: box.Centre().Y - d.least/2, W: width, H: d.least}
			box.X, box.W = box.X-2, box.W+4
			box = box.Inset(-1)
			if !d.vacant(box) {
				continue
			}
			d.tags = append(d.tags, box)
		}
		reward.Color = d.theme.Good
		if outcome.Reward <= 0 {
			reward.Color = d.theme.Bad
		}
		d.canvas.Rect(box, box.H/2, d.theme.Card)
		d.canvas.Frame(box, box.H/2, 1, d.theme.Unlearned)
		at := box.Centre().Add(-width/2, 0)
		if outcome.chance != "" {
			d.canvas.Text(outcome.chance, at, chance)
		}
		if outcome.reward != "" {
			d.canvas.Text(outcome.reward, at.Add(first, 0), reward)
		}
	}
}

// vacant reports whether a tag would be clear of the states, the arrows and the other tags.
func (d *graphDrawing) vacant(tag ink.Rect) bool {
	touches := func(box ink.Rect) bool {
		shared := tag.Intersect(box)
		return shared.W > 0 && shared.H > 0
	}
	return !slices.ContainsFunc(d.tags, touches) &&
		!slices.ContainsFunc(d.drawing.States, func(state ink.Rect) bool { return touches(d.rect(state)) }) &&
		!slices.ContainsFunc(d.drawing.Arrows, func(arrow layout.Arrow) bool { return touches(d.rect(arrow.Box)) })
}

// warning tags an unfinished action with the sum of its chances.
func (d *graphDrawing) warning(action *sceneAction, arrow *layout.Arrow) {
	if !action.unfinished {
		return
	}
	words, box := "sum "+numeral.Digits(action.total, 4)+", not 1", d.rect(arrow.Box)
	style := ink.Style{Size: 11, Color: d.theme.Bad.Legible(), Bold: true, Align: ink.Centre}
	tag := ink.Rect{Y: max(d.area.Y, box.Y-14), W: style.Width(words) + 12, H: 16}
	tag.X = max(d.area.X, min(box.Centre().X-tag.W/2, d.area.Right()-tag.W))
	d.canvas.Rect(tag, tag.H/2, d.theme.Bad)
	d.canvas.Text(words, tag.Centre(), style)
}

func outcomeSample(p *pen, at ink.Point) {
	p.canvas.Path([]ink.Point{at.Add(-8, 0), at.Add(3, 0)}, 1.5, p.theme.Edge)
	p.lineHead(at, at.Add(9, 0), 8, p.theme.Edge)
}
