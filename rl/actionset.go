package rl

import (
	"iter"
	"math/bits"
	"slices"
)

// MaxActions is the most actions an [MDP] can have.
const MaxActions = 64

// An ActionSet holds action i in bit i.
type ActionSet uint64

func only(action int) ActionSet { return 1 << (action & (MaxActions - 1)) }

// Has reports whether the action is in the set.
func (s ActionSet) Has(action int) bool { return s&only(action) != 0 }

// Len is the number of actions in the set.
func (s ActionSet) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest action of a set that is not empty.
func (s ActionSet) First() int { return bits.TrailingZeros64(uint64(s)) }

// All yields the actions in rising order.
func (s ActionSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

func (s ActionSet) with(action int, in bool) ActionSet {
	if in {
		return s | only(action)
	}
	return s &^ only(action)
}

// pick draws one action evenly, given 32 random bits.
func (s ActionSet) pick(random uint64) int {
	return inlined(func() int {
		if !s.narrow() {
			return s.pickWide(random)
		}
		return s.pickNarrow(random)
	})
}

func (s ActionSet) single() bool { return s&(s-1) == 0 }

// narrow reports whether the set spans at most eight actions, as most do.
func (s ActionSet) narrow() bool { return s.fromFirst() < 256 }

func (s ActionSet) fromFirst() ActionSet { return s >> (s.First() & (MaxActions - 1)) }

// place draws how many of the set's actions to pass over.
func (s ActionSet) place(random uint64) uint64 { return (random & 0xffffffff) * uint64(s.Len()) >> 32 }

// pickNarrow is pick for a narrow set, with no branch to mispredict.
func (s ActionSet) pickNarrow(random uint64) int {
	return s.First() + int(membersOf[s.fromFirst()][s.place(random)])
}

//go:noinline
func (s ActionSet) pickWide(random uint64) int {
	place := s.place(random)
	if s&(s+1) == 0 { // no gaps
		return int(place)
	}
	for range place {
		s &= s - 1
	}
	return s.First()
}

// membersOf lists the actions of each set of the first eight.
var membersOf = func() (members [256][8]uint8) {
	for set := range members {
		for place, action := range slices.Collect(ActionSet(set).All()) {
			members[set][place] = uint8(action)
		}
	}
	return members
}()
