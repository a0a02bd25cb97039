package rl

// These are the settings that most learners share. One that belongs to a single
// learner is declared in that learner's file.

var everyAgentsKnobs = []*Knob{&gammaKnob, &timeLimitKnob}

var gammaKnob = Knob{
	Key: "gamma", Label: "Discount γ", Help: "How much a reward one step later is worth.",
	Default: 0.9, Max: 1, Field: func(s *Settings) any { return &s.Gamma },
}

var timeLimitKnob = Knob{
	Key: "time_limit", Label: "Time limit", Help: "Steps after which an episode is cut off; 0 for none.", Group: Advanced,
	Default: int64(0), Max: 1e9, Field: func(s *Settings) any { return &s.TimeLimit },
}

var initialQKnob = Knob{
	Key: "initial_q", Label: "Initial Q", Help: "Every value starts here. High values drive exploring.", Group: Advanced,
	Default: 0.0, Min: -MaxReward, Max: MaxReward, Field: func(s *Settings) any { return &s.InitialQ },
}

var alphaKnob = Knob{
	Key: "alpha", Label: "Learning rate α", Help: "How far each value moves towards its target.",
	Default: 0.5, Max: 1, Field: func(s *Settings) any { return &s.Alpha },
	when: func(s *Settings) bool { return s.AlphaSchedule == Constant },
}

var stepSizeKnobs = []*Knob{
	&alphaKnob,
	{
		Key: "alpha_schedule", Label: "α schedule", Help: "Whether steps shrink as an action is updated more.", Group: Advanced,
		Default: Constant, Choices: []string{Constant, Visits}, ChoiceLabels: []string{"Constant", "1 / visits^p"},
		Field: func(s *Settings) any { return &s.AlphaSchedule },
	},
	{
		Key: "alpha_power", Label: "α power p", Help: "α is 1 / (updates of the action)^p.", Group: Advanced,
		Default: 0.7, Max: 2, Field: func(s *Settings) any { return &s.AlphaPower },
		when: func(s *Settings) bool { return s.AlphaSchedule == Visits },
	},
}

var epsilonKnob = Knob{
	Key: "epsilon", Label: "Exploration ε", Help: "The chance of a random move in place of the best.",
	Default: 0.1, Max: 1, Field: func(s *Settings) any { return &s.Epsilon },
	when: func(s *Settings) bool { return s.Exploration == EpsilonGreedy && s.EpsilonSchedule != Visits },
}

var temperatureKnob = Knob{
	Key: "temperature", Label: "Temperature τ", Help: "Higher makes worse-looking actions likelier.",
	Default: 1.0, Min: 1e-6, Max: MaxReward, Field: func(s *Settings) any { return &s.Temperature },
	when: func(s *Settings) bool { return s.Exploration == Softmax },
}

var explorationKnobs = []*Knob{
	&epsilonKnob,
	&temperatureKnob,
	{
		Key: "exploration", Label: "Explores by", Help: "How actions are chosen from their values.", Group: Advanced,
		Default: EpsilonGreedy, Choices: []string{EpsilonGreedy, Softmax}, ChoiceLabels: []string{"ε-greedy", "Softmax"},
		Field: func(s *Settings) any { return &s.Exploration },
	},
	{
		Key: "epsilon_schedule", Label: "ε schedule", Help: "Whether exploring dies down.", Group: Advanced,
		Default: Constant, Choices: []string{Constant, Decay, Visits}, ChoiceLabels: []string{"Constant", "Decay to a floor", "1 / visits^p"},
		Field: func(s *Settings) any { return &s.EpsilonSchedule },
		when:  func(s *Settings) bool { return s.Exploration == EpsilonGreedy },
	},
	{
		Key: "epsilon_decay", Label: "ε decay", Help: "ε is multiplied by this after each episode.", Group: Advanced,
		Default: 0.99, Max: 1, Field: func(s *Settings) any { return &s.EpsilonDecay }, when: epsilonFollows(Decay),
	},
	{
		Key: "epsilon_min", Label: "ε floor", Help: "Decay stops here.", Group: Advanced,
		Default: 0.01, Max: 1, Field: func(s *Settings) any { return &s.EpsilonMin }, when: epsilonFollows(Decay),
	},
	{
		Key: "epsilon_power", Label: "ε power p", Help: "ε is 1 / (visits to the state)^p.", Group: Advanced,
		Default: 0.5, Max: 2, Field: func(s *Settings) any { return &s.EpsilonPower }, when: epsilonFollows(Visits),
	},
}

func epsilonFollows(schedule string) func(*Settings) bool {
	return func(s *Settings) bool { return s.Exploration == EpsilonGreedy && s.EpsilonSchedule == schedule }
}

var mistakeKnobs = []*Knob{
	{
		Key: "at_end", Label: "At a terminal state", Help: "Bootstrapping past a terminal state is a mistake, offered for teaching.", Group: Mistake,
		Default: Stop, Choices: []string{Stop, BootstrapReset, BootstrapTerminal},
		ChoiceLabels: []string{"Stop (right)", "Mistake: use the next start", "Mistake: use its stored values"},
		Field:        func(s *Settings) any { return &s.AtEnd },
	},
	{
		Key: "at_limit", Label: "At the time limit", Help: "Treating the limit as a terminal state is a mistake, offered for teaching.", Group: Mistake,
		Default: Bootstrap, Choices: []string{Bootstrap, Stop}, ChoiceLabels: []string{"Bootstrap (right)", "Mistake: treat as terminal"},
		Field: func(s *Settings) any { return &s.AtLimit },
	},
}
