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

// now is a table that holds the network's values of a state.
func (d *deep) now(a *Agent, state int) *Table {
	if d.built && !d.online.current[state] {
		d.online.fill(&a.q, state, &d.activity)
	}
	return &a.q
}

// earlier is the same for the target network.
func (d *deep) earlier(a *Agent, state int) *Table {
	if a.settings.TargetEvery == 0 {
		return d.now(a, state)
	}
	if !d.target.current[state] {
		d.target.fill(&d.targetValues, state, &d.activity)
	}
	return &d.targetValues
}

func newDeep(a *Agent) learner {
	d := &deep{}
	d.build(a)
	return d
}

// build starts a new network. The replay buffer is kept.
func (d *deep) build(a *Agent) {
	kept := d.replay
	if err := a.settings.checkNetworkSize(a.mdp.states); err != nil {
		*d = deep{stopped: err.Error()}
		return
	}
	*d = deep{built: true, replay: kept.resized(&a.q, a.settings.Replay), lastRefresh: a.steps, latestSample: make([]int32, a.mdp.states)}
	d.online = estimator{newNetwork(a.mdp, &a.settings, &a.random), make([]bool, a.mdp.states)}
	d.target, d.targetValues, d.optimizer = d.online.clone(), a.q.clone(), newAdam(&d.online.layers)
	for i := range d.replay.ring {
		d.notice(d.replay.ring[i].reward)
	}
}

// notice widens the unit of value to take in a reward.
func (d *deep) notice(reward float64) {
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

func (d *deep) copyToTarget(a *Agent) {
	for i, layer := range d.online.layers {
		copy(d.target.layers[i].cells, layer.cells)
	}
	clear(d.target.current)
	d.lastRefresh = a.steps
}

func (d *deep) refreshTarget(a *Agent) {
	d.copyToTarget(a)
	d.refreshes++
	if a.tape != nil {
		a.tape.Refreshed = true
	}
}

func (d *deep) reconfigure(a *Agent, old *Settings) {
	s := &a.settings
	if !d.built || s.Hidden != old.Hidden || s.Input != old.Input || s.InitialQ != old.InitialQ && d.updates == 0 {
		d.build(a)
	}
	if s.Replay != old.Replay {
		d.replay = d.replay.resized(&a.q, s.Replay)
	}
	if s.TargetEvery > 0 && old.TargetEvery == 0 {
		d.copyToTarget(a)
	}
	d.forgetAnswers()
}

// follow shows the network the edited board. The buffer keeps what happened on the old one.
func (d *deep) follow(a *Agent, edited []int) {
	if !d.built {
		return
	}
	if a.mdp.layout.Channels != d.online.layout.Channels {
		d.build(a)
	}
	for _, state := range edited {
		d.targetValues.permit(state, a.mdp.permitted[state])
	}
	d.online.encoder = newEncoder(a.settings.Input, a.mdp.layout)
	d.target.encoder = d.online.encoder
	d.forgetAnswers()
}

// setValue makes the smallest change to an action's output weights that gives the value.
func (d *deep) setValue(state, action int, value float64) {
	net := &d.online.network
	d.notice(value) // or it would pass for divergence
	net.forward(state, &d.activity)
	weights := net.layers[outputLayer].row(action)
	hidden := d.activity.hidden[:len(weights)]
	addScaled(weights, (value-net.value(action, &d.activity))/net.unit/dot(hidden, hidden), hidden)
	clear(d.online.current)
}

// retire leaves the network's values in the table for the next algorithm.
func (d *deep) retire(a *Agent) { a.Q() }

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
