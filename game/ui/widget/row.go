package widget

import (
	"math"

	"qplayground/game/ui/control"
)

// An extent is the width that a node wants in a row. A line wraps when the
// least widths do not fit. Spare width goes first towards the ideal ones, and
// then to the nodes that grow.
type extent struct {
	least, ideal float64
	grows        bool
}

func fixed(width float64) extent { return extent{least: width, ideal: width} }

func shrinking(ideal, least float64) extent { return extent{least: min(least, ideal), ideal: ideal} }

func (e extent) plus(width float64) extent {
	return extent{e.least + width, e.ideal + width, e.grows}
}

// width rounds up, so that text fits the room measured for it and edges stay sharp.
func (f font) width(text string) float64 { return math.Ceil(f.Width(text)) }

func measure(n *control.Node) extent {
	e := measureContent(n)
	if toned(n) {
		e = e.plus(2 * tonePadding)
	}
	e.grows = e.grows || n.Grow
	return e
}

func measureContent(n *control.Node) extent {
	switch n.Kind {
	case control.Spacer:
		return extent{grows: true}
	case control.Preview:
		return extent{}
	case control.Picture:
		width, _ := n.Drawing.Extent()
		return fixed(width)
	case control.Tile:
		return fixed(control.TileWidth + 2*tilePadding)
	case control.Row:
		return measureRow(n)
	case control.Button, control.Toggle:
		return fixed(buttonWidth(n))
	case control.Check:
		return fixed(checkSize + spacing + bodyFont.width(n.Label) + rowSpacing)
	case control.Choice:
		return shrinking(choiceWidth(n), narrowestChoice)
	case control.Tabs:
		return fixed(tabsWidth(n))
	case control.Slider:
		return shrinking(trackWidth, narrowestTrack).plus(sliderTrimWidth(n))
	case control.Field:
		if n.Refusal != nil {
			return extent{refusalWidth, refusalWidth, wideField(n)}
		}
		if n.Style == control.Cell {
			return extent{narrowestField, narrowestField, true}
		}
		box := boxWidth(n, narrowestField, 2*fieldWidth)
		return extent{box, max(box, fieldWidth), wideField(n)}.plus(rowLabelWidth(n))
	case control.Text:
		if n.Style == control.Status {
			return shrinking(statusWidth, narrowestStatus)
		}
		return shrinking(proseFont(n).width(n.Label)+2*proseMargin(n), narrowestBlock)
	default:
		return extent{narrowestBlock, sideWidth, true}
	}
}

func measureRow(n *control.Node) (sum extent) {
	space := 0.0
	for _, child := range n.Children {
		if child != nil {
			e := measure(child)
			sum = extent{sum.least + space + e.least, sum.ideal + space + e.ideal, sum.grows || e.grows}
			space = spaceInRow(n)
		}
	}
	if n.Style != control.Tight {
		sum.least = min(sum.least, narrowestBlock)
	}
	return sum
}

// spaceInRow is narrow where the buttons have no borders to keep apart.
func spaceInRow(n *control.Node) float64 {
	for _, child := range n.Children {
		if child != nil && child.Kind != control.Spacer && !borderless(child) {
			return rowSpacing
		}
	}
	return tightSpacing
}

// A member is a child of a row.
type member struct {
	node *control.Node
	extent
	space float64 // before it
}

func (l layout) row(n *control.Node, s slot) (height float64) {
	var line []member
	used, space := 0.0, spaceInRow(n)
	for _, child := range n.Children {
		if child == nil || child.Kind == control.Preview {
			continue
		}
		next := member{node: child, extent: measure(child), space: space}
		if len(line) == 0 || child.Kind == control.Spacer {
			next.space = 0
		} else if borderless(child) && borderless(line[len(line)-1].node) {
			next.space = tightSpacing
		}
		if used > 0 && used+next.space+next.least > s.width {
			height += l.rowLine(line, s.below(height), s.width-used) + rowSpacing
			line, used, next.space = line[:0], 0, 0
		}
		line, used = append(line, next), used+next.space+next.least
	}
	return height + l.rowLine(line, s.below(height), s.width-used)
}

// rowLine shares out the spare width of one line and centres its members on each other.
func (l layout) rowLine(line []member, s slot, spare float64) (height float64) {
	var wanted, growers float64
	for _, m := range line {
		wanted += m.ideal - m.least
		if m.grows {
			growers++
		}
	}
	granted := clamp(spare, 0, wanted)
	first, x := len(l.parts), s.x
	for _, m := range line {
		width := m.least
		if wanted > 0 {
			width += (m.ideal - m.least) * (granted / wanted)
		}
		if m.grows {
			width += max(0, spare-granted) / growers
		}
		x += m.space
		left, right := math.Round(x), math.Round(min(x+width, s.x+s.width))
		from := len(l.parts)
		used := l.node(m.node, slot{left, s.y, right - left, true})
		if used > height {
			moveDown(l.parts[first:from], math.Floor((used-height)/2))
			height = used
		}
		l.shift(from, math.Floor((height-used)/2))
		x += width
	}
	return height
}
