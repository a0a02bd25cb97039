package graph

import (
	"fmt"
	"math"
	"slices"

	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
)

// This file is how a graph keeps the contract of package maps.

// States implements [maps.World].
func (w *World) States() int { return len(w.states.names) }

// StateName implements [maps.World].
func (w *World) StateName(state int) string { return w.states.names[state] }

// StateNamed implements [maps.World].
func (w *World) StateNamed(name string) (int, error) { return w.states.lookUp("state", name) }

// Describe implements [maps.World]. Rewards belong to transitions, so a state has none.
func (w *World) Describe(state int) maps.State {
	if w.Terminal(state) {
		return maps.State{Kind: "terminal", Terminal: true, OnEntry: true}
	}
	return maps.State{Kind: "ordinary"}
}

// ActionNames are the actions of every state together.
func (w *World) ActionNames() []string { return w.actions.names }

// Keys is empty, as the transitions say everything.
func (w *World) Keys() param.Values { return nil }

// WithKey refuses every key.
func (w *World) WithKey(key string, _ any) (maps.World, error) {
	return nil, fmt.Errorf("%s is a setting of grids; this world is an [mdp], whose transitions give its chances and rewards", key)
}

// Renumbering follows states by name. Renaming one state or action renumbers nothing.
func (w *World) Renumbering(other maps.World) func(state int) int {
	earlier := Of(other)
	if earlier == nil {
		return func(int) int { return -1 }
	}
	if w.sameNames(earlier) || earlier.renameTo(w) != nil {
		return nil
	}
	return func(state int) int { return earlier.Number(w.StateName(state)) }
}

func (w *World) sameNames(other *World) bool {
	return slices.Equal(w.states.names, other.states.names) && slices.Equal(w.actions.names, other.actions.names)
}

// Compile implements [maps.World].
func (w *World) Compile() maps.Model {
	m := &Model{mdp: rl.NewSparseMDP(w.States(), len(w.actions.names))}
	m.Update(w)
	return m
}

// A Model is a graph's MDP. It has the graph's outcomes in their order, without those of chance 0.
type Model struct {
	World *World
	mdp   *rl.MDP
}

// MDP implements [maps.Model].
func (m *Model) MDP() *rl.MDP { return m.mdp }

// Update implements [maps.Model].
func (m *Model) Update(world maps.World) (edited []int) {
	w := Of(world)
	m.World = w
	for state := range w.States() {
		for action := range (w.permitted[state] | m.mdp.Permitted(state)).All() {
			m.mdp.Set(state, action, w.compile(w.Outcomes(state, action))...)
		}
	}
	starts := make([]int32, len(w.starts))
	for i, state := range w.starts {
		starts[i] = int32(state)
	}
	m.mdp.SetStarts(starts...)
	return m.mdp.TakeEdits()
}

// compile scales chances that were rounded, so that they add up to 1.
func (w *World) compile(outcomes []Outcome) (compiled []rl.Outcome) {
	total := totalChance(outcomes)
	if math.Abs(total-1) < 1e-12 {
		total = 1
	}
	for _, o := range outcomes {
		if next := w.Number(o.Next); o.Chance > 0 {
			compiled = append(compiled, rl.Outcome{
				Chance: o.Chance / total, Next: int32(next), Ends: w.Terminal(next),
				Reward: o.Reward, Noise: o.Noise, Normal: o.Noise > 0,
			})
		}
	}
	return compiled
}

// Intended is the likeliest outcome, and the first of those that tie.
func (m *Model) Intended(state, action int) (likeliest rl.Outcome) {
	for _, outcome := range m.mdp.Outcomes(state, action) {
		if outcome.Chance > likeliest.Chance {
			likeliest = outcome
		}
	}
	return likeliest
}

// Reached implements [maps.Model].
func (m *Model) Reached(_ int, outcome rl.Outcome) int { return int(outcome.Next) }

// Detour is always "": in a graph, every outcome is part of the action.
func (m *Model) Detour(rl.Move) string { return "" }

// Narrate implements [maps.Model].
func (m *Model) Narrate(move rl.Move) string {
	switch {
	case m.World.Terminal(move.Next):
		return " and reached the terminal state " + m.World.StateName(move.Next)
	case move.Next == move.State:
		return " and stayed where it was"
	}
	return " and reached " + m.World.StateName(move.Next)
}
