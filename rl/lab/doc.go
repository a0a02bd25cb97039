// Package lab follows agents over time and over many seeds.
//
// A [History] keeps one agent's episodes in fixed memory. An [Experiment] is
// cut into blocks of runs that can be computed anywhere, in any order; its
// [Results] merge them in seed order, so they have the same bits however many
// workers there were.
package lab

import (
	"fmt"

	"qplayground/rl"
)

// LongestEpisode is the number of steps after which counting by episodes gives
// up on one. It is lower for slow learners, so that giving up takes seconds.
func LongestEpisode(settings rl.Settings) int64 {
	return 10_000_000 / max(1, settings.StepCost()/8)
}

// EndlessEpisode is the error for an episode that passed [LongestEpisode].
func EndlessEpisode(settings rl.Settings) error {
	return fmt.Errorf("an episode of %s has not ended after %d steps; give it a time limit (time_limit, or --time-limit on the command line)",
		settings.Algorithm, LongestEpisode(settings))
}
