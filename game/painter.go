package game

import (
	"bytes"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"qplayground/game/draw/ink"
	"qplayground/maps/param"
)

// A painter is an ink.Canvas on the screen. Filling a path for every arrow in
// every frame is far too slow, so each shape is rasterised once and stamped.
type painter struct {
	atlas    atlas
	screen   *ebiten.Image
	scale    float64
	origin   ink.Point
	clip     image.Rectangle
	vertices []ebiten.Vertex
	indices  []uint32
	// bitmaps are reused from frame to frame, one for each call of Pixels.
	bitmaps     []*ebiten.Image
	bitmapsUsed int
}

// paint lends the painter to draw for one frame.
func (p *painter) paint(screen *ebiten.Image, scale float64, draw func()) {
	p.screen, p.scale, p.clip, p.bitmapsUsed = screen, scale, screen.Bounds(), 0
	if p.atlas.image != nil && cap(p.vertices) < 4*usualQuads {
		// Growing the graphics card's buffer later would wait for every frame in
		// flight. So it is grown now, by blank quads, once the first frame is out.
		p.vertices = make([]ebiten.Vertex, 4*usualQuads)
	}
	draw()
	p.flush()
}

const usualQuads = 8192

func (p *painter) flush() {
	for quad := uint32(len(p.indices) / 6); int(quad) < len(p.vertices)/4; quad++ {
		p.indices = append(p.indices, 4*quad, 4*quad+1, 4*quad+2, 4*quad+1, 4*quad+2, 4*quad+3)
	}
	if len(p.vertices) > 0 && !p.clip.Empty() {
		subImage(p.screen, p.clip).DrawTriangles32(p.vertices, p.indices[:len(p.vertices)/4*6], p.atlas.image,
			&ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true})
	}
	p.vertices = p.vertices[:0]
}

func (p *painter) sprite(key spriteKey, render func() *image.Alpha) sprite {
	if s, known := p.atlas.find(key); known {
		return s
	}
	return p.atlas.add(key, render(), p.flush)
}

// corners appends a quad of one colour, and returns its vertices to be placed:
// top left, top right, bottom left, bottom right.
func (p *painter) corners(s sprite, c ink.Color) *[4]ebiten.Vertex {
	used := len(p.vertices)
	if used+4 > cap(p.vertices) {
		p.vertices = append(p.vertices, make([]ebiten.Vertex, 4)...)
	}
	p.vertices = p.vertices[:used+4]
	quad := (*[4]ebiten.Vertex)(p.vertices[used:])
	red, green, blue, alpha := c.Parts()
	r, g, b, a := float32(red)/255, float32(green)/255, float32(blue)/255, float32(alpha)/255
	for i := range quad {
		v := &quad[i]
		v.SrcX, v.SrcY, v.ColorR, v.ColorG, v.ColorB, v.ColorA = s.x+s.w*float32(i&1), s.y+s.h*float32(i>>1), r, g, b, a
	}
	return quad
}

func (p *painter) stretch(s sprite, x, y, w, h float32, c ink.Color) {
	q := p.corners(s, c)
	q[0].DstX, q[0].DstY, q[1].DstX, q[1].DstY, q[2].DstX, q[2].DstY, q[3].DstX, q[3].DstY = x, y, x+w, y, x, y+h, x+w, y+h
}

func (p *painter) stamp(s sprite, x, y int, c ink.Color) {
	p.stretch(s, float32(x)+s.left, float32(y)+s.top, s.w, s.h, c)
}

func (p *painter) device(r ink.Rect) image.Rectangle {
	r.X, r.Y = r.X+p.origin.X, r.Y+p.origin.Y
	return r.Device(p.scale)
}

func (p *painter) point(at ink.Point) (x, y float64) {
	return (at.X + p.origin.X) * p.scale, (at.Y + p.origin.Y) * p.scale
}

// solid is a point in the middle of some white.
func (p *painter) solid() sprite {
	s := p.sprite(keyOf(solidSprite, 0, 0, 0, 0), func() *image.Alpha {
		return &image.Alpha{Pix: bytes.Repeat([]byte{255}, 16), Stride: 4, Rect: image.Rect(0, 0, 4, 4)}
	})
	return sprite{x: s.x + 2, y: s.y + 2}
}

