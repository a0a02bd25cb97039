package figure

import (
	"math"
	"strings"

	"qplayground/game/draw/ink"
)

// A slide is the figure of the lecture view: the boards, and a [Sum] in place
// of the plot and the legend's keys. It is laid out small and then magnified.
const (
	// SlideWidth is the least width that a slide needs.
	SlideWidth = 570.0
	// SlideHeight is the least height.
	SlideHeight = 275.0
	// SlideType is the least size of type on it.
	SlideType = 9.0

	narrowestSum, lowestSum = 200.0, 100.0
	captionHeight           = 22.0
	slideRampWidth          = 200.0
)

// A slidePlan is where a slide's parts go.
type slidePlan struct{ sum, caption, ramp ink.Rect }

// ArrangeSlide puts the sum beside the boards, unless they are much larger
// with it below. Its room does not depend on what it says, so the boards hold still.
func (f *Figure) ArrangeSlide(area ink.Rect, camera *Camera, density float64) {
	beside := f.tile(area.W-boardGap-narrowestSum, area.H)
	above := f.tile(area.W, area.H-legendGap-legendRow-lowestSum)
	var boards, rest ink.Rect
	switch {
	case f.Sum == nil:
		boards, rest = area.CutTop(area.H - legendRow)
	case above.state > 1.15*beside.state:
		boards, rest = area.CutTop(math.Ceil(above.height))
		_, rest = rest.CutTop(legendGap)
	default:
		boards, rest = area.CutLeft(math.Ceil(beside.width))
		_, rest = rest.CutLeft(boardGap)
	}
	p := &f.slide
	if rest.W >= 2*slideRampWidth {
		p.sum, rest = rest.CutTop(rest.H - legendRow)
		p.caption, p.ramp = rest.CutLeft(rest.W - slideRampWidth)
		p.caption.W -= keyGap
	} else {
		p.sum, rest = rest.CutTop(rest.H - captionHeight - legendRow)
		p.caption, p.ramp = rest.CutTop(captionHeight)
	}
	f.placeBoards(boards, camera, density)
}

// DrawSlide paints what [Figure.ArrangeSlide] placed.
func (f *Figure) DrawSlide(canvas ink.Canvas, theme *ink.Theme) {
	f.drawBoards(canvas, theme)
	f.drawSlideCaption(canvas, theme)
	drawRamp(&f.pen, f.slide.ramp)
	if f.Sum == nil {
		return
	}
	f.Sum.draw(canvas, theme, f.slide.sum)
	f.frameTiedStates(canvas, theme)
}

// drawSlideCaption takes a second line only when the least type needs it.
func (f *Figure) drawSlideCaption(canvas ink.Canvas, theme *ink.Theme) {
	room, style := f.slide.caption, ink.Style{Size: 11, Color: theme.Text, Bold: true}
	if f.Alarm {
		style.Color = theme.Bad
	}
	style.Size = max(SlideType, fitted(f.Caption, room.W, style).Size)
	at := ink.Point{X: room.X, Y: room.Centre().Y}
	lines := style.Wrap(f.Caption, room.W)
	if len(lines) < 2 {
		canvas.Text(f.Caption, at, style)
		return
	}
	canvas.Text(lines[0], at.Add(0, -captionHeight/4), style)
	canvas.Text(style.Fit(strings.Join(lines[1:], " "), room.W), at.Add(0, captionHeight/4), style)
}

// frameTiedStates marks the states of the sum's values where there is no arrow to carry a halo.
func (f *Figure) frameTiedStates(canvas ink.Canvas, theme *ink.Theme) {
	board := f.Boards[min(f.Sum.Agent, len(f.Boards)-1)]
	showsArrows := board.Layer.arrow != nil && board.StateSize >= smallestDetailed
	for _, tie := range f.Sum.ties() {
		box := ink.Square(board.Diagram.Locate(tie.state).Centre(), max(board.StateSize, 8))
		if showsArrows && tie.actions != 0 && board.Diagram.hasArrows(tie.state) || !board.PlacementOf(tie.state).View.Contains(box.Centre()) {
			continue
		}
		if tie.role == Read {
			box = box.Inset(-2) // so that both show if it is the written state too
		}
		canvas.Frame(box, 2, 2, tie.role.Color(theme))
	}
}
