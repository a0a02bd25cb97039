package param

import "qplayground/rl"

// agentWords gives each of package rl's settings its name and help.
var agentWords = map[string][2]string{
	"algorithm":        {"Algorithm", "The rule that the agent learns by."},
	"alpha":            {"Learning rate α", "How far each value moves towards its target."},
	"gamma":            {"Discount γ", "How much a reward one step later is worth."},
	"epsilon":          {"Exploration ε", "The chance of a random move in place of the best."},
	"temperature":      {"Temperature τ", "Higher makes worse-looking actions likelier."},
	"lambda":           {"Trace decay λ", "How far back each surprise is shared."},
	"n":                {"Steps ahead n", "How many real rewards go into each target."},
	"planning_steps":   {"Planning steps", "Remembered moves rehearsed after each real one."},
	"kappa":            {"Curiosity κ", "The bonus for a move not tried lately."},
	"theta":            {"Threshold θ", "The smallest error worth rehearsing."},
	"input":            {"Network input", "What the network is shown. Coordinates and the image let one cell teach its neighbours."},
	"hidden":           {"Hidden units", "The width of the network. Changing it starts a new one."},
	"network_rate":     {"Network rate", "Adam's step size. A network ignores α."},
	"batch":            {"Batch", "Replayed moves behind each gradient step."},
	"replay":           {"Replay buffer", "How many of the latest moves are kept; 0 to learn from the last alone."},
	"target_every":     {"Target refresh", "Steps between copies to the target network; 0 for no target network."},
	"expectile":        {"Expectile τ", "0.5 values the logged behaviour, and 1 the best actions in the log."},
	"exploration":      {"Explores by", "How actions are chosen from their values."},
	"epsilon_schedule": {"ε schedule", "Whether exploring dies down."},
	"epsilon_decay":    {"ε decay", "ε is multiplied by this after each episode."},
	"epsilon_min":      {"ε floor", "Decay stops here."},
	"epsilon_power":    {"ε power p", "ε is 1 / (visits to the cell)^p."},
	"alpha_schedule":   {"α schedule", "Whether steps shrink as an action is updated more."},
	"alpha_power":      {"α power p", "α is 1 / (updates of the action)^p."},
	"initial_q":        {"Initial Q", "Every value starts here. High values drive exploring."},
	"time_limit":       {"Time limit", "Steps after which an episode is cut off; 0 for none."},
	"at_end":           {"At an ending", "Bootstrapping past an ending is a mistake, offered for teaching."},
	"at_limit":         {"At the time limit", "Treating the limit as an ending is a mistake, offered for teaching."},
}

var choiceLabels = map[string]string{
	rl.EpsilonGreedy: "ε-greedy", rl.Softmax: "Softmax",
	rl.OneHot: "One-hot cell", rl.Coordinates: "Coordinates", rl.Image: "Image of the grid",
	rl.Constant: "Constant", rl.Decay: "Decay to a floor", rl.Visits: "1 / visits^p",
	"at_end" + rl.Stop:   "Stop (right)",
	rl.BootstrapReset:    "Mistake: use the next start",
	rl.BootstrapTerminal: "Mistake: use its stored values",
	rl.Bootstrap:         "Bootstrap (right)",
	"at_limit" + rl.Stop: "Mistake: treat as an ending",
}

func agentParams() (params []*Param) {
	defaults := rl.Defaults("q-learning")
	for _, knob := range rl.Knobs {
		words := agentWords[knob.Key]
		p := &Param{Key: knob.Key, Scope: InAgent, Label: words[0], Help: words[1], Min: knob.Min, Max: knob.Max, field: knob.Field}
		p.Default = p.read(&defaults)
		if _, whole := knob.Field(&defaults).(*int64); whole {
			p.Kind = Whole
		}
		for _, word := range knob.Choices {
			algorithm, _ := rl.AlgorithmNamed(word)
			p.Kind = Word
			p.Choices = append(p.Choices, Choice{word, algorithm.Title + choiceLabels[word] + choiceLabels[knob.Key+word]})
		}
		params = append(params, p)
	}
	return params
}
