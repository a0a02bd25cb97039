//go:build !js

package host

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"qplayground/maps/importer"
)

// Desktop keeps work in the user's configuration folder.
func Desktop() *Host {
	config, err := os.UserConfigDir()
	return &Host{
		Store:      folderStore{filepath.Join(config, "q-playground"), err},
		Session:    Memory{},
		Copy:       Copy,
		Files:      Disk{},
		Experiment: OnAllCores,
	}
}

// Disk is the real file system.
type Disk struct{}

// Read implements [Files].
func (Disk) Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return importer.Text(file)
}

// Write implements [Files], by renaming a finished copy into place.
func (Disk) Write(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil {
		if mode = old.Mode().Perm(); !old.Mode().IsRegular() {
			return os.WriteFile(path, data, mode) // such as a pipe, which cannot be replaced
		}
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".saving-*")
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "write", Path: path, Err: cause.Err}
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Chmod(mode), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// List implements [Files], leaving out hidden entries.
func (Disk) List(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if info, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil && info.IsDir() {
			names = append(names, entry.Name()+"/")
		} else {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// Exists implements [Files].
func (Disk) Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Home implements [Files]. A program started by a click may find itself in the root folder.
func (Disk) Home() string {
	if here, err := os.Getwd(); err == nil && filepath.Dir(here) != here {
		return here
	}
	home, _ := os.UserHomeDir()
	return home
}

// A folderStore has a file for each key.
type folderStore struct {
	folder  string
	missing error
}

func (s folderStore) path(key string) string { return filepath.Join(s.folder, url.QueryEscape(key)) }

func (s folderStore) Get(key string) string {
	data, _ := os.ReadFile(s.path(key))
	return string(data)
}

func (s folderStore) Set(key, value string) error {
	if s.missing != nil {
		return s.missing
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	return Disk{}.Write(s.path(key), []byte(value))
}

func (s folderStore) Delete(key string) { _ = os.Remove(s.path(key)) }

func (s folderStore) Keys() (keys []string) {
	names, _ := Disk{}.List(s.folder)
	for _, name := range names {
		if key, err := url.QueryUnescape(name); err == nil {
			keys = append(keys, key)
		}
	}
	return keys
}
