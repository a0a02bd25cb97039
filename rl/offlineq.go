package rl

// Offline Q-learning replays a fixed log (see [MDP.SetLog]). For one
// transition drawn at random each step,
//
//	Q(s,a) ← Q(s,a) + α[r + γ max Q(s′,·) − Q(s,a)]
//
// The max takes in actions that the log never tried, whose values are only the
// initial guess. Each step also makes one greedy move in the world, to show
// what has been learned. Nothing is learned from that move.
type offlineQ struct{ offline }

func (o *offlineQ) run(a *Agent) {
	for a.move() {
		if t, discount, ok := o.draw(a); ok {
			a.learn(&a.q, t.State, t.Action, t.Reward, discount, a.q.Max(t.Next))
			if a.tape != nil {
				a.cite(Source{Cause: Logged, Next: t.Next, NextAction: BestAction})
			}
		}
	}
}

func newOfflineQ(a *Agent) learner           { return &offlineQ{offline{a.mdp.log}} }
func (o *offlineQ) clone() learner           { return &offlineQ{o.offline} }
func (o *offlineQ) follow(a *Agent, _ []int) { o.log = a.mdp.log }

type offline struct{ log *Dataset }

// draw picks a logged transition, if there is one, and the discount of its target.
func (o *offline) draw(a *Agent) (t Transition, discount float64, ok bool) {
	if o.log.Len() == 0 {
		return t, 0, false
	}
	t = o.log.At(a.random.Below(o.log.Len()))
	if a.settings.stops(t.Ends, t.Cut) {
		return t, 0, true
	}
	if t.Ends && a.settings.AtEnd == BootstrapReset {
		t.Next = a.drawStart()
	}
	return t, a.settings.Gamma, true
}

func (o *offline) bytes() int { return 0 } // the log is shared

// offlineDefaults end the episodes of a greedy policy that loops.
func offlineDefaults(s *Settings) { s.TimeLimit = 200 }
