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
// suggests for stochastic worlds; and at least one update is made a step.
type prioritizedSweeping struct {
	model
	queue            priorityQueue
	firstPredecessor []int32       // for each state, a list in predecessors
	predecessors     []predecessor // 0 is unused, so that 0 can end a list
}

// A predecessor is a move that has been seen to reach some state.
type predecessor struct{ state, action, another int32 }

var thetaKnob = Knob{
	Key: "theta", Label: "Threshold θ", Help: "The smallest error worth a planning step.", Group: Advanced,
	Default: 0.0001, Max: MaxReward, Field: func(s *Settings) any { return &s.Theta },
}

func (p *prioritizedSweeping) run(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.choose(s)
		r, next, _ := agent.act(a)
		novel := p.remember(agent, s, a, r, next)
		if novel {
			p.addPredecessor(next, s, a)
		}
		p.consider(agent, s, a)
		for left := max(agent.settings.PlanningSteps, 1); left > 0 && p.queue.any(); left-- {
			p.plan(agent)
		}
	}
}

// plan updates the move with the largest error, and considers those that lead to its state.
func (p *prioritizedSweeping) plan(agent *Agent) {
	first := p.queue.pop()
	s, a := first/p.actions, first%p.actions
	r, future := p.expect(agent, s, a)
	if agent.tape != nil {
		p.note(agent, s, a, r, future)
	}
	target := r + float64(agent.settings.Gamma*future)
	agent.update(s, a, target) // Q(s,a) += α × (target − Q(s,a))
	for i := p.firstPredecessor[s]; i != 0; i = p.predecessors[i].another {
		p.consider(agent, int(p.predecessors[i].state), int(p.predecessors[i].action))
	}
}

// consider queues a move if its error is above θ.
func (p *prioritizedSweeping) consider(agent *Agent, s, a int) {
	inline(func() {
		r, future := p.expect(agent, s, a)
		target := r + float64(agent.settings.Gamma*future)
		if priority := math.Abs(target - agent.q.Value(s, a)); priority > agent.settings.Theta {
			p.queue.raise(s*p.actions+a, priority)
		}
	})
}

// expect averages r and max Q(s′,·) over the outcomes seen.
func (p *prioritizedSweeping) expect(agent *Agent, s, a int) (r, future float64) {
	inlineWithin(func() {
		pair := p.pair(s, a)
		for i := pair.first; i != 0; i = p.memories[i].another {
			seen := &p.memories[i]
			share := float64(seen.count) / float64(pair.count)
			r += float64(share * seen.reward)
			future += float64(share * seen.goesOn * agent.q.Max(int(seen.next)))
		}
	})
	return r, future
}

func (p *prioritizedSweeping) addPredecessor(next, s, a int) {
	for i := p.firstPredecessor[next]; i != 0; i = p.predecessors[i].another {
		if int(p.predecessors[i].state) == s && int(p.predecessors[i].action) == a {
			return
		}
	}
	p.predecessors = append(p.predecessors, predecessor{int32(s), int32(a), p.firstPredecessor[next]})
	p.firstPredecessor[next] = int32(len(p.predecessors) - 1)
}

// note puts a planned update's operands on the tape.
func (p *prioritizedSweeping) note(agent *Agent, s, a int, r, future float64) {
	seen := &p.memories[p.pair(s, a).first]
	if seen.another != 0 {
		agent.noteReward(Planned, r, agent.settings.Gamma)
		agent.noteFuture(0, NoOneState, BestAction, future)
		agent.tape.describeFuture("Σ p(s′) max Q(s′,·)", 0)
		return
	}
	agent.noteReward(Planned, r, agent.settings.Gamma*seen.goesOn)
	agent.noteFuture(0, int(seen.next), BestAction, future)
}

func (p *prioritizedSweeping) explain(_ *Agent, tape *Tape) {
	u := tape.Main()
	if u == nil {
		tape.NoUpdate = Phrase{pattern: "No update: no remembered move has an error above θ."}
		return
	}
	tape.Remark = Phrase{pattern: "First in the queue of remembered moves was {state} {action}.", state: u.State, action: u.Action}
}

func newPrioritizedSweeping(agent *Agent) learner {
	return &prioritizedSweeping{newModel(agent), newPriorityQueue(len(agent.q.entries)), make([]int32, len(agent.q.rows)), make([]predecessor, 1)}
}

func (p *prioritizedSweeping) clone() learner {
	return &prioritizedSweeping{p.copied(), p.queue.copied(), slices.Clone(p.firstPredecessor), slices.Clone(p.predecessors)}
}

func (p *prioritizedSweeping) bytes() int {
	return p.model.bytes() + p.queue.bytes() + bytesOf(p.firstPredecessor) + bytesOf(p.predecessors)
}
