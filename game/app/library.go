package app

import (
	"maps"
	"reflect"
	"time"

	"qplayground/game/app/host"
	"qplayground/game/app/shelf"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// The Library keeps work from being lost. What was edited goes on the shelf,
// which outlives the window, and so does whatever an edit replaced. What is open,
// edited or not, also goes in the tab's own store, for a reload and for Back.
type Library struct {
	// Works lists the saved worlds, and Earlier what was replaced or deleted, each with the latest first.
	Works, Earlier []shelf.Entry

	host     *host.Host
	feedback *Feedback
	work     *Work

	shelf shelf.Shelf
	// visit names the entry of the tab's history, and visitKey is where it is kept, or "" for nowhere.
	visit, visitKey string
	// undecided is open only while the user is asked whose saved work this is. A reload must ask again.
	undecided      *Piece
	savedAt        time.Time
	saveTook       time.Duration
	failing        bool
	askedToPersist bool
	previews       map[string]*Preview // by the text of the entry
}

// A position is all that can change in a piece of work without an edit.
type position struct {
	step, end                 int64
	view, experiment, dataset param.Values
}

func (s *snapshot) position() position {
	return position{s.doc.Step, s.end, s.doc.View, s.doc.Experiment, s.doc.Dataset}
}

// autosave saves soon after a change, and now and then as the run goes on. A
// large document, which is slow to write, is saved less often.
func (l *Library) autosave(playing bool) {
	since := time.Since(l.savedAt)
	midStroke := l.work.history.inGesture && since < time.Second
	if l.work.changed && !midStroke && since > 20*l.saveTook || playing && since > 10*time.Second+200*l.saveTook {
		l.Save()
	}
}

// Save keeps the work now, as before the window closes. Only an edit adds to
// the shelf or moves the work up it, so a window that was only looked at changes nothing.
func (l *Library) Save() {
	began, w := time.Now(), l.work
	l.joinOtherWindow()
	l.setAsideDropped()

	s := w.snapshot()
	entry := w.entry
	entry.Title, entry.Text, entry.End = s.doc.Title(), w.textWithResult(s), s.end
	entry.Map, entry.Homework, entry.Unfinished = w.Map, maps.Clone(w.homework), w.Unfinished.Encode()
	switch moved := !reflect.DeepEqual(s.position(), w.savedAt); {
	case w.unsaved:
		entry = l.saveEdit(entry)
		w.savedAt = s.position()
	case w.used && moved && w.ID() != "":
		l.reportFailure(l.shelf.Update(entry))
		w.savedAt = s.position()
	}
	if l.visitKey != "" && (w.Piece != l.undecided || w.used) {
		shelf.Visit{ID: l.visit, Entry: entry, Unsaved: w.unsaved, TrialOf: w.TrialOf}.Store(l.host.Session, l.visitKey)
	}
	w.changed, l.savedAt, l.saveTook = false, time.Now(), time.Since(began)
}

// joinOtherWindow keeps one student's passes together when they have a lesson open twice. The other window's board becomes an earlier version.
func (l *Library) joinOtherWindow() {
	w := l.work
	if !w.unsaved || !w.InLesson() {
		return
	}
	stored, found := l.shelf.Load(w.ID())
	if !found || stored.Saved == w.entry.Saved {
		return
	}
	other := l.progressOf(stored)
	if other == nil || other.Lesson.Text != w.Course.Lesson.Text || !sameStudent(other.Student, w.Course.Student) {
		return
	}
	if l.setAsideText(stored.Title, stored.Text, "from another window") == nil {
		w.Course.AddPasses(other)
		w.entry.Saved = stored.Saved
	}
}

// setAsideText keeps a document that is about to be written over by one that was not made from it.
func (l *Library) setAsideText(title, text, reason string) error {
	defer l.Refresh()
	return l.shelf.SetAside(shelf.Entry{ID: shelf.Digest(text), Title: title, Reason: reason, Text: text})
}

func (l *Library) saveEdit(entry shelf.Entry) shelf.Entry {
	w := l.work
	saved, err := l.shelf.Save(entry)
	l.reportFailure(err)
	if err != nil {
		return entry
	}
	listed := saved.ID == w.entry.ID && saved.Title == w.entry.Title
	w.entry, w.unsaved = saved, false
	if !listed {
		l.Refresh()
	}
	if !l.askedToPersist && l.host.Persist != nil {
		l.askedToPersist = true
		l.host.Persist()
	}
	return saved
}

// reportFailure warns when saving begins to fail, and not again until it has worked.
func (l *Library) reportFailure(err error) {
	if err != nil && !l.failing {
		l.feedback.warn("Your work cannot be saved here ("+err.Error()+"). Keep a link to it, or a file.", Offer{"Keep a copy", Keep()})
	}
	l.failing = err != nil
}

func (l *Library) setAsideDropped() {
	if len(l.work.dropped) == 0 {
		return
	}
	for _, d := range l.work.dropped {
		d.doc.Step = d.end // where every edit shows
		version := shelf.Entry{ID: editsDigest(d.snapshot), Title: d.doc.Title(), End: d.end, Reason: d.reason, Text: d.text()}
		l.reportFailure(l.shelf.SetAside(version))
	}
	l.work.dropped = nil
	l.Refresh()
}

// editsDigest is the same for two versions that differ only in their position, so that one of them is enough to keep.
func editsDigest(s snapshot) string {
	s.doc.Step, s.doc.View, s.doc.Experiment, s.doc.Result = 0, nil, nil, document.Result{}
	return shelf.Digest(s.text())
}

// Refresh reads the lists again, as another window may have changed them.
func (l *Library) Refresh() {
	l.Works, l.Earlier = l.shelf.List(), l.shelf.Earlier()
	l.feedback.Revision++
}

// remove moves a work to the earlier versions.
func (l *Library) remove(id string) {
	entry, found := l.shelf.Load(id)
	if found {
		l.shelf.Delete(id) // first, as a full store has room for it only once
		entry.Reason = "deleted"
		l.feedback.offer("Deleted "+param.Quote(entry.Title)+".", "Bring it back", BringBack(id))
		l.reportFailure(l.shelf.SetAside(entry))
	}
	if id == l.work.ID() {
		l.work.entry, l.work.unsaved = shelf.Entry{}, false
	}
	l.Refresh()
}

func (l *Library) removeEarlier(id string) {
	l.shelf.DeleteEarlier(id)
	l.Refresh()
}

// Crash saves the work after a panic, and marks it to be offered at the next
// start. It is not reopened unasked, in case it is what caused the panic.
func (l *Library) Crash() {
	l.work.unsaved = true
	l.Save()
	l.host.Session.Delete(l.visitKey)
	l.shelf.Remember("crashed", l.work.ID())
}

// offerCrashed reports whether the last run ended in a panic.
func (l *Library) offerCrashed() bool {
	id := l.shelf.Setting("crashed")
	if id == "" {
		return false
	}
	l.shelf.Remember("crashed", "")
	l.feedback.warn("Q Playground stopped unexpectedly last time. Your work was saved.", Offer{"Open it", Resume(id)})
	return true
}
