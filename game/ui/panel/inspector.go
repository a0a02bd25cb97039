package panel

import (
	"fmt"
	"math"
	"strings"

	"qplayground/game/app"
	"qplayground/game/run/explain"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/rl"
)

// inspector shows the tape of the latest step. It computes nothing, and knows
// neither the kind of learner nor the kind of world.
func (b builder) inspector() *node {
	drive := &node{
		Kind: control.Toggle, ID: "tool-drive", Label: "Drive by hand", Help: "Move the agent with the arrow keys or taps on the board. Key: D",
		On: b.View.Tool == "drive", Command: does(app.ChooseTool("drive")),
	}
	if drive.On {
		drive.Command = does(app.ChooseTool("inspect"))
	}
	present := iconButton("expand", "Lecture view", app.Present())
	present.Help = "Lecture view. " + presentHelp
	nodes := []*node{row(text(control.Heading, "This update"), spacer(), tight(when(!b.View.Locked("inspector"), drive), present))}
	agent := b.Current()
	algorithm, _ := rl.AlgorithmNamed(agent.Settings().Algorithm)
	if !agent.Taped || b.Playback.FasterThan(app.ReadableSpeed) || b.Busy() {
		advice := explain.Awaited(!b.View.Hidden("transport"))
		return card("", append(nodes, text("", algorithm.Rule), text(control.Soft, advice))...)
	}

	tape := &agent.Tape
	e := explainer{names: b.Run.World(), tape: tape}
	nodes = append(nodes,
		text(control.Info, explain.Taker(agent)),
		text("", explain.Story(b.Run, agent)),
		text(control.Soft, tape.NoUpdate.Text(e.names)),
		text(control.Soft, tape.Remark.Text(e.names)))
	for _, line := range explain.Lines(tape, e.names, digits) {
		nodes = append(nodes, fact(line.Result.Symbol, line.Result.Number, line.Working()))
	}
	nodes = append(nodes, e.otherTargets()...)
	if len(tape.Updates) > 1 {
		nodes = append(nodes, b.fold("updates", "All "+numeral.Plural(len(tape.Updates), "update")+" of this step", e.updates()...))
	}
	if len(tape.Batch) > 0 {
		nodes = append(nodes, e.training()...)
		nodes = append(nodes, b.fold("batch-shown", "The batch", e.batch()...))
	}
	return card("", nodes...)
}

// An explainer puts a tape into a world's words.
type explainer struct {
	names rl.Names
	tape  *rl.Tape
}

func (e explainer) pair(state, action int) string {
	return e.names.StateName(state) + " " + e.names.ActionNames()[action]
}

// digits are enough that a rounded sum is off only in a place nobody checks, and then says ≈.
const digits = 7

func operand(value float64) string { return numeral.Digits(value, digits) }

// otherTargets are what Q-learning and SARSA would have aimed at, where this learner aimed elsewhere.
func (e explainer) otherTargets() (nodes []*node) {
	u := e.tape.Main()
	if u == nil || u.Cause != rl.Experience {
		return nil
	}
	best, taken := "from the best next value", "if the next action is "+e.names.ActionNames()[e.tape.NextAction]
	if u.Discount == 0 {
		best, taken = "the same, since nothing follows", "the same, since nothing follows"
	}
	return []*node{
		when(u.NextAction != rl.BestAction, fact("Q-learning's target", operand(e.tape.MaxTarget), best)),
		when(u.NextAction < 0 || u.Table != 0, fact("SARSA's target", operand(e.tape.SarsaTarget), taken)),
	}
}

const mostListed = 60

// listed is a table, with a note if it leaves out some of its rows.
func listed(table *node, rows int) []*node {
	return []*node{table, when(rows > mostListed, text(control.Soft, fmt.Sprintf("The first %d are shown.", mostListed)))}
}

func (e explainer) updates() []*node {
	table := &node{Kind: control.Table, ID: "updates", Label: "Updates of this step", Options: headings("Move", "Why", "Target", "Old", "New")}
	for _, u := range e.tape.Updates[:min(len(e.tape.Updates), mostListed)] {
		target := u.Target
		if u.Cause == rl.Traced {
			target = math.NaN() // a trace shares the latest error, and has no target of its own
		}
		table.Rows = append(table.Rows, []string{
			e.pair(u.State, u.Action), causeWords(&u), numeral.Digits(target, 4), numeral.Digits(u.Old, 4), numeral.Digits(u.New, 4),
		})
	}
	return listed(table, len(e.tape.Updates))
}

func causeWords(u *rl.Update) string {
	switch {
	case u.Cause == rl.Traced:
		return "trace " + numeral.Digits(u.Trace, 2)
	case u.Cause == rl.Returned:
		return numeral.Plural(u.Rewards, "step")
	case u.Bonus != 0:
		return "plan +" + numeral.Digits(u.Bonus, 2)
	case u.Cause == rl.Planned:
		return "planned"
	}
	return "real"
}

// training says how a gradient step went.
func (e explainer) training() []*node {
	return []*node{
		when(e.tape.Refreshed, text(control.Info, "The target network was refreshed on this step.")),
		fact("Loss", numeral.Digits(e.tape.Loss, 4), "mean Huber loss, with errors in units of "+numeral.Value(e.tape.Unit)),
		fact("Replay buffer", numeral.Plural(e.tape.Buffered, "move"), "target network refreshed "+numeral.Plural(e.tape.Refreshes, "time")),
	}
}

func (e explainer) batch() []*node {
	table := &node{Kind: control.Table, ID: "batch-samples", Label: "The batch", Options: headings("Move", "Reward", "Target", "Before", "After")}
	for _, s := range e.tape.Batch[:min(len(e.tape.Batch), mostListed)] {
		table.Rows = append(table.Rows, []string{
			e.pair(s.State, s.Action), numeral.Digits(s.Reward, 3), numeral.Digits(s.Target, 4), numeral.Digits(s.Before, 4), numeral.Digits(s.After, 4),
		})
	}
	return listed(table, len(e.tape.Batch))
}

func headings(labels ...string) (options []control.Option) {
	for _, label := range labels {
		options = append(options, control.Option{Value: strings.ToLower(label), Label: label})
	}
	return options
}
