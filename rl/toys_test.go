package rl

import (
	"math"
	"slices"
	"testing"
)

// The toy learners here are added as a real one would be: a rule, its settings
// and a row. Nothing else in the project knows of them.

var clipKnob = Knob{Key: "clip", Label: "Reward clip", Help: "Larger rewards count as this.", Default: 1000.0, Max: MaxReward}

// clippedQ is Q-learning with a setting of its own.
func clippedQ(agent *Agent) {
	clip := *clipKnob.Field(&agent.settings).(*float64)
	for agent.running() {
		s := agent.state
		a := agent.choose(s)
		r, next, gamma := agent.act(a)
		r = min(r, clip)
		agent.noteReward(Experience, r, gamma)
		target := r + float64(gamma*agent.maxQ(next))
		agent.update(s, a, target)
	}
}

// It stays for all of this package's tests, so it must pass the conformance suite too.
func init() {
	Algorithms = append(Algorithms, Algorithm{Name: "clipped-q", Title: "Clipped Q", create: stateless(clippedQ), knobs: tableKnobs(&clipKnob)})
	gatherKnobs()
}

// predictor learns only V, by TD(0), for a policy that takes its last action three times in four.
type predictor struct{ V []float64 }

func (p *predictor) run(agent *Agent) {
	for agent.running() {
		s := agent.state
		r, next, gamma := agent.act(agent.choose(s))
		target := r + float64(gamma*p.V[next])
		p.V[s] = towards(p.V[s], target, agent.settings.Alpha)
		if agent.tape != nil {
			agent.tape.write(term(NewValueTerm, "V({state})", p.V[s]).of(0, s, 0), term(TargetTerm, "target", target))
		}
	}
}

func (p *predictor) chances(_ *Agent, _ int, chances []float64) { chances[0], chances[1] = 0.25, 0.75 }
func (p *predictor) stateValue(_ *Agent, state int) float64     { return p.V[state] }
func (p *predictor) hasNoActionValues()                         {}
func (p *predictor) clone() learner                             { return &predictor{slices.Clone(p.V)} }
func (p *predictor) bytes() int                                 { return bytesOf(p.V) }

func TestALearnerCanOfferStateValuesAndAPolicyAlone(t *testing.T) {
	before := Algorithms
	t.Cleanup(func() {
		Algorithms = before
		gatherKnobs()
	})
	Algorithms = append(slices.Clone(before), Algorithm{
		Name: "predictor", knobs: []*Knob{&alphaKnob},
		create: func(agent *Agent) learner { return &predictor{make([]float64, agent.mdp.states)} },
	})
	gatherKnobs()

	mdp := NewMDP(2, 2)
	mdp.Set(0, 0, Outcome{Chance: 1, Reward: 8, Next: 1, Ends: true})
	mdp.Set(0, 1, Outcome{Chance: 1, Reward: 4, Next: 1, Ends: true})
	mdp.SetStarts(0)
	settings := Defaults("predictor")
	settings.Alpha = 0.001
	agent, err := NewAgent(mdp, settings, 1)
	if err != nil {
		t.Fatal(err)
	}
	untrained := agent.Hash()
	agent.Train(20_000)

	if agent.Offers(ActionValues) || !agent.Offers(StateValues) || !agent.Offers(Policy) || settings.Uses("epsilon") {
		t.Error("it must offer V and a policy, and neither offer Q nor use ε")
	}
	if got := agent.StartValue(); math.Abs(got-5) > 0.2 {
		t.Errorf("V is %v, want ¼ × 8 + ¾ × 4", got)
	}
	if agent.Greedy(0) != only(1) || agent.Hash() == untrained {
		t.Errorf("the greedy actions are %b, and the hash went from %s to %s", agent.Greedy(0), untrained, agent.Hash())
	}
	var tape Tape
	agent.Step(&tape)
	if len(tape.Formula) != 1 || tape.Formula[0].Result.Value != agent.V(0) {
		t.Errorf("the formula is %+v", tape.Formula)
	}
}
