package rl

// Implicit Q-learning (Kostrikov, Nair and Levine, 2022), as a table. It steps
// as [offlineQ] does, but with
//
//	Q(s,a) ← Q(s,a) + α[r + γ V(s′) − Q(s,a)]
//
// where V(s′) is the τ-expectile of Q(s′,a′) over the actions a′ logged there:
// their mean at τ = ½, rising to their max at τ = 1. No value of an unlogged
// action is ever read, and the best action is the best of the logged ones.
//
// Departures: V is solved exactly, not learned by gradient steps; and the policy
// is greedy, which is the limit of the paper's advantage weighting. Where the
// log stops and says nothing of s′, the move counts as having stayed in s.
type iql struct{ offline }

func (l *iql) run(a *Agent) {
	for a.move() {
		t, discount, ok := l.draw(a)
		if !ok {
			continue
		}
		if discount != 0 && l.choices(a, t.Next) == 0 {
			t.Next = t.State
		}
		a.learn(&a.q, t.State, t.Action, t.Reward, discount, l.expectile(a, t.Next))
		if a.tape != nil {
			a.cite(Source{Cause: Logged, Next: t.Next, NextAction: LoggedActions})
		}
	}
}

// expectile is the v that minimises Σ weight × (Q(state,a) − v)² over the log,
// where values above v weigh τ and the rest 1 − τ. It is a weighted mean, found
// by weighing again until no value changes sides.
func (l *iql) expectile(a *Agent, state int) (v float64) {
	choices, tau := l.choices(a, state), a.settings.Expectile
	above := choices
	for range choices.Len() {
		var sum, total float64
		for action := range choices.All() {
			weight := 1 - tau
			if above.Has(action) {
				weight = tau
			}
			weight = float64(weight * float64(l.log.Count(state, action)))
			sum, total = sum+float64(weight*a.q.Value(state, action)), total+weight
		}
		v = sum / total
		before := above
		for action := range before.All() {
			above = above.with(action, a.q.Value(state, action) > v)
		}
		if above == before || above == 0 {
			break
		}
	}
	return v
}

// choices leaves out logged actions that an edit has since forbidden.
func (l *iql) choices(a *Agent, state int) ActionSet {
	return l.log.Logged(state) & a.q.rows[state].permitted
}

// confine limits a state's max to its logged actions, if it has any.
func (l *iql) confine(a *Agent, state int) {
	permitted := a.mdp.permitted[state]
	if logged := l.log.Logged(state) & permitted; logged != 0 {
		permitted = logged
	}
	a.q.permit(state, permitted)
}

func (l *iql) adopt(a *Agent, log *Dataset) {
	l.log = log
	for state := range a.q.rows {
		l.confine(a, state)
	}
}

func (l *iql) follow(a *Agent, edited []int) {
	if l.log != a.mdp.log {
		l.adopt(a, a.mdp.log)
	}
	for _, state := range edited {
		l.confine(a, state)
	}
}

func newIQL(a *Agent) learner {
	l := &iql{}
	l.adopt(a, a.mdp.log)
	return l
}

func (l *iql) retire(a *Agent) { l.adopt(a, nil) }
func (l *iql) clone() learner  { return &iql{l.offline} }
