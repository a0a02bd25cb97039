package widget

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

func TestEachKindSendsOnAClick(t *testing.T) {
	u := newUser(t)
	u.click("play", "wall", "redo", "dismiss", "tab/world", "more", "route", "table/down", "world", "world/w29", "decay", "decay/none")
	u.sent("play=", "wall=", "dismiss=", "tab=world", "more=", "route=false", "table=down", "world=w29")
	u.staged()
}

func TestSlidingOffAButtonCancelsIt(t *testing.T) {
	u := newUser(t)
	u.point("play")
	u.frame(Input{Pressed: true})
	u.point("back")
	u.frame(Input{Released: true})
	u.sent()
}

func TestSlider(t *testing.T) {
	u := newUser(t)
	track := u.point("alpha")
	u.at.X += 3
	u.frame(Input{Pressed: true, Released: true})
	u.sent()
	u.at.X = track.X + track.W/4
	u.frame(Input{Pressed: true})
	u.at = ink.Point{X: 5000}
	u.frame(Input{})
	u.frame(Input{Released: true})
	u.sent("alpha~25", "alpha~100", "alpha@100")
	u.press("ArrowRight", "PageDown", "Home", "End")
	u.sent("alpha@51", "alpha@40", "alpha@0", "alpha@100")
	u.frame(Input{Keys: []control.Key{{Name: "ArrowLeft"}, {Name: "ArrowLeft"}}})
	u.sent("alpha@49", "alpha@48")
	u.press("Tab")
	u.write("0.3")
	u.press("Enter")
	u.sent("alpha=0.3")
}

func TestTabOrder(t *testing.T) {
	u := newUser(t)
	order := strings.Fields(`world lessons undo open export share inspect wall start goal pit cliff reward jump erase out in fit layer
		stage dismiss play back step episode reset speed time tab learner compare alpha alpha more seed decay route
		table table table table table table last world`)
	for _, want := range order {
		u.press("Tab")
		if u.StageFocused() != (want == "stage") || want != "stage" && u.focus.id != want {
			t.Fatalf("focus is on %v, want %s", u.focus.key, want)
		}
		if !u.find(u.focus.key).visible() {
			t.Errorf("%s has focus out of view", want)
		}
	}
	u.press("Shift+Tab", " ", "Enter")
	u.sent("last=", "last=")
	u.passed()
}

func TestGuideStandsAboveTheSideAndFollowsTheHeader(t *testing.T) {
	u := newUser(t)
	u.click("last", "share")
	u.tree.Guide = group(control.Card, "Lesson 1", text("", "Press Play and watch."), button("Next", "", control.Primary))
	u.frame(Input{})
	u.equal("the guide is in view", u.sees("Lesson 1"), true)
	u.press("Tab", "Enter", "Tab", "Enter")
	u.sent("last=", "share=", "next=", "inspect=")
	u.equal("above the side", u.point("next").Y < u.point("tab").Y, true)
}

func TestSpaceBelongsToTheAppAfterAClick(t *testing.T) {
	u := newUser(t)
	u.click("step")
	u.press(" ", "r")
	u.sent("step=")
	u.passed(" ", "r")
}

func TestChoicesAndTabsByKeyboard(t *testing.T) {
	u := newUser(t)
	u.press("Tab", "ArrowDown", "End", "Enter", "PageDown", "ArrowUp", "Enter", " ", "f", "Enter", "Enter", "End", "Escape")
	u.sent("world=w1", "world=w29", "world=w9", "world=w2")
	u.click("tab/agent")
	u.press("ArrowRight", "End")
	u.sent("tab=agent", "tab=world", "tab=experiment")
	u.passed()
}

func TestMenuStaysInsideAndSwallowsTheClickThatClosesIt(t *testing.T) {
	u := newUser(t)
	u.size = ink.Point{X: 720, Y: 480}
	u.frame(Input{})
	for _, id := range []string{"world", "layer", "decay"} {
		u.click(id)
		if view := u.panes[menuPane].view; view.H == 0 || view.Intersect(u.bounds) != view {
			t.Errorf("the menu of %s is at %v", id, view)
		}
		u.click("play")
	}
	u.sent()
}

