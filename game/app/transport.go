package app

import (
	"errors"
	"math/rand/v2"
	"time"

	"qplayground/game/draw/figure"
	"qplayground/game/run/report"
	"qplayground/maps/param"
)

// Tick moves on by the time since the last frame. Learning gets at most the budget.
func (a *App) Tick(elapsed, budget time.Duration) {
	switch {
	case !a.Playing || a.Busy():
	case a.Sweeping():
		a.playSweeps(elapsed)
	default:
		a.playSteps(elapsed, budget)
	}
	if !a.Notice.expires.IsZero() && time.Now().After(a.Notice.expires) {
		a.Notice = Notice{}
		a.Revision++
	}
	a.collectResults()
	a.followLesson()
	a.autosave()
}

// Hurry learns between frames, which a slow screen leaves far apart. It reports whether the run is flat out, and so wants that.
func (a *App) Hurry(budget time.Duration) bool {
	if !a.Playing || a.Busy() || a.Sweeping() || a.View().Number("speed") != param.FlatOut || a.budgetLeft() <= 0 {
		return false
	}
	a.playSteps(0, budget)
	return true
}

// Think gives the solver and the like a turn. They get less while the agents play.
func (a *App) Think() {
	if a.Busy() {
		return
	}
	budget, rest := 8*time.Millisecond, time.Duration(0)
	if a.Playing {
		budget, rest = 600*time.Microsecond, 200*time.Millisecond
	}
	a.Insight.Work(a.Run, time.Now().Add(budget), rest)
	a.followTrail(time.Now().Add(budget))
	a.catchUpSweeps(time.Now().Add(budget))
}

// Idle reports whether nothing will change until the user acts.
func (a *App) Idle() bool {
	return !a.Playing && !a.Busy() && !a.Experiment.Running && a.Insight.Current(a.Run) &&
		a.watch.recovery == nil && !a.sweepsBehind() && a.Notice.expires.IsZero() && !a.dirty
}

// ReadableSpeed is the most steps a second at which one update can be read.
const ReadableSpeed = 5

// FasterThan reports whether the run is playing at more than some steps a second.
func (a *App) FasterThan(speed float64) bool {
	set := a.View().Number("speed")
	return a.Playing && (set == param.FlatOut || set > speed)
}

func (a *App) playSteps(elapsed, budget time.Duration) {
	due := int64(param.MaxStep)
	if speed := a.View().Number("speed"); speed != param.FlatOut {
		// Time lost to a slow frame or a hidden tab is not made up.
		a.owed += speed * min(elapsed, 200*time.Millisecond).Seconds()
		due = int64(a.owed)
		a.owed -= float64(due)
	}
	due = min(due, a.budgetLeft())
	for deadline := time.Now().Add(budget); due > 0; {
		slice := min(due, a.Run.Slice())
		a.Run.Advance(slice)
		if due -= slice; due > 0 && time.Now().After(deadline) {
			break
		}
	}
	a.settle()
}

func (a *App) play(Args) error {
	a.Playing, a.owed, a.Announcement = true, 1, "Playing."
	a.Stepping = a.Stepping && !a.FasterThan(ReadableSpeed)
	a.emit("play", nil)
	return nil
}

func (a *App) pause(args Args) error {
	// A script's pause does not interrupt a question that it asked itself.
	if a.job != nil && (args.has("anything") || a.job.replaying || !a.job.exclusive) {
		a.cancelJob()
	}
	a.halt()
	a.Announcement = "Paused. " + figure.Progress(a.Run) + "."
	return nil
}

func (a *App) halt() {
	if a.Playing {
		a.Playing = false
		a.emit("pause", map[string]any{"step": a.Run.Step()})
	}
}

func (a *App) step(Args) error {
	a.cancelJob()
	a.halt()
	if a.Sweeping() {
		a.sweepBy(1)
		return nil
	}
	a.Run.Advance(1)
	a.Stepping = true
	a.announceMove()
	return nil
}

func (a *App) back(Args) error {
	a.halt()
	if a.Sweeping() {
		a.sweepBy(-1)
		return nil
	}
	a.Stepping = true
	doc := a.Document()
	a.replayTo(max(0, doc.Step-1))
	return nil
}

func (a *App) seek(args Args) error {
	step, err := args.whole("step", 0, param.MaxStep)
	if err == nil {
		a.halt()
		a.replayTo(step)
	}
	return err
}

func (a *App) replayTo(step int64) {
	if a.cancelJob(); step == a.Run.Step() {
		return
	}
	j := &job{label: "Replaying the run", exclusive: true, replaying: true, target: step}
	j.progress = func() float64 { return min(1, float64(a.Run.Step())/float64(max(step, 1))) }
	a.start(j, func(pause func() bool) (any, error) {
		for !a.Run.Approach(step, a.Run.Slice()) && pause() {
		}
		return nil, nil
	})
}

func (a *App) train(args Args) error {
	if args.has("steps") == args.has("episodes") {
		return errors.New("train needs either steps or episodes")
	}
	if args.has("steps") {
		return a.trainSteps(args)
	}
	episodes, err := args.whole("episodes", 0, param.MaxStep)
	if err != nil {
		return err
	}
	goal := a.Run.MoreEpisodes(episodes)
	j := &job{label: "Training", progress: func() float64 { return 1 - float64(a.Run.EpisodesLeft(goal))/float64(episodes) }}
	a.halt()
	a.start(j, func(pause func() bool) (any, error) {
		for a.Run.EpisodesLeft(goal) > 0 {
			if err := a.Run.Pursue(goal, a.Run.Slice()); err != nil || !pause() {
				return nil, err
			}
		}
		a.announceEpisode()
		return nil, nil
	})
	return nil
}

func (a *App) trainSteps(args Args) error {
	steps, err := args.whole("steps", 0, param.MaxStep-a.Run.Step())
	if err != nil {
		return err
	}
	end := a.Run.Step() + steps
	a.halt()
	a.start(&job{label: "Training", progress: func() float64 { return 1 - float64(end-a.Run.Step())/float64(steps) }},
		func(pause func() bool) (any, error) {
			for a.Run.Step() < end && pause() {
				a.Run.Advance(min(a.Run.Slice(), end-a.Run.Step()))
			}
			return nil, nil
		})
	return nil
}

func (a *App) state(Args) error {
	a.start(&job{label: "Solving", exclusive: true}, func(pause func() bool) (any, error) {
		scores, err := report.Scores(a.Run, pause)
		if err != nil {
			return nil, err
		}
		return JSON(report.StateJSON(a.Run, scores, pause)), nil
	})
	return nil
}

func (a *App) reset(Args) error {
	doc := a.Document()
	if doc.Step > 0 || a.Run.End() > 0 || len(doc.Changes) > 0 {
		a.remember(true)
		a.replace(doc.Restarted(), 0)
	}
	a.Announcement = "Reset. The drawing is kept."
	a.emit("reset", nil)
	return nil
}

func (a *App) newSeed(Args) error {
	doc := a.Document()
	seed := doc.Seed()
	for seed == doc.Seed() {
		seed = 1 + rand.Int64N(99_999)
	}
	return a.set(Args{"name": "seed", "value": seed})
}
