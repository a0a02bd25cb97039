package importer

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// Unanswered is the error for a text that can be read in more than one way.
// Corrections for the readings that have a Question settle it.
type Unanswered struct {
	// Preview takes the likeliest answer to each question.
	Preview *Result
}

func (u *Unanswered) Error() string {
	var out, flags strings.Builder
	out.WriteString("this can be read in more than one way.\n")
	for _, reading := range u.Preview.Questions() {
		var answers []string
		for _, choice := range reading.Choices {
			answers = append(answers, asTyped(choice.Value))
		}
		if len(answers) > len(numberChoices) {
			answers = append(answers[:3], "…")
		}
		fmt.Fprintf(&out, "  %s (%s)\n", reading.Question, strings.Join(answers, " | "))
		flags.WriteString(" --read " + forShell(reading.Symbol+"="+asTyped(reading.Meaning)))
	}
	return out.String() + "Say which, for example with" + flags.String()
}

func asTyped(meaning string) string { return strings.ReplaceAll(meaning, " ", "-") }

// forShell quotes an argument if a shell would change it.
func forShell(argument string) string {
	if madeOf(strings.ToLower(argument), "abcdefghijklmnopqrstuvwxyz0123456789=-_.,") {
		return argument
	}
	return "'" + strings.ReplaceAll(argument, "'", `'\''`) + "'"
}

// Questions are the readings that are still in doubt.
func (r *Result) Questions() []Reading {
	return slices.DeleteFunc(slices.Clone(r.Readings), func(reading Reading) bool { return reading.Question == "" })
}

// settled returns the result only if nothing in it is in doubt.
func (r *Result) settled() (*Result, error) {
	if len(r.Questions()) > 0 {
		return nil, &Unanswered{r}
	}
	return r, nil
}

// ask settles something other than a symbol: by a correction if there is one,
// and otherwise by the guess. With no question, the guess is not in doubt.
func (s *script) ask(name, question, guess string, choices []param.Choice) string {
	if at := slices.IndexFunc(s.asked, func(r Reading) bool { return r.Symbol == name }); at >= 0 {
		return s.asked[at].Meaning
	}
	reading := Reading{Symbol: name, Meaning: guess, Choices: choices, Question: question}
	if typed, answered := s.corrections[name]; answered {
		delete(s.corrections, name)
		answer, err := choose(name, typed, choices)
		if err != nil {
			s.fail("%w", err)
			return guess
		}
		reading.Meaning, reading.Question = answer, ""
	}
	s.asked = append(s.asked, reading)
	return reading.Meaning
}

// askWhichGrid picks one of several grids by its number from 1, or one of the other choices.
func (s *script) askWhichGrid(labels []string, others ...param.Choice) string {
	var choices []param.Choice
	for i, label := range labels {
		choices = append(choices, param.Choice{Value: fmt.Sprint(i + 1), Label: label})
	}
	question := fmt.Sprintf("The text holds %d grids: %s. Which is the world?", len(labels), listed(labels))
	return s.ask("grid", question, "1", append(choices, others...))
}
