// Package app is the playground without its screen. An [App] is a few owners,
// each with one part of the state, and one table of commands in commands.go.
// Buttons, keys, the page's API and tests all go through that table, and a
// failed command changes nothing.
//
// An App is for one goroutine. Its owner calls [App.Tick] once a frame.
package app

import (
	"time"

	"qplayground/game/app/host"
	"qplayground/game/app/shelf"
	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/maps/document"
)

// An App is one open playground. Exported fields, its own and its owners', are
// for reading; commands change them. Each owner uses only those listed before it.
type App struct {
	Host    *host.Host
	Run     *run.Run
	Insight insight.Insight

	Feedback   *Feedback
	Jobs       *Jobs
	Work       *Work
	Library    *Library
	Playback   *Playback
	View       *View
	Experiment *Experiment
	Opener     *Opener
	Editor     *Editor
	Lessons    *Lessons
	Files      *Files

	calls []call
}

// New opens the opening map, paused. [Opener.Start] opens what the user came for.
func New(h *host.Host) *App {
	doc, err := document.Builtin(document.OpeningMap)
	if err != nil {
		panic(err) // it is compiled in, and tested
	}
	r, feedback, jobs := run.New(doc), &Feedback{host: h}, &Jobs{}
	work := &Work{Piece: &Piece{Map: document.OpeningMap}, run: r, feedback: feedback, jobs: jobs}
	library := &Library{host: h, feedback: feedback, work: work, shelf: shelf.Own(h.Store)}
	playback := &Playback{run: r, feedback: feedback, jobs: jobs, work: work}
	view := newView(h, r, feedback, work, library, playback)
	playback.chosen = view.current
	experiment := &Experiment{host: h, run: r, feedback: feedback, work: work, playback: playback, view: view}
	opener := &Opener{host: h, feedback: feedback, work: work, library: library, playback: playback, view: view, experiment: experiment}
	opener.left, opener.histories = map[string]*Piece{}, map[string]leftHistory{}
	editor := &Editor{run: r, feedback: feedback, jobs: jobs, work: work, playback: playback, view: view, experiment: experiment, opener: opener}
	return &App{
		Host: h, Run: r, Feedback: feedback, Jobs: jobs, Work: work, Library: library, Playback: playback, View: view, Experiment: experiment, Opener: opener,
		Editor:  editor,
		Lessons: &Lessons{host: h, run: r, feedback: feedback, jobs: jobs, work: work, library: library, playback: playback, view: view, opener: opener},
		Files:   &Files{host: h, run: r, feedback: feedback, jobs: jobs, work: work, library: library, view: view, experiment: experiment, opener: opener, editor: editor},
	}
}

// Current is the agent whose settings and numbers are shown.
func (a *App) Current() *run.Agent { return a.View.current() }

// Link opens the work as it stands.
func (a *App) Link() string { return a.Host.BaseURL + a.Work.fragment() }

// Tick moves on by the time since the last frame. Learning gets at most the budget.
func (a *App) Tick(elapsed, budget time.Duration) {
	if !a.Busy() {
		a.Playback.advance(elapsed, budget)
	}
	a.settle()
	a.Feedback.expire()
	a.Experiment.collect()
	a.Library.autosave(a.Playback.Playing)
}

// Hurry learns between frames, which a slow screen leaves far apart. It reports whether the run is flat out, and so wants that.
func (a *App) Hurry(budget time.Duration) bool {
	if a.Busy() || !a.Playback.flatOut() {
		return false
	}
	a.Playback.playSteps(0, budget)
	a.settle()
	return true
}

// Think gives the solver and the like a turn. They get less while the agents play.
func (a *App) Think() {
	if a.Busy() {
		return
	}
	budget, rest := 8*time.Millisecond, time.Duration(0)
	if a.Playback.Playing {
		budget, rest = 600*time.Microsecond, 200*time.Millisecond
	}
	a.Insight.Work(a.Run, time.Now().Add(budget), rest)
	a.View.followTrail(time.Now().Add(budget))
	a.Playback.catchUpSweeps(time.Now().Add(budget))
}

// Busy reports whether [App.Proceed] has anything to do.
func (a *App) Busy() bool { return a.Jobs.current != nil || len(a.calls) > 0 }

// Idle reports whether nothing will change until the user acts.
func (a *App) Idle() bool {
	working := a.Playback.Playing || a.Busy() || a.Experiment.Running
	catchingUp := !a.Insight.Current(a.Run) || a.View.watch.recovery != nil || a.Playback.sweepsBehind()
	return !working && !catchingUp && a.Feedback.Notice.expires.IsZero() && !a.Work.changed
}

// Proceed carries on with any job, and the calls that wait for it, for about that long.
func (a *App) Proceed(budget time.Duration) {
	deadline := time.Now().Add(budget)
	for {
		a.serveCalls()
		finished := a.Jobs.advance(deadline)
		a.settle()
		if finished == nil {
			return
		}
		a.Feedback.Revision++
		if finished.answer != nil {
			finished.answer(finished.result, finished.err)
		} else if finished.err != nil {
			a.Feedback.complain(finished.err)
		}
	}
}

// Finish works until no job is left.
func (a *App) Finish() {
	for a.Busy() {
		a.Proceed(time.Second)
	}
}

// settle follows anything that may have moved the run.
func (a *App) settle() {
	a.View.fitToRun()
	a.Work.reportDifference()
}
