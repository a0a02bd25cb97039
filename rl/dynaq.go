package rl

// Dyna-Q (Sutton, 1990; Sutton and Barto, section 8.2). After each real move,
//
//	Q(s,a) ← Q(s,a) + α[r + γ max Q(s′,·) − Q(s,a)]
//
// and then the same for some remembered moves: a state visited before, an
// action tried there, and r and s′ from the [model].
type dynaQ struct{ model }

var planningStepsKnob = Knob{
	Key: "planning_steps", Label: "Planning steps", Help: "Updates from the model after each real step.",
	Default: int64(10), Max: 1000, Field: func(s *Settings) any { return &s.PlanningSteps },
}

func (d *dynaQ) run(agent *Agent) {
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

func (d *dynaQ) plan(agent *Agent) {
	for range agent.settings.PlanningSteps {
		bits := agent.random.Bits()
		s := d.anyVisited(bits)
		a := d.anyTried(s, bits)
		r, next, gamma := d.recall(agent, s, a)
		target := r + float64(gamma*agent.maxQ(next))
		agent.update(s, a, target)
	}
}

func newDynaQ(agent *Agent) learner { return &dynaQ{newModel(agent)} }
func (d *dynaQ) clone() learner     { return &dynaQ{d.copied()} }