// Scale implements ink.Canvas.
func (p *painter) Scale() float64 { return p.scale }

// Rect implements ink.Canvas.
func (p *painter) Rect(r ink.Rect, radius float64, c ink.Color) {
	if radius > 0 {
		p.Frame(r, radius, 0, c)
		return
	}
	box := p.device(r)
	p.stretch(p.solid(), float32(box.Min.X), float32(box.Min.Y), float32(box.Dx()), float32(box.Dy()), c)
}

// Cells come in their hundreds and are all alike, so a square up to this size is one sprite.
const largestWholeSquare = 160

// Frame implements ink.Canvas.
func (p *painter) Frame(r ink.Rect, radius, width float64, c ink.Color) {
	box := p.device(r)
	if r.W == r.H {
		// Rounding each edge by itself would squash a disc.
		box.Max = box.Min.Add(image.Pt(ink.Round(r.W*p.scale), ink.Round(r.W*p.scale)))
	}
	if !box.Overlaps(p.clip) {
		return
	}
	halfRadius, quarterWidth, size := ink.Round(2*radius*p.scale), ink.Round(4*width*p.scale), box.Size()
	corner := max(halfRadius/2, quarterWidth/4) + 2
	whole := size.X == size.Y && size.X <= largestWholeSquare
	if !whole {
		size = image.Pt(min(size.X, 2*corner+1), min(size.Y, 2*corner+1))
	}
	s := p.sprite(keyOf(rectSprite, size.X, size.Y, halfRadius, quarterWidth), func() *image.Alpha {
		return ink.RectMask(size, float64(halfRadius)/2, float64(quarterWidth)/4)
	})
	if whole {
		p.stamp(s, box.Min.X, box.Min.Y, c)
		return
	}
	for i, across := range thirds(box.Dx(), size.X) {
		for j, down := range thirds(box.Dy(), size.Y) {
			if hollow := i == 1 && j == 1 && width > 0; !hollow {
				p.stretch(sprite{x: s.x + across.from, y: s.y + down.from, w: across.length, h: down.length},
					float32(box.Min.X)+across.to, float32(box.Min.Y)+down.to, across.stretched, down.stretched, c)
			}
		}
	}
}

type span struct{ from, length, to, stretched float32 }

// thirds keeps the ends of a mask as they are, and stretches its middle pixel between them.
func thirds(wanted, mask int) [3]span {
	first, last, whole := float32(mask/2), float32(mask-mask/2-1), float32(wanted)
	return [3]span{{0, first, 0, first}, {first + 0.5, 0, first, whole - first - last}, {first + 1, last, whole - last, last}}
}

// Path implements ink.Canvas.
func (p *painter) Path(points []ink.Point, width float64, c ink.Color) {
	quarters := ink.Round(4 * width * p.scale)
	s := p.sprite(keyOf(lineSprite, quarters, 0, 0, 0), func() *image.Alpha { return ink.LineMask(float64(quarters) / 4) })
	s.x, s.w = s.x+s.w/2, 0
	var heading ink.Point
	for i := 1; i < len(points); i++ {
		ax, ay := p.point(points[i-1])
		bx, by := p.point(points[i])
		length := math.Sqrt((bx-ax)*(bx-ax) + (by-ay)*(by-ay))
		if length == 0 {
			continue
		}
		// A piece reaches back as far as it turns, which closes the joint and leaves no bead on a straight.
		dx, dy, half := (bx-ax)/length, (by-ay)/length, float64(s.h)/2
		overlap := min(float64(quarters)/8, 2) * math.Abs(dx*heading.Y-dy*heading.X)
		ax, ay, heading = ax-dx*overlap, ay-dy*overlap, ink.Point{X: dx, Y: dy}
		q := p.corners(s, c)
		q[0].DstX, q[0].DstY, q[1].DstX, q[1].DstY = float32(ax+dy*half), float32(ay-dx*half), float32(bx+dy*half), float32(by-dx*half)
		q[2].DstX, q[2].DstY, q[3].DstX, q[3].DstY = float32(ax-dy*half), float32(ay+dx*half), float32(bx-dy*half), float32(by+dx*half)
	}
}

