package figure

import (
	"qplayground/game/draw/ink"
	"qplayground/game/run/explain"
	"qplayground/rl"
)

// The sizes of a sum's parts, before it is scaled to its room.
const (
	wordType, numberType              = 12.0, 16.0
	wordHeight, numberHeight          = 15.0, 20.0
	equationHeight                    = numberHeight + wordHeight + numberHeight
	equationGap, termGap, chipPadding = 7.0, 3.0, 3.5
)

// sumScales are few, so that the type seldom changes from one step to the next.
var sumScales = []float64{1, 0.875, SlideType / wordType}

// draw uses the largest type that fits.
func (s *Sum) draw(canvas ink.Canvas, theme *ink.Theme, area ink.Rect) {
	w := sumWriter{Sum: s, theme: theme, area: area}
	for _, scale := range sumScales {
		w.scale = scale
		w.write()
		if w.at.Y <= area.Bottom() && !w.brokeEquation {
			break
		}
	}
	w.canvas = canvas
	w.write()
}

// A sumWriter sets a sum from the top left of its area. With no canvas it only measures.
type sumWriter struct {
	*Sum
	canvas ink.Canvas
	theme  *ink.Theme
	area   ink.Rect
	scale  float64

	at            ink.Point
	brokeEquation bool
}

func (w *sumWriter) write() {
	w.at, w.brokeEquation = ink.Point{X: w.area.X, Y: w.area.Y}, false
	words, _ := w.styles()
	w.paragraph(w.Name, ink.Style{Size: words.Size, Color: w.theme.Series[w.Agent], Bold: true})
	w.paragraph(w.Story, words)
	w.at.Y += equationGap * w.scale
	for _, line := range w.Lines {
		w.equation(line)
	}
	w.endRow()
	w.paragraph(w.Notes, words)
}

func (w *sumWriter) styles() (word, number ink.Style) {
	word = ink.Style{Size: wordType * w.scale, Color: w.theme.Text}
	number = ink.Style{Size: numberType * w.scale, Color: w.theme.Text, Align: ink.Centre, Bold: true}
	return word, number
}

func (w *sumWriter) text(text string, at ink.Point, style ink.Style) {
	if w.canvas != nil && at.Y < w.area.Bottom() {
		w.canvas.Text(text, at, style)
	}
}

func (w *sumWriter) paragraph(text string, style ink.Style) {
	if text == "" {
		return
	}
	for _, line := range style.Wrap(text, w.area.W) {
		w.text(line, w.at.Add(0, wordHeight*w.scale/2), style)
		w.at.Y += wordHeight * w.scale
	}
}

func (w *sumWriter) endRow() {
	if w.at.X > w.area.X {
		w.at = ink.Point{X: w.area.X, Y: w.at.Y + (equationHeight+equationGap)*w.scale}
	}
}

// equation sets the result above its terms. In a wide area it stands beside the one before, if it fits there.
func (w *sumWriter) equation(line explain.Line) {
	heading, headingStyle := line.Result.Symbol+" "+line.Parts[0].Sign, ink.Style{Size: (wordType + 1) * w.scale, Color: w.theme.Text, Bold: true}
	headingWidth, termsWidth := headingStyle.Width(heading)+termGap*w.scale, 0.0
	for i, part := range line.Parts {
		termsWidth += w.signWidth(i, part) + w.termWidth(part)
	}
	width := max(termsWidth, headingWidth+w.numberWidth(line.Result))
	if w.at.X+width > w.area.Right() || w.area.W < w.area.H*2 {
		w.endRow()
	}
	if w.canvas != nil {
		w.canvas.Rect(ink.Rect{X: w.at.X, Y: w.at.Y - equationGap*w.scale/2, W: min(width, w.area.W), H: 0.5}, 0, w.theme.Edge)
	}
	w.text(heading, w.at.Add(0, numberHeight*w.scale/2), headingStyle)
	w.number(line.Result, w.at.Add(headingWidth, 0), w.numberWidth(line.Result))
	left := w.at.X
	for i, part := range line.Parts {
		w.term(part, w.signWidth(i, part))
	}
	w.at.X = left + width + 2*keyGap*w.scale
}

// signWidth is 0 for the first term, whose sign stands in the heading.
func (w *sumWriter) signWidth(index int, part explain.Part) float64 {
	if index == 0 {
		return 0
	}
	word, _ := w.styles()
	return word.Width(part.Sign) + 2*termGap*w.scale
}

func (w *sumWriter) numberWidth(part explain.Part) float64 {
	_, number := w.styles()
	if part.Term.State == rl.NoOneState {
		return number.Width(part.Number)
	}
	return number.Width(part.Number) + 2*chipPadding*w.scale
}

func (w *sumWriter) termWidth(part explain.Part) float64 {
	word, _ := w.styles()
	return max(w.numberWidth(part), word.Width(part.Symbol))
}

// term sets a symbol over its number.
func (w *sumWriter) term(part explain.Part, signWidth float64) {
	word, _ := w.styles()
	width := w.termWidth(part)
	if w.at.X+signWidth+width > w.area.Right() {
		w.at, w.brokeEquation = ink.Point{X: w.area.X, Y: w.at.Y + (wordHeight+numberHeight)*w.scale}, true
	}
	corner := w.at.Add(signWidth, (numberHeight+wordHeight)*w.scale)
	word.Align = ink.Centre
	w.text(part.Symbol, corner.Add(width/2, -wordHeight*w.scale/2), word)
	if signWidth > 0 {
		w.text(part.Sign, corner.Add(-signWidth/2, numberHeight*w.scale/2), word)
	}
	w.number(part, corner, width)
	w.at.X = corner.X + width
}

// number fills its box with the colour of its arrow. A value that the board does
// not show, such as the one before the update, is only outlined.
func (w *sumWriter) number(part explain.Part, corner ink.Point, width float64) {
	_, style := w.styles()
	box := ink.Rect{X: corner.X, Y: corner.Y, W: width, H: numberHeight * w.scale}
	if t, tied := w.tieOf(part.Term); tied && w.canvas != nil {
		color := t.role.Color(w.theme)
		if part.Term.Role == rl.OldValueTerm || part.Term.Role == rl.OtherValueTerm {
			w.canvas.Frame(box, 4*w.scale, 2*w.scale, color)
		} else {
			w.canvas.Rect(box, 4*w.scale, color)
			style.Color = color.Legible()
		}
	}
	w.text(part.Number, box.Centre(), style)
}
