package rl

// A Tape holds the operands of everything one step did. They are recorded by
// the code that trains, so showing them recomputes nothing.
type Tape struct {
	Move    Move
	Updates []Update
	// Algorithm names the learner that took the step.
	Algorithm string
	// Formula is the arithmetic of the step's main update, line by line. If
	// there is none, NoUpdate says why.
	Formula  []Equation
	NoUpdate Phrase
	// Remark says which update that is, unless it is simply the move's own.
	Remark Phrase
	// NextAction is what the agent takes in Move.Next if nothing intervenes,
	// or would have taken had the episode gone on.
	NextAction int
	// MaxTarget and SarsaTarget are what Q-learning and SARSA would aim at
	// for this move, from the values as they were before it.
	MaxTarget, SarsaTarget float64

	// A network has no Updates. It has the Batch behind its gradient step,
	// that batch's Loss as in [NetworkStatus], and perhaps Refreshed its target.
	Batch     []Sample
	Loss      float64
	Refreshed bool
	// Unit, Buffered and Refreshes are the network's status after the step.
	Unit      float64
	Buffered  int
	Refreshes int64

	nextValues []float64 // the values of Move.Next before any update
	ownSymbol  string    // see [Tape.describeFuture]
	ownRead    ActionSet
	terms      []Term // room for the terms of the formula
}

// An Update is one change of one value:
//
//	Target = Reward + Discount × Future
//	New    = Old + Alpha × Trace × Error
//
// Error is Target − Old, except that a trace passes on the error of the latest move.
type Update struct {
	State, Action            int
	Reward, Discount, Future float64
	Target, Error            float64
	Alpha, Trace             float64
	Old, New                 float64
	Source
}

// A Source says where an update's target came from.
type Source struct {
	Cause Cause
	// Next is the state behind Future. NextAction is the action there whose
	// value was read, or BestAction or AllActions.
	Next, NextAction int
	// Read is the set of that state's actions whose values went into the target.
	Read ActionSet
	// Rewards counts the real rewards summed in Reward, if more than one move's.
	Rewards int
	// Bonus is the part of Reward that Dyna-Q+ made up.
	Bonus float64
	// Table is 'A' or 'B' for the table of Double Q that chose NextAction and
	// was updated. The other one judged.
	Table rune

	futureSymbol string // how formulas write Future
	futureTable  rune   // the table that it was read from
}

// Stand-ins for a [Source]'s Next and NextAction.
const (
	NoOneState    = -1 // an average over outcomes
	BestAction    = -1 // the max
	AllActions    = -2 // an average
	LoggedActions = -3 // IQL's expectile
)

// A Cause says what led to an update.
type Cause uint8

// The causes of an update.
const (
	Experience Cause = iota // the move just made
	Traced                  // an earlier move, through its trace
	Returned                // an earlier move, from the rewards since
	Planned                 // a remembered move
	Logged                  // a move from the dataset
	Replayed                // a move from the replay buffer
)

// Step takes one step and records it on the tape. It learns exactly what
// Train(1) would.
func (agent *Agent) Step(tape *Tape) {
	*tape = Tape{
		Algorithm: agent.settings.Algorithm,
		Updates:   tape.Updates[:0], Batch: tape.Batch[:0], Formula: tape.Formula[:0],
		nextValues: tape.nextValues[:0], terms: tape.terms[:0],
	}
	agent.useTape(tape)
	agent.Train(1)
	agent.useTape(nil)

	tape.NextAction = agent.nextAction(tape)
	tape.compareTargets(agent.q.rows[tape.Move.Next].permitted)
	if main := tape.Main(); main != nil {
		tape.writeUpdate(main)
	}
	if l, ok := agent.learner.(explainer); ok {
		l.explain(agent, tape)
	}
}

// useTape starts recording, or with nil stops.
func (agent *Agent) useTape(tape *Tape) {
	agent.tape = tape
	agent.plainUpdates = tape == nil && !agent.shrinkingAlpha
	agent.attendAt = agent.cutAt
	if tape != nil {
		agent.attendAt = 0
	}
}

// Main is the update for the move just made, or else the first, or nil.
func (t *Tape) Main() *Update {
	for i := range t.Updates {
		if t.Updates[i].Cause == Experience {
			return &t.Updates[i]
		}
	}
	if len(t.Updates) == 0 {
		return nil
	}
	return &t.Updates[0]
}

// nextAction is the action that the agent has decided on, or would draw.
func (agent *Agent) nextAction(tape *Tape) int {
	next := tape.Move.Next
	if u := tape.Main(); u != nil && u.Table == 0 && u.Next == next && u.NextAction >= 0 {
		return u.NextAction
	}
	if agent.pending.reason != undecided {
		return agent.pending.action
	}
	agent.valuesOf(next)
	random := agent.random // looking must not use up randomness
	action := agent.chooseOutOfLine(next)
	agent.random = random
	return action
}

// compareTargets fills in what Q-learning and SARSA would have aimed at.
func (t *Tape) compareTargets(permitted ActionSet) {
	best := t.nextValues[permitted.First()]
	for action := range permitted.All() {
		best = max(best, t.nextValues[action])
	}
	t.MaxTarget = t.Move.Reward + float64(t.Move.Discount*best)
	t.SarsaTarget = t.Move.Reward + float64(t.Move.Discount*t.nextValues[t.NextAction])
}
