package app

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"qplayground/game/draw/export"
)

// A Chooser is the desktop's dialog for opening or saving a file.
type Chooser struct {
	Saving  bool
	Folder  string
	Entries []string
	Name    string
	// Replacing means that the user has been told that the file exists.
	Replacing bool

	ending string // for a name typed without one
	data   []byte // what to save, or nil for the document itself
}

var errNoFiles = errors.New("files can be opened and saved by name only on the desktop")

func (a *App) choose(c Chooser) error {
	if a.Host.Files == nil {
		return errNoFiles
	}
	c.Folder, c.ending = a.Host.Files.Home(), filepath.Ext(c.Name)
	if recent := a.Recent(); len(recent) > 0 && a.Host.Files.Exists(filepath.Dir(recent[0])) {
		c.Folder = filepath.Dir(recent[0])
	}
	c.Entries, _ = a.Host.Files.List(c.Folder) // an unreadable folder shows as empty, and can be left
	a.Dialog = Dialog{Name: "files", Files: c}
	return nil
}

// browse goes to a folder, or picks a file. Its path may be relative to the chooser's folder.
func (a *App) browse(args Args) error {
	c := &a.Dialog.Files
	if a.Dialog.Name != "files" {
		return errors.New("no file is being chosen")
	}
	path := c.resolve(args.text("path"))
	if entries, err := a.Host.Files.List(path); err == nil {
		c.Folder, c.Entries, c.Replacing = path, entries, false
		return nil
	}
	if !c.Saving {
		return a.openFile(Args{"path": path})
	}
	c.Name, c.Replacing = args.text("path"), false
	return nil
}

func (c *Chooser) resolve(path string) string {
	if path = strings.TrimSpace(path); filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(c.Folder, path)
}

func (a *App) openFile(args Args) error {
	if a.Host.Files == nil {
		return errNoFiles
	}
	path := args.text("path")
	text, err := a.Host.Files.Read(path)
	if err == nil {
		err = a.importText(Args{"source": text})
	}
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", filepath.Base(path), err)
	}
	a.OpenedFile(path)
	return nil
}

// OpenedFile notes that the document came from a file. Saving never writes over another format.
func (a *App) OpenedFile(path string) {
	if a.noteRecent(path); a.Dialog.Import == nil && strings.EqualFold(filepath.Ext(path), ".toml") {
		a.Path = path
	}
}

func (a *App) noteRecent(path string) {
	recent := slices.Insert(slices.DeleteFunc(a.Recent(), func(p string) bool { return p == path }), 0, path)
	a.shelf.Remember("recent", strings.Join(recent[:min(len(recent), 8)], "\n"))
}

// saveFile writes the document to its file, or asks for one.
func (a *App) saveFile(args Args) error {
	doc := a.Document()
	name := export.Kinds[0].FileName(doc.Title(), "toml")
	switch {
	case a.Host.Files == nil:
		return a.handOver(name, "toml", []byte(a.Text()))
	case a.Path == "" || args.has("as"):
		return a.choose(Chooser{Saving: true, Name: name})
	}
	return a.write(a.Path, nil)
}

// writeFile finishes the chooser. It asks once before replacing a file.
func (a *App) writeFile(args Args) error {
	c := &a.Dialog.Files
	if !c.Saving {
		return errors.New("nothing is being saved")
	}
	if typed := args.text("path"); typed != "" && typed != c.Name {
		if err := a.browse(args); err != nil || c.Name != typed {
			return err // it named a folder
		}
	}
	path := c.resolve(c.Name)
	if filepath.Ext(path) == "" {
		path += c.ending
	}
	if !c.Replacing && a.Host.Files.Exists(path) {
		c.Replacing = true
		return nil
	}
	err := a.write(path, c.data)
	if err == nil {
		a.Dialog = Dialog{}
	}
	return err
}

func (a *App) write(path string, data []byte) error {
	isDocument := data == nil
	if isDocument {
		data = []byte(a.Text())
	}
	if err := a.Host.Files.Write(path, data); err != nil {
		return fmt.Errorf("cannot save: %w", err)
	}
	if isDocument {
		a.Path = path
		a.noteRecent(path)
	}
	a.inform("Saved " + path + ".")
	return nil
}
