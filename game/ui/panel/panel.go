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
	now := stamp{revision: a.Revision, insight: a.Insight.Revision, step: a.Run.Step()}
	if a.Experiment.Results != nil {
		now.runs = a.Experiment.Results.RunsDone
	}
	_, _, now.working = a.Job()
	streaming := a.FasterThan(app.ReadableSpeed) || a.Experiment.Running || a.Busy()
	if p.screen == nil || now.revision != p.shows.revision ||
		(now != p.shows || now.working) && (!streaming || time.Since(p.builtAt) > 150*time.Millisecond) {
		p.screen, p.shows, p.builtAt = builder{a}.screen(), now, time.Now()
		p.markRefusals(p.screen)
	}
	return p.screen
}

// Handle runs the command behind a control.
func (p *Panel) Handle(event control.Event) {
	a, node := p.App, p.Screen().Find(event.ID)
	if node == nil || node.Disabled || node.Command == "" || !p.admits(node, event) {
		a.EndGesture()
		return
	}
	args, value := app.Args{}, any(event.Value)
	for name, arg := range node.Args {
		args[name] = arg
	}
	if position, err := strconv.Atoi(event.Value); event.Slid && node.At != nil && err == nil {
		value = node.At(max(0, min(position, node.Steps)))
	}
	if node.Sends != "" {
		args[node.Sends] = value
	}
	if event.Live {
		a.BeginGesture()
	}
	if typed(node, event) {
		p.noteAnswer(node, event.Value, a.Enter(node.Command, args))
	} else {
		a.Do(node.Command, args)
	}
	if !event.Live {
		a.EndGesture()
	}
}

// A builder makes the nodes for an app as it stands.
type builder struct{ *app.App }

func (b builder) screen() *control.Screen {
	s := &control.Screen{Guide: b.guide(), Tools: b.tools(), Transport: b.transport(), Notice: b.notice(), Dialog: b.dialog()}
	if !b.Display.Embed {
		s.Header = b.header()
	}
	if !b.sideIsFolded() {
		s.Side = b.side()
	}
	for node := range s.All() {
		if node.Command != "" && node.Kind != control.Dialog && !b.Allowed(node.Command, node.Args) {
			node.Disabled = true
		}
	}
	return s
}

// sideIsFolded means that an embed has the side panel behind a button.
func (b builder) sideIsFolded() bool { return b.Display.Embed && b.Environment.Narrow }
