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
func (a *App) Sweeping() bool { return a.View().Text("layer") == "sweeps" }

// Sweeps is value iteration as far as it has got, or nil if it is not shown,
// and the most that any value moved in its latest sweep.
func (a *App) Sweeps() (sweeps *exact.Sweeps, change float64) {
	if !a.Sweeping() {
		return nil, 0
	}
	if s := &a.sweeps; s.Sweeps == nil || s.edition != a.Run.Edition() || s.Count() > a.sweepsWanted() {
		*s = sweeper{Sweeps: exact.NewSweeps(a.Run.Compiled.MDP, a.Run.Agents[0].Settings().Gamma), edition: a.Run.Edition()}
	}
	return a.sweeps.Sweeps, a.sweeps.change
}

func (a *App) sweepsWanted() int { return int(a.View().Number("sweeps")) }

func (a *App) sweepsBehind() bool {
	sweeps, _ := a.Sweeps()
	return sweeps != nil && sweeps.Count() < a.sweepsWanted()
}

func (a *App) catchUpSweeps(deadline time.Time) {
	for a.sweepsBehind() && time.Now().Before(deadline) {
		if change, finished := a.sweeps.Advance(2048); finished {
			a.sweeps.change = change
			a.Revision++
		}
	}
}

func (a *App) sweepBy(count int) {
	p := param.Key("sweeps")
	a.Run.Annotate(p, max(0, min(float64(a.sweepsWanted()+count), p.Max)))
}

func (a *App) playSweeps(elapsed time.Duration) {
	if a.owed += sweepsPerSecond * elapsed.Seconds(); a.owed < 1 || a.sweepsBehind() {
		return
	}
	a.owed = 0
	if wanted := a.sweepsWanted(); wanted > 0 && a.sweeps.change < 1e-9 || wanted == int(param.Key("sweeps").Max) {
		a.halt()
		a.Revision++
		return
	}
	a.sweepBy(1)
}
