package app

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"

	"qplayground/game/app/host"
	"qplayground/game/app/shelf"
	"qplayground/game/app/source"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// The Opener replaces the open work by another, and sees that the old one can be had again.
type Opener struct {
	host       *host.Host
	feedback   *Feedback
	work       *Work
	library    *Library
	playback   *Playback
	view       *View
	experiment *Experiment

	// address is the link that the page or program was given, or "".
	address string
	// embedded means that the work is kept on the frame's own shelf.
	embedded bool
	// left has the saved works that were open here before, by ID. Opening one again gives it its file back, and its place in Undo.
	left map[string]*Piece
	// histories keeps Undo for each entry of the browser's history that was left.
	histories map[string]leftHistory
}

// open shows a map, link or file text, paused.
func (o *Opener) open(text string) error {
	opened, err := source.Open(text, nil)
	if err == nil {
		o.show(opened)
	}
	return err
}

func (o *Opener) openMap(name string) error {
	playing := o.playback.Playing
	err := o.open(name)
	o.playback.Playing = playing
	return err
}

func pieceOf(opened *source.Source) *Piece {
	piece := &Piece{Map: opened.Map}
	if opened.Progress != nil {
		piece.Course.Progress = *opened.Progress
	}
	return piece
}

func (o *Opener) show(opened *source.Source) { o.switchTo(pieceOf(opened), opened.Document, 0) }

// switchTo leaves the open work saved and on the undo stack, and opens another whose run reaches the step end.
func (o *Opener) switchTo(piece *Piece, doc document.Document, end int64) {
	w := o.work
	o.library.Save()
	left := w.remember(true).piece
	if left.ID() != "" {
		o.left[left.ID()] = left
	}
	w.Piece = piece
	w.replace(doc, end)
	s := w.snapshot()
	w.savedAt = s.position()
	o.arrived(left)
}

// arrived follows any move to another piece of work, or to another step of a lesson.
func (o *Opener) arrived(left *Piece) {
	doc := o.work.Document()
	o.playback.halt()
	o.playback.Stepping = false
	o.experiment.clear()
	o.view.lookAfresh()
	o.feedback.Announcement = "Opened " + doc.Title() + "."
	if o.work.InLesson() {
		o.feedback.Announcement = o.work.Course.announcement()
	} else if left.InLesson() && left.ID() != "" {
		o.feedback.offer("You have left "+param.Quote(left.Course.Lesson.Title)+". Your answers are saved.", "Go back", Resume(left.ID()))
	}
	if left != o.work.Piece && left.File.Unsaved() {
		o.feedback.offer(filepath.Base(left.File.Path)+" lacks your latest edits, which are in My worlds.", "Go back", Resume(left.ID()))
	}
	o.feedback.emit("open", map[string]any{"title": doc.Title()})
}

// retrace undoes or redoes, either of which may lead to other work.
func (o *Opener) retrace(travel func() error) error {
	if o.work.history.leadsAway(o.work.Piece) {
		o.library.Save()
	}
	left, step := o.work.Piece, o.work.Course.Step
	err := travel()
	if o.work.Piece != left || o.work.Course.Step != step {
		o.arrived(left)
	}
	return err
}

func (o *Opener) openSaved(id string) error {
	if id == o.work.ID() {
		o.view.closeDialog()
		return nil
	}
	entry, found := o.library.shelf.Load(id)
	if !found {
		o.library.Refresh()
		return errors.New("that world is no longer saved here")
	}
	return o.openEntry(entry)
}

func (o *Opener) openEntry(entry shelf.Entry) error {
	opened, err := source.Open(entry.Text, nil)
	if err != nil {
		return fmt.Errorf("%s could not be opened: %w", param.Quote(entry.Title), err)
	}
	piece := o.left[entry.ID]
	if piece == nil || piece.entry.Saved != entry.Saved || piece.unsaved {
		piece = &Piece{Map: entry.Map, entry: entry, homework: maps.Clone(entry.Homework), Unfinished: decodeUnfinished(entry.Unfinished)}
	}
	piece.Course = pieceOf(opened).Course
	o.switchTo(piece, opened.Document, entry.End)
	return nil
}

// bringBack makes an earlier version a saved work again. The one that is open stays saved too.
func (o *Opener) bringBack(id string) error {
	entry, found := o.library.shelf.LoadEarlier(id)
	if !found {
		o.library.Refresh()
		return errors.New("that version is no longer kept here")
	}
	entry.ID, entry.Reason = "", ""
	if err := o.openEntry(entry); err != nil {
		return err
	}
	o.work.keep()
	o.library.Save()
	if !o.work.unsaved {
		o.library.removeEarlier(id)
	}
	return nil
}

// offerToStartOver asks first if that would drop a pass.
func (o *Opener) offerToStartOver() error {
	if !o.work.InLesson() || o.work.Course.Passed() == 0 {
		return o.startOver()
	}
	course := &o.work.Course
	o.view.ask("Start over?",
		fmt.Sprintf("You have passed %d of %d. Starting over clears your answers. They are kept as an earlier version, which you can bring back.", course.Passed(), course.Lesson.Tasks()),
		Offer{"Keep my answers", ShowDialog(NoDialog)},
		Offer{"Start over", Command{"start-over", replaces, unguarded, func(a *App) error { return a.Opener.startOver() }}})
	return nil
}

const startedOver = "before Start over"

// startOver clears the work, within the same saved entry.
func (o *Opener) startOver() error {
	fresh, err := o.beginning()
	if err != nil {
		return err
	}
	w := o.work
	w.drop(startedOver)
	w.remember(true).startedOver = true
	w.Map, w.Course, w.Unfinished = fresh.Map, pieceOf(fresh).Course, nil
	w.replace(fresh.Document, 0)
	w.touch()
	o.arrived(&Piece{})
	o.feedback.offer("Started over. What you had is kept as an earlier version.", "Undo", Undo())
	return nil
}

// beginning is what Start over goes back to.
func (o *Opener) beginning() (*source.Source, error) {
	if o.work.InLesson() {
		progress := o.work.Course.Lesson.Begin(o.work.Course.Student)
		return &source.Source{Document: progress.Setup(), Progress: &progress}, nil
	}
	return openAddress(o.address)
}

func (o *Opener) runPreset(preset Preset) error {
	if err := o.open(preset.link); err != nil {
		return err
	}
	return o.experiment.start()
}
