// Package shelf keeps people's work in a store that other windows share.
//
// Three rules keep it safe. A window overwrites only the revision that it last
// saw; if another has edited since, its work gets an entry of its own. Learning
// and rewinding are not edits, so they never add an entry or bring a deleted one
// back. And what an edit replaces can be set aside as an earlier version.
package shelf

import (
	"cmp"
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

// The two lists on a shelf, as the middle part of their keys.
const (
	works   = "work/"
	earlier = "earlier/"
)

// MostEarlier is how many earlier versions a shelf keeps. The oldest makes way.
const MostEarlier = 30

// Load returns a work, and reports whether it is still there.
func (s Shelf) Load(id string) (Entry, bool) { return s.load(works, id) }

// LoadEarlier is [Shelf.Load] for an earlier version.
func (s Shelf) LoadEarlier(id string) (Entry, bool) { return s.load(earlier, id) }

func (s Shelf) load(list, id string) (Entry, bool) {
	stored := s.Store.Get(s.Prefix + list + id)
	return decodeEntry(id, stored), stored != ""
}

// Save stores an edit as the next revision of an entry, and returns that.
func (s Shelf) Save(entry Entry) (Entry, error) {
	next := entry
	next.Saved = s.nextStamp(entry.Saved)
	if !s.isLatest(entry) {
		next.ID = strconv.FormatUint(rand.Uint64(), 36)
	}
	if err := s.write(works, next); err != nil {
		return entry, err
	}
	return next, nil
}

// Update stores how far an entry's run has got. It does nothing if another
// window has edited or deleted the entry.
func (s Shelf) Update(entry Entry) error {
	if !s.isLatest(entry) {
		return nil
	}
	return s.write(works, entry)
}

func (s Shelf) isLatest(entry Entry) bool {
	stored, found := s.Load(entry.ID)
	return found && stored.Saved == entry.Saved
}

// nextStamp is the time now, or just after the last stamp, so that saves keep their order even if the clock does not.
func (s Shelf) nextStamp(previous int64) int64 {
	latest, _ := strconv.ParseInt(s.Setting("stamp"), 10, 64)
	stamp := max(time.Now().UnixMilli(), previous+1, latest+1)
	s.Remember("stamp", strconv.FormatInt(stamp, 10))
	return stamp
}

// SetAside keeps an earlier version under its ID. Of two with one ID, the longer run stays.
func (s Shelf) SetAside(entry Entry) error {
	if twin, found := s.LoadEarlier(entry.ID); found && twin.End > entry.End {
		entry = twin
	}
	entry.Saved = s.nextStamp(0)
	if err := s.write(earlier, entry); err != nil {
		return err
	}
	all := s.Earlier()
	for _, surplus := range all[min(len(all), MostEarlier):] {
		s.DeleteEarlier(surplus.ID)
	}
	return nil
}

// write makes room in a full store by dropping the oldest earlier versions, but only if that is enough.
func (s Shelf) write(list string, entry Entry) error {
	key, value := s.Prefix+list+entry.ID, entry.encode()
	err := s.Store.Set(key, value)
	if err == nil {
		return nil
	}
	versions := s.Earlier()
	for _, oldest := range slices.Backward(versions) {
		s.DeleteEarlier(oldest.ID)
		if s.Store.Set(key, value) == nil {
			return nil
		}
	}
	for _, version := range versions {
		_ = s.Store.Set(s.Prefix+earlier+version.ID, version.encode()) // it fitted a moment ago
	}
	return err
}

// Delete removes a work.
func (s Shelf) Delete(id string) { s.Store.Delete(s.Prefix + works + id) }

// DeleteEarlier removes an earlier version for good.
func (s Shelf) DeleteEarlier(id string) { s.Store.Delete(s.Prefix + earlier + id) }

// List gives every work, the latest first.
func (s Shelf) List() []Entry { return s.list(works) }

// Earlier gives every earlier version, the latest first.
func (s Shelf) Earlier() []Entry { return s.list(earlier) }

func (s Shelf) list(list string) (entries []Entry) {
	for _, key := range s.Store.Keys() {
		if id, listed := strings.CutPrefix(key, s.Prefix+list); listed {
			entry, _ := s.load(list, id)
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(b.Saved, a.Saved), cmp.Compare(a.ID, b.ID)) })
	return entries
}

// Adopt moves the works of another shelf onto this one.
func (s Shelf) Adopt(other Shelf) {
	for _, entry := range other.List() {
		if s.write(works, entry) == nil {
			other.Delete(entry.ID)
		}
	}
}

// Setting reads a small preference.
func (s Shelf) Setting(name string) string { return s.Store.Get(s.Prefix + name) }

// Remember stores a small preference if it can. Losing one loses no work.
func (s Shelf) Remember(name, value string) { _ = s.Store.Set(s.Prefix+name, value) }
