package rl

// An encoder turns a state into the inputs of a network's hidden layer.
//
//   - OneHot has an input for each state.
//   - Coordinates has two: the row and the column, from −1 to 1.
//   - Image passes the layout's channels, and one more that marks the agent,
//     through a few 3×3 convolutional filters with ReLU.
//
// The last two have one more input for each item, which is 1 while it is carried.
//
// What the filters make of the board with no agent on it is subtracted. That is
// the same wherever the agent is, so the hidden layer's bias could stand in for it,
// and it leaves only the nine cells round the agent to compute.
//
// An encoder never changes, so clones share it.
type encoder struct {
	kind   string
	layout Layout
	// patches has a row for each state: the pixels in its window, then a 1 for the bias.
	patches matrix
}

const (
	filters = 4
	window  = 9 // cells under a filter
)

// A feature is an input that need not be 0.
type feature struct {
	index int
	value float64
	// For an image: whether the filter fires with the agent there, and without.
	firing, firingAnyway bool
	place                int // of the agent in the filter's window
	patch                int // the state at the middle of that window
}

func newEncoder(kind string, layout Layout) encoder {
	e := encoder{kind: kind, layout: layout}
	if kind != Image {
		return e
	}
	e.patches = newMatrix(layout.states(), window*layout.Channels+1)
	for state := range e.patches.rows() {
		patch := e.patches.row(state)
		patch[len(patch)-1] = 1
		for place := range window {
			if cell, ok := layout.cell(state, place/3-1, place%3-1); ok && layout.Channels > 0 {
				layout.Pixel(cell, patch[place*layout.Channels:][:layout.Channels])
			}
		}
	}
	return e
}

// shape gives the number of inputs, and room for the filters: each has weights
// for a patch, then for the agent at each place in its window.
func (e *encoder) shape() (inputs int, kernels matrix) {
	switch l := &e.layout; e.kind {
	case Coordinates:
		return 2 + l.Items, newMatrix(0, 1)
	case Image:
		return e.filtered() + l.Items, newMatrix(filters, e.patches.width+window)
	}
	return e.layout.states(), newMatrix(0, 1)
}

// filtered is how many of an image's inputs come from the filters.
func (e *encoder) filtered() int { return e.layout.cells() * filters }

// addItems adds the items carried in a state, as the inputs from first on.
func (e *encoder) addItems(features []feature, state, first int) []feature {
	for item := range e.layout.Items {
		if state/e.layout.cells()>>item&1 == 1 {
			features = append(features, feature{index: first + item, value: 1})
		}
	}
	return features
}

func (e *encoder) encode(features []feature, state int, kernels *matrix) []feature {
	switch l := &e.layout; e.kind {
	case Coordinates:
		features = append(features, feature{index: 0, value: centred(state/l.Cols%l.Rows, l.Rows)}, feature{index: 1, value: centred(state%l.Cols, l.Cols)})
		return e.addItems(features, state, 2)
	case Image:
		return e.addItems(e.convolve(features, state, kernels), state, e.filtered())
	}
	return append(features, feature{index: state, value: 1})
}

func centred(at, size int) float64 { return float64(2*at+1-size) / float64(max(size-1, 1)) }

func (e *encoder) convolve(features []feature, state int, kernels *matrix) []feature {
	for place := range window {
		cell, ok := e.layout.cell(state, 1-place/3, 1-place%3)
		if !ok {
			continue
		}
		patch, first := e.patches.row(cell), cell%e.layout.cells()*filters
		for filter := range filters {
			kernel := kernels.row(filter)
			empty := dot(patch, kernel)
			if seen := empty + kernel[len(patch)+place]; seen > 0 || empty > 0 {
				features = append(features, feature{first + filter, relu(seen) - relu(empty), seen > 0, empty > 0, place, cell})
			}
		}
	}
	return features
}

// blameFilter adds to a filter's gradient, given the loss's slope along one of its features.
func (e *encoder) blameFilter(f feature, slope float64, kernels *gradient) {
	patch, kernel := e.patches.row(f.patch), kernels.touch(f.index%filters)
	if f.firing {
		kernel[len(patch)+f.place] += slope
	}
	if f.firing && !f.firingAnyway {
		addScaled(kernel, slope, patch)
	} else if !f.firing {
		addScaled(kernel, -slope, patch)
	}
}
