package figure

import (
	"fmt"
	"math"
	"strings"

	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/run/numeral"
)

// Names gives each agent of a run its name for people.
func Names(r *run.Run) []string {
	names := run.AgentNames(r.Setup().Agents)
	for i, name := range names {
		names[i] = Title(name)
	}
	return names
}

// LoadRun plots the episodes. Returns go beside what the best and the random policy would earn.
func (f *Figure) LoadRun(r *run.Run, in *insight.Insight) {
	f.Plot.LoadEpisodes(r, f.Names)
	if plotsSteps(r) {
		return
	}
	truth := in.Truth(r, 0)
	for i, agent := range r.Agents {
		// The lines are for whole episodes under one discount.
		if limit := agent.Settings().TimeLimit; in.Truth(r, i) != truth || limit > 0 && agent.CutOff()*20 > agent.Episodes() {
			return
		}
	}
	if truth != nil && !math.IsNaN(truth.BestReturn) {
		f.Plot.Levels = append(f.Plot.Levels, Level{"optimal", truth.BestReturn}, Level{"random", truth.RandomReturn})
	}
}

// LoadTrail plots a trail's agents against the true value, where there is one.
func (f *Figure) LoadTrail(r *run.Run, in *insight.Insight, trail *run.Trail, shown int) {
	p, truth := &f.Plot, math.NaN()
	p.clear("Network loss", "step", "Only DQN and Double DQN have a loss.")
	switch known := in.Truth(r, shown); trail.Kind {
	case "arrow":
		p.Title = fmt.Sprintf("Q(%s, %s) over time", trail.State, r.World().ActionNames()[trail.Action])
		if state, err := r.World().StateNamed(trail.State); err == nil && known != nil {
			truth = known.Optimal.Q(state, trail.Action)
		}
	case "estimate":
		p.Title = "Estimate at the start"
		if known != nil {
			truth = known.Optimal.Start()
		}
	}
	for i := range r.Agents {
		series := p.add(f.Names[i], i)
		for _, sample := range trail.Samples {
			value := sample.Readings[i].Value
			series.Points = append(series.Points, Datum{float64(sample.Step), value, value, value})
		}
	}
	var notes []string
	if !math.IsNaN(truth) {
		p.Levels, notes = append(p.Levels, Level{"truth", truth}), append(notes, "true value "+numeral.Value(truth))
	}
	if network := r.Agents[shown].Network(); network != nil && network.Refreshes > 0 {
		p.Ticks = trail.Refreshes(shown, 250)
		if p.Ticks != nil {
			notes = append(notes, "ticks: target refreshed")
		} else {
			notes = append(notes, "too many target refreshes to mark")
		}
	}
	p.Spread = strings.Join(notes, " · ")
}

// Progress says how far a run has got.
func Progress(r *run.Run) string {
	if len(r.Agents) > 1 {
		return "Step " + numeral.Count(r.Step())
	}
	return "Episode " + numeral.Count(r.Agents[0].Episodes()+1) + " · step " + numeral.Count(r.Step())
}
