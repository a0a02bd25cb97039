package rl

// Dyna-Q (Sutton, 1990; Sutton and Barto, section 8.2). After each real move,
//
//	Q(s,a) ← Q(s,a) + α[r + γ max Q(s′,·) − Q(s,a)]
//
// and then the same for some remembered moves: a state visited before, an
// action tried there, and r and s′ from the [model].
type dynaQ struct{ model }

func (d *dynaQ) run(a *Agent) {
	for m := &a.last; a.move(); {
		a.learn(&a.q, m.State, m.Action, m.Reward, m.Discount, a.q.Max(m.Next))
		d.remember(a)
		for range a.settings.PlanningSteps {
			bits := a.random.Bits()
			state := d.anyVisited(bits)
			action := d.known[state].pick(bits)
			seen := d.recall(d.pair(state, action), &a.random)
			a.learn(&a.q, state, action, seen.reward, seen.discount(a.settings.Gamma), a.q.Max(int(seen.next)))
			if a.tape != nil {
				a.cite(Source{Cause: Planned, Next: int(seen.next), NextAction: BestAction})
			}
		}
	}
}

func newDynaQ(a *Agent) learner { return &dynaQ{newModel(a)} }
func (d *dynaQ) clone() learner { return &dynaQ{d.copied()} }
