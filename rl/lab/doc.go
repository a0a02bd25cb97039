// Package lab follows agents over time and over many seeds.
//
// A [History] keeps one agent's episodes in fixed memory. An [Experiment] is
// cut into blocks of runs that can be computed anywhere, in any order; its
// [Results] merge them in seed order, so they have the same bits however many
// workers there were.
package lab
