// Package panel describes the app as a tree of controls, and turns what the
// renderers report back into commands. It is the same on the page and the desktop.
package panel

import (
	"strconv"
	"time"

	"qplayground/game/app"
	"qplayground/game/ui/control"
)

// A Panel keeps a screen up to date with an app.
type Panel struct {
	App *app.App

	screen  *control.Screen
	shows   stamp
	builtAt time.Time
	// refusals are by the ID of their field.
	refusals map[string]*refusal
}

// A stamp changes whenever the screen might.
type stamp struct {
	revision, insight int
	step              int64
	runs              int
	working           bool
}

// Screen is the present tree. It is the same pointer until something changes.
// Numbers that stream by are refreshed only as fast as they can be read.
func (p *Panel) Screen() *control.Screen {
	a := p.App
	now := stamp{revision: a.Feedback.Revision, insight: a.Insight.Revision, step: a.Run.Step()}
	if a.Experiment.Results != nil {
		now.runs = a.Experiment.Results.RunsDone
	}
	_, _, now.working = a.Jobs.Status()
	streaming := a.Playback.FasterThan(app.ReadableSpeed) || a.Experiment.Running || a.Busy()
	if p.screen == nil || now.revision != p.shows.revision ||
		(now != p.shows || now.working) && (!streaming || time.Since(p.builtAt) > 150*time.Millisecond) {
		p.screen, p.shows, p.builtAt = builder{a}.screen(), now, time.Now()
		p.markRefusals(p.screen)
	}
	return p.screen
}

// Handle runs the command behind a control.
func (p *Panel) Handle(event control.Event) {
	work, node := p.App.Work, p.Screen().Find(event.ID)
	if node == nil || node.Disabled || node.Command == nil && node.Slide == nil || !p.admits(node, event) {
		work.EndGesture()
		return
	}
	if event.Live {
		work.BeginGesture()
	} else {
		defer work.EndGesture()
	}
	if typed(node, event) {
		p.noteAnswer(node, event.Value, p.App.Enter(commandFor(node, event)))
	} else {
		p.App.Do(commandFor(node, event))
	}
}

func commandFor(n *node, event control.Event) app.Command {
	if n.Slide != nil && (event.Slid || n.Command == nil) {
		position, _ := strconv.Atoi(event.Value)
		return n.Slide(max(0, min(position, n.Steps)))
	}
	return n.Command(event.Value)
}

// A builder makes the nodes for an app as it stands.
type builder struct{ *app.App }

func (b builder) screen() *control.Screen {
	build := b.workScreen
	if b.View.Lecture.On {
		build = b.lectureScreen
	}
	s := build()
	for node := range s.All() {
		if (node.Command != nil || node.Slide != nil) && !b.Allowed(commandFor(node, control.Event{})) {
			node.Disabled = true
		}
	}
	return s
}

func (b builder) workScreen() *control.Screen {
	s := &control.Screen{Guide: b.guide(), Tools: b.tools(), Transport: b.transport(), Notice: b.notice(), Dialog: b.dialog()}
	if !b.View.Display.Embed {
		s.Header = b.header()
	}
	if !b.sideIsFolded() {
		s.Side = b.side()
	}
	return s
}

// sideIsFolded means that an embed has the side panel behind a button.
func (b builder) sideIsFolded() bool { return b.View.Display.Embed && b.View.Environment.Narrow }
