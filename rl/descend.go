package rl

import (
	"fmt"
	"math"
)

// A Sample is one transition of a network's batch:
//
//	Target = Reward + Discount × Future
//
// No formula leads from Before to After. Every sample pulls on the same
// weights, so a value can even move away from its own target.
type Sample struct {
	Transition
	NextAction       int // the action behind Future, or BestAction
	Discount, Future float64
	Target           float64
	Before, After    float64

	sameState int // the batch's previous sample from this state counting from 1, or 0
}

// descend takes one step down the batch's loss, unless the network has diverged.
func (d *deep) descend(agent *Agent) {
	loss := d.differentiate(agent.q.actions)
	d.stopped = d.divergence(agent)
	if d.stopped != "" {
		return
	}
	if agent.tape != nil {
		d.recordTarget(agent, &d.batch[0])
	}
	d.optimizer.step(&d.online.layers, agent.settings.NetworkRate)
	clear(d.online.current)
	d.updates++
	d.loss += (loss - d.loss) / float64(min(d.updates, lossMemory))
	if agent.tape != nil {
		d.recordBatch(agent, loss)
	}
}

// lossMemory is about how many steps the reported loss averages over.
const lossMemory = 100

// differentiate finds the batch's mean loss and its gradient. Samples from the
// same state share one pass through the network.
func (d *deep) differentiate(actions int) (loss float64) {
	for i := range d.batch {
		latest := &d.latestSample[d.batch[i].State]
		d.batch[i].sameState, *latest = int(*latest), int32(i+1)
	}
	net, size, slopes := &d.online.network, float64(len(d.batch)), d.slopes[:actions]
	for i := range d.batch {
		state := d.batch[i].State
		if d.latestSample[state] == 0 {
			continue
		}
		net.forward(state, &d.activity)
		clear(slopes)
		var values [MaxActions]float64
		var known ActionSet
		for at := int(d.latestSample[state]); at != 0; at = d.batch[at-1].sameState {
			sample := &d.batch[at-1]
			if !known.Has(sample.Action) {
				values[sample.Action] = net.value(sample.Action, &d.activity)
				known |= only(sample.Action)
			}
			sample.Before = values[sample.Action]
			miss, slope := huber((sample.Before - sample.Target) / net.unit)
			loss += miss / size
			slopes[sample.Action] += slope / size
		}
		net.backward(slopes, &d.activity, &d.optimizer.gradients)
		d.latestSample[state] = 0
	}
	return loss
}

// A network has diverged once a value is farTooMuch times what the largest
// reward could add up to. At γ = 1 that counts longestHorizon steps.
const (
	farTooMuch     = 10
	longestHorizon = 10_000
)

func (d *deep) divergence(agent *Agent) string {
	d.horizon = max(d.horizon, 1/max(1-agent.settings.Gamma, 1.0/longestHorizon)) // values outlast a lowering of γ
	bound := min(farTooMuch*d.horizon*d.online.unit, huge)
	for i := range d.batch {
		if sample := &d.batch[i]; !(math.Abs(sample.Before) <= bound && math.Abs(sample.Target) <= bound) {
			return fmt.Sprintf("diverged at step %d: a value passed ±%.3g, far more than the rewards seen could add up to", agent.steps, bound)
		}
	}
	return ""
}
