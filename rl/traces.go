package rl

import (
	"math"
	"slices"
)

// A Trace marks a recent move as eligible for a share of later errors.
type Trace struct {
	State, Action int
	Strength      float64
	alpha         float64 // the step size when the move was made
}

// traces are replacing traces (Singh and Sutton, 1996): taking a move again
// sets its trace to 1 and does not add to it. Only live ones are kept.
type traces struct{ live []Trace }

// faintest is the strength below which a trace is dropped.
const faintest = 1e-4

var lambdaKnob = Knob{
	Key: "lambda", Label: "Trace decay λ", Help: "How far back each TD error is shared.",
	Default: 0.9, Max: 1, Field: func(s *Settings) any { return &s.Lambda },
}

// update shares the error of the latest move among all the traces z.
func (t *traces) update(agent *Agent, s, a int, target float64) {
	inline(func() {
		Q := &agent.q
		delta := target - Q.Value(s, a)
		if math.Abs(delta) > huge {
			delta = 0 // some settings make traces diverge
		}
		t.live = append(t.live, Trace{s, a, 1, agent.stepSize(Q.entry(s, a))})

		live, kept := t.live, 0
		fade := agent.settings.Gamma * agent.settings.Lambda
		for i, z := range live {
			newest := i == len(live)-1
			if z.State == s && z.Action == a && !newest {
				continue // the new trace replaces it
			}
			faded := z.Strength * fade
			live[kept] = Trace{z.State, z.Action, faded, z.alpha}
			if faded >= faintest {
				kept++
			}

			e := Q.entry(z.State, z.Action)
			value := e.value + float64(z.alpha*z.Strength*delta)
			if agent.tape != nil {
				agent.storeTrace(z, newest, target, delta, value)
				continue
			}
			Q.store(e, z.State, z.Action, value)
		}
		t.live = t.live[:kept]
	})
}

func (t *traces) clear()           { t.live = t.live[:0] }
func (t *traces) interrupt(*Agent) { t.clear() }
func (t *traces) list() []Trace    { return t.live }
func (t *traces) bytes() int       { return bytesOf(t.live) }
func (t *traces) copied() traces   { return traces{slices.Clone(t.live)} }

// traceLength estimates how many traces are live at once.
func traceLength(s Settings) int64 { return int64(min(2/(1-float64(s.Gamma*s.Lambda)), 100)) }
