package proof

import (
	"math"
	"testing"

	"qplayground/game/run"
	"qplayground/game/run/report"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

const up, right = 0, 1

func TestQLearningFindsTheEdgeOfTheCliff(t *testing.T) {
	for seed := range 30 {
		r := run.New(with(t, builtin(t, "cliff-walking"), param.Values{"seed": float64(seed)}))
		check(t, r.Pursue(r.MoreEpisodes(500), 1e6))
		agent := r.Agents[0]
		if route := r.GreedyRoute(agent); route.End != run.Ends || len(route.Legs) != 13 {
			t.Errorf("seed %d: the greedy route is %v", seed, route)
		}
		scores, err := report.Scores(r, nil)
		check(t, err)
		for _, value := range []float64{agent.StartValue(), scores[0].Greedy, scores[0].Optimal} {
			if math.Abs(value+13) > 1e-6 {
				t.Errorf("seed %d: the start is worth %v, want −13", seed, value)
			}
		}
	}
}

func drive(t *testing.T, r *run.Run, action int) *rl.Tape {
	t.Helper()
	check(t, r.Edit(document.Change{Kind: document.Drive, Action: grid.ActionNames[action]}))
	r.Advance(1)
	return &r.Agents[0].Tape
}

func TestTheCliffDoesNotEndTheEpisode(t *testing.T) {
	r := run.New(builtin(t, "cliff-walking"))
	m, agent := drive(t, r, right).Move, r.Agents[0]
	if m.Reward != -100 || m.Next != m.State || m.Discount != 1 || agent.State() != m.State || agent.Episodes() != 0 {
		t.Errorf("the fall was %+v, and %d episodes are done", m, agent.Episodes())
	}
}

func TestAGoalPaintedOnATrainedCellIsWorthItsReward(t *testing.T) {
	r := run.New(builtin(t, "endings-3x3"))
	r.Advance(5000)
	check(t, r.Edit(document.Change{Edit: grid.Paint{{Tile: grid.Goal, Cells: []grid.Cell{{Row: 2, Col: 1}}}}}))
	r.Advance(5000)
	if value := r.Agents[0].Q().Value(grid.Of(r.World()).State(grid.Cell{Row: 2}), right); math.Abs(value-10) > 1e-9 {
		t.Errorf("the move to the new goal is worth %v, want 10", value)
	}
}

func TestASlipShowsBothMovesAndUpdatesTheChosenOne(t *testing.T) {
	tape := drive(t, run.New(with(t, builtin(t, "cliff-walking"), param.Values{"slip": 1.0})), up)
	if tape.Move.Action != up || tape.Move.Label == up || len(tape.Updates) != 1 || tape.Updates[0].Action != up {
		t.Errorf("the tape holds %+v", tape)
	}
}
