package rl

import (
	"math"
	"slices"
)

type matrix struct {
	width int
	cells []float64
}

func newMatrix(rows, width int) matrix { return matrix{width, make([]float64, rows*width)} }

func (m *matrix) rows() int           { return len(m.cells) / m.width }
func (m *matrix) row(i int) []float64 { return m.cells[i*m.width:][:m.width] }
func (m *matrix) blank() matrix       { return newMatrix(m.rows(), m.width) }
func (m *matrix) clone() matrix       { return matrix{m.width, slices.Clone(m.cells)} }

// scatter draws every cell evenly between ±size.
func (m *matrix) scatter(random *Random, size float64) {
	for i := range m.cells {
		m.cells[i] = size * (float64(2*random.Float()) - 1)
	}
}

// dot is Σ xᵢyᵢ over the length of x. Two sums let the additions overlap. Here
// and in addScaled, a turn of the loop does eight elements, since turns are dear in wasm.
func dot(x, y []float64) float64 {
	var even, odd float64
	i := 0
	for ; i+8 <= len(x); i += 8 {
		x, y := (*[8]float64)(x[i:]), (*[8]float64)(y[i:])
		even = even + float64(x[0]*y[0]) + float64(x[2]*y[2]) + float64(x[4]*y[4]) + float64(x[6]*y[6])
		odd = odd + float64(x[1]*y[1]) + float64(x[3]*y[3]) + float64(x[5]*y[5]) + float64(x[7]*y[7])
	}
	for ; i+2 <= len(x); i += 2 {
		even += float64(x[i] * y[i])
		odd += float64(x[i+1] * y[i+1])
	}
	if i < len(x) {
		even += float64(x[i] * y[i])
	}
	return even + odd
}

// addScaled is sum ← sum + scale × x over the length of x.
func addScaled(sum []float64, scale float64, x []float64) {
	i := 0
	for ; i+8 <= len(x); i += 8 {
		sum, x := (*[8]float64)(sum[i:]), (*[8]float64)(x[i:])
		sum[0] += float64(scale * x[0])
		sum[1] += float64(scale * x[1])
		sum[2] += float64(scale * x[2])
		sum[3] += float64(scale * x[3])
		sum[4] += float64(scale * x[4])
		sum[5] += float64(scale * x[5])
		sum[6] += float64(scale * x[6])
		sum[7] += float64(scale * x[7])
	}
	for ; i < len(x); i++ {
		sum[i] += float64(scale * x[i])
	}
}

// relu is max(x, 0), and reluSlope its slope at an x other than 0. A branch
// here would be mispredicted half of the time.
func relu(x float64) float64      { return float64((x + math.Abs(x)) * 0.5) }
func reluSlope(x float64) float64 { return math.Copysign(0.5, x) + 0.5 }