// Band implements ink.Canvas.
func (p *painter) Band(upper, lower []ink.Point, c ink.Color) {
	solid := p.solid()
	for i := 1; i < len(upper); i++ {
		quad := p.corners(solid, c)
		for corner, at := range [4]ink.Point{upper[i-1], upper[i], lower[i-1], lower[i]} {
			x, y := p.point(at)
			quad[corner].DstX, quad[corner].DstY = float32(x), float32(y)
		}
	}
}

// Shape implements ink.Canvas.
func (p *painter) Shape(shape *ink.Shape, centre ink.Point, size, stroke float64, c ink.Color) {
	pixels, eighths := ink.Round(size*p.scale), ink.Round(8*stroke*p.scale)
	x, y := p.point(centre)
	p.stamp(p.sprite(keyOf(shapeSprite, shape.ID, pixels, eighths, 0), func() *image.Alpha {
		return ink.ShapeMask(shape, float64(pixels), float64(eighths)/8)
	}), ink.Round(x-0.01), ink.Round(y-0.01), c)
}

// Text implements ink.Canvas. A line is placed on a whole pixel, so that its layout can be used again.
func (p *painter) Text(text string, at ink.Point, style ink.Style) {
	color := style.Color
	style.Color = 0
	across, down := p.point(at.Add(0, style.Baseline()))
	x, y, key := ink.Round(across), ink.Round(down), lineKey{text, style, p.scale}
	line, known := p.atlas.lines[key]
	if known {
		for _, glyph := range line {
			p.stamp(glyph, x, y, color)
		}
		return
	}
	weight, emptied := 0, p.atlas.emptied
	if style.Bold {
		weight = 4
	}
	style.Layout(text, ink.Point{Y: -style.Baseline()}, p.scale, func(g ink.Glyph, origin image.Point) {
		glyph := p.sprite(keyOf(glyphSprite, int(g.Rune>>15), int(g.Rune&0x7fff), int(g.Size), weight|int(g.Phase)), g.Mask)
		glyph.left, glyph.top = glyph.left+float32(origin.X), glyph.top+float32(origin.Y)
		line = append(line, glyph)
		p.stamp(glyph, x, y, color)
	})
	if p.atlas.lines == nil || len(p.atlas.lines) >= mostLines {
		p.atlas.lines = map[lineKey][]sprite{}
	}
	if emptied == p.atlas.emptied { // otherwise its first glyphs are gone
		p.atlas.lines[key] = line
	}
}

// Pixels implements ink.Canvas.
func (p *painter) Pixels(img *image.RGBA, r ink.Rect) {
	p.flush()
	if p.bitmapsUsed == len(p.bitmaps) {
		p.bitmaps = append(p.bitmaps, nil)
	}
	if old := p.bitmaps[p.bitmapsUsed]; old == nil || !img.Rect.In(old.Bounds()) {
		room := img.Rect.Union(image.Rect(0, 0, param.MaxSide, param.MaxSide))
		p.bitmaps[p.bitmapsUsed] = ebiten.NewImageWithOptions(room, &ebiten.NewImageOptions{Unmanaged: true})
	}
	bitmap, box := subImage(p.bitmaps[p.bitmapsUsed], img.Rect), p.device(r)
	p.bitmapsUsed++
	bitmap.WritePixels(img.Pix)
	options := &ebiten.DrawImageOptions{}
	options.GeoM.Scale(float64(box.Dx())/float64(img.Rect.Dx()), float64(box.Dy())/float64(img.Rect.Dy()))
	options.GeoM.Translate(float64(box.Min.X), float64(box.Min.Y))
	if box.Dx() < 3*img.Rect.Dx() {
		options.Filter, options.DisableMipmaps = ebiten.FilterLinear, true // cells this small would otherwise band
	}
	subImage(p.screen, p.clip).DrawImage(bitmap, options)
}

// Clip implements ink.Canvas.
func (p *painter) Clip(r ink.Rect, draw func()) {
	p.flush()
	outer := p.clip
	p.clip = outer.Intersect(p.device(r))
	draw()
	p.flush()
	p.clip = outer
}
