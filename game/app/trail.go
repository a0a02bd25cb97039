package app

import (
	"cmp"
	"slices"
	"time"

	"qplayground/game/run"
	"qplayground/game/run/task"
)

// A watch keeps a trail up to date.
type watch struct {
	trail *run.Trail
	// recovery is replaying the run to fill in the trail's past, or is nil.
	recovery *task.Task
	// of is the count of the work's replacements when the trail began.
	of int
}

// probe is what the plot follows over time: the selected arrow, or what the view asks for.
func (v *View) probe() run.Probe {
	if s := v.Selection; s.Action != NoAction {
		return run.Probe{Kind: "arrow", State: v.run.World().StateName(s.State), Action: s.Action}
	}
	return run.Probe{Kind: v.work.ViewKeys().Text("plot")}
}

// Trail is the history that the plot shows, or nil if it shows episodes.
func (v *View) Trail() *run.Trail {
	if t := v.watch.trail; t != nil && t.Probe == v.probe() && v.watch.of == v.work.replacements {
		return t
	}
	return nil
}

func (v *View) followTrail(deadline time.Time) {
	w := &v.watch
	if v.Trail() == nil || w.recovery == nil && jumped(w.trail, v.run.Step()) && !v.playback.Playing {
		w.recovery.Stop()
		*w = watch{of: v.work.replacements}
		if v.probe().PerEpisode() {
			return
		}
		trail := &run.Trail{Probe: v.probe()}
		w.trail, w.recovery = trail, task.Start(func(pause func() bool) { trail.Recover(v.run, pause) })
	}
	if w.recovery != nil {
		v.feedback.Revision++
		if !w.recovery.Continue(deadline) {
			return
		}
		w.recovery = nil
	}
	w.trail.Note(v.run)
}

// jumped reports whether the run has leapt so far that the trail would draw a
// straight line over what really happened, or been rewound to where it has little left.
func jumped(trail *run.Trail, step int64) bool {
	last := trail.Samples[len(trail.Samples)-1].Step
	kept, _ := slices.BinarySearchFunc(trail.Samples, step, func(s run.Sample, step int64) int { return cmp.Compare(s.Step, step) })
	return step-last > 1+step/20 || last > step && int64(kept) < min(step, 40)
}
