package figure_test

import (
	"testing"

	"qplayground/game/draw/figure"
	"qplayground/game/run"
	"qplayground/maps/document"
)

func TestThePlotShowsReturnsOrSteps(t *testing.T) {
	// Once learned, every episode goes right and down, and earns 10.
	for plot, want := range map[string]float64{"return": 10, "steps": 2} {
		doc, err := document.Decode(`view = { plot = "` + plot + `" }
world = { grid = "S.\n#G", blocked = "forbid" }
agents = [{ epsilon = 0, gamma = 0.5, alpha = 1 }]`)
		if err != nil {
			t.Fatal(err)
		}
		r := run.New(doc)
		r.Advance(20_000)
		var p figure.Plot
		p.LoadEpisodes(r, figure.Names(r))
		points := p.Series[0].Points
		if last := points[len(points)-1]; last.Y != want || last.Low != want || last.High != want {
			t.Errorf("the plot of %s ends at %+v, want %v", plot, last, want)
		}
	}
}
