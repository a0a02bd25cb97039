package lesson

import (
	"cmp"
	"fmt"
	"slices"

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
	origins := l.origins(handed.Lesson)
	switch {
	case mark.Tasks == 0:
		mark.Note = "This lesson has no task to mark."
	case handed.Lesson.Title != l.Title || slices.Max(origins) < 0:
		mark.Note = "This is work on another task, " + param.Quote(handed.Lesson.Title) + "."
	case l.Varies() && mark.Student == "":
		mark.Note = "The task varies by student, and the work names none."
	case l.Varies() && handed.Student != "" && folded(handed.Student) != folded(mark.Student):
		mark.Note = "The work was done as " + param.Quote(handed.Student) + "."
	default:
		return l.markSteps(mark.Student, doc, handed, origins, pause)
	}
	return mark
}

func (l *Lesson) markSteps(student string, doc document.Document, handed *Progress, origins []int, pause func() bool) Mark {
	mark, remark := Mark{Student: student}, ""
	for i, step := range l.Steps {
		if !step.HasTask() {
			continue
		}
		if step.Since > handed.edition {
			remark = cmp.Or(remark, fmt.Sprintf("Step %d is newer than this work, and is not counted.", i+1))
			continue
		}
		verdict, sure := l.markStep(i, student, doc, handed, origins[i], pause)
		mark.Tasks++
		if !verdict.Passed {
			mark.Note = cmp.Or(mark.Note, fmt.Sprintf("Step %d: %s", i+1, verdict.Finding))
			continue
		}
		mark.Passed++
		if !sure {
			remark = fmt.Sprintf("Step %d: the choice is worded otherwise in its copy of the task, and was taken for your right one.", i+1)
		}
	}
	if handed.Lesson.Text != l.Text {
		remark = cmp.Or(remark, "Its copy of the task differs from yours, and was ignored.")
	}
	mark.Note = cmp.Or(mark.Note, remark)
	return mark
}

// markStep judges a step by the answer to its origin in the student's copy. Sure is as in [Step.carryChoice].
func (l *Lesson) markStep(i int, student string, doc document.Document, handed *Progress, origin int, pause func() bool) (v Verdict, sure bool) {
	if origin < 0 {
		return Verdict{Finding: "It is not in the student's copy of the task."}, true
	}
	step := l.Steps[i]
	answer, sure := step.carryChoice(handed.Lesson.Steps[origin], handed.answers[origin].Value)
	if answer == "" && !sure {
		return Verdict{Finding: "That is not one of the answers."}, true
	}
	v = l.Judge(i, student, answer, pause)
	// Work that is on the board counts even if Check was never pressed.
	if !v.Passed && step.Reach != nil && origin == handed.Step {
		v = step.judgeWork(l.Setup(i, student), doc, pause)
	}
	return v, sure
}
