package lesson

// numberedInFormat1 gives the names of what format 1 stored by number: a line for
// each step of a built-in lesson, with its name and then those of its choices.
// It describes work that exists, so it never changes, however the lessons do.
var numberedInFormat1 = map[string][]string{
	"q-values":          {"first-episode every-move last-move rightward", "spread", "start-value", "meaning reward chance return", "walls"},
	"one-update":        {"q-learning", "sarsa", "terminal", "terminal-bug", "unaided"},
	"exploring":         {"greedy far near near-then-far", "epsilon", "decay", "optimism"},
	"discount":          {"delayed-reward", "flip", "endless-sum", "horizon", "undiscounted one hundred unbounded"},
	"step-size":         {"deterministic", "stochastic true-values wrong-values never-settle", "constant", "schedule", "convergence time coverage reward"},
	"off-policy":        {"best-return", "safe-route q-learning sarsa neither", "online-return q-learning sarsa same", "random-behaviour"},
	"endings":           {"goal-value", "find-bug", "time-limit", "truncation falls time both neither"},
	"maximization-bias": {"gamble", "cause exploration max rewards", "double-q unbiased high low", "noise"},
	"reward-design":     {"bonus finishes loops ignores", "loop-value", "smaller-bonus", "step-cost"},
	"faster-credit":     {"trace", "lambda", "planning", "model-based q-learning sarsa-lambda dyna-q"},
	"networks":          {"generalization one-action one-state everywhere", "replay", "divergence settle diverge zero", "target-network"},
	"fixed-log":         {"coverage worse values nothing", "extrapolation copies avoids improves", "wider-log", "iql"},
}
