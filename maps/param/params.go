package param

import (
	"slices"

	"qplayground/rl"
)

// A Param is one key of the document. This one table drives the reader and
// writer, controls, flags, links and the reference page.
type Param struct {
	Key   string
	Scope Scope
	Kind  Kind
	Label string
	Help  string
	// Default is nil for a key that can be left unset, and Unset says what that means.
	Default  any
	Unset    string
	Min, Max float64
	Choices  []Choice
	// Inert marks a world key that changes no run, so that there is nothing in it to sweep or lock.
	Inert bool

	field func(*rl.Settings) any
}

// A Choice is one of the values that a key is limited to.
type Choice struct{ Value, Label string }

// A Scope is the part of the document that a key belongs to.
type Scope uint8

// The parts of a document.
const (
	AtTop Scope = iota
	InWorld
	InTile
	InAgent
	InView
	InExperiment
	InDataset
)

// A Kind is the type of a key's value.
type Kind uint8

// The types of value.
const (
	Number Kind = iota
	Whole
	Word
	Text
	Flag
	List // of whole numbers
)

// FlatOut is the view's speed for as fast as the machine can.
const FlatOut = 0.0

const most = rl.MaxReward

// All lists every key in the order in which documents write them.
var All = slices.Concat([]*Param{
	{Key: "title", Kind: Text, Default: "", Max: 200, Label: "Title", Help: "The name of this world."},
	{Key: "description", Kind: Text, Default: "", Max: 2000, Label: "Description", Help: "A line about what to look for."},
	{Key: "credit", Kind: Text, Default: "", Max: 2000, Label: "Credit", Help: "Where the world comes from."},
	{Key: "seed", Kind: Whole, Default: 1.0, Max: MaxStep, Label: "Seed", Help: "The same seed always gives the same run."},

	{Key: "step_reward", Scope: InWorld, Default: 0.0, Min: -most, Max: most, Label: "Step reward", Help: "The reward for a move that nothing else covers."},
	{Key: "step_noise", Scope: InWorld, Default: 0.0, Max: most, Label: "Step noise ±", Help: "Added to or taken from the step reward, equally likely."},
	{Key: "bump_reward", Scope: InWorld, Unset: "as a step", Min: -most, Max: most, Label: "Bump reward", Help: "The reward when the agent fails to move."},
	{Key: "slip", Scope: InWorld, Default: 0.0, Max: 1, Label: "Slip", Help: "Makes moves stochastic: the probability of going sideways, half to each side."},
	{Key: "wind", Scope: InWorld, Kind: List, Unset: "none", Min: -MaxSide, Max: MaxSide, Label: "Wind", Help: "Rows of upward push, one number for each column."},
	{Key: "gusts", Scope: InWorld, Kind: Flag, Default: false, Label: "Gusts", Help: "Where there is wind, it is one less, as given or one more, a third each."},
	{Key: "moves", Scope: InWorld, Kind: Whole, Default: 4.0, Choices: []Choice{{"4", "Four"}, {"8", "Eight, with diagonals"}}, Label: "Moves", Help: "The actions: the directions that the agent can take."},
	{Key: "stay", Scope: InWorld, Kind: Flag, Default: false, Label: "Stay action", Help: "Adds an action that enters the same cell again. It never slips, but wind still pushes."},
	{Key: "blocked", Scope: InWorld, Kind: Word, Default: "bump", Choices: []Choice{{"bump", "Bump and stay"}, {"forbid", "Not permitted"}}, Label: "Moves into walls", Help: "A move that is not permitted is never chosen and never enters a max."},
	{Key: "action_order", Scope: InWorld, Kind: Word, Default: "clockwise", Inert: true, Choices: []Choice{{"clockwise", "Up, right, down, left"}, {"frozen-lake", "Left, down, right, up"}}, Label: "Action numbers in code", Help: "How Python code numbers the actions from 0: up, right, down, left, or as FrozenLake does, left, down, right, up."},

	{Key: "reward", Scope: InTile, Unset: "as a step", Min: -most, Max: most, Label: "Reward", Help: "Replaces the step reward; never added to it."},
	{Key: "noise", Scope: InTile, Default: 0.0, Max: most, Label: "Noise ±", Help: "Added to or taken from the reward, equally likely."},
	{Key: "when", Scope: InTile, Kind: Word, Default: "enter", Choices: []Choice{{"enter", "On entering"}, {"leave", "On leaving"}}, Label: "Reward comes", Help: "Leaving means on the next action taken from the cell."},
	{Key: "then", Scope: InTile, Kind: Word, Default: "continue", Choices: []Choice{{"continue", "Carry on"}, {"end", "Terminal: the episode ends"}, {"start", "Back to the start"}, {"jump", "Jump"}}, Label: "Then", Help: "What happens after the reward."},
	{Key: "to", Scope: InTile, Kind: List, Unset: "row, column", Max: MaxSide - 1, Label: "Jump to", Help: "The row and column to land on."},
	{Key: "start", Scope: InTile, Kind: Flag, Default: false, Label: "Episodes may begin here", Help: "With several starts, each is equally likely."},
	{Key: "once", Scope: InTile, Kind: Flag, Default: false, Label: "Only once (a coin)", Help: "It acts the first time in an episode, and is plain afterwards."},
	{Key: "gives", Scope: InTile, Kind: Text, Default: "", Unset: "nothing", Max: 24, Label: "Gives (a key)", Help: "The item that the agent picks up on entering."},
	{Key: "needs", Scope: InTile, Kind: Text, Default: "", Unset: "nothing", Max: 24, Label: "Needs (a door)", Help: "It is a wall to an agent without this item."},

	{Key: "speed", Scope: InView, Default: 30.0, Max: 1e7, Label: "Speed", Help: "Steps a second, or 0 for flat out."},
	{Key: "layer", Scope: InView, Kind: Word, Default: "q", Choices: layers, Label: "Show", Help: "What the board draws in each cell."},
	{Key: "sweeps", Scope: InView, Kind: Whole, Default: 0.0, Max: 1000, Label: "Sweeps", Help: "How far the value iteration layer has got."},
	{Key: "route", Scope: InView, Kind: Flag, Default: true, Label: "Greedy route", Help: "Draws where the greedy policy, which takes the highest Q-value, leads from the start."},
	{Key: "plot", Scope: InView, Kind: Word, Default: "return", Label: "Plot", Help: "What is drawn under the board.", Choices: []Choice{
		{"return", "Return per episode"}, {"steps", "Steps per episode"}, {"estimate", "Estimate against truth"}, {"loss", "Network loss"},
	}},

	{Key: "log_size", Scope: InDataset, Kind: Whole, Default: 2000.0, Min: 1, Max: MaxLogged, Label: "Moves to log", Help: "The size of a recorded dataset."},
	{Key: "log_epsilon", Scope: InDataset, Default: 0.2, Max: 1, Label: "Log's ε", Help: "How often the recorded agent moves at random."},
}, experimentParams, agentParams())

