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

	// edition is that of the lesson when the work was begun; see [Step.Since].
	edition int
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
	return Progress{Lesson: l, Student: TidyName(student), edition: l.edition(), answers: make([]Answer, len(l.Steps))}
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

// AddPasses takes the answers that passed in other work on the same lesson, for the steps not passed here.
func (p *Progress) AddPasses(other *Progress) {
	p.answers = slices.Clone(p.answers)
	for i, answer := range other.answers {
		if answer.Passed && !p.answers[i].Passed {
			p.answers[i] = answer
		}
	}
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
	fmt.Fprintf(&out, "\n[lesson]\nsource = %s\nstep = %s\n", param.TOMLValue(cmp.Or(p.Lesson.Name, p.Lesson.Text)), p.Lesson.storedStep(p.Step))
	if p.edition > 1 {
		fmt.Fprintf(&out, "edition = %d\n", p.edition)
	}
	if p.Student != "" {
		fmt.Fprintf(&out, "student = %s\n", param.TOMLValue(p.Student))
	}
	for i, answer := range p.answers {
		if answer != (Answer{}) {
			value := param.TOMLValue(p.Lesson.Steps[i].storedAnswer(answer.Value))
			fmt.Fprintf(&out, "\n[[lesson.answers]]\nstep = %s\npassed = %t\nvalue = %s\n", p.Lesson.storedStep(i), answer.Passed, value)
		}
	}
	return out.String()
}

// Decode reads any document. Progress is nil unless it is a lesson, which
// opens at its first step, or someone's work on one.
func Decode(text string) (document.Document, *Progress, error) { return decode(text, Builtin) }

// decode looks up built-in lessons with builtin. If that is nil, the text may not be someone's work.
func decode(text string, builtin func(name string) (*Lesson, error)) (document.Document, *Progress, error) {
	root, err := param.ParseTOML(text)
	if err != nil {
		return document.Document{}, nil, err
	}
	inLesson, table := root.Has("lesson"), root.Table("lesson")
	doc, err := document.DecodeTable(root)
	switch {
	case err != nil || !inLesson:
		return doc, nil, err
	case builtin != nil && table.Has("source"):
		progress := parseProgress(table, builtin)
		return doc, progress, root.Err()
	}
	progress := parseLesson(table, doc, text).Begin("")
	if root.Err() != nil {
		return doc, nil, root.Err()
	}
	return progress.Setup(), &progress, nil
}

func parseProgress(t *param.Table, builtin func(name string) (*Lesson, error)) *Progress {
	source, open := t.Text("source"), builtin
	if strings.Contains(source, "=") {
		open = Parse
	}
	l, err := open(source)
	if err != nil {
		t.Fail("source", fmt.Errorf("the lesson's source: %w", err))
		return nil
	}
	p := l.Begin(t.Text("student"))
	p.Step, p.edition = l.takeStep(t), int(t.Whole("edition", 1, lastEdition, 1))
	for _, answer := range t.Tables("answers") {
		if !answer.Has("step") {
			answer.Fail("step", errors.New("an answer needs its step"))
		}
		step := l.takeStep(answer)
		p.answers[step] = Answer{Value: l.loadedAnswer(l.Steps[step], answer.Text("value")), Passed: answer.Flag("passed")}
		answer.Finish()
	}
	t.Finish()
	return &p
}
