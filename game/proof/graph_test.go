package proof

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
)

// A graph is the least that keeps the contract of package maps: named states,
// named actions, and one kind of edit. It has no cell and no direction.
type graph struct {
	lines           []string // each "state action chance next reward"
	states, actions []string
}

func init() {
	document.Kinds = append(document.Kinds, maps.Kind{Table: "graph", EditKeys: []string{"rewire"}, Decode: decodeGraph})
}

func decodeGraph(t *param.Table) (maps.World, func(*param.Table) maps.Edit) {
	defer t.Finish()
	return newGraph(t.Text("transitions")), func(change *param.Table) maps.Edit { return rewire(change.Text("rewire")) }
}

func newGraph(text string) *graph {
	g := &graph{lines: strings.Split(strings.TrimSpace(text), "\n")}
	note := func(names *[]string, name string) {
		if !slices.Contains(*names, name) {
			*names = append(*names, name)
		}
	}
	for _, line := range g.lines {
		words := strings.Fields(line)
		note(&g.states, words[0])
		note(&g.actions, words[1])
		note(&g.states, words[3])
	}
	return g
}

// rewire replaces every transition.
type rewire string

func (r rewire) Apply(maps.World) (maps.World, int, error) { return newGraph(string(r)), len(r), nil }

func (g *graph) text() string               { return strings.Join(g.lines, "\n") }
func (g *graph) States() int                { return len(g.states) }
func (g *graph) StateName(state int) string { return g.states[state] }
func (g *graph) ActionNames() []string      { return g.actions }
func (g *graph) Keys() param.Values         { return nil }

func (g *graph) StateNamed(name string) (int, error) {
	if state := slices.Index(g.states, name); state >= 0 {
		return state, nil
	}
	return 0, fmt.Errorf("there is no state %q", name)
}

func (g *graph) Describe(state int) maps.State {
	if slices.ContainsFunc(g.lines, func(line string) bool { return strings.HasPrefix(line, g.states[state]+" ") }) {
		return maps.State{Kind: "ordinary"}
	}
	return maps.State{Kind: "terminal", Terminal: true, OnEntry: true}
}

func (g *graph) WithKey(key string, _ any) (maps.World, error) {
	return nil, fmt.Errorf("a graph has no %s", key)
}

func (g *graph) EditsTo(goal maps.World) ([]maps.Edit, maps.World) {
	if text := goal.(*graph).text(); text != g.text() {
		return []maps.Edit{rewire(text)}, goal
	}
	return nil, g
}

func (g *graph) Renumbering(earlier maps.World) func(int) int {
	before, isGraph := earlier.(*graph)
	if isGraph && slices.Equal(g.states, before.states) && slices.Equal(g.actions, before.actions) {
		return nil
	}
	return func(state int) int { return slices.Index(before.states, g.states[state]) }
}

func (g *graph) Encode(edits []maps.Edit) (table string, lines []string) {
	for _, edit := range edits {
		lines = append(lines, "rewire = "+param.TOMLValue(string(edit.(rewire))))
	}
	return "\n[graph]\ntransitions = " + param.TOMLValue(g.text()) + "\n", lines
}

func (g *graph) EncodedSize([]maps.Edit) int { return 1000 }

func (g *graph) Compile() maps.Model {
	model := graphModel{rl.NewMDP(len(g.states), len(g.actions)), g.states}
	model.Update(g)
	return model
}

type graphModel struct {
	mdp    *rl.MDP
	states []string
}

func (m graphModel) Narrate(move rl.Move) string { return " and reached " + m.states[move.Next] }

func (m graphModel) Update(world maps.World) []int {
	g, outcomes := world.(*graph), map[[2]int][]rl.Outcome{}
	for _, line := range g.lines {
		var from, action, to string
		var outcome rl.Outcome
		_, _ = fmt.Sscan(line, &from, &action, &outcome.Chance, &to, &outcome.Reward)
		next := slices.Index(g.states, to)
		outcome.Next, outcome.Ends = int32(next), g.Describe(next).Terminal
		pair := [2]int{slices.Index(g.states, from), slices.Index(g.actions, action)}
		outcomes[pair] = append(outcomes[pair], outcome)
	}
	for state := range g.states {
		for action := range g.actions {
			m.mdp.Set(state, action, outcomes[[2]int{state, action}]...)
		}
	}
	m.mdp.SetStarts(0)
	return m.mdp.TakeEdits()
}

func (m graphModel) MDP() *rl.MDP                          { return m.mdp }
func (m graphModel) Intended(state, action int) rl.Outcome { return m.mdp.Outcomes(state, action)[0] }
func (m graphModel) Reached(_ int, o rl.Outcome) int       { return int(o.Next) }
func (m graphModel) Detour(rl.Move) string                 { return "" }
