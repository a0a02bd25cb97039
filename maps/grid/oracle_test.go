package grid_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/mapstest"
	"qplayground/rl"
)

// A walker follows docs/format.md word for word, with a bag of names and a set of used cells in place of numbers.
type walker struct {
	world *grid.World
	at    grid.Cell
	bag   map[string]bool
	used  map[grid.Cell]bool
}

func (w walker) copied() walker {
	w.bag, w.used = maps.Clone(w.bag), maps.Clone(w.used)
	return w
}

func (w walker) rule(cell grid.Cell) grid.Rule {
	switch rule := w.world.At(w.clamped(cell)).Rule; {
	case rule.Needs != "" && !w.bag[rule.Needs]:
		return grid.Rule{Wall: true}
	case w.used[w.clamped(cell)]:
		return grid.Rule{}
	default:
		return rule
	}
}

func (w walker) clamped(cell grid.Cell) grid.Cell {
	return grid.Cell{Row: max(0, min(cell.Row, w.world.Rows()-1)), Col: max(0, min(cell.Col, w.world.Cols()-1))}
}

func (w walker) blocked(to grid.Cell) bool {
	return w.rule(to).Wall || w.rule(grid.Cell{Row: w.at.Row, Col: to.Col}).Wall && w.rule(grid.Cell{Row: to.Row, Col: w.at.Col}).Wall
}

// state finds the walker's state through its name alone. A used cell that makes no difference has no item.
func (w walker) state(t *rapid.T) int {
	names := slices.Collect(maps.Keys(w.bag))
	for cell := range w.used {
		if slices.Contains(w.world.Items(), grid.Item{Cell: cell}) {
			names = append(names, "coin "+cell.String())
		}
	}
	state, err := w.world.StateNamed(grid.JoinName(w.at, strings.Join(names, "+")))
	if err != nil {
		t.Fatal(err)
	}
	return state
}

type result struct {
	walker
	chance, reward, noise float64
	ends                  bool
}

var steps = map[string]grid.Cell{
	"up": {Row: -1}, "down": {Row: 1}, "left": {Col: -1}, "right": {Col: 1}, "stay": {},
	"up-left": {Row: -1, Col: -1}, "up-right": {Row: -1, Col: 1}, "down-left": {Row: 1, Col: -1}, "down-right": {Row: 1, Col: 1},
}

func (w walker) permits(action string) bool {
	open := func(action string) bool {
		to := grid.Cell{Row: w.at.Row + steps[action].Row, Col: w.at.Col + steps[action].Col}
		return w.world.Contains(to) && !w.blocked(to)
	}
	here := w.rule(w.at)
	return w.world.Keys().Text("blocked") == "bump" || here.OnLeave && here.Then != grid.Continue ||
		open(action) || !slices.ContainsFunc(w.world.ActionNames(), open)
}

func (w walker) act(action string) (results []result) {
	keys, step := w.world.Keys(), steps[action]
	if here := w.rule(w.at); here.OnLeave && here.Then != grid.Continue {
		next := result{walker: w.copied(), chance: 1}
		next.fire(here, w.at)
		return next.sentOn(here)
	}
	ways := map[grid.Cell]float64{step: 1}
	if slip := keys.Number("slip"); action != "stay" {
		ways = map[grid.Cell]float64{step: 1 - slip, {Row: step.Col, Col: -step.Row}: slip / 2, {Row: -step.Col, Col: step.Row}: slip / 2}
	}
	pushes := []int{0}
	if wind := keys.List("wind"); wind != nil {
		pushes = []int{wind[w.at.Col]}
	}
	if push := pushes[0]; push != 0 && keys.Flag("gusts") {
		pushes = []int{push - 1, push, push + 1}
	}
	for way, chance := range ways {
		for _, push := range pushes {
			if chance > 0 {
				results = append(results, w.move(way, push, chance/float64(len(pushes)))...)
			}
		}
	}
	return results
}

func (w walker) move(way grid.Cell, push int, chance float64) []result {
	to := grid.Cell{Row: w.at.Row + way.Row, Col: w.at.Col + way.Col}
	if w.blocked(w.clamped(to)) {
		to = w.at
	}
	for push != 0 {
		up := max(-1, min(push, 1))
		if w.rule(grid.Cell{Row: to.Row - up, Col: to.Col}).Wall {
			break
		}
		to.Row, push = to.Row-up, push-up
	}
	to, keys := w.clamped(to), w.world.Keys()
	next := result{walker: w.copied(), chance: chance, reward: keys.Number("step_reward"), noise: keys.Number("step_noise")}
	next.at = to
	var fired grid.Rule
	if to == w.at && way != (grid.Cell{}) {
		if keys.Has("bump_reward") {
			next.reward, next.noise = keys.Number("bump_reward"), 0
		}
	} else {
		entered := w.rule(to)
		if entered.Gives != "" {
			next.bag[entered.Gives] = true
		}
		if !entered.OnLeave && entered.Special() {
			fired = entered
			next.fire(entered, to)
		}
	}
	if here := w.rule(w.at); here.OnLeave && here.Special() {
		next.fire(here, w.at)
	}
	return next.sentOn(fired)
}

