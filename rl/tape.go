package rl

// A Tape holds the operands of everything one step did. They are recorded by
// the code that trains, so showing them recomputes nothing.
type Tape struct {
	Move    Move
	Updates []Update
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

	nextValues []float64 // a network's values of Move.Next before it learned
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
	// Rewards counts the real rewards summed in Reward, if more than one move's.
	Rewards int
	// Bonus is the part of Reward that Dyna-Q+ made up.
	Bonus float64
	// Table is 'A' or 'B' for the table of Double Q that chose NextAction and
	// was updated. The other one judged.
	Table rune
}

// Stand-ins for a [Source]'s Next and NextAction.
const (
	NoOneState    = -1 // an average over outcomes, or an ending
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
)

// Step takes one step and records it on the tape. It learns exactly what
// Train(1) would.
func (a *Agent) Step(tape *Tape) {
	*tape = Tape{Updates: tape.Updates[:0], Batch: tape.Batch[:0], nextValues: tape.nextValues[:0]}
	a.tape = tape
	a.Train(1)
	a.tape = nil

	m := &a.last
	tape.Move, tape.NextAction = *m, a.pending.action
	if a.pending.reason == undecided {
		a.valuesOf(m.Next)
		random := a.random // looking must not use up randomness
		tape.NextAction = a.choose(m.Next).action
		a.random = random
	}
	for _, u := range tape.Updates {
		if u.Cause != Planned && u.Table == 0 && u.Next == m.Next && u.NextAction >= 0 {
			tape.NextAction = u.NextAction
		}
	}
	permitted := a.q.rows[m.Next].permitted
	best := a.valueBefore(tape, m.Next, permitted.First())
	for action := range permitted.All() {
		best = max(best, a.valueBefore(tape, m.Next, action))
	}
	tape.MaxTarget = target(m.Reward, m.Discount, best)
	tape.SarsaTarget = target(m.Reward, m.Discount, a.valueBefore(tape, m.Next, tape.NextAction))
}

func (t *Tape) keepValues(q *Table, next int) {
	for action := range q.actions {
		t.nextValues = append(t.nextValues, q.Value(next, action))
	}
}

func (a *Agent) valueBefore(tape *Tape, state, action int) float64 {
	if len(tape.nextValues) > 0 {
		return tape.nextValues[action]
	}
	for _, u := range tape.Updates {
		if u.State == state && u.Action == action {
			if u.Table != 0 {
				return a.q.Value(state, action) - float64((u.New-u.Old)/2)
			}
			return u.Old
		}
	}
	return a.q.Value(state, action)
}

func (a *Agent) record(q *Table, u Update) {
	u.New = q.Value(u.State, u.Action)
	u.Next, u.NextAction = a.last.Next, BestAction
	a.tape.Updates = append(a.tape.Updates, u)
}

// cite names the source of the latest update, where that is not simply the
// max after the latest move. Callers check a.tape first, to keep it free.
func (a *Agent) cite(source Source) { a.tape.Updates[len(a.tape.Updates)-1].Source = source }
