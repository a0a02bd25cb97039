package widget

import (
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// A layout adds parts to a pane. Methods that place a node return its height.
type layout struct{ *pane }

// A slot is the room that a node is given: it may be as tall as it needs.
type slot struct {
	x, y, width float64
	inRow       bool
}

func (s slot) rect(height float64) ink.Rect {
	return ink.Rect{X: s.x, Y: s.y, W: max(0, s.width), H: height}
}

func (s slot) below(height float64) slot {
	s.y += height
	return s
}

func (s slot) inset(margin float64) slot {
	s.x, s.width = s.x+margin, s.width-2*margin
	return s
}

// cut splits off a width from the left, with some space after it.
func (s slot) cut(width, space float64) (left, right slot) {
	left, right = s, s
	left.width = width
	right.x, right.width = s.x+width+space, s.width-width-space
	return left, right
}

// add returns the part's index, for those whose size is known only later.
func (l layout) add(p part) int {
	p.pane = l.pane
	l.parts = append(l.parts, p)
	return len(l.parts) - 1
}

// shift moves down the parts from an index on.
func (l layout) shift(from int, distance float64) { moveDown(l.parts[from:], distance) }

func moveDown(parts []part, distance float64) {
	for i := range parts {
		parts[i].rect.Y += distance
	}
}

func (l layout) rule(s slot) {
	l.add(part{key: key{role: roleFill}, rect: s.rect(hairline), color: "line"})
}

func (l layout) node(n *control.Node, s slot) float64 {
	if n == nil {
		return 0
	}
	place := l.content
	if toned(n) {
		place = l.onTone
	}
	height := place(n, s)
	if n.Reveal {
		l.noteSpan(n, s.y, height)
	}
	return height
}

func (l layout) onTone(n *control.Node, s slot) float64 {
	ground := l.add(part{key: key{role: roleTone}, tone: n.Style})
	height := l.content(n, s.inset(tonePadding).below(spacing)) + 2*spacing
	l.parts[ground].rect = s.rect(height)
	return height
}

func toned(n *control.Node) bool {
	return n.Style == control.Info || n.Style == control.Warn || n.Style == control.Bad || n.Style == control.Good
}

func (l layout) content(n *control.Node, s slot) float64 {
	switch n.Kind {
	case control.Row:
		return l.row(n, s)
	case control.Column, control.Dialog:
		return l.column(n.Children, s)
	case control.Card:
		return l.card(n, s)
	case control.Fold:
		return l.fold(n, s)
	case control.Button, control.Toggle:
		return l.button(n, s)
	case control.Tile:
		return l.tile(n, s)
	case control.Check:
		return l.check(n, s)
	case control.Choice, control.Field, control.Slider:
		return l.setting(n, s)
	case control.Tabs:
		return l.tabs(n, s)
	case control.Area:
		return l.area(n, s)
	case control.Table:
		return l.table(n, s)
	case control.Text:
		return l.prose(n, s)
	case control.Fact:
		return l.fact(n, s)
	case control.Progress:
		return l.progress(n, s)
	case control.Picture:
		return l.picture(n, s)
	default:
		return 0
	}
}

func (l layout) column(children []*control.Node, s slot) (height float64) {
	s.inRow = false
	var above *control.Node
	for _, child := range children {
		if child == nil {
			continue
		}
		top := height + spaceBetween(above, child)
		if used := l.node(child, s.below(top)); used > 0 {
			height, above = top+used, child
		}
	}
	return height
}

func spaceBetween(above, below *control.Node) float64 {
	switch {
	case above == nil:
		return 0
	case above.Kind == control.Card || below.Kind == control.Card || above.Kind == control.Tabs || below.Style == control.Heading:
		return gap
	case above.Kind == control.Fact && below.Kind == control.Fact:
		return factPadding
	case listItem(above) && listItem(below):
		return tightSpacing
	}
	return spacing
}

// listItem reports whether a node is a quiet button, or a row led by one.
func listItem(n *control.Node) bool {
	if n != nil && n.Kind == control.Row && len(n.Children) > 0 {
		return listItem(n.Children[0])
	}
	return n != nil && n.Style == control.Quiet
}

func (l layout) card(n *control.Node, s slot) float64 {
	ground := l.add(part{key: key{role: roleCard}})
	inner, height := s.inset(cardPadding), float64(gap)
	if n.Label != "" {
		height += l.paragraph(n.Label, inner.below(height), boldFont, colorOr(n, "text")) + spacing
	} else if len(n.Children) > 0 && n.Children[0] != nil && n.Children[0].Kind == control.Tabs {
		height = rowSpacing // tabs bring their own headroom
	}
	height += l.column(n.Children, inner.below(height)) + gap
	l.parts[ground].rect = s.rect(height)
	return height
}

func (l layout) fold(n *control.Node, s slot) float64 {
	l.control(roleFold, n, s.rect(shortHeight), n.Label, s.width-iconRoom)
	if !n.On || len(n.Children) == 0 {
		return shortHeight
	}
	return shortHeight + spacing + l.column(n.Children, s.below(shortHeight+spacing))
}
