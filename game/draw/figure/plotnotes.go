package figure

import (
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
)

// notes say what is clipped from a plot whose data runs from least to most, and what its lines are.
func (p *Plot) notes(a axes, least, most float64) (notes []string) {
	switch {
	case least < a.low && most > a.high:
		notes = append(notes, "clipped: from "+numeral.Digits(least, 3)+" to "+numeral.Digits(most, 3))
	case least < a.low:
		notes = append(notes, "clipped: down to "+numeral.Digits(least, 3))
	case most > a.high:
		notes = append(notes, "clipped: up to "+numeral.Digits(most, 3))
	}
	if p.Spread != "" {
		notes = append(notes, strings.Split(p.Spread, " · ")...)
	}
	return notes
}

// A plot lower than this has no rows to spare for notes.
const lowestWithNoteRows = 150.0

// drawPlotNotes puts notes beside the title or else under it, and returns the height that they took there.
func drawPlotNotes(canvas ink.Canvas, theme *ink.Theme, notes []string, area ink.Rect, titleWidth float64) (height float64) {
	const row = 13.0
	style, all, room := ink.Style{Size: 11, Color: theme.Soft}, strings.Join(notes, " · "), area.W-titleWidth-14
	if len(notes) == 0 {
		return 0
	}
	if style.Width(all) > room && area.H >= lowestWithNoteRows {
		if style.Width(all) <= area.W {
			notes = []string{all}
		}
		for _, note := range notes {
			height += row
			canvas.Text(style.Fit(note, area.W), ink.Point{X: area.X, Y: area.Y + 11 + height}, style)
		}
		return height
	}
	if style.Width(all) > room {
		all = notes[0]
	}
	if room > 60 {
		style.Align = ink.Right
		canvas.Text(style.Fit(all, room), ink.Point{X: area.Right(), Y: area.Y + 9}, style)
	}
	return 0
}
