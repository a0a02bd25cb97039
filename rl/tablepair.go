package rl

// A tablePair is two tables, A and B, whose mean is the agent's own table.
type tablePair struct{ pair [2]Table }

// newTablePair starts from copies of two tables.
func newTablePair(first, second *Table) tablePair {
	p := tablePair{[2]Table{first.clone(), second.clone()}}
	p.pair[0].letter, p.pair[1].letter = 'A', 'B'
	return p
}

// inEitherOrder lets the highest of some random bits decide which table comes first.
func (p *tablePair) inEitherOrder(bits uint64) (first, second *Table) {
	return &p.pair[bits>>63], &p.pair[1-bits>>63]
}

// average brings the agent's table up to date after an update of one of the pair.
func (p *tablePair) average(agent *Agent, state, action int) {
	inline(func() {
		at := state*agent.q.actions + action
		mean := &agent.q.entries[at]
		mean.updates++
		agent.q.store(mean, state, action, p.mean(at))
	})
}

func (p *tablePair) mean(at int) float64 {
	return (p.pair[0].entries[at].value + p.pair[1].entries[at].value) / 2
}

// writeMean adds the mean of the pair to the tape's formula.
func (p *tablePair) writeMean(agent *Agent, tape *Tape, state, action int) {
	value := func(role Role, symbol string, table *Table) Term {
		return term(role, symbol, table.Value(state, action)).of(table.letter, state, only(action))
	}
	half := term(WeightTerm, "½", 0.5)
	tape.write(value(NewValueTerm, "New Q(s, {action})", &agent.q),
		half, value(OtherValueTerm, "A", &p.pair[0]).after('×'),
		half.after('+'), value(OtherValueTerm, "B", &p.pair[1]).after('×'))
}

func (p *tablePair) tables() []*Table { return []*Table{&p.pair[0], &p.pair[1]} }

func (p *tablePair) setValue(agent *Agent, state, action int, value float64) {
	p.pair[0].set(state, action, value)
	p.pair[1].set(state, action, value)
	agent.q.set(state, action, value)
}

// reconfigure averages afresh after a new initial value, which may reach an
// entry in only one of the pair.
func (p *tablePair) reconfigure(agent *Agent, old *Settings) {
	if agent.settings.InitialQ == old.InitialQ {
		return
	}
	for at := range agent.q.entries {
		agent.q.set(at/agent.q.actions, at%agent.q.actions, p.mean(at))
	}
}

func (p *tablePair) bytes() int { return 2 * p.pair[0].bytes() }
