package widget

import (
	"cmp"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// line adds one line of text. If it must be shortened, a tooltip has all of it.
func (l layout) line(text string, rect ink.Rect, f font, color string) {
	if text == "" {
		return
	}
	p := part{key: key{role: roleText}, rect: rect, text: f.Fit(text, rect.W), font: f, color: color}
	if p.text != text {
		p.item, p.tip = text, text
	}
	l.add(p)
}

func (l layout) paragraph(text string, s slot, f font, color string) (height float64) {
	if text == "" {
		return 0
	}
	for _, line := range f.Wrap(text, s.width) {
		l.add(part{key: key{role: roleText}, rect: s.below(height).rect(f.leading), text: line, font: f, color: color})
		height += f.leading
	}
	return height
}

func (l layout) help(n *control.Node, s slot) float64 {
	if n.Help == "" {
		return 0
	}
	return tightSpacing + l.paragraph(n.Help, s.below(tightSpacing), smallFont, "soft")
}

func colorOr(n *control.Node, fallback string) string { return cmp.Or(n.Color, fallback) }

func textColor(n *control.Node) string {
	switch n.Style {
	case control.Soft, control.Status:
		return colorOr(n, "soft")
	case control.Warn, control.Bad, control.Good:
		return colorOr(n, string(n.Style))
	default:
		return colorOr(n, "text")
	}
}

func proseFont(n *control.Node) font {
	switch n.Style {
	case control.Brand:
		return titleFont
	case control.Heading:
		return boldFont
	default:
		return bodyFont
	}
}

// proseMargin sets the brand apart from the controls beside it.
func proseMargin(n *control.Node) float64 {
	if n.Style == control.Brand {
		return rowSpacing
	}
	return 0
}

func (l layout) prose(n *control.Node, s slot) float64 {
	f := proseFont(n)
	s = s.inset(proseMargin(n))
	if n.Style == control.Status || n.Style == control.Brand {
		l.line(n.Label, s.rect(f.leading), f, textColor(n))
		return f.leading
	}
	return l.paragraph(n.Label, s, f, textColor(n))
}

func (l layout) fact(n *control.Node, s slot) float64 {
	l.rule(s)
	top := s.below(hairline + factPadding)
	// A long value wraps before it squeezes the label out.
	widest := s.width - spacing - min(bodyFont.width(n.Label), s.width*labelShare)
	label, value := top.cut(s.width-spacing-min(boldFont.width(n.Value), widest), spacing)
	labelColor := "text"
	if n.Style == control.Soft {
		labelColor = "soft"
	}
	height := max(
		l.paragraph(n.Label, label, bodyFont, labelColor),
		l.paragraph(n.Value, value, boldFont.aligned(ink.Right), textColor(n)),
	)
	return hairline + factPadding + height + l.paragraph(n.Help, top.below(height), smallFont, "soft")
}

func (l layout) progress(n *control.Node, s slot) (height float64) {
	if n.Label != "" && !s.inRow {
		l.line(n.Label, s.rect(smallFont.leading), smallFont, "soft")
		height = smallFont.leading + popupOffset
	}
	l.add(part{key: key{role: roleProgress, id: n.ID}, node: n, rect: s.below(height).rect(barHeight)})
	return height + barHeight
}
