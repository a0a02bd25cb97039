package rl

import (
	"fmt"
	"math"
)

// Configure changes the settings in mid-run. The table is kept, even for
// another algorithm. A new InitialQ reaches the values not yet updated.
func (a *Agent) Configure(settings Settings) error {
	if err := settings.Validate(); err != nil {
		return err
	}
	old := a.settings
	if settings.Algorithm != old.Algorithm {
		a.interrupt()
	}
	a.settings = settings
	if settings.Algorithm != old.Algorithm {
		a.learner = a.algorithm().create(a)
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
	if permitted := a.mdp.permitted[a.state]; permitted == 0 {
		a.interrupt()
		a.placeOnStart()
	} else if !permitted.Has(a.pending.action) {
		a.pending = choice{}
	}
}

// Reshape moves the agent to an MDP with other states or actions. The function
// former gives each state's old number, or −1 for a new state. Values are
// kept; a planner's model is not.
func (a *Agent) Reshape(mdp *MDP, former func(state int) int) {
	a.interrupt()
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

// SetValue overwrites one learned value.
func (a *Agent) SetValue(state, action int, value float64) error {
	if state < 0 || state >= len(a.q.rows) || action < 0 || action >= a.q.actions {
		return fmt.Errorf("there is no action %d in state %d", action, state)
	}
	if !(math.Abs(value) <= huge) {
		return fmt.Errorf("a value must be between ±%v, not %v", huge, value)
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
