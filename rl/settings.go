package rl

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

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

// Defaults returns the standard settings of one of the [Algorithms].
func Defaults(algorithm string) Settings {
	s := Settings{
		Algorithm: algorithm,
		Alpha:     0.5, AlphaSchedule: Constant, AlphaPower: 0.7, Gamma: 0.9,
		Exploration: EpsilonGreedy, Epsilon: 0.1, EpsilonSchedule: Constant,
		EpsilonDecay: 0.99, EpsilonMin: 0.01, EpsilonPower: 0.5, Temperature: 1,
		Lambda: 0.9, N: 4, PlanningSteps: 10, Kappa: 0.001, Theta: 0.0001,
		Hidden: 64, Batch: 32, Input: OneHot, Replay: 10_000, TargetEvery: 100, NetworkRate: 0.001, Expectile: 0.9,
		AtEnd: Stop, AtLimit: Bootstrap,
	}
	if a, ok := AlgorithmNamed(algorithm); ok && a.adjust != nil {
		a.adjust(&s)
	}
	return s
}

// A Knob describes one setting: its key in documents, its range and its field.
type Knob struct {
	Key      string
	Min, Max float64
	Choices  []string
	// Field points into the settings: a *float64, *int64 or *string.
	Field func(*Settings) any
}

// MaxReward bounds initial values here, and rewards in the worlds people draw.
const MaxReward = 1e9

// Knobs lists every setting.
var Knobs = []Knob{
	{Key: "algorithm", Choices: algorithmNames(), Field: func(s *Settings) any { return &s.Algorithm }},
	{Key: "alpha", Max: 1, Field: func(s *Settings) any { return &s.Alpha }},
	{Key: "gamma", Max: 1, Field: func(s *Settings) any { return &s.Gamma }},
	{Key: "epsilon", Max: 1, Field: func(s *Settings) any { return &s.Epsilon }},
	{Key: "temperature", Min: 1e-6, Max: MaxReward, Field: func(s *Settings) any { return &s.Temperature }},
	{Key: "lambda", Max: 1, Field: func(s *Settings) any { return &s.Lambda }},
	{Key: "n", Min: 1, Max: 1000, Field: func(s *Settings) any { return &s.N }},
	{Key: "planning_steps", Max: 1000, Field: func(s *Settings) any { return &s.PlanningSteps }},
	{Key: "kappa", Max: 1000, Field: func(s *Settings) any { return &s.Kappa }},
	{Key: "theta", Max: MaxReward, Field: func(s *Settings) any { return &s.Theta }},
	{Key: "input", Choices: []string{OneHot, Coordinates, Image}, Field: func(s *Settings) any { return &s.Input }},
	{Key: "hidden", Min: 1, Max: maxHidden, Field: func(s *Settings) any { return &s.Hidden }},
	{Key: "network_rate", Max: 1, Field: func(s *Settings) any { return &s.NetworkRate }},
	{Key: "batch", Min: 1, Max: 256, Field: func(s *Settings) any { return &s.Batch }},
	{Key: "replay", Max: 100_000, Field: func(s *Settings) any { return &s.Replay }},
	{Key: "target_every", Max: 100_000, Field: func(s *Settings) any { return &s.TargetEvery }},
	{Key: "expectile", Min: 0.5, Max: 1, Field: func(s *Settings) any { return &s.Expectile }},
	{Key: "exploration", Choices: []string{EpsilonGreedy, Softmax}, Field: func(s *Settings) any { return &s.Exploration }},
	{Key: "epsilon_schedule", Choices: []string{Constant, Decay, Visits}, Field: func(s *Settings) any { return &s.EpsilonSchedule }},
	{Key: "epsilon_decay", Max: 1, Field: func(s *Settings) any { return &s.EpsilonDecay }},
	{Key: "epsilon_min", Max: 1, Field: func(s *Settings) any { return &s.EpsilonMin }},
	{Key: "epsilon_power", Max: 2, Field: func(s *Settings) any { return &s.EpsilonPower }},
	{Key: "alpha_schedule", Choices: []string{Constant, Visits}, Field: func(s *Settings) any { return &s.AlphaSchedule }},
	{Key: "alpha_power", Max: 2, Field: func(s *Settings) any { return &s.AlphaPower }},
	{Key: "initial_q", Min: -MaxReward, Max: MaxReward, Field: func(s *Settings) any { return &s.InitialQ }},
	{Key: "time_limit", Max: 1e9, Field: func(s *Settings) any { return &s.TimeLimit }},
	{Key: "at_end", Choices: []string{Stop, BootstrapReset, BootstrapTerminal}, Field: func(s *Settings) any { return &s.AtEnd }},
	{Key: "at_limit", Choices: []string{Bootstrap, Stop}, Field: func(s *Settings) any { return &s.AtLimit }},
}

// Validate reports the first setting that is out of range.
func (s Settings) Validate() error {
	for _, knob := range Knobs {
		var number float64
		switch field := knob.Field(&s).(type) {
		case *string:
			if !slices.Contains(knob.Choices, *field) {
				return fmt.Errorf("%s must be one of %v, not %q", knob.Key, knob.Choices, *field)
			}
			continue
		case *int64:
			number = float64(*field)
		case *float64:
			number = *field
		}
		if math.IsNaN(number) || number < knob.Min || number > knob.Max {
			return fmt.Errorf("%s must be from %v to %v, not %v", knob.Key, knob.Min, knob.Max, number)
		}
	}
	return nil
}

// Uses reports whether the setting with this key has any effect, given the others.
func (s Settings) Uses(key string) bool {
	algorithm, _ := AlgorithmNamed(s.Algorithm)
	byEpsilon := s.Exploration == EpsilonGreedy
	switch {
	case key == "algorithm" || key == "gamma" || key == "time_limit":
		return true
	case algorithm.Baseline,
		algorithm.Network && (strings.HasPrefix(key, "alpha") || key == "batch" && s.Replay == 0),
		algorithm.Offline && (strings.HasPrefix(key, "epsilon") || key == "exploration" || key == "temperature"):
		return false
	}
	switch key {
	case "alpha":
		return s.AlphaSchedule == Constant
	case "alpha_power":
		return s.AlphaSchedule == Visits
	case "epsilon":
		return byEpsilon && s.EpsilonSchedule != Visits
	case "epsilon_schedule":
		return byEpsilon
	case "epsilon_decay", "epsilon_min":
		return byEpsilon && s.EpsilonSchedule == Decay
	case "epsilon_power":
		return byEpsilon && s.EpsilonSchedule == Visits
	case "temperature":
		return !byEpsilon
	case "exploration", "alpha_schedule", "initial_q", "at_end", "at_limit":
		return true
	}
	return slices.Contains(algorithm.ownKeys, key)
}
