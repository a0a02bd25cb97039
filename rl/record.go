package rl

// The rules do not mention the tape. The helpers that hand them a reward or a
// value note it down, and the update that follows records what was noted.

// operands are what went into a target. Noting them always is quicker than
// asking whether there is a tape.
type operands struct {
	cause                   Cause
	reward, bonus, discount float64
	rewards                 int // how many are summed in reward, if not just one move's
	future                  float64
	table                   rune // future was read from here
	next, nextAction        int
}

// recordMove begins the tape of a step, before anything is learned.
func (agent *Agent) recordMove(move Move) {
	agent.tape.Move = move
	q := agent.valuesOf(move.Next)
	for action := range q.actions {
		agent.tape.nextValues = append(agent.tape.nextValues, q.Value(move.Next, action))
	}
	agent.noted = operands{cause: Experience, reward: move.Reward, discount: move.Discount}
}

// noteReward notes the reward and discount of an update that is not the move's own.
func (agent *Agent) noteReward(cause Cause, reward, discount float64) {
	agent.noted.cause, agent.noted.reward, agent.noted.discount = cause, reward, discount
}

// noteReturn is noteReward for the discounted sum of several rewards.
func (agent *Agent) noteReturn(sum, discount float64, rewards int) {
	agent.noteReward(Returned, sum, discount)
	agent.noted.rewards = rewards
}

// noteBonus notes an addition to the reward, and returns it.
func (agent *Agent) noteBonus(bonus float64) float64 {
	agent.noted.bonus = bonus
	return bonus
}

// noteFuture notes an estimate of the future, and returns it. The action may be
// a stand-in such as BestAction.
func (agent *Agent) noteFuture(table rune, state, action int, value float64) float64 {
	n := &agent.noted
	n.table, n.next, n.nextAction, n.future = table, state, action, value
	return value
}

// describeFuture gives the coming update's future a symbol of the learner's
// own, and says which actions' values it read.
func (t *Tape) describeFuture(symbol string, read ActionSet) { t.ownSymbol, t.ownRead = symbol, read }

// How formulas write the usual estimates of the future. See [Phrase].
const (
	maxSymbol      = "max {table}(s′,·)"
	valueSymbol    = "{table}(s′, {action})"
	expectedSymbol = "Σ π(a′) {table}(s′,a′)"
)

// draft is an update of a value towards a target, with the operands that have been noted.
func (agent *Agent) draft(state, action int, old, target float64) Update {
	n, tape := &agent.noted, agent.tape
	u := Update{
		State: state, Action: action, Reward: n.reward + n.bonus, Discount: n.discount, Future: n.future,
		Target: target, Error: target - old, Trace: 1, Old: old,
		Source: Source{Cause: n.cause, Next: n.next, NextAction: n.nextAction, Rewards: n.rewards, Bonus: n.bonus, futureTable: n.table},
	}
	switch {
	case tape.ownSymbol != "":
		u.futureSymbol, u.Read = tape.ownSymbol, tape.ownRead
		tape.ownSymbol = ""
	case u.NextAction == BestAction: // of several that tie, one is enough
		u.futureSymbol, u.Read = maxSymbol, only(agent.q.Best(u.Next).First())
	case u.NextAction == AllActions:
		u.futureSymbol, u.Read = expectedSymbol, agent.q.rows[u.Next].permitted
	default:
		u.futureSymbol, u.Read = valueSymbol, only(u.NextAction)
	}
	if u.Discount == 0 {
		u.Read = 0
	}
	return u
}

// record adds an update to the tape, just before its new value is stored.
func (agent *Agent) record(table *Table, state, action int, target, alpha, value float64) {
	u := agent.draft(state, action, table.Value(state, action), target)
	u.Table, u.Alpha, u.New = table.letter, alpha, value
	agent.tape.Updates = append(agent.tape.Updates, u)
}

// storeTrace stores one trace's share of the error delta, and records it.
func (agent *Agent) storeTrace(z Trace, newest bool, target, delta, value float64) {
	agent.record(&agent.q, z.State, z.Action, target, z.alpha, value)
	u := &agent.tape.Updates[len(agent.tape.Updates)-1]
	u.Error, u.Trace = delta, z.Strength
	if !newest {
		u.Cause = Traced
	}
	agent.q.set(z.State, z.Action, value)
}
