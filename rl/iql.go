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

var expectileKnob = Knob{
	Key: "expectile", Label: "Expectile τ", Help: "0.5 values the logged behaviour, and 1 the best actions in the log.",
	Default: 0.9, Min: 0.5, Max: 1, Field: func(s *Settings) any { return &s.Expectile },
}

func (l *iql) run(agent *Agent) {
	for agent.running() {
		agent.act(agent.choose(agent.state)) // only to show the policy
		if l.log.Len() == 0 {
			continue
		}
		s, a, r, next, gamma := l.draw(agent)
		if gamma != 0 && l.choices(agent, next) == 0 {
			next = s
		}
		target := r + float64(gamma*l.expectile(agent, next))
		agent.update(s, a, target) // Q(s,a) += α × (target − Q(s,a))
	}
}

// expectile is the v that minimises Σ weight × (Q(state,a) − v)² over the log,
// where values above v weigh τ and the rest 1 − τ. It is a weighted mean, found
// by weighing again until no value changes sides.
func (l *iql) expectile(agent *Agent, state int) (v float64) {
	choices, tau := l.choices(agent, state), agent.settings.Expectile
	above := choices
	for range choices.Len() {
		var sum, total float64
		for action := range choices.All() {
			weight := 1 - tau
			if above.Has(action) {
				weight = tau
			}
			weight = float64(weight * float64(l.log.Count(state, action)))
			sum, total = sum+float64(weight*agent.q.Value(state, action)), total+weight
		}
		v = sum / total
		before := above
		for action := range before.All() {
			above = above.with(action, agent.q.Value(state, action) > v)
		}
		if above == before || above == 0 {
			break
		}
	}
	if agent.tape != nil {
		agent.tape.describeFuture("expectile of logged Q(s′,·)", choices)
	}
	return agent.noteFuture(0, state, LoggedActions, v)
}

// choices leaves out logged actions that an edit has since forbidden.
func (l *iql) choices(agent *Agent, state int) ActionSet {
	return l.log.Logged(state) & agent.q.rows[state].permitted
}

// confine limits a state's max to its logged actions, if it has any.
func (l *iql) confine(agent *Agent, state int) {
	permitted := agent.mdp.permitted[state]
	if logged := l.log.Logged(state) & permitted; logged != 0 {
		permitted = logged
	}
	agent.q.permit(state, permitted)
}

func (l *iql) adopt(agent *Agent, log *Dataset) {
	l.log = log
	for state := range agent.q.rows {
		l.confine(agent, state)
	}
}

func (l *iql) follow(agent *Agent, edited []int) {
	if l.log != agent.mdp.log {
		l.adopt(agent, agent.mdp.log)
	}
	for _, state := range edited {
		l.confine(agent, state)
	}
}

func newIQL(agent *Agent) learner {
	l := &iql{}
	l.adopt(agent, agent.mdp.log)
	return l
}

func (l *iql) handOver(agent *Agent) { l.adopt(agent, nil) }
func (l *iql) clone() learner        { return &iql{l.offline} }
