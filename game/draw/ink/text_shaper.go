//go:build !js

package ink

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

const (
	// firstShapedGlyph begins the numbers of shaped glyphs, which no character can be taken for.
	firstShapedGlyph = unicode.MaxRune + 1
	// shapingSize is large, so that rounding to a 64th of a pixel loses nothing.
	shapingSize = 2048
	// mostLinesKept is more than a screen shows.
	mostLinesKept = 2048
)

// A shaper turns lines into glyphs: it picks fonts, joins letters, places
// accents, and puts right-to-left text in the order in which it is seen.
type shaper struct {
	fonts     shaping.Fontmap
	paragraph bidi.Paragraph
	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper

	lines   map[string]*shapedLine
	glyphs  []fontGlyph
	numbers map[fontGlyph]rune
}

func newShaper(fonts shaping.Fontmap) *shaper {
	return &shaper{fonts: fonts, lines: map[string]*shapedLine{}, numbers: map[fontGlyph]rune{}}
}

func (s *shaper) line(text string) *shapedLine {
	if line := s.lines[text]; line != nil {
		return line
	}
	line := &shapedLine{}
	for at := range text {
		line.spans = append(line.spans, Span{At: at})
	}
	for _, r := range leftToRight(s.split([]rune(text))) {
		s.extend(line, s.harfbuzz.Shape(r.Input))
	}
	if len(s.lines) == mostLinesKept {
		clear(s.lines)
	}
	s.lines[text] = line
	return line
}

// A run is a stretch of a line with one direction, script and font.
type run struct {
	shaping.Input
	// level is odd where text goes right to left, and rises with each change of direction within another.
	level bidi.Level
}

func (s *shaper) split(text []rune) (runs []run) {
	for i, r := range text {
		if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) {
			text[i] = ' ' // a line break would end the paragraph
		}
	}
	stretches := s.paragraph.Segment(text, bidi.Neutral)
	for i := range stretches.NumRuns() {
		stretch := stretches.Run(i)
		input := shaping.Input{Text: text, RunStart: stretch.Start, RunEnd: stretch.End, Direction: di.DirectionRTL, Size: fixed.I(shapingSize)}
		if stretch.IsLeftToRight() {
			input.Direction = di.DirectionLTR
		}
		for _, part := range keepAccentsWithLetters(s.segmenter.Split(input, s.fonts)) {
			part.Direction = input.Direction
			if part.Face == nil { // it is all spaces
				part.Face = s.fonts.ResolveFace(' ')
			}
			runs = append(runs, run{part, stretch.Level})
		}
	}
	return runs
}

// keepAccentsWithLetters gives a letter the font of an accent that follows it, since one font cannot place another's.
func keepAccentsWithLetters(parts []shaping.Input) []shaping.Input {
	for i := 1; i < len(parts); i++ {
		before, part := &parts[i-1], &parts[i]
		for part.RunStart > before.RunStart && unicode.Is(unicode.Mn, part.Text[part.RunStart]) {
			before.RunEnd--
			part.RunStart--
		}
	}
	return slices.DeleteFunc(parts, func(part shaping.Input) bool { return part.RunStart == part.RunEnd })
}

// leftToRight is rule L2 of the Unicode Bidirectional Algorithm: from the highest
// level down to 1, each sequence of runs at that level or above is reversed.
func leftToRight(runs []run) []run {
	var highest bidi.Level
	for _, r := range runs {
		highest = max(highest, r.level)
	}
	for level := highest; level > 0; level-- {
		start := 0
		for end := 0; end <= len(runs); end++ {
			if end == len(runs) || runs[end].level < level {
				slices.Reverse(runs[start:end])
				start = end + 1
			}
		}
	}
	return runs
}

// extend adds a shaped run at the right of a line.
func (s *shaper) extend(line *shapedLine, shaped shaping.Output) {
	ems := func(length fixed.Int26_6) float64 { return float64(length) / 64 / shapingSize }
	rightToLeft := shaped.Direction == di.DirectionRTL
	// A cluster is the glyphs for some characters that cannot be parted. The first character gets its whole width.
	for rest := shaped.Glyphs; len(rest) > 0; rest = rest[rest[0].GlyphsCount():] {
		left := line.width
		for _, g := range rest[:rest[0].GlyphsCount()] {
			at := Point{line.width + ems(g.XOffset), -ems(g.YOffset)}
			line.glyphs = append(line.glyphs, placedGlyph{s.number(fontGlyph{shaped.Face, g.GlyphID}), at})
			line.width += ems(g.Advance)
		}
		end := line.width
		if rightToLeft {
			end = left
		}
		spans := line.spans[rest[0].TextIndex():][:rest[0].RunesCount()]
		for i := range spans {
			spans[i].X, spans[i].RightToLeft = end, rightToLeft
		}
		spans[0].X, spans[0].Width = left, line.width-left
	}
}

func (s *shaper) number(g fontGlyph) rune {
	if s.numbers[g] == 0 {
		s.numbers[g] = firstShapedGlyph + rune(len(s.glyphs))
		s.glyphs = append(s.glyphs, g)
	}
	return s.numbers[g]
}
