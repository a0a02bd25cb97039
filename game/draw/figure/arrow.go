package figure

import "qplayground/game/draw/ink"

// An arrowForm is the outline of an action's arrow about a state of size 1.
type arrowForm struct {
	shape, bar *ink.Shape
	// label is the middle of the number, and room the width for it.
	label ink.Point
	room  float64
}

// A placedArrow is an action's arrow, ready to draw.
type placedArrow struct {
	arrow
	form   *arrowForm
	centre ink.Point // of its state
	size   float64   // of its state
	ground ink.Color // of its state
	best   bool
	// edge replaces the usual colour of a best arrow's outline.
	edge ink.Color
	// typeSize is that of its number, or 0 for none.
	typeSize float64
}

// outlineWidth is that of the line round a best arrow, in a state of some size.
func outlineWidth(size float64) float64 { return max(0.9, min(2.6, size/52)) }

// An arrow smaller than this has no room for a gap inside its outline.
const smallestDoubleOutline = 44.0

// arrow returns the colour for text inside it.
func (p *pen) arrow(a *placedArrow) ink.Color {
	shape, line := a.form.shape, outlineWidth(a.size)
	var fill ink.Color
	if a.neutral {
		fill = a.ground.Mix(p.theme.Soft, 0.2)
	} else {
		fill = p.color(a.value)
	}
	text := fill.Legible()
	if a.best {
		p.outline(a, line)
	}
	switch {
	case a.untried && a.neutral:
		p.drawn |= untriedArrows
		text = p.theme.Soft
		if a.best || a.typeSize > 0 {
			p.canvas.Shape(shape, a.centre, a.size, 0, p.theme.Card)
		}
		if !a.best {
			p.canvas.Shape(shape, a.centre, a.size, max(0.8, line*0.6), p.theme.Unlearned.Mix(p.theme.Soft, 0.25))
		}
	case a.untried:
		// A network has values for what it has never tried, so the edge takes their colour.
		p.drawn |= untriedArrows
		text = p.theme.Text
		p.canvas.Shape(shape, a.centre, a.size, 0, p.theme.Card)
		p.canvas.Shape(shape, a.centre, a.size, line*1.2, fill)
	default:
		p.canvas.Shape(shape, a.centre, a.size, 0, fill)
		if a.neutral {
			p.drawn |= unchangedArrows
			text = p.theme.Text
		}
	}
	if !a.neutral && a.value < p.scale.Disaster {
		p.canvas.Shape(a.form.bar, a.centre, a.size, 0, fill)
	}
	if a.typeSize > 0 {
		at := a.centre.Add(a.form.label.X*a.size, a.form.label.Y*a.size)
		p.number(a.value, at, a.form.room*a.size, ink.Style{Size: a.typeSize, Color: text, Bold: a.best})
	}
	return text
}

// outline goes under a best arrow, so that it hides none of the colour. A gap
// in the card's colour sets it off from dark and light arrows alike.
func (p *pen) outline(a *placedArrow, line float64) {
	p.drawn |= bestArrows
	color, gap := p.theme.Text, 0.0
	switch {
	case a.edge != 0:
		color, line = a.edge, line*1.3
	case a.neutral:
		color, line = p.theme.Soft, line*0.7
	}
	if !a.neutral && a.size >= smallestDoubleOutline {
		gap = outlineWidth(a.size) * 0.55
	}
	p.canvas.Shape(a.form.shape, a.centre, a.size, 2*(line+gap), color)
	if gap > 0 {
		p.canvas.Shape(a.form.shape, a.centre, a.size, 2*gap, p.theme.Card)
	}
}

// halo goes under a lit arrow, and shows as a band round it.
func (p *pen) halo(a *placedArrow, lit Lit) {
	if lit.Role == Written {
		p.drawn |= updates
	}
	color, line := lit.Role.Color(p.theme), outlineWidth(a.size)
	width := 4*line + lit.Wider
	if a.best {
		width += 3.4 * line
	}
	if lit.Pulse > 0 {
		p.canvas.Shape(a.form.shape, a.centre, a.size, width+5*line, color.Faded(0.45*lit.Pulse))
	}
	p.canvas.Shape(a.form.shape, a.centre, a.size, width, color)
	p.canvas.Shape(a.form.shape, a.centre, a.size, 0, p.theme.Card)
}
