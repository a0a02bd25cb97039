package exact_test

import (
	"fmt"
	"math"
	"testing"

	"qplayground/rl"
	"qplayground/rl/exact"
)

func TestLargeWorldsObeyBellmansEquation(t *testing.T) {
	const size = 40
	shapes := map[string][][]byte{
		"maze":    maze(size),
		"room":    room(size),
		"pits":    scatter(room(size), '.', 'X', 0.03),
		"cliffs":  scatter(scatter(room(size), '.', 'C', 0.1), 'S', '.', 1),
		"endless": scatter(scatter(room(size), 'G', '.', 1), '.', '+', 0.01),
	}
	for name, rows := range shapes {
		for _, step := range []float64{0, -1} {
			m := grid{rows: rows, step: step, slip: 0.2, bonus: 1, king: name == "pits"}.mdp()
			for _, gamma := range []float64{0.99, 0.999999, 1} {
				for _, epsilon := range []float64{0, 0.1, 1} {
					t.Run(fmt.Sprint(name, " ", step, gamma, epsilon), func(t *testing.T) {
						checkBellman(t, exact.Problem{MDP: m, Gamma: gamma, Epsilon: epsilon})
					})
				}
			}
		}
	}
}

func checkBellman(t *testing.T, p exact.Problem) {
	solution := solve(t, p)
	for state := range p.MDP.States() {
		permitted, got := p.MDP.Permitted(state), solution.V(state)
		if permitted == 0 {
			continue
		}
		best, mean := -inf, 0.0
		for action := range permitted.All() {
			best = max(best, solution.Q(state, action))
			mean += solution.Q(state, action) / float64(permitted.Len())
		}
		if got == best && p.Gamma == 1 && math.IsInf(got, 0) {
			continue
		}
		want := (1-p.Epsilon)*best + p.Epsilon*mean
		if !(math.Abs(got-want) <= 1e-13*max(1, math.Abs(want))) {
			t.Fatalf("V(%d) = %v, but its Q values give %v", state, got, want)
		}
	}
}

// A random walk visits all cells equally often, so by Kac's lemma it takes n
// steps on average to return to one of n cells. The goal has one open side, so
// a walk leaves it once in 4 steps and needs 4(n − 1) more to come back.
func TestARandomWalkTakesAsLongAsKacsLemmaSays(t *testing.T) {
	for name, rows := range map[string][][]byte{"maze": maze(256), "room": room(128)} {
		last := len(rows) - 2
		rows[last][last], rows[last+1][last+1] = '.', '#'
		rows[last][last+1], rows[last+1][last] = 'G', '#'
		rows[last-1][last+1] = '#'
		m := grid{rows: rows, step: -1}.mdp()
		others := 0.0
		for state := range m.States() {
			if m.Permitted(state) != 0 {
				others++
			}
		}
		solution := solve(t, exact.Problem{MDP: m, Gamma: 1, Policy: anyAction})
		check(t, name, solution.V(last*len(rows)+last), -4*others+11)
	}
}

func TestASealedRoomWhoseRewardsCancel(t *testing.T) {
	// By symmetry the two halves cancel, and their values are opposite.
	const size = 32
	m := grid{rows: filled(size, '.')}.mdp()
	for state := range m.States() {
		for action := range m.Permitted(state).All() {
			o := m.Outcomes(state, action)[0]
			o.Reward = math.Copysign(0.1, float64(state%size)-(size-1)/2.0)
			m.Set(state, action, o)
		}
	}
	// The drop from column c+1 to c balances the c+1 columns' costs at ¼ a step.
	want := -0.1 * 4 * size / 2 / 2
	for col := range size/2 - 1 {
		want -= 0.1 * 4 * float64(col+1)
	}
	solution := solve(t, exact.Problem{MDP: m, Gamma: 1, Policy: anyAction})
	check(t, "left", solution.V(0), want)
	check(t, "right", solution.V(size-1), -want)
}

func TestManyStartsAndManyRestarts(t *testing.T) {
	const states = 200_000
	m, starts := rl.NewMDP(states, 1), make([]int32, states)
	for state := range states {
		starts[state] = int32(state)
		m.Set(state, 0, []action{end(3), to(rl.Restart, -1)}[state%2]...)
	}
	m.SetStarts(starts...)
	check(t, "Start", solve(t, exact.Problem{MDP: m, Gamma: 1}).Start(), 2) // V = (3 + V − 1) / 2
}
