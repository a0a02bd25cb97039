package rl

import (
	"cmp"
	"errors"
	"fmt"
	"math"
)

// A Transition is a move as a log or a replay buffer keeps it.
type Transition struct {
	State, Action int
	Reward        float64
	Next          int
	Ends          bool // by true termination
	Cut           bool // by a time limit
}

// Transition is the part of the move that is worth logging.
func (m *Move) Transition() Transition {
	return Transition{m.State, m.Action, m.Reward, m.Next, m.Ended, m.Cut}
}

// MaxTransitions is the most that a [Dataset] holds.
const MaxTransitions = 1_000_000

// A Dataset is a fixed log of transitions. It never changes, so any number of
// agents and goroutines can share one.
type Dataset struct {
	actions     int
	transitions []stored
	counts      []int32
	logged      []ActionSet
}

// NewDataset copies some transitions of an MDP with that many states and actions.
func NewDataset(states, actions int, transitions []Transition) (*Dataset, error) {
	d, err := emptyDataset(states, actions, len(transitions))
	if err != nil {
		return nil, err
	}
	for i, t := range transitions {
		if err := d.check(t); err != nil {
			return nil, fmt.Errorf("transition %d: %w", i+1, err)
		}
		d.add(t)
	}
	return d, nil
}

func emptyDataset(states, actions, size int) (*Dataset, error) {
	if err := checkShape(states, actions); err != nil {
		return nil, err
	}
	if size < 0 || size > MaxTransitions {
		return nil, fmt.Errorf("a dataset holds 0 to %d transitions, not %d", MaxTransitions, size)
	}
	return &Dataset{actions, make([]stored, 0, size), make([]int32, states*actions), make([]ActionSet, states)}, nil
}

func (d *Dataset) check(t Transition) error {
	switch {
	case min(t.State, t.Next) < 0 || max(t.State, t.Next) >= d.States():
		return fmt.Errorf("states must be from 0 to %d, not %d and %d", d.States()-1, t.State, t.Next)
	case t.Action < 0 || t.Action >= d.actions:
		return fmt.Errorf("there is no action %d", t.Action)
	case !(math.Abs(t.Reward) <= huge):
		return fmt.Errorf("a reward must be between ±%v, not %v", huge, t.Reward)
	case t.Ends && t.Cut:
		return errors.New("an episode cannot both end and be cut off")
	}
	return nil
}

func (d *Dataset) add(t Transition) {
	d.transitions = append(d.transitions, store(t))
	d.counts[t.State*d.actions+t.Action]++
	d.logged[t.State] |= only(t.Action)
}

// States is the number of states of the MDP that it fits.
func (d *Dataset) States() int { return len(d.logged) }

// Actions is the number of actions of the MDP that it fits.
func (d *Dataset) Actions() int { return d.actions }

// Len is the number of transitions. A nil dataset is an empty one, here and in Count and Logged.
func (d *Dataset) Len() int {
	if d == nil {
		return 0
	}
	return len(d.transitions)
}

// At is a transition, counting from 0.
func (d *Dataset) At(i int) Transition { return d.transitions[i].transition() }

// Count is how often the log takes an action in a state.
func (d *Dataset) Count(state, action int) int {
	if d == nil {
		return 0
	}
	return int(d.counts[state*d.actions+action])
}

// Logged is the set of actions that the log takes in a state.
func (d *Dataset) Logged(state int) ActionSet {
	if d == nil {
		return 0
	}
	return d.logged[state]
}

// SetLog gives offline learners their dataset, or with nil takes it away.
// Agents notice at their next Reset, Adapt or Reshape.
func (m *MDP) SetLog(log *Dataset) error {
	if log != nil && (log.States() != m.states || log.actions != m.actions) {
		return fmt.Errorf("the dataset is for %d states and %d actions, not %d and %d", log.States(), log.actions, m.states, m.actions)
	}
	m.log = log
	return nil
}

// Log is the dataset for offline learners, or nil.
func (m *MDP) Log() *Dataset { return m.log }

// recordingLimit keeps a policy that loops from filling a whole log with one episode.
const recordingLimit = 1000

// Record logs that many moves of an ε-greedy policy on the agent's present
// values, from a start. Nothing is learned, and the agent is not disturbed.
// Episodes are cut off at its time limit, or at 1,000 steps if it has none.
func (agent *Agent) Record(size int, epsilon float64, seed int64) (*Dataset, error) {
	log, err := emptyDataset(agent.mdp.states, agent.mdp.actions, size)
	if err != nil {
		return nil, err
	}
	if !(epsilon >= 0 && epsilon <= 1) {
		return nil, fmt.Errorf("epsilon must be from 0 to 1, not %v", epsilon)
	}
	player := &Agent{mdp: agent.mdp, q: agent.Q().clone(), random: NewRandom(seed)}
	player.adopt(Defaults("q-learning"))
	player.settings.TimeLimit = cmp.Or(agent.settings.TimeLimit, recordingLimit)
	player.settings.Epsilon = epsilon
	if agent.algorithm.Baseline {
		player.settings.Epsilon = 1
	}
	for state, permitted := range agent.mdp.permitted {
		player.q.rows[state].permitted = permitted // even IQL explores among them all
	}
	player.tune()
	player.placeOnStart()
	for range size {
		state := player.state
		action := player.choose(state)
		reward, next, _ := player.act(action)
		log.add(player.transition(state, action, reward, next))
	}
	return log, nil
}