var layers = []Choice{
	{"q", "Q-values"}, {"v", "State values"}, {"policy", "Policy"}, {"visits", "Visits"}, {"traces", "Traces"},
	{"exact", "Exact Q*"}, {"error", "Error against Q*"}, {"sweeps", "Value iteration"}, {"buffer", "Replay buffer"}, {"coverage", "Dataset coverage"},
	{"table-a", "Table A"}, {"table-b", "Table B"},
}

var experimentParams = []*Param{
	{Key: "runs", Scope: InExperiment, Kind: Whole, Default: 100.0, Min: 1, Max: MaxRuns, Label: "Runs", Help: "How many seeds to try for each agent."},
	{Key: "episodes", Scope: InExperiment, Kind: Whole, Default: 500.0, Min: 1, Max: 100_000, Label: "Episodes", Help: "The length of each run."},
	{Key: "metric", Scope: InExperiment, Kind: Word, Default: "return", Label: "Plot", Help: "What to measure after each episode.", Choices: []Choice{
		{"return", "Return"}, {"steps", "Steps"}, {"greedy_value", "Greedy value"}, {"error", "Error against Q*"},
		{"start_estimate", "Estimate at the start"}, {"first_action", "First action"},
	}},
	{Key: "first_action", Scope: InExperiment, Kind: Text, Default: "all", Max: 60, Label: "Action", Help: "Which first action's share to plot, or all."},
	{Key: "sweep", Scope: InExperiment, Kind: Text, Default: "", Max: 40, Label: "Sweep", Help: "An agent or world key to try at several values."},
	{Key: "values", Scope: InExperiment, Kind: Text, Default: "", Max: 400, Label: "Values", Help: "The values to try, with spaces or commas between."},
}

var paramsByKey = func() map[string]*Param {
	byKey := map[string]*Param{}
	for _, p := range All {
		byKey[p.Key] = p
	}
	return byKey
}()

// In lists the keys of one part of the document.
func In(scope Scope) []*Param {
	return slices.DeleteFunc(slices.Clone(All), func(p *Param) bool { return p.Scope != scope })
}

// Key returns the parameter with a key that is known to exist.
func Key(key string) *Param { return paramsByKey[key] }

// ActionWords are the names that a grid can give its actions.
var ActionWords = []string{"up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left", "stay"}
