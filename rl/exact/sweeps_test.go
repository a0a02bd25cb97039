package exact_test

import (
	"math"
	"testing"

	"qplayground/rl/exact"
)

func TestEachSweepLooksOneStepFurther(t *testing.T) {
	sweeps := exact.NewSweeps(process(state{end(8)}, state{to(0, 0), end(1)}, state{to(1, 0)}, state{}), 0.5)
	check(t, "Q before any sweep", sweeps.Q(0, 0), 0)
	for i, want := range []struct{ change, v1, q1, v2 float64 }{{8, 1, 0, 0}, {3, 4, 4, 0.5}, {1.5, 4, 4, 2}, {0, 4, 4, 2}} {
		check(t, "change", sweeps.Sweep(), want.change)
		check(t, "V(1)", sweeps.V(1), want.v1)
		check(t, "Q(1,0)", sweeps.Q(1, 0), want.q1)
		check(t, "V(2)", sweeps.V(2), want.v2)
		check(t, "Count", float64(sweeps.Count()), float64(i+1))
	}
	check(t, "V with no action", sweeps.V(3), nan)
	check(t, "Q of a forbidden action", sweeps.Q(0, 1), nan)
}

func TestAPartSweepShowsNothingUntilItEnds(t *testing.T) {
	sweeps := exact.NewSweeps(process(state{end(8)}, state{end(1)}, state{end(2)}), 1)
	if _, finished := sweeps.Advance(2); finished || sweeps.V(0) != 0 || sweeps.Count() != 0 {
		t.Error("two states of three made a sweep")
	}
	if change, finished := sweeps.Advance(2); !finished || change != 8 || sweeps.V(0) != 8 {
		t.Errorf("change %v, finished %v, V %v", change, finished, sweeps.V(0))
	}
}

// converge sweeps until every value is sure to be within 1e-9.
func converge(p exact.Problem) *exact.Sweeps {
	sweeps := exact.NewSweeps(p.MDP, p.Gamma)
	for change := inf; change*p.Gamma/(1-p.Gamma) > 1e-9; {
		change = sweeps.Sweep()
	}
	return sweeps
}

func checkAgreement(t testing.TB, p exact.Problem, sweeps *exact.Sweeps) {
	solution := solve(t, p)
	for state := range p.MDP.States() {
		for action := range p.MDP.Permitted(state).All() {
			if a, b := sweeps.Q(state, action), solution.Q(state, action); !(math.Abs(a-b) <= 1.01e-9) {
				t.Fatalf("Q(%d,%d): sweeps give %v, Solve %v", state, action, a, b)
			}
		}
	}
}

func TestSweepsApproachTheSolution(t *testing.T) {
	for _, rows := range [][][]byte{maze(32), scatter(scatter(room(24), '.', 'C', 0.1), 'S', '.', 1)} {
		p := exact.Problem{MDP: grid{rows: rows, step: -1, slip: 0.2}.mdp(), Gamma: 0.99}
		checkAgreement(t, p, converge(p))
	}
}