func (r *result) fire(rule grid.Rule, cell grid.Cell) {
	r.reward, r.noise = r.world.Keys().Number("step_reward"), rule.Noise
	if rule.Pays {
		r.reward = rule.Reward
	}
	if rule.Once {
		r.used[cell] = true
	}
}

func (r *result) sentOn(rule grid.Rule) (results []result) {
	r.ends = rule.Then == grid.End
	landings := []grid.Cell{r.at}
	switch rule.Then {
	case grid.Jump:
		landings = []grid.Cell{rule.To}
	case grid.BackToStart:
		landings = startsOf(r.world)
	}
	for _, cell := range landings {
		next := *r
		next.at, next.chance = cell, r.chance/float64(len(landings))
		results = append(results, next)
	}
	return results
}

func startsOf(world *grid.World) (starts []grid.Cell) {
	for cell, tile := range world.All() {
		if tile.Start || !world.HasStart() && !tile.Wall && !tile.Special() && tile.Gives+tile.Needs == "" {
			starts = append(starts, cell)
		}
	}
	return starts
}

func worldWithItems(t *rapid.T) *grid.World {
	setup := mapstest.Document(t).Setup
	setup.Agents = nil
	rows, cols := grid.Of(setup.World).Rows(), grid.Of(setup.World).Cols()
	for range 6 {
		paint := grid.Paint{{Tile: mapstest.Tile(t, rows, cols), Cells: []grid.Cell{mapstest.Cell(t, rows, cols)}}}
		if world, _, err := paint.Apply(setup.World); err == nil && world.States() <= 500 {
			setup.World = world
		}
	}
	wind := rapid.SliceOfN(rapid.IntRange(-1, 2), cols, cols).Draw(t, "wind")
	for _, change := range []document.Change{{Key: "wind", Value: wind}, {Key: "gusts", Value: true}, {Key: "stay", Value: true}, {Key: "slip", Value: 0.3}} {
		if rapid.Bool().Draw(t, change.Key) {
			setup.World, _ = setup.World.WithKey(change.Key, change.Value)
		}
	}
	return grid.Of(setup.World)
}

func TestEveryReachableStateFollowsTheManual(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world := worldWithItems(t)
		mdp := world.Compile().MDP()
		if err := mdp.Validate(); err != nil {
			t.Fatal(err)
		}
		var waiting []walker
		for _, cell := range startsOf(world) {
			waiting = append(waiting, walker{world, cell, map[string]bool{}, map[grid.Cell]bool{}})
		}
		for seen := map[string]bool{}; len(waiting) > 0; waiting = waiting[1:] {
			w := waiting[0]
			if id := fmt.Sprint(w.at, w.bag, w.used); !seen[id] {
				seen[id] = true
				waiting = append(waiting, compareState(t, w, mdp)...)
			}
		}
	})
}

// compareState checks every action of a state, and returns where they lead.
func compareState(t *rapid.T, w walker, mdp *rl.MDP) (reached []walker) {
	state := w.state(t)
	if again, err := w.world.StateNamed(w.world.StateName(state)); err != nil || again != state {
		t.Fatalf("%s is not the name of state %d: %v", w.world.StateName(state), state, err)
	}
	for action, name := range w.world.ActionNames() {
		gaps := map[rl.Outcome]float64{}
		for _, o := range mdp.Outcomes(state, action) {
			landings := []int32{o.Next}
			if o.Next == rl.Restart {
				landings = mdp.Starts()
			}
			for _, next := range landings {
				gaps[rl.Outcome{Next: next, Reward: o.Reward, Noise: o.Noise, Ends: o.Ends}] += o.Chance / float64(len(landings))
			}
		}
		if w.permits(name) {
			for _, r := range w.act(name) {
				gaps[rl.Outcome{Next: int32(r.state(t)), Reward: r.reward, Noise: r.noise, Ends: r.ends}] -= r.chance
				if !r.ends {
					reached = append(reached, r.walker)
				}
			}
		}
		for outcome, gap := range gaps {
			if math.Abs(gap) > 1e-12 {
				t.Fatalf("%s from %s: the chance of %+v is off by %v", name, w.world.StateName(state), outcome, gap)
			}
		}
	}
	return reached
}
