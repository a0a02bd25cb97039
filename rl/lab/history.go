package lab

import (
	"math"
	"slices"

	"qplayground/rl"
)

const mostBuckets = 1024

// A History holds the returns and lengths of any number of episodes in fixed memory. Each
// bucket holds one episode at first; when they run out, neighbours are merged.
// The zero History is ready for use.
type History struct {
	Buckets []Bucket
	doubled uint
	recent  [recentEpisodes]float64
	count   int64
}

const recentEpisodes = 32

// A Bucket sums up some consecutive episodes.
type Bucket struct {
	Return, Steps Tally
	Episodes      int64
}

// A Tally sums up one number from each episode of a [Bucket].
type Tally struct{ Sum, Min, Max float64 }

func (t *Tally) add(value float64) {
	t.Sum += value
	if value < t.Min {
		t.Min = value
	}
	if value > t.Max {
		t.Max = value
	}
}

func (t Tally) merged(next Tally) Tally {
	return Tally{t.Sum + next.Sum, min(t.Min, next.Min), max(t.Max, next.Max)}
}

// Width is the number of episodes in every bucket but perhaps the last.
func (h *History) Width() int64 { return 1 << h.doubled }

// Add records a finished episode. It suits [rl.Agent.OnEpisode].
func (h *History) Add(episode rl.Episode) {
	h.recent[h.count%recentEpisodes] = episode.Return
	if h.count&(h.Width()-1) == 0 {
		h.openBucket()
	}
	h.count++
	b := &h.Buckets[len(h.Buckets)-1]
	b.Return.add(episode.Return)
	b.Steps.add(float64(episode.Steps))
	b.Episodes++
}

func (h *History) openBucket() {
	if len(h.Buckets) == mostBuckets {
		for i := range mostBuckets / 2 {
			a, b := h.Buckets[2*i], h.Buckets[2*i+1]
			h.Buckets[i] = Bucket{a.Return.merged(b.Return), a.Steps.merged(b.Steps), a.Episodes + b.Episodes}
		}
		h.Buckets = h.Buckets[:mostBuckets/2]
		h.doubled++
	}
	empty := Tally{Min: math.Inf(1), Max: math.Inf(-1)}
	h.Buckets = append(h.Buckets, Bucket{Return: empty, Steps: empty})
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
func (h *History) Bytes() int { return 56 * len(h.Buckets) }
