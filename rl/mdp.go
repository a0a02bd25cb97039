package rl

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Restart is the Next of an outcome that puts the agent on one of the start
// states without ending the episode.
const Restart = -1

// An Outcome is one thing that can follow an action.
type Outcome struct {
	Chance float64
	Reward float64
	// Noise is added to or taken from Reward, equally likely. With Normal it
	// is a standard deviation.
	Noise float64
	// Next is the state that follows, or Restart.
	Next int32
	// Ends marks true termination: nothing is earned after this outcome.
	Ends   bool
	Normal bool
	// Label is the caller's own. It comes back in [Move].
	Label uint8

	more bool // another outcome of the same action follows in the table
}

// simple reports whether the outcome has a fixed reward and leads on to one state.
func (o *Outcome) simple() bool { return !o.Ends && o.Next != Restart && o.Noise == 0 }

// An MDP is a finite Markov decision process, held as one table of outcomes.
// Learners sample the table and solvers sum it, so the two cannot disagree.
//
// Any number of goroutines may read an MDP that none is changing.
type MDP struct {
	states, actions int
	width           int // slots kept for each state and action, so that edits stay in place
	outcomes        []Outcome
	// spills is nil unless the MDP is sparse. There a pair has one slot, and a longer list lies past all
	// the slots, where the Next of the pair's own slot points.
	spills     map[int]spill
	permitted  []ActionSet
	restarting []ActionSet
	starts     []int32
	edited     []bool
	edits      []int
	layout     Layout
	log        *Dataset
}

// NewMDP returns a process in which no action is permitted yet. It panics
// unless there is a state and there are 1 to [MaxActions] actions.
func NewMDP(states, actions int) *MDP {
	if err := checkShape(states, actions); err != nil {
		panic("rl: " + err.Error())
	}
	return &MDP{
		states: states, actions: actions, width: 1,
		outcomes:   make([]Outcome, states*actions),
		permitted:  make([]ActionSet, states),
		restarting: make([]ActionSet, states),
		edited:     make([]bool, states),
		layout:     Layout{Rows: 1, Cols: states},
	}
}

// A spill is the room that one pair's outcomes have in a sparse MDP.
type spill struct{ at, room int }

// NewSparseMDP is [NewMDP] for a process whose actions may have very different
// numbers of outcomes. It keeps room only for those that there are, where
// NewMDP keeps as much for every action as the widest needs, and is a little quicker.
func NewSparseMDP(states, actions int) *MDP {
	m := NewMDP(states, actions)
	m.spills = map[int]spill{}
	return m
}

// States is the number of states.
func (m *MDP) States() int { return m.states }

// Actions is the number of actions.
func (m *MDP) Actions() int { return m.actions }

// Permitted is the set of actions that can be taken in a state. It is empty
// where the agent never acts.
func (m *MDP) Permitted(state int) ActionSet { return m.permitted[state] }

// Starts lists the states on which an episode begins, each equally likely.
// The caller must not change it.
func (m *MDP) Starts() []int32 { return m.starts }

// Outcomes lists what can follow an action, or nothing if it is not
// permitted. The caller must not change it.
func (m *MDP) Outcomes(state, action int) []Outcome {
	if !m.permitted[state].Has(action) {
		return nil
	}
	slots := m.outcomes[(state*m.actions+action)*m.width:]
	if m.spills != nil && slots[0].more {
		slots = m.outcomes[slots[0].Next:]
	}
	count := 1
	for slots[count-1].more {
		count++
	}
	return slots[:count:count]
}

