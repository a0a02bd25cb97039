// Package task runs long work a slice at a time on one thread, so that the
// screen never stalls. The work is ordinary code that calls pause now and then.
package task

import (
	"iter"
	"time"
)

// A Task is work in progress.
type Task struct {
	resume   func() (struct{}, bool)
	stop     func()
	deadline time.Time
}

// Start prepares work without running any. Work must return soon after pause reports false.
func Start(work func(pause func() bool)) *Task {
	t := &Task{}
	t.resume, t.stop = iter.Pull(func(yield func(struct{}) bool) {
		stopped := false
		work(func() bool {
			stopped = stopped || !time.Now().Before(t.deadline) && !yield(struct{}{})
			return !stopped
		})
	})
	return t
}

// Continue works until the deadline, and reports whether the work has finished.
func (t *Task) Continue(deadline time.Time) bool {
	t.deadline = deadline
	_, more := t.resume()
	return !more
}

// Stop abandons the work. A nil task is already stopped.
func (t *Task) Stop() {
	if t != nil {
		t.stop()
	}
}

// Straight is a pause that never does, for work that may take as long as it likes.
func Straight() bool { return true }
