package lesson

import (
	"cmp"
	"fmt"

	"qplayground/maps/document"
	"qplayground/maps/param"
)

// A Mark is how one student's work fared.
type Mark struct {
	Student       string
	Passed, Tasks int
	// Note is the first thing found wrong, or something else that a marker should know.
	Note string
}

// Passes reports whether every task was passed.
func (m Mark) Passes() bool { return m.Tasks > 0 && m.Passed == m.Tasks }

// Mark judges handed-in work afresh against this copy of the lesson. Of the
// progress that came with it, which may be nil, only the answers are believed.
// The student is who it should be from, or "" to take the work's word for that.
func (l *Lesson) Mark(student string, doc document.Document, handed *Progress, pause func() bool) Mark {
	if handed == nil {
		bare := l.Begin(student)
		handed = &bare
	}
	mark := Mark{Student: cmp.Or(TidyName(student), handed.Student), Tasks: l.Tasks()}
	switch {
	case mark.Tasks == 0:
		mark.Note = "This lesson has no task to mark."
	case handed.Lesson.Title != l.Title || len(handed.Lesson.Steps) != len(l.Steps):
		mark.Note = "This is work on another task, " + param.Quote(handed.Lesson.Title) + "."
	case l.Varies() && mark.Student == "":
		mark.Note = "The task varies by student, and the work names none."
	case l.Varies() && handed.Student != "" && folded(handed.Student) != folded(mark.Student):
		mark.Note = "The work was done as " + param.Quote(handed.Student) + "."
	default:
		l.markSteps(&mark, doc, handed, pause)
	}
	return mark
}

func (l *Lesson) markSteps(mark *Mark, doc document.Document, handed *Progress, pause func() bool) {
	for i, step := range l.Steps {
		if !step.HasTask() {
			continue
		}
		verdict := l.Judge(i, mark.Student, handed.answers[i].Value, pause)
		// Work that is on the board counts even if Check was never pressed.
		if !verdict.Passed && step.Reach != nil && i == handed.Step {
			verdict = step.judgeWork(l.Setup(i, mark.Student), doc, pause)
		}
		if verdict.Passed {
			mark.Passed++
		} else if mark.Note == "" {
			mark.Note = fmt.Sprintf("Step %d: %s", i+1, verdict.Finding)
		}
	}
	if mark.Note == "" && handed.Lesson.Text != l.Text {
		mark.Note = "Its copy of the task differs from yours, and was ignored."
	}
}
