package rl

import (
	"fmt"
	"math"
)

// Configure changes the settings in mid-run. The table is kept, even for
// another algorithm. A new InitialQ reaches the values not yet updated.
//
// A network starts untrained when it takes over from a table, and again when
// Hidden or Input changes, though then it keeps its replay buffer.
func (a *Agent) Configure(settings Settings) error {
	if err := Check(len(a.q.rows), a.q.actions, settings); err != nil {
		return err
	}
	old := a.settings
	network, wasNetwork := a.learner.(*deep)
	algorithm, _ := AlgorithmNamed(settings.Algorithm)
	keepsNetwork := wasNetwork && algorithm.Network
	replaced := settings.Algorithm != old.Algorithm && !keepsNetwork
	if replaced {
		a.retire()
	}
	a.settings = settings
	if replaced {
		a.learner = algorithm.create(a)
		if a.pending.reason != Forced {
			a.pending = choice{}
		}
	} else if keepsNetwork {
		network.reconfigure(a, &old)
	}
	if settings.InitialQ != old.InitialQ {
		a.replaceInitial(old.InitialQ)
	}
	if model, ok := a.learner.(modeller); ok && (settings.AtEnd != old.AtEnd || settings.AtLimit != old.AtLimit) {
		for state := range a.q.rows {
			model.doubt(state)
		}
	}
	a.tune()
	return nil
}

func (a *Agent) replaceInitial(old float64) {
	tables := a.learnedTables()
	for _, table := range tables {
		table.replaceUntouched(old, a.settings.InitialQ)
	}
	if len(tables) > 1 { // an entry may be untouched in only one of the pair
		for i := range a.q.entries {
			a.q.set(i/a.q.actions, i%a.q.actions, (tables[0].entries[i].value+tables[1].entries[i].value)/2)
		}
	}
}

// Adapt must follow any change to the agent's MDP, with the list from
// [MDP.TakeEdits]; or it can move the agent to an edited copy. What was learned
// is kept. An agent that can no longer act where it stands goes back to a
// start, in the same episode.
func (a *Agent) Adapt(mdp *MDP, edited []int) {
	a.mdp = mdp
	for _, table := range a.learnedTables() {
		for _, state := range edited {
			table.permit(state, a.mdp.permitted[state])
		}
	}
	if model, ok := a.learner.(modeller); ok {
		for _, state := range edited {
			model.doubt(state)
		}
	}
	if behind, ok := a.learner.(follower); ok {
		behind.follow(a, edited)
	}
	if permitted := a.mdp.permitted[a.state]; permitted == 0 {
		a.interrupt()
		a.placeOnStart()
	} else if !permitted.Has(a.pending.action) {
		a.pending = choice{}
	}
}

// Reshape moves the agent to an MDP with other states or actions. The function
// former gives each state's old number, or −1 for a new state. Values are
// kept in a table; a planner's model is not, nor a network or its buffer. A
// network stops learning if [Check] refuses the new size.
func (a *Agent) Reshape(mdp *MDP, former func(state int) int) {
	a.retire()
	kept := a.learnedTables()
	for _, table := range kept {
		*table = table.reshaped(mdp, a.settings.InitialQ, former)
	}
	a.mdp, a.pending = mdp, choice{}
	if len(kept) == 1 {
		a.learner = a.algorithm().create(a)
	}
	for state, permitted := range mdp.permitted {
		if former(state) == a.state && permitted != 0 {
			a.state = state
			return
		}
	}
	a.placeOnStart()
}

// CloneOnto is [Agent.Clone] for a copy of the agent's MDP.
func (a *Agent) CloneOnto(mdp *MDP) *Agent {
	twin := a.Clone()
	twin.mdp = mdp
	return twin
}

// Force decides the agent's next action for it.
func (a *Agent) Force(action int) error {
	if action < 0 || action >= a.mdp.actions || !a.mdp.permitted[a.state].Has(action) {
		return fmt.Errorf("action %d is not permitted in state %d", action, a.state)
	}
	a.pending = choice{action, Forced}
	return nil
}

// SetValue overwrites one learned value. In a network, that action's values in
// other states move too.
func (a *Agent) SetValue(state, action int, value float64) error {
	if state < 0 || state >= len(a.q.rows) || action < 0 || action >= a.q.actions {
		return fmt.Errorf("there is no action %d in state %d", action, state)
	}
	if !(math.Abs(value) <= huge) {
		return fmt.Errorf("a value must be between ±%v, not %v", huge, value)
	}
	if network, ok := a.learner.(*deep); ok && network.built {
		network.setValue(state, action, value)
		return nil
	}
	for _, table := range a.learnedTables() {
		table.set(state, action, value)
	}
	return nil
}

func (a *Agent) interrupt() {
	if pending, ok := a.learner.(interruptible); ok {
		pending.interrupt(a)
	}
}

func (a *Agent) retire() {
	a.interrupt()
	if leaving, ok := a.learner.(retiree); ok {
		leaving.retire(a)
	}
}
