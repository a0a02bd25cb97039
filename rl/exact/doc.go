// Package exact computes the true values of a finite [rl.MDP]: the numbers
// that a learner's estimates should approach.
//
// The value of a state is the expected sum of the rewards that follow it, each
// step discounted by γ. It obeys Bellman's equation,
//
//	V(s) = max over a of Q(s,a)
//	Q(s,a) = Σ chance × (reward + γ V(next))
//
// and for a fixed policy the max becomes an average. [Sweeps] applies the
// equation over and over, as the textbook does, and only ever approaches the
// answer. [Solve] uses policy iteration. It solves the linear equations of one
// policy directly, sweeps to find a better policy, and repeats until there is
// none, so a walk that takes a billion steps to end is no harder than a short one.
//
// # Values at γ = 1
//
// Without a discount an episode that never ends may have no finite total. What
// matters is the average reward of the loop in which the agent stays:
//
//   - Above zero, any chance of getting there is worth +Inf ([RewardLoop]).
//   - Below zero, any risk of being trapped there is worth −Inf ([NoEscape]).
//   - A chance of both is ∞ − ∞, which is NaN ([Undefined]).
//   - A loop that pays nothing is worth 0, so a frozen lake is worth the chance
//     of reaching the goal.
//   - A loop whose rewards cancel is worth the long-run mean of the running
//     total: +1, −1, +1, … totals 1, 0, 1, … and is worth ½.
//
// Where there is a choice, +Inf beats everything and −Inf loses to everything.
// An undefined total cannot be compared with a number, so a state that offers
// one, and no +Inf, is itself undefined. By these rules every finite value is
// the limit of the discounted value as γ rises to 1.
//
// # Accuracy
//
// The only error is rounding, which has three consequences:
//
//   - A loop whose rewards cancel to within 1e-12 of their size counts as
//     cancelling, as 0.1 + 0.2 − 0.3 should.
//   - An action that gains less than 1e-13 of a state's value may count as a
//     tie, so an optimum may be low by that share for each step it looks ahead.
//     The value of a fixed policy is not affected.
//   - A chance below 1e-150 counts as 1e-150. That would cap the total of a
//     policy that needs 1e150 steps to end, so a value beyond ±1e100, and any
//     that depends on one, is withheld as NaN ([TooLarge]).
//
// Results have the same bits on every platform.
package exact
