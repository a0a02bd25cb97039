package rl

// A learner is an algorithm with whatever it remembers beside the agent's table.
// This file is the whole contract: three methods that every learner has, and
// further ones that it adds only if it needs to.
type learner interface {
	// run acts and learns while the agent is running.
	run(*Agent)
	// clone shares nothing that either copy will change.
	clone() learner
	// bytes is about how much memory a clone takes.
	bytes() int
}

// What a learner offers. With none of these, it learns the agent's table, and
// the agent explores by that table.
type (
	// A stateValuer estimates V(s) itself, and not as max Q(s,·).
	stateValuer interface {
		stateValue(agent *Agent, state int) float64
	}
	// A policyHolder acts by chances of its own. It fills in those of the
	// permitted actions, which add up to 1.
	policyHolder interface {
		chances(agent *Agent, state int, chances []float64)
	}
	// An actionValueless learner leaves the values in the agent's table alone.
	actionValueless interface{ hasNoActionValues() }
	// A tableHolder keeps further tables, each named by a letter. The agent
	// hashes them, and carries them and the learner through edits and resizing.
	tableHolder interface{ tables() []*Table }
	// An approximator works out action values on demand. It writes one state's
	// into the agent's table before they are read.
	approximator interface{ refresh(agent *Agent, state int) }
	// A tracer keeps eligibility traces.
	tracer interface{ list() []Trace }
	// A networkHolder says how the training of its network is going.
	networkHolder interface{ status(*Agent) NetworkStatus }
	// An explainer adds its own words or formula to the tape at the end of a
	// step. If it can go a step without an update, it must say why.
	explainer interface{ explain(*Agent, *Tape) }
)

// What a learner is told of changes from outside.
type (
	// An interruptible settles its waiting updates when the chain of moves is broken.
	interruptible interface{ interrupt(*Agent) }
	// A follower catches up with an edit of the MDP.
	follower interface {
		follow(agent *Agent, edited []int)
	}
	// A reconfigurer catches up with a change of settings.
	reconfigurer interface {
		reconfigure(agent *Agent, old *Settings)
	}
	// A valueSetter takes a typed action value in its own way.
	valueSetter interface {
		setValue(agent *Agent, state, action int, value float64)
	}
	// A multipurpose learner keeps what it knows when the algorithm changes to another that it serves.
	multipurpose interface{ serves(*Algorithm) bool }
	// A tableBorrower uses the agent's table in a way of its own, and puts it
	// in order before another learner takes over.
	tableBorrower interface{ handOver(*Agent) }
)

// A rule is a learner that needs nothing but the agent's table.
type rule func(*Agent)

func stateless(r rule) func(*Agent) learner { return func(*Agent) learner { return r } }

func (r rule) run(agent *Agent) { r(agent) }
func (r rule) clone() learner   { return r }
func (r rule) bytes() int       { return 0 }
