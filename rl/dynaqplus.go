package rl

import "math"

// Dyna-Q+ (Sutton and Barto, section 8.3) is Dyna-Q, except that a rehearsed
// move last taken τ steps ago pays
//
//	r + κ √τ
//
// As in the book's footnote, actions never tried in a visited state are
// rehearsed too, as if they stayed in place and paid 0.
type dynaQPlus struct{ model }

func (d *dynaQPlus) run(a *Agent) {
	for m := &a.last; a.move(); {
		a.learn(&a.q, m.State, m.Action, m.Reward, m.Discount, a.q.Max(m.Next))
		d.remember(a)
		for range a.settings.PlanningSteps {
			bits := a.random.Bits()
			state := d.anyVisited(bits)
			action := a.q.rows[state].permitted.pick(bits)
			pair, seen := d.pair(state, action), &memory{next: int32(state)}
			if pair.count > 0 {
				seen = d.recall(pair, &a.random)
			}
			bonus := float64(a.settings.Kappa * math.Sqrt(float64(a.steps-pair.lastStep)))
			a.learn(&a.q, state, action, seen.reward+bonus, seen.discount(a.settings.Gamma), a.q.Max(int(seen.next)))
			if a.tape != nil {
				a.cite(Source{Cause: Planned, Next: int(seen.next), NextAction: BestAction, Bonus: bonus})
			}
		}
	}
}

func newDynaQPlus(a *Agent) learner { return &dynaQPlus{newModel(a)} }
func (d *dynaQPlus) clone() learner { return &dynaQPlus{d.copied()} }
