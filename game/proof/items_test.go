package proof

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"qplayground/game/run"
	"qplayground/game/run/report"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

// A keyedReference is a world given in the document's own keys. Its values are null wherever the agent never acts.
type keyedReference struct {
	Gamma float64
	Rows  []string
	World map[string]json.RawMessage
	Tiles map[string]map[string]json.RawMessage
	VStar valueGrid `json:"v_star"`
}

func (r keyedReference) document(t *testing.T) document.Document {
	text := fmt.Sprintf("agents = [{ gamma = %v }]\nworld.grid = %q\n", r.Gamma, strings.Join(r.Rows, "\n"))
	for key, value := range r.World {
		text += fmt.Sprintf("world.%s = %s\n", key, value)
	}
	for symbol, keys := range r.Tiles {
		for key, value := range keys {
			text += fmt.Sprintf("world.tiles.%s.%s = %s\n", symbol, key, value)
		}
	}
	return decoded(t, text)
}

func decoded(t *testing.T, text string) document.Document {
	t.Helper()
	doc, err := document.Decode(text)
	check(t, err)
	return doc
}

func optimalIn(t *testing.T, r *run.Run) *exact.Solution {
	t.Helper()
	solution, err := exact.Solve(exact.Problem{MDP: r.MDP(), Gamma: r.Agents[0].Settings().Gamma})
	check(t, err)
	return solution
}

var builtinsWithMore = []string{"key-and-door", "three-coins", "four-rooms", "zhao-5x5"}

// gridsWithMore gives each reference world's built-in, if it has one.
var gridsWithMore = map[string]string{
	"key-and-door": "key-and-door", "three-coins": "three-coins", "zhao-3-4": "zhao-5x5", "windy-gusts": "", "windy-nine-moves": "",
}

func TestItemsStayAndGustsSolveExactly(t *testing.T) {
	for name, builtinName := range gridsWithMore {
		want := readReference[keyedReference](t, "more/"+name)
		docs := []document.Document{want.document(t)}
		if builtinName != "" {
			docs = append(docs, builtin(t, builtinName))
		}
		for _, doc := range docs {
			r := run.New(doc)
			world, solution := grid.Of(r.World()), optimalIn(t, r)
			for cell := range world.All() {
				got, wanted := solution.V(world.State(cell)), want.VStar[cell.Row][cell.Col]
				if math.IsNaN(got) != (wanted == nil) || wanted != nil && math.Abs(got-*wanted) > 1e-7 {
					t.Errorf("%s: V* at %v is %v", name, cell, got)
				}
			}
		}
	}
}

func TestTheirBuiltinsAreLearnedWithinAMinuteOfWatching(t *testing.T) {
	for _, name := range builtinsWithMore {
		for seed := 1.0; seed <= 5; seed++ {
			doc := with(t, builtin(t, name), param.Values{"seed": seed})
			r := run.New(doc)
			r.Advance(60 * int64(doc.View.Number("speed")))
			scores, err := report.Scores(r, func() bool { return true })
			check(t, err)
			if scores[0].Greedy < 0.8*scores[0].Optimal {
				t.Errorf("%s with seed %v: %+v", name, seed, scores[0])
			}
		}
	}
}

const corridor = `
agents = [{ gamma = 0.5 }]
[world]
grid = "KS.DG"
tiles = { K = { gives = "key" }, D = { needs = "key" } }
`

func TestReportsHaveEveryCombination(t *testing.T) {
	r := run.New(decoded(t, corridor))
	solution := optimalIn(t, r)
	printed := string(report.ValuesJSON(r.World(), solution))
	for _, want := range []string{`{"v":[[null,0.625,0.3125,null,0]],"q":`, `"carrying":{"key":{"v":[[1.25,2.5,5,10,0]],"q":`} {
		if !strings.Contains(printed, want) || !json.Valid([]byte(printed)) {
			t.Errorf("%s lacks %s", printed, want)
		}
	}
	var sheet strings.Builder
	check(t, report.Solved(r, solution).CSV(&sheet, func() bool { return true }))
	for _, want := range []string{"row,col,carrying,action,q,v\n", "\n0,1,,left,0.625,0.625\n", "\n0,3,key,right,10,10\n"} {
		if !strings.Contains(sheet.String(), want) {
			t.Errorf("%s lacks %q", &sheet, want)
		}
	}
}

// namedValues lists an agent's Q-values by name.
func namedValues(r *run.Run) map[string]float64 {
	values := map[string]float64{}
	for state := range r.World().States() {
		for action := range r.MDP().Permitted(state).All() {
			values[r.World().StateName(state)+" "+r.World().ActionNames()[action]] = r.Agents[0].Q().Value(state, action)
		}
	}
	return values
}

func paintOne(tile *grid.Tile, row, col int) document.Change {
	return document.Change{Edit: grid.Paint{{Tile: tile, Cells: []grid.Cell{{Row: row, Col: col}}}}}
}

