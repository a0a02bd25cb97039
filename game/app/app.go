// Package app is the playground without its screen: the open document, what is
// selected, undo, saving, and one table of commands. Buttons, keys, the page's
// API and tests all go through that table, and a failed command changes nothing.
//
// An App is for one goroutine. Its owner calls [App.Tick] once a frame.
package app

import (
	"time"

	"qplayground/game/app/host"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/ui/control"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// An App is one open playground. Its exported fields are for reading; commands change them.
type App struct {
	Host    *host.Host
	Run     *run.Run
	Insight insight.Insight
	Origin
	// Display is what the link asked for: embedding, and what to hide or lock.
	Display     link.Display
	Environment Environment

	Playing bool
	// Stepping means that the user is going one step at a time, and so wants to read each.
	Stepping bool
	Tool     string
	// Brush is what the reward tool paints.
	Brush float64
	// Agent is the one whose settings and numbers are shown.
	Agent     int
	Selection Selection
	// JumpFrom is a jump that is waiting for its target, or nil.
	JumpFrom *grid.Cell
	Camera   figure.Camera

	Tab     string
	Folds   map[string]bool
	Sorting Sorting
	Dialog  Dialog
	Notice  Notice
	// Announcement is for screen readers. It changes only when the user acts.
	Announcement string
	Experiment   Experiment
	Saving

	// Revision goes up with every change that is not just learning.
	Revision int

	theme   string
	history history
	job     *job
	waiting []call
	owed    float64 // steps or sweeps that are due at the present speed
	watch   watch
	sweeps  sweeper
}

// An Environment is what the platform knows of the user's screen and wishes.
type Environment struct {
	Dark, ReducedMotion bool
	// Narrow means that there is no room for a side panel in an embed.
	Narrow bool
}

// A Notice is a message that floats over the stage until it is dealt with.
type Notice struct {
	Text string
	Tone control.Style
	// Offer labels a button that runs Command with Args.
	Offer, Command string
	Args           Args

	expires time.Time
}

// New opens the first map, paused. [App.Start] opens what the user came for.
func New(h *host.Host) *App {
	doc, err := document.Builtin(document.FirstMap)
	if err != nil {
		panic(err) // it is compiled in, and tested
	}
	a := &App{Host: h, Run: run.New(doc), Tool: "inspect", Brush: 1, Tab: "agent", Folds: map[string]bool{"dataset-in-use": true, "batch-shown": true}, Selection: nothingSelected}
	a.Map, a.shelf.Store, a.shelf.Prefix = document.FirstMap, h.Store, ownShelf
	return a
}

// Theme is the user's choice, or the link's, or the system's.
func (a *App) Theme() *ink.Theme {
	if a.ThemeName() == "dark" {
		return ink.Dark
	}
	return ink.Light
}

// ThemeName is "light" or "dark".
func (a *App) ThemeName() string {
	switch {
	case a.theme != "":
		return a.theme
	case a.Environment.Dark:
		return "dark"
	}
	return "light"
}

// SetEnvironment takes news from the platform.
func (a *App) SetEnvironment(e Environment) {
	if e != a.Environment {
		a.Environment = e
		a.Revision++
	}
}

// View holds the document's view keys.
func (a *App) View() param.Values { return a.Run.Document().View }

// Current is the agent whose settings and numbers are shown.
func (a *App) Current() *run.Agent { return a.Run.Agents[a.Agent] }

// Document is the work as it stands. During a replay that is where it is heading.
func (a *App) Document() document.Document {
	doc := a.Run.Document()
	if a.job != nil && a.job.replaying {
		doc.Step = a.job.target
	}
	return doc
}

// Text is the document as TOML.
func (a *App) Text() string {
	doc := a.Document()
	return doc.Encode() + a.lessonText()
}

// Link opens the document as it stands.
func (a *App) Link() string { return a.Host.BaseURL + link.Encode(a.Text()) }

const noticeLasts = 5 * time.Second

func (a *App) inform(text string) {
	a.Notice = Notice{Text: text, Tone: control.Info, expires: time.Now().Add(noticeLasts)}
}

// Complain shows an error that arose outside any command.
func (a *App) Complain(err error) { a.complain(err) }

func (a *App) complain(err error) {
	a.Notice = Notice{Text: sentence(err.Error()), Tone: control.Bad}
	a.Revision++
}

// sentence makes an error fit to show. Keys keep their lower case.
func sentence(text string) string {
	if _, err := param.Find(firstWord(text)); err != nil && text != "" && text[0] >= 'a' && text[0] <= 'z' {
		text = string(text[0]-'a'+'A') + text[1:]
	}
	if text != "" && text[len(text)-1] != '?' && text[len(text)-1] != '.' {
		text += "."
	}
	return text
}

func firstWord(text string) string {
	for at, r := range text {
		if r == ' ' || r == ':' {
			return text[:at]
		}
	}
	return text
}

func (a *App) emit(event string, details map[string]any) {
	if a.Host.Emit != nil {
		a.Host.Emit(event, details)
	}
}
