package proof

import (
	_ "embed"
	"fmt"
	"hash/fnv"
	"strings"
	"testing"

	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/rl"
)

// pins has a line for each learner in each scenario below. Like the golden
// hashes, a line never changes, or saved runs and links no longer replay. A new
// learner or scenario adds lines, which the failing test prints.
//
//go:embed testdata/pins.txt
var pins string

// chancyWorld has every source of chance, and leaves G, X and C to their defaults.
const chancyWorld = `
[world]
grid = """
S..#.G
.N....
S.C.X.
"""
step_reward = -0.1
step_noise = 0.3
slip = 0.2
tiles.N = { reward = 0.7, noise = 1.9 }
`

// shortWorld ends its episodes within a few steps, so that ε decays to its floor.
const shortWorld = `
[world]
grid = """
.X.
GSC
.G.
"""
`

// endlessWorld has no terminal state, so only a time limit finishes an episode.
const endlessWorld = `
[world]
grid = """
S..
.#N
"""
tiles.N = { reward = 0.7, noise = 1.9 }
`

// noisyRoom has nothing but noise to learn. Its greedy policy never settles, so
// a recorded dataset shows how long the teacher was trained.
func noisyRoom(side int) string {
	row := strings.Repeat(".", side) + "\n"
	return "[world]\nstep_noise = 1\ngrid = '''\n" + strings.Repeat(row, side) + "'''\n"
}

// A scenario is a document that lacks only its algorithm.
type scenario struct {
	name  string
	steps int
	world string
	agent string
	// changes are inline tables, with commas between.
	changes string
	// only lists the algorithms to pin, if not all of them.
	only []string
}

func (s scenario) pin(t *testing.T, algorithm string) {
	t.Helper()
	doc, err := document.Decode(fmt.Sprintf("format = 1\nstep = %d\nchanges = [%s]\n%s\n[[agents]]\nalgorithm = %q\n%s",
		s.steps, s.changes, s.world, algorithm, s.agent))
	check(t, err)
	line := fmt.Sprintf("%s %s %s\n", s.name, algorithm, fingerprint(run.Replay(doc).Agents[0].Agent))
	if !strings.Contains("\n"+pins, "\n"+line) {
		t.Errorf("testdata/pins.txt lacks the line: %s", line)
	}
}

func pinAll(t *testing.T, scenarios []scenario) {
	t.Parallel()
	for _, s := range scenarios {
		for _, algorithm := range s.only {
			s.pin(t, algorithm)
		}
		if s.only == nil {
			for _, algorithm := range rl.Algorithms {
				s.pin(t, algorithm.Name)
			}
		}
	}
}

// fingerprint digests what the agent has learned, where it has been and where
// it stands. Its next moves stand for its random state and any waiting updates.
func fingerprint(agent *rl.Agent) string {
	digest := fnv.New64a()
	add := func(values ...any) { _, _ = fmt.Fprintln(digest, values...) }
	last := agent.LastEpisode()
	add(agent.Hash(), agent.State(), agent.Episodes(), agent.CutOff(), agent.EpisodeSteps(), last.Return, last.Steps, last.FirstAction)
	q := agent.Q()
	for state := range agent.MDP().States() {
		for action := range agent.MDP().Actions() {
			add(q.Tries(state, action))
		}
	}
	var tape rl.Tape
	for range 40 {
		agent.Step(&tape)
		add(tape.Move.Action, tape.Move.Reward, agent.State())
	}
	add(agent.Hash())
	return fmt.Sprintf("%016x", digest.Sum64())
}

