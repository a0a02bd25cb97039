package lab

import (
	"encoding/binary"
	"errors"
	"math"
)

// A Point sums up one metric at one episode over some runs.
type Point struct {
	Runs    float64
	Sum     float64
	Scatter float64 // the sum of squared distances from the mean
}

// Mean is the average over the runs, or NaN if there are none.
func (p Point) Mean() float64 { return p.Sum / p.Runs }

// StdErr is the standard error of the mean, or NaN with fewer than two runs.
func (p Point) StdErr() float64 {
	if p.Runs < 2 {
		return math.NaN()
	}
	return math.Sqrt(p.Scatter / (p.Runs - 1) / p.Runs)
}

// merge is the pairwise update of Chan, Golub and LeVeque (1979).
func (p *Point) merge(other Point) {
	if p.Runs > 0 && other.Runs > 0 {
		gap := other.Mean() - p.Mean()
		p.Scatter += gap * gap * p.Runs * other.Runs / (p.Runs + other.Runs)
	}
	p.Runs, p.Sum, p.Scatter = p.Runs+other.Runs, p.Sum+other.Sum, p.Scatter+other.Scatter
}

// A tally measures from its first value, so that squares of large values do not cancel.
type tally struct{ runs, first, sum, squares float64 }

func (t *tally) add(value float64) {
	if t.runs == 0 {
		t.first = value
	}
	value -= t.first
	t.runs, t.sum, t.squares = t.runs+1, t.sum+value, t.squares+float64(value*value)
}

func (t *tally) point() Point {
	if t.runs == 0 {
		return Point{}
	}
	return Point{t.runs, float64(t.first*t.runs) + t.sum, max(0, t.squares-t.sum*t.sum/t.runs)}
}

// A Block is the outcome of a few runs of one arm.
type Block struct {
	Index, Runs int
	Points      []Point // by episode, then metric
}

// Bytes packs the block, to carry it out of a Web Worker.
func (b *Block) Bytes() []byte {
	data := make([]byte, 0, 24*(1+len(b.Points)))
	for _, p := range append([]Point{{Runs: float64(b.Runs), Sum: float64(b.Index)}}, b.Points...) {
		for _, number := range [...]float64{p.Runs, p.Sum, p.Scatter} {
			data = binary.LittleEndian.AppendUint64(data, math.Float64bits(number))
		}
	}
	return data
}

// ParseBlock is the reverse of [Block.Bytes].
func ParseBlock(data []byte) (*Block, error) {
	if len(data) == 0 || len(data)%24 != 0 {
		return nil, errors.New("a block of results arrived damaged")
	}
	number := func(i int) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:])) }
	points := make([]Point, len(data)/24)
	for i := range points {
		points[i] = Point{number(3 * i), number(3*i + 1), number(3*i + 2)}
	}
	return &Block{Index: int(points[0].Sum), Runs: int(points[0].Runs), Points: points[1:]}, nil
}

// Results gathers an experiment's blocks.
type Results struct {
	Experiment *Experiment
	// RunsDone counts the merged runs of all the arms together.
	RunsDone int

	metrics int
	points  [][]Point // by arm
	merged  int
	early   map[int]*Block
}

// NewResults starts with no runs.
func NewResults(e *Experiment) *Results {
	r := &Results{Experiment: e, metrics: e.Metrics(), early: map[int]*Block{}}
	for range e.Arms {
		r.points = append(r.points, make([]Point, e.Episodes*r.metrics))
	}
	return r
}

// Add takes a block. It waits until every arm has its block of the same seeds,
// and all earlier ones, so that the arms always have the same runs.
func (r *Results) Add(block *Block) {
	r.early[block.Index] = block
	for r.nextSeedsAreIn() {
		for _, points := range r.points {
			next := r.early[r.merged]
			delete(r.early, r.merged)
			for i := range points {
				points[i].merge(next.Points[i])
			}
			r.RunsDone += next.Runs
			r.merged++
		}
	}
}

func (r *Results) nextSeedsAreIn() bool {
	for arm := range r.points {
		if r.early[r.merged+arm] == nil {
			return false
		}
	}
	return true
}

// Done reports whether every block has been added.
func (r *Results) Done() bool { return r.merged == r.Experiment.Blocks() }

// Progress is the share of the runs that are in, from 0 to 1.
func (r *Results) Progress() float64 {
	return float64(r.RunsDone) / float64(r.Experiment.Runs*len(r.points))
}

// At is one arm's metric at an episode counted from 0.
func (r *Results) At(arm int, metric Metric, episode int) Point {
	return r.points[arm][episode*r.metrics+int(metric)]
}

// Average is the mean of an arm's metric over the episodes from first up to
// end, leaving out those with no value.
func (r *Results) Average(arm int, metric Metric, first, end int) float64 {
	sum, count := 0.0, 0.0
	for episode := first; episode < end; episode++ {
		if p := r.At(arm, metric, episode); p.Runs > 0 {
			sum, count = sum+p.Mean(), count+1
		}
	}
	return sum / count
}
