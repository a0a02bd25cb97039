package rl

// The random baseline takes every permitted action equally often, and learns nothing.
type baseline struct{}

func (baseline) run(agent *Agent) {
	for agent.running() {
		agent.act(agent.chooseAtRandom(agent.state))
	}
}

func (baseline) explain(_ *Agent, tape *Tape) {
	tape.NoUpdate = Phrase{pattern: "This agent learns nothing."}
}

func newBaseline(*Agent) learner  { return baseline{} }
func (b baseline) clone() learner { return b }
func (baseline) bytes() int       { return 0 }