// Each scenario sets only the switch that brings some defaults into play.
func TestGoldenHashesOfTheDefaults(t *testing.T) {
	offline := []string{"offline-q", "iql"}
	pinAll(t, []scenario{
		{name: "defaults", steps: 1000, world: chancyWorld},
		{name: "default-time-limit", steps: 2100, world: endlessWorld},
		{name: "default-at-limit", steps: 300, world: chancyWorld, agent: "time_limit = 7"},
		{name: "default-temperature", steps: 300, world: chancyWorld, agent: `exploration = "softmax"`},
		{name: "default-decay", steps: 2000, world: shortWorld, agent: `epsilon_schedule = "decay"`},
		{name: "default-powers", steps: 300, world: chancyWorld, agent: "epsilon_schedule = 'visits'\nalpha_schedule = 'visits'"},
		{name: "default-replay", steps: 10_200, world: endlessWorld, agent: "hidden = 4\nbatch = 2", only: []string{"dqn", "double-dqn"}},
		{name: "longest-return", steps: 100_100, world: endlessWorld, agent: "time_limit = 0", only: []string{"monte-carlo"}},
		{name: "longest-noisy-return", steps: 100_100, world: noisyRoom(4), agent: "time_limit = 0\ngamma = 1", only: []string{"monte-carlo"}},
		{name: "divergence", steps: 300, world: chancyWorld, agent: "network_rate = 0.5\ninput = 'coordinates'\ntarget_every = 0", only: []string{"dqn"}},
		{name: "slow-divergence", steps: 200, world: endlessWorld, agent: "network_rate = 0.1\ntarget_every = 0\ninput = 'coordinates'\nreplay = 0\nhidden = 256", only: []string{"dqn"}},
		{name: "teacher-below-its-cap", steps: 2000, world: noisyRoom(12), only: offline},
		{name: "teacher", steps: 2000, world: noisyRoom(4), only: offline},
		{name: "teacher-at-its-cap", steps: 2000, world: noisyRoom(13), only: offline},
	})
}

// smallNetwork keeps the many scenarios of changes quick. Tables ignore it.
const smallNetwork = "hidden = 6\nbatch = 3\nreplay = 90\ntarget_every = 20\ntime_limit = 60\n"

// changed is a run of the chancy world with a change every 37 steps, so that
// most fall in mid-episode, while updates are waiting.
func changed(name string, changes ...string) scenario {
	for i := range changes {
		changes[i] = fmt.Sprintf("{ step = %d, %s }", 37*(i+2), changes[i])
	}
	return scenario{
		name: name, steps: 37 * (len(changes) + 4), changes: strings.Join(changes, ", "),
		world: chancyWorld + "[dataset]\nlog_size = 200\n", agent: smallNetwork,
	}
}

// setting is a run in which each "key = value" is set in turn. A bare key goes back to its default.
func setting(name string, settings ...string) scenario {
	for i, text := range settings {
		key, value, given := strings.Cut(text, " = ")
		settings[i] = fmt.Sprintf("set = %q", key)
		if given {
			settings[i] += ", value = " + value
		}
	}
	return changed(name, settings...)
}

func TestGoldenHashesOfChangesToTheWorld(t *testing.T) {
	pinAll(t, []scenario{
		changed("paint", `paint = { "." = [[0, 3]], X = [[0, 2]] }`, `paint = { S = [[1, 5]], "." = [[0, 0]] }`, `paint = { G = [[1, 1]] }`),
		changed("paint-over-the-agent",
			`paint = { "#" = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1]], S = [[1, 4]] }`,
			`paint = { "." = [[0, 1], [1, 0], [1, 1]], S = [[0, 0]], "#" = [[1, 3], [1, 4], [1, 5], [0, 4], [2, 3], [2, 5]] }`),
		changed("scheduled", `scheduled = true, paint = { G = [[1, 2]] }`, `scheduled = true, set = "slip", value = 0.5`),
		changed("resize", "resize = [4, 7]", "resize = [2, 2]", "resize = [3, 6]"),
		setting("set-rewards", "step_reward = -1", "step_noise", "bump_reward = -2", "bump_reward"),
		setting("set-physics", "slip = 0.6", "wind = [0, 1, 0, -1, 0, 0]", `blocked = "forbid"`, "slip", "blocked"),
		setting("set-moves", "moves = 8", `blocked = "forbid"`, "moves = 4"),
	})
}

