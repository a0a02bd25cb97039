package param

import "qplayground/rl"

// agentParams makes a key of each setting that package rl declares.
func agentParams() (params []*Param) {
	defaults := rl.Defaults("q-learning")
	for _, knob := range rl.Knobs {
		p := &Param{Key: knob.Key, Scope: InAgent, Label: knob.Label, Help: knob.Help, Min: knob.Min, Max: knob.Max, field: knob.Field}
		p.Default = p.read(&defaults)
		switch knob.Default.(type) {
		case int64:
			p.Kind = Whole
		case string:
			p.Kind = Word
		}
		for i, word := range knob.Choices {
			p.Choices = append(p.Choices, Choice{word, knob.ChoiceLabels[i]})
		}
		params = append(params, p)
	}
	return params
}
