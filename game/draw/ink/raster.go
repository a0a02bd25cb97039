package ink

import (
	"image"
	"image/draw"
	"math"
)

// A Raster is a canvas in memory, for PNG and GIF figures and for tests.
type Raster struct {
	Image *image.RGBA
	// Pause, if set, is called now and then, so that a long drawing can share its thread.
	Pause func() bool

	scale float64
	clip  image.Rectangle
	masks map[any]*image.Alpha
}

// NewRaster makes a canvas of a size in CSS pixels.
func NewRaster(width, height, scale float64) *Raster {
	bounds := Rect{W: width, H: height}.Device(scale)
	return &Raster{Image: image.NewRGBA(bounds), scale: scale, clip: bounds, masks: map[any]*image.Alpha{}}
}

// Scale implements [Canvas].
func (r *Raster) Scale() float64 { return r.scale }

// Rect implements [Canvas].
func (r *Raster) Rect(rect Rect, radius float64, c Color) {
	if radius == 0 {
		draw.Draw(r.Image, rect.Device(r.scale).Intersect(r.clip), image.NewUniform(c), image.Point{}, draw.Over)
		return
	}
	r.Frame(rect, radius, 0, c)
}

// Frame implements [Canvas].
func (r *Raster) Frame(rect Rect, radius, width float64, c Color) {
	box := rect.Device(r.scale)
	if !box.Overlaps(r.clip) {
		return
	}
	r.stamp(r.cached([4]float64{float64(box.Dx()), float64(box.Dy()), radius, width}, func() *image.Alpha {
		return RectMask(box.Size(), radius*r.scale, width*r.scale)
	}), box.Min, c)
}

// Path implements [Canvas].
func (r *Raster) Path(points []Point, width float64, c Color) {
	for i := 1; i < len(points); i++ {
		a, b := Point{}.Toward(points[i-1], r.scale), Point{}.Toward(points[i], r.scale)
		bounds := Square(a, width*r.scale+2).Device(1).Union(Square(b, width*r.scale+2).Device(1))
		r.stamp(cover(bounds.Intersect(r.clip), func(p Point) float64 {
			return math.Sqrt(squaredDistance(p, a, b)) - width*r.scale/2
		}), image.Point{}, c)
	}
}

// Band implements [Canvas].
func (r *Raster) Band(upper, lower []Point, c Color) {
	for i := 1; i < len(upper); i++ {
		from, to := Round(upper[i-1].X*r.scale), Round(upper[i].X*r.scale)
		for x := from; x < to; x++ {
			share := float64(x-from) / float64(to-from)
			top, bottom := upper[i-1].Toward(upper[i], share).Y, lower[i-1].Toward(lower[i], share).Y
			r.Rect(Rect{float64(x) / r.scale, top, 1 / r.scale, bottom - top}, 0, c)
		}
	}
}

// Shape implements [Canvas].
func (r *Raster) Shape(s *Shape, centre Point, size, stroke float64, c Color) {
	r.stamp(r.cached([3]float64{float64(s.ID), size, stroke}, func() *image.Alpha {
		return ShapeMask(s, size*r.scale, stroke*r.scale)
	}), image.Pt(Round(centre.X*r.scale), Round(centre.Y*r.scale)), c)
}

// Text implements [Canvas].
func (r *Raster) Text(text string, at Point, style Style) {
	style.Layout(text, at, r.scale, func(g Glyph, origin image.Point) { r.stamp(r.cached(g, g.Mask), origin, style.Color) })
}

// Pixels implements [Canvas].
func (r *Raster) Pixels(img *image.RGBA, rect Rect) {
	box, size := rect.Device(r.scale), img.Bounds().Size()
	shown := box.Intersect(r.clip)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			r.Image.SetRGBA(x, y, img.RGBAAt((x-box.Min.X)*size.X/box.Dx(), (y-box.Min.Y)*size.Y/box.Dy()))
		}
	}
}

// Clip implements [Canvas].
func (r *Raster) Clip(rect Rect, draw func()) {
	outer := r.clip
	r.clip = outer.Intersect(rect.Device(r.scale))
	draw()
	r.clip = outer
}

func (r *Raster) cached(key any, render func() *image.Alpha) *image.Alpha {
	if r.masks[key] == nil {
		r.masks[key] = render()
	}
	return r.masks[key]
}

func (r *Raster) stamp(mask *image.Alpha, origin image.Point, c Color) {
	if r.Pause != nil {
		r.Pause()
	}
	box := mask.Rect.Add(origin).Intersect(r.clip)
	draw.DrawMask(r.Image, box, image.NewUniform(c), image.Point{}, mask, box.Min.Sub(origin), draw.Over)
}
