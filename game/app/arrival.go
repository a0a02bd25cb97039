package app

import (
	"cmp"
	"fmt"

	"qplayground/game/app/shelf"
	"qplayground/game/app/source"
	"qplayground/maps/document"
)

// Start opens what the user came for: a link, or "" for wherever they left off.
// The visit names the entry of the browser's history, which a reload and Back come to again.
func (o *Opener) Start(address, visit string) {
	o.arrive(address, visit)
	o.begin()
}

// StartWith is [Opener.Start] for a source that is already open.
func (o *Opener) StartWith(opened *source.Source) {
	o.address = opened.Text()
	o.view.followLink(opened.Display)
	o.view.Display.Embed = false // a window is never short of room for its header
	o.library.Refresh()
	o.showLink(opened)
	o.begin()
}

// begin plays unless that would be unwelcome. A link to a moment of a run shows that moment.
func (o *Opener) begin() {
	w, v := o.work, o.view
	w.history, w.changed = history{}, false
	v.theme = cmp.Or(o.library.shelf.Setting("theme"), v.Display.Theme)
	atMoment := w.snapshot().end > 0 || o.playback.Sweeping() && o.playback.sweepsWanted() > 0
	wanted := !atMoment && !v.Display.Embed && !v.Lecture.On && !w.InLesson()
	if v.Display.Autoplay != nil {
		wanted = *v.Display.Autoplay
	}
	o.playback.Playing = wanted && !v.Environment.ReducedMotion
}

// A leftHistory is the Undo of a piece of work that the browser has moved on from.
type leftHistory struct {
	history history
	piece   *Piece
}

// Navigate follows the browser to another entry of its history.
func (o *Opener) Navigate(address, visit string) {
	if visit == o.library.visit {
		return
	}
	o.work.EndGesture()
	o.library.Save()
	o.histories[o.library.visit] = leftHistory{o.work.history, o.work.Piece}
	o.arrive(address, visit)
	// Undo must not lead to what another address had.
	o.work.history = history{}
	if earlier := o.histories[visit]; earlier.piece == o.work.Piece {
		o.work.history = earlier.history
	}
	o.view.fitToRun()
}

// AtAddress reports whether what is open still comes from the page's address.
func (o *Opener) AtAddress() bool { return o.address != "" }

// leaveAddress follows the user's opening of something else. A frame keeps its address, to start over from.
func (o *Opener) leaveAddress() {
	if !o.embedded {
		o.address = ""
	}
}

// arrive shows the first of these that there is: what this history entry had
// open, the latest work of an embed or of a visitor who brought no link, and the link.
func (o *Opener) arrive(address, visit string) {
	linked, err := openAddress(address)
	if err == nil {
		o.view.followLink(linked.Display)
	}
	visitKey := o.moveTo(address, visit)
	earlier, returned := shelf.LoadVisit(o.host.Session, visitKey)
	wantsLatest := address == "" || o.embedded
	crashed := o.library.offerCrashed()
	switch {
	case err != nil:
		o.feedback.complain(fmt.Errorf("that could not be opened: %w", err))
	case crashed:
		o.show(linked)
	case returned && o.returnTo(earlier, visit):
	case wantsLatest && len(o.library.Works) > 0:
		o.carryOn(o.library.Works[0], linked)
	default:
		o.showLink(linked)
	}
	o.library.visitKey = visitKey
	o.offerWhatWasCleared()
}

// offerWhatWasCleared speaks up if an embed's last change was Start over. Where a browser
// does not say which page a frame is on, that may have been pressed on another one.
func (o *Opener) offerWhatWasCleared() {
	l := o.library
	if !o.embedded || len(l.Earlier) == 0 || l.Earlier[0].Reason != startedOver || o.view.Dialog.Name != NoDialog {
		return
	}
	if isPersonal(l.progressOf(l.Earlier[0])) {
		return // it may be someone else's, and Keep lists it
	}
	if fresh, err := o.beginning(); err == nil && editsDigest(o.work.snapshot()) == editsDigest(snapshotOf(fresh)) {
		o.feedback.offer("This was started over last time.", "Bring my work back", BringBack(l.Earlier[0].ID))
	}
}

