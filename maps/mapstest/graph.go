package mapstest

import (
	"pgregory.net/rapid"

	"qplayground/maps"
	"qplayground/maps/graph"
)

// These names include ones that need quoting, and ones that differ only in case.
var (
	stateName  = rapid.SampledFrom([]string{"a", "A", "b", "0", "1", `say "no"`, "=x,y", "é.\\"})
	actionName = rapid.SampledFrom([]string{"go", "Go", "wait", "0", "up, up"})
)

func outcomes(t *rapid.T) (drawn []graph.Outcome) {
	for _, chance := range rapid.SampledFrom([][]float64{{1}, {1}, {0.5, 0.5}, {0.9, 0, 0.1}, {0.333, 0.333, 0.333}}).Draw(t, "chances") {
		drawn = append(drawn, graph.Outcome{
			Chance: chance, Next: stateName.Draw(t, "next"),
			Reward: float64(rapid.IntRange(-30, 30).Draw(t, "reward")) / 10, Noise: float64(rapid.IntRange(0, 4).Draw(t, "noise") / 4),
		})
	}
	return drawn
}

// Graph draws a small graph.
func Graph(t *rapid.T) *graph.World {
	var spec graph.Spec
	states := rapid.SliceOfNDistinct(stateName, 1, 6, rapid.ID).Draw(t, "states")
	for _, state := range states {
		for _, action := range rapid.SliceOfNDistinct(actionName, 1, 3, rapid.ID).Draw(t, "actions") {
			for _, outcome := range outcomes(t) {
				spec.Transitions = append(spec.Transitions, graph.Transition{State: state, Action: action, Outcome: outcome})
			}
		}
	}
	spec.Starts = rapid.SliceOfNDistinct(rapid.SampledFrom(states), 0, 2, rapid.ID).Draw(t, "starts")
	world, err := graph.New(spec)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

// GraphEdit draws an edit, which the graph may refuse.
func GraphEdit(t *rapid.T, w *graph.World) maps.Edit {
	state := w.StateName(rapid.IntRange(0, w.States()-1).Draw(t, "state"))
	at := rapid.SampledFrom([]*graph.Position{nil, {X: 1, Y: -2.5}, {}}).Draw(t, "at")
	switch rapid.IntRange(0, 8).Draw(t, "edit") {
	case 0:
		return graph.AddState{Name: stateName.Draw(t, "name"), At: at}
	case 1:
		return graph.RemoveState{Name: state}
	case 2:
		return graph.RenameState{From: state, To: stateName.Draw(t, "name")}
	case 3:
		return graph.RenameAction{From: actionName.Draw(t, "from"), To: actionName.Draw(t, "to")}
	case 4:
		return graph.SetOutcomes{State: state, Action: actionName.Draw(t, "action"), Outcomes: outcomes(t)}
	case 5:
		return graph.SetOutcomes{State: state, Action: actionName.Draw(t, "action")}
	case 6:
		return graph.SetStarts{state}
	case 7:
		return graph.Move{state: at}
	}
	return graph.Replace{World: Graph(t)}
}
