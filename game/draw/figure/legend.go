package figure

import (
	"math"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
)

// A feature is something that a board draws at some times and not others.
type feature uint16

const (
	bestArrows feature = 1 << iota
	loneArrows
	untriedArrows
	unchangedArrows
	disasters
	wrongActions
	routes
	agents
	updates

	everything = ^feature(0)
)

// A legendKey names one thing on the boards.
type legendKey struct {
	label  string
	sample func(p *pen, at ink.Point)
	// needs leaves the key out unless one of these was drawn. With none, it is always there.
	needs feature
	width float64
}

// A legend is the caption, the ramp, and keys that wrap to any width. It keeps
// room for every key that may appear, so that the boards hold still.
type legend struct {
	keys []legendKey
	area ink.Rect
}

const (
	legendRow  = 19.0
	legendFoot = 8.0
	legendType = 12.0
	sampleRoom = 21.0
	keyGap     = 12.0
	rampWidth  = 330.0
	// From this width the caption and the ramp share a row. Below the other, the caption takes two.
	wideLegend, narrowLegend = 700.0, 320.0
)

func (l *legend) load(b *Board, live bool) {
	layer := &b.Layer
	l.keys = l.keys[:0]
	add := func(possible bool, label string, needs feature, sample func(*pen, ink.Point)) {
		if possible {
			l.keys = append(l.keys, legendKey{label: label, sample: sample, needs: needs})
		}
	}
	hasArrows := layer.arrow != nil
	add(hasArrows && layer.kind != counts, "best action", bestArrows|loneArrows, bestSample)
	add(b.summary != "", "route", routes, routeSample)
	add(live, "agent", agents, func(p *pen, at ink.Point) { p.agent(at, 7.5, ink.Point{}) })
	l.keys = append(l.keys, b.Diagram.keys()...)
	add(hasArrows && layer.hollow != "", layer.hollow, untriedArrows, arrowSample(arrow{untried: true, neutral: true}))
	add(hasArrows && layer.grey != "", layer.grey, unchangedArrows, arrowSample(arrow{neutral: true}))
	add(layer.kind == values, "far below the scale", disasters, disasterSample)
	add(layer.kind == errors, "not optimal", wrongActions, func(p *pen, at ink.Point) { p.badge("close", at, 6.5, p.theme.Disaster) })
	add(live && layer.learned, "updated", updates, haloSample(Written))
	add(live && layer.learned, "in its target", updates, haloSample(Read))
	for i := range l.keys {
		l.keys[i].width = sampleRoom + ink.Style{Size: legendType}.Width(l.keys[i].label)
	}
}

// headRows is how many rows the caption and the ramp take.
func headRows(width float64) float64 {
	switch {
	case width >= wideLegend:
		return 1
	case width >= narrowLegend:
		return 2
	}
	return 3
}

// flow wraps the keys for some features to a width, and returns how many rows they take.
func (l *legend) flow(width float64, drawn feature, place func(key *legendKey, x, row float64)) (rows float64) {
	x := 0.0
	for i := range l.keys {
		key := &l.keys[i]
		if key.needs != 0 && key.needs&drawn == 0 {
			continue
		}
		if rows == 0 || x+key.width > width {
			x, rows = 0, rows+1
		}
		if place != nil {
			place(key, x, rows-1)
		}
		x += key.width + keyGap
	}
	return rows
}

// height is what the legend needs at a width, or as many whole rows as fit within a limit.
func (l *legend) height(width, limit float64) float64 {
	head := legendRow*headRows(width) + legendFoot
	return head + legendRow*max(0, min(l.flow(width, everything, nil), math.Floor((limit-head)/legendRow)))
}

// draw returns the height that it kept for keys and did not need.
func (l *legend) draw(p *pen, caption string, alarm bool) (unused float64) {
	head, keys := l.area.CutTop(legendRow*headRows(l.area.W) + 3)
	ramp := ink.Rect{X: head.X, Y: head.Bottom() - legendRow - 2, W: min(head.W, rampWidth), H: legendRow}
	if head.W >= wideLegend {
		ramp.X = head.Right() - ramp.W
		head.W -= ramp.W + keyGap
	}
	drawCaption(p, caption, alarm, head)
	drawRamp(p, ramp)
	rows := l.flow(keys.W, p.drawn, func(key *legendKey, x, row float64) {
		at := ink.Point{X: keys.X + x, Y: keys.Y + (row+0.5)*legendRow}
		if at.Y > keys.Bottom()-legendFoot {
			return
		}
		key.sample(p, at.Add(8, 0))
		p.canvas.Text(key.label, at.Add(sampleRoom, 0), ink.Style{Size: legendType, Color: p.theme.Soft})
	})
	return max(0, keys.H+3-legendFoot-rows*legendRow)
}

