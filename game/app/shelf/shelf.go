// Package shelf keeps people's work in a store that other windows share.
//
// Each piece of work has its own key. Its value is an ordinary document under
// one comment line, which holds when it was saved and its title:
//
//	# saved 1767225600000 First steps
//
// A window overwrites only the revision that it last saw. If another has saved
// since, its work gets a new key, so two tabs never lose each other's drawing.
package shelf

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"qplayground/game/app/host"
)

// A Shelf is one collection of work in a store.
type Shelf struct {
	Store host.Store
	// Prefix keeps collections apart, such as the visitor's own and each embed's.
	Prefix string
}

// A Work is one revision of something saved. The zero Work has not been saved.
type Work struct {
	ID    string
	Saved int64 // in Unix milliseconds
	Title string
}

const header = "# saved "

func (s Shelf) key(id string) string { return s.Prefix + "work/" + id }

// Load returns a work and its document, or "" if it is gone.
func (s Shelf) Load(id string) (Work, string) {
	first, text, _ := strings.Cut(s.Store.Get(s.key(id)), "\n")
	stamp, title, _ := strings.Cut(strings.TrimPrefix(first, header), " ")
	saved, _ := strconv.ParseInt(stamp, 10, 64)
	return Work{id, saved, strings.Clone(title)}, text
}

// OneLine is a title as a [Work] holds it.
func OneLine(title string) string { return strings.Join(strings.Fields(title), " ") }

// Save stores a new revision of a work, and returns it.
func (s Shelf) Save(work Work, title, text string) (Work, error) {
	next := Work{work.ID, max(time.Now().UnixMilli(), work.Saved+1), OneLine(title)}
	if stored, _ := s.Load(work.ID); work.ID == "" || stored.Saved != work.Saved {
		next.ID = strconv.FormatUint(rand.Uint64(), 36)
	}
	if err := s.Store.Set(s.key(next.ID), fmt.Sprintf("%s%d %s\n%s", header, next.Saved, next.Title, text)); err != nil {
		return work, err
	}
	return next, nil
}

// Delete removes a work.
func (s Shelf) Delete(id string) { s.Store.Delete(s.key(id)) }

// List gives every work, the latest first.
func (s Shelf) List() (works []Work) {
	for _, key := range s.Store.Keys() {
		if id, mine := strings.CutPrefix(key, s.key("")); mine {
			work, _ := s.Load(id)
			works = append(works, work)
		}
	}
	slices.SortFunc(works, func(a, b Work) int { return cmp.Or(cmp.Compare(b.Saved, a.Saved), cmp.Compare(a.ID, b.ID)) })
	return works
}

// Setting reads a small preference.
func (s Shelf) Setting(name string) string { return s.Store.Get(s.Prefix + name) }

// Remember stores a small preference if it can. Losing one loses no work.
func (s Shelf) Remember(name, value string) { _ = s.Store.Set(s.Prefix+name, value) }
