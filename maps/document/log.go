package document

import (
	"slices"

	"qplayground/maps"
	"qplayground/rl"
)

// A Log is a dataset for offline learners. It holds names and not numbers, so
// that it outlives an edit that renumbers. It never changes.
type Log struct{ Moves []LoggedMove }

// A LoggedMove is one transition.
type LoggedMove struct {
	From, Action, To string
	Reward           float64
	Ends, Cut        bool
}

// LoggedIn names a transition of the world's MDP.
func LoggedIn(w maps.World, t rl.Transition) LoggedMove {
	return LoggedMove{w.StateName(t.State), w.ActionNames()[t.Action], w.StateName(t.Next), t.Reward, t.Ends, t.Cut}
}

// LogOf is [LoggedIn] for a whole dataset.
func LogOf(w maps.World, dataset *rl.Dataset) *Log {
	log := &Log{make([]LoggedMove, dataset.Len())}
	for i := range log.Moves {
		log.Moves[i] = LoggedIn(w, dataset.At(i))
	}
	return log
}

// Renamed is the log with the names that its states and actions have been given since. The log may be nil.
func (l *Log) Renamed(renamings []maps.Renaming) *Log {
	if l == nil || len(renamings) == 0 {
		return l
	}
	moves := slices.Clone(l.Moves)
	for _, renaming := range renamings {
		for i := range moves {
			m := &moves[i]
			m.From, m.Action = renaming.Renamed(m.From, m.Action)
			m.To, _ = renaming.Renamed(m.To, "")
		}
	}
	return &Log{moves}
}

// For is the log as a dataset of a world, leaving out the moves whose states or action it lacks.
func (l *Log) For(w maps.World) (*rl.Dataset, error) {
	transitions, actions := make([]rl.Transition, 0, len(l.Moves)), w.ActionNames()
	for _, m := range l.Moves {
		from, fromErr := w.StateNamed(m.From)
		to, toErr := w.StateNamed(m.To)
		if action := slices.Index(actions, m.Action); fromErr == nil && toErr == nil && action >= 0 {
			transitions = append(transitions, rl.Transition{State: from, Action: action, Reward: m.Reward, Next: to, Ends: m.Ends, Cut: m.Cut})
		}
	}
	return rl.NewDataset(w.States(), len(actions), transitions)
}
