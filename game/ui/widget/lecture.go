package widget

import (
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// layOutLecture gives the stage all but one row, with no cards, and returns its place.
func (w *Window) layOutLecture(bar *control.Node) ink.Rect {
	main, row := layout{&w.panes[mainPane]}, w.begin(transportPane)
	main.add(part{key: key{role: roleFill}, rect: w.bounds, color: "card"})
	stage := w.bounds
	if bar != nil {
		stage = inset(stage, tonePadding, rowSpacing)
		height := row.node(bar, slot{x: stage.X, width: stage.W})
		row.shift(0, stage.Bottom()-height)
		row.resize(ink.Rect{Y: stage.Bottom() - height - ringWidth*2, W: w.bounds.W, H: height + ringWidth*4}, 0)
		stage.H -= height + rowSpacing
	}
	main.add(part{key: stageKey, rect: stage})
	return stage
}
