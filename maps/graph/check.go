package graph

import (
	"fmt"
	"math"

	"qplayground/maps/param"
	"qplayground/rl"
)

// A PairError is something wrong with the outcomes of one state's action.
type PairError struct {
	State, Action string
	Err           error
}

func (e *PairError) Error() string {
	return fmt.Sprintf("state %s, action %s: %v", param.Quote(e.State), param.Quote(e.Action), e.Err)
}

// CheckOutcomes says why these cannot be all the outcomes of an action.
func CheckOutcomes(outcomes []Outcome) error {
	for _, o := range outcomes {
		switch {
		case !(o.Chance >= 0 && o.Chance <= 1+1e-9):
			return fmt.Errorf("a chance must be from 0 to 1, not %s", param.Show(o.Chance))
		case !(math.Abs(o.Reward) <= rl.MaxReward):
			return fmt.Errorf("a reward must be within ±%s, not %s", param.Show(float64(rl.MaxReward)), param.Show(o.Reward))
		case !(o.Noise >= 0 && o.Noise <= rl.MaxReward):
			return fmt.Errorf("a standard deviation must be from 0 to %s, not %s", param.Show(float64(rl.MaxReward)), param.Show(o.Noise))
		}
	}
	// Rounding to three decimals moves each chance by less than 0.0005. A whole per cent is always a mistake.
	slack := min(0.0005*float64(len(outcomes)), 0.01) - 1e-9
	if total := totalChance(outcomes); math.Abs(total-1) > slack {
		return fmt.Errorf("the chances add up to %.6g, not 1", total)
	}
	return nil
}

func totalChance(outcomes []Outcome) (total float64) {
	for _, o := range outcomes {
		total += o.Chance
	}
	return total
}

const farthest = 1_000_000

func (p Position) check() error {
	if !(math.Abs(p.X) <= farthest && math.Abs(p.Y) <= farthest) {
		return fmt.Errorf("a position must be within ±%d", farthest)
	}
	return nil
}
