package ink

import (
	"image"
	"math"
)

// cover makes a smooth-edged mask from a signed distance, negative inside.
func cover(bounds image.Rectangle, distance func(Point) float64) *image.Alpha {
	mask := image.NewAlpha(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(bounds.Min.X, y):]
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if inside := 0.5 - distance(Point{float64(x) + 0.5, float64(y) + 0.5}); inside >= 1 {
				row[x-bounds.Min.X] = 255
			} else if inside > 0 {
				row[x-bounds.Min.X] = uint8(255 * inside)
			}
		}
	}
	return mask
}

// ShapeMask rasterises a shape about the origin, in device pixels.
func ShapeMask(s *Shape, size, stroke float64) *image.Alpha {
	var bounds image.Rectangle
	for _, polygon := range s.Polygons {
		for _, p := range polygon {
			bounds = bounds.Union(Square(Point{p.X * size, p.Y * size}, stroke+2).Device(1))
		}
	}
	return cover(bounds, func(p Point) float64 {
		distance := size * s.distance(Point{p.X / size, p.Y / size})
		if stroke > 0 {
			return math.Abs(distance) - stroke/2
		}
		return distance
	})
}

func (s *Shape) distance(p Point) float64 {
	nearest, inside := math.MaxFloat64, false
	for _, polygon := range s.Polygons {
		a := polygon[len(polygon)-1]
		for _, b := range polygon {
			if squared := squaredDistance(p, a, b); squared < nearest {
				nearest = squared
			}
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				inside = !inside
			}
			a = b
		}
	}
	if inside {
		return -math.Sqrt(nearest)
	}
	return math.Sqrt(nearest)
}

// squaredDistance is from p to the segment between a and b.
func squaredDistance(p, a, b Point) float64 {
	dx, dy, x, y := b.X-a.X, b.Y-a.Y, p.X-a.X, p.Y-a.Y
	if along, length := x*dx+y*dy, dx*dx+dy*dy; along >= length {
		x, y = x-dx, y-dy
	} else if along > 0 {
		x, y = x-dx*along/length, y-dy*along/length
	}
	return x*x + y*y
}

// RectMask rasterises a rounded rectangle at the origin, or only a border of some width.
func RectMask(size image.Point, radius, border float64) *image.Alpha {
	halfW, halfH := float64(size.X)/2, float64(size.Y)/2
	radius = min(radius, halfW, halfH)
	return cover(image.Rectangle{Max: size}, func(p Point) float64 {
		x, y := math.Abs(p.X-halfW)-halfW+radius, math.Abs(p.Y-halfH)-halfH+radius
		distance := x
		if x > 0 && y > 0 {
			distance = math.Sqrt(x*x + y*y)
		} else if y > x {
			distance = y
		}
		distance -= radius
		if border > 0 {
			return math.Abs(distance+border/2) - border/2
		}
		return distance
	})
}

// LineMask is a short piece of a level line of some width.
func LineMask(width float64) *image.Alpha {
	height := int(width) + 3
	return cover(image.Rect(0, 0, 4, height), func(p Point) float64 { return math.Abs(p.Y-float64(height)/2) - width/2 })
}
