package rl

// Double Q-learning (van Hasselt, 2010; Sutton and Barto, section 6.7). On the
// toss of a coin, either
//
//	A(s,a) ← A(s,a) + α[r + γ B(s′, argmax A(s′,·)) − A(s,a)]
//
// or the same with A and B swapped. The agent acts on their mean.
type doubleQ struct{ pair [2]Table }

func (d *doubleQ) run(a *Agent) {
	for m := &a.last; a.move(); {
		bits := a.random.Bits()
		coin := bits >> 63
		chooser, judge := &d.pair[coin], &d.pair[1-coin]
		next := chooser.Best(m.Next).pickBest(bits)
		a.learn(chooser, m.State, m.Action, m.Reward, m.Discount, judge.Value(m.Next, next))
		if a.tape != nil {
			a.cite(Source{Next: m.Next, NextAction: next, Table: 'A' + rune(coin)})
		}
		at := m.State*a.q.actions + m.Action
		mean := &a.q.entries[at]
		mean.updates++
		if a.q.rows[m.State].store(mean, m.Action, (d.pair[0].entries[at].value+d.pair[1].entries[at].value)/2) {
			a.q.rank(m.State)
		}
	}
}

func newDoubleQ(a *Agent) learner   { return &doubleQ{[2]Table{a.q.clone(), a.q.clone()}} }
func (d *doubleQ) clone() learner   { return &doubleQ{[2]Table{d.pair[0].clone(), d.pair[1].clone()}} }
func (d *doubleQ) bytes() int       { return 2 * d.pair[0].bytes() }
func (d *doubleQ) tables() []*Table { return []*Table{&d.pair[0], &d.pair[1]} }
