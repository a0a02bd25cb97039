package rl_test

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
)

// The learner and its setting are in toys_test.go.
func TestANewSettingIsDeclaredOnce(t *testing.T) {
	p := param.Key("clip")
	if p == nil || p.Scope != param.InAgent || p.Label != "Reward clip" || p.Default != 1000.0 {
		t.Fatalf("the key behind controls, flags and links is %+v", p)
	}
	if !slices.Contains(param.Key("algorithm").Choices, param.Choice{Value: "clipped-q", Label: "Clipped Q"}) {
		t.Error("the menu lacks the learner")
	}
	if !rl.Defaults("clipped-q").Uses("clip") || rl.Defaults("q-learning").Uses("clip") {
		t.Error("the setting must apply to its own learner alone")
	}

	const text = "world.grid = 'SG'\n[[agents]]\nalgorithm = 'clipped-q'\nclip = "
	if _, err := document.Decode(text + "-1"); err == nil || !strings.Contains(err.Error(), "clip") {
		t.Errorf("a value out of range gave %v", err)
	}
	doc, err := document.Decode(text + "2")
	check(t, err)
	doc, err = document.Decode(doc.Encode())
	check(t, err)
	clipped, usual := newAgent(t, corridor(10), doc.Agents[0].Settings(), 1), newAgent(t, corridor(10), rl.Defaults("clipped-q"), 1)
	equal(t, "the clipped target", spelled(step(clipped).Formula[0]), "Target 2 = r 2")
	equal(t, "the target by default", spelled(step(usual).Formula[0]), "Target 10 = r 10")
}

func TestEveryKnobHasItsWords(t *testing.T) {
	keys := map[string]bool{}
	for _, knob := range rl.Knobs {
		if keys[knob.Key] || knob.Label == "" || knob.Help == "" || len(knob.Choices) != len(knob.ChoiceLabels) {
			t.Errorf("%s is declared twice, or lacks some words", knob.Key)
		}
		keys[knob.Key] = true
	}
}

type numbered struct{}

func (numbered) StateName(state int) string { return fmt.Sprint("s", state) }
func (numbered) ActionNames() []string      { return []string{"a0", "a1", "a2", "a3"} }

func spelled(equation rl.Equation) string {
	text := fmt.Sprintf("%s %.4g =", equation.Result.Symbol.Text(numbered{}), equation.Result.Value)
	for _, term := range equation.Terms {
		if term.Operator != 0 {
			text += " " + string(term.Operator)
		}
		text += fmt.Sprintf(" %s %.4g", term.Symbol.Text(numbered{}), term.Value)
	}
	return text
}

func TestTheFormulaByHand(t *testing.T) {
	formula := step(fork(t, "q-learning", 1)).Formula
	equal(t, "the lines", len(formula), 3)
	equal(t, "the target", spelled(formula[0]), "Target 4.4 = r -1 + γ 0.9 × max Q(s′,·) 6")
	equal(t, "the error", spelled(formula[1]), "TD error δ 1.4 = target 4.4 − Q 3")
	equal(t, "the update", spelled(formula[2]), "New Q(s, a0) 3.35 = Q 3 + α 0.25 × δ 1.4")

	tie := func(term rl.Term) [3]int { return [3]int{int(term.Role), term.State, int(term.Actions)} }
	equal(t, "the reward's tie", tie(formula[0].Terms[0]), [3]int{int(rl.RewardTerm), rl.NoOneState, 0})
	equal(t, "the future's tie", tie(formula[0].Terms[2]), [3]int{int(rl.FutureTerm), 1, 0b01})
	equal(t, "the old value's tie", tie(formula[2].Terms[0]), [3]int{int(rl.OldValueTerm), 0, 0b01})
	equal(t, "the new value's tie", tie(formula[2].Result), [3]int{int(rl.NewValueTerm), 0, 0b01})
	equal(t, "an average's tie", tie(step(fork(t, "expected-sarsa", 1)).Formula[0].Terms[2]), [3]int{int(rl.FutureTerm), 1, 0b11})
}

func evaluate(terms []rl.Term) float64 {
	sum, product := 0.0, terms[0].Value
	for _, term := range terms[1:] {
		switch term.Operator {
		case '×':
			product *= term.Value
		case '+':
			sum, product = sum+product, term.Value
		case '−':
			sum, product = sum+product, -term.Value
		}
	}
	return sum + product
}

func TestEveryStepHasATrueFormulaOrAReason(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		agent := fresh()
		for range 300 {
			tape := step(agent)
			equal(t, "the learner", tape.Algorithm, agent.Settings().Algorithm)
			equal(t, "having a reason for no update", tape.NoUpdate.Text(numbered{}) != "", len(tape.Formula) == 0)
			equal(t, "having a formula", len(tape.Formula) > 0, len(tape.Updates)+len(tape.Batch) > 0)
			words := tape.Remark.Text(numbered{})
			for _, equation := range tape.Formula {
				near(t, spelled(equation), evaluate(equation.Terms), equation.Result.Value)
				words += spelled(equation)
			}
			if strings.ContainsAny(words, "{}") {
				t.Fatalf("the words are unfinished: %s", words)
			}
		}
	})
}

func TestAnUpdateNamesTheValuesItRead(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		agent := fresh()
		for range 300 {
			before := agent.Clone()
			updates := step(agent).Updates
			if len(updates) == 0 || updates[0].Next == rl.NoOneState {
				continue
			}
			u, table := updates[0], before.Q()
			equal(t, "reading nothing", u.Read == 0, u.Discount == 0)
			if u.Table != 0 {
				table = before.Table(string('A' + 'B' - u.Table))
			}
			if u.Read.Len() == 1 {
				near(t, "the one value read", table.Value(u.Next, u.Read.First()), u.Future)
			}
		}
	})
}

func TestEachLearnerOffersWhatItHas(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algorithm rl.Algorithm) {
		agent := newAgent(t, corridor(0, 0, 1), small(algorithm.Name), 1)
		agent.Train(1)
		equal(t, "offering traces", agent.Offers(rl.EligibilityTraces), len(agent.Traces()) > 0)
		equal(t, "offering a loss", agent.Offers(rl.Loss), algorithm.Network)
		equal(t, "having tables A and B", agent.Table("A") != nil && agent.Table("B") != nil, algorithm.Name == "double-q")
	})
}

// A helper that the compiler stops inlining halves the speed in wasm, and changes no result.
func TestRulesCompileToSingleLoops(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("go", "build", "-gcflags=-S", ".")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	listing, err := cmd.CombinedOutput()
	check(t, err)
	loop := regexp.MustCompile(`^qplayground/rl\.(qLearning|sarsa|expectedSarsa|\(\*(doubleQ|qLambda|sarsaLambda)\)\.run|\(\*dynaQ\)\.plan) STEXT`)
	call := regexp.MustCompile(`\tCall\tqplayground/rl\.(\S+)\(SB\)|\tCallIndirect`)
	seldom := regexp.MustCompile(`InGeneral|Otherwise|OutOfLine|pickWide|rank|shrink|storeTrace`)
	loops, within := 0, ""
	for line := range strings.Lines(string(listing)) {
		if strings.Contains(line, " STEXT") {
			within = loop.FindString(line)
			loops += min(len(within), 1)
		}
		if called := call.FindString(line); within != "" && called != "" && !seldom.MatchString(called) {
			t.Errorf("%s has %s", within, called)
		}
	}
	equal(t, "the loops found", loops, 7)
}
