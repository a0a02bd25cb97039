package rl

import "math"

// Dyna-Q+ (Sutton and Barto, section 8.3) is Dyna-Q, except that in planning an
// action last taken τ steps ago has the reward
//
//	r + κ √τ
//
// As in the book's footnote, actions never tried in a visited state are planned
// with too, as if they stayed in place for a reward of 0.
type dynaQPlus struct{ model }

var kappaKnob = Knob{
	Key: "kappa", Label: "Curiosity κ", Help: "The bonus for an action not tried lately.",
	Default: 0.001, Max: 1000, Field: func(s *Settings) any { return &s.Kappa },
}

func (d *dynaQPlus) run(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.choose(s)
		r, next, gamma := agent.act(a) // gamma is 0 after a terminal state
		target := r + float64(gamma*agent.maxQ(next))
		agent.update(s, a, target) // Q(s,a) += α × (target − Q(s,a))
		d.remember(agent, s, a, r, next)
		d.plan(agent)
	}
}

func (d *dynaQPlus) plan(agent *Agent) {
	for range agent.settings.PlanningSteps {
		bits := agent.random.Bits()
		s := d.anyVisited(bits)
		a := agent.q.rows[s].permitted.pick(bits)
		r, next, gamma := d.recallOrStay(agent, s, a)
		tau := float64(agent.steps - d.pair(s, a).lastStep)
		bonus := agent.noteBonus(float64(agent.settings.Kappa * math.Sqrt(tau)))
		target := r + bonus + float64(gamma*agent.maxQ(next))
		agent.update(s, a, target)
	}
}

func newDynaQPlus(agent *Agent) learner { return &dynaQPlus{newModel(agent)} }
func (d *dynaQPlus) clone() learner     { return &dynaQPlus{d.copied()} }
