package widget

import (
	"strings"
	"testing"

	"qplayground/game/ui/control"
)

func TestFieldSendsOnEnterOrLeaving(t *testing.T) {
	u := newUser(t)
	u.click("seed")
	u.press("Enter")
	u.sent()
	u.write("42")
	u.tree.Find("seed").Value = "777"
	u.frame(Input{})
	u.equal("typing outlives a rebuild", u.sees("42"), true)
	u.press("Enter")
	u.frame(Input{})
	u.equal("the tree's value is back", u.sees("777"), true)
	u.write("5 ")
	u.click("play")
	u.click("seed")
	u.write("6")
	u.press("Escape", "Tab")
	u.sent("seed=42", "seed=5 ", "play=")
	u.passed()
}

func TestTypingKeepsItsOrderWithinAFrame(t *testing.T) {
	u := newUser(t)
	u.click("seed")
	u.frame(Input{Text: "A2é", Keys: []control.Key{{Name: "a"}, {Name: "2"}, {Name: "Backspace"}, {Name: "é"}, {Name: "Enter"}}})
	u.frame(Input{Text: "9", Keys: []control.Key{{Name: "Enter"}}})
	u.sent("seed=Aé", "seed=9")
}

func TestSelectionAndClipboard(t *testing.T) {
	u := newUser(t)
	u.show(sampleDialog())
	u.click("name")
	u.write("two wörds")
	u.press("Ctrl+Shift+ArrowLeft", "Ctrl+x", "Home", "Ctrl+v", "Delete", "End", "Backspace", "Enter")
	u.sent("name=wördswo")

	u.write("one two")
	field := u.point("name")
	u.at.X = field.X + editorPadding
	u.frame(Input{Pressed: true})
	u.at.X += bodyFont.Width("on")
	u.frame(Input{Released: true})
	u.press("Ctrl+c")
	u.equal("dragged over", u.clipboard, "on")
	u.at.X += bodyFont.Width("e t")
	u.frame(Input{Pressed: true, Released: true})
	u.frame(Input{Pressed: true, Released: true})
	u.press("Ctrl+c")
	u.equal("double-clicked", u.clipboard, "two")
}

func TestCutKeepsTextThatCouldNotBeCopied(t *testing.T) {
	u := newUser(t)
	u.Copy = func(string) bool { return false }
	u.show(sampleDialog())
	u.click("name")
	u.write("kept")
	u.press("Ctrl+a", "Ctrl+x", "Enter")
	u.sent("name=kept")
}

// The order is the same whether or not the system has a font for it.
func TestArabicInAFieldBeginsAtTheRight(t *testing.T) {
	u := newUser(t)
	u.show(sampleDialog())
	u.click("name")
	u.write("دار")
	u.at.X = u.point("name").X + editorPadding + bodyFont.Width("دار")
	u.frame(Input{Pressed: true, Released: true})
	u.press("Delete", "Enter")
	u.sent("name=ار")
}

func TestArea(t *testing.T) {
	u := newUser(t)
	u.show(sampleDialog())
	u.press("ArrowRight", "ArrowDown", "Delete", "End", "Enter")
	u.write("##")
	u.sent()
	u.click("link")
	u.sent("map=S..#\n..G\n##")
	u.press("Ctrl+x", "Backspace", "Ctrl+v", "Escape")
	u.equal("copied", u.clipboard, u.tree.Find("link").Value)
	u.sent("dialog=")
}

func TestTypingEnablesTheButtonThatEndsIt(t *testing.T) {
	u := newUser(t)
	u.show(sampleDialog())
	u.tree.Find("import").Disabled = true
	u.write("G")
	u.point("import")
	u.frame(Input{Pressed: true})
	u.tree.Find("import").Disabled = false
	u.frame(Input{Released: true})
	u.sent("map=GS..#\n.W.G", "import=")
}

func TestHugeTextDrawsOnlyWhatShows(t *testing.T) {
	const size = 8 << 20
	for _, id := range []string{"map", "name"} {
		for _, huge := range []string{strings.Repeat("x", size), strings.Repeat(strings.Repeat(".", 255)+"\n", size/256) + "G"} {
			u := newUser(t)
			u.show(sampleDialog())
			u.click(id)
			u.clipboard = huge
			u.press("Ctrl+a", "Ctrl+v")
			u.write("END")
			if count := len(u.drawn()); count > 1500 || !u.sees("END") {
				t.Errorf("%s drew %d texts, and its end: %v", id, count, u.sees("END"))
			}
			u.press("Tab")
			u.equal("length sent", len(u.got.Events[0].Value), len(huge)+len("END"))
		}
	}
}
