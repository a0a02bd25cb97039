// Package rl holds reinforcement learners for any finite Markov
// decision process. It knows nothing of grids, clocks or screens.
//
// Describe a problem as an [MDP], pick an algorithm with [Defaults], make an
// [Agent] and call [Agent.Train]. Package exact gives the true values to
// compare with, and package lab runs many seeds.
//
// Every learner estimates Q(s,a), the discounted reward that follows action a
// in state s, by moving it part of the way towards a target:
//
//	Q(s,a) ← Q(s,a) + α[target − Q(s,a)]
//
// They differ in the target, and each has a short file that reads like its box
// in Sutton and Barto, Reinforcement Learning: An Introduction, 2nd edition.
// Start with qlearning.go. DQN and Double DQN train a small network towards the
// same kind of target, and the offline learners take their moves from a fixed [Dataset].
//
// [Agent.Offers] says what a learner has to show, and [Agent.Step] records a
// step's arithmetic on a [Tape].
//
// # Conventions
//
// A max is over the permitted actions, and ties are broken at random.
// Exploring picks among all permitted actions, the best one included. After
// true termination a target has no future value. At a time limit it still does.
//
// # The same bits everywhere
//
// An MDP, settings and a seed give the same values on amd64, arm64 and wasm.
// That is why products are written float64(a*b), which forbids a fused
// multiply-add, and why the package has its own exp and log.
package rl
