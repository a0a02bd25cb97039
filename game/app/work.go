package app

import (
	"slices"

	"qplayground/game/app/shelf"
	"qplayground/game/course/lesson"
	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// Work is the open document, and every way of changing it that Undo can take back.
type Work struct {
	*Piece

	run      *run.Run
	feedback *Feedback
	jobs     *Jobs

	history history
	// dropped holds what edits have replaced, until the library sets it aside.
	dropped []dropped
	// changed means that the library has not seen the latest change.
	changed bool
	// interrupted is a replay that was stopped short of its step.
	interrupted interruption
	// replacements counts the times that the document was swapped.
	replacements     int
	differenceIsTold bool
}

// A Piece is one piece of work: where it came from, where it is kept and whose
// answers it holds. It outlasts edits, and Undo returns to the very same one,
// so Undo can neither take back a pass nor save a stale copy.
type Piece struct {
	// Map names the built-in map that it began as, if any.
	Map string
	// File is its file on the desktop, if its Path is set.
	File File
	// Course is the lesson or task that it belongs to, if any.
	Course Course
	// TrialOf is the ID of the saved work whose homework this is a trial of, if any.
	TrialOf string
	// Unfinished actions of a graph are kept with the work, but are no part of its document.
	Unfinished Unfinished

	entry shelf.Entry
	// homework is the form for setting homework from it.
	homework map[string]string
	// unsaved means that it has an edit that is not on the shelf.
	unsaved bool
	// used means that the user has given it a command in this window.
	used bool
	// savedAt is where the run stood when this window last read or wrote the entry.
	savedAt position
}

// ID names the work among the [Library.Works], or is "" if it is not there.
func (p *Piece) ID() string { return p.entry.ID }

// HasEdits reports whether the user has changed the work, whether or not that could be saved.
func (p *Piece) HasEdits() bool { return p.ID() != "" || p.unsaved }

// InLesson reports whether the work is on a lesson or task.
func (p *Piece) InLesson() bool { return p.Course.Lesson != nil }

// A snapshot is the work at one moment.
type snapshot struct {
	doc      document.Document
	end      int64
	progress lesson.Progress
}

func (s *snapshot) text() string {
	if s.progress.Lesson == nil {
		return s.doc.Encode()
	}
	return s.doc.Encode() + s.progress.Encode()
}

// dropped is work that was replaced, and what by.
type dropped struct {
	snapshot
	reason string
}

// A moment tells one state of the run from another.
type moment struct {
	step    int64
	edition int
}

type interruption struct {
	at     moment
	target int64
}

func (w *Work) moment() moment { return moment{w.run.Step(), w.run.Edition()} }

// ViewKeys holds the document's view keys.
func (w *Work) ViewKeys() param.Values { return w.run.Document().View }

// Document is the work as it stands. During a replay that is where it is heading.
func (w *Work) Document() document.Document {
	doc := w.run.Document()
	if w.jobs.replaying() {
		doc.Step = w.jobs.current.target
	}
	return doc
}

// Text is the work as TOML.
func (w *Work) Text() string {
	return w.textWithResult(snapshot{doc: w.Document(), progress: w.Course.Progress})
}

func (w *Work) textWithResult(s snapshot) string {
	s.doc.Result = w.run.Result(s.doc.Step)
	return s.text()
}

func (w *Work) fragment() string { return link.Encode(w.Text()) }

// snapshot is the work as it should be kept. Stopping a replay does not cut the run short.
func (w *Work) snapshot() snapshot {
	doc := w.Document()
	if w.interrupted.at == w.moment() && !w.jobs.replaying() {
		doc.Step = w.interrupted.target
	}
	return snapshot{doc, max(w.run.End(), doc.Step), w.Course.Progress}
}

// touch notes that the user has edited the work.
func (w *Work) touch() {
	w.keep()
	w.File.Edited = true
	w.feedback.emit("change", nil)
}

// keep has the work saved as if it had been edited.
func (w *Work) keep() { w.unsaved, w.changed = true, true }

// drop notes that the work as it stands is about to be replaced, so that it can be brought back even after a reload.
func (w *Work) drop(reason string) {
	w.dropped = append(w.dropped, dropped{w.snapshot(), reason})
	w.changed = true
}

// edit changes the run at its present step.
func (w *Work) edit(changes ...document.Change) error {
	keepsFuture := run.OnlyCosmetic(changes)
	branches := w.run.Branches() && !keepsFuture
	losesLaterChanges := w.hasLaterChanges() && !keepsFuture
	before := w.memento(branches || slices.ContainsFunc(changes, func(c document.Change) bool { return !c.Edits() }))
	if err := w.run.Edit(changes...); err != nil {
		return err
	}
	w.history.join(before)
	if !w.history.inGesture {
		w.closeMemento()
	}
	if branches && (losesLaterChanges || w.ID() != "") {
		w.dropped = append(w.dropped, dropped{before.snapshot, "before an edit at an earlier step"})
	}
	if losesLaterChanges {
		w.feedback.offer("The run now takes another branch, without the changes made later in it.", "Undo", Undo())
	}
	w.touch()
	return nil
}

// hasLaterChanges reports whether people changed anything after the present step.
func (w *Work) hasLaterChanges() bool {
	return slices.ContainsFunc(w.run.Document().Changes, func(c document.Change) bool {
		return !c.Scheduled && (c.Step > w.run.Step() || c.Kind == document.Drive && c.Step == w.run.Step())
	})
}

// annotate sets a key that has no effect on learning, as one step of undo.
func (w *Work) annotate(p *param.Param, value any) {
	w.remember(false)
	w.run.Annotate(p, value)
	w.touch()
}

// rewrite replaces the document by an edited one, as one step of undo. Its run reaches the step end.
func (w *Work) rewrite(doc document.Document, end int64, reason string) {
	if w.history.current == nil {
		w.drop(reason)
	}
	w.history.join(w.memento(true))
	w.history.current.whole = true
	if !w.history.inGesture {
		w.closeMemento()
	}
	w.replace(doc, end)
	w.touch()
}

// restarted is the document with every edit kept and the run forgotten.
func (w *Work) restarted() document.Document {
	doc := w.Document()
	return doc.RestartedWithEveryEdit()
}

func (w *Work) reset() {
	s := w.snapshot()
	hasChanges := slices.ContainsFunc(s.doc.Changes, func(c document.Change) bool { return !c.Scheduled })
	switch {
	case hasChanges || s.end > 0 && w.ID() != "":
		w.rewrite(w.restarted(), 0, "before Reset")
	case s.end > 0:
		// Playing again gives the same run, so nothing is lost and there is nothing to save.
		w.remember(true)
		w.replace(w.restarted(), 0)
	}
	w.feedback.Announcement = "Reset. The drawing is kept."
	w.feedback.emit("reset", nil)
}

// replace swaps the document, and replays to its step.
func (w *Work) replace(doc document.Document, end int64) {
	w.jobs.cancel()
	w.run.Replace(doc, max(end, doc.Step))
	w.replacements++
	w.changed, w.differenceIsTold = true, false
	w.replayTo(doc.Step)
}

func (w *Work) replayTo(step int64) {
	w.jobs.cancel()
	w.interrupted = interruption{}
	if step == w.run.Step() {
		return
	}
	j := &job{label: "Replaying the run", exclusive: true, replaying: true, target: step}
	j.progress = func() float64 { return min(1, float64(w.run.Step())/float64(max(step, 1))) }
	w.jobs.start(j, func(pause func() bool) (any, error) {
		for !w.run.Approach(step, w.run.Slice()) && pause() {
		}
		return nil, nil
	})
}

// stopJob gives up the job, and remembers where a replay was heading.
func (w *Work) stopJob() {
	if w.jobs.replaying() {
		w.interrupted = interruption{w.moment(), w.jobs.current.target}
	}
	w.jobs.cancel()
}

// reportDifference says, once, that a replay did not give its saved result.
func (w *Work) reportDifference() {
	if w.run.Differs() && !w.differenceIsTold {
		w.differenceIsTold = true
		w.feedback.warn(run.ReplayDiffers, Offer{})
	}
}
