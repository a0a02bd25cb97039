package figure

import (
	"slices"
	"strings"
	"testing"

	"qplayground/game/draw/ink"
)

func TestANarrowPlotCutsNoWordsAndOverlapsNone(t *testing.T) {
	for _, episodes := range []int{0, 30, 480, 2100, 5300} {
		p := Plot{Title: "Return per episode", XTitle: "episode", Spread: "line: mean of the last 48", Empty: "No episode has finished yet."}
		series := p.add("Q-learning", 0)
		for i := 1; i <= episodes; i++ {
			series.Points = append(series.Points, Datum{float64(i), -13, -13, -13})
		}
		if episodes > 0 {
			series.Points[0].Low = -1196
		}
		for width := narrowestPlot; width < 500; width += 7 {
			page := &notebook{Raster: ink.NewRaster(1, 1, 1)}
			p.Draw(page, ink.Light, ink.Rect{W: width, H: 170})
			var words []string
			for i, a := range page.texts {
				words = append(words, a.text)
				for _, b := range page.texts[:i] {
					if shared := a.box.Intersect(b.box); shared.W*shared.H > 0 {
						t.Errorf("%d episodes at %v: %q runs into %q", episodes, width, a.text, b.text)
					}
				}
			}
			wanted := []string{"clipped: down to −1196", p.Spread}
			if episodes == 0 {
				wanted = []string{p.Empty}
			}
			all := strings.Join(words, " ")
			if slices.ContainsFunc(wanted, func(text string) bool { return !strings.Contains(all, text) }) {
				t.Errorf("%d episodes at %v: it says %s", episodes, width, all)
			}
			if title := slices.Index(words, p.XTitle); words[title-1] == "0" {
				t.Errorf("%d episodes at %v: the axis has only a 0", episodes, width)
			}
		}
	}
}
