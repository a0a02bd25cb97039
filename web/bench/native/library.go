//go:build !js

package main

import (
	"context"
	"math"
	"runtime"

	"qplayground/game/app/source"
	"qplayground/game/draw/export"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/task"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/link"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

const (
	rewindFrom = 10_000_000
	experiment = "&runs=20&episodes=50&time_limit=1000"
)

func library(worlds []world) timings {
	all := timings{}
	for _, w := range worlds {
		took, doc := map[string]float64{}, must(document.Decode(w.Text))
		all[w.Name] = took
		for _, name := range w.Learners {
			variant := doc
			check(variant.Override("algorithm", name))
			took[name] = perStep(run.New(variant).Agents[0].Train)
		}
		var r *run.Run
		took["open"] = timed(func() { r = run.New(must(document.Decode(w.Text))) })
		problem := exact.Problem{MDP: r.MDP(), Gamma: 0.99}
		var solution *exact.Solution
		took["solve"] = timed(func() { solution = must(exact.Solve(problem)) })
		if w.Name == "256×256 slip" {
			took["sweeps"] = timed(func() { sweepUntilRight(problem, solution) })
		}
		r.Advance(rewindFrom)
		took["step back"] = timed(func() { r.Approach(rewindFrom-1, math.MaxInt64) })
		took["paint"] = timed(func() {
			check(r.Edit(document.Change{Edit: grid.Paint{{Tile: grid.Pit, Cells: []grid.Cell{{}}}}}))
		})
		took["link"] = timed(func() { run.New(must(source.Open(link.Encode(doc.Encode()), nil)).Document) })
		took["import"] = timed(func() { run.New(must(source.Open(w.Foreign, nil)).Document) })
		for name, format := range map[string]string{"q-table": "csv", "board": "png"} {
			took["export "+format] = timed(func() {
				must(must(export.Find(name, format)).Write(export.Subject{Run: r, Theme: ink.Light, Pause: task.Straight}, format))
			})
		}
		took["experiment"] = timed(func() {
			plan := must(run.Experiment(must(source.Open(link.Encode(w.Text)+experiment, nil)).Document, false))
			check(plan.Run(context.Background(), runtime.NumCPU(), lab.NewResults(plan).Add))
		})
	}
	return all
}

// sweepUntilRight is plain synchronous value iteration to within 1e-9 of the answer.
func sweepUntilRight(problem exact.Problem, answer *exact.Solution) {
	sweeps := exact.NewSweeps(problem.MDP, problem.Gamma)
	for wrong := 0; wrong < problem.MDP.States(); {
		if math.Abs(sweeps.V(wrong)-answer.V(wrong)) > 1e-9 {
			sweeps.Sweep()
		} else {
			wrong++
		}
	}
}
