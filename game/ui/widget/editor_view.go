package widget

import (
	"iter"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"qplayground/game/draw/ink"
)

// longestRow bounds the work of finding a column. A map is never this wide.
const longestRow = 4096

// longestField is more bytes than any field has room to show.
const longestField = 400

// box is where the text shows.
func (e *editor) box() ink.Rect {
	rect := e.part.onScreen()
	if e.multiline() {
		return inset(rect, editorPadding, editorPadding)
	}
	return inset(rect, editorPadding, (rect.H-e.part.font.leading)/2)
}

func (e *editor) columns() int { return max(1, int(e.box().W/areaCellWidth)) }

// follow keeps the scroller on the editor's part, which moves with its pane.
func (e *editor) follow() {
	if e.multiline() {
		e.resize(e.part.onScreen(), float64(len(e.rows))*areaRowHeight+2*editorPadding)
	}
}

// indexRows wraps a lone line, such as a link, to the view. Several lines are
// likely a map, which scrolls sideways to keep its shape.
func (e *editor) indexRows() {
	e.rows = append(e.rows[:0], 0)
	if !e.multiline() {
		return
	}
	e.rowLimit = longestRow
	if !strings.Contains(strings.TrimSuffix(e.text, "\n"), "\n") {
		e.rowLimit, e.left = max(utf8.UTFMax, e.columns()), 0
	}
	for at := 0; ; {
		window := e.text[at:min(at+e.rowLimit+1, len(e.text))]
		if newline := strings.IndexByte(window, '\n'); newline >= 0 {
			at += newline + 1
		} else if len(window) > e.rowLimit {
			at = e.runeStart(at + e.rowLimit)
		} else {
			break
		}
		e.rows = append(e.rows, at)
	}
	e.follow()
}

func (e *editor) rowOf(at int) int {
	row, exact := slices.BinarySearch(e.rows, at)
	if exact {
		return row
	}
	return row - 1
}

// rowEnd is before the row's newline, if it has one.
func (e *editor) rowEnd(row int) int {
	if row == len(e.rows)-1 {
		return len(e.text)
	}
	if next := e.rows[row+1]; e.text[next-1] != '\n' {
		return next
	}
	return e.rows[row+1] - 1
}

func (e *editor) columnOf(at int) int { return utf8.RuneCountInString(e.text[e.rows[e.rowOf(at)]:at]) }

func (e *editor) atColumn(row, column int) int {
	at, end := e.rows[row], e.rowEnd(row)
	for ; column > 0 && at < end; column-- {
		_, at = e.neighbour(at, 1)
	}
	return at
}

// rowsAway is the position some rows below the caret.
func (e *editor) rowsAway(count int) int {
	switch row := e.rowOf(e.caret) + count; {
	case row < 0:
		return 0
	case row >= len(e.rows):
		return len(e.text)
	default:
		return e.atColumn(row, e.columnOf(e.caret))
	}
}

func (e *editor) advance(r rune) float64 {
	if e.multiline() {
		return areaCellWidth
	}
	return e.part.font.Width(string(r))
}

// fitBefore is the earliest position from which a field still shows another, and the width between them.
func (e *editor) fitBefore(at int) (from int, width float64) {
	for room := e.box().W; at > 0; {
		r, previous := e.neighbour(at, -1)
		if width+e.advance(r) > room {
			break
		}
		at, width = previous, width+e.advance(r)
	}
	return at, width
}

// overflows reports whether a field's text is wider than its box.
func (e *editor) overflows() bool {
	if e.multiline() {
		return false
	}
	from, _ := e.fitBefore(len(e.text))
	return from > 0
}

