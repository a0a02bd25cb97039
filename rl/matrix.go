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

// dot is Σ xᵢyᵢ over the length of x. Two sums let the additions overlap.
func dot(x, y []float64) float64 {
	var even, odd float64
	y = y[:len(x)]
	for i := 1; i < len(x); i += 2 {
		even += float64(x[i-1] * y[i-1])
		odd += float64(x[i] * y[i])
	}
	if last := len(x) - 1; last%2 == 0 {
		even += float64(x[last] * y[last])
	}
	return even + odd
}

// addScaled is sum ← sum + scale × x over the length of x.
func addScaled(sum []float64, scale float64, x []float64) {
	sum = sum[:len(x)]
	for i, value := range x {
		sum[i] += float64(scale * value)
	}
}

// relu is max(x, 0), and reluSlope its slope at an x other than 0. A branch
// here would be mispredicted half of the time.
func relu(x float64) float64      { return float64((x + math.Abs(x)) * 0.5) }
func reluSlope(x float64) float64 { return math.Copysign(0.5, x) + 0.5 }