// Set permits an action and says what can follow it. With no outcomes it
// forbids the action. [MDP.Validate] checks the numbers.
func (m *MDP) Set(state, action int, outcomes ...Outcome) {
	if action < 0 || action >= m.actions {
		panic(fmt.Sprintf("rl: action %d is not one of the MDP's %d", action, m.actions))
	}
	same := slices.EqualFunc(m.Outcomes(state, action), outcomes, sameOutcome)
	restarts := false
	slots := m.slotsFor(state*m.actions+action, len(outcomes))
	for i, outcome := range outcomes {
		outcome.more = i < len(outcomes)-1
		restarts = restarts || outcome.Next == Restart
		slots[i] = outcome
	}
	m.permitted[state] = m.permitted[state].with(action, len(outcomes) > 0)
	m.restarting[state] = m.restarting[state].with(action, restarts)
	if !same {
		m.markEdited(state)
	}
}

func sameOutcome(a, b Outcome) bool {
	a.more = b.more
	return a == b
}

// slotsFor makes room for some outcomes of one state and action.
func (m *MDP) slotsFor(pair, count int) []Outcome {
	if count > m.width && m.spills == nil {
		m.widen(count)
	}
	if count <= m.width {
		return m.outcomes[pair*m.width:]
	}
	if count > m.spills[pair].room {
		m.spills[pair] = spill{len(m.outcomes), count}
		m.outcomes = append(m.outcomes, make([]Outcome, count)...)
	}
	at := m.spills[pair].at
	m.outcomes[pair] = Outcome{Next: int32(at), more: true}
	return m.outcomes[at:]
}

// SetStarts chooses the states on which an episode begins.
func (m *MDP) SetStarts(states ...int32) {
	if slices.Equal(states, m.starts) {
		return
	}
	m.starts = slices.Clone(states)
	for state, actions := range m.restarting {
		if actions != 0 {
			m.markEdited(state)
		}
	}
}

// TakeEdits lists the states whose outcomes have changed since the last call,
// for [Agent.Adapt].
func (m *MDP) TakeEdits() []int {
	edits := m.edits
	for _, state := range edits {
		m.edited[state] = false
	}
	m.edits = nil
	return edits
}

func (m *MDP) markEdited(state int) {
	if !m.edited[state] {
		m.edited[state] = true
		m.edits = append(m.edits, state)
	}
}

func (m *MDP) widen(width int) {
	wider := make([]Outcome, m.states*m.actions*width)
	for state, permitted := range m.permitted {
		for action := range permitted.All() {
			copy(wider[(state*m.actions+action)*width:], m.Outcomes(state, action))
		}
	}
	m.outcomes, m.width = wider, width
}

// Validate reports the first thing that keeps the process from being run.
func (m *MDP) Validate() error {
	if len(m.starts) == 0 {
		return errors.New("the MDP has no start state")
	}
	for _, start := range m.starts {
		if !m.canAct(start) {
			return fmt.Errorf("start state %d has no permitted action", start)
		}
	}
	for state, permitted := range m.permitted {
		for action := range permitted.All() {
			if err := m.validateOutcomes(m.Outcomes(state, action)); err != nil {
				return fmt.Errorf("state %d, action %d: %w", state, action, err)
			}
		}
	}
	return nil
}

func (m *MDP) validateOutcomes(outcomes []Outcome) error {
	total := 0.0
	for i := range outcomes {
		o := &outcomes[i]
		total += o.Chance
		switch {
		case !(o.Chance > 0):
			return fmt.Errorf("a chance must be above 0, not %v", o.Chance)
		case !(math.Abs(o.Reward)+math.Abs(o.Noise) <= math.MaxFloat64):
			return errors.New("a reward is not finite")
		case o.Next < Restart || int(o.Next) >= m.states:
			return fmt.Errorf("there is no state %d", o.Next)
		case !o.Ends && o.Next != Restart && !m.canAct(o.Next):
			return fmt.Errorf("the episode goes on in state %d, which has no permitted action", o.Next)
		}
	}
	if math.Abs(total-1) > 1e-9 {
		return fmt.Errorf("the chances add up to %v, not 1", total)
	}
	return nil
}

func (m *MDP) canAct(state int32) bool {
	return state >= 0 && int(state) < m.states && m.permitted[state] != 0
}
