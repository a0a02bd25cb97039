// Package host is the one seam between the app and its platform: storage, the
// clipboard, files and workers.
package host

import (
	"context"
	"runtime"

	"qplayground/rl/lab"
)

// A Host is a browser, a desktop or a test. Functions that a platform lacks are nil.
type Host struct {
	// Store outlives the program, and other windows may share it.
	Store Store
	// Session belongs to this tab, and outlives a reload.
	Session Store
	// Persist asks the platform not to clear Store by itself.
	Persist func()
	// BaseURL is where links point, or "" for bare ones.
	BaseURL string
	// Framed means that the page is inside another.
	Framed bool
	// Frame is where it is, if it is.
	Frame Frame
	// Copy puts text on the clipboard, or says why it cannot.
	Copy func(text string) error
	// Download offers a file, and reports whether the browser is known to allow that.
	Download func(name string, data []byte) bool
	// PickFile asks for a file, whose text comes back through the open command.
	PickFile func()
	// Files is the desktop's file system.
	Files Files
	// Experiment computes the blocks of an experiment, which the TOML document
	// describes, until cancelled. It may call deliver from any goroutine.
	Experiment func(document string, e *lab.Experiment, deliver func(*lab.Block, error)) (cancel func())
	// Quit is closed when the program is asked to end, as by Ctrl-C.
	Quit <-chan struct{}
	// Emit tells an embedding page of an event.
	Emit func(event string, details map[string]any)
}

// A Frame is what a browser tells an embed of its place.
type Frame struct {
	HostOrigin string
	// Referrer is as much of the host page's address as the browser gives.
	Referrer string
	// Name is the frame's name attribute.
	Name string
	// Twins counts the frames before it that have the same address and name.
	Twins int
	// Position is its index among its host's frames, then its host's among theirs, with commas between.
	Position string
}

// A Store keeps text under keys.
type Store interface {
	// Get returns "" for a key that is not there.
	Get(key string) string
	Set(key, value string) error
	Delete(key string)
	Keys() []string
}

// Files reads and writes by path.
type Files interface {
	Read(path string) (string, error)
	// Write replaces a file whole or not at all.
	Write(path string, data []byte) error
	// List gives a folder's entries, with a slash after each folder's name.
	List(folder string) ([]string, error)
	Exists(path string) bool
	// Home is the folder to begin in.
	Home() string
}

// Memory is a store that lasts as long as the program.
type Memory map[string]string

// Get implements [Store].
func (m Memory) Get(key string) string { return m[key] }

// Set implements [Store].
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Delete implements [Store].
func (m Memory) Delete(key string) { delete(m, key) }

// Keys implements [Store].
func (m Memory) Keys() (keys []string) {
	for key := range m {
		keys = append(keys, key)
	}
	return keys
}

// OnAllCores is [Host.Experiment] with goroutines.
func OnAllCores(_ string, e *lab.Experiment, deliver func(*lab.Block, error)) (cancel func()) {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		err := e.Run(ctx, runtime.NumCPU(), func(block *lab.Block) { deliver(block, nil) })
		if err != nil && ctx.Err() == nil {
			deliver(nil, err)
		}
	}()
	return cancel
}
