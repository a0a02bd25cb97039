package app

import (
	"fmt"
	"time"

	"qplayground/game/draw/figure"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/game/run/report"
	"qplayground/maps/param"
)

// Playback moves the run through time. It never edits it.
type Playback struct {
	Playing bool
	// Stepping means that the user is going one step at a time, and so wants to read each.
	Stepping bool

	run      *run.Run
	feedback *Feedback
	jobs     *Jobs
	work     *Work
	// chosen is the agent whose settings are shown. Value iteration takes its discount.
	chosen func() *run.Agent

	// owed is the steps or sweeps that are due at the present speed.
	owed   float64
	sweeps sweeper
}

// ReadableSpeed is the most steps a second at which one update can be read.
const ReadableSpeed = 5

func (p *Playback) speed() float64 { return p.work.ViewKeys().Number("speed") }

// FasterThan reports whether the run is playing at more than some steps a second.
func (p *Playback) FasterThan(speed float64) bool {
	return p.Playing && (p.speed() == param.FlatOut || p.speed() > speed)
}

func (p *Playback) flatOut() bool {
	return p.Playing && !p.Sweeping() && p.speed() == param.FlatOut && p.budgetLeft() > 0
}

// advance plays one frame.
func (p *Playback) advance(elapsed, budget time.Duration) {
	switch {
	case !p.Playing:
	case p.Sweeping():
		p.playSweeps(elapsed)
	default:
		p.playSteps(elapsed, budget)
		p.stopAtBudget()
	}
}

func (p *Playback) playSteps(elapsed, budget time.Duration) {
	due := int64(param.MaxStep)
	if p.speed() != param.FlatOut {
		// Time lost to a slow frame or a hidden tab is not made up.
		p.owed += p.speed() * min(elapsed, 200*time.Millisecond).Seconds()
		due = int64(p.owed)
		p.owed -= float64(due)
	}
	due = min(due, p.budgetLeft())
	deadline := time.Now().Add(budget)
	for due > 0 {
		slice := min(due, p.run.Slice())
		p.run.Advance(slice)
		due -= slice
		if due > 0 && time.Now().After(deadline) {
			break
		}
	}
}

// budgetLeft is how many more steps a lesson's task lets the run play.
func (p *Playback) budgetLeft() int64 {
	if !p.work.InLesson() || !p.work.Course.Current().JudgesRun() {
		return param.MaxStep
	}
	return p.work.Course.Current().Budget - p.run.Step()
}

// stopAtBudget does what no hand could do at speed.
func (p *Playback) stopAtBudget() {
	if p.budgetLeft() <= 0 {
		p.halt()
		p.work.replayTo(p.work.Course.Current().Budget)
		p.feedback.inform("That is the whole budget. Check it, or reset and try again.")
	}
}

func (p *Playback) play() {
	p.Playing, p.owed = true, 1
	p.Stepping = p.Stepping && !p.FasterThan(ReadableSpeed)
	p.feedback.Announcement = "Playing."
	p.feedback.emit("play", nil)
}

// pause leaves a job such as solving alone, so that a script does not interrupt its own question.
func (p *Playback) pause() {
	if j := p.jobs.current; j != nil && (j.replaying || !j.exclusive) {
		p.work.stopJob()
	}
	p.halt()
	p.feedback.Announcement = "Paused. " + figure.Progress(p.run) + "."
}

func (p *Playback) stop() {
	p.work.stopJob()
	p.pause()
}

// halt stops playing, and leaves any job to go on.
func (p *Playback) halt() {
	if p.Playing {
		p.Playing = false
		p.feedback.emit("pause", map[string]any{"step": p.run.Step()})
	}
}

func (p *Playback) step(shown func() *run.Agent) {
	p.jobs.cancel()
	p.halt()
	if p.Sweeping() {
		p.sweepBy(1)
		return
	}
	p.stepOnce(shown)
}

// stepOnce takes a step, and announces what it was for the agent that is shown.
func (p *Playback) stepOnce(shown func() *run.Agent) {
	p.run.Advance(1)
	p.Stepping = true
	if !shown().Taped {
		// An edit that followed the step has renumbered the states or actions that it names.
		p.feedback.Announcement = fmt.Sprintf("Step %d: the world changed.", p.run.Step())
		return
	}
	move := shown().Tape.Move
	p.feedback.Announcement = fmt.Sprintf("Step %d: %s from %s, reward %s.",
		p.run.Step(), p.run.World().ActionNames()[move.Action], p.run.World().StateName(move.State), numeral.Value(move.Reward))
	if move.Last() {
		p.announceEpisode(shown())
	}
}

func (p *Playback) announceEpisode(agent *run.Agent) {
	episode := agent.LastEpisode()
	p.feedback.Announcement = fmt.Sprintf("Episode %d took %s and earned %s.", agent.Episodes(), numeral.Plural(episode.Steps, "step"), numeral.Value(episode.Return))
}

func (p *Playback) back() {
	p.halt()
	if p.Sweeping() {
		p.sweepBy(-1)
		return
	}
	p.Stepping = true
	p.work.replayTo(max(0, p.work.Document().Step-1))
}

func (p *Playback) seek(step int64) error {
	if step < 0 || step > param.MaxStep {
		return fmt.Errorf("step must be from 0 to %d, not %d", int64(param.MaxStep), step)
	}
	p.halt()
	p.work.replayTo(step)
	return nil
}

func (p *Playback) trainEpisodes(episodes int64, shown func() *run.Agent) {
	goal := p.run.MoreEpisodes(episodes)
	j := &job{label: "Training", progress: func() float64 { return 1 - float64(p.run.EpisodesLeft(goal))/float64(episodes) }}
	p.halt()
	p.jobs.start(j, func(pause func() bool) (any, error) {
		for p.run.EpisodesLeft(goal) > 0 {
			if err := p.run.Pursue(goal, p.run.Slice()); err != nil || !pause() {
				return nil, err
			}
		}
		p.announceEpisode(shown())
		return nil, nil
	})
}

func (p *Playback) trainSteps(steps int64) error {
	if most := param.MaxStep - p.run.Step(); steps < 0 || steps > most {
		return fmt.Errorf("steps must be from 0 to %d, not %d", most, steps)
	}
	end := p.run.Step() + steps
	j := &job{label: "Training", progress: func() float64 { return 1 - float64(end-p.run.Step())/float64(steps) }}
	p.halt()
	p.jobs.start(j, func(pause func() bool) (any, error) {
		for p.run.Step() < end && pause() {
			p.run.Advance(min(p.run.Slice(), end-p.run.Step()))
		}
		return nil, nil
	})
	return nil
}

func (p *Playback) state() {
	p.jobs.start(&job{label: "Solving", exclusive: true}, func(pause func() bool) (any, error) {
		scores, err := report.Scores(p.run, pause)
		if err != nil {
			return nil, err
		}
		return JSON(report.StateJSON(p.run, scores, pause)), nil
	})
}
