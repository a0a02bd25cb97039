package app

import (
	"errors"
	"time"

	"qplayground/game/run/task"
)

// A job is a command that takes many slices. Play waits for it.
type job struct {
	label string
	// progress is from 0 to 1, or nil if unknown.
	progress func() float64
	// exclusive jobs need the run to hold still.
	exclusive bool
	// replaying jobs are taking the run to the step target.
	replaying bool
	target    int64

	task   *task.Task
	began  time.Time
	result any
	err    error
	then   func() error     // finishes the work with what would cancel a job that was still running
	done   func(any, error) // set if a script is waiting
}

var errStopped = errors.New("it was stopped before it finished")

func (a *App) start(j *job, work func(pause func() bool) (any, error)) {
	a.cancelJob()
	j.began = time.Now()
	j.task = task.Start(func(pause func() bool) { j.result, j.err = work(pause) })
	a.job = j
}

func (a *App) cancelJob() {
	if j := a.job; j != nil {
		a.job = nil
		j.task.Stop()
		if j.done != nil {
			j.done(nil, errStopped)
		}
	}
}

// Busy reports whether [App.Work] has anything to do.
func (a *App) Busy() bool { return a.job != nil || len(a.waiting) > 0 }

// Work carries on with any job for about that long.
func (a *App) Work(budget time.Duration) {
	deadline := time.Now().Add(budget)
	for a.serve(); a.job != nil && a.job.task.Continue(deadline); a.serve() {
		j := a.job
		a.job = nil
		if j.then != nil {
			j.err = j.then()
		}
		a.Revision++
		a.settle()
		if j.done != nil {
			j.done(j.result, j.err)
		} else if j.err != nil {
			a.complain(j.err)
		}
	}
	a.settle()
}

// Finish works until no job is left.
func (a *App) Finish() {
	for a.Busy() {
		a.Work(time.Second)
	}
}

// Job describes a job that has gone on long enough to be worth showing. Its
// progress is from 0 to 1, or negative if unknown.
func (a *App) Job() (label string, progress float64, shown bool) {
	j := a.job
	if j == nil || time.Since(j.began) < 400*time.Millisecond {
		return "", 0, false
	}
	if j.progress == nil {
		return j.label, -1, true
	}
	return j.label, j.progress(), true
}
