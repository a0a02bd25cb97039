package widget

import "qplayground/game/ui/control"

// putBackItem names the button beside a refusal, among its field's parts.
const putBackItem = "put-back"

func (e *editor) refused() bool { return e.part.node.Refusal != nil }

// refusal places the reason why a field's text was refused, with a button that gives the text up.
func (l layout) refusal(n *control.Node, s slot) float64 {
	if n.Refusal == nil {
		return 0
	}
	button := &control.Node{Kind: control.Button, ID: n.ID, Label: "Put back", Help: "Go back to the value in use. Key: Escape"}
	s = s.below(popupOffset)
	ground := l.add(part{key: key{role: roleTone}, tone: control.Bad})
	inner := s.inset(rowSpacing).below(rowSpacing)
	words, corner := inner.cut(inner.width-buttonWidth(button)-rowSpacing, rowSpacing)
	height := max(controlHeight, l.paragraph(n.Refusal.Message, words, smallFont, "bad")) + 2*rowSpacing
	l.button(button, corner)
	l.parts[len(l.parts)-1].item = putBackItem
	l.parts[ground].rect = s.rect(height)
	return popupOffset + height
}

// followRefusals brings the focus back to a field whose refusal has stopped a click or a key.
func (w *Window) followRefusals() {
	for _, e := range w.editors {
		before := e.reminders
		e.reminders = 0
		if e.refused() {
			e.reminders = e.part.node.Refusal.Reminders
		}
		if e.reminders > before {
			w.cancelDrag()
			w.setFocus(e.part.key)
			w.Reveal(e.id + "/" + putBackItem)
			e.part.reveal()
		}
	}
}

func (w *Window) editorOf(id string) *editor {
	if e := w.editors[key{roleEditor, id, "field"}]; e != nil {
		return e
	}
	return w.editors[key{role: roleEditor, id: id}]
}

// putBack gives up refused text. The next tree brings the value in use.
func (w *Window) putBack(e *editor) {
	if e == nil {
		return
	}
	e.dirty = false
	e.selectAll()
	w.out.Events = append(w.out.Events, control.Event{ID: e.id, PutBack: true})
}
