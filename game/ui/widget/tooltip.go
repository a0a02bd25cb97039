package widget

import (
	"math"
	"time"

	"qplayground/game/draw/ink"
)

// A tooltip waits on one part, and then shows its tip.
type tooltip struct {
	subject key
	since   time.Duration
	shown   bool
}

func (w *Window) startTooltip(p *part) {
	if p != nil && p.tip != "" {
		w.tooltip = tooltip{subject: p.key, since: w.now}
	}
}

func (t *tooltip) wait(now time.Duration) {
	t.shown = t.subject != key{} && now-t.since >= tooltipDelay
}

func (b brush) tooltip() {
	p := b.window.find(b.window.tooltip.subject)
	if !b.window.tooltip.shown || p == nil || p.tip == "" {
		return
	}
	lines := smallFont.Wrap(p.tip, tooltipWidth)
	box := ink.Rect{H: float64(len(lines))*smallFont.leading + 2*rowSpacing}
	for _, line := range lines {
		box.W = max(box.W, smallFont.width(line)+2*tooltipPadding)
	}
	anchor, room := p.onScreen(), inset(b.window.bounds, popupOffset, popupOffset)
	box.X = clamp(math.Round(anchor.Centre().X-box.W/2), room.X, room.Right()-box.W)
	box.Y = anchor.Bottom() + rowSpacing
	if box.Bottom() > room.Bottom() {
		box.Y = max(room.Y, anchor.Y-rowSpacing-box.H)
	}
	b.Rect(box, checkRadius, b.theme.Text)
	row, _ := inset(box, tooltipPadding, rowSpacing).CutTop(smallFont.leading)
	for _, line := range lines {
		b.text(line, row, smallFont, b.theme.Card)
		row.Y += row.H
	}
}
