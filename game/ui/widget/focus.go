package widget

import "slices"

type focus struct {
	key
	// ring means that focus came by keyboard. Only then is it shown, and does Space activate.
	ring bool
	// place is where it last stood among the controls, for Tab to go on from if its part vanishes.
	place int
}

// An openDialog remembers which dialog is showing and where focus was before it.
type openDialog struct {
	open      bool
	id, title string
	opener    key
}

func (w *Window) placeOf(k key) int {
	return slices.IndexFunc(w.controls, func(p *part) bool { return p.key == k })
}

// setFocus sends any typing in the part that loses focus.
func (w *Window) setFocus(k key) {
	if k == w.focus.key {
		return
	}
	if e := w.editors[w.focus.key]; e != nil {
		w.commit(e)
		e.rest()
	}
	w.focus.key, w.focus.place = k, max(0, w.placeOf(k))
	if e := w.editors[k]; e != nil && (!e.multiline() || e.readOnly()) {
		e.selectAll()
	}
}

// focusByKeyboard also shows the ring, the part and, after a while, its tooltip.
func (w *Window) focusByKeyboard(p *part) {
	w.setFocus(p.key)
	w.focus.ring = true
	p.reveal()
	w.startTooltip(p)
}

// tab moves focus to the next stop, or with a step of −1 to the previous one.
func (w *Window) tab(step int) {
	at := w.placeOf(w.focus.key)
	if at < 0 {
		at = w.focus.place
		if step > 0 {
			at--
		}
	}
	for range w.controls {
		at = (at + step + len(w.controls)) % len(w.controls)
		if w.controls[at].tabStop() {
			w.focusByKeyboard(w.controls[at])
			return
		}
	}
}

// followFocus lets go of a part that the new tree lacks.
func (w *Window) followFocus() {
	if at := w.placeOf(w.focus.key); at >= 0 {
		w.focus.place = at
		return
	}
	w.focus.key, w.focus.place = key{}, min(w.focus.place, len(w.controls))
}

// followDialog moves focus into a dialog that has opened, and back when it closes.
func (w *Window) followDialog() {
	if w.screen == nil || w.screen.Dialog == nil {
		if w.dialog.open {
			w.setFocus(w.dialog.opener)
			w.dialog = openDialog{}
		}
		return
	}
	n := w.screen.Dialog
	if !w.dialog.open {
		w.dialog.opener = w.focus.key
	} else if w.dialog.id == n.ID && w.dialog.title == n.Label {
		return
	}
	w.dialog.open, w.dialog.id, w.dialog.title = true, n.ID, n.Label
	w.menu, w.tooltip, w.panes[dialogPane].offset = menu{}, tooltip{}, 0
	w.cancelDrag()

	first, body := w.controls[0], w.controls[1:] // the close button leads
	if i := slices.IndexFunc(body, (*part).tabStop); i >= 0 && body[i].visible() {
		first = body[i]
	}
	w.setFocus(first.key)
}
