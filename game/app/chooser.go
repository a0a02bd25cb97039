package app

import (
	"errors"
	"path/filepath"
	"strings"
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
	data   []byte // what to save, or nil for the work itself
}

func (c *Chooser) resolve(typed string) string {
	path := strings.TrimSpace(typed)
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(c.Folder, path)
}

func (f *Files) choose(c Chooser) error {
	disk := f.host.Files
	if disk == nil {
		return errNoFiles
	}
	c.Folder, c.ending = disk.Home(), filepath.Ext(c.Name)
	if recent := f.Recent(); len(recent) > 0 && disk.Exists(filepath.Dir(recent[0])) {
		c.Folder = filepath.Dir(recent[0])
	}
	c.Entries, _ = disk.List(c.Folder) // an unreadable folder shows as empty, and can be left
	f.view.Dialog = Dialog{Name: FilesDialog, Files: c}
	return nil
}

// browse goes to a folder, or picks a file. Its path may be relative to the chooser's folder.
func (f *Files) browse(typed string) error {
	if f.view.Dialog.Name != FilesDialog {
		return errors.New("no file is being chosen")
	}
	c := &f.view.Dialog.Files
	path := c.resolve(typed)
	if entries, err := f.host.Files.List(path); err == nil {
		c.Folder, c.Entries, c.Replacing = path, entries, false
		if !c.Saving {
			c.Name = ""
		}
		return nil
	}
	if !c.Saving {
		return f.open(path)
	}
	c.Name, c.Replacing = typed, false
	return nil
}

// writeChosen finishes the chooser. It asks once before replacing a file.
func (f *Files) writeChosen(typed string) error {
	c := &f.view.Dialog.Files
	if !c.Saving {
		return errors.New("nothing is being saved")
	}
	if typed != "" && typed != c.Name {
		err := f.browse(typed)
		if namedFolder := c.Name != typed; err != nil || namedFolder {
			return err
		}
	}
	path := c.resolve(c.Name)
	if filepath.Ext(path) == "" {
		path += c.ending
	}
	if !c.Replacing && f.host.Files.Exists(path) {
		c.Replacing = true
		return nil
	}
	err := f.write(path, c.data)
	if err == nil {
		f.view.closeDialog()
	}
	return err
}
