package rl

import "slices"

// A replay buffer holds the latest transitions, each new one replacing the oldest.
type replay struct {
	ring     []stored
	oldest   int
	capacity int
	actions  int
	counts   []int32 // for each state and action
}

// stored is a [Transition] in half the space.
type stored struct {
	reward      float64
	state, next int32
	action      uint8
	ends, cut   bool
}

func store(t Transition) stored {
	return stored{t.Reward, int32(t.State), int32(t.Next), uint8(t.Action), t.Ends, t.Cut}
}

func (s *stored) transition() Transition {
	return Transition{int(s.state), int(s.action), s.reward, int(s.next), s.ends, s.cut}
}

// newReplay with a capacity of 0 still holds the latest transition.
func newReplay(q *Table, capacity int64) replay {
	return replay{capacity: int(max(capacity, 1)), actions: q.actions, counts: make([]int32, len(q.entries))}
}

func (r *replay) count(s *stored) *int32 { return &r.counts[int(s.state)*r.actions+int(s.action)] }

func (r *replay) add(s stored) {
	*r.count(&s)++
	if len(r.ring) < r.capacity {
		r.ring = append(r.ring, s)
		return
	}
	*r.count(&r.ring[r.oldest])--
	r.ring[r.oldest] = s
	r.oldest = (r.oldest + 1) % r.capacity
}

func (r *replay) draw(random *Random) *stored { return &r.ring[random.Below(len(r.ring))] }

// resized keeps as many of the latest transitions as fit.
func (r *replay) resized(q *Table, capacity int64) replay {
	next := newReplay(q, capacity)
	for i := range r.ring {
		next.add(r.ring[(r.oldest+i)%len(r.ring)])
	}
	return next
}

func (r *replay) clone() replay {
	twin := *r
	twin.ring, twin.counts = slices.Clone(r.ring), slices.Clone(r.counts)
	return twin
}

func (r *replay) bytes() int { return bytesOf(r.ring) + bytesOf(r.counts) }
