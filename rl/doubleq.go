package rl

// Double Q-learning (van Hasselt, 2010; Sutton and Barto, section 6.7). On the
// toss of a coin, either
//
//	A(s,a) ← A(s,a) + α[r + γ B(s′, argmax A(s′,·)) − A(s,a)]
//
// or the same with A and B swapped. The agent acts on their mean.
type doubleQ struct{ tablePair }

func (d *doubleQ) run(agent *Agent) {
	for agent.running() {
		s := agent.state
		a := agent.choose(s)
		r, next, gamma := agent.act(a) // gamma is 0 after a terminal state
		coin := agent.random.Bits()
		A, B := d.inEitherOrder(coin)
		best := A.Best(next).pick(coin) // argmax A(s′,·), with ties broken at random
		target := r + float64(gamma*agent.valueIn(B, next, best))
		agent.updateIn(A, s, a, target) // A(s,a) += α × (target − A(s,a))
		d.average(agent, s, a)          // Q(s,a) = (A(s,a) + B(s,a)) / 2
	}
}

func (d *doubleQ) explain(agent *Agent, tape *Tape) {
	u := tape.Main()
	d.writeMean(agent, tape, u.State, u.Action)
	tape.Remark = Phrase{pattern: "Table {table} is updated.", table: u.Table}
	if u.Discount != 0 {
		tape.Remark.pattern = "Table {table} is updated. It chose {action} as the next action, and the other table judged it."
		tape.Remark.state, tape.Remark.action = u.Next, u.NextAction
	}
}

func newDoubleQ(agent *Agent) learner { return &doubleQ{newTablePair(&agent.q, &agent.q)} }
func (d *doubleQ) clone() learner     { return &doubleQ{newTablePair(&d.pair[0], &d.pair[1])} }
