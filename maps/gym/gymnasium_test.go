//go:build e2e

package gym_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/gym"
	"qplayground/maps/param"
	"qplayground/rl"
)

var ownWorlds = map[string]string{
	"forbidding":    `world = { grid = "S.#.\n.#..\n...G", blocked = "forbid", slip = 0.1, moves = 8, step_reward = -1, action_order = "frozen-lake" }`,
	"no-start":      `world = { grid = "..C\n.#G" }`,
	"awkward-names": `mdp = { start = ["\"\"\"", "é # \\"], transitions = [["é # \\", "'", 1, "x", -1e9], ["\"\"\"", "{a}", 0.333, "x", 1e-9], ["\"\"\"", "{a}", 0.667, "é # \\", 0]] }`,
	"one-cell":      `world = { grid = "S" }`,
	"items": `
		[world]
		grid = "So.#G\nK..D.\nS.C.T"
		slip = 0.2
		wind = [0, 0, 1, 0, 0]
		gusts = true
		stay = true
		blocked = "forbid"
		[world.tiles]
		o = { reward = 1, once = true }
		T = { reward = -1, then = "start", once = true }
		K = { gives = "\"\\ key" }
		D = { needs = "\"\\ key" }`,
	"everything": `
		agents = [{ time_limit = 6 }]
		[world]
		grid = "S.J.G\n.#n.e\nSCC.S"
		slip = 0.3
		wind = [0, 0, 1, -1, 0]
		step_reward = -0.1
		step_noise = 1e-7
		bump_reward = -1e9
		[world.tiles]
		J = { reward = 2, then = "jump", to = [1, 0] }
		C = { reward = -5, noise = 2, then = "start" }
		n = { noise = 3 }
		e = { reward = 4, when = "leave", then = "end" }`,
}

func TestE2ERealGymnasium(t *testing.T) {
	python := os.Getenv("GYMNASIUM_PYTHON")
	if python == "" {
		t.Fatal("set GYMNASIUM_PYTHON to a Python interpreter that has Gymnasium")
	}
	folder := t.TempDir()
	for name, text := range ownWorlds {
		writeCase(t, filepath.Join(folder, name), decode(t, text))
	}
	writeCase(t, filepath.Join(folder, "imported-lake"), imported(t, `gym.make("FrozenLake-v1", desc=["SFH", "FFG"])`))
	for _, name := range document.BuiltinNames {
		doc, err := document.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		if doc.World.States() <= 1000 {
			writeCase(t, filepath.Join(folder, name), doc)
		}
	}
	output, err := exec.CommandContext(t.Context(), python, filepath.Join("testdata", "check.py"), folder).CombinedOutput()
	if err != nil || !strings.Contains(string(output), "passed with") {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Logf("%s", output)
}

func writeCase(t *testing.T, path string, doc document.Document) {
	t.Helper()
	doc.Top = param.Values{"title": hostileTitle, "description": hostileTitle, "credit": hostileTitle}
	setup := doc.Present()
	mdp := setup.World.Compile().MDP()
	table := make([][][][]any, mdp.States())
	for state := range table {
		for _, action := range actionOrder(setup.World) {
			table[state] = append(table[state], entries(mdp, state, action))
		}
	}
	want, err := json.Marshal(map[string]any{
		"title": hostileTitle, "table": table, "starts": mdp.Starts(), "limit": setup.Agents[0].Number("time_limit"),
	})
	if err != nil {
		t.Fatal(err)
	}
	for extension, data := range map[string][]byte{".json": want, ".py": []byte(gym.Export(doc))} {
		if err := os.WriteFile(path+extension, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func actionOrder(world maps.World) (order []int) {
	if g := grid.Of(world); g != nil {
		return g.ActionOrder()
	}
	for action := range world.ActionNames() {
		order = append(order, action)
	}
	return order
}

func entries(mdp *rl.MDP, state, action int) (all [][]any) {
	for _, outcome := range mdp.Outcomes(state, action) {
		landings := []int32{outcome.Next}
		if outcome.Next == rl.Restart {
			landings = mdp.Starts()
		}
		if outcome.Normal {
			outcome.Noise = 0 // the table holds the mean
		}
		for _, landing := range landings {
			for _, noise := range []float64{-outcome.Noise, outcome.Noise} {
				all = append(all, []any{outcome.Chance / float64(2*len(landings)), landing, outcome.Reward + noise, outcome.Ends})
			}
		}
	}
	return all
}
