package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/run/numeral"
	"qplayground/maps/param"
	"qplayground/rl"
	"qplayground/rl/lab"
)

// mostPoints is about one for every two pixels of a wide plot.
const mostPoints = 512

func (p *Plot) clear(title, xTitle, empty string) {
	p.Title, p.XTitle, p.Empty, p.Spread, p.Series, p.Levels = title, xTitle, empty, "", p.Series[:0], p.Levels[:0]
	p.Ticks = nil
}

// add appends a series, reusing the memory of one from an earlier frame.
func (p *Plot) add(name string, hue int) *Series {
	var points []Datum
	if len(p.Series) < cap(p.Series) {
		points = p.Series[:len(p.Series)+1][len(p.Series)].Points[:0]
	}
	p.Series = append(p.Series, Series{Name: name, Hue: hue, Points: points})
	return &p.Series[len(p.Series)-1]
}

// Title turns an agent's name in files, such as "sarsa alpha=0.1", into one for people.
func Title(name string) string {
	algorithm, rest, _ := strings.Cut(name, " ")
	named, _ := rl.AlgorithmNamed(algorithm)
	return strings.TrimSpace(named.Title + " " + symbols.Replace(rest))
}

var symbols = strings.NewReplacer("alpha=", "α ", "gamma=", "γ ", "epsilon=", "ε ", "lambda=", "λ ", "planning_steps=", "planning ", "=", " ", "_", " ")

// LoadEpisodes plots what each agent earned in each episode, or its steps if the view asks for those.
func (p *Plot) LoadEpisodes(r *run.Run, names []string) {
	metric, tally := "return", func(b *lab.Bucket) lab.Tally { return b.Return }
	if plotsSteps(r) {
		metric, tally = "steps", func(b *lab.Bucket) lab.Tally { return b.Steps }
	}
	p.clear(metricTitles[metric].title, "episode", "No episode has finished yet.")
	for i, agent := range r.Agents {
		series, buckets, merged := p.add(names[i], i), agent.History.Buckets, 1
		width := agent.History.Width()
		if len(buckets) > mostPoints || width > 1 {
			merged = 4
		}
		if last := len(buckets) - 1; last >= 0 && buckets[last].Episodes < width {
			buckets = buckets[:last] // so that every point is the mean of as many episodes
		}
		// Behind the smoothed line go the episodes themselves, or their range once there are too many.
		series.Raw, series.Plain = merged == 1, len(r.Agents) > 1
		window := max(1, min(len(buckets)/8, 48)/merged) * merged
		if p.Smoothing > 0 {
			window = max(1, p.Smoothing/int(width)/merged) * merged
		}
		series.Window = int64(window) * width
		var sum float64
		var episodes, counted int64
		for end := merged; end <= len(buckets); end += merged {
			d := Datum{Low: math.Inf(1), High: math.Inf(-1)}
			for at := end - merged; at < end; at++ {
				t, count := tally(&buckets[at]), buckets[at].Episodes
				sum, counted, episodes, d.Low, d.High = sum+t.Sum, counted+count, episodes+count, min(d.Low, t.Min), max(d.High, t.Max)
				if at >= window {
					sum, counted = sum-tally(&buckets[at-window]).Sum, counted-buckets[at-window].Episodes
				}
			}
			d.X, d.Y = float64(episodes), sum/float64(counted)
			series.Points = append(series.Points, d)
		}
	}
	p.Spread = p.smoothing()
}

// smoothing says what the lines are means of. Agents with more episodes have wider windows.
func (p *Plot) smoothing() string {
	var windows []string
	for i := range p.Series {
		windows = append(windows, numeral.Count(p.Series[i].Window))
	}
	switch {
	case len(slices.Compact(slices.Clone(windows))) > 1:
		return "lines: means of the last " + strings.Join(windows, " / ")
	case windows[0] == "1":
		return ""
	}
	return "line: mean of the last " + windows[0]
}