func (e *editor) showCaret() {
	if !e.multiline() {
		earliest, _ := e.fitBefore(e.caret)
		latest, _ := e.fitBefore(len(e.text))
		e.left = e.runeStart(clamp(e.left, earliest, min(e.caret, latest)))
		return
	}
	column := e.columnOf(e.caret)
	e.left = clamp(e.left, max(0, column-e.columns()), column)
	top := e.view.Y + float64(e.rowOf(e.caret))*areaRowHeight
	e.show(top, top+areaRowHeight+2*editorPadding)
}

// A glyph is a character in view. Each row that ends in view ends with one that has no text.
type glyph struct {
	at       int
	text     string
	x, width float64
	// rightToLeft puts the caret that comes before it at its right edge.
	rightToLeft bool
}

func (g glyph) caretX() float64 {
	if g.rightToLeft {
		return g.x + g.width
	}
	return g.x
}

// glyphs places a row's characters. If they join or change places, as Arabic's do,
// shaped is their text, which must be drawn whole from the box's left edge.
func (e *editor) glyphs(row int) (glyphs []glyph, shaped string) {
	glyphs = slices.Collect(e.plainGlyphs(row))
	if len(glyphs) == 0 {
		return nil, ""
	}
	last := &glyphs[len(glyphs)-1]
	text := e.text[glyphs[0].at : last.at+len(last.text)]
	spans := e.part.font.Spans(text)
	if spans == nil {
		return glyphs, ""
	}
	var end float64
	for i, span := range spans {
		g := &glyphs[i]
		g.x, g.width, g.rightToLeft = e.box().X+span.X, span.Width, span.RightToLeft
		end = g.x + g.width
		if g.rightToLeft {
			end = g.x
		}
	}
	if last.text == "" {
		last.x = end
	}
	return glyphs, text
}

// plainGlyphs places a row's characters one after another.
func (e *editor) plainGlyphs(row int) iter.Seq[glyph] {
	return func(yield func(glyph) bool) {
		box, end := e.box(), e.rowEnd(row)
		at, x := e.left, box.X
		if e.multiline() {
			at = e.atColumn(row, e.left)
		} else if from, width := e.fitBefore(end); from == 0 && e.part.font.Align == ink.Right {
			x = box.Right() - width
		}
		for at < end {
			r, next := e.neighbour(at, 1)
			g := glyph{at: at, text: e.text[at:next], x: x, width: e.advance(r)}
			if x > box.Right() || !yield(g) {
				return
			}
			at, x = next, x+g.width
		}
		yield(glyph{at: end, x: x})
	}
}

// rowAt is the row at a height on the screen, or the nearest one.
func (e *editor) rowAt(y float64) int {
	return clamp(int(math.Floor((y-e.box().Y+e.offset)/e.part.font.leading)), 0, len(e.rows)-1)
}

// offsetAt is the position nearest a point. Beyond an edge it is just out of view, so that a drag scrolls.
func (e *editor) offsetAt(point ink.Point) (at int) {
	row := e.rowAt(point.Y)
	glyphs, _ := e.glyphs(row)
	nearest := math.Inf(1)
	for _, g := range glyphs {
		if distance := math.Abs(point.X - g.caretX()); distance <= nearest {
			at, nearest = g.at, distance
		}
	}
	if point.X < e.part.rect.X && at > e.rows[row] {
		_, at = e.neighbour(at, -1)
	} else if point.X > e.part.rect.Right() && at < e.rowEnd(row) {
		_, at = e.neighbour(at, 1)
	}
	return at
}

// wheel reports whether the editor had room to scroll.
func (e *editor) wheel(distance float64, sideways bool) bool {
	if !sideways || !e.multiline() {
		return e.scrollBy(distance)
	}
	before, widest := e.left, 0
	for row := e.rowAt(e.view.Y); row <= e.rowAt(e.view.Bottom()); row++ {
		widest = max(widest, utf8.RuneCountInString(e.text[e.rows[row]:e.rowEnd(row)]))
	}
	e.left = clamp(e.left+int(distance/areaCellWidth), 0, widest-e.columns())
	return e.left != before
}
