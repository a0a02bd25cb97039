package ink

import (
	"math"
	"slices"
	"testing"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/fontscan"
)

// Such lines keep their look on every system, and never cause a search for fonts.
func TestALineInTheGoFontIsNotShaped(t *testing.T) {
	for _, isBold := range []bool{false, true} {
		if f := openFont(isBold); f.shape("Café\tα γ ε → −1 × Łódź Ж…") != nil || f.shaper != nil {
			t.Errorf("it was shaped, with bold %v", isBold)
		}
	}
}

func TestWithNoSystemFontsOtherScriptsAreBoxes(t *testing.T) {
	f := openFont(false)
	fonts := fallback{fontscan.NewFontMap(quiet), parseFace(f.file)}
	line := newShaper(fonts).line("a 迷宫")
	want := f.advance('a') + f.advance(' ') + 2*f.advance('迷')
	if len(line.glyphs) != 4 || math.Abs(line.width-want) > 1e-3 {
		t.Errorf("got %d glyphs in %v, want 4 in %v", len(line.glyphs), line.width, want)
	}
}

func TestRunsAreOrderedByTheirLevels(t *testing.T) {
	for _, c := range []struct {
		levels []bidi.Level
		want   []int
	}{
		{[]bidi.Level{0, 0}, []int{0, 1}},
		{[]bidi.Level{0, 1, 1, 0}, []int{0, 2, 1, 3}},
		{[]bidi.Level{1, 2, 2, 1}, []int{3, 1, 2, 0}},
		{[]bidi.Level{0, 1, 2, 1, 0}, []int{0, 3, 2, 1, 4}},
	} {
		runs := make([]run, len(c.levels))
		for i, level := range c.levels {
			runs[i].RunStart, runs[i].level = i, level
		}
		var got []int
		for _, r := range leftToRight(runs) {
			got = append(got, r.RunStart)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("levels %v gave %v, want %v", c.levels, got, c.want)
		}
	}
}
