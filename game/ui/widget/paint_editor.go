package widget

import (
	"math"
	"unicode"

	"qplayground/game/draw/ink"
)

func (b brush) editor(p *part, rect ink.Rect) {
	e, fill := b.window.editors[p.key], b.theme.Card
	if e.readOnly() || p.node.Disabled {
		fill = b.theme.Page
	}
	edge, ring := b.fieldEdge(p), b.theme.Accent
	if e.refused() {
		fill, edge, ring = b.theme.BadWash, b.theme.Bad, b.theme.Bad
	}
	b.box(rect, radius, fill, edge)
	// An editor shows focus however it came, because it takes the keys.
	focused := b.window.focus.key == p.key && p.enabled()
	if focused {
		b.Frame(rect.Inset(hairline-ringWidth), radius-hairline+ringWidth, ringWidth, ring)
	}
	box := e.box()
	if e.text == "" {
		b.placeholder(p, box)
	}
	if !focused && e.overflows() {
		// Cut off with no mark, a number would read as another.
		b.text(p.font.Fit(e.text[:e.runeStart(min(len(e.text), longestField))], box.W), box, p.font, b.muted(p, b.theme.Text))
		return
	}
	clip := inset(rect, editorPadding-caretWidth, ringWidth)
	b.Clip(clip, func() {
		shown := clip.Intersect(p.pane.view)
		for row := e.rowAt(shown.Y); row <= e.rowAt(shown.Bottom()); row++ {
			line := box
			line.Y, line.H = box.Y+float64(row)*p.font.leading-e.offset, p.font.leading
			if focused {
				b.selection(e, row, line)
			}
			b.editorRow(e, row, line)
		}
	})
	if e.multiline() {
		e.follow()
		b.scrollbar(&e.scroller)
	}
}

func (b brush) placeholder(p *part, box ink.Rect) {
	lines := []string{p.font.Fit(p.node.Placeholder, box.W)}
	if box.H > p.font.leading {
		lines = p.font.Wrap(p.node.Placeholder, box.W)
	}
	box.H = p.font.leading
	for _, line := range lines[:min(len(lines), areaRows)] {
		b.text(line, box, p.font, b.muted(p, b.theme.Soft))
		box.Y += box.H
	}
}

// selection paints a row's share of the selection, or the caret.
func (b brush) selection(e *editor, row int, line ink.Rect) {
	from, to := e.selection()
	left, right := math.Inf(1), math.Inf(-1)
	glyphs, _ := e.glyphs(row)
	for _, g := range glyphs {
		if from <= g.at && g.at < to {
			left, right = min(left, g.x), max(right, g.x+g.width)
		} else if from == to && g.at == from && e.rowOf(from) == row {
			b.Rect(ink.Rect{X: g.caretX() - caretWidth/2, Y: line.Y + hairline, W: caretWidth, H: line.H - 2*hairline}, 0, b.theme.Text)
		}
	}
	if left < right {
		line.X, line.W = left, right-left
		b.Rect(line, 0, b.theme.Accent.Faded(selectionTint))
	}
}

// editorRow centres each character in its cell, which makes the proportional
// font a fixed-width one in an area. Letters too wide for a cell are drawn smaller.
func (b brush) editorRow(e *editor, row int, line ink.Rect) {
	color := b.muted(e.part, b.theme.Text)
	glyphs, shaped := e.glyphs(row)
	if shaped != "" {
		b.text(shaped, line, e.part.font.aligned(ink.Left), color)
		return
	}
	for _, g := range glyphs {
		if g.text == "" || g.text[0] <= ' ' || g.text[0] == unicode.MaxASCII {
			continue
		}
		f := e.part.font.aligned(ink.Centre)
		if width := f.Width(g.text); width > g.width+hairline {
			f.Size = math.Floor(f.Size * (g.width + hairline) / width)
		}
		cell := line
		cell.X, cell.W = g.x, g.width
		cell.Y += e.part.font.Baseline() - f.Baseline()
		b.text(g.text, cell, f, color)
	}
}
