package ink

import (
	"math"
	"strconv"
	"strings"
)

// A Shape is some polygons within a unit square about the origin. Where they
// overlap, one cuts a hole in the other.
type Shape struct {
	// ID tells shapes apart in caches.
	ID       int
	Polygons [][]Point
}

var shapeCount int

// newShape takes each polygon as x, y, x, y… It is only for package variables.
func newShape(polygons ...[]float64) *Shape {
	shapeCount++
	s := &Shape{ID: shapeCount}
	for _, numbers := range polygons {
		var polygon []Point
		for i := 0; i < len(numbers); i += 2 {
			polygon = append(polygon, Point{numbers[i], numbers[i+1]})
		}
		s.Polygons = append(s.Polygons, polygon)
	}
	return s
}

func (s *Shape) mapped(move func(Point) Point) *Shape {
	moved := newShape()
	for _, polygon := range s.Polygons {
		var points []Point
		for _, p := range polygon {
			points = append(points, move(p))
		}
		moved.Polygons = append(moved.Polygons, points)
	}
	return moved
}

func (s *Shape) turned(degrees float64) *Shape {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return s.mapped(func(p Point) Point { return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos} })
}

// PathData is the shape as an SVG path at a size.
func (s *Shape) PathData(size float64) string {
	var path strings.Builder
	for _, polygon := range s.Polygons {
		path.WriteString("M" + pointList(polygon, size) + "Z")
	}
	return path.String()
}

func pointList(points []Point, scale float64) string {
	words := make([]string, len(points))
	for i, p := range points {
		words[i] = coordinate(p.X*scale) + "," + coordinate(p.Y*scale)
	}
	return strings.Join(words, " ")
}

func coordinate(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100+0, 'f', -1, 64) }

// An Arrow is the measurements of an arrow that points away from the origin.
// Tail, Neck and Tip are distances along it; Shaft and Head are half widths.
type Arrow struct{ Tail, Neck, Tip, Shaft, Head float64 }

// Shape makes the arrow, turned clockwise from pointing up. Shapes are cached
// by identity, so make each one once.
func (a Arrow) Shape(degrees float64) *Shape {
	return newShape([]float64{
		0, -a.Tip, a.Head, -a.Neck, a.Shaft, -a.Neck, a.Shaft, -a.Tail, -a.Shaft, -a.Tail, -a.Shaft, -a.Neck, -a.Head, -a.Neck,
	}).turned(degrees)
}

// Bar makes a bar across the arrow's tip, as on a sign for a dead end.
func (a Arrow) Bar(degrees float64) *Shape {
	return newShape(box(-a.Head*0.9, -a.Tip-0.01, a.Head*0.9, -a.Tip+0.04)).turned(degrees)
}

// DiscShape makes a disc about the origin. Shapes are cached by identity, so make each one once.
func DiscShape(radius float64) *Shape { return newShape(arc(radius, 0, 345.6)) }

// Hatching is diagonal stripes across the unit square.
var Hatching = newShape(
	[]float64{-.5, -.2, -.2, -.5, -.15, -.5, -.5, -.15}, []float64{-.5, .14, .14, -.5, .19, -.5, -.5, .19},
	[]float64{-.5, .475, .475, -.5, .5, -.5, .5, -.475, -.475, .5, -.5, .5},
	[]float64{.5, -.14, -.14, .5, -.19, .5, .5, -.19}, []float64{.5, .2, .2, .5, .15, .5, .5, .15})

func box(left, top, right, bottom float64) []float64 {
	return []float64{left, top, right, top, right, bottom, left, bottom}
}

// arc lists points on a circle, clockwise from an angle measured from the top.
func arc(radius, from, to float64) (numbers []float64) {
	for i := range 25 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/24) * math.Pi / 180)
		numbers = append(numbers, radius*sin, -radius*cos)
	}
	return numbers
}

// shifted moves the points of a polygon.
func shifted(dx, dy float64, numbers []float64) []float64 {
	for i := 0; i < len(numbers); i += 2 {
		numbers[i] += dx
		numbers[i+1] += dy
	}
	return numbers
}

func mirrored(p Point) Point { return Point{-p.X, p.Y} }

