// Package grid holds gridworlds.
//
// A [World] is an immutable drawing with its rules. [Compile] turns it into an
// rl.MDP whose states are the cells in reading order, walls included, so that
// painting never renumbers a live Q-table. Slip, wind and tiles exist only in
// that step.
package grid
