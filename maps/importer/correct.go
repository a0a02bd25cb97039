package importer

import (
	"fmt"
	stdmaps "maps"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// mostListed is how many numbers get a reading of their own, so that the list stays readable.
const mostListed = 20

// list picks the symbols that get a reading. The rarer rewards or endings of a
// grid with very many share one.
func (d *draft) list() []*symbol {
	byMeaning := map[string][]*symbol{}
	for _, s := range d.symbols {
		if s.isNumber {
			byMeaning[s.meaning] = append(byMeaning[s.meaning], s)
		}
	}
	crowd := byMeaning[reward]
	if len(byMeaning[ending]) > len(crowd) {
		crowd = byMeaning[ending]
	}
	if len(crowd) <= mostListed+1 {
		return d.symbols
	}
	slices.SortStableFunc(crowd, func(a, b *symbol) int { return b.count - a.count })
	others := &symbol{name: otherNumbers, isNumber: true, meaning: crowd[0].meaning}
	for _, s := range crowd[mostListed:] {
		s.unlisted = true
		others.count += s.count
	}
	listed := slices.DeleteFunc(slices.Clone(d.symbols), func(s *symbol) bool { return s.unlisted })
	return append(listed, others)
}

func (s *symbol) choices() []param.Choice {
	switch {
	case s.name == otherNumbers:
		return numberChoices[1:] // there is only one step reward
	case s.isNumber:
		return numberChoices
	}
	return letterChoices
}

func (d *draft) correct(listed []*symbol, corrections map[string]string) error {
	var step *symbol
	for _, name := range slices.Sorted(stdmaps.Keys(corrections)) {
		if name == "coordinates" && d.axes == "" && d.places != nil {
			continue // chooseAxes takes it, once the walls are known
		}
		s, err := findSymbol(listed, name)
		if err != nil {
			return err
		}
		meaning, err := choose(s.name, corrections[name], s.choices())
		if err != nil {
			return err
		}
		if meaning == stepReward {
			if step != nil {
				return fmt.Errorf("%s and %s cannot both be the step reward; read one of them as reward", step.name, s.name)
			}
			step = s
		}
		s.meaning, s.question = meaning, ""
	}
	for _, s := range d.symbols {
		switch {
		case s.unlisted:
			s.meaning = listed[len(listed)-1].meaning
		case step != nil && s != step && s.meaning == stepReward:
			s.meaning = reward // the guess gives way, and its cells pay the same
		}
	}
	return nil
}

// findSymbol prefers the exact name, then takes any spelling of it.
func findSymbol(listed []*symbol, typed string) (*symbol, error) {
	names := make([]string, len(listed))
	for i, s := range listed {
		names[i] = s.name
	}
	at := slices.Index(names, typed)
	if at < 0 {
		wanted := typography.Replace(typed)
		if read, err := newSymbol(wanted); err == nil {
			wanted = read.name
		}
		at = slices.IndexFunc(names, func(name string) bool { return spaced(name) == spaced(wanted) })
	}
	if at < 0 {
		return nil, fmt.Errorf("there is no symbol %s to correct; this grid has %s", param.Quote(typed), strings.Join(names, ", "))
	}
	return listed[at], nil
}

// choose finds the choice that someone typed for a reading.
func choose(name, typed string, choices []param.Choice) (string, error) {
	var meanings []string
	for _, choice := range choices {
		if choice.Value == spaced(strings.ReplaceAll(strings.TrimSpace(typed), ",", " ")) {
			return choice.Value, nil
		}
		meanings = append(meanings, choice.Value)
	}
	return "", fmt.Errorf("%s cannot be read as %s; choose from %s", name, param.Quote(typed), strings.Join(meanings, ", "))
}

// spaced lets a command line write two words as step-reward or step_reward.
func spaced(typed string) string {
	if len(typed) < 2 || looksNumeric(typed) {
		return strings.ToLower(typed)
	}
	return strings.NewReplacer("-", " ", "_", " ").Replace(strings.ToLower(typed))
}
