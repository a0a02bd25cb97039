package rl

import "slices"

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

// Traces lists the live eligibility traces, oldest first. The caller must not change it.
func (a *Agent) Traces() []Trace {
	if traced, ok := a.learner.(interface{ list() []Trace }); ok {
		return traced.list()
	}
	return nil
}

// learn shares the last move's error δ = r + γ × future − Q(s,a) among all traces:
//
//	z(s,a) ← 1;  then for every trace,  Q ← Q + α z δ  and  z ← γ λ z
func (t *traces) learn(a *Agent, future float64, nextAction int) {
	func() {
		m := &a.last
		taken := a.q.entry(m.State, m.Action)
		goal := target(m.Reward, m.Discount, future)
		delta := goal - taken.value
		if delta > huge || delta < -huge {
			delta = 0 // some settings make traces diverge
		}
		t.live = append(t.live, Trace{m.State, m.Action, 1, a.stepSize(taken)})

		fade, newest, kept := a.settings.Gamma*a.settings.Lambda, len(t.live)-1, 0
		for i, z := range t.live {
			if z.State == m.State && z.Action == m.Action && i != newest {
				continue
			}
			e := a.q.entry(z.State, z.Action)
			old := e.value
			if a.q.rows[z.State].store(e, z.Action, old+float64(z.alpha*z.Strength*delta)) {
				a.q.rank(z.State)
			}
			if a.tape != nil {
				a.recordTrace(z, i == newest, nextAction, Update{Future: future, Target: goal, Error: delta, Old: old})
			}
			if z.Strength *= fade; z.Strength >= faintest {
				t.live[kept] = z
				kept++
			}
		}
		t.live = t.live[:kept]
	}()
}

func (a *Agent) recordTrace(z Trace, newest bool, nextAction int, u Update) {
	u.State, u.Action, u.Alpha, u.Trace = z.State, z.Action, z.alpha, z.Strength
	u.Reward, u.Discount = a.last.Reward, a.last.Discount
	a.record(&a.q, u)
	source := Source{Cause: Traced, Next: a.last.Next, NextAction: nextAction}
	if newest {
		source.Cause = Experience
	}
	a.cite(source)
}

func (t *traces) interrupt(*Agent) { t.live = t.live[:0] }
func (t *traces) list() []Trace    { return t.live }
func (t *traces) bytes() int       { return bytesOf(t.live) }
func (t *traces) copied() traces   { return traces{slices.Clone(t.live)} }

// traceLength estimates how many traces are live at once.
func traceLength(s Settings) int64 { return int64(min(2/(1-float64(s.Gamma*s.Lambda)), 100)) }
