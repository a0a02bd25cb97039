package app

import (
	"fmt"
	"hash/fnv"
	"strings"
	"time"

	"qplayground/game/app/shelf"
	"qplayground/game/app/source"
	"qplayground/game/ui/control"
)

// Saving keeps work from being lost. What was edited goes on the shelf, which
// outlives the window. Whatever is open also goes in the session, for a reload.
type Saving struct {
	// Works lists the saved worlds, the latest first.
	Works []shelf.Work

	shelf    shelf.Shelf
	address  string // what the program was started with
	openings int
	dirty    bool
	saved    string
	savedAt  time.Time
	saveTook time.Duration
	warned   bool
}

const ownShelf = "q-playground/"

// embedShelf gives each frame its own shelf, so that it can neither overwrite
// nor read the visitor's work or another frame's.
func embedShelf(place, address string) string {
	digest := fnv.New64a()
	digest.Write([]byte(place + "\n" + address))
	return fmt.Sprintf("q-playground-embed/%x/", digest.Sum64())
}

// touch notes that the user has changed the document.
func (a *App) touch() {
	a.edited, a.dirty = true, true
	a.emit("change", nil)
}

// autosave saves soon after an edit, and now and then as the run goes on. A
// large document, which is slow to write, is saved less often.
func (a *App) autosave() {
	since := time.Since(a.savedAt)
	if a.dirty && (!a.history.inGesture || since > time.Second) && since > 20*a.saveTook || a.Playing && since > 10*time.Second+200*a.saveTook {
		a.Save()
	}
}

// Save writes the work now, as before the window closes.
func (a *App) Save() {
	began, text, doc := time.Now(), a.Text(), a.Document()
	if a.edited && (text != a.saved || a.work.ID == "") {
		work, err := a.shelf.Save(a.work, doc.Title(), text)
		if err != nil && !a.warned {
			a.Notice = Notice{
				Text: "Your work cannot be saved here (" + err.Error() + "). Keep a link to it, or export it.", Tone: control.Warn,
				Offer: "Get a link", Command: "dialog", Args: Args{"name": "share"},
			}
		}
		if listed := work.ID == a.work.ID && work.Title == a.work.Title; !listed || a.warned != (err != nil) {
			a.RefreshWorks()
		}
		if a.work, a.warned = work, err != nil; err == nil {
			a.saved = text
		}
	}
	session := fmt.Sprintf("%s\n%t %d %s %s\n%s", a.sessionName(), a.edited, a.work.Saved, a.work.ID, a.Map, text)
	if a.Host.Session.Set(a.shelf.Prefix+"session", session) != nil {
		a.Host.Session.Delete(a.shelf.Prefix + "session") // an older copy would hide the saved one
	}
	a.dirty, a.savedAt, a.saveTook = false, time.Now(), time.Since(began)
}

// RefreshWorks reads the list of saved worlds again, as another window may have changed it.
func (a *App) RefreshWorks() {
	a.Works = a.shelf.List()
	a.Revision++
}

func (a *App) sessionName() string { return embedShelf("", a.address) }

// resumeSession brings back what this tab had open, if it is still at the same address.
func (a *App) resumeSession() bool {
	lines := strings.SplitN(a.Host.Session.Get(a.shelf.Prefix+"session"), "\n", 3)
	if len(lines) < 3 || lines[0] != a.sessionName() {
		return false
	}
	opened, err := source.Open(lines[2], nil)
	words := strings.Split(lines[1], " ")
	if err != nil || len(words) != 4 {
		return false
	}
	a.show(opened, lines[2])
	a.edited, a.work.ID, a.Map, a.saved = words[0] == "true", words[2], words[3], lines[2]
	_, _ = fmt.Sscan(words[1], &a.work.Saved) // if that fails, the next save gets a new name
	return true
}

func (a *App) resumeLatest() bool {
	works := a.shelf.List()
	if len(works) == 0 {
		return false
	}
	if err := a.openWork(Args{"id": works[0].ID}); err != nil {
		a.complain(err)
		return false
	}
	a.inform("This is where you left off.")
	return true
}

// Crash saves the work after a panic, and marks it to be offered at the next
// start. It is not reopened unasked, in case it is what caused the panic.
func (a *App) Crash() {
	a.edited = true
	a.Save()
	a.Host.Session.Delete(a.shelf.Prefix + "session")
	a.shelf.Remember("crashed", a.work.ID)
}

func (a *App) offerCrashedWork() bool {
	id := a.shelf.Setting("crashed")
	if id == "" {
		return false
	}
	a.shelf.Remember("crashed", "")
	a.Notice = Notice{
		Text: "Q Playground stopped unexpectedly last time. Your work was saved.", Tone: control.Warn,
		Offer: "Open it", Command: "open-work", Args: Args{"id": id},
	}
	return a.address == "" || a.shelf.Prefix != ownShelf
}
