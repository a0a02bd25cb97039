package widget

import (
	"strings"

	"qplayground/game/draw/ink"
)

// Locate gives the visible rectangle of a control, or false if none of it is in view.
//
// For a slider that is the travel of its knob, and for a dialog its close
// button. "id/value" is one tab, column heading or option of an open menu, and
// "id/field" is the field beside a slider.
func (w *Window) Locate(id string) (ink.Rect, bool) {
	p := w.named(id)
	if p == nil {
		return ink.Rect{}, false
	}
	rect := p.onScreen()
	if p.role == roleTrack {
		rect = travel(rect)
	}
	rect = rect.Intersect(p.pane.view)
	return rect, rect.W > 0 && rect.H > 0
}

// Reveal scrolls a control into view. It takes the same names as [Window.Locate].
func (w *Window) Reveal(id string) {
	if p := w.named(id); p != nil {
		p.reveal()
	}
}

func (w *Window) named(name string) *part {
	for i := range w.panes {
		for j := range w.panes[i].parts {
			p := &w.panes[i].parts[j]
			if p.id == "" {
				continue
			}
			if item, found := strings.CutPrefix(name, p.id); found && (item == "" || item == "/"+p.item) {
				return p
			}
		}
	}
	return nil
}
