package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"qplayground/game/run/numeral"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// A Verdict is how one answer fared.
type Verdict struct {
	Passed bool
	// Finding says what was found, and Advice is the lesson's hint or explanation.
	Finding, Advice string
}

// String is the whole of what a student is told.
func (v Verdict) String() string { return strings.TrimSpace(v.Finding + " " + v.Advice) }

// Judge marks an answer to a step, counted from 0. The answer is a number, the
// number of a choice from 1, or for a result to reach the text of a document.
// It calls pause now and then; if that returns false the verdict means nothing.
func (l *Lesson) Judge(step int, student, answer string, pause func() bool) Verdict {
	s, setup := l.Steps[step], l.Setup(step, student)
	var v Verdict
	switch {
	case strings.TrimSpace(answer) == "":
		return Verdict{Finding: "There is no answer yet."}
	case s.Predict != nil:
		v = s.judgePrediction(setup, answer, pause)
	case s.Choices != nil:
		v = s.judgeChoice(answer)
	default:
		work, err := document.Decode(answer)
		if err != nil {
			return Verdict{Finding: "The work cannot be read: " + err.Error() + "."}
		}
		v = s.judgeWork(setup, work, pause)
	}
	if v.Passed {
		v.Advice = s.Why
	}
	v.Advice = Fill(v.Advice, setup)
	return v
}

func (s *Step) judgePrediction(setup document.Document, typed string, pause func() bool) Verdict {
	answer, err := param.ParseNumber(typed)
	if err != nil {
		return Verdict{Finding: err.Error() + "."}
	}
	setup.Step += s.After
	truth := &subject{doc: setup, answer: answer, pause: pause}
	if expected := truth.measure(s.Predict); near(answer, expected, s.Within) {
		return Verdict{Passed: true, Finding: "Right: " + numeral.Digits(expected, 7) + "."}
	}
	return Verdict{Finding: "Not " + numeral.Digits(answer, 12) + ".", Advice: s.hint(truth)}
}

func (s *Step) judgeChoice(typed string) Verdict {
	chosen := s.chosen(typed)
	switch {
	case chosen < 0:
		return Verdict{Finding: "That is not one of the answers."}
	case s.Choices[chosen].Right:
		return Verdict{Passed: true, Finding: "Right."}
	}
	return Verdict{Finding: "Not that one.", Advice: s.Choices[chosen].Hint}
}

func (s *Step) judgeWork(setup, work document.Document, pause func() bool) Verdict {
	if breach := s.breach(setup, work); breach != "" {
		return Verdict{Finding: breach}
	}
	if !s.JudgesRun() {
		work = work.Restarted()
	} else if work.Step > s.Budget {
		return Verdict{Finding: fmt.Sprintf("The run took %s, and the budget is %s.", numeral.Plural(work.Step, "step"), numeral.Count(s.Budget))}
	}
	result := s.subject(setup, work, pause)
	if s.Seeds > 0 {
		return s.judgeSettings(*result)
	}
	if shortfall := s.shortfall(result); shortfall != "" {
		return Verdict{Finding: shortfall, Advice: s.hint(result)}
	}
	return Verdict{Passed: true, Finding: "Done."}
}

// subject prepares work for measuring. Learning is judged at the task's γ, since at γ = 0 almost any policy is a best one.
func (s *Step) subject(setup, work document.Document, pause func() bool) *subject {
	result := &subject{doc: work, pause: pause}
	if gamma := setup.Agents[0].Number("gamma"); s.Budget > 0 && !s.Locks("gamma") {
		result.discount = &gamma
	}
	return result
}

// judgeSettings always uses the seeds from 1, so that a lucky one cannot be chosen.
func (s *Step) judgeSettings(work subject) Verdict {
	var failed *subject
	example, successes := "", 0
	for seed := 1; seed <= s.Seeds && work.pause(); seed++ {
		trial := new(work)
		trial.doc.Top, trial.doc.Step = work.doc.Top.With("seed", float64(seed)), s.Budget
		if shortfall := s.shortfall(trial); shortfall == "" {
			successes++
		} else if failed == nil {
			failed, example = trial, shortfall
		}
	}
	count := fmt.Sprintf("It worked in %d of %s", successes, numeral.Plural(s.Seeds, "run"))
	if successes >= s.Need || failed == nil {
		return Verdict{Passed: successes >= s.Need, Finding: count + "."}
	}
	return Verdict{Finding: fmt.Sprintf("%s, and needs %d.", count, s.Need), Advice: cmp.Or(s.hint(failed), "In one that failed: "+example)}
}

// shortfall describes the first goal that is not met, or is "".
func (s *Step) shortfall(result *subject) string {
	for i := range s.Reach {
		goal := &s.Reach[i]
		if left, right := result.measure(&goal.Left), result.measure(&goal.Right); !goal.holds(left, right, s.Within) {
			return goal.shortfall(left, right)
		}
	}
	return ""
}

func (s *Step) hint(mistaken *subject) string {
	for _, hint := range s.Hints {
		about := mistaken
		if hint.set != nil {
			about = &subject{doc: mistaken.doc, answer: mistaken.answer, pause: mistaken.pause}
			// The task's γ holds here too, unless γ is the very thing that the hint alters.
			if !slices.ContainsFunc(hint.set, func(set setting) bool { return strings.EqualFold(set.key, "gamma") }) {
				about.discount = mistaken.discount
			}
			if apply(&about.doc, hint.set) != nil {
				continue
			}
		}
		if c := hint.When; c == nil || c.holds(about.measure(&c.Left), about.measure(&c.Right), s.Within) {
			return hint.Say
		}
	}
	return ""
}
