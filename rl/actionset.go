package rl

import (
	"iter"
	"math/bits"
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
		for rest := s; rest != 0 && yield(rest.First()); rest &= rest - 1 {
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
	skip := (random & 0xffffffff) * uint64(s.Len()) >> 32
	if s&(s+1) == 0 { // no gaps, so no loop to mispredict
		return int(skip)
	}
	for ; skip > 0; skip-- {
		s &= s - 1
	}
	return s.First()
}

// pickBest is pick for a set of best actions, which seldom has more than one.
func (s ActionSet) pickBest(random uint64) int {
	if s&(s-1) != 0 {
		return s.pick(random)
	}
	return s.First()
}
