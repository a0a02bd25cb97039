package panel_test

import (
	"testing"

	"qplayground/game/ui/control"
)

// clicker presses keys as a clicker does, and reports whether the last meant anything.
func (u *user) clicker(names ...string) (taken bool) {
	for _, name := range names {
		taken = u.panel.Key(control.Key{Name: name})
		u.wait()
	}
	return taken
}

func (u *user) expectStep(want int64) {
	u.t.Helper()
	if got := u.Run.Step(); got != want {
		u.t.Errorf("it is at step %d, want %d", got, want)
	}
}

func TestAClickerWorksTheLectureView(t *testing.T) {
	u := on(t, "#map=warm-up")
	if u.clicker("F5") || u.clicker("PageDown") {
		t.Error("before any lecture, the browser must keep F5 and Page Down")
	}
	u.use("tool-wall")
	u.use("present-expand")
	if screen := u.panel.Screen(); !screen.Lecture || screen.Header != nil || screen.Side != nil || screen.Tools != nil {
		t.Fatalf("the lecture view has:\n%s", u.sees())
	}
	u.clicker("PageDown", "ArrowRight", "ArrowDown", "PageDown", "PageUp")
	u.expectStep(3)
	u.clicker("ArrowLeft", "ArrowUp")
	u.expectStep(1)

	u.clicker(".")
	if !u.View.Lecture.Blank || u.sees() != "" {
		t.Errorf("the blank screen has:\n%s", u.sees())
	}
	u.clicker("PageDown") // only brings the picture back
	u.expectStep(1)
	u.expect("Leave")

	u.clicker("2", "d")
	if u.View.Tool != "inspect" {
		t.Errorf("the %s tool is in hand, with no toolbar to show it", u.View.Tool)
	}
	u.clicker("Escape")
	u.expect("Lessons")
	u.clicker("F5")
	u.expect("Leave")
}

func TestTheLectureViewHonoursLocks(t *testing.T) {
	u := on(t, "#map=warm-up&present=1&lock=transport")
	u.clicker("PageDown")
	u.expectStep(0)
	if !u.panel.Screen().Find("step").Disabled {
		t.Error("Step is not disabled")
	}
	if u = on(t, "#map=warm-up&present=1&hide=transport"); u.panel.Screen().Find("step") != nil {
		t.Error("Step is not hidden")
	}
	u.use("end-lecture")
	u.expect("Lessons")
}

func TestShareLinksToTheLectureView(t *testing.T) {
	u := on(t, "#map=warm-up")
	u.use("share")
	u.use("draft-present", "true")
	if again := on(t, u.panel.Screen().Find("link").Value); !again.View.Lecture.On {
		t.Error("the link opens the ordinary view")
	}
}

func TestSingleKeyShortcutsCanBeSwitchedOffForGood(t *testing.T) {
	h := freshHost()
	u := visit(t, h, "#map=warm-up")
	u.use("help")
	u.use("single-keys", "false")

	u = arrive(t, h, "#map=warm-up&embed=1", "second")
	for _, key := range []string{".", "e", " ", "2", "p", "?"} {
		if u.clicker(key) {
			t.Errorf("%q is still a shortcut", key)
		}
	}
	if !u.panel.Key(control.Key{Name: "z", Ctrl: true}) {
		t.Error("Ctrl+Z went off too")
	}
	u.clicker("F1")
	u.use("single-keys", "true")
	u.use("dialog-help")
	u.clicker(".")
	u.expectStep(1)
}
