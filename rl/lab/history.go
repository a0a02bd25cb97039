package lab

import (
	"slices"

	"qplayground/rl"
)

const mostBuckets = 1024

// A History holds the returns of any number of episodes in fixed memory. Each
// bucket holds one episode at first; when they run out, neighbours are merged.
// The zero History is ready for use.
type History struct {
	Buckets []Bucket
	doubled uint
	recent  [recentEpisodes]float64
	count   int64
}

const recentEpisodes = 32

// A Bucket sums up some consecutive episodes' returns.
type Bucket struct {
	Sum, Min, Max float64
	Episodes      int64
}

// Mean is the average return.
func (b Bucket) Mean() float64 { return b.Sum / float64(b.Episodes) }

// Width is the number of episodes in every bucket but perhaps the last.
func (h *History) Width() int64 { return 1 << h.doubled }

// Add records a finished episode. It suits [rl.Agent.OnEpisode].
func (h *History) Add(episode rl.Episode) {
	value := episode.Return
	h.recent[h.count%recentEpisodes] = value
	if h.count&(h.Width()-1) == 0 {
		h.openBucket(value)
	}
	h.count++
	b := &h.Buckets[len(h.Buckets)-1]
	b.Sum += value
	b.Episodes++
	if value < b.Min {
		b.Min = value
	}
	if value > b.Max {
		b.Max = value
	}
}

func (h *History) openBucket(value float64) {
	if len(h.Buckets) == mostBuckets {
		for i := range mostBuckets / 2 {
			a, b := h.Buckets[2*i], h.Buckets[2*i+1]
			h.Buckets[i] = Bucket{a.Sum + b.Sum, min(a.Min, b.Min), max(a.Max, b.Max), a.Episodes + b.Episodes}
		}
		h.Buckets = h.Buckets[:mostBuckets/2]
		h.doubled++
	}
	h.Buckets = append(h.Buckets, Bucket{Min: value, Max: value})
}

// Recent is the mean return of the latest few episodes, and how many those are.
func (h *History) Recent() (mean float64, episodes int) {
	episodes = int(min(h.count, recentEpisodes))
	for _, value := range h.recent[:episodes] {
		mean += value
	}
	return mean / float64(max(episodes, 1)), episodes
}

// Clone returns an independent copy.
func (h *History) Clone() History {
	twin := *h
	twin.Buckets = slices.Clone(h.Buckets)
	return twin
}

// Bytes is about how much memory a clone takes.
func (h *History) Bytes() int { return 32 * len(h.Buckets) }
