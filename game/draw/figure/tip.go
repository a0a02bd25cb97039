package figure

import "qplayground/game/draw/ink"

// Tip draws a small card of rows near a point, within some bounds. A row's
// second text is aligned right.
func Tip(canvas ink.Canvas, theme *ink.Theme, near ink.Point, within ink.Rect, rows []TipRow) {
	const line, pad, size = 17.0, 8.0, 12.0
	box := ink.Rect{H: float64(len(rows))*line + 2*pad - 4}
	for _, row := range rows {
		box.W = max(box.W, ink.Style{Size: size, Bold: true}.Width(row.Label+"    "+row.Value)+2*pad)
	}
	box.X = near.X + 16
	if box.Right() > within.Right() {
		box.X = max(within.X, near.X-16-box.W)
	}
	box.Y = max(within.Y, min(near.Y+12, within.Bottom()-box.H))
	canvas.Rect(box, 7, theme.Card)
	canvas.Frame(box, 7, 1, theme.Edge)
	for i, row := range rows {
		style, y := ink.Style{Size: size, Color: row.Color, Bold: row.Bold}, box.Y+pad-2+(float64(i)+0.5)*line
		if row.Color == 0 {
			style.Color = theme.Text
		}
		canvas.Text(row.Label, ink.Point{X: box.X + pad, Y: y}, style)
		style.Align = ink.Right
		canvas.Text(row.Value, ink.Point{X: box.Right() - pad, Y: y}, style)
	}
}

// A TipRow is one line of a [Tip]. With no colour it takes the text's.
type TipRow struct {
	Label, Value string
	Color        ink.Color
	Bold         bool
}
