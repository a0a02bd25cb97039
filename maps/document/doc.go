// Package document is the format of everything that is stored or linked to.
//
// A [Document] holds a world, the agents, the seed and the changes made during
// a run, which together decide the run to the last bit.
package document

// Format is the version of the document format that this program writes.
const Format = 2
