package panel

import (
	"fmt"
	"math"
	"strings"

	"qplayground/game/app"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps"
	"qplayground/rl"
)

// inspector formats the tape of the latest step. It computes nothing.
func (b builder) inspector() *node {
	drive := &node{
		Kind: control.Toggle, ID: "tool-drive", Label: "Drive by hand", Help: "Move the agent with the arrow keys or taps on the board. Key: D",
		On: b.View.Tool == "drive", Command: does(app.ChooseTool("drive")),
	}
	if drive.On {
		drive.Command = does(app.ChooseTool("inspect"))
	}
	nodes := []*node{row(text(control.Heading, "This update"), spacer(), when(!b.View.Locked("inspector"), drive))}
	agent := b.Current()
	if !agent.Taped || b.Playback.FasterThan(app.ReadableSpeed) || b.Busy() {
		advice := "Pause or step to see one update with its real numbers."
		if b.View.Hidden("transport") {
			advice = "Its real numbers appear here after a move."
		}
		return card("", append(nodes, when(agent.Settings().Uses("alpha_schedule"), text("", "Q(s,a) ← Q(s,a) + α [target − Q(s,a)]")),
			text(control.Soft, advice))...)
	}
	e := explainer{world: b.Run.World(), tape: &agent.Tape}
	nodes = append(nodes, text("", e.story()))
	if len(e.tape.Batch) > 0 && agent.Network() != nil {
		return card("", append(nodes, b.batch(e)...)...)
	}
	if len(e.tape.Updates) == 0 {
		return card("", append(nodes, text(control.Soft, whyNoUpdate(agent.Settings())))...)
	}
	main := e.mainUpdate()
	nodes = append(append(nodes, text(control.Soft, e.subject(main))), e.arithmetic(main)...)
	if len(e.tape.Updates) > 1 {
		nodes = append(nodes, b.fold("updates", "All "+numeral.Plural(len(e.tape.Updates), "update")+" of this step", e.list()...))
	}
	return card("", nodes...)
}

func whyNoUpdate(s rl.Settings) string {
	switch {
	case !s.Uses("initial_q"):
		return "This agent learns nothing."
	case s.Uses("hidden"):
		return "The network made no update on this step."
	case !s.Uses("exploration"):
		return "No update: the dataset has no move in this world."
	case s.Uses("n"):
		return fmt.Sprintf("No update yet: each move waits for %s, or the end of the episode.", numeral.Plural(s.N, "reward"))
	case s.Uses("theta"):
		return "No update: no remembered move has an error above θ."
	}
	return "No update yet: it waits for the episode to finish."
}

type explainer struct {
	world maps.World
	tape  *rl.Tape
}

func (e explainer) story() string {
	m := e.tape.Move
	how := map[rl.Reason]string{rl.Greedy: "chose", rl.Explored: "explored by going", rl.Forced: "was driven"}[m.Reason]
	story := fmt.Sprintf("From %v it %s %s", e.world.StateName(m.State), how, e.world.ActionNames()[m.Action])
	if int(m.Label) != m.Action {
		story += ", but slipped " + e.world.ActionNames()[m.Label] + ","
	}
	switch {
	case m.Ended && m.Discount != 0:
		return story + " and got " + numeral.Reward(m.Reward) + ". The episode ended, yet by mistake the target looks on to " + e.world.StateName(m.Next) + "."
	case m.Ended:
		return story + " and got " + numeral.Reward(m.Reward) + ". The episode ended, so nothing follows."
	case m.Next == m.State:
		story += " and stayed there"
	default:
		story += " and reached " + e.world.StateName(m.Next)
	}
	story += ", for " + numeral.Reward(m.Reward) + "."
	if m.Cut && m.Discount == 0 {
		return story + " The time limit cut the episode off, and no future value is counted."
	} else if m.Cut {
		return story + " The time limit cut the episode off; the future still counts."
	}
	return story
}

// mainUpdate is the one for the move just made, or else the first.
func (e explainer) mainUpdate() *rl.Update {
	for i := range e.tape.Updates {
		if e.tape.Updates[i].Cause == rl.Experience {
			return &e.tape.Updates[i]
		}
	}
	return &e.tape.Updates[0]
}

func (e explainer) pair(state, action int) string {
	return fmt.Sprintf("%v %s", e.world.StateName(state), e.world.ActionNames()[action])
}

func (e explainer) subject(u *rl.Update) string {
	switch {
	case u.Table != 0:
		return fmt.Sprintf("Table %c is updated. It chose %s as the next action, and table %c judged it.", u.Table, e.world.ActionNames()[u.NextAction], 'A'+'B'-u.Table)
	case u.Cause == rl.Returned:
		return fmt.Sprintf("It updates %s from the %s since.", e.pair(u.State, u.Action), numeral.Plural(u.Rewards, "reward"))
	case u.Cause == rl.Logged:
		return "That move taught it nothing. It learned from a logged one: " + e.pair(u.State, u.Action) + "."
	case u.Cause == rl.Planned:
		return "First in the queue of remembered moves was " + e.pair(u.State, u.Action) + "."
	}
	return ""
}

