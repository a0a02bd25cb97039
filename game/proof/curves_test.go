package proof

import (
	"math"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"qplayground/maps/param"
	"qplayground/rl"
)

// A node is one object of curves.json.
type node = map[string]any

// A trial is what one run leaves to be measured.
type trial struct {
	agent       *rl.Agent
	episodes    []rl.Episode
	startValues []float64 // after each episode
	lateReward  float64   // a step, over the last tenth of a run counted in steps
}

// runsOf is the number of seeds for each section of curves.json.
var runsOf = map[string]int{
	"cliff": 200, "dyna_maze": 100, "windy_sarsa": 200, "van_hasselt_3x3": 400,
	"bootstrapping_across_termination": 50, "time_limit_as_termination": 100,
	"maximization_bias_example_6_7": 4000, "maximization_bias_grid": 4000,
}

// armKeys turns the names on the way to a result into agent keys.
var armKeys = map[string]param.Values{
	"windy_sarsa":    {"algorithm": "sarsa"},
	"sarsa":          {"algorithm": "sarsa"},
	"expected_sarsa": {"algorithm": "expected-sarsa"},
	"double_q":       {"algorithm": "double-q"},
	"planning_0":     {"algorithm": "dyna-q", "planning_steps": 0.0},
	"planning_5":     {"algorithm": "dyna-q", "planning_steps": 5.0},
	"planning_50":    {"algorithm": "dyna-q", "planning_steps": 50.0},

	"alpha_1_over_n":        {"alpha_schedule": rl.Visits, "alpha_power": 1.0, "epsilon_schedule": rl.Visits, "epsilon_power": 0.5},
	"alpha_1_over_n_to_0.8": {"alpha_schedule": rl.Visits, "alpha_power": 0.8, "epsilon_schedule": rl.Visits, "epsilon_power": 0.5},
	"alpha_0.1_epsilon_0.1": {"alpha": 0.1, "epsilon": 0.1},

	"terminal_row_zero":                 {"at_end": rl.BootstrapTerminal},
	"correct_with_tables_starting_at_6": {"initial_q": 6.0},
	"terminal_row_6":                    {"at_end": rl.BootstrapTerminal, "initial_q": 6.0},
	"next_state_is_reset_state":         {"at_end": rl.BootstrapReset},
	"mistake":                           {"at_limit": rl.Stop},
}

// A place is a node with all that it inherits from those above it.
type place struct {
	path        string
	world       string
	settings    node
	keys        param.Values
	peakEpisode float64
}

func (p place) enter(name string, n node) place {
	p.path = path.Join(p.path, name)
	if world, ok := n["world"].(string); ok {
		p.world = world
	}
	if peak, ok := n["peak_episode"].(float64); ok {
		p.peakEpisode = peak
	}
	if settings, ok := n["settings"].(node); ok {
		p.settings = settings
		for _, key := range []string{"alpha", "gamma", "epsilon", "time_limit"} {
			if number, ok := settings[key].(float64); ok {
				p.keys = p.keys.With(key, number)
			}
		}
	}
	for key, value := range armKeys[name] {
		p.keys = p.keys.With(key, value)
	}
	return p
}

// results calls visit for every node that has both se and sd.
func (p place) results(n node, visit func(place, node)) {
	if n["se"] != nil && n["sd"] != nil {
		visit(p, n)
	}
	for name, child := range n {
		if child, ok := child.(node); ok {
			p.enter(name, child).results(child, visit)
		}
	}
}

func (p place) mdp(t *testing.T) *rl.MDP {
	if strings.HasPrefix(p.world, "Not a grid") {
		return builtin(t, "sutton-barto-6-7").World.Compile().MDP()
	}
	world := readReference[reference](t, p.world)
	if start, ok := p.settings["start"].([]any); ok {
		row, col := int(start[0].(float64)), int(start[1].(float64))
		world.Rows[row] = world.Rows[row][:col] + "S" + world.Rows[row][col+1:]
	}
	return world.document(t).World.Compile().MDP()
}

