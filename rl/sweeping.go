package rl

import (
	"math"
	"slices"
)

// Prioritized sweeping (Moore and Atkeson, 1993; Sutton and Barto, section 8.4).
// A move waits in a queue if its error
//
//	|r + γ max Q(s′,·) − Q(s,a)|
//
// is above θ. After each real move the largest few are updated as in
// Q-learning, and each time the moves known to lead to s are queued in turn.
//
// Departures: r and s′ are averaged over the outcomes seen, as the book
// suggests for random worlds; and at least one update is made a step.
type prioritizedSweeping struct {
	model
	queue     priorityQueue
	firstLead []int32 // for each state, a list in leads
	leads     []lead  // 0 is unused, so that 0 can end a list
}

// A lead is a move that has been seen to reach some state.
type lead struct{ state, action, another int32 }

func (p *prioritizedSweeping) run(a *Agent) {
	for m := &a.last; a.move(); {
		if p.remember(a) {
			p.addLead(m)
		}
		p.consider(a, m.State, m.Action)
		for left := max(a.settings.PlanningSteps, 1); left > 0 && p.queue.any(); left-- {
			pair := p.queue.pop()
			state, action := pair/p.actions, pair%p.actions
			reward, future := p.expect(a, state, action)
			a.learn(&a.q, state, action, reward, a.settings.Gamma, future)
			if a.tape != nil {
				a.cite(p.source(state, action))
			}
			for i := p.firstLead[state]; i != 0; i = p.leads[i].another {
				p.consider(a, int(p.leads[i].state), int(p.leads[i].action))
			}
		}
	}
}

func (p *prioritizedSweeping) consider(a *Agent, state, action int) {
	reward, future := p.expect(a, state, action)
	if surprise := math.Abs(target(reward, a.settings.Gamma, future) - a.q.Value(state, action)); surprise > a.settings.Theta {
		p.queue.raise(state*p.actions+action, surprise)
	}
}

// expect averages the reward and the next state's best value over the outcomes seen.
func (p *prioritizedSweeping) expect(a *Agent, state, action int) (reward, future float64) {
	pair := p.pair(state, action)
	for i := pair.first; i != 0; i = p.memories[i].another {
		seen := &p.memories[i]
		share := float64(seen.count) / float64(pair.count)
		reward += float64(share * seen.reward)
		future += float64(seen.discount(share) * a.q.Max(int(seen.next)))
	}
	return reward, future
}

func (p *prioritizedSweeping) addLead(m *Move) {
	for i := p.firstLead[m.Next]; i != 0; i = p.leads[i].another {
		if int(p.leads[i].state) == m.State && int(p.leads[i].action) == m.Action {
			return
		}
	}
	p.leads = append(p.leads, lead{int32(m.State), int32(m.Action), p.firstLead[m.Next]})
	p.firstLead[m.Next] = int32(len(p.leads) - 1)
}

func (p *prioritizedSweeping) source(state, action int) Source {
	seen := p.memories[p.pair(state, action).first]
	if seen.another != 0 || seen.ends {
		return Source{Cause: Planned, Next: NoOneState, NextAction: BestAction}
	}
	return Source{Cause: Planned, Next: int(seen.next), NextAction: BestAction}
}

func newPrioritizedSweeping(a *Agent) learner {
	return &prioritizedSweeping{newModel(a), newPriorityQueue(len(a.q.entries)), make([]int32, len(a.q.rows)), make([]lead, 1)}
}

func (p *prioritizedSweeping) clone() learner {
	return &prioritizedSweeping{p.copied(), p.queue.copied(), slices.Clone(p.firstLead), slices.Clone(p.leads)}
}

func (p *prioritizedSweeping) bytes() int {
	return p.model.bytes() + p.queue.bytes() + bytesOf(p.firstLead) + bytesOf(p.leads)
}
