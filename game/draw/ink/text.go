package ink

import (
	"image"
	"math"
	"strings"
	"sync"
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
	return face.font.render(g.Rune, float64(g.Size)/2, float64(g.Phase)/3)
}

// A typeface remembers the widths of the platform's font.
type typeface struct {
	sync.Mutex
	font   *platformFont
	ascii  [128]float64
	others map[rune]float64
}

var regular, bold = lazyTypeface(false), lazyTypeface(true)

func faceOf(isBold bool) *typeface {
	if isBold {
		return bold()
	}
	return regular()
}

func lazyTypeface(isBold bool) func() *typeface {
	return sync.OnceValue(func() *typeface { return &typeface{font: openFont(isBold), others: map[rune]float64{}} })
}

// advance is a character's width at size 1.
func (t *typeface) advance(r rune) float64 {
	if r < 128 && t.ascii[r] > 0 {
		return t.ascii[r]
	}
	width, known := t.others[r]
	if !known {
		width = t.font.advance(r)
		if t.others[r] = width; r < 128 {
			t.ascii[r] = width
		}
	}
	return width
}
