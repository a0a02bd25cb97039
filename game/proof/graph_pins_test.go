package proof

import "testing"

// chancyGraph has several starts, rounded chances, normal noise, and actions that only some states have.
const chancyGraph = `
[mdp]
start = ["a", "b"]
transitions = [
  ["a", "stay", 1, "a", -0.1],
  ["a", "go", 0.333, "a", 0], ["a", "go", 0.333, "b", 0.7, 1.9], ["a", "go", 0.333, "c", -0.3],
  ["b", "go", 0.9, "c", 0.1], ["b", "go", 0.1, "end", -3.3],
  ["b", "jump", 1, "a", 0, 0.3],
  ["c", "jump", 0.5, "end", 1.1], ["c", "jump", 0.5, "b", 0],
]
`

const graphChanges = `
	{ step = 37, add_state = "d" },
	{ step = 74, state = "c", action = "dig", outcomes = [[0.7, "d", 2], [0.3, "a", 0]] },
	{ step = 111, rename_state = "b", to = "e" },
	{ step = 148, state = "a", action = "stay", outcomes = [] },
	{ step = 185, start = "c" },
	{ step = 222, remove_state = "a" }`

func TestGoldenHashesOfGraphsAndTaxi(t *testing.T) {
	pinAll(t, []scenario{
		{name: "graph", steps: 300, world: chancyGraph, agent: smallNetwork},
		{name: "graph-edits", steps: 300, world: chancyGraph, agent: smallNetwork, changes: graphChanges},
		{name: "taxi", steps: 300, world: "[taxi]", agent: smallNetwork},
	})
}
