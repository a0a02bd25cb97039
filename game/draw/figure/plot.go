package figure

import (
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
)

// A Plot is some curves against a count of episodes or steps.
type Plot struct {
	Title, XTitle string
	// Spread says what the faint line or band is.
	Spread string
	// Empty is shown in place of curves while there are none.
	Empty  string
	Series []Series
	Levels []Level
	// Ticks mark values of X along the foot.
	Ticks []float64
	// Smoothing is how many episodes a run's line averages, or 0 to suit their number.
	Smoothing int
	// Hover is the pointer's place, or nil.
	Hover *ink.Point

	main, upper, lower []ink.Point
	sorted             []float64
}

// A Series is one curve, in order of X.
type Series struct {
	Name string
	// Hue indexes the theme's series colours.
	Hue    int
	Points []Datum
	// Raw means that Low holds the values which Y smooths, and there is no band.
	Raw bool
	// Plain leaves out what lies behind the line, where it would crowd the others.
	Plain bool
	// Window is how many of the latest episodes Y is the mean of, where it is smoothed.
	Window int64
}

// A Datum is a point with a band from Low to High. Y may be NaN, leaving a gap.
type Datum struct{ X, Y, Low, High float64 }

// A Level is a dashed line to compare with.
type Level struct {
	Name string
	Y    float64
}

// Curves past this many are also dotted, since more colours than that are hard to tell apart.
const plainHues = 6

type axes struct {
	ink.Rect
	low, high, tick, end float64
}

func (a axes) at(x, y float64) ink.Point {
	if y < a.low {
		y = a.low
	} else if y > a.high {
		y = a.high
	}
	return ink.Point{X: a.X + a.W*x/a.end, Y: a.Bottom() - a.H*(y-a.low)/(a.high-a.low)}
}

// Draw paints the plot within an area.
func (p *Plot) Draw(canvas ink.Canvas, theme *ink.Theme, area ink.Rect) {
	soft, heading := ink.Style{Size: 11, Color: theme.Soft}, ink.Style{Size: 13, Color: theme.Text, Bold: true}
	title, names, widest := p.shortNames(area.W*labelShare - 8)
	canvas.Text(heading.Fit(title, area.W), ink.Point{X: area.X, Y: area.Y + 9}, heading)
	a, least, most := p.fit(area.H)
	left, right := max(28, soft.Width(tickLabel(a.low)), soft.Width(tickLabel(a.high)))+7, min(max(widest, 48)+8, area.W*labelShare)
	head := 27.0
	if least <= most {
		head += drawPlotNotes(canvas, theme, p.notes(a, least, most), area, heading.Width(title))
	}
	a.Rect = ink.Rect{X: area.X + left, Y: area.Y + head, W: area.W - left - right, H: area.H - head - 20}
	if a.W < 20 || a.H < 12 {
		return
	}
	p.drawAxes(canvas, theme, a)
	if least > most {
		style := ink.Style{Size: 12, Color: theme.Soft, Align: ink.Centre}
		lines := style.Wrap(p.Empty, a.W)
		for i, line := range lines {
			canvas.Text(line, a.Centre().Add(0, 6-15*float64(len(lines)-i)), style)
		}
	}

	for _, x := range p.Ticks {
		canvas.Rect(ink.Rect{X: a.at(x, 0).X - 0.5, Y: a.Bottom() - 5, W: 1, H: 5}, 0, theme.Jump)
	}
	var labels []endLabel
	for _, level := range p.Levels {
		if level.Y >= a.low && level.Y <= a.high {
			ink.Dashes(canvas, a.at(0, level.Y), a.at(a.end, level.Y), 1, theme.Soft)
			labels = append(labels, endLabel{level.Name, a.at(0, level.Y).Y, ink.Style{Size: 12, Color: theme.Soft}})
		}
	}
	for _, front := range []bool{false, true} {
		for i := range p.Series {
			series := &p.Series[i]
			color := theme.Series[series.Hue%len(theme.Series)]
			end, drawn := p.drawSeries(canvas, a, series, front, color, theme.Card)
			if drawn && front {
				labels = append(labels, endLabel{names[i], end.Y, ink.Style{Size: 12, Color: color, Bold: true}})
			}
		}
	}
	drawEndLabels(canvas, labels, ink.Rect{X: a.Right() + 6, Y: a.Y - 4, W: right - 6, H: a.H + 4})
	if p.Hover != nil && a.Inset(-4).Contains(*p.Hover) {
		p.drawHover(canvas, theme, a, area)
	}
}

// fit chooses the axes. A few wild early episodes are clipped, so that they do not flatten the rest.
func (p *Plot) fit(height float64) (a axes, least, most float64) {
	least, most, a.end = math.MaxFloat64, -math.MaxFloat64, 10
	a.low, a.high = least, most
	for _, series := range p.Series {
		p.sorted = p.sorted[:0]
		for _, d := range series.Points {
			if d.X > a.end {
				a.end = d.X
			}
			if finite(d.Y) {
				p.sorted = append(p.sorted, d.Y)
			}
			for _, y := range [...]float64{d.Y, d.Low, d.High} {
				if y < least && finite(y) {
					least = y
				}
				if y > most && finite(y) {
					most = y
				}
			}
		}
		if trim := len(p.sorted) / 6; len(p.sorted) > 0 {
			slices.Sort(p.sorted)
			a.low, a.high = min(a.low, p.sorted[trim]), max(a.high, p.sorted[len(p.sorted)-1-trim])
		}
	}
	if a.low > a.high {
		a.low, a.high = 0, 1
	} else {
		for _, level := range p.Levels[:min(1, len(p.Levels))] {
			if finite(level.Y) {
				a.low, a.high = min(a.low, level.Y), max(a.high, level.Y)
			}
		}
		slack := max(0.8*(a.high-a.low), 2*min(math.Abs(a.low), math.Abs(a.high)), 1)
		a.low, a.high = min(a.low, max(least, a.low-slack)), max(a.high, min(most, a.high+slack))
		if a.high-a.low <= 1e-9*max(1, math.Abs(a.high)) {
			a.low, a.high = min(a.low, 0), max(a.high, 0)
			if a.high-a.low < 1e-9 {
				a.high = 1
			}
		}
	}
	a.tick = niceStep((a.high - a.low) / max(2, min(5, (height-47)/32)))
	a.low, a.high = math.Floor(a.low/a.tick+1e-9)*a.tick, math.Ceil(a.high/a.tick-1e-9)*a.tick
	return a, least, most
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// niceStep rounds up to 1, 2 or 5 times a power of ten.
func niceStep(rough float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= rough {
			return factor * power
		}
	}
	return 10 * power
}

