package shelf

import (
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"qplayground/game/app/host"
)

func saved(t *testing.T, s Shelf, entry Entry) Entry {
	t.Helper()
	entry, err := s.Save(entry)
	if err != nil {
		t.Fatal(err)
	}
	return entry
}

func texts(entries []Entry) string {
	var all []string
	for _, entry := range entries {
		all = append(all, entry.Text)
	}
	return strings.Join(all, " ")
}

func TestAStaleEditGetsItsOwnEntry(t *testing.T) {
	s := Own(host.Memory{})
	shared := saved(t, s, Entry{Text: "a"})
	first, second := shared, shared
	first.Text, second.Text = "ab", "ac"
	saved(t, s, first)
	saved(t, s, second)
	if got := texts(s.List()); got != "ac ab" {
		t.Errorf("the shelf holds %s", got)
	}
}

func TestProgressNeverAddsAnEntry(t *testing.T) {
	s := Own(host.Memory{})
	stale := saved(t, s, Entry{Text: "a"})
	edited := stale
	edited.Text = "ab"
	edited = saved(t, s, edited)
	if err := s.Update(stale); err != nil || texts(s.List()) != "ab" {
		t.Errorf("after a stale update: %s, %v", texts(s.List()), err)
	}
	edited.End = 50
	if err := s.Update(edited); err != nil || s.List()[0].End != 50 || s.List()[0].Saved != edited.Saved {
		t.Errorf("after an update: %+v, %v", s.List(), err)
	}
	s.Delete(edited.ID)
	if err := s.Update(edited); err != nil || len(s.List()) != 0 {
		t.Errorf("a deleted entry came back: %v", err)
	}
}

func TestEarlierVersionsKeepTheLatestAndTheLongest(t *testing.T) {
	s := Own(host.Memory{})
	for i := range MostEarlier + 5 {
		_ = s.SetAside(Entry{ID: strconv.Itoa(i), End: 100, Text: "long"})
	}
	_ = s.SetAside(Entry{ID: "20", End: 3, Text: "short"})
	all := s.Earlier()
	if len(all) != MostEarlier || all[0].ID != "20" || all[0].Text != "long" || all[len(all)-1].ID != "5" {
		t.Errorf("%d are kept, from %+v to %+v", len(all), all[0], all[len(all)-1])
	}
}

// A smallStore holds only so many bytes.
type smallStore struct {
	host.Memory
	room int
}

func (s smallStore) Set(key, value string) error {
	used := len(value)
	for other, held := range s.Memory {
		if other != key {
			used += len(held)
		}
	}
	if used > s.room {
		return errors.New("it is full")
	}
	return s.Memory.Set(key, value)
}

func TestEarlierVersionsMakeWayOnlyIfThatHelps(t *testing.T) {
	s := Own(smallStore{host.Memory{}, 1000})
	for _, id := range []string{"old", "new"} {
		_ = s.SetAside(Entry{ID: id, Text: strings.Repeat(".", 300)})
	}
	if _, err := s.Save(Entry{Text: strings.Repeat(".", 2000)}); err == nil || len(s.Earlier()) != 2 {
		t.Errorf("%d versions are left after %v", len(s.Earlier()), err)
	}
	saved(t, s, Entry{Text: strings.Repeat(".", 400)})
	if left := s.Earlier(); len(left) != 1 || left[0].ID != "new" {
		t.Errorf("left: %+v", left)
	}
}

func TestAnEntryKeepsAnyText(t *testing.T) {
	s := Own(host.Memory{})
	want := saved(t, s, Entry{Title: "two\nlines \"#", Text: "# a comment\nx", End: 7, Map: "windy", Homework: map[string]string{"text": "a\nb"}})
	if got, _ := s.Load(want.ID); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestWhichFramesShareAShelf(t *testing.T) {
	home := host.Frame{HostOrigin: "https://example.edu", Referrer: "https://example.edu/week-1", Position: "0"}
	for name, c := range map[string]struct {
		change func(*host.Frame)
		shared bool
	}{
		"another query string": {func(f *host.Frame) { f.Referrer += "?from=mail" }, true},
		"a frame added above":  {func(f *host.Frame) { f.Position = "1" }, true},
		"another page":         {func(f *host.Frame) { f.Referrer = "https://example.edu/week-2" }, false},
		"another Moodle page":  {func(f *host.Frame) { f.Referrer += "?id=2" }, false},
		"another origin":       {func(f *host.Frame) { f.HostOrigin = "https://example.org" }, false},
		"a twin":               {func(f *host.Frame) { f.Twins = 1 }, false},
		"another name":         {func(f *host.Frame) { f.Name = "second" }, false},
	} {
		other := home
		c.change(&other)
		if shared := OfFrame(host.Memory{}, home, "#embed=1").Prefix == OfFrame(host.Memory{}, other, "#embed=1").Prefix; shared != c.shared {
			t.Errorf("%s: shared is %v", name, shared)
		}
	}
}

// The key is FNV-1a of "https://example.edu https://example.edu/  0\n#embed=1", which is how format 1 named this frame's shelf.
func TestAnEmbedFindsItsFormat1Work(t *testing.T) {
	old := host.Memory{"q-playground-embed/d2a3c50422627476/work/x": "# saved 1767225600000 Mine\ndrawing"}
	for _, referrer := range []string{"https://example.edu/", "https://example.edu/week-1"} {
		works := OfFrame(maps.Clone(old), host.Frame{HostOrigin: "https://example.edu", Referrer: referrer, Position: "0"}, "#embed=1").List()
		if len(works) != 1 || works[0].Text != "drawing" || works[0].Title != "Mine" {
			t.Errorf("from %s: %+v", referrer, works)
		}
	}
}
