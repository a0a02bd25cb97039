package app_test

import (
	"testing"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/maps/link"
)

const quiz = `title = "Quiz"
[world]
grid = "S..G"
[[lesson.steps]]
text = "What is the start worth?"
predict = "best_value"
[[lesson.steps]]
text = "Make it worthless."
unlock = ["grid"]
reach = "best_value = 0"
`

var (
	homework       = link.Encode(quiz)
	variedHomework = link.Encode(quiz + "[lesson.vary]\nseed = \"any\"\n")
	rightAnswer    = app.GiveAnswer("8.1")
)

func (w *window) expectStudent(name string, passed int) {
	w.t.Helper()
	if c := &w.Work.Course; c.Student != name || c.Passed() != passed {
		w.t.Errorf("%q has passed %d; want %q with %d", c.Student, c.Passed(), name, passed)
	}
}

func TestStudentsAtOneComputerKeepTheirOwnWork(t *testing.T) {
	for _, address := range []string{homework, variedHomework, variedHomework + "&embed=1"} {
		store := host.Memory{}
		first := newTab(t, store, address)
		first.do(app.NameStudent("s1"), rightAnswer)
		first.reload().expectStudent("s1", 1)

		second := newTab(t, store, address).reload()
		second.expectStudent("", 0)
		second.answer("Start my own")
		second.do(app.NameStudent("s2"), app.GiveAnswer("1"))
		second.expectStudent("s2", 0)

		// The same tab, loaded again by someone else.
		third := open(t, second.Host, address, "later")
		third.answer("Continue as s2")
		third.expectStudent("s2", 0)
		third.do(app.NameStudent("S1"))
		third.expectStudent("s1", 1)
		third.do(app.NameStudent("s3"))
		if address == homework {
			third.expectStudent("s1", 1)
			third.answer("Start my own")
		}
		third.expectStudent("s3", 0)
		if works := third.Library.Works; len(works) != 2 {
			t.Errorf("two students who answered have %d works", len(works))
		}
	}
}

func TestAMistypedNameCanBeCorrected(t *testing.T) {
	w := newTab(t, host.Memory{}, homework)
	w.do(app.NameStudent("s11"), rightAnswer, app.NameStudent("s1"))
	w.answer("It is mine: correct the name")
	w.reload().expectStudent("s1", 1)
	if len(w.Library.Works) != 1 {
		t.Errorf("there are %d works", len(w.Library.Works))
	}
}

func TestPassesInTwoWindowsAddUp(t *testing.T) {
	store := host.Memory{}
	first := newTab(t, store, "#lesson=one-update")
	first.do(app.GiveAnswer("3.35"))
	newTab(t, store, "#lesson=one-update").do(app.GoToStep(1), app.GiveAnswer("2.45"))
	first.do(app.GoToStep(2), app.GiveAnswer("5.0125"))
	again := newTab(t, store, "#lesson=one-update")
	again.expectStudent("", 3)
	if len(again.Library.Works) != 1 {
		t.Errorf("there are %d works", len(again.Library.Works))
	}
}

func TestThePlainAddressAsksBeforeShowingHomework(t *testing.T) {
	store := host.Memory{}
	newTab(t, store, homework).do(app.NameStudent("s1"), rightAnswer)
	next := newTab(t, store, "")
	if next.Work.InLesson() {
		t.Error("the homework was opened unasked")
	}
	next.answer("Continue as s1")
	next.expectStudent("s1", 1)
}

func TestUndoNeverTakesBackAPass(t *testing.T) {
	w := newTab(t, host.Memory{}, homework)
	w.do(app.GoToStep(1), wall(1), app.Check(), app.GoToStep(0), rightAnswer)
	for w.Work.CanUndo() {
		w.do(app.Undo())
		w.expectStudent("", 2)
	}
	w.reload().expectStudent("", 2)
	if len(w.Library.Works) != 1 {
		t.Errorf("there are %d works", len(w.Library.Works))
	}
}

func TestStartingALessonOverAsksAndKeepsTheAnswers(t *testing.T) {
	w := newTab(t, host.Memory{}, homework+"&embed=1")
	w.do(rightAnswer, app.StartOver())
	w.answer("Keep my answers")
	w.expectStudent("", 1)
	w.do(app.StartOver())
	w.answer("Start over")
	w.expectStudent("", 0)
	w.do(app.Undo())
	w.expectStudent("", 1)
	w.do(app.Redo())
	w = w.reload()
	w.expectStudent("", 0)
	w.do(app.BringBack(w.Library.Earlier[0].ID))
	w.reload().expectStudent("", 1)
}

func TestAFinishedLessonOpensWithItsPasses(t *testing.T) {
	w := newTab(t, host.Memory{}, "#lesson=one-update")
	for step, answer := range []string{"3.35", "2.45", "5.0125", "6.3625", "5.6"} {
		w.do(app.GoToStep(step), app.GiveAnswer(answer))
	}
	w.do(app.OpenMap("windy"))
	w.expectNotice("Your answers are saved")
	w.do(app.OpenLesson("one-update"))
	w.expectStudent("", 5)
}

func TestStartBlankStaysInTheHomework(t *testing.T) {
	w := newTab(t, host.Memory{}, homework)
	w.do(rightAnswer, app.GoToStep(1), app.Blank())
	w.expectGrid("S...")
	w.expectStudent("", 1)
}

func TestAnUncheckedDrawingOutlivesLeavingItsStep(t *testing.T) {
	w := newTab(t, host.Memory{}, homework)
	w.do(app.GoToStep(1), wall(1), app.GoToStep(0))
	w = w.reload()
	w.do(app.BringBack(w.Library.Earlier[0].ID))
	w.expectGrid("S#.G")
}

func TestTryingHomeworkKeepsItsFormAndLink(t *testing.T) {
	w := newTab(t, host.Memory{}, room)
	w.do(app.ShowDialog(app.HomeworkDialog), app.Draft("title", "Week 3"), app.MakeHomework())
	made, _ := w.Lessons.HomeworkLink()
	w.do(app.TryHomework(), app.NameStudent("me"))
	w = w.reload()
	w.do(app.EndTrial())
	if again, stale := w.Lessons.HomeworkLink(); made == "" || again != made || stale || w.View.Dialog.Drafts["title"] != "Week 3" {
		t.Errorf("the form is %v", w.View.Dialog.Drafts)
	}
	w.do(wall(0))
	if _, stale := w.Lessons.HomeworkLink(); !stale {
		t.Error("the link passes for one to the edited world")
	}
}