// A PlotSource says which plot is on show. The zero value is the run's episodes.
type PlotSource struct {
	// Results, if not nil, are plotted in place of anything from the run.
	Results *lab.Results
	// Trail, if not nil, is plotted against the truth for the agent numbered Agent.
	Trail *run.Trail
	Agent int
}

// LoadPlot loads the same plot for the screen, its table and its exports.
func (f *Figure) LoadPlot(r *run.Run, in *insight.Insight, source PlotSource) {
	switch {
	case source.Results != nil:
		f.Plot.LoadExperiment(source.Results, r.Document().Experiment)
	case source.Trail != nil:
		f.LoadTrail(r, in, source.Trail, source.Agent)
	default:
		f.LoadRun(r, in)
	}
}

func plotsSteps(r *run.Run) bool { return r.Document().View.Text("plot") == "steps" }

var metricTitles = map[string]struct {
	title    string
	metric   lab.Metric
	byAction bool
}{
	"return":         {"Return per episode", lab.Return, false},
	"steps":          {"Steps per episode", lab.Steps, false},
	"greedy_value":   {"Exact value of the greedy policy", lab.GreedyValue, false},
	"error":          {"Error against Q* (root mean square)", lab.Error, false},
	"start_estimate": {"Estimate at the start", lab.StartEstimate, false},
	"first_action":   {"Share choosing each first action", lab.FirstAction, true},
}

// LoadExperiment plots what a document's experiment keys ask for, with a 95% confidence band.
func (p *Plot) LoadExperiment(results *lab.Results, keys param.Values) {
	e, chosen := results.Experiment, metricTitles[keys.Text("metric")]
	if action := run.FirstAction(keys, e.ActionNames); action >= 0 && chosen.metric == lab.FirstAction {
		chosen.title, chosen.metric = "Share of episodes whose first action is "+e.ActionNames[action], lab.FirstAction+lab.Metric(action)
		chosen.byAction = false
	}
	p.clear(chosen.title, "episode", "Waiting for the first runs…")
	switch runs := results.RunsDone / len(e.Arms); runs {
	case 0:
	case 1:
		p.Spread = "1 run"
	default:
		p.Spread = "mean of " + numeral.Plural(runs, "run") + ", 95% confidence band"
	}
	for arm := range e.Arms {
		name := Title(e.Arms[arm].Name)
		if !chosen.byAction {
			p.add(name, arm).load(results, arm, chosen.metric)
			continue
		}
		opening := run.OpeningActions(e.Arms[arm].MDP)
		for action := range opening.All() {
			hue := len(p.Series)
			if len(e.Arms)*opening.Len() > run.MaxArms {
				hue = arm // there are too few colours for a curve each, so an agent's curves share one
			}
			p.add(name+" "+cmp.Or(symbolsOfActions[e.ActionNames[action]], e.ActionNames[action]), hue).load(results, arm, lab.FirstAction+lab.Metric(action))
		}
	}
	for arm := range e.Arms {
		if chosen.metric == lab.GreedyValue && results.Average(arm, lab.GreedyUnbounded, 0, e.Episodes) > 0 {
			p.Spread = "runs whose greedy policy is unbounded are left out · " + p.Spread
			break
		}
	}
}

var symbolsOfActions = map[string]string{
	"up": "↑", "right": "→", "down": "↓", "left": "←", "up-right": "↑→", "down-right": "↓→", "down-left": "↓←", "up-left": "↑←",
}

func (s *Series) load(results *lab.Results, arm int, metric lab.Metric) {
	episodes := results.Experiment.Episodes
	for episode := 0; episode < episodes; episode += 1 + (episodes-1)/mostPoints {
		mean := results.At(arm, metric, episode).Mean()
		low, high := results.Interval(arm, metric, episode)
		if math.IsNaN(low) {
			low, high = mean, mean
		}
		s.Points = append(s.Points, Datum{float64(episode + 1), mean, low, high})
	}
}
