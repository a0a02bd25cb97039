package run

import (
	"slices"

	"qplayground/maps/document"
)

// ReplayDiffers is what to tell someone when [Run.Differs].
const ReplayDiffers = "This replay does not give the values that were saved with it. Either the file has been edited since, or this version computes the run differently."

// Result is what to store with the run's document at a step, so that a later
// replay can be checked. It is empty if the run has not shown what that step gives.
func (r *Run) Result(step int64) document.Result {
	switch {
	case step > 0 && step == r.Step():
		return document.Result{Step: step, Hashes: r.hashes()}
	case step == r.expected.Step:
		return r.expected
	}
	return document.Result{}
}

// Differs reports whether the run came to its document's step with other values than were saved there.
func (r *Run) Differs() bool { return r.differs }

func (r *Run) hashes() (hashes []string) {
	for _, agent := range r.Agents {
		hashes = append(hashes, agent.Hash())
	}
	return hashes
}

// expect takes a stored result out of the run's document, where the next edit would make it untrue.
func (r *Run) expect() {
	r.expected, r.differs = r.doc.Result, false
	r.doc.Result = document.Result{}
}

// checkResult compares the run with the stored result, once, on reaching its step.
func (r *Run) checkResult() {
	if r.expected.Hashes != nil && r.expected.Step == r.Step() {
		r.differs = !slices.Equal(r.hashes(), r.expected.Hashes)
		r.expected = document.Result{}
	}
}
