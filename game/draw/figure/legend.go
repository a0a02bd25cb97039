package figure

import (
	"math"
	"slices"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
)

// legend draws the ramp at the right of a strip, and as many keys as fit beside the caption.
func (f *Figure) legend(canvas ink.Canvas, theme *ink.Theme, strip ink.Rect) {
	layer, scale, y := &f.Boards[0].Layer, f.Scale, strip.Centre().Y
	style := ink.Style{Size: 12, Color: theme.Soft, Align: ink.Right}
	// Both ends are rounded to what a step of the ramp could show.
	unit := math.Pow(10, math.Floor(math.Log10(scale.High-scale.Low))-2)
	rounded := func(value float64) string { return numeral.Digits(math.Round(value/unit)*unit, 5) }
	low, high := layer.Symbol+" ≤ "+rounded(scale.Low), rounded(scale.High)
	switch {
	case scale.kind == counts:
		low, high = layer.Symbol+" 1", numeral.Short(scale.High)
	case scale.kind == shares:
		low, high = layer.Symbol+" "+layer.label(0), layer.label(1)
	case layer.arrow == nil:
		low = layer.Symbol + " " + rounded(scale.Low)
	}

	// Fixed room for the numbers keeps the ramp still while they change.
	bar := ink.Rect{Y: y - 4.5, W: max(48, min(160, strip.W*0.2)), H: 9}
	bar.X = strip.Right() - max(34, style.Width(high)+6) - bar.W
	ramp := scale.ramp(theme)
	const pieces = 40
	ink.Disc(canvas, ink.Point{X: bar.X + 4.5, Y: y}, 4.5, ramp.At(0))
	ink.Disc(canvas, ink.Point{X: bar.Right() - 4.5, Y: y}, 4.5, ramp.At(1))
	for i := range pieces {
		width := (bar.W - 9) / pieces
		canvas.Rect(ink.Rect{X: bar.X + 4.5 + float64(i)*width, Y: bar.Y, W: width + 0.5, H: bar.H}, 0, ramp.At(float64(i)/(pieces-1)))
	}
	canvas.Text(low, ink.Point{X: bar.X - 6, Y: y}, style)
	right := bar.X - 20 - max(style.Width(low), 62)
	style.Align = ink.Left
	canvas.Text(high, ink.Point{X: bar.Right() + 6, Y: y}, style)

	caption := ink.Style{Size: 12, Color: theme.Text}
	if f.Alarm {
		caption.Color = theme.Bad
	}
	words := f.Caption
	if rest, ok := strings.CutPrefix(words, "Greedy r"); ok && caption.Width(words) > right+12-strip.X {
		words = "R" + rest
	}
	canvas.Text(caption.Fit(words, right+12-strip.X), ink.Point{X: strip.X, Y: y}, caption)
	left := strip.X + max(200, caption.Width(f.Caption)+16)
	for _, key := range append(keysFor(layer, theme), ringKeys(f.Boards[0].Marks.Lit, theme)...) {
		if right -= style.Width(key.label) + 34; right < left {
			break
		}
		at := ink.Point{X: right, Y: y}
		if key.outlined {
			canvas.Shape(key.shape, at, 40, 2, theme.Text)
		}
		if key.shape == nil {
			ink.Ring(canvas, at.Add(11, 0), 6, 1.5, key.color)
		} else {
			canvas.Shape(key.shape, at, 40, key.stroke, key.color)
		}
		canvas.Text(key.label, at.Add(22, 0), style)
	}
}

// A legendKey with no shape is a ring.
type legendKey struct {
	label    string
	shape    *ink.Shape
	color    ink.Color
	stroke   float64
	outlined bool
}

func ringKeys(lit []Lit, theme *ink.Theme) []legendKey {
	if !slices.ContainsFunc(lit, func(l Lit) bool { return l.Role == Written }) {
		return nil
	}
	return []legendKey{{label: "updated", color: theme.Agent}, {label: "in its target", color: theme.Jump}}
}

func keysFor(layer *Layer, theme *ink.Theme) []legendKey {
	const right = 1
	best := legendKey{label: "best", shape: ink.BestArrows[right], color: theme.Values.At(0.7), outlined: true}
	switch {
	case layer.learned:
		return []legendKey{
			best, {label: "untried", shape: ink.Arrows[right], color: theme.Soft, stroke: 0.9},
			{label: "nothing learned", shape: ink.Arrows[right], color: theme.Unlearned},
		}
	case layer.arrow != nil && layer.kind == values:
		return []legendKey{best}
	}
	return nil
}
