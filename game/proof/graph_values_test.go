package proof

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"qplayground/game/run"
	"qplayground/game/run/task"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/mapstest"
	"qplayground/maps/param"
	"qplayground/rl"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

type graphReference struct {
	Gamma       float64
	Start       json.RawMessage
	Transitions json.RawMessage
	VStar       map[string]float64            `json:"v_star"`
	QStar       map[string]map[string]float64 `json:"q_star"`
	VRandom     map[string]float64            `json:"v_random"`
	Swept       map[int]map[string]float64    `json:"v_after_sweeps"`
}

func solved(t interface{ Fatal(...any) }, problem exact.Problem) *exact.Solution {
	solution, err := exact.Solve(problem)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func sameByName(t *testing.T, world *graph.World, got func(state int) float64, want map[string]float64) {
	t.Helper()
	for name, value := range want {
		if !(math.Abs(got(world.Number(name))-value) <= 1e-7) {
			t.Errorf("%s is worth %v, want %v", name, got(world.Number(name)), value)
		}
	}
}

func TestBuiltinGraphsHaveTheirReferenceValues(t *testing.T) {
	for _, name := range []string{"racing-car", "student", "river-swim", "six-rooms", "random-walk"} {
		want, doc := readReference[graphReference](t, "graphs/"+name), builtin(t, name)
		written, err := document.Decode(fmt.Sprintf("[mdp]\nstart = %s\ntransitions = %s", want.Start, want.Transitions))
		check(t, err)
		if len(document.Substantial(written.ChangesTo(document.New(doc.World).Setup))) > 0 || doc.Agents[0].Number("gamma") != want.Gamma || len(want.VStar) == 0 {
			t.Errorf("%s is not its reference world", name)
		}
		world, mdp := graph.Of(doc.World), doc.World.Compile().MDP()
		optimal := solved(t, exact.Problem{MDP: mdp, Gamma: want.Gamma})
		sameByName(t, world, optimal.V, want.VStar)
		sameByName(t, world, solved(t, exact.Problem{MDP: mdp, Gamma: want.Gamma, Policy: mdp.Permitted}).V, want.VRandom)
		for state, values := range want.QStar {
			for actionName, value := range values {
				action, err := maps.ActionNamed(world, actionName)
				check(t, err)
				sameByName(t, world, func(s int) float64 { return optimal.Q(s, action) }, map[string]float64{state: value})
			}
		}
		sweeps := exact.NewSweeps(mdp, want.Gamma)
		for count := 1; count <= len(want.Swept); count++ {
			sweeps.Sweep()
			sameByName(t, world, sweeps.V, want.Swept[count])
		}
	}
}

func TestTaxiHasItsReferenceValues(t *testing.T) {
	want := readReference[struct {
		States, Starts int
		Actions        []string
		Limit          float64            `json:"time_limit"`
		Values         map[string]float64 `json:"mean_start_value_by_gamma"`
	}](t, "graphs/taxi")
	saved := builtin(t, "taxi")
	doc, err := document.Decode(saved.Encode())
	check(t, err)
	mdp := doc.World.Compile().MDP()
	check(t, mdp.Validate())
	if got := fmt.Sprint(mdp.States(), len(mdp.Starts()), doc.World.ActionNames(), doc.Agents[0].Number("time_limit"), 3); got != fmt.Sprint(want.States, want.Starts, want.Actions, want.Limit, len(want.Values)) {
		t.Errorf("got %s", got)
	}
	for typed, value := range want.Values {
		gamma, _ := strconv.ParseFloat(typed, 64)
		if got := solved(t, exact.Problem{MDP: mdp, Gamma: gamma}).Start(); !(math.Abs(got-value) <= 1e-7) {
			t.Errorf("at γ = %v the start is worth %v, want %v", gamma, got, value)
		}
	}
}

func TestBuiltinGraphsAreLearnedWithTheirOwnSettings(t *testing.T) {
	for name, steps := range map[string]int64{
		"racing-car": 2000, "student": 2000, "river-swim": 20_000, "six-rooms": 1000, "stock-keeping": 50_000, "sutton-barto-6-7": 100_000, "taxi": 200_000,
	} {
		r := run.New(builtin(t, name))
		r.Advance(steps)
		gamma := r.Agents[0].Settings().Gamma
		greedy, err := new(lab.Grader).Greedy(r.Agents[0].Agent, gamma, task.Straight)
		check(t, err)
		if best := solved(t, exact.Problem{MDP: r.MDP(), Gamma: gamma}).Start(); !(math.Abs(greedy.Start()-best) <= 1e-7) {
			t.Errorf("%s: the greedy policy is worth %v, and the best %v", name, greedy.Start(), best)
		}
	}
}

// slowValues is value iteration on the transitions as they are written.
func slowValues(transitions []graph.Transition, gamma float64) map[string]float64 {
	values := map[string]float64{}
	for range 120 {
		sums, chances := map[[2]string]float64{}, map[[2]string]float64{}
		for _, t := range transitions {
			sums[[2]string{t.State, t.Action}] += t.Chance * (t.Reward + gamma*values[t.Next])
			chances[[2]string{t.State, t.Action}] += t.Chance
		}
		values = map[string]float64{}
		for pair, sum := range sums {
			if best, seen := values[pair[0]]; !seen || sum/chances[pair] > best {
				values[pair[0]] = sum / chances[pair]
			}
		}
	}
	return values
}

// The model is kept up to date through edits, as a run keeps it.
func TestRandomGraphsAgreeWithASlowOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := run.New(document.New(mapstest.Graph(t)))
		for range 4 {
			r.Advance(20)
			_ = r.Edit(document.Change{Kind: document.EditWorld, Edit: mapstest.GraphEdit(t, graph.Of(r.World()))}) // it may be refused
		}
		world, solution := graph.Of(r.World()), solved(t, exact.Problem{MDP: r.MDP(), Gamma: 0.8})
		for name, want := range slowValues(world.Transitions(), 0.8) {
			if got := solution.V(world.Number(name)); !(math.Abs(got-want) <= 1e-7) {
				t.Fatalf("%s is worth %v, want %v", name, got, want)
			}
		}
	})
}

