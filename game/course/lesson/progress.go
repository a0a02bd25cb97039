package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/param"
)

// Progress is how far one student has got. It travels in the [lesson] table of
// their document. Copies share their answers, so those never change in place.
type Progress struct {
	Lesson  *Lesson
	Student string
	// Step counts from 0.
	Step int

	answers []Answer
}

// An Answer is the latest that a student gave to a step.
type Answer struct {
	// Value is as [Lesson.Judge] takes it.
	Value string
	// Passed is for showing progress. Marking never believes it.
	Passed bool
}

// Begin is a student's progress before they have done anything.
func (l *Lesson) Begin(student string) Progress {
	return Progress{Lesson: l, Student: TidyName(student), answers: make([]Answer, len(l.Steps))}
}

// Current is the step that the student is on.
func (p *Progress) Current() *Step { return p.Lesson.Steps[p.Step] }

// Setup is the document that the present step opens with.
func (p *Progress) Setup() document.Document { return p.Lesson.Setup(p.Step, p.Student) }

// NeedsName reports whether the numbers cannot be known until the student says who they are.
func (p *Progress) NeedsName() bool { return p.Lesson.Varies() && p.Student == "" }

// Answer is the answer to a step, if any.
func (p *Progress) Answer(step int) Answer { return p.answers[step] }

// Record keeps an answer to the present step.
func (p *Progress) Record(answer Answer) {
	p.answers = slices.Clone(p.answers)
	p.answers[p.Step] = answer
}

// Passed counts the tasks passed.
func (p *Progress) Passed() (count int) {
	for i, step := range p.Lesson.Steps {
		if step.HasTask() && p.answers[i].Passed {
			count++
		}
	}
	return count
}

// Open is the first step whose task is not passed, or −1 if the lesson is finished.
func (p *Progress) Open() int {
	for i, step := range p.Lesson.Steps {
		if step.HasTask() && !p.answers[i].Passed {
			return i
		}
	}
	return -1
}

// Untouched reports whether nothing would be lost by starting again.
func (p *Progress) Untouched() bool {
	return p.Step == 0 && p.Student == "" && !slices.ContainsFunc(p.answers, func(a Answer) bool { return a != Answer{} })
}

// Encode writes the [lesson] table that follows the student's document.
func (p *Progress) Encode() string {
	var out strings.Builder
	fmt.Fprintf(&out, "\n[lesson]\nsource = %s\nstep = %d\n", param.TOMLValue(cmp.Or(p.Lesson.Name, p.Lesson.Text)), p.Step+1)
	if p.Student != "" {
		fmt.Fprintf(&out, "student = %s\n", param.TOMLValue(p.Student))
	}
	for i, answer := range p.answers {
		if answer != (Answer{}) {
			fmt.Fprintf(&out, "\n[[lesson.answers]]\nstep = %d\npassed = %t\nvalue = %s\n", i+1, answer.Passed, param.TOMLValue(answer.Value))
		}
	}
	return out.String()
}

// Decode reads any document. Progress is nil unless it is a lesson, which
// opens at its first step, or someone's work on one.
func Decode(text string) (document.Document, *Progress, error) { return decode(text, true) }

func decode(text string, mayBeWork bool) (document.Document, *Progress, error) {
	root, err := param.ParseTOML(text)
	if err != nil {
		return document.Document{}, nil, err
	}
	inLesson, table := root.Has("lesson"), root.Table("lesson")
	doc, err := document.DecodeTable(root)
	switch {
	case err != nil || !inLesson:
		return doc, nil, err
	case mayBeWork && table.Has("source"):
		progress := parseProgress(table)
		return doc, progress, root.Err()
	}
	progress := parseLesson(table, doc, text).Begin("")
	if root.Err() != nil {
		return doc, nil, root.Err()
	}
	return progress.Setup(), &progress, nil
}

func parseProgress(t *param.Table) *Progress {
	source, open := t.Text("source"), Builtin
	if strings.Contains(source, "=") {
		open = Parse
	}
	l, err := open(source)
	if err != nil {
		t.Fail("source", fmt.Errorf("the lesson's source: %w", err))
		return nil
	}
	p, last := l.Begin(t.Text("student")), float64(len(l.Steps))
	p.Step = int(t.Whole("step", 1, last, 1)) - 1
	for _, answer := range t.Tables("answers") {
		if !answer.Has("step") {
			answer.Fail("step", errors.New("an answer needs its step"))
		}
		p.answers[answer.Whole("step", 1, last, 1)-1] = Answer{Value: answer.Text("value"), Passed: answer.Flag("passed")}
		answer.Finish()
	}
	t.Finish()
	return &p
}
