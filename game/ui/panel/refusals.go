package panel

import (
	"maps"
	"slices"

	"qplayground/game/app"
	"qplayground/game/ui/control"
)

// A refusal is typed text that the app did not accept. It stays in its field
// until it is mended or put back, and until then nothing acts with the old value.
type refusal struct {
	control.Refusal
	text string
	// inUse is the value that the field would otherwise show.
	inUse string
}

// typed reports whether an event carries typed text.
func typed(n *node, event control.Event) bool {
	return n.Kind == control.Field || n.Kind == control.Area || n.Kind == control.Slider && !event.Slid
}

// stops reports whether a control only halts something, which is always safe.
func stops(n *node) bool {
	return n.Kind == control.Button && slices.Contains([]string{app.Pause().Name, app.Stop().Name, app.StopExperiment().Name}, n.Command("").Name)
}

// admits reports whether an event may go on to its node's command. Typing
// always may, and so may a refused field's own slider, which mends it.
func (p *Panel) admits(n *node, event control.Event) bool {
	if n.Refusal != nil && (event.PutBack || event.Slid) {
		p.forgetRefusal(n)
		return !event.PutBack
	}
	return !event.PutBack && (typed(n, event) || stops(n) || !p.StopForRefusal())
}

// noteAnswer keeps the app's answer to text that was typed in a node: a message, or "" for yes.
func (p *Panel) noteAnswer(n *node, text, message string) {
	if message == "" {
		p.forgetRefusal(n)
		return
	}
	if p.refusals == nil {
		p.refusals = map[string]*refusal{}
	}
	if p.refusals[n.ID] == nil {
		p.refusals[n.ID] = &refusal{inUse: n.Value}
	}
	p.refusals[n.ID].text, p.refusals[n.ID].Message = text, message
	p.screen = nil
}

func (p *Panel) forgetRefusal(n *node) {
	delete(p.refusals, n.ID)
	p.screen = nil
}

// StopForRefusal reports whether a click or key must not act, because a field
// within reach holds refused text. If so, the focus goes back to that field.
func (p *Panel) StopForRefusal() bool {
	if len(p.refusals) == 0 {
		return false
	}
	reach := p.Screen()
	if reach.Dialog != nil {
		reach = &control.Screen{Dialog: reach.Dialog}
	}
	for n := range reach.All() {
		if n.Refusal != nil {
			p.refusals[n.ID].Reminders++
			p.screen = nil
			return true
		}
	}
	return false
}

// markRefusals puts refused text back in its fields. A refusal ends when its
// field goes, or when a link or a script gives the field another value.
func (p *Panel) markRefusals(screen *control.Screen) {
	maps.DeleteFunc(p.refusals, func(id string, r *refusal) bool {
		n := screen.Find(id)
		// A Q-value changes by itself while the agent learns.
		return n == nil || n.Disabled || n.Value != r.inUse && !p.App.Playback.Playing
	})
	for id, r := range p.refusals {
		n, mark := screen.Find(id), r.Refusal
		r.inUse = n.Value
		n.Value, n.Refusal = r.text, &mark
	}
}
