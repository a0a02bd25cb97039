// Package ink is the small drawing vocabulary that boards, plots and desktop
// controls share: a [Canvas], colours, shapes and type. The screen, PNG and SVG
// each implement the canvas, so a figure is drawn by the same code everywhere.
package ink

import (
	"image"
	"math"
)

// A Canvas takes coordinates in CSS pixels, from the top left.
type Canvas interface {
	// Scale is the number of device pixels in one.
	Scale() float64
	// Rect fills a rectangle with rounded corners.
	Rect(r Rect, radius float64, c Color)
	// Frame draws a border of some width just inside a rectangle.
	Frame(r Rect, radius, width float64, c Color)
	// Path joins points with straight lines.
	Path(points []Point, width float64, c Color)
	// Band fills between two paths whose points have the same X, rising.
	Band(upper, lower []Point, c Color)
	// Shape fills a shape scaled to a size, or with a stroke draws only its edge.
	Shape(s *Shape, centre Point, size, stroke float64, c Color)
	// Text draws one line, vertically centred on the point.
	Text(text string, at Point, style Style)
	// Pixels stretches an opaque image over a rectangle, with no smoothing.
	Pixels(img *image.RGBA, r Rect)
	// Clip confines what draw does to a rectangle.
	Clip(r Rect, draw func())
}

// A Point is a place on a canvas.
type Point struct{ X, Y float64 }

// Add moves the point.
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Toward is the point a share of the way to another.
func (p Point) Toward(q Point, share float64) Point {
	return Point{p.X + share*(q.X-p.X), p.Y + share*(q.Y-p.Y)}
}

// Distance is how far it is to another point.
func (p Point) Distance(q Point) float64 {
	return math.Sqrt((q.X-p.X)*(q.X-p.X) + (q.Y-p.Y)*(q.Y-p.Y))
}

// A Rect is a top left corner and a size.
type Rect struct{ X, Y, W, H float64 }

// Square is the square of a size about a centre.
func Square(centre Point, size float64) Rect {
	return Rect{centre.X - size/2, centre.Y - size/2, size, size}
}

// Right is the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the Y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset shrinks every side by a margin.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Contains reports whether the point is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Intersect is the part shared with another rectangle, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// CutTop splits off a strip from the top, and returns it and the rest.
func (r Rect) CutTop(height float64) (strip, rest Rect) {
	return Rect{r.X, r.Y, r.W, height}, Rect{r.X, r.Y + height, r.W, r.H - height}
}

// CutLeft splits off a strip from the left, and returns it and the rest.
func (r Rect) CutLeft(width float64) (strip, rest Rect) {
	return Rect{r.X, r.Y, width, r.H}, Rect{r.X + width, r.Y, r.W - width, r.H}
}

// Device gives the rectangle in whole device pixels.
func (r Rect) Device(scale float64) image.Rectangle {
	return image.Rectangle{
		image.Pt(Round(r.X*scale), Round(r.Y*scale)),
		image.Pt(Round(r.Right()*scale), Round(r.Bottom()*scale)),
	}
}

// Round is to the nearest whole number, and cheap in wasm.
func Round(x float64) int { return int(math.Floor(x + 0.5)) }

// Disc fills a circle.
func Disc(c Canvas, centre Point, radius float64, color Color) {
	c.Rect(Square(centre, 2*radius), radius, color)
}

// Ring outlines a circle.
func Ring(c Canvas, centre Point, radius, width float64, color Color) {
	c.Frame(Square(centre, 2*radius), radius, width, color)
}

// Dashes draws a dashed straight line.
func Dashes(c Canvas, from, to Point, width float64, color Color) {
	length := from.Distance(to)
	period := max(8, length/200)
	var dash [2]Point
	for at := 0.0; at < length; at += period {
		dash[0], dash[1] = from.Toward(to, at/length), from.Toward(to, min(1, (at+period/2)/length))
		c.Path(dash[:], width, color)
	}
}
