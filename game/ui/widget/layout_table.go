package widget

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

type tableColumn struct {
	slot
	align ink.Align
}

func (l layout) table(n *control.Node, s slot) (height float64) {
	f := tableFont
	if s.width < sideWidth {
		f = smallFont
	}
	columns := tableColumns(n, s, f)
	if len(n.Options) > 0 {
		height = l.headings(n, columns)
	}
	for _, row := range n.Rows {
		l.rule(s.below(height))
		height += hairline + cellPadding
		tallest := f.leading
		for i, text := range row {
			tallest = max(tallest, l.cell(text, columns[i].below(height), f.aligned(columns[i].align), "text"))
		}
		height += tallest + cellPadding
	}
	return height
}

func (l layout) headings(n *control.Node, columns []tableColumn) (height float64) {
	for i, option := range n.Options {
		label, color := columns[i].below(cellPadding), "soft"
		if sortedBy(n, i) {
			label.width, color = label.width-sortIconSize, "text"
			if columns[i].align == ink.Right {
				label.x += sortIconSize
			}
		}
		height = max(height, l.cell(option.Label, label, smallBoldFont.aligned(columns[i].align), color)+2*cellPadding)
	}
	if n.Command != nil {
		for i, option := range n.Options {
			p := l.control(roleHeading, n, columns[i].rect(height), "", columns[i].width)
			p.item, p.index, p.font.Align = option.Value, i, columns[i].align
			p.text = smallBoldFont.Fit(option.Label, columns[i].width-sortIconSize)
			if p.text != option.Label {
				p.tip = joinLines(option.Label, n.Help)
			}
		}
	}
	return height
}

func sortedBy(n *control.Node, column int) bool {
	return n.Command != nil && n.Options[column].Value == n.Value
}

// cell wraps at spaces, and shortens what would break inside a word or a number.
func (l layout) cell(text string, s slot, f font, color string) float64 {
	if f.Width(text) > s.width && widestWord(text, f) <= s.width || strings.Contains(text, "\n") {
		return l.paragraph(text, s, f, color)
	}
	l.line(text, s.rect(f.leading), f, color)
	return f.leading
}

func widestWord(text string, f font) (width float64) {
	for word := range strings.FieldsSeq(text) {
		width = max(width, f.width(word))
	}
	return width
}

func tableColumns(n *control.Node, s slot, f font) []tableColumn {
	count := len(n.Options)
	for _, row := range n.Rows {
		count = max(count, len(row))
	}
	widths, numeric := make([]float64, count), make([]int, count)
	for i, option := range n.Options {
		// A heading may wrap, so that its column is no wider than the figures need.
		widths[i] = smallBoldFont.width(option.Label)
		if s.width < sideWidth {
			widths[i] = widestWord(option.Label, smallBoldFont)
		}
		if sortedBy(n, i) {
			widths[i] += sortIconSize
		}
	}
	for _, row := range n.Rows {
		for i, text := range row {
			widths[i] = max(widths[i], f.width(text))
			if isNumber(text) {
				numeric[i]++
			}
		}
	}
	gaps := float64(max(1, count-1))
	spare := trimWidest(widths, s.width-rowSpacing*gaps)
	columns := make([]tableColumn, count)
	for i := range columns {
		// Spare width is half padding, so that a right-aligned column keeps clear of a left-aligned one.
		space := rowSpacing + math.Floor(spare/2/gaps)
		columns[i].slot, s = s.cut(widths[i]+math.Floor(spare/2/float64(count)), space)
		if i == count-1 {
			columns[i].width += s.width + space
		}
		if i > 0 && 2*numeric[i] > len(n.Rows) {
			columns[i].align = ink.Right
		}
	}
	return columns
}

func isNumber(text string) bool {
	digits := strings.TrimLeft(text, "+-−±<>≤≥~. ")
	return digits != "" && unicode.IsDigit(rune(digits[0]))
}

// trimWidest caps the widths so that they fit a total, and returns what is left of it.
func trimWidest(widths []float64, total float64) (spare float64) {
	for i, width := range slices.Sorted(slices.Values(widths)) {
		if limit := max(0, math.Floor(total/float64(len(widths)-i))); width > limit {
			for j := range widths {
				widths[j] = min(widths[j], limit)
			}
			return 0
		}
		total -= width
	}
	return total
}
