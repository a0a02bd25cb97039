// Package param is the one table of a document's keys, and the reading and
// writing of their values as TOML or as people type them.
package param

// Limits on what a document may hold.
const (
	MaxSide   = 512
	MaxBytes  = 8 << 20
	MaxAgents = 4
	MaxRuns   = 100_000
	MaxStep   = 1 << 53 // the largest count that JavaScript holds exactly
	MaxLogged = 100_000 // moves in a dataset
)
