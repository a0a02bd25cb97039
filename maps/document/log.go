package document

import (
	"qplayground/maps/grid"
	"qplayground/rl"
)

// A Log is a dataset for offline learners. It names cells and not states, so
// that it outlives a resize. It never changes.
type Log struct{ Moves []LoggedMove }

// A LoggedMove is one transition.
type LoggedMove struct {
	From, To  grid.Cell
	Action    int
	Reward    float64
	Ends, Cut bool
}

// LoggedIn puts a transition of the world's MDP in terms of cells.
func LoggedIn(w *grid.World, t rl.Transition) LoggedMove {
	return LoggedMove{w.Cell(t.State), w.Cell(t.Next), t.Action, t.Reward, t.Ends, t.Cut}
}

// LogOf is [LoggedIn] for a whole dataset.
func LogOf(w *grid.World, dataset *rl.Dataset) *Log {
	log := &Log{make([]LoggedMove, dataset.Len())}
	for i := range log.Moves {
		log.Moves[i] = LoggedIn(w, dataset.At(i))
	}
	return log
}

// Fits reports whether the world has the move's cells and action.
func (m *LoggedMove) Fits(w *grid.World) bool {
	return w.Contains(m.From) && w.Contains(m.To) && m.Action < w.Moves()
}

// For is the log as a dataset of a world, leaving out the moves that are off it.
func (l *Log) For(w *grid.World) (*rl.Dataset, error) {
	transitions := make([]rl.Transition, 0, len(l.Moves))
	for _, m := range l.Moves {
		if m.Fits(w) {
			transitions = append(transitions, rl.Transition{State: w.State(m.From), Action: m.Action, Reward: m.Reward, Next: w.State(m.To), Ends: m.Ends, Cut: m.Cut})
		}
	}
	return rl.NewDataset(w.Rows()*w.Cols(), w.Moves(), transitions)
}
