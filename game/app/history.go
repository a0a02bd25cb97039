package app

import (
	"errors"
	"slices"

	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

const mostUndos = 200

// history is the undo and redo stacks.
type history struct {
	past, future []*memento
	// A gesture is a stroke or a drag: many edits, one undo.
	inGesture bool
	// current is the entry that the gesture's edits are joining.
	current *memento
	// futureBefore is what could be redone until the gesture's first edit.
	futureBefore []*memento
}

// A memento is how things stood before something was done.
//
// If the agents have not moved since, going back restores it exactly. If they
// have, a drawing or setting is changed back as a new edit, so that undoing a
// stray wall does not also undo the learning.
type memento struct {
	snapshot
	piece      *Piece
	unfinished Unfinished
	setup      document.Setup
	// inverse changes the setup back. Whole means that only the exact way will do.
	inverse []document.Change
	whole   bool
	// startedOver means that the answers were cleared next, so they come back with it.
	startedOver bool
}

func (h *history) push(m *memento) {
	h.past, h.future = append(h.past, m), nil
	h.past = slices.Delete(h.past, 0, max(0, len(h.past)-mostUndos))
}

// join makes an edit part of the gesture's entry, which begins with the first.
func (h *history) join(before *memento) {
	if h.current == nil {
		h.current, h.futureBefore = before, h.future
		h.push(before)
	}
}

// stroking reports whether a gesture has made an edit and may make more.
func (h *history) stroking() bool { return h.current != nil }

func (w *Work) memento(whole bool) *memento {
	return &memento{snapshot: w.snapshot(), piece: w.Piece, unfinished: w.Unfinished, setup: w.run.Setup(), whole: whole}
}

// BeginGesture makes the edits until [Work.EndGesture] undo as one.
func (w *Work) BeginGesture() { w.history.inGesture = true }

// EndGesture ends a gesture, if there is one.
func (w *Work) EndGesture() {
	w.history.inGesture = false
	w.closeMemento()
}

// CancelGesture takes back a gesture that turned out to be something else, such as a pinch.
func (a *App) CancelGesture() {
	h := &a.Work.history
	edited := h.stroking()
	a.Work.EndGesture()
	if edited && a.Do(Undo()) {
		h.future = h.futureBefore
	}
}

// CanUndo reports whether there is anything to undo.
func (w *Work) CanUndo() bool { return len(w.history.past) > 0 }

// CanRedo reports whether there is anything to redo.
func (w *Work) CanRedo() bool { return len(w.history.future) > 0 }

// remember puts the present on the undo stack, before a change that cannot fail.
func (w *Work) remember(whole bool) *memento {
	w.closeMemento()
	m := w.memento(whole)
	w.history.push(m)
	return m
}

func (w *Work) closeMemento() {
	if m := w.history.current; m != nil && !m.whole {
		m.inverse = w.run.Setup().ChangesTo(m.setup)
	}
	w.history.current = nil
}

func (w *Work) undo() error {
	if !w.CanUndo() {
		return errors.New("there is nothing to undo")
	}
	w.travel(&w.history.past, &w.history.future)
	w.feedback.Announcement = "Undone."
	return nil
}

func (w *Work) redo() error {
	if !w.CanRedo() {
		return errors.New("there is nothing to redo")
	}
	w.travel(&w.history.future, &w.history.past)
	w.feedback.Announcement = "Redone."
	return nil
}

// travel goes to the memento on top of one stack, and leaves the present on the other.
func (w *Work) travel(from, to *[]*memento) {
	w.EndGesture()
	m, present := (*from)[len(*from)-1], w.memento(true)
	*from, *to = (*from)[:len(*from)-1], append(*to, present)
	m.piece.Unfinished = m.unfinished
	present.startedOver = m.startedOver
	present.doc.Step = w.Document().Step

	settled := !w.jobs.replaying()
	w.jobs.cancel()
	if !m.whole && settled && present.doc.Step > m.doc.Step && w.changeBack(m, present) {
		return
	}
	doc := m.doc
	if !m.whole && settled && present.doc.Step == doc.Step {
		present.whole, present.inverse = false, m.setup.ChangesTo(present.setup)
	} else if !m.whole {
		doc.Step = min(doc.Step, present.doc.Step)
	}
	samePiece := m.piece == w.Piece
	if samePiece && m.progress.Step == w.Course.Step {
		doc.View, doc.Experiment = present.doc.View, m.experimentKeys(present)
	}
	w.Piece = m.piece
	w.restoreCourse(m)
	w.replace(doc, m.end)
	if samePiece {
		w.touch()
	} else {
		w.feedback.emit("change", nil)
	}
}

// experimentKeys are the present ones, except that an action which is getting its old name back is called by that.
func (m *memento) experimentKeys(present *memento) param.Values {
	keys := present.doc.Experiment
	if run.FirstAction(keys, present.setup.World.ActionNames()) >= 0 && run.FirstAction(keys, m.setup.World.ActionNames()) < 0 {
		return keys.With("first_action", m.doc.Experiment["first_action"])
	}
	return keys
}

// changeBack undoes an edit by making its opposite at the present step, and reports whether that could be done.
func (w *Work) changeBack(m, present *memento) bool {
	branches := w.run.Branches()
	if w.hasLaterChanges() || w.run.Edit(m.inverse...) != nil {
		return false
	}
	for _, p := range param.In(param.AtTop) {
		w.run.Annotate(p, m.doc.Top[p.Key])
	}
	present.whole, present.inverse = branches, w.run.Setup().ChangesTo(present.setup)
	w.touch()
	return true
}

// restoreCourse goes back to a memento's step of the lesson. Answers given since are kept.
func (w *Work) restoreCourse(m *memento) {
	switch {
	case m.startedOver:
		w.Course = Course{Progress: m.progress}
	case m.progress.Step != w.Course.Step:
		w.Course.Step, w.Course.Verdict = m.progress.Step, nil
	}
}

// leadsAway reports whether Undo or Redo could open other work than this.
func (h *history) leadsAway(piece *Piece) bool {
	topIsOther := func(stack []*memento) bool { return len(stack) > 0 && stack[len(stack)-1].piece != piece }
	return topIsOther(h.past) || topIsOther(h.future)
}
