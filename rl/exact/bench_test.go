package exact_test

import (
	"testing"

	"qplayground/rl/exact"
)

func slipperyMaze256() exact.Problem {
	return exact.Problem{MDP: grid{rows: maze(256), step: -1, slip: 0.2}.mdp(), Gamma: 0.99}
}

func BenchmarkSolveMaze256(b *testing.B) {
	p := slipperyMaze256()
	for b.Loop() {
		solve(b, p)
	}
}

// Sweeping stops at an error of 1e-9, and Solve is checked to be that close.
func BenchmarkSweepsMaze256(b *testing.B) {
	p := slipperyMaze256()
	var sweeps *exact.Sweeps
	for b.Loop() {
		sweeps = converge(p)
	}
	b.ReportMetric(float64(sweeps.Count()), "sweeps")
	checkAgreement(b, p, sweeps)
}

func BenchmarkSolveRoom256(b *testing.B) {
	p := exact.Problem{MDP: grid{rows: room(256), step: -1, slip: 0.2}.mdp(), Gamma: 0.99}
	for b.Loop() {
		solve(b, p)
	}
}

func BenchmarkRandomPolicyRoom256(b *testing.B) {
	p := exact.Problem{MDP: grid{rows: room(256), step: -1}.mdp(), Gamma: 1, Policy: anyAction}
	for b.Loop() {
		solve(b, p)
	}
}

func BenchmarkScoreCliff(b *testing.B) {
	reuse(b, exact.Problem{MDP: cliff(), Gamma: 1, Policy: cliffEdge, FromStarts: true})
}

func BenchmarkScoreUntrainedCliff(b *testing.B) {
	reuse(b, exact.Problem{MDP: cliff(), Gamma: 1, Policy: anyAction, FromStarts: true})
}

func reuse(b *testing.B, p exact.Problem) {
	var solver exact.Solver
	b.ReportAllocs()
	for b.Loop() {
		if _, err := solver.Solve(p); err != nil {
			b.Fatal(err)
		}
	}
}
