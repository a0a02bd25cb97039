package run

import (
	"math"
	"slices"

	"qplayground/maps"
	"qplayground/rl"
)

const trailSamples = 400

// A Trail is the history of one Q-value. Nothing records every value as it is
// learned, so the past is recovered from checkpoints or by a second replay.
type Trail struct {
	Agent   int
	Cell    maps.Cell
	Action  int
	Samples []Sample
}

// A Sample is a value at a step. It is NaN if the cell did not exist then.
type Sample struct {
	Step  int64
	Value float64
}

// Recover fills in the trail up to the run's present step. It calls pause
// between slices of work, and gives up if that returns false.
func (t *Trail) Recover(r *Run, pause func() bool) {
	doc := r.Document()
	t.Samples = nil
	if saved := r.checkpoints[:r.checkpoints.find(doc.Step)]; len(saved) >= trailSamples/8 {
		t.Samples = append(t.Samples, Sample{0, doc.Agents[t.Agent].Number("initial_q")})
		for _, c := range saved {
			t.Samples = append(t.Samples, Sample{c.step, t.read(c.setup.World, c.agents[t.Agent])})
		}
		return
	}
	shadow := New(doc)
	for t.Note(shadow); shadow.Step() < doc.Step; t.Note(shadow) {
		for step := min(doc.Step, shadow.Step()+1+doc.Step/trailSamples); !shadow.Approach(step, shadow.Slice()); {
			if shadow.checkpoints = nil; !pause() {
				return
			}
		}
		if !pause() {
			return
		}
	}
}

// Note adds the present value, forgetting any samples from later in the run.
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
	t.Samples = append(t.Samples, Sample{r.Step(), t.read(r.World(), r.Agents[t.Agent].Agent)})
}

func (t *Trail) read(world *maps.World, agent *rl.Agent) float64 {
	if !world.Contains(t.Cell) || t.Action >= world.Moves() {
		return math.NaN()
	}
	return agent.Q().Value(world.State(t.Cell), t.Action)
}
