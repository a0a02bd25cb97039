package rl

import (
	"fmt"
	"math"
	"slices"
)

// A Knob is the one declaration of a setting. Documents, links, flags, controls
// and the reference page are all made from it.
type Knob struct {
	Key         string
	Label, Help string
	Group       Group
	// Default is a float64, an int64 or a string, and so gives the setting its type.
	Default  any
	Min, Max float64
	// Choices are the words that a string may be, and ChoiceLabels what to call each.
	Choices, ChoiceLabels []string
	// Field points into the settings: a *float64, *int64 or *string. A knob
	// that is declared without one is given a slot.
	Field func(*Settings) any

	when func(*Settings) bool // if set, whether the other settings let it have an effect
}

// A Group says how soon a beginner needs a setting.
type Group uint8

// The groups of settings.
const (
	Basic    Group = iota
	Advanced       // schedules, limits and thresholds
	Mistake        // wrong on purpose, for teaching
)

// Knobs lists every setting of the [Algorithms].
var Knobs []Knob

// commonDefaults holds every knob's default.
var commonDefaults Settings

const algorithmKey = "algorithm"

func init() { gatherKnobs() }

// gatherKnobs works out [Knobs] and their defaults from [Algorithms].
func gatherKnobs() {
	algorithmKnob := &Knob{
		Key: algorithmKey, Label: "Algorithm", Help: "The rule that the agent learns by.",
		Default: Algorithms[0].Name, Field: func(s *Settings) any { return &s.Algorithm },
	}
	knobs := []*Knob{algorithmKnob, &alphaKnob, &gammaKnob, &epsilonKnob, &temperatureKnob}
	shared := slices.Concat(explorationKnobs, stepSizeKnobs, []*Knob{&initialQKnob, &timeLimitKnob}, mistakeKnobs)
	for _, algorithm := range Algorithms {
		algorithmKnob.Choices = append(algorithmKnob.Choices, algorithm.Name)
		algorithmKnob.ChoiceLabels = append(algorithmKnob.ChoiceLabels, algorithm.Title)
		for _, knob := range algorithm.knobs {
			if !slices.Contains(knobs, knob) && !slices.Contains(shared, knob) {
				knobs = append(knobs, knob)
			}
		}
	}
	for _, knob := range shared {
		if !slices.Contains(knobs, knob) {
			knobs = append(knobs, knob)
		}
	}

	Knobs = nil
	for _, knob := range knobs {
		if knob.Field == nil {
			knob.takeSlot()
		}
		knob.set(&commonDefaults, knob.Default)
		Knobs = append(Knobs, *knob)
	}
}

// A slot holds the value of one knob, in the part that suits its type.
type slot struct {
	number float64
	whole  int64
	word   string
}

// maxSlots is fixed so that settings stay a plain value. Raise it when they run out.
const maxSlots = 8

var slotsTaken int

func (k *Knob) takeSlot() {
	index := slotsTaken
	slotsTaken++
	switch k.Default.(type) {
	case float64:
		k.Field = func(s *Settings) any { return &s.slots[index].number }
	case int64:
		k.Field = func(s *Settings) any { return &s.slots[index].whole }
	case string:
		k.Field = func(s *Settings) any { return &s.slots[index].word }
	}
}

func (k *Knob) set(s *Settings, value any) {
	switch field := k.Field(s).(type) {
	case *float64:
		*field = value.(float64)
	case *int64:
		*field = value.(int64)
	case *string:
		*field = value.(string)
	}
}

func (k *Knob) check(s *Settings) error {
	var number float64
	switch field := k.Field(s).(type) {
	case *string:
		if !slices.Contains(k.Choices, *field) {
			return fmt.Errorf("%s must be one of %v, not %q", k.Key, k.Choices, *field)
		}
		return nil
	case *int64:
		number = float64(*field)
	case *float64:
		number = *field
	}
	if math.IsNaN(number) || number < k.Min || number > k.Max {
		return fmt.Errorf("%s must be from %v to %v, not %v", k.Key, k.Min, k.Max, number)
	}
	return nil
}
