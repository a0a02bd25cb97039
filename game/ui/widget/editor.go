package widget

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"qplayground/game/ui/control"
)

// An editor is the text, caret and scrolling of a Field or an Area. Positions
// are byte offsets. Only a change reads all of the text, which may be megabytes.
type editor struct {
	scroller
	part *part // nil once the tree has dropped it
	id   string

	text string
	// original is the tree's value when the typing began.
	original      string
	dirty         bool
	reminders     int // of its refusal, that have brought it the focus
	caret, anchor int

	rows []int // where each starts
	// rowLimit is the most bytes in a row.
	rowLimit int
	// left is what is scrolled out sideways: bytes in a field, columns in an area.
	left int
}

func (e *editor) multiline() bool { return e.part != nil && e.part.node.Kind == control.Area }

func (e *editor) readOnly() bool { return e.part.node.Style == control.ReadOnly }

func (e *editor) selection() (from, to int) { return min(e.caret, e.anchor), max(e.caret, e.anchor) }

// selectAll leaves the view where it is.
func (e *editor) selectAll() { e.anchor, e.caret = 0, len(e.text) }

// rest is how an editor without focus looks.
func (e *editor) rest() {
	e.anchor = e.caret
	if !e.multiline() {
		e.left = 0
	}
}

// load replaces the text with the tree's.
func (e *editor) load(value string) {
	all := e.anchor == 0 && e.caret == len(e.text) && e.caret > 0
	e.text, e.original, e.dirty, e.left = value, value, false, 0
	e.caret = e.runeStart(min(e.caret, len(value)))
	e.anchor = e.caret
	if all {
		e.selectAll()
	}
	e.indexRows()
}

func (e *editor) moveCaret(to int, extend bool) {
	e.caret = to
	if !extend {
		e.anchor = to
	}
	e.showCaret()
}

// replace puts text in place of the selection.
func (e *editor) replace(text string) {
	from, to := e.selection()
	if e.readOnly() || text == "" && from == to {
		return
	}
	e.text, e.dirty = e.text[:from]+text+e.text[to:], true
	e.indexRows()
	e.moveCaret(from+len(text), false)
}

// clean makes typed or pasted text fit to hold.
func (e *editor) clean(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if !e.multiline() {
		text = strings.ReplaceAll(strings.Trim(text, "\n"), "\n", " ")
	}
	return text
}

func (e *editor) runeStart(at int) int {
	for back := 1; back < utf8.UTFMax && 0 < at && at < len(e.text) && !utf8.RuneStart(e.text[at]); back++ {
		at--
	}
	return at
}

// neighbour is the character on one side of a position, −1 or 1, and the position beyond it.
func (e *editor) neighbour(at, side int) (rune, int) {
	if side < 0 {
		r, size := utf8.DecodeLastRuneInString(e.text[:at])
		return r, at - size
	}
	r, size := utf8.DecodeRuneInString(e.text[at:])
	return r, at + size
}

// skip passes over spaces, or over anything else.
func (e *editor) skip(at, side int, spaces bool) int {
	for {
		r, next := e.neighbour(at, side)
		if next == at || unicode.IsSpace(r) != spaces {
			return at
		}
		at = next
	}
}

// step is one character or one word away from the caret.
func (e *editor) step(side int, word bool) int {
	if word {
		return e.skip(e.skip(e.caret, side, true), side, false)
	}
	_, next := e.neighbour(e.caret, side)
	return next
}
