package app

import (
	"errors"
	"slices"

	"qplayground/maps/document"
	"qplayground/maps/param"
)

const mostUndos = 200

// history is the undo and redo stacks.
type history struct {
	past, future []*memento
	// A gesture is a stroke or a drag: many edits, one undo.
	inGesture bool
	current   *memento // the entry that the gesture's edits are joining
}

// A memento is how things stood before something was done.
//
// If the agents have not moved since, going back restores it exactly. If they
// have, a drawing or setting is changed back as a new edit, so that undoing a
// stray wall does not also undo the learning.
type memento struct {
	doc    document.Document
	end    int64
	origin Origin
	setup  document.Setup
	// inverse changes the setup back. Whole means that only the exact way will do.
	inverse []document.Change
	whole   bool
}

func (a *App) memento(whole bool) *memento {
	return &memento{doc: a.Document(), end: a.Run.End(), origin: a.Origin, setup: a.Run.Setup(), whole: whole}
}

// BeginGesture makes the edits until [App.EndGesture] undo as one.
func (a *App) BeginGesture() { a.history.inGesture = true }

// EndGesture ends a gesture, if there is one.
func (a *App) EndGesture() {
	a.history.inGesture = false
	a.closeMemento()
}

// CancelGesture takes back a gesture that turned out to be something else, such as a pinch.
func (a *App) CancelGesture() {
	edited := a.history.current != nil
	if a.EndGesture(); edited && a.Do("undo", nil) {
		a.history.future = nil
	}
}

// CanUndo reports whether there is anything to undo.
func (a *App) CanUndo() bool { return len(a.history.past) > 0 }

// CanRedo reports whether there is anything to redo.
func (a *App) CanRedo() bool { return len(a.history.future) > 0 }

// remember puts the present on the undo stack, before a change that cannot fail.
func (a *App) remember(whole bool) {
	a.closeMemento()
	a.push(a.memento(whole))
}

func (a *App) push(m *memento) {
	h := &a.history
	h.past, h.future = append(h.past, m), nil
	h.past = slices.Delete(h.past, 0, max(0, len(h.past)-mostUndos))
}

func (a *App) closeMemento() {
	if m := a.history.current; m != nil && !m.whole {
		m.inverse = a.Run.Setup().ChangesTo(m.setup)
	}
	a.history.current = nil
}

// edit changes the run at its present step.
func (a *App) edit(changes ...document.Change) error {
	before := a.memento(a.Run.Branches() || slices.ContainsFunc(changes, func(c document.Change) bool { return !c.Edits() }))
	if err := a.Run.Edit(changes...); err != nil {
		return err
	}
	if a.history.current == nil {
		a.push(before)
		a.history.current = before
	}
	if !a.history.inGesture {
		a.closeMemento()
	}
	a.touch()
	return nil
}

// replace swaps the document, and replays to its step.
func (a *App) replace(doc document.Document, end int64) {
	a.cancelJob()
	a.Run.Replace(doc, max(end, doc.Step))
	a.watch.forget()
	a.replayTo(doc.Step)
	a.dirty = true
}

func (a *App) undo(Args) error { return a.travel(&a.history.past, &a.history.future, "undo") }
func (a *App) redo(Args) error { return a.travel(&a.history.future, &a.history.past, "redo") }

func (a *App) travel(from, to *[]*memento, verb string) error {
	if len(*from) == 0 {
		return errors.New("there is nothing to " + verb)
	}
	a.EndGesture()
	m, present := (*from)[len(*from)-1], a.memento(true)
	*from, *to = (*from)[:len(*from)-1], append(*to, present)
	a.Announcement = map[string]string{"undo": "Undone.", "redo": "Redone."}[verb]

	settled := a.job == nil || !a.job.replaying
	a.cancelJob()
	if branches := a.Run.Branches(); !m.whole && settled && present.doc.Step > m.doc.Step && a.Run.Edit(m.inverse...) == nil {
		for _, p := range param.In(param.AtTop) {
			a.Run.Annotate(p, m.doc.Top[p.Key])
		}
		present.whole, present.inverse = branches, a.Run.Setup().ChangesTo(present.setup)
		a.touch()
		return nil
	}

	doc := m.doc
	if m.origin.opening == a.opening {
		doc.View, doc.Experiment = present.doc.View, present.doc.Experiment
	} else {
		a.Save()
		a.Origin = m.origin
	}
	if !m.whole && settled && present.doc.Step == doc.Step {
		present.whole, present.inverse = false, m.setup.ChangesTo(present.setup)
	} else if !m.whole {
		doc.Step = min(doc.Step, present.doc.Step)
	}
	a.replace(doc, m.end)
	a.emit("change", nil)
	return nil
}