func TestEditsKeepEachValueUnderItsName(t *testing.T) {
	r := run.New(with(t, builtin(t, "key-and-door"), param.Values{"epsilon": 1.0}))
	coin, set := grid.TileFor(grid.Rule{Pays: true, Reward: 1, Once: true}), func(key string, value any) document.Change {
		return document.Change{Kind: document.Set, Key: key, Value: value}
	}
	for i, change := range []document.Change{
		paintOne(grid.Wall, 0, 5), set("stay", true), set("moves", 8.0), paintOne(coin, 1, 1), set("moves", nil),
		paintOne(grid.TileFor(grid.Rule{Gives: "amulet"}), 0, 2), paintOne(grid.Plain, 1, 1), paintOne(grid.Plain, 2, 0), set("stay", nil),
	} {
		r.Advance(20_000)
		before, cell, learned := namedValues(r), grid.Of(r.World()).Cell(r.Agents[0].State()), 0
		check(t, r.Edit(change))
		for name, value := range namedValues(r) {
			if old, existed := before[name]; existed && old != value {
				t.Fatalf("change %d turns %s from %v to %v", i, name, old, value)
			} else if existed && old != 0 {
				learned++
			}
		}
		if world := grid.Of(r.World()); learned < 20 || world.Cell(r.Agents[0].State()) != cell && !world.At(cell).Wall && world.At(cell).Needs == "" {
			t.Errorf("change %d keeps %d values, and moves the agent from %v to %s", i, learned, cell, world.StateName(r.Agents[0].State()))
		}
	}
}

func TestStoredNamesOutliveRenumbering(t *testing.T) {
	r := run.New(decoded(t, corridor))
	check(t, r.Edit(document.Change{Kind: document.TypeValue, State: "(0, 3) with key", Action: "right", Value: 7.0, Agent: document.AllAgents}))
	check(t, r.Edit(paintOne(grid.TileFor(grid.Rule{Gives: "amulet"}), 0, 2)))
	doc := r.Document()
	if got := namedValues(run.Replay(decoded(t, doc.Encode())))["(0, 3) with amulet + key right"]; got != 7 {
		t.Errorf("the typed value is %v in\n%s", got, doc.Encode())
	}

	dataset, err := r.Agents[0].Record(300, 1, 1)
	check(t, err)
	log := document.LogOf(r.World(), dataset)
	file, err := document.ParseLog(log.CSV(r.World()), r.World(), nil)
	check(t, err)
	if fmt.Sprint(file.Log) != fmt.Sprint(log) || !strings.Contains(log.CSV(r.World()), ",amulet + key,") {
		t.Errorf("the log does not come back from\n%s", log.CSV(r.World()))
	}
}

const worldWithItems = `
[world]
grid = """
So.#.G
K..D.o
S.C.T.
"""
step_reward = -0.1
slip = 0.2
wind = [0, 0, 1, 0, -1, 0]
gusts = true
stay = true
tiles.o = { reward = 0.7, noise = 1.9, once = true }
tiles.T = { reward = -0.3, then = "start", once = true }
tiles.K = { gives = "key" }
tiles.D = { needs = "key" }
[dataset]
log_size = 200
`

func TestGoldenHashesWithItems(t *testing.T) {
	const changes = `{ step = 100, paint = { "." = [[0, 1]] } }, { step = 150, set = "moves", value = 8 },
		{ step = 200, paint = { o = [[1, 1]] } }, { step = 250, q = 2, cell = "(1, 2) with key", action = "stay" }`
	networks := []string{"dqn"}
	pinAll(t, []scenario{
		{name: "items", steps: 300, world: worldWithItems, agent: smallNetwork, changes: changes, only: []string{"q-learning", "double-q", "sarsa-lambda", "dyna-q", "dqn", "iql"}},
		{name: "items-coordinates", steps: 300, world: worldWithItems, agent: smallNetwork + "\ninput = 'coordinates'", only: networks},
		{name: "items-image", steps: 300, world: worldWithItems, agent: smallNetwork + "\ninput = 'image'", only: networks},
	})
}

// With the key the agent must go right, and without it left, so no network can do this on position alone.
func TestNetworksSeeWhatIsCarried(t *testing.T) {
	for _, input := range []string{"one-hot", "coordinates", "image"} {
		keys := param.Values{"algorithm": "dqn", "input": input, "hidden": 16.0, "batch": 8.0, "epsilon": 0.8, "gamma": 0.8, "network_rate": 0.003}
		r := run.New(with(t, decoded(t, corridor), keys))
		r.Advance(5000)
		if route := r.GreedyRoute(r.Agents[0]); route.End != run.Ends || len(route.Legs) != 5 {
			t.Errorf("with %s input the route is %+v", input, route)
		}
	}
}

func TestTheErrorLeavesOutWhatIsBehindADoorWithoutItsKey(t *testing.T) {
	r := run.New(with(t, builtin(t, "key-and-door"), param.Values{"slip": 0.0, "alpha": 1.0, "epsilon": 1.0}))
	r.Advance(100_000)
	if got := lab.Compare(r.Agents[0].Agent, optimalIn(t, r), func() bool { return true }).Error; !(got < 1e-9) {
		t.Errorf("the error is %v", got)
	}
}
