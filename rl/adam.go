package rl

import "math"

// Adam (Kingma and Ba, 2015) moves each weight against its gradient g:
//
//	m ← β₁ m + (1 − β₁) g
//	v ← β₂ v + (1 − β₂) g²
//	w ← w − rate × m̂ / (√v̂ + ε)
//
// where m̂ and v̂ are corrected for having started at 0.
//
// Departure: rows of weights that the batch did not use are left alone, as is
// usual for embeddings, so a step costs no more in a larger world.
type adam struct {
	gradients    [3]gradient
	mean, square [3]matrix
	// β₁ and β₂ to the power of the steps taken
	meanBias, squareBias float64
}

const (
	beta1 = 0.9
	beta2 = 0.999
	// adamEpsilon is large, so that steps shrink with the errors and values settle.
	adamEpsilon = 1e-4
	// negligible numbers become 0 before they become subnormal, which is very slow.
	negligible = 1e-100
)

// A gradient is 0 outside its touched rows.
type gradient struct {
	matrix
	touched []int
	marked  []bool
}

func (g *gradient) touch(row int) []float64 {
	if !g.marked[row] {
		g.marked[row] = true
		g.touched = append(g.touched, row)
	}
	return g.row(row)
}

func newGradients(layers *[3]matrix) (gradients [3]gradient) {
	for i := range layers {
		gradients[i] = gradient{matrix: layers[i].blank(), marked: make([]bool, layers[i].rows())}
	}
	return gradients
}

func newAdam(layers *[3]matrix) adam {
	o := adam{gradients: newGradients(layers), meanBias: 1, squareBias: 1}
	for i := range layers {
		o.mean[i], o.square[i] = layers[i].blank(), layers[i].blank()
	}
	return o
}

// step applies the gradients and clears them.
func (o *adam) step(layers *[3]matrix, rate float64) {
	o.meanBias, o.squareBias = flushed(o.meanBias*beta1), flushed(o.squareBias*beta2)
	correction := math.Sqrt(1 - o.squareBias)
	rate, epsilon := rate*correction/(1-o.meanBias), float64(adamEpsilon*correction)
	for l := range layers {
		g := &o.gradients[l]
		for _, row := range g.touched {
			slopes, weights, mean, square := g.row(row), layers[l].row(row), o.mean[l].row(row), o.square[l].row(row)
			for i, slope := range slopes {
				m := float64(beta1*mean[i]) + float64((1-beta1)*slope)
				v := float64(beta2*square[i]) + float64((1-beta2)*slope*slope)
				m, v = flushed(m), flushed(v)
				slopes[i], mean[i], square[i] = 0, m, v
				weights[i] -= rate * m / (math.Sqrt(v) + epsilon)
			}
			g.marked[row] = false
		}
		g.touched = g.touched[:0]
	}
}

func flushed(x float64) float64 {
	bits := math.Float64bits(x)
	if math.Abs(x) < negligible {
		bits = 0 // choosing between integers needs no branch
	}
	return math.Float64frombits(bits)
}

func (o *adam) clone() adam {
	twin := *o
	twin.gradients = newGradients(&o.mean)
	for i := range o.mean {
		twin.mean[i], twin.square[i] = o.mean[i].clone(), o.square[i].clone()
	}
	return twin
}
