package rl

// The random baseline takes every permitted action equally often, because its
// row in [Algorithms] fixes ε at 1, and learns nothing.
func wander(a *Agent) {
	for a.move() {
	}
}