func TestEveryLearnerReplaysOnRandomEditedGraphs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		doc := document.New(mapstest.Graph(t))
		doc.Agents[0] = param.Values{"algorithm": rapid.SampledFrom(rl.Algorithms).Draw(t, "algorithm").Name, "hidden": 8.0, "batch": 4.0, "time_limit": 20.0}
		doc.Dataset = param.Values{"log_size": 100.0}
		r := run.New(doc)
		for range 4 {
			_ = r.Edit(document.Change{Kind: document.EditWorld, Edit: mapstest.GraphEdit(t, graph.Of(r.World()))}) // it may be refused
			r.Advance(30)
		}
		saved, want := r.Document(), r.Agents[0].Hash()
		reopened, err := document.Decode(saved.Encode())
		if err != nil || run.Replay(reopened).Agents[0].Hash() != want {
			t.Fatalf("%v in:\n%s", err, saved.Encode())
		}
		r.Approach(45, math.MaxInt64)
		r.Approach(saved.Step, math.MaxInt64)
		if r.Agents[0].Hash() != want {
			t.Fatalf("a rewind changed:\n%s", saved.Encode())
		}
	})
}

// asGraph writes out any world's MDP, with one terminal state.
func asGraph(t *testing.T, world maps.World) *graph.World {
	mdp, spec := world.Compile().MDP(), graph.Spec{}
	for _, start := range mdp.Starts() {
		spec.Starts = append(spec.Starts, world.StateName(int(start)))
	}
	for state := range mdp.States() {
		for action := range mdp.Permitted(state).All() {
			for _, o := range mdp.Outcomes(state, action) {
				landings := spec.Starts
				if o.Ends {
					landings = []string{"end"}
				} else if o.Next != rl.Restart {
					landings = []string{world.StateName(int(o.Next))}
				}
				for _, next := range landings {
					outcome := graph.Outcome{Chance: o.Chance / float64(len(landings)), Next: next, Reward: o.Reward}
					spec.Transitions = append(spec.Transitions, graph.Transition{State: world.StateName(state), Action: world.ActionNames()[action], Outcome: outcome})
				}
			}
		}
	}
	written, err := graph.New(spec)
	check(t, err)
	saved := document.New(written)
	reopened, err := document.Decode(saved.Encode())
	check(t, err)
	return graph.Of(reopened.World)
}

func TestAnyWorldWrittenAsAGraphHasTheSameValues(t *testing.T) {
	for _, name := range document.BuiltinNames {
		world := builtin(t, name).World
		if world.States() > 1000 {
			continue
		}
		mdp, want := world.Compile().MDP(), map[string]float64{}
		original := solved(t, exact.Problem{MDP: mdp, Gamma: 0.95})
		for state := range mdp.States() {
			if mdp.Permitted(state) != 0 {
				want[world.StateName(state)] = original.V(state)
			}
		}
		written := asGraph(t, world)
		sameByName(t, written, solved(t, exact.Problem{MDP: written.Compile().MDP(), Gamma: 0.95}).V, want)
	}
}

// In one state of 64 actions, action a is worth a/64 and one has many outcomes.
func TestEveryLearnerTakesTheMostActions(t *testing.T) {
	var spec graph.Spec
	for action := range rl.MaxActions {
		ways := 1 + action%2*action
		for range ways {
			outcome := graph.Outcome{Chance: 1 / float64(ways), Next: "end", Reward: float64(action) / 64}
			spec.Transitions = append(spec.Transitions, graph.Transition{State: "s", Action: strconv.Itoa(action), Outcome: outcome})
		}
	}
	world, err := graph.New(spec)
	check(t, err)
	for _, algorithm := range rl.Algorithms {
		doc := document.New(world)
		doc.Agents[0] = param.Values{"algorithm": algorithm.Name, "epsilon": 1.0, "alpha": 0.5, "hidden": 8.0, "batch": 4.0, "network_rate": 0.01}
		doc.Dataset = param.Values{"log_epsilon": 1.0}
		r := run.New(doc)
		r.Advance(8000)
		agent := r.Agents[0]
		if agent.Settings().Uses("initial_q") && agent.Offers(rl.ActionValues) && math.Abs(agent.Q().Value(0, 63)-63.0/64) > 0.05 {
			t.Errorf("%s gives the last action %v", algorithm.Name, agent.Q().Value(0, 63))
		}
	}
}
