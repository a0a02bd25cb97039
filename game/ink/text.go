package ink

import (
	"image"
	"image/draw"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Style is how text is drawn.
type Style struct {
	Size  float64
	Color Color
	Bold  bool
	Align Align
}

// An Align is the share of a text's width that lies left of its point.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Baseline is how far below a text's point its letters stand.
func (s Style) Baseline() float64 { return 0.36 * s.Size }

// Width measures one line.
func (s Style) Width(text string) (width float64) {
	face := faceOf(s.Bold)
	face.Lock()
	defer face.Unlock()
	for _, r := range text {
		width += face.advance(r)
	}
	return width * s.Size
}

// Fit shortens a line to a width, ending it with an ellipsis.
func (s Style) Fit(text string, width float64) string {
	if s.Width(text) <= width {
		return text
	}
	width -= s.Width("…")
	for at, r := range text {
		if width -= s.Width(string(r)); width < 0 {
			return strings.TrimRight(text[:at], " ") + "…"
		}
	}
	return text
}

// Wrap breaks text into lines no wider than a width, at spaces where it can.
func (s Style) Wrap(text string, width float64) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		begin, space, used := 0, -1, 0.0
		for at, r := range paragraph {
			advance := s.Width(string(r))
			if r == ' ' {
				space = at
			} else if used+advance > width && at > begin {
				end, next := at, at
				if space > begin {
					end, next = space, space+1
				}
				lines = append(lines, paragraph[begin:end])
				begin, used = next, s.Width(paragraph[next:at])
			}
			used += advance
		}
		lines = append(lines, paragraph[begin:])
	}
	return lines
}

// A Glyph is one character at a size in half device pixels, shifted right by
// a third of a pixel Phase times so that small text is evenly spaced.
type Glyph struct {
	Rune  rune
	Size  uint16
	Phase uint8
	Bold  bool
}

// Layout calls place with each glyph of a line and its origin in device pixels.
func (s Style) Layout(text string, at Point, scale float64, place func(Glyph, image.Point)) {
	x, y := at.X*scale, Round((at.Y+s.Baseline())*scale)
	if s.Align != Left {
		x -= float64(s.Align) * s.Width(text) * scale
	}
	face := faceOf(s.Bold)
	for _, r := range text {
		thirds := Round(3 * x)
		pixel := int(math.Floor(float64(thirds) / 3))
		if r != ' ' {
			place(Glyph{r, uint16(Round(2 * s.Size * scale)), uint8(thirds - 3*pixel), s.Bold}, image.Pt(pixel, y))
		}
		face.Lock()
		x += face.advance(r) * s.Size * scale
		face.Unlock()
	}
}

// Mask rasterises the glyph about its origin.
func (g Glyph) Mask() *image.Alpha {
	face := faceOf(g.Bold)
	face.Lock()
	defer face.Unlock()
	if face.lastSize != g.Size {
		face.last, face.lastSize = face.sized(float64(g.Size)/2), g.Size
	}
	bounds, source, corner, _, _ := face.last.Glyph(fixed.Point26_6{X: fixed.Int26_6(g.Phase) * 64 / 3}, g.Rune)
	mask := image.NewAlpha(bounds)
	if !bounds.Empty() {
		draw.Draw(mask, bounds, source, corner, draw.Src)
	}
	return mask
}

type typeface struct {
	sync.Mutex
	font     *opentype.Font
	measure  font.Face
	ascii    [128]float64
	others   map[rune]float64
	last     font.Face
	lastSize uint16
}

const measureSize = 1024

var regular, bold = lazyTypeface(goregular.TTF), lazyTypeface(gomedium.TTF)

func faceOf(isBold bool) *typeface {
	if isBold {
		return bold()
	}
	return regular()
}

func lazyTypeface(file []byte) func() *typeface {
	return sync.OnceValue(func() *typeface {
		parsed, err := opentype.Parse(file)
		if err != nil {
			panic(err) // the font is compiled in
		}
		face := &typeface{font: parsed, others: map[rune]float64{}}
		face.measure = face.sized(measureSize)
		return face
	})
}

func (t *typeface) sized(size float64) font.Face {
	face, _ := opentype.NewFace(t.font, &opentype.FaceOptions{Size: size, DPI: 72}) // it never fails
	return face
}

// advance is a character's width at size 1.
func (t *typeface) advance(r rune) float64 {
	if r < 128 && t.ascii[r] > 0 {
		return t.ascii[r]
	}
	width, known := t.others[r]
	if !known {
		advance, _ := t.measure.GlyphAdvance(r)
		width = float64(advance) / 64 / measureSize
		if t.others[r] = width; r < 128 {
			t.ascii[r] = width
		}
	}
	return width
}
