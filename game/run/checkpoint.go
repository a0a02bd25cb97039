package run

import (
	"slices"
	"sort"

	"qplayground/maps/document"
	"qplayground/rl"
	"qplayground/rl/lab"
)

// Checkpoints are only a cache: without them a rewind replays from the beginning.
const (
	checkpointBytes = 48 << 20
	mostCheckpoints = 400
	// checkpointWork is the Q-learning steps between checkpoints: 5 to 15 ms in a browser.
	checkpointWork = 200_000
)

// A checkpoint is the run on arriving at a step, before the changes due there.
type checkpoint struct {
	step      int64
	applied   int
	setup     document.Setup
	agents    []*rl.Agent
	histories []lab.History
	estimates []Reading
	bytes     int
}

// checkpoints are in order of step.
type checkpoints []*checkpoint

func (r *Run) bytes() (bytes int) {
	for _, agent := range r.Agents {
		bytes += agent.Bytes() + agent.History.Bytes()
	}
	return bytes
}

// nextCheckpoint spaces them wider for a large table or network, so that
// copying it stays a small share of the work. A replay also leaves one just
// short of where it is heading, so that the next step back is quick in any world.
func (r *Run) nextCheckpoint() int64 {
	next := r.savedAt + 1 + int64(max(checkpointWork, r.bytes()/2))/r.stepCost
	quick := 1 + checkpointWork/r.stepCost
	if near := r.heading - quick; near > max(r.doc.Step, r.savedAt+quick) {
		next = min(next, near)
	}
	return max(next, r.doc.Step+1)
}

func (r *Run) saveCheckpoint() {
	at, saved := r.checkpoints.find(r.doc.Step), &checkpoint{step: r.doc.Step, applied: r.applied, setup: r.setup, bytes: r.bytes()}
	r.savedAt = saved.step
	if saved.bytes > checkpointBytes || at < len(r.checkpoints) && r.checkpoints[at].step == saved.step {
		return
	}
	for _, agent := range r.Agents {
		saved.estimates = append(saved.estimates, Probe{Kind: "estimate"}.read(r.World(), agent.Agent))
		twin := agent.CloneOnto(nil)
		twin.OnEpisode = nil
		saved.agents, saved.histories = append(saved.agents, twin), append(saved.histories, agent.History.Clone())
	}
	r.checkpoints = slices.Insert(r.checkpoints, at, saved)
	r.checkpoints.thin(saved.step, r.reached)
}

// restore goes back to a checkpoint, or to the beginning if it is nil.
func (r *Run) restore(saved *checkpoint) {
	if saved == nil {
		r.restart()
		return
	}
	r.doc.Step, r.savedAt, r.applied = saved.step, saved.step, saved.applied
	r.enter(saved.setup)
	for i, agent := range saved.agents {
		r.Agents[i] = watch(agent.CloneOnto(r.MDP()), saved.histories[i].Clone())
	}
	r.applyDue(false)
}

// find is the index of the first checkpoint at or after a step.
func (c checkpoints) find(step int64) int {
	return sort.Search(len(c), func(i int) bool { return c[i].step >= step })
}

func (c checkpoints) before(step int64) *checkpoint {
	if at := c.find(step); at > 0 {
		return c[at-1]
	}
	return nil
}

func (c *checkpoints) dropAfter(step int64) { *c = slices.Delete(*c, c.find(step+1), len(*c)) }

// thin drops the checkpoints that are least missed until the rest fit: those
// that leave the smallest gap, and lie furthest from the present.
func (c *checkpoints) thin(now, end int64) {
	bytes := 0
	for _, saved := range *c {
		bytes += saved.bytes
	}
	for len(*c) > mostCheckpoints || bytes > checkpointBytes {
		victim, least, previous := 0, 0.0, int64(0)
		for i, saved := range *c {
			following := 2 * end
			if i+1 < len(*c) {
				following = (*c)[i+1].step
			}
			loss := float64(following-previous) / float64(max(saved.step-now, now-saved.step)+end/2+1)
			previous = saved.step
			if i == 0 || loss < least {
				victim, least = i, loss
			}
		}
		bytes -= (*c)[victim].bytes
		*c = slices.Delete(*c, victim, victim+1)
	}
}
