package app

import (
	"time"

	"qplayground/maps/param"
	"qplayground/rl/exact"
)

const sweepsPerSecond = 2

// A sweeper keeps value iteration at the count that the view asks for.
type sweeper struct {
	*exact.Sweeps
	edition int
	change  float64
}

// Sweeping reports whether the board shows value iteration, which the transport then steps.
func (p *Playback) Sweeping() bool { return p.work.ViewKeys().Text("layer") == "sweeps" }

// Sweeps is value iteration as far as it has got, or nil if it is not shown,
// and the most that any value moved in its latest sweep.
func (p *Playback) Sweeps() (sweeps *exact.Sweeps, change float64) {
	if !p.Sweeping() {
		return nil, 0
	}
	s, gamma := &p.sweeps, p.chosen().Settings().Gamma
	if s.Sweeps == nil || s.edition != p.run.Edition() || s.Gamma() != gamma || s.Count() > p.sweepsWanted() {
		*s = sweeper{Sweeps: exact.NewSweeps(p.run.MDP(), gamma), edition: p.run.Edition()}
	}
	return p.sweeps.Sweeps, p.sweeps.change
}

func (p *Playback) sweepsWanted() int { return int(p.work.ViewKeys().Number("sweeps")) }

func (p *Playback) sweepsBehind() bool {
	sweeps, _ := p.Sweeps()
	return sweeps != nil && sweeps.Count() < p.sweepsWanted()
}

func (p *Playback) catchUpSweeps(deadline time.Time) {
	for p.sweepsBehind() && time.Now().Before(deadline) {
		change, finished := p.sweeps.Advance(2048)
		if finished {
			p.sweeps.change = change
			p.feedback.Revision++
		}
	}
}

func (p *Playback) sweepBy(count int) {
	key := param.Key("sweeps")
	p.run.Annotate(key, max(0, min(float64(p.sweepsWanted()+count), key.Max)))
}

func (p *Playback) playSweeps(elapsed time.Duration) {
	p.owed += sweepsPerSecond * elapsed.Seconds()
	if p.owed < 1 || p.sweepsBehind() {
		return
	}
	p.owed = 0
	if wanted := p.sweepsWanted(); wanted > 0 && p.sweeps.change < 1e-9 || wanted == int(param.Key("sweeps").Max) {
		p.halt()
		p.feedback.Revision++
		return
	}
	p.sweepBy(1)
}
