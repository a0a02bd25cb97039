//go:build !js

package host

import (
	"crypto/rand"
	"errors"
	"fmt"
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

// Write implements [Files], by renaming a finished copy into place. An old file
// keeps its permissions, and a new one follows the umask.
func (Disk) Write(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o600) // such as a pipe, which cannot be replaced
	}
	draft, target, err := newDraft(path)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	err = errors.Join(err, draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// CheckWrite says why Write would refuse a path, so that no work is wasted on it.
func (Disk) CheckWrite(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder", path)
	} else if err == nil && !info.Mode().IsRegular() {
		return nil
	}
	draft, _, err := newDraft(path)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// newDraft makes an empty file that can take the place of target, which is the
// path with its links followed.
func newDraft(path string) (draft *os.File, target string, err error) {
	target, err = filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	old, err := os.Stat(target)
	replacing := err == nil
	if replacing && !writable(target, old) {
		return nil, "", fmt.Errorf("%s is read-only", path)
	}
	name := filepath.Join(filepath.Dir(target), ".saving-"+rand.Text())
	draft, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, "", fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(target), errors.Unwrap(err))
	}
	if replacing {
		_ = draft.Chmod(old.Mode().Perm()) // some disks have no permissions to keep
	}
	return draft, target, nil
}

// writable is asked because renaming over a file ignores its permissions.
func writable(path string, info fs.FileInfo) bool {
	if info.Mode().Perm()&0o222 == 0 {
		return false
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	return err == nil && file.Close() == nil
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
