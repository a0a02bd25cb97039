package rl

import "slices"

// Settings say how an agent learns. Start from [Defaults].
type Settings struct {
	Algorithm string

	Alpha         float64 // step size
	AlphaSchedule string  // Constant, or Visits for 1/updates^AlphaPower
	AlphaPower    float64
	Gamma         float64 // discount
	InitialQ      float64
	TimeLimit     int64 // steps after which an episode is cut off; 0 for none

	Exploration     string // EpsilonGreedy or Softmax
	Epsilon         float64
	EpsilonSchedule string // Constant, Decay, or Visits for 1/visits^EpsilonPower
	EpsilonDecay    float64
	EpsilonMin      float64
	EpsilonPower    float64
	Temperature     float64

	Lambda        float64 // trace decay
	N             int64   // rewards in an n-step target
	PlanningSteps int64
	Kappa         float64 // Dyna-Q+'s bonus for long-untried actions
	Theta         float64 // the smallest error that prioritized sweeping queues

	Hidden      int64   // units in a network's hidden layer
	Batch       int64   // transitions behind each gradient step
	Input       string  // OneHot, Coordinates or Image; see [Layout]
	Replay      int64   // transitions in the buffer; 0 to learn from the latest alone
	TargetEvery int64   // steps between refreshes of the target network; 0 for none
	NetworkRate float64 // Adam's step size; a network ignores Alpha
	Expectile   float64 // IQL's τ

	// AtEnd and AtLimit can make two common mistakes on purpose, for teaching.
	AtEnd   string // Stop is right; BootstrapReset and BootstrapTerminal are wrong
	AtLimit string // Bootstrap is right; Stop is wrong

	// slots hold the values of the [Knobs] that have no field above.
	slots [maxSlots]slot
}

// The words that settings choose among.
const (
	Constant = "constant"
	Decay    = "decay"
	Visits   = "visits"

	EpsilonGreedy = "epsilon-greedy"
	Softmax       = "softmax"

	OneHot      = "one-hot"
	Coordinates = "coordinates"
	Image       = "image"

	Stop              = "stop"
	Bootstrap         = "bootstrap"
	BootstrapReset    = "bootstrap-reset"
	BootstrapTerminal = "bootstrap-terminal"
)

// MaxReward bounds initial values here, and rewards in the worlds people draw.
const MaxReward = 1e9

// Defaults returns the standard settings of one of the [Algorithms].
func Defaults(algorithm string) Settings {
	s := commonDefaults
	s.Algorithm = algorithm
	if found := findAlgorithm(algorithm); found != nil && found.adjust != nil {
		found.adjust(&s)
	}
	return s
}

// Validate reports the first setting that is out of range.
func (s Settings) Validate() error {
	for i := range Knobs {
		if err := Knobs[i].check(&s); err != nil {
			return err
		}
	}
	return nil
}

// Uses reports whether the setting with this key has any effect, given the others.
func (s Settings) Uses(key string) bool {
	algorithm, _ := AlgorithmNamed(s.Algorithm)
	for _, knob := range slices.Concat(everyAgentsKnobs, algorithm.knobs) {
		if knob.Key == key {
			return knob.when == nil || knob.when(&s)
		}
	}
	return key == algorithmKey
}

// NeedsDataset reports whether the agent learns from [MDP.Log].
func (s Settings) NeedsDataset() bool {
	algorithm, _ := AlgorithmNamed(s.Algorithm)
	return algorithm.Offline
}

// stops is the one place that decides whether a move's target goes without a future.
func (s *Settings) stops(ended, cut bool) bool {
	return ended && s.AtEnd == Stop || cut && s.AtLimit == Stop
}

// discount is the weight of a move's future: γ, or 0 if there is none.
func (s *Settings) discount(ended, cut bool) float64 {
	if s.stops(ended, cut) {
		return 0
	}
	return s.Gamma
}
