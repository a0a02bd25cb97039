package ink

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"unicode"
)

// An SVG is a canvas that writes scalable vector graphics.
type SVG struct {
	out   bytes.Buffer
	clips int
}

// NewSVG starts a picture of a size in CSS pixels. The title is for screen readers.
func NewSVG(width, height float64, title string) *SVG {
	s := &SVG{}
	s.write(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" role="img"`+
		` font-family="Go, Inter, 'Segoe UI', Helvetica, Arial, sans-serif" stroke-linejoin="round" stroke-linecap="round">`, coordinate(width), coordinate(height))
	s.write("<title>%s</title>", Escape(title))
	return s
}

// Bytes finishes the picture.
func (s *SVG) Bytes() []byte { return append(s.out.Bytes(), "</svg>\n"...) }

// Scale implements [Canvas]. Edges fall on half pixels, which suits most screens.
func (s *SVG) Scale() float64 { return 2 }

// Rect implements [Canvas].
func (s *SVG) Rect(r Rect, radius float64, c Color) {
	s.write(`<rect %s rx="%s" %s/>`, place(r), coordinate(radius), paint("fill", c))
}

// Frame implements [Canvas].
func (s *SVG) Frame(r Rect, radius, width float64, c Color) {
	s.write(`<rect %s rx="%s" %s/>`, place(r.Inset(width/2)), coordinate(max(0, radius-width/2)), stroke(width, c))
}

// Path implements [Canvas].
func (s *SVG) Path(points []Point, width float64, c Color) {
	s.write(`<polyline points="%s" %s/>`, pointList(points, 1), stroke(width, c))
}

// Band implements [Canvas].
func (s *SVG) Band(upper, lower []Point, c Color) {
	outline := slices.Concat(upper, lower)
	slices.Reverse(outline[len(upper):])
	s.write(`<polygon points="%s" %s/>`, pointList(outline, 1), paint("fill", c))
}

// Shape implements [Canvas].
func (s *SVG) Shape(shape *Shape, centre Point, size, width float64, c Color) {
	style := `fill-rule="evenodd" ` + paint("fill", c)
	if width > 0 {
		style = stroke(width, c)
	}
	s.write(`<path transform="translate(%s)" d="%s" %s/>`, pointList([]Point{centre}, 1), shape.PathData(size), style)
}

// Text implements [Canvas].
func (s *SVG) Text(text string, at Point, style Style) {
	extra := map[Align]string{Centre: ` text-anchor="middle"`, Right: ` text-anchor="end"`}[style.Align]
	if style.Bold {
		extra += ` font-weight="600"`
	}
	s.write(`<text x="%s" y="%s" font-size="%s" %s%s>%s</text>`,
		coordinate(at.X), coordinate(at.Y+style.Baseline()), coordinate(style.Size), paint("fill", style.Color), extra, Escape(text))
}

// Pixels implements [Canvas].
func (s *SVG) Pixels(img *image.RGBA, r Rect) {
	s.write(`<image %s preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,%s"/>`,
		place(r), base64.StdEncoding.EncodeToString(PNG(img)))
}

// Clip implements [Canvas].
func (s *SVG) Clip(r Rect, draw func()) {
	s.clips++
	s.write(`<clipPath id="clip%[1]d"><rect %[2]s/></clipPath><g clip-path="url(#clip%[1]d)">`, s.clips, place(r))
	draw()
	s.write("</g>")
}

func (s *SVG) write(format string, args ...any) { fmt.Fprintf(&s.out, format+"\n", args...) }

func place(r Rect) string {
	return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, coordinate(r.X), coordinate(r.Y), coordinate(max(0, r.W)), coordinate(max(0, r.H)))
}

func paint(property string, c Color) string {
	if _, _, _, opacity := c.Parts(); opacity < 255 {
		return fmt.Sprintf(`%[1]s="%[2]s" %[1]s-opacity="%[3]s"`, property, c.Hex(), coordinate(float64(opacity)/255))
	}
	return fmt.Sprintf(`%s="%s"`, property, c.Hex())
}

func stroke(width float64, c Color) string {
	return fmt.Sprintf(`fill="none" stroke-width="%s" %s`, coordinate(width), paint("stroke", c))
}

var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&#39;")

// Escape keeps text as text in XML or HTML. Characters that XML forbids become spaces.
func Escape(text string) string {
	return markup.Replace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

// PNG encodes an image that is not empty.
func PNG(img image.Image) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		panic(err) // only an empty image or a failing writer can cause one
	}
	return out.Bytes()
}