var (
	plus   = newShape([]float64{-.07, -.4, .07, -.4, .07, -.07, .4, -.07, .4, .07, .07, .07, .07, .4, -.07, .4, -.07, .07, -.4, .07, -.4, -.07, -.07, -.07})
	down   = newShape([]float64{-.34, -.12, -.24, -.22, 0, .02, .24, -.22, .34, -.12, 0, .22})
	step   = newShape([]float64{-.36, -.36, .16, 0, -.36, .36}, box(.2, -.36, .36, .36))
	redo   = newShape([]float64{.46, -.14, .1, -.44, .1, -.22, -.14, -.22, -.32, -.14, -.43, .02, -.46, .38, -.3, .38, -.28, .08, -.21, -.02, -.1, -.06, .1, -.06, .1, .16})
	circle = newShape(arc(.42, 0, 360))
	key    = newShape(
		append(shifted(-.29, 0, arc(.23, 107, 433)), .53, -.067, .53, .25, .41, .25, .41, .067, .32, .067, .32, .21, .2, .21, .2, .067),
		shifted(-.31, 0, arc(.09, 0, 360))).turned(-40)
	door = newShape(
		append(shifted(0, -.12, arc(.35, -90, 90)), .35, .47, -.35, .47),
		append(shifted(0, -.04, arc(.105, 205, 515)), .09, .26, -.09, .26))
)

// Icons are drawn, because the fonts lack them.
var Icons = map[string]*Shape{
	"play":    newShape([]float64{-.3, -.4, .42, 0, -.3, .4}),
	"pause":   newShape(box(-.32, -.38, -.08, .38), box(.08, -.38, .32, .38)),
	"step":    step,
	"back":    step.mapped(mirrored),
	"episode": newShape([]float64{-.48, -.32, -.08, 0, -.48, .32}, []float64{-.08, -.32, .32, 0, -.08, .32}, box(.33, -.32, .47, .32)),
	"reset":   newShape(append(append(arc(.42, -30, 265), arc(.28, 265, -30)...), -.04, -.08, -.46, -.14, -.31, -.53)),
	"undo":    redo.mapped(mirrored),
	"redo":    redo,
	"plus":    plus,
	"minus":   newShape(box(-.4, -.07, .4, .07)),
	"close":   plus.turned(45),
	"fit":     newShape(box(-.42, -.34, .42, .34), box(-.3, -.22, .3, .22)),
	"expand":  newShape([]float64{.46, -.46, .46, .02, .28, -.16, .14, -.02, .02, -.14, .16, -.28, -.02, -.46}, []float64{-.46, .46, -.46, -.02, -.28, .16, -.14, .02, -.02, .14, -.16, .28, .02, .46}),
	"check":   newShape([]float64{-.42, .02, -.3, -.1, -.12, .1, .3, -.36, .42, -.24, -.12, .34}),
	"down":    down,
	"right":   down.turned(-90),
	"up":      down.turned(180),
	"left":    down.turned(90),
	"square":  newShape([]float64{-.3, -.42, .3, -.42, .39, -.39, .42, -.3, .42, .3, .39, .39, .3, .42, -.3, .42, -.39, .39, -.42, .3, -.42, -.3, -.39, -.39}),
	"disc":    circle,
	"ring":    newShape(arc(.44, 0, 360), arc(.29, 0, 360)),
	"diamond": newShape([]float64{0, -.48, .48, 0, 0, .48, -.48, 0}),
	"key":     key,
	"door":    door,
	"coin":    newShape(arc(.46, 0, 360), arc(.35, 0, 360), arc(.28, 0, 360)),
	"pointer": newShape([]float64{-.26, -.46, .34, .1, .07, .13, .21, .41, .08, .47, -.06, .19, -.26, .36}),
	"eraser":  newShape([]float64{.1, -.42, .46, -.06, .02, .38, -.26, .38, -.47, .15}, []float64{-.16, .01, .05, .22, -.03, .27, -.21, .27, -.31, .15}),
	"theme":   newShape(arc(.44, 0, 360), arc(.32, 180, 360)),
	"star":    newShape([]float64{0, -.5, .13, -.13, .5, 0, .13, .13, 0, .5, -.13, .13, -.5, 0, -.13, -.13}),
}
