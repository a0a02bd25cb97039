package proof

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"qplayground/game/run"
	"qplayground/game/run/report"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
	"qplayground/rl/exact"
)

const referenceDir = "../../maps/testdata/reference/"

// A grid holds nil where there is no value.
type valueGrid [][]*float64

type reference struct {
	Rows    []string
	Actions []string
	Gamma   float64
	Cells   map[string]struct {
		When           string
		Reward, Spread float64
		Then           any
	}
	Dynamics struct {
		StepReward float64  `json:"step_reward"`
		StepSpread float64  `json:"step_spread"`
		BumpReward *float64 `json:"bump_reward"`
		Slip       float64
		Wind       []int
	}
	Switch *struct {
		AfterSteps int64 `json:"after_steps"`
		To         string
	}
	VStar   valueGrid            `json:"v_star"`
	QStar   map[string]valueGrid `json:"q_star"`
	VRandom valueGrid            `json:"v_random"`
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readText(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(referenceDir + name + ".json")
	check(t, err)
	return string(data)
}

func readReference[T any](t testing.TB, name string) (parsed T) {
	t.Helper()
	check(t, json.Unmarshal([]byte(readText(t, name)), &parsed))
	return parsed
}

// document writes the world as someone would type it, and opens that.
func (r reference) document(t testing.TB) document.Document {
	t.Helper()
	d := r.Dynamics
	text := fmt.Sprintf("[world]\ngrid = \"\"\"\n%s\n\"\"\"\nmoves = %d\nstep_reward = %v\nstep_noise = %v\nslip = %v\n",
		strings.Join(r.Rows, "\n"), len(r.Actions), d.StepReward, d.StepSpread, d.Slip)
	if d.BumpReward != nil {
		text += fmt.Sprintf("bump_reward = %v\n", *d.BumpReward)
	}
	if d.Wind != nil {
		text += fmt.Sprintf("wind = %s\n", param.TOMLValue(d.Wind))
	}
	for letter, rule := range r.Cells {
		then := `"end"`
		if cell, jumps := rule.Then.([]any); jumps {
			then = fmt.Sprintf("\"jump\"\nto = [%v, %v]", cell[0], cell[1])
		}
		text += fmt.Sprintf("[world.tiles.%s]\nwhen = %q\nreward = %v\nnoise = %v\nthen = %s\n", letter, rule.When, rule.Reward, rule.Spread, then)
	}
	doc, err := document.Decode(text + fmt.Sprintf("[[agents]]\ngamma = %v\n", r.Gamma))
	check(t, err)
	return doc
}

func builtin(t testing.TB, name string) document.Document {
	t.Helper()
	doc, err := document.Builtin(name)
	check(t, err)
	return doc
}

// with overrides some keys, as flags would.
func with(t testing.TB, doc document.Document, keys param.Values) document.Document {
	t.Helper()
	for key, value := range keys {
		check(t, doc.Override(key, value))
	}
	return doc
}

func sameGrid(t *testing.T, what string, got, want valueGrid) {
	t.Helper()
	if len(got) != len(want) || len(got[0]) != len(want[0]) {
		t.Fatalf("%s has the wrong shape", what)
	}
	for row := range want {
		for col, w := range want[row] {
			if g := got[row][col]; (g == nil) != (w == nil) {
				t.Errorf("%s at [%d, %d]: null is %v, want %v", what, row, col, g == nil, w == nil)
			} else if w != nil && math.Abs(*g-*w) > 1e-9 {
				t.Errorf("%s at [%d, %d] is %v, want %v", what, row, col, *g, *w)
			}
		}
	}
}

type solvedJSON struct {
	V valueGrid
	Q map[string]valueGrid
}

// solvesTo compares what the solve command would print with the reference.
func solvesTo(t *testing.T, r *run.Run, want reference) {
	t.Helper()
	solved := func(epsilon float64) (printed solvedJSON) {
		solution, err := exact.Solve(exact.Problem{MDP: r.MDP(), Gamma: r.Agents[0].Settings().Gamma, Epsilon: epsilon})
		check(t, err)
		check(t, json.Unmarshal(report.ValuesJSON(r.World(), solution), &printed))
		return printed
	}
	best := solved(0)
	sameGrid(t, "V*", best.V, want.VStar)
	if len(best.Q) != len(want.Actions) {
		t.Errorf("there are %d actions, want %d", len(best.Q), len(want.Actions))
	}
	for _, action := range want.Actions {
		sameGrid(t, "Q* of "+action, best.Q[action], want.QStar[action])
	}
	if want.VRandom != nil {
		sameGrid(t, "the random policy's V", solved(1).V, want.VRandom)
	}
}

func TestReferenceWorldsSolveExactly(t *testing.T) {
	files, err := filepath.Glob(referenceDir + "*.json")
	check(t, err)
	files = slices.DeleteFunc(files, func(file string) bool { return filepath.Base(file) == "curves.json" })
	if len(files) != 26 {
		t.Fatalf("found %d reference worlds, want 26", len(files))
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".json")
		t.Run(name, func(t *testing.T) {
			want := readReference[reference](t, name)
			solvesTo(t, run.New(want.document(t)), want)
		})
	}
}

// chances lists what can follow an action, with equal outcomes merged and restarts spelt out.
func chances(mdp *rl.MDP, state, action int) map[rl.Outcome]float64 {
	merged := map[rl.Outcome]float64{}
	for _, o := range mdp.Outcomes(state, action) {
		landings := []int32{o.Next}
		if o.Next == rl.Restart {
			landings = mdp.Starts()
		}
		for _, next := range landings {
			merged[rl.Outcome{Reward: o.Reward, Noise: o.Noise, Next: next, Ends: o.Ends}] += o.Chance / float64(len(landings))
		}
	}
	return merged
}

func sameWorld(t *testing.T, r *run.Run, want reference) {
	t.Helper()
	solvesTo(t, r, want)
	got, wanted := r.MDP(), run.New(want.document(t)).MDP()
	if !slices.Equal(got.Starts(), wanted.Starts()) {
		t.Errorf("the starts are %v, want %v", got.Starts(), wanted.Starts())
	}
	for state := range wanted.States() {
		for action := range wanted.Actions() {
			gaps := chances(got, state, action)
			for outcome, chance := range chances(wanted, state, action) {
				gaps[outcome] -= chance
			}
			for outcome, gap := range gaps {
				if math.Abs(gap) > 1e-12 {
					t.Errorf("state %d, action %d: the chance of %+v is off by %v", state, action, outcome, gap)
				}
			}
		}
	}
}

func TestBuiltinMapsAreTheirReferenceWorlds(t *testing.T) {
	for _, name := range document.BuiltinNames {
		if name == document.OpeningMap || name == document.FirstMap || name == "large-maze" {
			continue // our own designs
		}
		if slices.Contains(builtinsWithMore, name) {
			continue // see items_test.go
		}
		if _, inRows := builtin(t, name).World.(maps.Rows); !inRows {
			continue // see graph_values_test.go
		}
		t.Run(name, func(t *testing.T) {
			r := run.New(builtin(t, name))
			if len(r.Document().Changes) == 0 {
				sameWorld(t, r, readReference[reference](t, name))
				return
			}
			before := readReference[reference](t, name+"-before")
			r.Advance(before.Switch.AfterSteps - 1)
			sameWorld(t, r, before)
			r.Advance(1)
			sameWorld(t, r, readReference[reference](t, before.Switch.To))
		})
	}
}
