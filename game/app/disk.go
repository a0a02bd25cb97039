package app

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"qplayground/game/draw/export"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// A File is the file on the desktop that Save writes to.
type File struct {
	Path string
	// Edited means that the work has edits that the file lacks.
	Edited bool

	// text is what it held when it was last read or written here.
	text string
}

// Unsaved reports whether there is a file, and edits that are not in it.
func (f *File) Unsaved() bool { return f.Path != "" && f.Edited }

var errNoFiles = errors.New("files can be opened and saved by name only on the desktop")

func (f *Files) open(path string) error {
	if f.host.Files == nil {
		return errNoFiles
	}
	text, err := f.host.Files.Read(path)
	before := f.work.Piece
	if err == nil && document.IsLog(text) {
		err = f.editor.importLog(text)
	} else if err == nil {
		err = f.opener.importText(text, path)
	}
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", filepath.Base(path), err)
	}
	f.noteRecent(path)
	if f.work.Piece != before && f.view.Dialog.Import == nil {
		f.Opened(path)
	}
	return nil
}

// Opened notes that the work came from a file. Save never writes over another
// format, nor puts a student's answers in place of a lesson that they came from.
func (f *Files) Opened(path string) {
	f.noteRecent(path)
	text, err := f.host.Files.Read(path)
	isLesson := f.work.InLesson() && !strings.Contains(text, "\n[lesson]\nsource = ")
	if err == nil && !isLesson && strings.EqualFold(filepath.Ext(path), ".toml") {
		f.work.File = File{Path: path, text: text}
	}
}

// Recent lists the files last opened or saved on the desktop.
func (f *Files) Recent() []string {
	return slices.DeleteFunc(strings.Split(f.library.shelf.Setting("recent"), "\n"), func(path string) bool { return path == "" })
}

func (f *Files) noteRecent(path string) {
	others := slices.DeleteFunc(f.Recent(), func(other string) bool { return other == path })
	recent := slices.Insert(others, 0, path)
	f.library.shelf.Remember("recent", strings.Join(recent[:min(len(recent), 8)], "\n"))
}

func (f *Files) usualName() string {
	doc := f.work.Document()
	return export.Kinds[0].FileName(doc.Title(), "toml")
}

func (f *Files) saveAs() error {
	if f.host.Files == nil {
		return f.handOver(f.usualName(), "toml", []byte(f.work.Text()))
	}
	return f.choose(Chooser{Saving: true, Name: f.usualName()})
}

// save asks before it would lose anything that the file holds. If it is closing, the window goes once the file is written.
func (f *Files) save(closing bool) error {
	file := f.work.File
	if file.Path == "" {
		return f.saveAs()
	}
	name := filepath.Base(file.Path)
	onDisk, readErr := f.host.Files.Read(file.Path)
	write := func() error {
		err := f.write(file.Path, nil)
		f.Closed = closing && err == nil
		return err
	}
	elsewhere := Offer{"Save as…", SaveAs()}
	replace := Offer{"Replace it", Command{"save", looks, unguarded, func(*App) error {
		if readErr == nil {
			f.library.reportFailure(f.library.setAsideText(name, onDisk, "as the file was before Save"))
		}
		return write()
	}}}
	switch {
	case f.host.Files.Exists(file.Path) && (readErr != nil || onDisk != file.text):
		f.view.ask(name+" has changed", "Another program has changed it since it was opened here. If you replace it, that version goes under Earlier versions.",
			elsewhere, Offer{"Open the changed file", OpenFile(file.Path)}, replace)
	case readErr == nil && param.HasComments(onDisk):
		f.view.ask("Replace "+name+"?", "It has comments, which saving cannot keep.", elsewhere, replace)
	default:
		return write()
	}
	return nil
}

// write saves some data, or with nil the work itself.
func (f *Files) write(path string, data []byte) error {
	isWork := data == nil
	if isWork {
		data = []byte(f.work.Text())
	}
	if err := f.host.Files.Write(path, data); err != nil {
		return fmt.Errorf("cannot save: %w", err)
	}
	if isWork {
		f.work.File = File{Path: path, text: string(data)}
		f.noteRecent(path)
	}
	f.feedback.inform("Saved " + path + ".")
	return nil
}

func (f *Files) close() {
	f.library.Save()
	closeNow := always("close", looks, unguarded, func(a *App) { a.Files.Closed = true })
	switch left := f.leftUnsaved(); {
	case f.work.File.Unsaved():
		f.view.ask("Save "+filepath.Base(f.work.File.Path)+"?", "It lacks your latest edits.",
			Offer{"Save and close", Command{"close", looks, unguarded, func(a *App) error { return a.Files.save(true) }}},
			Offer{"Close without saving", closeNow})
	case left != nil:
		f.view.ask("Close without saving "+filepath.Base(left.File.Path)+"?", "It lacks your latest edits, which are in My worlds.",
			Offer{"Go back to it", Resume(left.ID())}, Offer{"Close without saving", closeNow})
	case f.work.unsaved:
		f.view.ask("Close without saving?", "Your work could not be saved by itself.", Offer{"Save as…", SaveAs()}, Offer{"Close without saving", closeNow})
	default:
		f.Closed = true
	}
}

// leftUnsaved is other work that was open here and whose file lacks its edits, or nil.
func (f *Files) leftUnsaved() *Piece {
	for _, id := range slices.Sorted(maps.Keys(f.opener.left)) {
		_, stillSaved := f.library.shelf.Load(id)
		if piece := f.opener.left[id]; stillSaved && piece != f.work.Piece && piece.File.Unsaved() {
			return piece
		}
	}
	return nil
}
