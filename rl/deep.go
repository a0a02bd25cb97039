package rl

import (
	"math"
	"slices"
)

// deep is what DQN and Double DQN remember. The agent's table only caches the
// network's answers: each row is brought up to date before it is read, so
// looking at the rest cannot change the run.
type deep struct {
	online, target estimator
	targetValues   Table
	optimizer      adam
	replay         replay

	double  bool   // the target is Double DQN's
	built   bool   // false if the world is too large
	stopped string // why it has given up learning

	updates, refreshes, lastRefresh int64
	loss, horizon                   float64

	// Room to work in, which holds nothing between steps.
	batch        []Sample
	latestSample []int32
	slopes       [MaxActions]float64
	activity     activity
}

// An estimator is a network that knows which rows of its table are current.
type estimator struct {
	network
	current []bool
}

func (e *estimator) fill(q *Table, state int, act *activity) {
	e.forward(state, act)
	for action := range q.actions {
		q.entry(state, action).value = e.value(action, act)
	}
	q.rank(state)
	e.current[state] = true
}

func (e *estimator) clone() estimator { return estimator{e.network.clone(), slices.Clone(e.current)} }

// onlineQ is a table that holds the network's values of a state.
func (d *deep) onlineQ(agent *Agent, state int) *Table {
	if d.built && !d.online.current[state] {
		d.online.fill(&agent.q, state, &d.activity)
	}
	return &agent.q
}

// targetQ is the same for the target network.
func (d *deep) targetQ(agent *Agent, state int) *Table {
	if agent.settings.TargetEvery == 0 {
		return d.onlineQ(agent, state)
	}
	if !d.target.current[state] {
		d.target.fill(&d.targetValues, state, &d.activity)
	}
	return &d.targetValues
}

func (d *deep) refresh(agent *Agent, state int) { d.onlineQ(agent, state) }

// choose is the agent's choice on the network's present values.
func (d *deep) choose(agent *Agent, state int) int {
	d.onlineQ(agent, state)
	return agent.choose(state)
}

func (d *deep) remember(t Transition) {
	d.replay.add(store(t))
	d.widenUnit(t.Reward)
}

// drawBatch picks transitions from the buffer, and gives each its discount.
func (d *deep) drawBatch(agent *Agent) []Sample {
	size := int(agent.settings.batchSize())
	d.batch = slices.Grow(d.batch[:0], size)[:size]
	for i := range d.batch {
		t, sample := d.replay.draw(&agent.random), &d.batch[i]
		sample.State, sample.Action, sample.Reward, sample.Next = int(t.state), int(t.action), t.reward, int(t.next)
		sample.Ends, sample.Cut, sample.Discount = t.ends, t.cut, agent.settings.discount(t.ends, t.cut)
	}
	return d.batch
}

func (s *Settings) batchSize() int64 {
	if s.Replay == 0 {
		return 1
	}
	return s.Batch
}

// future is the value that a sample's target gives to its next state. The sample keeps it for the tape.
func (d *deep) future(agent *Agent, sample *Sample) float64 {
	if d.double {
		sample.NextAction, sample.Future = d.doubleDQNFuture(agent, sample.Next)
	} else {
		sample.NextAction, sample.Future = d.dqnFuture(agent, sample.Next)
	}
	return sample.Future
}

func newDeep(agent *Agent) learner {
	d := &deep{}
	d.build(agent)
	return d
}

// build starts a new network. The replay buffer is kept.
func (d *deep) build(agent *Agent) {
	kept := d.replay
	if err := agent.settings.checkNetworkSize(agent.mdp.states); err != nil {
		*d = deep{stopped: err.Error()}
		return
	}
	*d = deep{
		built: true, double: agent.settings.Algorithm == doubleDQN, lastRefresh: agent.steps,
		replay: kept.resized(&agent.q, agent.settings.Replay), latestSample: make([]int32, agent.mdp.states),
	}
	d.online = estimator{newNetwork(agent.mdp, &agent.settings, &agent.random), make([]bool, agent.mdp.states)}
	d.target, d.targetValues, d.optimizer = d.online.clone(), agent.q.clone(), newAdam(&d.online.layers)
	for i := range d.replay.ring {
		d.widenUnit(d.replay.ring[i].reward)
	}
}

