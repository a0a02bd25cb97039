package widget

import (
	"strings"
	"testing"

	"qplayground/game/ui/control"
)

func (u *user) refuse(id, text string, reminders int) {
	n := u.tree.Find(id)
	n.Value, n.Refusal = text, &control.Refusal{Message: "Too large.", Reminders: reminders}
	u.frame(Input{})
}

func TestARefusedFieldTakesBackTheFocusAndCanBePutBack(t *testing.T) {
	for _, field := range []string{"seed", "alpha/field"} {
		id, _, _ := strings.Cut(field, "/")
		u := newUser(t)
		u.click(field)
		u.write("99")
		u.click("play")
		u.sent(id+"=99", "play=")
		u.refuse(id, "99", 1)
		u.equal("the message and the text show", u.sees("Too large.") && u.sees("99"), true)
		u.equal("focus", u.focus.id, id)
		u.press("Enter")
		u.sent(id + "=99")

		u.write("5")
		u.click(id + "/put-back")
		u.press("Escape")
		u.equal("events", u.got.Events, []control.Event{{ID: id, PutBack: true}, {ID: id, PutBack: true}})
	}
}

func TestAClickOutlivesTheLayoutThatItsTypingChanges(t *testing.T) {
	u := newUser(t)
	dialog := sampleDialog()
	dialog.Children = append([]*node{text(control.Bad, strings.Repeat("That is not a map. ", 12))}, dialog.Children[:4]...)
	u.show(dialog)
	u.write("G")
	before := u.point("first")
	u.frame(Input{Pressed: true})
	dialog.Children = dialog.Children[1:]
	u.frame(Input{})
	u.frame(Input{Released: true})
	u.sent("map=GS..#\n.W.G", "first=")
	u.equal("repainted after the release", u.frame(Input{}).Changed, true)
	u.equal("the button then moved clear", u.point("first").Intersect(before).H, 0.0)
}

func TestClosingSendsTheTypingFirst(t *testing.T) {
	u := newUser(t)
	u.show(sampleDialog())
	u.write("G")
	u.press("Escape")
	u.sent("map=GS..#\n.W.G", "dialog=")
	u.click("name")
	u.write("Maze")
	u.equal("when the window closes", u.EndTyping().Events, []control.Event{{ID: "name", Value: "Maze"}})
}

func TestNoPasteOrUndoPassesUnderADialog(t *testing.T) {
	u := newUser(t)
	u.show(sampleDialog())
	u.click("first")
	u.press("Ctrl+v", "Ctrl+z")
	u.passed()
}

func TestANumberShowsWholeOrWithAnEllipsis(t *testing.T) {
	for _, field := range []string{"seed", "alpha/field"} {
		id, _, _ := strings.Cut(field, "/")
		u := newUser(t)
		u.tree.Find(id).Value = "0.000001"
		u.frame(Input{})
		u.equal(field+" has room", u.point(field).W-2*editorPadding >= bodyFont.Width("0.000001"), true)
		u.tree.Find(id).Value = "0." + strings.Repeat("0", 40) + "1"
		u.frame(Input{})
		u.equal(field+" is marked as cut", u.sees("00…"), true)
	}
}