func TestDialogTrapsAndRestoresFocus(t *testing.T) {
	u := newUser(t)
	u.click("open")
	u.show(sampleDialog())
	u.equal("first focus", u.focus.id, "map")
	for range 40 {
		u.press("Tab")
		if u.find(u.focus.key).pane == &u.panes[mainPane] {
			t.Fatalf("focus escaped to %v", u.focus.key)
		}
	}
	u.click("play", "dialog")
	u.press("r", "Ctrl+s", "Escape")
	u.sent("open=", "dialog=", "dialog=")
	u.passed("s")
	u.show(nil)
	u.equal("restored focus", u.focus.id, "open")
}

func TestStageKeepsThePointer(t *testing.T) {
	u := newUser(t)
	u.at = ink.Point{X: u.Stage().X + 10, Y: u.Stage().Y + 20}
	u.frame(Input{Pressed: true})
	u.frame(Input{})
	u.equal("down", u.got.Pointers[1], control.Pointer{Phase: control.Down, At: ink.Point{X: 10, Y: 20}})
	u.equal("stage focused", u.StageFocused(), true)
	u.point("play")
	u.frame(Input{})
	u.frame(Input{Released: true})
	u.staged(control.Moved, control.Down, control.Moved, control.Up, control.Left)
	u.sent()

	u.at = u.Stage().Centre()
	u.frame(Input{SecondaryPressed: true, SecondaryReleased: true, Wheel: 1})
	u.equal("secondary", u.got.Pointers[1].Secondary && u.got.Pointers[2].Secondary, true)
	u.press("ArrowUp", "Enter")
	u.passed("ArrowUp", "Enter")
	u.frame(Input{Pressed: true})
	u.show(sampleDialog())
	u.frame(Input{Released: true})
	u.staged(control.Moved, control.Down, control.Up, control.Wheel, control.Down, control.Cancel, control.Left)
}

func TestSideScrolls(t *testing.T) {
	u := newUser(t)
	u.equal("the foot is drawn", u.sees("Last"), false)
	u.point("alpha")
	u.frame(Input{Wheel: 100})
	u.equal("the foot is drawn after the wheel", u.sees("Last"), true)
	u.at = u.panes[sidePane].thumb().Centre()
	u.frame(Input{Pressed: true})
	u.at.Y = 0
	u.frame(Input{Released: true})
	u.equal("offset after dragging the thumb", u.panes[sidePane].offset, 0.0)
}

func TestTooltipAndIdleness(t *testing.T) {
	u := newUser(t)
	u.point("play")
	u.equal("changed on hover", u.frame(Input{}).Changed, true)
	u.equal("cursor", u.Cursor(), Hand)
	u.equal("early tooltip", u.sees("What Play does."), false)
	u.clock += time.Second
	u.equal("changed by the tooltip", u.frame(Input{}).Changed, true)
	u.equal("tooltip", u.sees("What Play does."), true)
	u.click("seed")
	u.clock += time.Second
	u.equal("cursor", u.Cursor(), Beam)
	u.equal("changed when idle", u.frame(Input{}).Changed, false)
}

func TestNothingOverlaps(t *testing.T) {
	overlap := func(a, b ink.Rect) bool { return min(a.Intersect(b).W, a.Intersect(b).H) > 0.01 }
	u := newUser(t)
	u.tree.Dialog = sampleDialog()
	for _, u.size = range []ink.Point{{X: 720, Y: 480}, {X: 861, Y: 555}, {X: 1024, Y: 640}, {X: 1280, Y: 760}, {X: 2560, Y: 1440}} {
		u.frame(Input{})
		if stage := u.Stage(); stage.W < 370 || stage.H < 170 {
			t.Errorf("at %v the stage is only %v", u.size, stage)
		}
		for i := range u.panes {
			var taken []part
			for _, p := range u.panes[i].parts {
				// Check boxes and headings lie over their own text.
				if p.role != roleText && p.role < roleStage || p.role == roleCheck || p.role == roleHeading {
					continue
				}
				if view := p.pane.view; p.rect.X < view.X || p.rect.Right() > view.Right() || p.font.Width(p.text) > p.rect.W+0.01 {
					t.Errorf("at %v, %v %q sticks out", u.size, p.key, p.text)
				}
				for _, other := range taken {
					if overlap(p.rect, other.rect) {
						t.Errorf("at %v, %v %q overlaps %v %q", u.size, p.key, p.text, other.key, other.text)
					}
				}
				taken = append(taken, p)
			}
		}
	}
}

