package widget

import (
	"math"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// tint is how strongly a part answers the pointer.
func (b brush) tint(p *part) float64 {
	switch m := &b.window.mouse; {
	case m.hover != p.key || !p.enabled():
		return 0
	case m.held == p.key:
		return pressTint
	case m.down:
		return 0
	}
	return hoverTint
}

func (b brush) ringed(p *part) bool { return b.window.focus.ring && b.window.focus.key == p.key }

// muted fades a colour of a disabled part.
func (b brush) muted(p *part, color ink.Color) ink.Color {
	if p.node.Disabled {
		return color.Mix(b.theme.Card, disabledFade)
	}
	return color
}

// quietInk is soft until the pointer comes.
func (b brush) quietInk(p *part) ink.Color {
	if b.tint(p) > 0 {
		return b.theme.Text
	}
	return b.muted(p, b.theme.Soft)
}

func (b brush) button(p *part, rect ink.Rect) {
	n, t, tint := p.node, b.theme, b.tint(p)
	color, ring := b.muted(p, t.Text), rect
	switch {
	case n.Style == control.Primary:
		b.Rect(rect, radius, b.muted(p, t.Accent.Mix(t.Text, 2*tint)))
		color = t.OnAccent
	case n.On:
		b.box(rect, radius, t.AccentWash.Mix(t.Accent, tint), b.muted(p, t.Accent))
	case !borderless(n):
		b.box(rect, radius, t.Card.Mix(t.Text, tint), t.Line)
	case tint > 0:
		b.Rect(rect, radius, t.Text.Faded(tint))
	}
	if b.ringed(p) {
		if n.Style == control.Primary || n.On {
			ring = rect.Inset(-hairline) // a gap tells the ring from the accent within
		}
		b.ring(ring, radius)
	}

	iconColor := color
	if n.Color != "" && n.Style != control.Primary {
		iconColor = b.muted(p, t.Named(n.Color))
	}
	iconX := rect.Centre().X
	if !iconOnly(n) {
		_, label := inset(rect, buttonPadding(n), 0).CutLeft(iconWidth(n))
		if iconWidth(n) == 0 {
			color = iconColor
		}
		b.text(p.text, label, p.font, color)
		iconX = label.X + float64(p.font.Align)*(label.W-p.font.Width(p.text)) - iconRoom + iconSize/2
	}
	b.buttonIcon(p, ink.Point{X: iconX, Y: rect.Centre().Y}, iconColor)
}

// buttonIcon outlines a colour that would vanish into the card, as a wall does in the dark.
func (b brush) buttonIcon(p *part, centre ink.Point, color ink.Color) {
	const faint = 1.5
	b.icon(p.node.Icon, centre.X, centre.Y, iconSize, color)
	if shape := ink.Icons[p.node.Icon]; shape != nil && p.node.Color != "" && p.enabled() && color.Contrast(b.theme.Card) < faint {
		b.Shape(shape, centre, iconSize, hairline, b.theme.Edge)
	}
}

func (b brush) check(p *part, rect ink.Rect) {
	t, centre := b.theme, ink.Point{X: rect.X + checkSize/2, Y: rect.Y + shortHeight/2}
	box := ink.Square(centre, checkSize)
	if p.node.On {
		b.Rect(box, checkRadius, b.muted(p, t.Accent.Mix(t.Text, 2*b.tint(p))))
		b.icon("check", centre.X, centre.Y, chevronSize, t.OnAccent)
	} else {
		b.box(box, checkRadius, t.Card.Mix(t.Text, b.tint(p)), b.muted(p, t.Edge))
	}
	if b.ringed(p) {
		b.ring(box.Inset(-hairline), checkRadius)
	}
}

func (b brush) fold(p *part, rect ink.Rect) {
	chevron := "right"
	if p.node.On {
		chevron = "down"
	}
	_, label := rect.CutLeft(iconRoom)
	b.icon(chevron, rect.X+chevronSize/2, rect.Centre().Y, chevronSize, b.quietInk(p))
	b.text(p.text, label, p.font, b.quietInk(p))
	if b.ringed(p) {
		b.ring(inset(rect, -tightSpacing, 0), checkRadius)
	}
}

// fieldEdge outlines what holds a value.
func (b brush) fieldEdge(p *part) ink.Color {
	if b.tint(p) > 0 {
		return b.theme.Soft
	}
	return b.muted(p, b.theme.Edge)
}

func (b brush) choice(p *part, rect ink.Rect) {
	edge, color := b.fieldEdge(p), b.muted(p, b.theme.Text)
	if b.window.menu.owner == p.key {
		edge = b.theme.Accent
	}
	b.box(rect, radius, b.theme.Card, edge)
	b.text(p.text, inset(rect, padding, 0), p.font, color)
	b.icon("down", rect.Right()-spacing-chevronSize/2, rect.Centre().Y, chevronSize, color)
	if b.ringed(p) {
		b.ring(rect.Inset(hairline), radius-hairline)
	}
}

func (b brush) option(p *part, rect ink.Rect) {
	if b.window.menu.active == p.index {
		b.Rect(rect, radius, b.theme.AccentWash)
	}
	color := b.theme.Text
	if p.item == p.node.Value {
		color = b.theme.Accent
		b.icon("check", rect.Right()-padding-chevronSize/2, rect.Centre().Y, chevronSize, color)
	}
	b.text(p.text, inset(rect, padding, 0), p.font, color)
}

func (b brush) tab(p *part, rect ink.Rect) {
	color := b.quietInk(p)
	label, line := rect.CutTop(rect.H - underline)
	if p.item == p.node.Value {
		color = b.muted(p, b.theme.Text)
		b.Rect(line, 0, b.muted(p, b.theme.Accent))
	}
	b.text(p.text, label, p.font.aligned(ink.Centre), color)
	if b.ringed(p) {
		b.ring(inset(label, -popupOffset, popupOffset), checkRadius)
	}
}

// heading decorates a sortable column's heading, whose text is parts of its own.
func (b brush) heading(p *part, rect ink.Rect) {
	if tint := b.tint(p); tint > 0 {
		b.Rect(inset(rect, -tightSpacing, hairline), checkRadius, b.theme.Text.Faded(tint))
	}
	if sortedBy(p.node, p.index) {
		arrow, reach := "up", smallBoldFont.Width(p.text)+sortIconSize/2+hairline
		if p.node.On {
			arrow = "down"
		}
		x := rect.X + reach
		if p.font.Align == ink.Right {
			x = rect.Right() - reach
		}
		b.icon(arrow, x, rect.Y+cellPadding+smallBoldFont.leading/2, sortIconSize, b.theme.Accent)
	}
	if b.ringed(p) {
		b.ring(inset(rect, -hairline, tightSpacing), checkRadius)
	}
}

func (b brush) bar(rect ink.Rect, filled float64, color ink.Color) {
	b.Rect(rect, rect.H/2, b.theme.Line)
	rect.W = math.Round(rect.W * filled)
	if rect.W > 0 {
		b.Rect(rect, rect.H/2, color)
	}
}

func (b brush) slider(p *part, rect ink.Rect) {
	n, position := p.node, p.node.Position
	held := b.window.mouse.held == p.key
	if held {
		position = b.window.mouse.slide.position
	}
	path, color := travel(rect), b.muted(p, b.theme.Named(colorOr(n, "accent")))
	knob := ink.Point{X: math.Round(path.X + path.W*share(position, n.Steps)), Y: rect.Centre().Y}
	track := inset(rect, tightSpacing, (rect.H-barHeight)/2)
	b.bar(track, (knob.X-track.X)/max(1, track.W), color)
	lastX := math.Inf(-1)
	for _, mark := range n.Marks {
		if x := math.Round(path.X + path.W*clamp(mark, 0, 1)); x != lastX {
			b.Rect(ink.Rect{X: x - hairline, Y: track.Bottom() + tightSpacing, W: 2 * hairline, H: markHeight}, 0, b.theme.Edge)
			lastX = x
		}
	}
	if held || b.tint(p) > 0 {
		ink.Disc(b, knob, knobRadius+popupOffset, color.Faded(2*hoverTint+b.tint(p)))
	}
	ink.Disc(b, knob, knobRadius, color)
	if b.ringed(p) {
		b.ring(ink.Square(knob, 2*(knobRadius+tightSpacing)), knobRadius+tightSpacing)
	}
}
