package proof

import (
	"slices"
	"testing"

	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
)

// goldenWorld has every source of chance, and rewards that binary cannot hold exactly.
const goldenWorld = `
seed = 7
[world]
grid = """
S..#.G
.N....
S.C.X.
"""
step_reward = -0.1
step_noise = 0.3
slip = 0.2
[world.tiles]
N = { reward = 0.7, noise = 1.9 }
C = { reward = -3.3, then = "start" }
[[agents]]
alpha = 0.3
gamma = 0.95
hidden = 10
batch = 6
replay = 500
time_limit = 40
`

var goldenVariants = [...]param.Values{
	{"epsilon": 0.2},
	{"exploration": rl.Softmax, "temperature": 0.7, "alpha_schedule": rl.Visits, "input": rl.Image},
	{"epsilon_schedule": rl.Visits, "epsilon_power": 0.3, "initial_q": 1.1, "input": rl.Coordinates, "target_every": 0.0},
	{"epsilon": 0.9, "epsilon_schedule": rl.Decay, "replay": 0.0, "expectile": 0.7},
}

// goldenHashes are what this code gave, one for each variant. They do not show
// that it is right, only that it is the same on every platform and in every
// version: a change to one means that saved runs and links no longer replay.
var goldenHashes = map[string][]string{
	"q-learning":           {"a174a9349db3602c", "3e51699eca7e1e64", "5ea76682d191fb61", "d824275d7c0cdabc"},
	"sarsa":                {"f4a8167ddf744baa", "fb25a30c9c1811f7", "972e838ce20d0bc9", "f3a1d00899db6536"},
	"expected-sarsa":       {"0cca81b5e80d9c06", "15a533777d432158", "faaa95c29512daf4", "205a2416a29d3dae"},
	"double-q":             {"7c95fea3be5a5076", "2bd861581d9da974", "f50e772ee45c2654", "c9342aa050e18d12"},
	"n-step-sarsa":         {"2517809ff385ba60", "a36198d7e82ca0af", "2cf0944b94421bef", "4ee263501e9e595e"},
	"sarsa-lambda":         {"3eebcd53a0fd5dfe", "f4cf3aa87d8d878b", "ed1d36e3453a7797", "b9d8f39c06731c28"},
	"q-lambda":             {"7e4fcfc5e904b13d", "ae1ac5a6a08b9b5b", "63ce19aa4c12ab60", "d8454c64c8ec23d2"},
	"monte-carlo":          {"2b0eb451fafe80db", "99ae65aa95783a80", "5da1ab9e8643405b", "09bb5f25ef314194"},
	"dyna-q":               {"b79dee3b34d1f100", "2d8f5ae550a05c93", "e3b322a8c579a0be", "5c4db539291013f4"},
	"dyna-q-plus":          {"f45bf5c2e5b805db", "2822c6cf4ccc0bdb", "68438a0c640aeaa5", "5369295d2ad09e4e"},
	"prioritized-sweeping": {"914378d6a55e0dc6", "5d9bee96455ed853", "a097913349e8730d", "b5574e03726f074a"},
	"random":               {"b9d0059d61083025", "b9d0059d61083025", "7da61dc9ce3ca2f5", "b9d0059d61083025"},
	"dqn":                  {"a5b607707ca5da9e", "ccb2b692203a84d7", "6403c62f520be2fc", "335f1dde1c024a4d"},
	"double-dqn":           {"d1e0fbe930af33f3", "937f3244b60ff492", "6403c62f520be2fc", "b94c8fb2a2d6e0ff"},
	"offline-q":            {"6e332988da74972c", "5094ce482a273842", "a26c930d8681586f", "6e332988da74972c"},
	"iql":                  {"1f17405ebfd201b6", "93a65d29c7a9785e", "42ab1971d362d5cf", "f17d1ee2d54c1038"},
}

func TestGoldenHashes(t *testing.T) {
	doc, err := document.Decode(goldenWorld)
	check(t, err)
	log, err := run.New(doc).Agents[0].Record(2000, 1, 1)
	check(t, err)
	for _, algorithm := range rl.Algorithms {
		var hashes []string
		for _, variant := range goldenVariants {
			r := run.New(with(t, doc, variant.With("algorithm", algorithm.Name)))
			check(t, r.MDP().SetLog(log))
			r.Agents[0].Adapt(r.MDP(), nil)
			r.Advance(3000)
			hashes = append(hashes, r.Agents[0].Hash())
		}
		if !slices.Equal(hashes, goldenHashes[algorithm.Name]) {
			t.Errorf("%q: %#v", algorithm.Name, hashes)
		}
	}
}

// example67 is Sutton and Barto's: from A, right ends and left leads to ten gambles in B.
func example67() *rl.MDP {
	const a, b, end = 0, 1, 2
	mdp := rl.NewMDP(3, 10)
	mdp.Set(a, 0, rl.Outcome{Chance: 1, Next: end, Ends: true})
	mdp.Set(a, 1, rl.Outcome{Chance: 1, Next: b})
	for action := range 10 {
		mdp.Set(b, action, rl.Outcome{Chance: 1, Reward: -0.1, Noise: 1, Normal: true, Next: end, Ends: true})
	}
	mdp.SetStarts(a)
	return mdp
}

func TestGoldenHashesWithNormalNoise(t *testing.T) {
	agent, err := rl.NewAgent(example67(), rl.Defaults("q-learning"), 7)
	check(t, err)
	agent.Train(3000)
	if got, want := agent.Hash(), "e28198fab44b6067"; got != want {
		t.Errorf("the hash is %s, want %s", got, want)
	}
}
