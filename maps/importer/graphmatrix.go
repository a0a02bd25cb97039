package importer

import (
	"slices"
	"strconv"

	"qplayground/maps/graph"
	"qplayground/maps/param"
)

// readsAsLinks settles whether a square of numbers is a state-by-state reward
// matrix. Its shape usually tells; a name such as R only raises the question.
func (s *script) readsAsLinks(g *matrix) bool {
	_, corrected := s.corrections["matrix"]
	if len(g.cells) != len(g.cells[0]) || g.numbers() != g.size() {
		return false
	}
	question := ""
	switch {
	case corrected || isRewardMatrix(g):
	case g.named("-1") > 0 && g.named("0") > 0 && slices.Contains([]string{"r", "rmatrix", "rewardmatrix"}, s.gridName):
		question = "Is each row a state and each column the next state, with −1 for no link? Or is each number a cell of a grid?"
	default:
		return false
	}
	return s.ask("matrix", question, "graph", []param.Choice{
		{Value: "graph", Label: "Rows and columns are states"}, {Value: "grid", Label: "Each number is a cell of a grid"},
	}) == "graph"
}

// links gives each state an action for every state that it has a link to.
func (d *draft) links() *graphDraft {
	names := d.labels
	if len(names) != len(d.cells) {
		first := 0
		if d.script.countsFrom1 {
			first = 1
		}
		names = nil
		for state := range d.cells {
			names = append(names, strconv.Itoa(first+state))
		}
	}
	links := &graphDraft{format: RewardMatrix, script: d.script, notes: d.notes, anyStart: true}
	links.States = names
	for from, row := range d.cells {
		links.Actions = append(links.Actions, "to "+names[from])
		for to, s := range row {
			if s.number != -1 {
				outcome := graph.Outcome{Chance: 1, Next: names[to], Reward: s.number}
				links.Transitions = append(links.Transitions, graph.Transition{State: names[from], Action: "to " + names[to], Outcome: outcome})
			}
		}
	}
	links.note("A row is a state, a column is the next state, and −1 is no link.")
	return links
}
