package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/game/draw/export"
	"qplayground/game/draw/ink"
	"qplayground/maps/importer"
	"qplayground/maps/link"
)

// A Dialog is the one that is open, if Name is not "", and what it holds.
type Dialog struct {
	Name string
	// Drafts are its fields and choices, by name.
	Drafts map[string]string
	// Import is how a foreign world was read.
	Import *importer.Result
	// Files is the desktop's file chooser.
	Files Chooser

	text        string
	corrections map[string]string
}

func (a *App) showDialog(args Args) error {
	if !args.has("name") {
		a.Dialog = Dialog{}
		return nil
	}
	name, err := args.word("name", "open", "share", "export", "help", "settings", "lessons", "homework", "hand-in")
	if err != nil {
		return err
	}
	a.Dialog = Dialog{Name: name, Drafts: map[string]string{}}
	switch name {
	case "open":
		a.Save()
		a.RefreshWorks()
	case "share", "hand-in":
		a.halt() // the link is to this very step
		a.Dialog.Drafts["fragment"] = link.Encode(a.Text())
	}
	return nil
}

func (a *App) draft(args Args) error {
	if a.Dialog.Drafts == nil {
		return errors.New("no dialog is open")
	}
	name, value := args.text("name"), args.text("value")
	a.Dialog.Drafts[name] = value
	if name == "base" {
		a.shelf.Remember(name, value)
	}
	return nil
}

// TypedWebAddress is where the user last said that the site is.
func (a *App) TypedWebAddress() string { return a.shelf.Setting("base") }

// WebAddress goes before each link that a dialog shows. The desktop app and a page
// opened from disk have none of their own, so there it is "" until one is typed.
func (a *App) WebAddress() string {
	if a.Host.BaseURL != "" {
		return a.Host.BaseURL
	}
	address, _, _ := strings.Cut(strings.TrimSpace(a.TypedWebAddress()), "#")
	if address != "" && !strings.Contains(address, "://") {
		return "https://" + address
	}
	return address
}

// Groups are the parts of an embed that can be hidden or locked.
var Groups = []string{"tools", "transport", "agent", "world", "experiment", "inspector", "plot"}

// Shared is what the share dialog offers: a link, and the address and tag of an embed.
func (a *App) Shared() (address, embed, tag string) {
	drafts, doc := a.Dialog.Drafts, a.Document()
	display := link.Display{Embed: true, Theme: drafts["theme"]}
	if autoplay := drafts["autoplay"] == "true"; autoplay {
		display.Autoplay = &autoplay
	}
	for _, group := range Groups {
		switch drafts[group] {
		case "hide":
			display.Hide = append(display.Hide, group)
		case "lock":
			display.Lock = append(display.Lock, group)
		}
	}
	address = a.WebAddress() + drafts["fragment"]
	embed = address + display.Query()
	return address, embed, fmt.Sprintf(
		`<iframe src="%s" title="%s" width="700" height="450" style="max-width: 100%%; border: 0" loading="lazy" allow="clipboard-write"></iframe>`,
		ink.Escape(embed), ink.Escape("Q Playground: "+doc.Title()))
}

func (a *App) copy(args Args) error {
	if a.Host.Copy == nil {
		return errors.New("there is no clipboard here")
	}
	if err := a.Host.Copy(args.text("text")); err != nil {
		return err
	}
	a.inform("Copied.")
	return nil
}

func (a *App) pickFile(Args) error {
	if a.Host.PickFile != nil {
		a.Host.PickFile()
		return nil
	}
	return a.choose(Chooser{})
}

func (a *App) export(args Args) error {
	format := args.text("format")
	kind, err := export.Find(args.text("kind"), format)
	if err != nil {
		return err
	}
	doc, theme, results := a.Document(), a.Theme(), a.Experiment.Results
	a.start(&job{label: "Exporting", exclusive: true}, func(pause func() bool) (any, error) {
		data, err := kind.Write(export.Subject{Run: a.Run, Text: a.Text, Theme: theme, Results: results, Plot: a.Plotted(), Pause: pause}, format)
		if err != nil || !pause() {
			return nil, err
		}
		return nil, a.handOver(kind.FileName(doc.Title(), format), format, data)
	})
	return nil
}

// handOver gives the user a file, or its text to copy where downloads may be blocked.
func (a *App) handOver(name, format string, data []byte) error {
	switch {
	case a.Host.Files != nil:
		return a.choose(Chooser{Saving: true, Name: name, data: data})
	case a.Host.Download != nil && a.Host.Download(name, data):
		a.inform("Downloaded " + name + ".")
	case export.IsText(format):
		a.Dialog = Dialog{Name: "text", Drafts: map[string]string{"name": name, "text": string(data)}}
	default:
		return errors.New("this frame may block downloads; if none began, export an SVG, which can be copied as text, or open the playground in its own tab")
	}
	return nil
}

// Recent lists the files last opened or saved on the desktop.
func (a *App) Recent() []string {
	return slices.DeleteFunc(strings.Split(a.shelf.Setting("recent"), "\n"), func(path string) bool { return path == "" })
}
