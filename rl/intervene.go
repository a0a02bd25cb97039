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
func (agent *Agent) Configure(settings Settings) error {
	if err := Check(len(agent.q.rows), agent.q.actions, settings); err != nil {
		return err
	}
	old := agent.settings
	replaced := !agent.learnerServes(settings.Algorithm)
	if replaced {
		agent.dismissLearner()
	}
	agent.adopt(settings)
	if settings.InitialQ != old.InitialQ {
		for _, table := range agent.allTables() {
			table.replaceUntouched(old.InitialQ, settings.InitialQ)
		}
	}
	if replaced {
		agent.learner = agent.algorithm.create(agent)
		if agent.pending.reason != Forced {
			agent.pending = choice{}
		}
	} else if l, ok := agent.learner.(reconfigurer); ok {
		l.reconfigure(agent, &old)
	}
	agent.tune()
	return nil
}

// learnerServes reports whether the present learner can carry on as an algorithm.
func (agent *Agent) learnerServes(algorithm string) bool {
	if l, ok := agent.learner.(multipurpose); ok {
		return l.serves(findAlgorithm(algorithm))
	}
	return algorithm == agent.settings.Algorithm
}

// Adapt must follow any change to the agent's MDP, with the list from
// [MDP.TakeEdits]; or it can move the agent to an edited copy. What was learned
// is kept. An agent that can no longer act where it stands goes back to a
// start, in the same episode.
func (agent *Agent) Adapt(mdp *MDP, edited []int) {
	agent.mdp = mdp
	for _, table := range agent.allTables() {
		for _, state := range edited {
			table.permit(state, agent.mdp.permitted[state])
		}
	}
	if l, ok := agent.learner.(follower); ok {
		l.follow(agent, edited)
	}
	if permitted := agent.mdp.permitted[agent.state]; permitted == 0 {
		agent.interrupt()
		agent.placeOnStart()
	} else if !permitted.Has(agent.pending.action) {
		agent.pending = choice{}
	}
}

// Reshape moves the agent to an MDP with other states or actions. The function
// former gives each state's old number, or −1 for a new state. Values are
// kept in a table; a planner's model is not, nor a network or its buffer. A
// network stops learning if [Check] refuses the new size.
func (agent *Agent) Reshape(mdp *MDP, former func(state int) int) {
	r := Renumbering{FormerState: former, Standing: -1}
	for action := range min(mdp.actions, agent.q.actions) {
		r.FormerActions = append(r.FormerActions, action)
	}
	for state, permitted := range mdp.permitted {
		if former(state) == agent.state && permitted != 0 {
			r.Standing = state
			break
		}
	}
	agent.Renumber(mdp, r)
}

// A Renumbering relates an MDP to the one that an agent was in before. In each field, −1 means that there is none.
type Renumbering struct {
	// FormerState and FormerActions give the old numbers of the new states and actions.
	FormerState   func(state int) int
	FormerActions []int
	// Standing is the new number of the agent's state.
	Standing int
}

// Renumber is [Agent.Reshape] for when actions change their numbers too.
func (agent *Agent) Renumber(mdp *MDP, r Renumbering) {
	agent.dismissLearner()
	for _, table := range agent.allTables() {
		*table = table.reshaped(mdp, agent.settings.InitialQ, r)
	}
	agent.mdp, agent.pending = mdp, choice{}
	if len(agent.Tables()) == 0 { // a learner with tables of its own carries on with them
		agent.learner = agent.algorithm.create(agent)
	}
	if r.Standing >= 0 && mdp.permitted[r.Standing] != 0 {
		agent.state = r.Standing
		return
	}
	agent.placeOnStart()
}

// CloneOnto is [Agent.Clone] for a copy of the agent's MDP.
func (agent *Agent) CloneOnto(mdp *MDP) *Agent {
	twin := agent.Clone()
	twin.mdp = mdp
	return twin
}

// Force decides the agent's next action for it.
func (agent *Agent) Force(action int) error {
	if action < 0 || action >= agent.mdp.actions || !agent.mdp.permitted[agent.state].Has(action) {
		return fmt.Errorf("action %d is not permitted in state %d", action, agent.state)
	}
	agent.pending = choice{action, Forced}
	return nil
}

// SetValue overwrites one learned value. In a network, that action's values in
// other states move too.
func (agent *Agent) SetValue(state, action int, value float64) error {
	if state < 0 || state >= len(agent.q.rows) || action < 0 || action >= agent.q.actions {
		return fmt.Errorf("there is no action %d in state %d", action, state)
	}
	if !(math.Abs(value) <= huge) {
		return fmt.Errorf("a value must be between ±%v, not %v", huge, value)
	}
	if l, ok := agent.learner.(valueSetter); ok {
		l.setValue(agent, state, action, value)
	} else {
		agent.q.set(state, action, value)
	}
	return nil
}

// allTables are the learner's further tables and the agent's own.
func (agent *Agent) allTables() []*Table { return append(agent.Tables(), &agent.q) }

func (agent *Agent) interrupt() {
	if l, ok := agent.learner.(interruptible); ok {
		l.interrupt(agent)
	}
}

// dismissLearner has the learner leave all that it can in the agent's table.
func (agent *Agent) dismissLearner() {
	agent.interrupt()
	if l, ok := agent.learner.(tableBorrower); ok {
		l.handOver(agent)
	}
}