func tickLabel(value float64) string {
	switch size := math.Abs(value); {
	case size >= 1e9:
		return numeral.Digits(value/1e9, 4) + "G"
	case size >= 1e6:
		return numeral.Digits(value/1e6, 4) + "M"
	case size >= 1e4:
		return numeral.Digits(value/1e3, 4) + "k"
	}
	return numeral.Digits(value, 4)
}

func (p *Plot) drawAxes(canvas ink.Canvas, theme *ink.Theme, a axes) {
	style := ink.Style{Size: 11, Color: theme.Soft, Align: ink.Right}
	for i := math.Round(a.low / a.tick); i <= math.Round(a.high/a.tick); i++ {
		at := a.at(0, i*a.tick)
		canvas.Rect(ink.Rect{X: a.X, Y: at.Y - 0.5, W: a.W, H: 1}, 0, theme.Line)
		canvas.Text(tickLabel(i*a.tick), at.Add(-6, 0), style)
	}
	style.Align = ink.Centre
	intervals := max(1, min(3, a.W/36), a.W/75) // three, where they fit, leave a number besides the 0
	for x, step := 0.0, max(1, niceStep(a.end/intervals)); a.at(x, a.low).X+max(6, style.Width(tickLabel(x))/2) < a.Right(); x += step {
		canvas.Text(tickLabel(x), a.at(x, a.low).Add(0, 12), style)
	}
	style.Align = ink.Left
	canvas.Text(p.XTitle, ink.Point{X: a.Right() + 6, Y: a.Bottom() + 12}, style)
}

// drawSeries draws either the curve or what lies behind it, and returns where it ends.
func (p *Plot) drawSeries(canvas ink.Canvas, a axes, s *Series, front bool, color, card ink.Color) (end ink.Point, drawn bool) {
	flush := func() {
		switch {
		case len(p.main) == 0:
			return
		case front && len(p.main) == 1:
			ink.Disc(canvas, p.main[0], 2, color)
		case front:
			canvas.Path(p.main, 2, color)
			for i := 0; s.Hue >= plainHues && i < len(p.main); i += 1 + len(p.main)/12 {
				ink.Disc(canvas, p.main[i], 3.5, color)
			}
		case s.Plain:
		case s.Raw:
			canvas.Path(p.lower, 1, card.Mix(color, 0.28))
		default:
			canvas.Band(p.upper, p.lower, color.Faded(0.17))
		}
		end, drawn = p.main[len(p.main)-1], true
		p.main, p.upper, p.lower = p.main[:0], p.upper[:0], p.lower[:0]
	}
	for _, d := range s.Points {
		if !finite(d.Y) {
			flush()
			continue
		}
		p.main, p.upper, p.lower = append(p.main, a.at(d.X, d.Y)), append(p.upper, a.at(d.X, d.High)), append(p.lower, a.at(d.X, d.Low))
	}
	flush()
	return end, drawn
}

func (p *Plot) drawHover(canvas ink.Canvas, theme *ink.Theme, a axes, area ink.Rect) {
	x := (p.Hover.X - a.X) / a.W * a.end
	var rows []TipRow
	for _, series := range p.Series {
		if len(series.Points) == 0 || x > series.Points[len(series.Points)-1].X+a.end/50 {
			continue
		}
		d := slices.MinFunc(series.Points, func(a, b Datum) int { return int(math.Copysign(1, math.Abs(a.X-x)-math.Abs(b.X-x))) })
		if rows == nil {
			rows = append(rows, TipRow{Label: p.XTitle + " " + numeral.Count(int64(d.X)), Bold: true})
			canvas.Rect(ink.Rect{X: a.at(d.X, 0).X - 0.5, Y: a.Y, W: 1, H: a.H}, 0, theme.Edge)
		}
		color := theme.Series[series.Hue%len(theme.Series)]
		if finite(d.Y) {
			ink.Disc(canvas, a.at(d.X, d.Y), 3.5, color)
		}
		rows = append(rows, TipRow{Label: series.Name, Value: series.Reading(d), Color: color})
	}
	if rows != nil {
		Tip(canvas, theme, *p.Hover, area, rows)
	}
}

// Reading puts one of the series' points into words.
func (s *Series) Reading(d Datum) string {
	mean := " (mean of the last " + numeral.Count(min(s.Window, int64(d.X)))
	switch {
	case s.Window > 1 && s.Raw:
		return numeral.Value(d.Low) + mean + ": " + numeral.Digits(d.Y, 4) + ")"
	case s.Window > 1:
		return numeral.Digits(d.Y, 4) + mean + ")"
	case d.Low < d.High:
		return numeral.Digits(d.Y, 4) + " (" + numeral.Digits(d.Low, 3) + " to " + numeral.Digits(d.High, 3) + ")"
	}
	return numeral.Value(d.Y)
}
