// Package lesson reads lessons and homework, and marks work against them.
//
// A lesson is an ordinary document with a [lesson] table of steps. Each step
// has its own set-up and at most one task. Numbers are not stored but measured,
// by the real learners and solver, so the app and the command line agree.
// docs/teaching.md gives the format.
package lesson

import (
	"qplayground/maps/document"
)

// A Lesson is a parsed lesson or homework. It never changes.
type Lesson struct {
	// Name is set only for a built-in lesson.
	Name           string
	Title, Summary string
	// Written is the TOML that it was read from. Text is that without the
	// author's comments, and is all that students are given.
	Written, Text string
	Steps         []*Step

	variations []variation
}

// A Step is one screen of a lesson. Its task is in Predict, Choices or Reach, if it has one.
type Step struct {
	// Name is what stored work calls the step. It may be "".
	Name string
	// Since is the edition of the lesson that added the step, from 1. Work begun on an earlier one is marked without it.
	Since int
	// Text may hold document keys in braces; see [Fill].
	Text string
	// Why is said once the task is passed.
	Why string
	Controls

	Predict *Measure
	// After is the number of steps to take before measuring a prediction.
	After   int64
	Choices []Choice
	Reach   []Condition
	// Within is how near two numbers must be to count as equal.
	Within float64
	// Budget is the most steps of learning, or 0 if the task needs none.
	Budget int64
	// With Seeds, it is the settings that are judged and not the student's own
	// run: each seed learns for the whole budget, and Need of them must succeed.
	Seeds, Need int
	Hints       []Hint

	setup document.Document
}

// A Choice is one answer to a question.
type Choice struct {
	Name, Text, Hint string
	Right            bool
}

// A Hint is said for a wrong answer, if it is the first whose condition holds.
type Hint struct {
	// When is nil for a hint that suits any mistake.
	When *Condition
	Say  string

	// set alters the set-up that When is measured in, so that a likely mistake's number is computed too.
	set []setting
}

type setting struct {
	key   string
	value any
}

// HasTask reports whether the step asks for anything.
func (s *Step) HasTask() bool { return s.Predict != nil || s.Choices != nil || s.Reach != nil }

// JudgesRun reports whether the student's own run is what counts, up to the budget.
func (s *Step) JudgesRun() bool { return s.Reach != nil && s.Budget > 0 && s.Seeds == 0 }

// Tasks counts the steps that ask for something.
func (l *Lesson) Tasks() (count int) {
	for _, step := range l.Steps {
		if step.HasTask() {
			count++
		}
	}
	return count
}

// edition is the latest that added a step.
func (l *Lesson) edition() (latest int) {
	for _, step := range l.Steps {
		latest = max(latest, step.Since)
	}
	return latest
}

func apply(doc *document.Document, settings []setting) error {
	for _, s := range settings {
		if err := doc.Override(s.key, s.value); err != nil {
			return err
		}
	}
	return nil
}