func drawCaption(p *pen, caption string, alarm bool, head ink.Rect) {
	style, at := ink.Style{Size: 13, Color: p.theme.Text, Bold: true}, ink.Point{X: head.X, Y: head.Y + legendRow/2 + 1}
	if alarm {
		style.Color = p.theme.Bad
	}
	if head.H < 3*legendRow {
		style.Size = max(11, fitted(caption, head.W, style).Size)
		p.canvas.Text(style.Fit(caption, head.W), at, style)
		return
	}
	lines := style.Wrap(caption, head.W)
	if len(lines) == 1 {
		p.canvas.Text(caption, at.Add(0, legendRow/2), style)
		return
	}
	p.canvas.Text(lines[0], at, style)
	p.canvas.Text(style.Fit(strings.Join(lines[1:], " "), head.W), at.Add(0, legendRow-2), style)
}

// rampEnds are the labels at the two ends of the ramp.
func rampEnds(scale Scale, layer *Layer) (low, high string) {
	switch {
	case layer.label != nil:
		return layer.label(scale.Low), layer.label(scale.High)
	case scale.kind == counts:
		return "1", numeral.Short(scale.High)
	}
	// Both ends are rounded to what a step of the ramp could show.
	unit := math.Pow(10, math.Floor(math.Log10(scale.High-scale.Low)-1.5))
	rounded := func(value float64) string { return numeral.Digits(math.Round(value/unit)*unit, 5) }
	if scale.clipped {
		return "≤ " + rounded(scale.Low), rounded(scale.High)
	}
	return rounded(scale.Low), rounded(scale.High)
}

func drawRamp(p *pen, row ink.Rect) {
	style, y := ink.Style{Size: legendType, Color: p.theme.Text}, row.Centre().Y
	p.canvas.Text(p.layer.title, ink.Point{X: row.X, Y: y}, style)
	low, high := rampEnds(p.scale, p.layer)
	// Fixed room for the numbers keeps the ramp still while they change.
	left, right := style.Width(p.layer.title)+max(40, style.Width(low)+4)+8, max(32, style.Width(high))+5
	bar := ink.Rect{X: row.X + left, Y: y - 5, W: max(12, row.W-left-right), H: 10}
	const pieces = 32
	ink.Disc(p.canvas, ink.Point{X: bar.X + 5, Y: y}, 5, p.ramp.At(0))
	ink.Disc(p.canvas, ink.Point{X: bar.Right() - 5, Y: y}, 5, p.ramp.At(1))
	for i := range pieces {
		width := (bar.W - 10) / pieces
		p.canvas.Rect(ink.Rect{X: bar.X + 5 + float64(i)*width, Y: bar.Y, W: width + 0.5, H: bar.H}, 0, p.ramp.At(float64(i)/(pieces-1)))
	}
	p.canvas.Text(high, ink.Point{X: bar.Right() + 5, Y: y}, style)
	style.Align = ink.Right
	p.canvas.Text(low, ink.Point{X: bar.X - 5, Y: y}, style)
}

// The arrow in a key is drawn about its own middle, at the size of a small state.
var (
	keyArrow = ink.Arrow{Tail: -.17, Neck: .02, Tip: .18, Shaft: .07, Head: .15}
	keyForm  = arrowForm{shape: keyArrow.Shape(90), bar: keyArrow.Bar(90)}
)

func (p *pen) keyArrowAt(at ink.Point, a arrow) *placedArrow {
	return &placedArrow{arrow: a, form: &keyForm, centre: at, size: 40, ground: p.theme.Floor}
}

func arrowSample(a arrow) func(*pen, ink.Point) {
	return func(p *pen, at ink.Point) { p.arrow(p.keyArrowAt(at, a)) }
}

func bestSample(p *pen, at ink.Point) {
	if p.drawn&loneArrows != 0 {
		p.canvas.Shape(keyForm.shape, at, 40, 0, p.theme.Text)
		return
	}
	p.canvas.Shape(keyForm.shape, at, 40, 3, p.theme.Text)
	p.canvas.Shape(keyForm.shape, at, 40, 0, p.ramp.At(0.75))
}

func disasterSample(p *pen, at ink.Point) {
	if p.layer.arrow == nil || p.ramp == p.theme.Fills {
		p.canvas.Rect(ink.Square(at, 13), 3, p.theme.Disaster)
		return
	}
	p.arrow(p.keyArrowAt(at, arrow{value: math.Inf(-1)}))
}

func haloSample(role Role) func(*pen, ink.Point) {
	return func(p *pen, at ink.Point) { p.halo(p.keyArrowAt(at, arrow{}), Lit{Role: role}) }
}

func routeSample(p *pen, at ink.Point) {
	p.canvas.Rect(ink.Rect{X: at.X - 8, Y: at.Y - 1.25, W: 16, H: 2.5}, 0, p.routeInk)
	ink.Disc(p.canvas, at, 3.5, p.routeInk)
}
