package grid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/mapstest"
	"qplayground/rl"
)

func decode(t *testing.T, text string) document.Document {
	t.Helper()
	doc, err := document.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// world takes rows with slashes between, and more [world] keys.
func world(t *testing.T, rows, keys string) *grid.World {
	t.Helper()
	return grid.Of(decode(t, fmt.Sprintf("[world]\ngrid = %q\n%s", strings.ReplaceAll(rows, "/", "\n"), keys)).World)
}

func outcomes(w *grid.World, from grid.Cell, action string) string {
	var words []string
	for _, o := range grid.Compile(w).MDP().Outcomes(w.State(from), slices.Index(grid.ActionNames, action)) {
		word := "start"
		if o.Next != rl.Restart {
			word = w.Cell(int(o.Next)).String()
		}
		word += fmt.Sprint(" ", o.Reward)
		if o.Noise != 0 {
			word += fmt.Sprint("±", o.Noise)
		}
		if o.Ends {
			word += " ends"
		}
		if o.Chance < 1 {
			word += fmt.Sprint(" p", o.Chance)
		}
		words = append(words, word)
	}
	return strings.Join(words, "; ")
}

func TestOneStep(t *testing.T) {
	const tile = "\n[world.tiles]\nA = "
	for _, c := range []struct {
		name, rows, keys string
		row, col         int
		action, want     string
	}{
		{"the cliff does not end the episode", "SC", "step_reward = -1", 0, 0, "right", "start -100"},
		{"a goal's reward replaces the step's", "SG", "step_reward = -1", 0, 0, "right", "(0, 1) 10 ends"},
		{"a bump pays the step and its noise", "S#", "step_reward = -1\nstep_noise = 2", 0, 0, "right", "(0, 0) -1±2"},
		{"a bump reward has no noise", "S#", "step_noise = 2\nbump_reward = -5", 0, 0, "right", "(0, 0) -5"},
		{"staying put fires no rule", "SA", tile + "{ reward = 7 }", 0, 1, "right", "(0, 1) 0"},
		{"a tile with no reward pays the step's", "SA", "step_reward = -2" + tile + `{ then = "end" }`, 0, 0, "right", "(0, 1) -2 ends"},
		{"leaving replaces the next reward", "SAG", tile + `{ reward = 7, when = "leave" }`, 0, 1, "right", "(0, 2) 7 ends"},
		{"an exit is paid by any action", "SA", "slip = 0.5" + tile + `{ reward = 7, when = "leave", then = "end" }`, 0, 1, "up", "(0, 1) 7 ends"},
		{"landing from a jump fires nothing", "SAC", tile + `{ then = "jump", to = [0, 2] }`, 0, 0, "right", "(0, 2) 0"},
		{"a jump's target can be left", "SAC.", tile + `{ then = "jump", to = [0, 2] }`, 0, 2, "right", "(0, 3) 0"},
		{"slip goes to each side", ".../.S./...", "slip = 0.5", 1, 1, "up", "(0, 1) 0 p0.5; (1, 0) 0 p0.25; (1, 2) 0 p0.25"},
		{"a diagonal slips by a right angle", ".../.S./...", "slip = 1\nmoves = 8", 1, 1, "up-right", "(0, 0) 0 p0.5; (2, 2) 0 p0.5"},
		{"a diagonal cuts one corner", "#./S.", "moves = 8", 1, 0, "up-right", "(0, 1) 0"},
		{"a diagonal does not squeeze between two", "#./S#", "moves = 8", 1, 0, "up-right", "(1, 0) 0"},
		{"wind is that of the column left", "../../S.", "wind = [2, 0]", 2, 0, "right", "(0, 1) 0"},
		{"wind stops at a wall", "../.#/../S.", "wind = [3, 0]", 3, 0, "right", "(2, 1) 0"},
		{"a wall stops the move but not the wind", "../S#", "wind = [1, 0]", 1, 0, "right", "(0, 0) 0"},
		{"the edge is applied after the wind", "./S", "wind = [1]", 1, 0, "down", "(1, 0) 0"},
		{"a forbidden move has no outcome", "S.#", `blocked = "forbid"`, 0, 1, "right", ""},
		{"a cell with no way out bumps", "S#", `blocked = "forbid"`, 0, 0, "right", "(0, 0) 0"},
	} {
		if got := outcomes(world(t, c.rows, c.keys), grid.Cell{Row: c.row, Col: c.col}, c.action); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestStarts(t *testing.T) {
	for rows, want := range map[string][]int32{"S.S": {0, 2}, ".#.G.": {0, 2, 4}} {
		if got := grid.Compile(world(t, rows, "")).MDP().Starts(); !slices.Equal(got, want) {
			t.Errorf("%s starts on %v, want %v", rows, got, want)
		}
	}
}

func TestEditingInPlaceEqualsCompilingAfresh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := mapstest.Document(t).Setup
		// Room around the drawing keeps most edits local, which is the path under test.
		setup, _ = setup.Apply(&document.Change{Edit: grid.Resize{Rows: 9, Cols: 9}})
		live := setup.World.Compile()
		for range 20 {
			change := mapstest.Change(t, setup)
			next, err := setup.Apply(&change)
			if err != nil || next.World.Renumbering(setup.World) != nil {
				continue
			}
			before, fresh := setup.World.Compile().MDP(), next.World.Compile().MDP()
			edited := live.Update(next.World)
			if err := live.MDP().Validate(); err != nil || !slices.Equal(live.MDP().Starts(), fresh.Starts()) {
				t.Fatalf("starts %v, want %v; %v", live.MDP().Starts(), fresh.Starts(), err)
			}
			for state := range fresh.States() {
				for action := range fresh.Actions() {
					want := fresh.Outcomes(state, action)
					if !slices.Equal(live.MDP().Outcomes(state, action), want) {
						t.Fatalf("state %d action %d is stale", state, action)
					}
					if !slices.Equal(before.Outcomes(state, action), want) && !slices.Contains(edited, state) {
						t.Fatalf("state %d changed but was not listed", state)
					}
				}
			}
			setup = next
		}
	})
}

func TestLineHasNoGaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at, to := mapstest.Cell(t, 40, 40), mapstest.Cell(t, 40, 40)
		for _, cell := range grid.Line(at, to) {
			if rows, cols := cell.Row-at.Row, cell.Col-at.Col; rows*rows+cols*cols != 1 {
				t.Fatalf("%v does not share a side with %v", cell, at)
			}
			at = cell
		}
		if at != to {
			t.Fatalf("ends on %v, want %v", at, to)
		}
	})
}

func TestMazeReachesEveryOpenCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := grid.Maze(rapid.IntRange(3, 14).Draw(t, "rows"), rapid.IntRange(3, 14).Draw(t, "cols"), nil, rapid.Int64().Draw(t, "seed"))
		seen := map[grid.Cell]bool{}
		var flood func(grid.Cell)
		flood = func(c grid.Cell) {
			if w.Contains(c) && !w.At(c).Wall && !seen[c] {
				seen[c] = true
				for action := range 4 {
					flood(c.Toward(action))
				}
			}
		}
		flood(grid.Cell{Row: w.Rows() - 1})
		for cell, tile := range w.All() {
			if !tile.Wall && !seen[cell] {
				t.Fatalf("%v is sealed off", cell)
			}
		}
	})
}
