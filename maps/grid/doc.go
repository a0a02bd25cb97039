// Package grid holds gridworlds.
//
// A [World] is an immutable drawing with its rules. [Compile] turns it into an
// rl.MDP whose states are the cells in reading order, walls included, so that
// painting renumbers nothing in a live Q-table. With keys or coins, those states
// are repeated for each combination of them: state = combination × cells + cell.
// Slip, wind and tiles exist only in that step.
package grid