// digits are enough that a rounded sum is off only in a place nobody checks, and then says ≈.
const digits = 7

func operand(value float64) string {
	if value < 0 {
		return "(" + numeral.Digits(value, digits) + ")"
	}
	return numeral.Digits(value, digits)
}

func equals(values ...float64) string {
	for _, value := range values {
		if numeral.Digits(value, digits) != numeral.Digits(value, 12) {
			return " ≈ "
		}
	}
	return " = "
}

// formula writes an update's target in symbols.
func (e explainer) formula(u *rl.Update) string {
	reward, discount, future := "r", "γ", "max Q(s′,·)"
	if u.Rewards > 1 {
		reward, discount = "r + γ r′ + …", fmt.Sprintf("γ^%d", u.Rewards)
	}
	switch {
	case u.Discount == 0:
		return reward
	case u.Table != 0:
		future = fmt.Sprintf("%c(s′, %s)", 'A'+'B'-u.Table, e.world.ActionNames()[u.NextAction])
	case u.NextAction == rl.LoggedActions:
		future = "expectile of logged Q(s′,·)"
	case u.NextAction == rl.AllActions:
		future = "Σ π(a′) Q(s′,a′)"
	case u.NextAction >= 0:
		future = "Q(s′, " + e.world.ActionNames()[u.NextAction] + ")"
	}
	return reward + " + " + discount + " " + future
}

func (e explainer) arithmetic(u *rl.Update) []*node {
	shown := func(value float64) string { return numeral.Digits(value, digits) }
	name, sum := "Q", shown(u.Reward)
	if u.Table != 0 {
		name = string(u.Table)
	}
	if u.Discount != 0 {
		sum += " + " + shown(u.Discount) + " × " + operand(u.Future)
	}
	// An error too small to show in the values it is the difference of would only puzzle.
	delta := u.Error
	if shown(u.Target) == shown(u.Old) {
		delta = 0
	}
	nodes := []*node{
		fact("Target", shown(u.Target), e.formula(u)+equals(u.Reward, u.Discount, u.Future, u.Target)+sum),
		fact("TD error δ", shown(delta), "target − "+name+equals(u.Target, u.Old)+shown(u.Target)+" − "+operand(u.Old)),
		fact(fmt.Sprintf("New %s(s, %s)", name, e.world.ActionNames()[u.Action]), shown(u.New),
			name+" + α δ"+equals(u.Old, u.Alpha, u.Error, u.New)+shown(u.Old)+" + "+shown(u.Alpha)+" × "+operand(delta)),
	}
	if u.Cause != rl.Experience {
		return nodes
	}
	if u.NextAction != rl.BestAction {
		nodes = append(nodes, fact("Q-learning's target", shown(e.tape.MaxTarget), "from the best next value"))
	}
	if u.NextAction < 0 || u.Table != 0 {
		detail := "if the next action is " + e.world.ActionNames()[e.tape.NextAction]
		if e.tape.Move.Discount == 0 {
			detail = "the same, since nothing follows"
		}
		nodes = append(nodes, fact("SARSA's target", shown(e.tape.SarsaTarget), detail))
	}
	return nodes
}

const mostListed = 60

func (e explainer) list() []*node {
	table := &node{Kind: control.Table, ID: "updates", Label: "Updates of this step", Options: headings("Move", "Why", "Target", "Old", "New")}
	for _, u := range e.tape.Updates[:min(len(e.tape.Updates), mostListed)] {
		why := map[rl.Cause]string{
			rl.Experience: "real", rl.Traced: "trace " + numeral.Digits(u.Trace, 2),
			rl.Returned: numeral.Plural(u.Rewards, "step"), rl.Planned: "planned",
		}[u.Cause]
		if u.Bonus != 0 {
			why = "plan +" + numeral.Digits(u.Bonus, 2)
		}
		target := u.Target
		if u.Cause == rl.Traced {
			target = math.NaN() // a trace shares the latest error, and has no target of its own
		}
		table.Rows = append(table.Rows, []string{e.pair(u.State, u.Action), why, numeral.Digits(target, 4), numeral.Digits(u.Old, 4), numeral.Digits(u.New, 4)})
	}
	return []*node{table, when(len(e.tape.Updates) > mostListed, text(control.Soft, fmt.Sprintf("The first %d are shown.", mostListed)))}
}

func headings(labels ...string) (options []control.Option) {
	for _, label := range labels {
		options = append(options, control.Option{Value: strings.ToLower(label), Label: label})
	}
	return options
}
