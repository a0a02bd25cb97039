package rl

import "math"

// A network estimates a state's action values:
//
//	Q(s,·) = offset + unit × (W₂ relu(W₁ x(s) + b₁) + b₂)
//
// where x comes from the [encoder]. W₂ and b₂ start at 0, so that, as in a
// table, all actions tie until something has been learned. The unit is the
// largest reward seen, so the weights are the same whatever the scale of rewards.
type network struct {
	encoder
	layers       [3]matrix
	offset, unit float64
}

// The layers of a network.
const (
	kernelLayer = iota // a row for each filter
	hiddenLayer        // a row for each input, and a last for the bias
	outputLayer        // a row for each action, ending in its bias
)

const (
	maxHidden    = 256
	smallestUnit = 1 / huge // stands in until a reward is seen
)

// An activity is a network's response to one state.
type activity struct {
	features []feature
	sums     [maxHidden]float64     // of each hidden unit, before ReLU
	hidden   [maxHidden + 1]float64 // after it, and then a 1 for the bias
	blame    [maxHidden]float64
}

func newNetwork(mdp *MDP, s *Settings, random *Random) network {
	n := network{encoder: newEncoder(s.Input, mdp.layout), offset: s.InitialQ, unit: max(math.Abs(s.InitialQ), smallestUnit)}
	inputs, kernels := n.shape()
	n.layers = [...]matrix{kernels, newMatrix(inputs+1, int(s.Hidden)), newMatrix(mdp.actions, int(s.Hidden)+1)}
	n.layers[kernelLayer].scatter(random, 0.5)
	if hidden := &n.layers[hiddenLayer]; s.Input == Coordinates {
		hidden.scatter(random, 1) // biases too, which spreads the units' bends over the board
	} else {
		hidden.scatter(random, 0.3)
		clear(hidden.row(inputs)) // a shared bias would only blur the states together
	}
	return n
}

func (n *network) forward(state int, act *activity) {
	weights := &n.layers[hiddenLayer]
	sums := act.sums[:weights.width]
	copy(sums, weights.cells[len(weights.cells)-weights.width:])
	act.features = n.encode(act.features[:0], state, &n.layers[kernelLayer])
	for i := range act.features {
		addScaled(sums, act.features[i].value, weights.row(act.features[i].index))
	}
	for i, sum := range sums {
		act.hidden[i] = relu(sum)
	}
	act.hidden[len(sums)] = 1
}

// value is an action's value in the state that was last passed forward.
func (n *network) value(action int, act *activity) float64 {
	return n.offset + float64(n.unit*dot(n.layers[outputLayer].row(action), act.hidden[:]))
}

// backward adds that state's part of the gradient, given the slope of the loss
// along each action's output.
func (n *network) backward(slopes []float64, act *activity, sum *[3]gradient) {
	weights := &n.layers[hiddenLayer]
	blame := act.blame[:weights.width]
	clear(blame)
	for action, slope := range slopes {
		if slope != 0 {
			addScaled(sum[outputLayer].touch(action), slope, act.hidden[:len(blame)+1])
			addScaled(blame, slope, n.layers[outputLayer].row(action)[:len(blame)])
		}
	}
	bias := sum[hiddenLayer].touch(weights.rows() - 1)[:len(blame)]
	for i := range blame {
		blame[i] = float64(blame[i] * reluSlope(act.sums[i]))
		bias[i] += blame[i]
	}
	for _, f := range act.features {
		addScaled(sum[hiddenLayer].touch(f.index), f.value, blame)
		if n.kind == Image && f.index < n.filtered() {
			n.blameFilter(f, dot(blame, weights.row(f.index)), &sum[kernelLayer])
		}
	}
}

// rescale changes the unit and keeps the values, as in Pop-Art (van Hasselt and others, 2016).
func (n *network) rescale(unit float64) {
	weights, ratio := n.layers[outputLayer].cells, n.unit/unit
	for i := range weights {
		weights[i] *= ratio
	}
	n.unit = unit
}

func (n *network) clone() network {
	twin := *n
	for i := range n.layers {
		twin.layers[i] = n.layers[i].clone()
	}
	return twin
}

func (n *network) bytes() (bytes int) {
	for _, layer := range n.layers {
		bytes += bytesOf(layer.cells)
	}
	return bytes
}

// huber is ½x² within ±1 and a straight line beyond, so no error pulls harder than 1.
func huber(x float64) (loss, slope float64) {
	if math.Abs(x) > 1 {
		return math.Abs(x) - 0.5, math.Copysign(1, x)
	}
	return float64(0.5 * x * x), x
}
