package run

import (
	"math"
	"slices"

	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
)

const trailSamples = 400

// A Trail is the history of one number, for every agent. Nothing records every
// value as it is learned, so the past is recovered from checkpoints or by a second replay.
type Trail struct {
	Probe
	Samples []Sample
}

// A Probe is what a trail follows: "estimate" for the value of the start,
// "loss" for a network's, or "arrow" for the Q-value of a State and an Action.
type Probe struct {
	Kind string
	// State is a name, since an edit on the way may have renumbered it.
	State  string
	Action int
}

// PerEpisode reports whether it names something that an agent's History holds, which needs no trail.
func (p Probe) PerEpisode() bool { return p.Kind == "return" || p.Kind == "steps" }

// A Sample is the agents' readings at a step.
type Sample struct {
	Step     int64
	Readings [param.MaxAgents]Reading
}

// A Reading is NaN where there was nothing to read. It also counts a target network's refreshes so far.
type Reading struct {
	Value                  float64
	Refreshes, LastRefresh int64
}

func (p Probe) read(world maps.World, agent *rl.Agent) Reading {
	reading, network := Reading{Value: math.NaN()}, agent.Network()
	if network != nil {
		reading.Refreshes, reading.LastRefresh = network.Refreshes, network.LastRefresh
	}
	switch {
	case p.Kind == "estimate":
		reading.Value = agent.StartValue()
	case p.Kind == "loss" && network != nil && network.Updates > 0:
		reading.Value = network.Loss
	case p.Kind == "arrow" && p.Action < len(world.ActionNames()):
		if state, err := world.StateNamed(p.State); err == nil {
			reading.Value = agent.Q().Value(state, p.Action)
		}
	}
	return reading
}

// Recover fills in the trail up to the run's present step. It calls pause
// between slices of work, and gives up if that returns false.
func (t *Trail) Recover(r *Run, pause func() bool) {
	doc := r.Document()
	shadow := New(doc)
	t.Samples = nil
	t.Note(shadow)
	if t.fromCheckpoints(r.checkpoints[:r.checkpoints.find(doc.Step)]) {
		return
	}
	for ; shadow.Step() < doc.Step && pause(); t.Note(shadow) {
		for step := min(doc.Step, shadow.Step()+1+doc.Step/trailSamples); !shadow.Approach(step, shadow.Slice()) && pause(); {
			shadow.checkpoints = nil
		}
		shadow.checkpoints = nil
	}
}

// fromCheckpoints reports whether there were enough of them to draw from.
func (t *Trail) fromCheckpoints(saved checkpoints) bool {
	samples := make([]Sample, len(saved))
	for i, c := range saved {
		samples[i].Step = c.step
		for index, agent := range c.agents {
			if t.Kind == "arrow" && agent.Offers(rl.Approximation) {
				return false // its values depend on the world as it was then
			}
			// A checkpoint has no MDP to find the starts in, so it noted the estimate.
			samples[i].Readings[index] = c.estimates[index]
			if t.Kind != "estimate" {
				samples[i].Readings[index] = t.read(c.setup.World, agent)
			}
		}
	}
	if len(samples) < trailSamples/8 {
		return false
	}
	t.Samples = append(t.Samples, samples...)
	return true
}

// Note adds the present readings, forgetting any from later in the run.
func (t *Trail) Note(r *Run) {
	t.Samples = slices.DeleteFunc(t.Samples, func(s Sample) bool { return s.Step >= r.Step() })
	if len(t.Samples) >= 2*trailSamples {
		kept := int64(math.MinInt64)
		t.Samples = slices.DeleteFunc(t.Samples, func(s Sample) bool {
			crowded := s.Step <= kept+r.Step()/trailSamples
			if !crowded {
				kept = s.Step
			}
			return crowded
		})
	}
	sample := Sample{Step: r.Step()}
	for i, agent := range r.Agents {
		sample.Readings[i] = t.read(r.World(), agent.Agent)
	}
	t.Samples = append(t.Samples, sample)
}

// Refreshes lists the steps at which an agent's target network was refreshed, unless there are more than most.
func (t *Trail) Refreshes(agent int, most int64) (steps []float64) {
	for i := 1; i < len(t.Samples); i++ {
		before, after := t.Samples[i-1].Readings[agent], t.Samples[i].Readings[agent]
		if after.Refreshes > most {
			return nil
		}
		// Those between two samples are evenly spaced.
		count := after.Refreshes - before.Refreshes
		for k := range count {
			steps = append(steps, float64(before.LastRefresh)+float64((k+1)*(after.LastRefresh-before.LastRefresh))/float64(count))
		}
	}
	return steps
}
