package figure

import (
	"math"
	"strconv"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
)

// A pen draws what every kind of diagram has in common: colours, arrows and
// their numbers. It notes what it has drawn, for the legend to name.
type pen struct {
	canvas ink.Canvas
	theme  *ink.Theme
	scale  Scale
	ramp   *ink.Ramp
	layer  *Layer
	// chosen is the number of decimals that the user asked for, or nil.
	chosen   *int
	decimals int
	// shortFrom, if it is more than 10,000, is the size from which a value is written as 12k or 3M.
	shortFrom float64
	drawn     feature
	// routeInk is the colour that the route was drawn in.
	routeInk ink.Color
	// numbers wait to be drawn last, so that nothing can cover one.
	numbers []number
	labels  map[labelKey]string
}

type number struct {
	text  string
	at    ink.Point
	style ink.Style
}

// A labelKey is a rounded value, as units of its last decimal.
type labelKey int64

// begin readies the pen for a frame, keeping its memory.
func (p *pen) begin(canvas ink.Canvas, theme *ink.Theme, f *Figure) {
	p.canvas, p.theme, p.scale, p.layer, p.chosen, p.drawn = canvas, theme, f.Scale, &f.Boards[0].Layer, f.Decimals, 0
	p.ramp, p.shortFrom = theme.Values, 0
	if p.scale.kind == errors {
		p.ramp = theme.Errors
	}
}

// useFills changes to the colours for filling whole states.
func (p *pen) useFills() {
	if p.scale.kind != errors {
		p.ramp = p.theme.Fills
	}
}

func (p *pen) color(value float64) ink.Color {
	if value < p.scale.Disaster {
		p.drawn |= disasters
		return p.theme.Disaster
	}
	return p.ramp.At(p.scale.share(value))
}

// tint is the faint colour behind a state's arrows.
func (p *pen) tint(value float64) ink.Color {
	if math.IsNaN(value) {
		return p.theme.Floor
	}
	return p.theme.Card.Mix(p.color(value), p.theme.Tint)
}

// fitType chooses the board's decimals, and returns the size of type, up to
// the largest given, at which its ordinary numbers fit a width. It gives up
// the decimal of values past 10 rather than fall below the wanted size.
func (p *pen) fitType(width, largest, wanted float64) float64 {
	fit := func(decimals int) float64 {
		p.decimals = decimals
		// Every digit is measured as a 0, so that the size holds still as values change.
		size := width / ink.Style{Size: 1}.Width(strings.Map(digitAsZero, p.label(p.scale.longest())))
		if size > wanted {
			size -= min((size-wanted)/2, size/9) // what there is to spare goes partly to a margin
		}
		return wholeSize(min(largest, size))
	}
	if p.chosen != nil && p.scale.kind != counts {
		return fit(*p.chosen)
	}
	size := fit(p.scale.decimals())
	if size < wanted && p.decimals == 1 && p.scale.size() > 10 {
		return fit(0)
	}
	return size
}

func digitAsZero(r rune) rune {
	if r >= '1' && r <= '9' {
		return '0'
	}
	return r
}

// wholeSize rounds a size of type down to a half, so that glyphs are reused.
func wholeSize(size float64) float64 { return math.Floor(2*size) / 2 }

// mostLabels bounds the memory of labels already written.
const mostLabels = 4096

// label writes a value with the board's decimals.
func (p *pen) label(value float64) string {
	switch {
	case p.layer.label != nil:
		return p.layer.label(value)
	case !finite(value) || math.Abs(value) >= max(1e4, p.shortFrom):
		return numeral.Short(value)
	}
	power := math.Pow10(p.decimals)
	units := math.Floor(math.Abs(value)*power + 0.5)
	key := labelKey(math.Copysign(units, value))*(MostDecimals+1) + labelKey(p.decimals)
	text, known := p.labels[key]
	if known {
		return text
	}
	text = strconv.FormatFloat(units/power, 'f', p.decimals, 64)
	if value < 0 && units > 0 {
		text = "−" + text
	}
	if p.labels == nil || len(p.labels) >= mostLabels {
		p.labels = map[labelKey]string{}
	}
	p.labels[key] = text
	return text
}

// smallestType is the least that is ever drawn.
const smallestType = 6.0

// fitted shrinks centred type until a text fits a width.
func fitted(text string, width float64, style ink.Style) ink.Style {
	style.Align = ink.Centre
	style.Size = wholeSize(min(style.Size, style.Size*width/style.Width(text)))
	return style
}

// shortened is as much of a name as fits a width in the canvas's least type, which may be nothing.
// It keeps the last word if it can, since that tells "order 1" from "order 2".
func (p *pen) shortened(name string, width float64, style ink.Style) string {
	style.Size = ink.LeastType(p.canvas)
	if style.Size == 0 || style.Width(name) <= width {
		return name
	}
	tails := []string{""}
	if space := strings.LastIndex(name, " "); space > 0 {
		tails = []string{name[space+1:], ""}
	}
	for _, tail := range tails {
		head := []rune(strings.TrimSuffix(name, tail))
		for kept := len(head) - 1; kept > 0; kept-- {
			if short := string(head[:kept]) + "…" + tail; style.Width(short) <= width {
				return short
			}
		}
	}
	return ""
}

// write centres a text within a width, unless it would be too small to read.
func (p *pen) write(text string, at ink.Point, width float64, style ink.Style) {
	style = fitted(text, width, style)
	if style.Size >= smallestType {
		p.canvas.Text(text, at, style)
	}
}

// number queues a value in type from [pen.fitType]. One that may be longer shrinks to the width.
func (p *pen) number(value float64, at ink.Point, width float64, style ink.Style) {
	text := p.label(value)
	style.Align = ink.Centre
	if value < p.scale.Low || value > p.scale.High || value < 0 && p.scale.High > 0 || p.scale.kind != values {
		style = fitted(text, width, style)
	}
	if style.Size >= smallestType {
		p.numbers = append(p.numbers, number{text, at, style})
	}
}

// finish draws the numbers that were queued.
func (p *pen) finish() {
	for i := range p.numbers {
		n := &p.numbers[i]
		p.canvas.Text(n.text, n.at, n.style)
	}
	p.numbers = p.numbers[:0]
}