func TestChangingTextMovesNothing(t *testing.T) {
	u := newUser(t)
	before := u.point("time")
	u.tree.Transport.Children[7].Label = "Episode 1,234,567, step 89,012,345 of very many"
	u.tree.Find("play").Label = "Pause"
	u.frame(Input{})
	u.equal("the time slider", u.point("time"), before)
}

func TestRandomInputNeverPanics(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	names := strings.Split("Tab,Tab,Tab,Enter, ,Escape,ArrowUp,ArrowDown,ArrowLeft,ArrowRight,Home,End,PageUp,PageDown,Backspace,Delete,a,c,v,v,x,z", ",")
	texts := []string{"", "", "é", "−1", "a\r\nb\n", "\xff\x80\x80\x80\x80", strings.Repeat("γ word ", 60)}
	u := newUser(t)
	for range 6000 {
		if oneIn(100) {
			u.size = ink.Point{X: float64(random.IntN(1500)), Y: float64(random.IntN(900))}
			u.tree = sampleScreen()
			if oneIn(2) {
				u.tree.Dialog = sampleDialog()
			}
			for n := range u.tree.All() {
				if oneIn(15) {
					*n = node{Kind: n.Kind, ID: n.ID, Value: texts[random.IntN(len(texts))], Disabled: oneIn(2), Children: []*node{nil}}
				}
			}
		}
		if len(u.controls) > 0 && oneIn(4) {
			rect := u.controls[random.IntN(len(u.controls))].onScreen().Inset(-5)
			u.at = ink.Point{X: rect.X + random.Float64()*rect.W, Y: rect.Y + random.Float64()*rect.H}
		}
		in := Input{Pressed: oneIn(8), Released: oneIn(4), SecondaryPressed: oneIn(30), SecondaryReleased: oneIn(3), Shift: oneIn(4)}
		u.clipboard = texts[random.IntN(len(texts))]
		if oneIn(6) {
			in.Text, in.Wheel = u.clipboard, 3*random.NormFloat64()
		}
		for range random.IntN(3) {
			in.Keys = append(in.Keys, control.Key{Name: names[random.IntN(len(names))], Ctrl: oneIn(3), Shift: oneIn(3)})
		}
		u.frame(in)
		u.drawn()
		u.Cursor()
	}
}

func TestEmptyScreens(t *testing.T) {
	for _, screen := range []*control.Screen{nil, {}} {
		var w Window
		w.Update(screen, 800, 600, Input{Keys: []control.Key{{Name: "Tab"}}})
		drawn := false
		w.Draw(&recorder{}, ink.Dark, func() { drawn = true })
		if !drawn || !w.StageFocused() {
			t.Errorf("the stage of %v was not drawn and focused", screen)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	var w Window
	var r recorder
	screens := [2]*control.Screen{sampleScreen(), sampleScreen()}
	for i := 0; b.Loop(); i++ {
		w.Update(screens[i%2], 1280, 760, Input{})
		r.texts = r.texts[:0]
		w.Draw(&r, ink.Light, nil)
	}
}

func TestNewWordsThatAskForItAreScrolledIntoViewOnce(t *testing.T) {
	u := newUser(t)
	verdict := text(control.Good, "Right.")
	verdict.Reveal = true
	u.tree.Guide = group(control.Card, "", text("", strings.Repeat("A long question. ", 120)), verdict, button("Next", "", control.Primary))
	u.frame(Input{})
	_, nextShows := u.Locate("next")
	u.equal("the verdict and Next show", u.sees("Right.") && nextShows, true)
	u.point("last")
	u.frame(Input{})
	u.equal("the user may scroll away", u.sees("Right."), false)
	verdict.Label = "Wrong."
	u.frame(Input{})
	u.equal("a new verdict shows", u.sees("Wrong."), true)
}
