package app

import (
	"errors"
	"time"

	"qplayground/game/run/task"
)

// Jobs runs the one command at a time that takes many slices. Play waits for it.
type Jobs struct{ current *job }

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
	// then runs once the job is over. Whatever starts another job belongs here, or it would cancel this one.
	then func() error
	// answer is set if a script is waiting for the result.
	answer func(any, error)
}

var errStopped = errors.New("it was stopped before it finished")

func (js *Jobs) start(j *job, work func(pause func() bool) (any, error)) {
	js.cancel()
	j.began = time.Now()
	j.task = task.Start(func(pause func() bool) { j.result, j.err = work(pause) })
	js.current = j
}

func (js *Jobs) cancel() {
	j := js.current
	if j == nil {
		return
	}
	js.current = nil
	j.task.Stop()
	if j.answer != nil {
		j.answer(nil, errStopped)
	}
}

// advance works until the deadline, and returns the job if that finished it.
func (js *Jobs) advance(deadline time.Time) *job {
	j := js.current
	if j == nil || !j.task.Continue(deadline) {
		return nil
	}
	js.current = nil
	if j.then != nil {
		j.err = j.then()
	}
	return j
}

func (js *Jobs) replaying() bool { return js.current != nil && js.current.replaying }

// Status describes a job that has gone on long enough to be worth showing. Its
// progress is from 0 to 1, or negative if unknown.
func (js *Jobs) Status() (label string, progress float64, shown bool) {
	j := js.current
	switch {
	case j == nil || time.Since(j.began) < 400*time.Millisecond:
		return "", 0, false
	case j.progress == nil:
		return j.label, -1, true
	}
	return j.label, j.progress(), true
}
