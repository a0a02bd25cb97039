package widget

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// A user works a window, and keeps what comes out until it is checked.
type user struct {
	*testing.T
	Window
	tree      *control.Screen
	size      ink.Point
	at        ink.Point
	clock     time.Duration
	clipboard string
	got       Output
}

func newUser(t *testing.T) *user {
	u := &user{T: t, tree: sampleScreen(), size: ink.Point{X: 1280, Y: 760}}
	u.Copy = func(text string) bool {
		u.clipboard = text
		return true
	}
	u.Paste = func() string { return u.clipboard }
	u.frame(Input{})
	return u
}

// frame hands over a new screen each time, as the app may.
func (u *user) frame(in Input) Output {
	u.clock += 16 * time.Millisecond
	in.Pointer, in.Inside, in.Now = u.at, true, u.clock
	rebuilt := *u.tree
	out := u.Update(&rebuilt, u.size.X, u.size.Y, in)
	u.got.Events = append(u.got.Events, out.Events...)
	u.got.Pointers = append(u.got.Pointers, out.Pointers...)
	u.got.Keys = append(u.got.Keys, out.Keys...)
	return out
}

func (u *user) show(dialog *node) {
	u.tree.Dialog = dialog
	u.frame(Input{})
}

func (u *user) point(id string) ink.Rect {
	u.Helper()
	u.Reveal(id)
	rect, found := u.Locate(id)
	if !found {
		u.Fatalf("%s is not on screen", id)
	}
	u.at = rect.Centre()
	return rect
}

func (u *user) click(ids ...string) {
	u.Helper()
	for _, id := range ids {
		u.point(id)
		u.clock += time.Second
		u.frame(Input{Pressed: true, Released: true})
	}
}

func (u *user) press(names ...string) {
	for _, name := range names {
		var k control.Key
		name, k.Ctrl = strings.CutPrefix(name, "Ctrl+")
		k.Name, k.Shift = strings.CutPrefix(name, "Shift+")
		u.frame(Input{Keys: []control.Key{k}})
	}
}

func (u *user) write(text string) {
	for _, r := range text {
		u.frame(Input{Keys: []control.Key{{Name: strings.ToLower(string(r))}}, Text: string(r)})
	}
}

func (u *user) equal(what string, got, want any) {
	u.Helper()
	if !reflect.DeepEqual(got, want) {
		u.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

// sent checks the events so far, each as id=value, with @ for a position and ~ for a live one.
func (u *user) sent(want ...string) {
	u.Helper()
	var got []string
	for _, event := range u.got.Events {
		sign := "="
		if event.Live {
			sign = "~"
		} else if event.Slid {
			sign = "@"
		}
		got = append(got, event.ID+sign+event.Value)
	}
	u.got.Events = nil
	u.equal("events", got, want)
}

func (u *user) passed(want ...string) {
	u.Helper()
	var got []string
	for _, k := range u.got.Keys {
		got = append(got, k.Name)
	}
	u.got.Keys = nil
	u.equal("keys passed on", got, want)
}

func (u *user) staged(want ...control.Phase) {
	u.Helper()
	var got []control.Phase
	for _, p := range u.got.Pointers {
		got = append(got, p.Phase)
	}
	u.got.Pointers = nil
	u.equal("stage phases", got, want)
}

// A recorder is a canvas that notes where text lands, and draws nothing.
type recorder struct {
	ink.Canvas
	texts []placedText
}

type placedText struct {
	text string
	rect ink.Rect
}

func (*recorder) Rect(ink.Rect, float64, ink.Color)                        {}
func (*recorder) Frame(ink.Rect, float64, float64, ink.Color)              {}
func (*recorder) Shape(*ink.Shape, ink.Point, float64, float64, ink.Color) {}
func (*recorder) Clip(_ ink.Rect, draw func())                             { draw() }

func (r *recorder) Text(text string, at ink.Point, style ink.Style) {
	width := style.Width(text)
	r.texts = append(r.texts, placedText{text, ink.Rect{X: at.X - float64(style.Align)*width, Y: at.Y - style.Size/2, W: width, H: style.Size}})
}

func (u *user) drawn() []placedText {
	var r recorder
	u.Draw(&r, ink.Light, nil)
	return r.texts
}

func (u *user) sees(text string) bool {
	var all strings.Builder
	for _, placed := range u.drawn() {
		all.WriteString(placed.text)
	}
	return strings.Contains(all.String(), text)
}
