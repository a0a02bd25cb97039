//go:build !js

package ink

import (
	"bytes"
	"image"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/vector"
)

// A fallback finds each character a font: the Go font if it can, or else one of the system's.
type fallback struct {
	*fontscan.FontMap
	goFont *font.Face
}

// quiet drops the font library's running commentary.
var quiet = log.New(io.Discard, "", 0)

func parseFace(file []byte) *font.Face {
	face, err := font.ParseTTF(bytes.NewReader(file))
	if err != nil {
		panic(err) // the font is compiled in
	}
	return face
}

func newFallback(goFontFile []byte, isBold bool) fallback {
	system := fontscan.NewFontMap(quiet)
	if err := useSystemFonts(system); err != nil {
		log.Printf("some characters will be boxes, because the system's fonts cannot be used: %v", err)
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if isBold {
		query.Aspect.Weight = font.WeightMedium // as the Go font that stands for bold is
	}
	system.SetQuery(query)
	return fallback{system, parseFace(goFontFile)}
}

// useSystemFonts keeps its index of them in the user's cache.
func useSystemFonts(system *fontscan.FontMap) error {
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	return system.UseSystemFonts(filepath.Join(cache, "q-playground"))
}

// ResolveFace implements shaping.Fontmap. What no font has an outline for gets the Go font's box.
func (f fallback) ResolveFace(r rune) *font.Face {
	if hasOutline(f.goFont, r) {
		return f.goFont
	}
	if face := f.FontMap.ResolveFace(r); face != nil && hasOutline(face, r) {
		return face
	}
	return f.goFont
}

func hasOutline(face *font.Face, r rune) bool {
	id, mapped := face.NominalGlyph(r)
	_, outlined := face.GlyphDataOutline(id)
	return mapped && outlined
}

// A fontGlyph is one drawing in one font.
type fontGlyph struct {
	face *font.Face
	id   font.GID
}

// mask rasterises the glyph about its origin, shifted right by part of a pixel.
func (g fontGlyph) mask(size, shift float64) *image.Alpha {
	outline, _ := g.face.GlyphDataOutline(g.id)
	scale := size / float64(g.face.Upem())
	inPixels := func(p font.SegmentPoint) Point { return Point{float64(p.X)*scale + shift, -float64(p.Y) * scale} }
	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, point := range segment.ArgsSlice() {
			p := inPixels(point)
			x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}

	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, point := range segment.ArgsSlice() {
			p := inPixels(point)
			x[i], y[i] = float32(p.X-float64(bounds.Min.X)), float32(p.Y-float64(bounds.Min.Y))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
	mask := image.NewAlpha(bounds)
	if !bounds.Empty() {
		pen.Draw(mask, bounds, image.Opaque, image.Point{})
	}
	return mask
}
