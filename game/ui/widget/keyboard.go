package widget

import (
	"strconv"
	"unicode/utf8"

	"qplayground/game/ui/control"
)

func printable(k control.Key) bool { return !k.Ctrl && utf8.RuneCountInString(k.Name) == 1 }

// handleKeys deals the typed characters out among the printable keys, so that
// they keep their order with Backspace, Tab and Enter in a slow frame.
func (w *Window) handleKeys(in Input) {
	text, last := in.Text, -1
	for i, k := range in.Keys {
		if printable(k) {
			last = i
		}
	}
	if last < 0 {
		w.typeText(text)
	}
	for i, k := range in.Keys {
		if printable(k) {
			_, size := utf8.DecodeRuneInString(text)
			if i == last {
				size = len(text)
			}
			w.typeText(text[:size])
			text = text[size:]
		}
		w.tooltip = tooltip{}
		consumed := w.handleKey(k)
		// A paste or an undo would change the work unseen, behind the dialog.
		saves := k.Ctrl && k.Name == "s"
		if !consumed && (saves || !w.dialog.open) {
			w.out.Keys = append(w.out.Keys, k)
		}
	}
}

// handleKey reports whether the key was consumed.
func (w *Window) handleKey(k control.Key) bool {
	if w.menuKey(k) {
		return true
	}
	if k.Name == "Tab" && !k.Ctrl {
		if k.Shift {
			w.tab(-1)
		} else {
			w.tab(1)
		}
		return true
	}
	p := w.find(w.focus.key)
	switch {
	case p.enabled() && w.controlKey(p, k):
		return true
	case k.Ctrl:
		return false
	case w.dialog.open && k.Name == "Escape":
		w.commitFocused()
		w.send(w.dialog.id, "")
		return true
	case w.dialog.open:
		return w.panes[dialogPane].handleKey(k.Name)
	}
	// Text below a pane's last control is out of Tab's reach.
	return p != nil && w.focus.ring && p.pane.handleKey(k.Name)
}

func (w *Window) controlKey(p *part, k control.Key) bool {
	switch {
	case p.role == roleEditor:
		return w.editorKey(w.editors[p.key], k)
	case k.Ctrl || p.role == roleStage:
		return false
	case p.role != roleTrack && (k.Name == "Enter" || k.Name == " " && w.focus.ring):
		w.activate(p)
		return true
	case p.role == roleTrack:
		return w.sliderKey(p, k.Name)
	case p.role == roleTab || p.role == roleChoice:
		return w.optionKey(p, k.Name)
	}
	return false
}

// activate does what a click does.
func (w *Window) activate(p *part) {
	switch p.role {
	case roleButton, roleFold:
		if p.item == putBackItem {
			w.putBack(w.editorOf(p.id))
		} else {
			w.send(p.id, "")
		}
	case roleCheck:
		w.send(p.id, strconv.FormatBool(!p.node.On))
	case roleTab, roleHeading:
		w.send(p.id, p.item)
	case roleChoice:
		w.openMenu(p)
	case roleOption:
		w.choose(p.node, p.index)
	default:
	}
}

// latest is the last value that a control sent this frame, which the tree cannot show yet.
func (w *Window) latest(id, shown string) string {
	for _, event := range w.out.Events {
		if event.ID == id {
			shown = event.Value
		}
	}
	return shown
}

// optionKey steps through tabs, or through a choice without opening it.
func (w *Window) optionKey(p *part, name string) bool {
	n := p.node
	from := optionIndex(n, w.latest(n.ID, n.Value))
	to, moved := stepInList(name, from, len(n.Options))
	if !moved {
		return false
	}
	if to != from {
		w.send(n.ID, n.Options[to].Value)
	}
	w.focus.ring = true
	if p.role == roleTab {
		w.setFocus(key{roleTab, n.ID, n.Options[to].Value})
	}
	return true
}

// stepInList is where a key leads from an index, and whether it is such a key.
func stepInList(name string, at, count int) (int, bool) {
	switch name {
	case "ArrowUp", "ArrowLeft":
		at--
	case "ArrowDown", "ArrowRight":
		at++
	case "PageUp":
		at -= menuPage
	case "PageDown":
		at += menuPage
	case "Home":
		at = 0
	case "End":
		at = count
	default:
		return at, false
	}
	return clamp(at, 0, count-1), count > 0
}
