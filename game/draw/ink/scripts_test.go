//go:build e2e

package ink

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

// These tests need system fonts for Chinese, Arabic and Vietnamese, which .ci/run installs.

var body = Style{Size: 20, Color: Light.Text}

func drawn(text string) []byte {
	canvas := NewRaster(400, 40, 1)
	canvas.Text(text, Point{4, 20}, body)
	return canvas.Image.Pix
}

func glyphsOf(text string) (glyphs []rune) {
	body.Layout(text, Point{}, 1, func(g Glyph, _ image.Point) { glyphs = append(glyphs, g.Rune) })
	return glyphs
}

func TestE2EEachLetterHasADrawingOfItsOwn(t *testing.T) {
	const unassigned = "\u0378"
	seen := map[string]string{string(drawn(unassigned)): "a box", string(drawn("")): "nothing"}
	for letter := range strings.SplitSeq("迷宫学习متاهةệọườớ", "") {
		picture := string(drawn(letter))
		if twin := seen[picture]; twin != "" {
			t.Errorf("%s is drawn as %s; are the fonts installed?", letter, twin)
		}
		seen[picture] = letter
	}
}

func TestE2EArabicLettersJoin(t *testing.T) {
	// Ain has four forms: alone, and at the start, middle and end of a word.
	forms := append(glyphsOf("ع"), glyphsOf("ععع")...)
	slices.Sort(forms)
	if len(slices.Compact(forms)) != 4 {
		t.Errorf("the forms are %v", forms)
	}
}

func TestE2EArabicRunsRightToLeft(t *testing.T) {
	// Each is a line and the places of its characters in it, as they are seen from the left.
	for text, want := range map[string][]int{
		"دار":       {2, 1, 0},
		"دار 12.":   {6, 4, 5, 3, 2, 1, 0},
		"دا ab ر":   {6, 5, 3, 4, 2, 1, 0},
		"a دا 12 ر": {0, 1, 8, 7, 5, 6, 4, 3, 2},
	} {
		spans := body.Spans(text)
		got := slices.Sorted(slices.Values(want))
		slices.SortFunc(got, func(a, b int) int { return cmp.Compare(spans[a].X, spans[b].X) })
		if !slices.Equal(got, want) {
			t.Errorf("%q is seen as %v, want %v", text, got, want)
		}
	}
}

func TestE2EAccentsTypedApartSitOnTheirLetter(t *testing.T) {
	if word := "Việt"; !bytes.Equal(drawn(word), drawn(norm.NFD.String(word))) {
		t.Error("the two spellings look different")
	}
}

func TestE2ETheGoFontIsUnchangedBesideAnother(t *testing.T) {
	const latin = "Office AVATAR γ = 0.9:"
	if got, want := body.Width(latin+"迷"), body.Width(latin)+body.Size; math.Abs(got-want) > 0.01 {
		t.Errorf("the width is %v, want %v", got, want)
	}
}

func TestE2EAnyMixOfScriptsIsMeasuredWrappedAndDrawn(t *testing.T) {
	pieces := []string{"a", "Q", " ", "1", "(", ")", "迷", "ع", "لا", "\u064e", "ệ", "\u0323", "ש", "क्षि", "😀", "\u200d", "\u202e", "\u2067", "\u2029", "\t", "\xff"}
	rapid.Check(t, func(t *rapid.T) {
		text := "迷" + strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		var sum float64
		for _, span := range body.Spans(text) {
			sum += span.Width
		}
		width := body.Width(text)
		if math.Abs(sum-width) > 1e-6 {
			t.Fatalf("the characters add up to %v, and the line is %v", sum, width)
		}
		if lines := body.Wrap(text, width+0.01); len(lines) != 1 {
			t.Fatalf("it does not fit its own width: %q", lines)
		}
		if got, want := strings.Join(body.Wrap(text, 50), ""), text; strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(want, " ", "") {
			t.Fatalf("wrapping made it %q", got)
		}
		drawn(text)
	})
}
