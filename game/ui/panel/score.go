package panel

import (
	"fmt"
	"math"

	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/rl"
)

const pending = "…"

func (b builder) score() *node {
	agent, truth, score := b.Current(), b.Insight.Truth(b.Run, b.View.Agent), b.Insight.Score(b.Run, b.View.Agent)
	if score != nil && !b.Playback.Playing && score.Step != b.Run.Step() {
		score = nil // a paused run is only ever shown its own numbers
	}
	greedy, optimal, random, right, gap := pending, pending, "", pending, pending
	greedyDetail := "always taking the highest Q-value, from the start"
	if truth != nil {
		optimal = numeral.Value(truth.Optimal.Start())
		if !math.IsNaN(truth.Random) {
			random = "moving at random is worth " + numeral.Digits(truth.Random, 4)
		}
	}
	if score != nil && truth != nil {
		excess := score.Estimate - truth.Optimal.Start()
		if math.Abs(excess) < 1e-12*math.Abs(score.Estimate) {
			excess = 0 // only rounding
		}
		greedy, gap, right = numeral.Value(score.Greedy), numeral.Reward(excess), numeral.None
		if score.States > 0 {
			right = numeral.Percent(float64(score.Right) / float64(score.States))
		}
	}
	if limit := agent.Settings().TimeLimit; limit > 0 {
		greedyDetail += ", ignoring the time limit of " + numeral.Plural(limit, "step")
	}
	earned, detail := numeral.None, "no episode has finished yet"
	if mean, episodes := agent.History.Recent(); episodes > 0 {
		earned, detail = numeral.Digits(mean, 4), "mean of the last "+numeral.Plural(episodes, "episode")+", with no discount"
	}
	return card("Against the exact answer",
		fact("Greedy policy's value", greedy, greedyDetail),
		fact("Optimal value", optimal, random),
		fact("States with an optimal action", right, "of the reachable states where the choice matters"),
		fact("Estimate − truth at the start", gap, ""),
		fact("Training return", earned, detail),
		fact("Episodes", numeral.Count(agent.Episodes()),
			fmt.Sprintf("%s ended · %s cut off", numeral.Count(agent.Episodes()-agent.CutOff()), numeral.Count(agent.CutOff()))),
		when(!agent.Offers(rl.Loss), b.plotChooser()))
}

func (b builder) notes() *node {
	var nodes []*node
	for _, note := range b.Insight.Notes(b.Run, b.View.Agent) {
		tone := control.Info
		if note.Serious {
			tone = control.Warn
		}
		nodes = append(nodes, text(tone, note.Headline+". "+note.Detail))
	}
	return card("Worth knowing", nodes...)
}
