// Package maps holds gridworlds and the document format around them.
//
// A [World] is an immutable drawing with its rules. [Compile] turns it into an
// rl.MDP whose states are the cells in reading order, walls included, so that
// painting never renumbers a live Q-table. Slip, wind and tiles exist only in
// that step. A [Document] adds the agents, the seed and the changes made during
// a run, which together decide the run to the last bit.
package maps

// Limits on what a document may hold.
const (
	MaxSide   = 512
	MaxBytes  = 8 << 20
	MaxAgents = 4
	MaxRuns   = 100_000
	MaxStep   = 1 << 53 // the largest count that JavaScript holds exactly
)

// Format is the version of the document format that this program writes.
const Format = 1
