package ink

// WithLeastType gives a canvas on which smaller type is raised to a size.
func WithLeastType(canvas Canvas, size float64) Canvas { return leastType{canvas, size} }

type leastType struct {
	Canvas
	size float64
}

func (l leastType) Text(text string, at Point, style Style) {
	style.Size = max(style.Size, l.size)
	l.Canvas.Text(text, at, style)
}
