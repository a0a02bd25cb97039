package rl

import "fmt"

// Check reports why an agent with these settings cannot learn an MDP of this
// size. Tables take any size. A network with up to 64 hidden units takes 4,096
// states, or 1,024 as an image, and a wider one proportionally fewer: that keeps
// a clone near 10 MB and a look at every state to a few milliseconds.
func Check(states, actions int, s Settings) error {
	if err := checkShape(states, actions); err != nil {
		return err
	}
	if err := s.Validate(); err != nil {
		return err
	}
	if algorithm, _ := AlgorithmNamed(s.Algorithm); algorithm.fits != nil {
		return algorithm.fits(&s, states)
	}
	return nil
}

func checkShape(states, actions int) error {
	if states < 1 || actions < 1 || actions > MaxActions {
		return fmt.Errorf("an MDP needs a state and 1 to %d actions, not %d and %d", MaxActions, states, actions)
	}
	return nil
}

func (s *Settings) checkNetworkSize(states int) error {
	most := 4096 * 64 / max(int(s.Hidden), 64)
	if s.Input == Image {
		most /= filters
	}
	if states > most {
		return fmt.Errorf("%s with %s input and %d hidden units takes at most %d states, and this world has %d",
			s.Algorithm, s.Input, s.Hidden, most, states)
	}
	return nil
}

// StepCost roughly compares the work of one step with Q-learning's. Callers
// size their slices of work by it.
func (s Settings) StepCost() int64 {
	algorithm, _ := AlgorithmNamed(s.Algorithm)
	cost := int64(1)
	if !algorithm.Network && (s.Exploration == Softmax || s.AlphaSchedule == Visits || s.EpsilonSchedule == Visits) {
		cost = 4
	}
	if algorithm.cost != nil {
		cost *= algorithm.cost(s)
	}
	return cost
}

func networkCost(s Settings) int64 {
	perSample := 8 + s.Hidden/2
	if s.Input == Image {
		perSample = 100 + 5*s.Hidden
	}
	if s.Algorithm == doubleDQN || s.TargetEvery == 0 {
		perSample += perSample / 2
	}
	return (4 + s.batchSize()) * perSample
}
