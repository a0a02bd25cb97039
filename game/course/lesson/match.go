package lesson

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// An author may edit a lesson after students have begun it. This file finds
// which steps and choices of their copy became which of the author's: by name
// where both have one, and otherwise by what they say and ask.

const (
	// sameName outweighs every other likeness together.
	sameName = 100
	// leastLikeness keeps a new question from taking the answer to a deleted one.
	leastLikeness = 0.4
)

// pairUp gives each of the new items the index of its old one, or −1. The most
// alike are paired first, and those with a likeness of 0 never.
func pairUp(newCount, oldCount int, likeness func(i, old int) float64) []int {
	type pair struct {
		i, old   int
		likeness float64
	}
	var pairs []pair
	for i := range newCount {
		for old := range oldCount {
			if value := likeness(i, old); value > 0 {
				pairs = append(pairs, pair{i, old, value})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	origins := slices.Repeat([]int{-1}, newCount)
	for _, p := range pairs {
		if origins[p.i] < 0 && !slices.Contains(origins, p.old) {
			origins[p.i] = p.old
		}
	}
	return origins
}

// origins gives each step its index in another copy of the lesson, or −1.
func (l *Lesson) origins(earlier *Lesson) []int {
	return pairUp(len(l.Steps), len(earlier.Steps), func(i, old int) float64 {
		if l.Text != earlier.Text {
			return l.Steps[i].likeness(earlier.Steps[old], i == old && len(l.Steps) == len(earlier.Steps))
		}
		return oneIf(i == old)
	})
}

func (s *Step) likeness(old *Step, samePlace bool) float64 {
	switch {
	case (s.Predict == nil) != (old.Predict == nil) || (s.Choices == nil) != (old.Choices == nil) || (s.Reach == nil) != (old.Reach == nil):
		return 0
	case s.Name != "" && old.Name != "":
		return sameName * oneIf(s.Name == old.Name)
	}
	// Questions often share their words or their task, and then the set-up tells them apart.
	likeness := sharedWords(s.Text, old.Text) + s.taskLikeness(old) + leastLikeness*oneIf(samePlace)
	if likeness < leastLikeness {
		return 0
	}
	return likeness + oneIf(reflect.DeepEqual(s.setup.Setup, old.setup.Setup) && s.setup.Step == old.setup.Step)
}

// taskLikeness is from 0 to 1, for steps with the same kind of task.
func (s *Step) taskLikeness(old *Step) float64 {
	if s.Choices != nil {
		return sharedWords(s.choiceTexts(), old.choiceTexts())
	}
	return oneIf(s.After == old.After && slices.Equal(s.Reach, old.Reach) && (s.Predict == nil || *s.Predict == *old.Predict))
}

func (s *Step) choiceTexts() (texts string) {
	for _, choice := range s.Choices {
		texts += choice.Text + " "
	}
	return texts
}

// carryChoice turns an answer to an earlier copy of a question into an answer to
// this one, or "". It is sure unless the choice has no name and was reworded.
func (s *Step) carryChoice(earlier *Step, answer string) (carried string, sure bool) {
	chosen := earlier.chosen(answer)
	if chosen < 0 {
		return answer, true
	}
	origins := pairUp(len(s.Choices), len(earlier.Choices), func(i, old int) float64 {
		now, before := s.Choices[i], earlier.Choices[old]
		switch {
		case now.Name != "" && before.Name != "":
			return sameName * oneIf(now.Name == before.Name)
		case now.Text == before.Text:
			return sameName / 2
		}
		// Rewording does not make a wrong choice right, nor a right one wrong.
		return oneIf(now.Right == before.Right) * (1 + sharedWords(now.Text, before.Text))
	})
	i := slices.Index(origins, chosen)
	if i < 0 {
		return "", false
	}
	now, before := s.Choices[i], earlier.Choices[chosen]
	return strconv.Itoa(i + 1), now.Text == before.Text || now.Name != "" && now.Name == before.Name
}

// sharedWords is the share, from 0 to 1, of two texts' words that are in both.
func sharedWords(a, b string) float64 {
	first, second := wordSet(a), wordSet(b)
	shared := 0
	for word := range first {
		if second[word] {
			shared++
		}
	}
	return float64(2*shared) / float64(max(1, len(first)+len(second)))
}

func wordSet(text string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		set[word] = true
	}
	return set
}

// oneIf is 1 for what is true and 0 for what is not.
func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
