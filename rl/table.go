package rl

import (
	"cmp"
	"math"
	"slices"
	"unsafe"
)

// A Table holds a value for each state and action. It keeps every state's best
// value and best actions up to date, so that reading them costs one load.
type Table struct {
	letter  rune // its name in formulas, or 0 for the agent's own Q
	actions int
	entries []entry
	rows    []row
}

type entry struct {
	value   float64
	tries   int64
	updates int64
}

type row struct {
	max       float64
	rival     float64 // at least the second-best value, and at most max
	best      ActionSet
	permitted ActionSet
	visits    int64
}

// Name is what formulas call the table: Q, or a letter such as Double Q's A and B.
func (t *Table) Name() string { return tableName(t.letter) }

func tableName(letter rune) string { return string(cmp.Or(letter, 'Q')) }

// Value is Q(state, action).
func (t *Table) Value(state, action int) float64 { return t.entry(state, action).value }

// Max is the best value among the state's permitted actions.
func (t *Table) Max(state int) float64 { return t.rows[state].max }

// Best is the set of permitted actions that are worth [Table.Max].
func (t *Table) Best(state int) ActionSet { return t.rows[state].best }

// Tries counts the times the action was really taken in the state.
func (t *Table) Tries(state, action int) int64 { return t.entry(state, action).tries }

// Visits counts the actions taken in the state.
func (t *Table) Visits(state int) int64 { return t.rows[state].visits }

func (t *Table) entry(state, action int) *entry { return &t.entries[state*t.actions+action] }

// reset gives every action the same value, reusing the table's memory.
func (t *Table) reset(mdp *MDP, value float64) {
	t.actions = mdp.actions
	t.entries = slices.Grow(t.entries[:0], mdp.states*mdp.actions)[:mdp.states*mdp.actions]
	t.rows = slices.Grow(t.rows[:0], mdp.states)[:mdp.states]
	for i := range t.entries {
		t.entries[i] = entry{value: value}
	}
	for state, permitted := range mdp.permitted {
		if permitted == 0 {
			permitted = only(mdp.actions-1)<<1 - 1
		}
		t.rows[state] = row{max: value, rival: value, best: permitted, permitted: permitted}
	}
}

// permit changes the actions a state's max ranges over. Where the agent can no
// longer act, the row stays as the agent remembers it: a planner goes on
// believing in a cell until it bumps into the new wall.
func (t *Table) permit(state int, permitted ActionSet) {
	if permitted != 0 {
		t.rows[state].permitted = permitted
	}
	t.rank(state)
}

func (t *Table) set(state, action int, value float64) {
	t.store(t.entry(state, action), state, action, value)
}

// store is set for a caller that has the entry at hand. It ranks the state's
// actions again only if their order may have changed.
func (t *Table) store(e *entry, state, action int, value float64) {
	inlineWithin(func() {
		old := e.value
		if value == old {
			return
		}
		e.value = value
		r := &t.rows[state]
		if r.best == only(action) && value > r.rival {
			r.max = value
		} else if value >= r.rival || old == r.max {
			t.rank(state)
		}
	})
}

// rank finds a state's best value and best actions.
func (t *Table) rank(state int) {
	r, entries := &t.rows[state], t.entries[state*t.actions:]
	highest, rival, best := -math.MaxFloat64, -math.MaxFloat64, r.best
	for rest := r.permitted; rest != 0; rest &= rest - 1 {
		value, action := entries[rest.First()].value, rest&-rest
		if value > highest {
			highest, rival, best = value, highest, action
		} else if value >= rival {
			rival = value
			if value == highest {
				best |= action
			}
		}
	}
	r.max, r.rival, r.best = highest, rival, best
}

// mean is the average value of the state's permitted actions.
func (t *Table) mean(state int) float64 {
	permitted, entries, sum := t.rows[state].permitted, t.entries[state*t.actions:], 0.0
	for rest := permitted; rest != 0; rest &= rest - 1 {
		sum += entries[rest.First()].value
	}
	return sum / float64(permitted.Len())
}

// firstFour is the commonest set of permitted actions.
const firstFour ActionSet = 0b1111

// meanOfFour is mean without a loop, for a state that permits the firstFour.
func (t *Table) meanOfFour(state int) float64 {
	e := t.entries[state*t.actions:]
	return (0 + e[0].value + e[1].value + e[2].value + e[3].value) / 4
}

func (t *Table) clone() Table {
	return Table{t.letter, t.actions, slices.Clone(t.entries), slices.Clone(t.rows)}
}

// reshaped carries the table over to another MDP. See [Agent.Reshape].
func (t *Table) reshaped(mdp *MDP, initial float64, r Renumbering) Table {
	next := Table{letter: t.letter}
	next.reset(mdp, initial)
	for state := range next.rows {
		old := r.FormerState(state)
		if old < 0 {
			continue
		}
		for action, oldAction := range r.FormerActions {
			if oldAction >= 0 {
				next.entries[state*next.actions+action] = t.entries[old*t.actions+oldAction]
			}
		}
		next.rows[state].visits = t.rows[old].visits
		next.rank(state)
	}
	return next
}

// replaceUntouched gives a new starting value to entries that still hold the old.
func (t *Table) replaceUntouched(old, value float64) {
	for i, e := range t.entries {
		if e.updates == 0 && e.value == old {
			t.set(i/t.actions, i%t.actions, value)
		}
	}
}

func (t *Table) bytes() int { return bytesOf(t.entries) + bytesOf(t.rows) }

func bytesOf[T any](items []T) int { return len(items) * sizeOf[T]() }

func sizeOf[T any]() int {
	var item T
	return int(unsafe.Sizeof(item))
}