func TestGoldenHashesOfChangesToTheAgent(t *testing.T) {
	pinAll(t, []scenario{
		changed("drive", `move = "down"`, `move = "right"`, `move = "up"`, `move = "left"`),
		changed("typed-q", `q = 2.5, cell = [0, 0], action = "right"`, `q = -40, cell = [1, 0], action = "up"`, `q = 3, cell = [0, 3], action = "up"`),
		changed("typed-q-above-any-reward", `q = 400, cell = [0, 0], action = "right"`),
		setting("set-rates", "alpha = 0.2", "gamma = 0.99", "epsilon = 0.4", "alpha", `alpha_schedule = "visits"`, "alpha_power = 1", "gamma = 0.5"),
		setting("set-exploring", `epsilon_schedule = "decay"`, "epsilon = 0.9", "epsilon_decay = 0.7", "epsilon_min = 0.3",
			`epsilon_schedule = "visits"`, "epsilon_power = 0.2", `exploration = "softmax"`, "temperature = 0.3"),
		setting("set-initial-q", "initial_q = 3", "initial_q = -1"),
		setting("set-endings", "time_limit = 5", `at_limit = "stop"`, `at_end = "bootstrap-reset"`, "time_limit = 0", `at_end = "bootstrap-terminal"`, "time_limit"),
		setting("set-own-keys", "lambda = 0.4", "n = 9", "planning_steps = 3", "kappa = 0.1", "theta = 0.5", "expectile = 0.6", "n = 2", "planning_steps = 0"),
		setting("set-network", "network_rate = 0.01", "batch = 5", "replay = 20", "target_every = 0", "target_every = 7",
			"hidden = 9", `input = "image"`, "replay = 0", `input = "coordinates"`),
	})
}

// Every learner hands over to one learner of each family, and takes over again.
func TestGoldenHashesOfChangesOfAlgorithm(t *testing.T) {
	t.Parallel()
	for _, other := range []string{"sarsa", "double-q", "dyna-q", "double-dqn", "iql"} {
		for _, algorithm := range rl.Algorithms {
			setting("by-way-of-"+other, "algorithm = '"+other+"'", "algorithm = '"+algorithm.Name+"'").pin(t, algorithm.Name)
		}
	}
}

// A run cannot show every change to a default, such as a time limit of a
// million in place of none, so the agents' defaults are also written out.
func TestGoldenHashesRestOnTheseDefaults(t *testing.T) {
	const common = `alpha 0.5, gamma 0.9, epsilon 0.1, temperature 1, lambda 0.9, n 4, planning_steps 10, kappa 0.001,
		theta 0.0001, input one-hot, hidden 64, network_rate 0.001, batch 32, replay 10000, target_every 100, expectile 0.9,
		exploration epsilon-greedy, epsilon_schedule constant, epsilon_decay 0.99, epsilon_min 0.01, epsilon_power 0.5,
		alpha_schedule constant, alpha_power 0.7, initial_q 0, time_limit 0, at_end stop, at_limit bootstrap`
	own := map[string]string{
		"":            ", algorithm q-learning",
		"monte-carlo": ", alpha 0.1, time_limit 1000",
		"offline-q":   ", time_limit 200",
		"iql":         ", time_limit 200",
	}
	names := []string{""}
	for _, algorithm := range rl.Algorithms {
		names = append(names, algorithm.Name)
	}
	for _, name := range names {
		text := "format = 1\n" + shortWorld
		if name != "" {
			text += fmt.Sprintf("[[agents]]\nalgorithm = %q", name)
		}
		doc, err := document.Decode(text)
		check(t, err)
		defaults := map[string]string{}
		for entry := range strings.SplitSeq(common+own[name], ",") {
			words := strings.Fields(entry)
			defaults[words[0]] = words[1]
		}
		for key, want := range defaults {
			if got := fmt.Sprint(doc.Agents[0].Get(key)); got != want {
				t.Errorf("the default %s of %q is %s, want %s", key, name, got, want)
			}
		}
	}
}
