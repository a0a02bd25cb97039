package proof

import (
	"fmt"
	"math"
	"testing"

	"qplayground/game/run"
	"qplayground/game/run/report"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// maze is a fresh one from 5×5 to 7×7, with a goal worth 10 and every reward scaled.
func maze(t *testing.T, seed int, stepReward, scale float64) document.Document {
	size := 7 - seed%4%3
	doc := document.New(grid.Maze(size, size, param.Values{"step_reward": stepReward * scale}, int64(seed)))
	goal := grid.TileFor(grid.Rule{Pays: true, Reward: 10 * scale, Then: grid.End})
	var err error
	doc.Setup, err = doc.Apply(&document.Change{Edit: grid.Paint{{Tile: goal, Cells: []grid.Cell{{Col: size - 1}}}}})
	check(t, err)
	return doc
}

func optimal(t *testing.T, r *run.Run) bool {
	scores, err := report.Scores(r, nil)
	check(t, err)
	return math.Abs(scores[0].Greedy-scores[0].Optimal) <= 1e-9*math.Abs(scores[0].Optimal)
}

// findsTheBestRoute wants it at five looks in a row, 1,000 steps apart, so that luck does not count.
func findsTheBestRoute(t *testing.T, doc document.Document) bool {
	r, streak := run.New(doc), 0
	for r.Step() < 50_000 && streak < 5 {
		r.Advance(1000)
		if streak++; !optimal(t, r) {
			streak = 0
		}
	}
	return streak == 5
}

func TestNetworksFindTheBestRouteUntuned(t *testing.T) {
	t.Parallel()
	worlds := map[string]func(t *testing.T, seed int) document.Document{}
	for _, name := range []string{"cliff-walking", "dyna-maze"} {
		worlds[name] = func(t *testing.T, _ int) document.Document { return builtin(t, name) }
	}
	for _, stepReward := range []float64{0, -1} {
		for _, scale := range []float64{1, 1000, 0.001} {
			worlds[fmt.Sprintf("maze, step %v, scale %v", stepReward, scale)] = func(t *testing.T, seed int) document.Document {
				return maze(t, seed, stepReward, scale)
			}
		}
	}
	for name, world := range worlds {
		for _, algorithm := range []string{"dqn", "double-dqn"} {
			t.Run(algorithm+"/"+name, func(t *testing.T) {
				t.Parallel()
				var failed []int
				for seed := 1; seed <= 10; seed++ {
					if !findsTheBestRoute(t, with(t, world(t, seed), param.Values{"algorithm": algorithm, "seed": float64(seed)})) {
						failed = append(failed, seed)
					}
				}
				if len(failed) > 1 {
					t.Errorf("seeds %v of 10 failed", failed)
				}
			})
		}
	}
}

func TestNetworksHaveOpinionsOnCellsNeverVisited(t *testing.T) {
	for _, input := range []string{rl.Coordinates, rl.Image} {
		r := run.New(with(t, builtin(t, "cliff-walking"), param.Values{"algorithm": "dqn", "input": input}))
		r.Advance(10)
		q, far := r.Agents[0].Q(), grid.Of(r.World()).State(grid.Cell{Col: 11})
		if q.Visits(far) != 0 || q.Best(far).Len() != 1 || q.Max(far) == q.Max(far-1) {
			t.Errorf("%s: after %d visits the far corner's best actions are %b", input, q.Visits(far), q.Best(far))
		}
	}
}

func TestOnlyTheImageShowsAnEditAtOnce(t *testing.T) {
	for _, input := range []string{rl.OneHot, rl.Coordinates, rl.Image} {
		r := run.New(with(t, builtin(t, "cliff-walking"), param.Values{"algorithm": "dqn", "input": input}))
		r.Advance(200)
		hash := r.Agents[0].Hash()
		check(t, r.Edit(document.Change{Edit: grid.Paint{{Tile: grid.Wall, Cells: []grid.Cell{{Row: 1, Col: 5}}}}}))
		if changed := r.Agents[0].Hash() != hash; changed != (input == rl.Image) {
			t.Errorf("%s: values changed is %v", input, changed)
		}
	}
}

func TestRewindingANetworkReplaysItsEdits(t *testing.T) {
	r := run.New(with(t, builtin(t, "cliff-walking"), param.Values{"algorithm": "double-dqn", "input": rl.Image, "hidden": 8.0}))
	hashes := map[int64]string{}
	for _, change := range []document.Change{
		{Edit: grid.Paint{{Tile: grid.Pit, Cells: []grid.Cell{{Row: 1, Col: 1}}}}},
		{Kind: document.Set, Key: "hidden", Value: 9.0},
		{Kind: document.TypeValue, State: "(0, 0)", Action: "up", Value: 4.0},
		{Edit: grid.Resize{Rows: 5, Cols: 12}},
	} {
		r.Advance(150)
		check(t, r.Edit(change))
		r.Advance(150)
		hashes[r.Step()] = r.Agents[0].Hash()
	}
	for _, step := range []int64{900, 300, 1200, 600} {
		if r.Approach(step, math.MaxInt64); r.Agents[0].Hash() != hashes[step] {
			t.Errorf("step %d came out differently", step)
		}
	}
}

func TestOnANarrowLogOnlyIQLReachesTheGoal(t *testing.T) {
	for seed := range int64(10) {
		teacher := run.New(with(t, builtin(t, "cliff-walking"), param.Values{"seed": float64(seed)}))
		teacher.Advance(20_000)
		log, err := teacher.Agents[0].Record(300, 0.05, seed)
		check(t, err)
		for _, algorithm := range []string{"offline-q", "iql"} {
			r := run.New(with(t, builtin(t, "cliff-walking"), param.Values{"algorithm": algorithm, "seed": float64(seed)}))
			agent, mdp := r.Agents[0], r.MDP()
			check(t, mdp.SetLog(log))
			agent.Adapt(mdp, nil)
			r.Advance(20_000)
			leaves := false
			route := r.Follow(r.FirstStart(), func(state int) (int, bool) {
				leaves = leaves || agent.Q().Best(state)&^log.Logged(state) != 0
				return agent.Q().Best(state).First(), true
			})
			if reaches := route.End == run.Ends && len(route.Legs) == 13; reaches != (algorithm == "iql") || leaves == reaches {
				t.Errorf("seed %d, %s: leaving the log is %v, and the route is %v", seed, algorithm, leaves, route)
			}
		}
	}
}
