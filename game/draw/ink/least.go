package ink

// WithLeastType gives a canvas on which smaller type is raised to a size.
func WithLeastType(canvas Canvas, size float64) Canvas { return leastType{canvas, size} }

// LeastType is the size to which a canvas from [WithLeastType] raises type. It is 0 for any other.
func LeastType(canvas Canvas) float64 {
	raised, _ := canvas.(leastType)
	return raised.size
}

type leastType struct {
	Canvas
	size float64
}

func (l leastType) Text(text string, at Point, style Style) {
	style.Size = max(style.Size, l.size)
	l.Canvas.Text(text, at, style)
}
