package figure

import (
	"math"

	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/rl"
)

// A Board is one world as one agent sees it.
type Board struct {
	Diagram Diagram
	Placement
	Layer Layer
	Route run.Route
	Marks Marks

	mdp     *rl.MDP
	area    ink.Rect // for the diagram, with its labels
	summary string   // of the route
	optimal optimalRoute
	// retrace finds the route again, for a diagram whose route begins on the state that it follows. It is nil if none is shown.
	retrace func()
}

// Readings lists the exact numbers behind a state, or nothing if the agent can never be there.
func (b *Board) Readings(state int) []TipRow {
	heading := b.Diagram.describe(state)
	if heading == "" {
		return nil
	}
	rows := []TipRow{{Label: heading, Bold: true}}
	if b.Layer.arrow == nil {
		if value := b.Layer.Cells[state]; !math.IsNaN(value) {
			rows = append(rows, TipRow{Label: b.Layer.Symbol, Value: numeral.Digits(value, 7)})
		}
		return rows
	}
	best := b.standouts(state)
	for action := range b.mdp.Permitted(state).All() {
		a := b.Layer.arrow(state, action)
		row := TipRow{Label: b.Layer.Symbol + " " + b.Diagram.actionName(action), Value: numeral.Digits(a.value, 7), Bold: best.Has(action)}
		if a.untried && b.Layer.learned {
			row.Label += " (untried)"
		}
		rows = append(rows, row)
	}
	return rows
}

// standouts is the best actions of a state, or none while they all tie.
func (b *Board) standouts(state int) rl.ActionSet {
	best := b.Layer.best(state)
	if best == b.mdp.Permitted(state) && (best.Len() > 1 || math.IsNaN(b.Layer.Cells[state])) {
		return 0
	}
	return best
}
