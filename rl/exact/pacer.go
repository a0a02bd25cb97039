package exact

// Work is counted, not timed, so that it can steer the solver without making
// results depend on the machine. The unit is one multiply-and-add in a tight loop.
const (
	edgeWork  = 4       // following an edge, which may miss the cache
	nodeWork  = 16      // visiting a node
	pauseWork = 250_000 // about 0.2 ms
)

// A pacer counts work and calls Pause when enough has been done.
type pacer struct {
	pause   func() bool
	recent  int   // since the last pause
	earlier int64 // before it
	stopped bool
}

// spend records work. If Pause says to stop it panics, for catchStop to
// recover, which spares every loop in the package an error path.
func (p *pacer) spend(work int) {
	p.recent += work
	if p.recent >= pauseWork {
		p.rest()
	}
}

func (p *pacer) rest() {
	p.earlier += int64(p.recent)
	p.recent = 0
	if p.pause != nil && !p.pause() {
		p.stopped = true
		panic(ErrStopped)
	}
}

// catchStop must be deferred. It lets any other panic through.
func (p *pacer) catchStop(err *error) {
	if p.stopped {
		_ = recover()
		*err = ErrStopped
	}
}

func (p *pacer) spent() int64 { return p.earlier + int64(p.recent) }

// meanOver averages the values of some states. It is NaN if there are none.
func (p *pacer) meanOver(states []int32, value func(state int) float64) float64 {
	total := 0.0
	for _, state := range states {
		p.spend(edgeWork)
		total += value(int(state))
	}
	return canonical(total / float64(len(states)))
}

// fill sets every element, pausing as it goes.
func fill[T any](p *pacer, slice []T, value T) {
	for i := range slice {
		p.spend(1)
		slice[i] = value
	}
}

// fillAt sets the elements of some nodes, pausing as it goes.
func fillAt[T any](p *pacer, slice []T, nodes []int32, value T) {
	for _, node := range nodes {
		p.spend(edgeWork)
		slice[node] = value
	}
}
