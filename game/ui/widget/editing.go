package widget

import (
	"maps"
	"strings"
	"unicode"

	"qplayground/game/ui/control"
)

// attachEditors gives each editor its new part, and forgets those that have none.
func (w *Window) attachEditors() {
	if w.editors == nil {
		w.editors = map[key]*editor{}
	}
	for _, e := range w.editors {
		e.part = nil
	}
	for i := range w.panes[:menuPane] {
		for j := range w.panes[i].parts {
			if p := &w.panes[i].parts[j]; p.role == roleEditor {
				w.attachEditor(p)
			}
		}
	}
	maps.DeleteFunc(w.editors, func(_ key, e *editor) bool { return e.part == nil })
}

func (w *Window) attachEditor(p *part) {
	e := w.editors[p.key]
	if e == nil || (e.rowLimit > 0) != (p.node.Kind == control.Area) {
		e = &editor{id: p.id, part: p}
		e.load(p.node.Value)
		w.editors[p.key] = e
	}
	e.part = p
	if e.multiline() && e.view.W != p.rect.W {
		e.indexRows()
	}
}

// syncEditors shows the tree's value wherever there is no typing to keep.
func (w *Window) syncEditors() {
	for _, e := range w.editors {
		switch value := e.part.node.Value; {
		case e.dirty:
		case e.text != value:
			e.load(value)
			w.out.Changed = true
		default:
			// Sharing the tree's bytes makes the next comparison free.
			e.text, e.original = value, value
		}
		e.follow()
	}
}

// commit sends the typing. It stays in view until the next update, which brings the app's answer.
func (w *Window) commit(e *editor) {
	if e.dirty && (e.text != e.original || e.refused()) {
		w.send(e.id, e.text)
	}
	e.dirty, e.original = false, e.text
}

func (w *Window) commitFocused() {
	if e := w.editors[w.focus.key]; e != nil {
		w.commit(e)
	}
}

// EndTyping sends the text that is being typed, as when the window is about to close.
func (w *Window) EndTyping() Output {
	w.out = Output{}
	w.commitFocused()
	return w.out
}

func (w *Window) typeText(text string) {
	e := w.editors[w.focus.key]
	if e == nil || !e.part.enabled() {
		return
	}
	text = strings.Map(withoutControls, text)
	if text != "" {
		e.replace(text)
		e.part.reveal()
		w.out.Changed = true
	}
}

func withoutControls(r rune) rune {
	if unicode.IsControl(r) {
		return -1
	}
	return r
}

func (w *Window) pressEditor(e *editor, entering, shift bool) {
	w.out.Changed = true
	switch at := e.offsetAt(w.mouse.at); {
	case entering && e.anchor != e.caret:
		w.mouse.clicks = 0 // focus selected everything, and the next click places the caret
	case w.mouse.clicks == 1 || shift:
		e.moveCaret(at, shift && !entering)
		w.mouse.selecting = true
	case w.mouse.clicks == 2:
		e.anchor, e.caret = e.skip(at, -1, false), e.skip(at, 1, false)
	default:
		e.selectAll()
	}
}

// editorKey reports whether the editor consumed the key.
func (w *Window) editorKey(e *editor, k control.Key) bool {
	w.out.Changed = true
	if to, moves := e.destination(k); moves {
		e.moveCaret(to, k.Shift)
		return true
	}
	switch {
	case k.Name == "Backspace":
		e.erase(-1, k.Ctrl)
	case k.Name == "Delete":
		e.erase(1, k.Ctrl)
	case k.Name == "Enter" && e.multiline() && !k.Ctrl:
		e.replace("\n")
	case k.Name == "Enter" && e.part.node.Submit != "":
		w.send(e.part.node.Submit, e.text)
		e.dirty = false
	case k.Name == "Enter":
		// Text that was refused while the app was busy may be accepted now.
		e.dirty = e.dirty || e.refused()
		w.commit(e)
		if !e.multiline() {
			e.selectAll()
		}
	case k.Name == "Escape" && e.refused():
		w.putBack(e)
	case e.dirty && (k.Name == "Escape" && !w.dialog.open || k.Ctrl && k.Name == "z"):
		e.load(e.part.node.Value)
		if !e.multiline() {
			e.selectAll()
		}
	case k.Ctrl:
		return w.clipboardKey(e, k.Name)
	default:
		// Characters arrive as text, and must not act as shortcuts too.
		return printable(k) || strings.HasPrefix(k.Name, "Arrow")
	}
	return true
}

func (w *Window) clipboardKey(e *editor, name string) bool {
	switch from, to := e.selection(); name {
	case "a":
		e.selectAll()
	case "c", "x":
		if from == to || w.Copy == nil {
			break
		}
		copied := w.Copy(e.text[from:to])
		if copied && name == "x" {
			e.replace("")
		}
	case "v":
		if w.Paste != nil {
			if text := e.clean(w.Paste()); text != "" {
				e.replace(text)
			}
		}
	default:
		if len(name) == 1 {
			w.commit(e) // a shortcut such as Save should see the typing
		}
		return false
	}
	return true
}

func (e *editor) erase(side int, word bool) {
	if e.caret == e.anchor && !e.readOnly() {
		e.caret = e.step(side, word)
	}
	e.replace("")
}

// destination is where a key takes the caret, and whether it is such a key.
func (e *editor) destination(k control.Key) (int, bool) {
	from, to := e.selection()
	collapses := from < to && !k.Shift && !k.Ctrl
	switch {
	case k.Name == "ArrowLeft" && collapses:
		return from, true
	case k.Name == "ArrowRight" && collapses:
		return to, true
	case k.Name == "Home" && k.Ctrl:
		return 0, true
	case k.Name == "End" && k.Ctrl:
		return len(e.text), true
	}
	switch k.Name {
	case "ArrowLeft":
		return e.step(-1, k.Ctrl), true
	case "ArrowRight":
		return e.step(1, k.Ctrl), true
	case "Home":
		return e.rows[e.rowOf(e.caret)], true
	case "End":
		return e.rowEnd(e.rowOf(e.caret)), true
	}
	if rows, vertical := rowsMovedBy[k.Name]; vertical && e.multiline() {
		return e.rowsAway(rows), true
	}
	return 0, false
}

var rowsMovedBy = map[string]int{"ArrowUp": -1, "ArrowDown": 1, "PageUp": -areaRows, "PageDown": areaRows}
