package app

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// A Command is something to do, with its arguments. The functions in
// commands.go make them. It either does its work at once or starts a job.
type Command struct {
	Name string

	effect effect
	// guard is the key or group that a link or a lesson can lock it by.
	guard string
	run   func(*App) error
}

// An effect says how a command gets on with a job that is under way.
type effect uint8

const (
	looks    effect = iota // leaves the run alone
	edits                  // must wait for a job that needs the run to hold still
	replaces               // cancels the job
)

// Allowed reports whether the user may run a command.
func (a *App) Allowed(c Command) bool { return c.guard == "" || !a.View.Locked(c.guard) }

// Do runs a command for the user, and shows any error. It reports whether there was none.
func (a *App) Do(c Command) bool {
	// What the first cell of a stroke had to say holds for the whole of it.
	if !a.Work.history.stroking() {
		a.Feedback.makeWayFor(c)
	}
	err := a.Try(c)
	if err != nil {
		a.Feedback.complain(err)
	}
	return err == nil
}

// Enter runs the command of a field. It returns the reason for a refusal, which
// belongs beside the field, or "". An offer stays, since the click that ended the typing may be for it.
func (a *App) Enter(c Command) (refusal string) {
	if a.Feedback.Notice.Offer.Label == "" {
		a.Feedback.dismiss()
	}
	if err := a.Try(c); err != nil {
		return sentence(err)
	}
	return ""
}

// firstSlice is all the time that most jobs need.
const firstSlice = 25 * time.Millisecond

// Try runs a command for the user and returns any error. A job that it starts gets a first slice at once.
func (a *App) Try(c Command) error {
	earlier := a.Jobs.current
	switch {
	case !a.Allowed(c):
		return errors.New("that is locked here")
	case earlier != nil && earlier.exclusive && c.effect == edits:
		return fmt.Errorf("wait for this to finish, or stop it: %s", strings.ToLower(earlier.label))
	}
	piece := a.Work.Piece
	err := a.perform(c)
	if a.Work.Piece != piece && c.guard != "" {
		a.Opener.leaveAddress()
	}
	if a.Jobs.current != earlier && a.Jobs.current != nil {
		a.Proceed(firstSlice)
	}
	return err
}

func (a *App) perform(c Command) error {
	a.Feedback.Revision++
	a.Work.used = true
	err := c.run(a)
	a.settle()
	return err
}

// A call is a request from a script.
type call struct {
	command Command
	// question stands in for the command if it is set.
	question func() (any, error)
	answer   func(any, error)
}

// JSON is a result that is already encoded.
type JSON []byte

// Call runs a command for a script, which locks do not bind. Calls take turns,
// so each sees what the one before did; only pause goes ahead, and stops a long
// one. The result may be [JSON].
func (a *App) Call(c Command, answer func(result any, err error)) {
	if c.Name == Pause().Name {
		answer(nil, a.perform(c))
		return
	}
	a.calls = append(a.calls, call{command: c, answer: answer})
	a.serveCalls()
}

// Ask answers a script's question, in its turn among the calls.
func (a *App) Ask(question func() (any, error), answer func(result any, err error)) {
	a.calls = append(a.calls, call{question: question, answer: answer})
	a.serveCalls()
}

func (a *App) serveCalls() {
	for a.Jobs.current == nil && len(a.calls) > 0 {
		next := a.calls[0]
		a.calls = a.calls[1:]
		if next.question != nil {
			next.answer(next.question())
			continue
		}
		err := a.perform(next.command)
		if a.Jobs.current == nil {
			next.answer(nil, err)
		} else {
			a.Jobs.current.answer = next.answer
		}
	}
}
