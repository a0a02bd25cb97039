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
	if line := face.font.shape(text); line != nil {
		return line.width * s.Size
	}
	for _, r := range text {
		width += face.advance(r)
	}
	return width * s.Size
}

// A Span is where a character stands in a line, from the line's left edge.
type Span struct {
	// At is the character's offset in the text.
	At       int
	X, Width float64
	// RightToLeft means that the character begins at its right edge.
	RightToLeft bool
}

// Spans places the characters of a line whose letters join, combine or change places, in
// the order of the text. It is nil for a plain line, where each follows the last at its own width.
func (s Style) Spans(text string) []Span {
	if !canShape {
		return nil
	}
	line := faceOf(s.Bold).shape(text)
	if line == nil {
		return nil
	}
	spans := make([]Span, len(line.spans))
	for i, span := range line.spans {
		spans[i] = Span{span.At, span.X * s.Size, span.Width * s.Size, span.RightToLeft}
	}
	return spans
}

// advance is the width that a character has among its neighbours, given their spans and its place among them.
func (s Style) advance(r rune, spans []Span, index int) float64 {
	if canShape && spans != nil {
		return spans[index].Width
	}
	return s.Width(string(r))
}

// Fit shortens a line to a width, ending it with an ellipsis.
func (s Style) Fit(text string, width float64) string {
	if s.Width(text) <= width {
		return text
	}
	width -= s.Width("…")
	spans, index := s.Spans(text), 0
	for at, r := range text {
		width -= s.advance(r, spans, index)
		index++
		if width < 0 {
			return strings.TrimRight(text[:at], " ") + "…"
		}
	}
	return text
}

// Wrap breaks text into lines no wider than a width, at spaces where it can.
func (s Style) Wrap(text string, width float64) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		begin, space, used := 0, -1, 0.0
		spans, index := s.Spans(paragraph), 0
		for at, r := range paragraph {
			advance := s.advance(r, spans, index)
			index++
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
	// Rune is a character, or beyond Unicode's range the number of a shaped glyph.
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
	put := func(r rune, x float64, y int) {
		thirds := Round(3 * x)
		pixel := int(math.Floor(float64(thirds) / 3))
		place(Glyph{r, uint16(Round(2 * s.Size * scale)), uint8(thirds - 3*pixel), s.Bold}, image.Pt(pixel, y))
	}
	face := faceOf(s.Bold)
	if line := face.shape(text); line != nil {
		for _, g := range line.glyphs {
			put(g.number, x+g.at.X*s.Size*scale, y+Round(g.at.Y*s.Size*scale))
		}
		return
	}
	for _, r := range text {
		if r != ' ' {
			put(r, x, y)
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

// A shapedLine is a line that cannot be drawn a character at a time, measured at size 1.
type shapedLine struct {
	width  float64
	glyphs []placedGlyph
	spans  []Span
}

type placedGlyph struct {
	number rune
	at     Point
}

// shape returns nil for a plain line.
func (t *typeface) shape(text string) *shapedLine {
	if !canShape {
		return nil
	}
	t.Lock()
	defer t.Unlock()
	return t.font.shape(text)
}

// advance is a character's width at size 1.
func (t *typeface) advance(r rune) float64 {
	if r < 128 {
		if t.ascii[r] == 0 {
			t.ascii[r] = t.font.advance(r)
		}
		return t.ascii[r]
	}
	width, known := t.others[r]
	if !known {
		width = t.font.advance(r)
		t.others[r] = width
	}
	return width
}