// play runs the seeds 1, 2, 3 and so on.
func (p place) play(t *testing.T, runs int, each func(*trial)) {
	agent, err := rl.NewAgent(p.mdp(t), p.keys.Settings(), 0)
	check(t, err)
	r := &trial{agent: agent}
	for seed := range int64(runs) {
		agent.Reset(seed + 1)
		*r = trial{agent: agent, episodes: r.episodes[:0], startValues: r.startValues[:0]}
		if steps, ok := p.settings["steps"].(float64); ok {
			agent.Train(int64(steps) * 9 / 10)
			for tape := new(rl.Tape); agent.Steps() < int64(steps); r.lateReward += tape.Move.Reward / (steps / 10) {
				agent.Step(tape)
			}
		} else {
			for range int(p.settings["episodes"].(float64)) {
				agent.Run(math.MaxInt64, 1)
				r.episodes, r.startValues = append(r.episodes, agent.LastEpisode()), append(r.startValues, agent.StartValue())
			}
		}
		each(r)
	}
}

var byEpisode = regexp.MustCompile(`/([a-z_]+?)_(?:at_episode/(\d+)|episodes_(\d+)_(\d+)|at_peak)$`)

// measure reads from a result's name how to take it from a trial.
func (p place) measure(t *testing.T) func(*trial) float64 {
	if name := byEpisode.FindStringSubmatch(p.path); name != nil {
		first, last := int(p.peakEpisode), int(p.peakEpisode)
		if name[2]+name[3] != "" {
			first, _ = strconv.Atoi(name[2] + name[3])
			last, _ = strconv.Atoi(name[2] + name[4])
		}
		of := episodeMeasure(t, name[1])
		return func(r *trial) (mean float64) {
			for episode := first; episode <= last; episode++ {
				mean += of(r, episode-1) / float64(last-first+1)
			}
			return mean
		}
	}
	switch name := path.Base(p.path); {
	case name == "max_q_left_of_goal" || strings.Contains(p.path, "never_ending_world"):
		return func(r *trial) float64 { return r.agent.Q().Max(1) } // the cell [0, 1]
	case strings.HasPrefix(name, "max_q_start") || strings.Contains(p.path, "small_room"):
		return func(r *trial) float64 { return r.agent.StartValue() }
	case name == "reward_per_step_9001_10000":
		return func(r *trial) float64 { return r.lateReward }
	case name == "episodes_done_by_step_8000":
		return func(r *trial) float64 {
			done := 0
			for steps := r.episodes[0].Steps; steps <= 8000; steps += r.episodes[done].Steps {
				done++
			}
			return float64(done)
		}
	}
	t.Fatalf("nothing measures %s", p.path)
	return nil
}

func episodeMeasure(t *testing.T, name string) func(r *trial, episode int) float64 {
	switch name {
	case "return":
		return func(r *trial, i int) float64 { return r.episodes[i].Return }
	case "steps":
		return func(r *trial, i int) float64 { return float64(r.episodes[i].Steps) }
	case "max_q_start":
		return func(r *trial, i int) float64 { return r.startValues[i] }
	case "share":
		return func(r *trial, i int) float64 {
			// In both bias worlds, only the safe first action ends the episode.
			if mdp := r.agent.MDP(); mdp.Outcomes(int(mdp.Starts()[0]), r.episodes[i].FirstAction)[0].Ends {
				return 0
			}
			return 1
		}
	}
	t.Fatalf("nothing measures an episode's %s", name)
	return nil
}

type claim struct {
	place
	want    node
	measure func(*trial) float64
	sum     float64
}

func TestEveryReferenceCurve(t *testing.T) {
	t.Parallel()
	type arm struct {
		section, world string
		settings       rl.Settings
	}
	arms, count := map[arm][]*claim{}, 0
	place{}.results(readReference[node](t, "curves"), func(p place, want node) {
		section, _, _ := strings.Cut(p.path, "/")
		key := arm{section, p.world, p.keys.Settings()}
		arms[key] = append(arms[key], &claim{place: p, want: want, measure: p.measure(t)})
		count++
	})
	if raw := readText(t, "curves"); count != strings.Count(raw, `"sd"`) {
		t.Fatalf("the walk found %d results, but the file has %d", count, strings.Count(raw, `"sd"`))
	}
	for key, claims := range arms {
		runs := runsOf[key.section]
		claims[0].play(t, runs, func(r *trial) {
			for _, c := range claims {
				c.sum += c.measure(r)
			}
		})
		for _, c := range claims {
			got, mean, se, sd := c.sum/float64(runs), c.want["mean"].(float64), c.want["se"].(float64), c.want["sd"].(float64)
			if tolerance := 4*math.Sqrt(se*se+sd*sd/float64(runs)) + 0.001; !(math.Abs(got-mean) <= tolerance) {
				t.Errorf("%s is %.4f, want %v ± %.4f", c.path, got, mean, tolerance)
			}
		}
	}
	t.Logf("%d results from %d arms", count, len(arms))
}
