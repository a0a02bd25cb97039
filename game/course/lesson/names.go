package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"qplayground/maps/param"
)

// Stored work refers to a step or a choice by its name. One that has no name is
// referred to by its number in the copy of the lesson that the work carries.
// Work on a built-in lesson carries no copy, so all of their steps and choices are named.

// parseName reads the name of a step or choice, which must differ from those of its siblings.
func parseName(t *param.Table, taken []string) string {
	name := t.Text("name")
	switch {
	case name == "":
	case isNumber(name):
		t.Fail("name", fmt.Errorf("the name %s would be taken for a position; use a word", param.Quote(name)))
	case slices.Contains(taken, name):
		t.Fail("name", fmt.Errorf("the name %s is used twice", param.Quote(name)))
	}
	return name
}

func isNumber(text string) bool {
	_, err := param.ParseNumber(text)
	return err == nil
}

func (l *Lesson) stepNames() (names []string) {
	for _, step := range l.Steps {
		names = append(names, step.Name)
	}
	return names
}

func (s *Step) choiceNames() (names []string) {
	for _, choice := range s.Choices {
		names = append(names, choice.Name)
	}
	return names
}

// chosen is the index of the choice that an answer picks, or −1.
func (s *Step) chosen(answer string) int {
	number, _ := strconv.Atoi(answer)
	if number < 1 || number > len(s.Choices) {
		return -1
	}
	return number - 1
}

// storedStep is the TOML value by which work refers to a step.
func (l *Lesson) storedStep(step int) string {
	if name := l.Steps[step].Name; name != "" {
		return param.TOMLValue(name)
	}
	return strconv.Itoa(step + 1)
}

// storedAnswer puts a choice's name in the place of its number.
func (s *Step) storedAnswer(answer string) string {
	if i := s.chosen(answer); i >= 0 && s.Choices[i].Name != "" {
		return s.Choices[i].Name
	}
	return answer
}

// takeStep reads a table's reference to a step, and returns the step's index.
func (l *Lesson) takeStep(t *param.Table) int {
	name, isName := t.Raw("step").(string)
	if isName && !isNumber(name) {
		t.Take("step")
	} else if numbered := numberedInFormat1[l.Name]; numbered != nil {
		name = strings.Fields(numbered[t.Whole("step", 1, float64(len(numbered)), 1)-1])[0]
	} else {
		return int(t.Whole("step", 1, float64(len(l.Steps)), 1)) - 1
	}
	step := slices.Index(l.stepNames(), name)
	if step < 0 {
		t.Fail("step", fmt.Errorf("the lesson has no step %s; the work may be from a newer version", param.Quote(name)))
	}
	return max(step, 0)
}

// loadedAnswer undoes [Step.storedAnswer].
func (l *Lesson) loadedAnswer(step *Step, stored string) string {
	number, _ := strconv.Atoi(stored)
	for _, line := range numberedInFormat1[l.Name] {
		if names := strings.Fields(line); names[0] == step.Name && number >= 1 && number < len(names) {
			stored = names[number]
		}
	}
	if i := slices.Index(step.choiceNames(), stored); i >= 0 && stored != "" {
		return strconv.Itoa(i + 1)
	}
	return stored
}