// widenUnit makes the unit of value at least as large as a reward.
func (d *deep) widenUnit(reward float64) {
	if size := min(math.Abs(reward), huge); size > d.online.unit {
		d.online.rescale(size)
		d.target.rescale(size)
		d.forgetAnswers()
	}
}

func (d *deep) forgetAnswers() {
	clear(d.online.current)
	clear(d.target.current)
}

func (d *deep) copyToTarget(agent *Agent) {
	for i, layer := range d.online.layers {
		copy(d.target.layers[i].cells, layer.cells)
	}
	clear(d.target.current)
	d.lastRefresh = agent.steps
}

func (d *deep) refreshIsDue(agent *Agent) bool {
	every := agent.settings.TargetEvery
	return d.stopped == "" && every > 0 && agent.steps-d.lastRefresh >= every
}

func (d *deep) refreshTarget(agent *Agent) {
	d.copyToTarget(agent)
	d.refreshes++
	if agent.tape != nil {
		agent.tape.Refreshed = true
	}
}

// serves lets DQN and Double DQN take over each other's network.
func (d *deep) serves(algorithm *Algorithm) bool { return algorithm.Network }

func (d *deep) reconfigure(agent *Agent, old *Settings) {
	s := &agent.settings
	d.double = s.Algorithm == doubleDQN
	if !d.built || s.Hidden != old.Hidden || s.Input != old.Input || s.InitialQ != old.InitialQ && d.updates == 0 {
		d.build(agent)
	}
	if s.Replay != old.Replay {
		d.replay = d.replay.resized(&agent.q, s.Replay)
	}
	if s.TargetEvery > 0 && old.TargetEvery == 0 {
		d.copyToTarget(agent)
	}
	d.forgetAnswers()
}

// follow shows the network the edited board. The buffer keeps what happened on the old one.
func (d *deep) follow(agent *Agent, edited []int) {
	if !d.built {
		return
	}
	if agent.mdp.layout.Channels != d.online.layout.Channels {
		d.build(agent)
	}
	for _, state := range edited {
		d.targetValues.permit(state, agent.mdp.permitted[state])
	}
	d.online.encoder = newEncoder(agent.settings.Input, agent.mdp.layout)
	d.target.encoder = d.online.encoder
	d.forgetAnswers()
}

// setValue makes the smallest change to an action's output weights that gives the value.
func (d *deep) setValue(agent *Agent, state, action int, value float64) {
	if !d.built {
		agent.q.set(state, action, value)
		return
	}
	net := &d.online.network
	d.widenUnit(value) // or it would pass for divergence
	net.forward(state, &d.activity)
	weights := net.layers[outputLayer].row(action)
	hidden := d.activity.hidden[:len(weights)]
	addScaled(weights, (value-net.value(action, &d.activity))/net.unit/dot(hidden, hidden), hidden)
	clear(d.online.current)
}

// handOver leaves the network's values in the table for the next algorithm.
func (d *deep) handOver(agent *Agent) { agent.Q() }

func (d *deep) clone() learner {
	twin := *d
	twin.batch, twin.activity.features, twin.latestSample = nil, nil, slices.Clone(d.latestSample)
	if d.built {
		twin.online, twin.target, twin.targetValues = d.online.clone(), d.target.clone(), d.targetValues.clone()
		twin.optimizer, twin.replay = d.optimizer.clone(), d.replay.clone()
	}
	return &twin
}

func (d *deep) bytes() int {
	const copies = 5 // the network, its target, its gradient and Adam's two moments
	return copies*d.online.bytes() + bytesOf(d.online.patches.cells) + d.targetValues.bytes() + d.replay.bytes() +
		bytesOf(d.latestSample) + 2*bytesOf(d.online.current) + sizeOf[deep]()
}