func snapshotOf(opened *source.Source) snapshot {
	return snapshot{doc: opened.Document, progress: pieceOf(opened).Course.Progress}
}

func openAddress(address string) (*source.Source, error) {
	return source.Open(cmp.Or(address, document.OpeningMap), nil)
}

// moveTo chooses the shelf for an address, and returns where the visit is to be kept.
// Nothing is kept there yet, since the open work still belongs to the last one.
func (o *Opener) moveTo(address, visit string) (visitKey string) {
	l := o.library
	o.address, o.embedded = address, o.host.Framed || o.view.Display.Embed
	l.shelf, l.visit, l.visitKey = shelf.Own(o.host.Store), visit, ""
	visitKey = l.shelf.Prefix + "visit/" + visit
	if o.embedded {
		// A frame gets a new history entry whenever its host is loaded, so it goes by its shelf alone.
		l.shelf = shelf.OfFrame(o.host.Store, o.host.Frame, address)
		visitKey = l.shelf.Prefix + "visit"
	}
	l.Refresh()
	return visitKey
}

// returnTo opens what the tab had here before, and reports whether it could.
func (o *Opener) returnTo(earlier shelf.Visit, visit string) bool {
	entry := earlier.Entry
	stored, isSaved := o.library.shelf.Load(entry.ID)
	if isSaved && (entry.Text == "" || stored.Saved > entry.Saved && !earlier.Unsaved) {
		entry = stored // another window has carried it on
	}
	if !isSaved {
		entry.ID = ""
	}
	// When an embed's host is loaded again, someone else may be at the keyboard.
	mayBeAnothers := earlier.ID != visit && isPersonal(o.library.progressOf(entry))
	if mayBeAnothers || o.openEntry(entry) != nil {
		return false
	}
	o.work.unsaved, o.work.TrialOf = earlier.Unsaved, earlier.TrialOf
	return true
}

// showLink opens a link, or the saved work on it if it is a lesson at its beginning.
func (o *Opener) showLink(linked *source.Source) {
	if linked.AtLessonStart() {
		if entry, found := o.library.workOn(linked.Progress.Lesson, linked.Progress.Student); found {
			o.carryOn(entry, linked)
			return
		}
	}
	o.show(linked)
}

func (o *Opener) openLesson(name string) error {
	o.library.Save()
	o.library.Refresh()
	opened, err := source.Open("#lesson="+name, nil)
	if err == nil {
		o.showLink(opened)
	}
	return err
}

// carryOn opens saved work in place of what the user came for. Someone's homework is opened only if they say that it is theirs.
func (o *Opener) carryOn(entry shelf.Entry, linked *source.Source) {
	progress := o.library.progressOf(entry)
	namedInLink := progress != nil && linked.Progress != nil && progress.Student != "" && sameStudent(linked.Progress.Student, progress.Student)
	if isPersonal(progress) && !namedInLink && entry.ID != o.work.ID() {
		o.show(linked)
		o.askToContinue(entry, progress.Student)
		return
	}
	if err := o.openSaved(entry.ID); err != nil {
		o.show(linked)
		o.feedback.complain(err)
		return
	}
	if o.work.InLesson() {
		o.feedback.offer("This is where you left off.", "Start again", StartOver())
	} else {
		o.feedback.inform("This is where you left off.")
	}
}

func (o *Opener) askToContinue(entry shelf.Entry, student string) {
	title, yes := "Continue the saved work?", "Continue"
	if student != "" {
		title, yes = "Continue as "+student+"?", "Continue as "+student
	}
	o.view.ask(title, "Work on "+entry.Title+" is saved on this computer. If it is not yours, start your own; it stays as it is.",
		Offer{yes, Resume(entry.ID)}, Offer{"Start my own", ShowDialog(NoDialog)})
	o.library.undecided = o.work.Piece
}
