package app

import (
	"errors"
	"fmt"
	"strings"

	"qplayground/game/app/shelf"
	"qplayground/game/app/source"
	"qplayground/game/draw/figure"
	"qplayground/game/ui/control"
	"qplayground/maps/document"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// An Origin is where the open document came from, and where it is saved.
type Origin struct {
	// Map names the built-in map that it began as, if any.
	Map string
	// Path is its file on the desktop, if any.
	Path string

	// Course is the lesson or task that it belongs to, if any.
	Course Course

	opening int // counts documents opened, so that undo can tell them apart
	work    shelf.Work
	edited  bool
}

// WorkID names the open document in the list of saved worlds, or is "".
func (o *Origin) WorkID() string { return o.work.ID }

// Start opens what the user came for: a link, or "" for wherever they left off.
// Place tells one embedding frame from another.
func (a *App) Start(address, place string) {
	a.address = address
	var opened *source.Source
	var err error
	if address != "" {
		if opened, err = source.Open(address, nil); err == nil {
			a.Display = opened.Display
		}
	}
	if a.Host.Framed || a.Display.Embed {
		a.shelf.Prefix = embedShelf(place, address)
	}
	switch {
	case a.offerCrashedWork():
	case err != nil:
		a.complain(fmt.Errorf("that could not be opened: %w", err))
	case !a.Host.Arrived && a.resumeSession():
	case (address == "" || a.shelf.Prefix != ownShelf) && a.resumeLatest():
	case opened != nil:
		a.show(opened, address)
		a.resumeLesson()
	}
	a.begin()
}

// StartWith is [App.Start] for a source that is already open.
func (a *App) StartWith(opened *source.Source) {
	a.address, a.Display = opened.Text(), opened.Display
	a.Display.Embed = false // a window is never short of room for its header
	a.show(opened, a.address)
	a.Dialog = Dialog{}
	a.resumeLesson()
	a.begin()
}

// begin plays unless that would be unwelcome. A link to a moment of a run shows that moment.
func (a *App) begin() {
	if a.theme = a.shelf.Setting("theme"); a.theme == "" {
		a.theme = a.Display.Theme
	}
	a.history, a.dirty = history{}, false
	a.RefreshWorks()
	wanted := a.Document().Step == 0 && !a.Display.Embed && !a.InLesson()
	if a.Display.Autoplay != nil {
		wanted = *a.Display.Autoplay
	}
	a.Playing = wanted && !a.Environment.ReducedMotion
}

// AtAddress reports whether what is open still comes from the page's address.
func (a *App) AtAddress() bool { return a.address != "" }

// leaveAddress follows the user's opening of something else. A frame keeps its address, to start over from.
func (a *App) leaveAddress() {
	if a.shelf.Prefix == ownShelf {
		a.address = ""
	}
}

// Navigate follows a change of the page's address.
func (a *App) Navigate(address string) {
	if address == a.address || address == "" {
		return
	}
	a.address = address
	a.Call("open", Args{"source": address}, func(_ any, err error) {
		if err != nil {
			a.complain(err)
		} else if parsed, err := link.Parse(address); err == nil {
			a.Display = parsed.Display
			a.resumeLesson()
		}
	})
}

// open shows a map, link or file text, paused.
func (a *App) open(args Args) error {
	text, given := args["source"].(string)
	if !given {
		return errors.New("open needs a source: a map's name, a link or a file's text")
	}
	opened, err := source.Open(text, nil)
	if err == nil {
		a.show(opened, text)
		a.Dialog = Dialog{}
	}
	return err
}

// Import opens text that the user pasted, dropped or picked, or shows why it could not be read.
func (a *App) Import(text string, err error) {
	if err != nil {
		a.complain(err)
		return
	}
	a.Do("import", Args{"source": text})
}

// importText is open for what the user picks, pastes or drops. It shows how another format was read.
func (a *App) importText(args Args) error {
	text := args.text("source")
	if !args.has("source") {
		text = a.Dialog.Drafts["source"]
	}
	if document.IsLog(text) {
		return a.importLog(Args{"value": text})
	}
	opened, err := source.Open(text, nil)
	if err != nil {
		return err
	}
	playing := a.Playing
	a.show(opened, text)
	a.Playing, a.edited = playing && opened.Map != "", args.has("keep") || opened.Import != nil
	return nil
}

func (a *App) show(opened *source.Source, text string) {
	a.switchTo(opened.Document, Origin{Map: opened.Map})
	a.Dialog = Dialog{}
	a.enterLesson(opened)
	if opened.Import != nil {
		a.Dialog = Dialog{Name: "import", Import: opened.Import, text: text, corrections: map[string]string{}}
	}
}

// correct reads the imported text again with one symbol meaning something else.
func (a *App) correct(args Args) error {
	d := &a.Dialog
	if d.Import == nil {
		return errors.New("nothing is being imported")
	}
	corrections := map[string]string{}
	for symbol, meaning := range d.corrections {
		corrections[symbol] = meaning
	}
	corrections[args.text("symbol")] = args.text("meaning")
	opened, err := source.Open(d.text, corrections)
	if err == nil {
		d.Import, d.corrections = opened.Import, corrections
		a.replace(opened.Document, 0)
	}
	return err
}

// switchTo leaves the open document saved and on the undo stack, and opens another.
func (a *App) switchTo(doc document.Document, origin Origin) {
	a.Save()
	a.remember(true)
	a.halt()
	a.Experiment.stop()
	a.openings++
	a.Origin, a.opening = origin, a.openings
	a.Experiment, a.Selection, a.JumpFrom, a.Camera, a.Agent, a.Sorting = Experiment{}, nothingSelected, nil, figure.Camera{}, 0, Sorting{}
	a.Stepping = false
	a.replace(doc, 0)
	a.Announcement = "Opened " + doc.Title() + "."
	a.emit("open", map[string]any{"title": doc.Title()})
}

// SavedWorld goes before a work's ID, to tell it from a map's name in the menu of worlds.
const SavedWorld = "saved:"

func (a *App) chooseWorld(args Args) error {
	id, saved := strings.CutPrefix(args.text("value"), SavedWorld)
	if !saved {
		return a.importText(Args{"source": id})
	}
	if id == a.work.ID {
		return nil
	}
	return a.openWork(Args{"id": id})
}

func (a *App) openWork(args Args) error {
	id := args.text("id")
	a.Save()
	work, text := a.shelf.Load(id)
	if text == "" {
		a.RefreshWorks()
		return errors.New("that world is no longer saved here")
	}
	opened, err := source.Open(text, nil)
	if err != nil {
		return fmt.Errorf("%s could not be opened: %w", param.Quote(work.Title), err)
	}
	a.show(opened, text)
	a.work, a.edited = work, true
	return nil
}

// deleteWork can be taken back from its notice.
func (a *App) deleteWork(args Args) error {
	work, text := a.shelf.Load(args.text("id"))
	a.shelf.Delete(work.ID)
	if work.ID == a.work.ID {
		a.work, a.edited = shelf.Work{}, false
	}
	a.RefreshWorks()
	a.Notice = Notice{
		Text: "Deleted " + param.Quote(work.Title) + ".", Tone: control.Info,
		Offer: "Bring it back", Command: "import", Args: Args{"source": text, "keep": true},
	}
	return nil
}

// startOver goes back to what an embed's link holds. It can be undone.
func (a *App) startOver(Args) error {
	address := a.address
	if strings.TrimSpace(address) == "" {
		address = document.FirstMap
	}
	work := a.work
	if err := a.open(Args{"source": address}); err != nil {
		return err
	}
	a.work, a.edited = work, work.ID != ""
	return nil
}
