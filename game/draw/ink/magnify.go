package ink

import "image"

// Magnify gives a canvas on which everything, type and strokes included, comes
// out larger by a factor.
func Magnify(canvas Canvas, factor float64) Canvas {
	if factor == 1 {
		return canvas
	}
	return &magnifier{canvas: canvas, factor: factor}
}

// Times scales the point about the origin.
func (p Point) Times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// Times scales the rectangle about the origin.
func (r Rect) Times(factor float64) Rect {
	return Rect{r.X * factor, r.Y * factor, r.W * factor, r.H * factor}
}

type magnifier struct {
	canvas Canvas
	factor float64
	points []Point
}

func (m *magnifier) Scale() float64 { return m.canvas.Scale() * m.factor }

func (m *magnifier) Rect(r Rect, radius float64, c Color) {
	m.canvas.Rect(r.Times(m.factor), radius*m.factor, c)
}

func (m *magnifier) Frame(r Rect, radius, width float64, c Color) {
	m.canvas.Frame(r.Times(m.factor), radius*m.factor, width*m.factor, c)
}

func (m *magnifier) Path(points []Point, width float64, c Color) {
	m.canvas.Path(m.scaled(points, nil), width*m.factor, c)
}

func (m *magnifier) Band(upper, lower []Point, c Color) {
	both := m.scaled(upper, lower)
	m.canvas.Band(both[:len(upper)], both[len(upper):], c)
}

// scaled joins two lists of points, in memory that the next call reuses.
func (m *magnifier) scaled(first, second []Point) []Point {
	m.points = append(append(m.points[:0], first...), second...)
	for i, p := range m.points {
		m.points[i] = p.Times(m.factor)
	}
	return m.points
}

func (m *magnifier) Shape(s *Shape, centre Point, size, stroke float64, c Color) {
	m.canvas.Shape(s, centre.Times(m.factor), size*m.factor, stroke*m.factor, c)
}

func (m *magnifier) Text(text string, at Point, style Style) {
	style.Size *= m.factor
	m.canvas.Text(text, at.Times(m.factor), style)
}

func (m *magnifier) Pixels(img *image.RGBA, r Rect) { m.canvas.Pixels(img, r.Times(m.factor)) }

func (m *magnifier) Clip(r Rect, draw func()) { m.canvas.Clip(r.Times(m.factor), draw) }
