package figure

import (
	"bytes"
	"flag"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/game/run/task"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/link"
)

var update = flag.Bool("update", false, "write the snapshots in testdata again")

// loaded is the figure of a link's run after some steps.
func loaded(t testing.TB, address string, steps int64) *Figure {
	t.Helper()
	parsed, err := link.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := parsed.Document()
	if err != nil {
		t.Fatal(err)
	}
	r := run.New(doc)
	r.Advance(steps)
	var in insight.Insight
	in.Compute(r, 0, task.Straight)
	f := &Figure{}
	f.Scale = f.LoadBoards(r, &in, nil)
	return f
}

type written struct {
	text  string
	box   ink.Rect
	color ink.Color
}

// A notebook is a raster that lists its text instead of drawing it.
type notebook struct {
	*ink.Raster
	texts []written
}

func (n *notebook) Text(text string, at ink.Point, style ink.Style) {
	width, height := style.Width(text), 0.72*style.Size // that of a digit
	n.texts = append(n.texts, written{text, ink.Rect{X: at.X - float64(style.Align)*width, Y: at.Y - height/2, W: width, H: height}, style.Color})
}

func drawn(f *Figure, theme *ink.Theme, width, height float64) *notebook {
	n := &notebook{Raster: ink.NewRaster(width, height, 1)}
	area := ink.Rect{W: width, H: height}
	n.Rect(area, 0, theme.Card)
	f.Arrange(area, &Camera{}, 1)
	f.Draw(n, theme)
	return n
}

func (n *notebook) within(area ink.Rect) (texts []written) {
	for _, w := range n.texts {
		if area.Contains(w.box.Centre()) {
			texts = append(texts, w)
		}
	}
	return texts
}

func (n *notebook) colorAt(at ink.Point) ink.Color {
	c := n.Image.RGBAAt(int(at.X), int(at.Y))
	return ink.RGB(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}

func (n *notebook) says(text string) bool {
	return slices.ContainsFunc(n.texts, func(w written) bool { return w.text == text })
}

// The values are one step of look-ahead, by hand, from the utilities that Russell and Norvig print.
func TestEachNumberIsInItsOwnArrow(t *testing.T) {
	f := loaded(t, "#map=aima-4x3&layer=exact", 0)
	board, n := f.Boards[0], drawn(f, ink.Light, 670, 334)
	const start = 8
	got := map[int]string{}
	for _, w := range n.within(board.Diagram.Locate(start)) {
		if _, action, _ := board.Diagram.Hit(w.box.Centre()); w.text != "S" {
			got[action] = w.text
		}
	}
	for action, want := range []string{"0.71", "0.63", "0.66", "0.67"} {
		if got[action] != want {
			t.Errorf("%s: got %q, want %s", grid.ActionNames[action], got[action], want)
		}
	}
}

var decimal = regexp.MustCompile(`^−?\d+(\.\d+)?$`)

// Whatever is under a number, be it the route, the agent or a halo, must leave it legible from end to end.
func TestNumbersShareTheirDecimalsAndStandOnTheirArrows(t *testing.T) {
	for address, size := range map[string]ink.Point{
		"#map=aima-4x3": {X: 900, Y: 600}, "#map=cliff-walking": {X: 1300, Y: 600}, "#map=dyna-maze": {X: 700, Y: 560},
		"#grid=...G/S..X&moves=8": {X: 700, Y: 450},
	} {
		for _, theme := range []*ink.Theme{ink.Light, ink.Dark} {
			f := loaded(t, address, 4000)
			board := f.Boards[0]
			start := int(board.mdp.Starts()[0])
			board.Marks = Marks{Agent: &AgentMark{State: start}, Lit: []Lit{{State: start}, {State: start, Action: 1, Role: Read}}}
			n, decimals, count := drawn(f, theme, size.X, size.Y), map[int]bool{}, 0
			for _, w := range n.within(board.Bounds) {
				if state, _, _ := board.Diagram.Hit(w.box.Centre()); !decimal.MatchString(w.text) || !board.Diagram.hasArrows(state) {
					continue
				}
				_, fraction, _ := strings.Cut(w.text, ".")
				decimals[len(fraction)], count = true, count+1
				for _, share := range []float64{0.1, 0.5, 0.9} {
					under := n.colorAt(ink.Point{X: w.box.X + share*w.box.W, Y: w.box.Centre().Y})
					if contrast := w.color.Contrast(under); contrast < 4.5 {
						t.Errorf("%s: %s at %v has a contrast of %.1f", address, w.text, w.box, contrast)
					}
				}
			}
			if len(decimals) != 1 || count < 20 {
				t.Errorf("%s: %d numbers, with decimals %v", address, count, decimals)
			}
		}
	}
}

func TestNumbersGiveWayAsCellsShrink(t *testing.T) {
	f := loaded(t, "#map=aima-4x3&layer=exact", 0)
	for width, want := range map[float64]int{360: 4, 270: 1, 170: 0} {
		const state = 2
		n := drawn(f, ink.Light, width, 600)
		if got := len(n.within(f.Boards[0].Diagram.Locate(state))); got != want {
			t.Errorf("a cell of %v has %d numbers, want %d", f.Boards[0].StateSize, got, want)
		}
	}
}

func TestTheScaleServesTheOrdinaryValues(t *testing.T) {
	// On the cliff the values run from −1 to −15, and a fall is worth −113.
	if s := loaded(t, "#map=cliff-walking&layer=exact", 0).Scale; s.Low != -15 || s.High != -1 || s.Disaster <= -113 || s.Disaster >= -15 {
		t.Errorf("the cliff has %+v", s)
	}
	// The exits are worth ±1, and the best of the other states 0.918.
	if s := loaded(t, "#map=aima-4x3&layer=exact", 0).Scale; math.Abs(s.High-0.918) > 0.001 || s.Low < 0 {
		t.Errorf("the 4×3 world has %+v", s)
	}
	for _, address := range []string{"#map=windy", "#map=dyna-maze", "#map=frozen-lake-4x4", "#map=sutton-barto-4-1"} {
		for _, steps := range []int64{0, 10, 100, 1000, 10_000} {
			if drawn(loaded(t, address, steps), ink.Light, 400, 400).says("far below the scale") {
				t.Errorf("%s has a disaster after %d steps, though nothing there is one", address, steps)
			}
		}
	}
}

func TestTheLegendNamesEverythingAtEveryWidth(t *testing.T) {
	f := loaded(t, "#map=cliff-walking", 300)
	f.PlotRank = PlotIfRoom
	for _, width := range []float64{300, 337, 500, 670, 960, 1500} {
		n := drawn(f, ink.Light, width, f.NaturalHeight(width, 400))
		for _, want := range []string{"Q-value", "best action", "start", "goal (terminal)", "cliff: back to start", "untried", "far below the scale", "11", "3"} {
			if !n.says(want) {
				t.Errorf("at %v there is no %q", width, want)
			}
		}
		texts := n.within(f.legend.area)
		for i, w := range texts {
			overlaps := func(other written) bool { shared := w.box.Intersect(other.box); return shared.W*shared.H > 0 }
			if w.box.Right() > width+0.5 || slices.ContainsFunc(texts[:i], overlaps) {
				t.Errorf("at %v, %q is cut off or covered", width, w.text)
			}
		}
	}
}

func TestTheOptimalRouteIsNeverUnlearned(t *testing.T) {
	for _, name := range document.BuiltinNames {
		if f := loaded(t, "#layer=exact&map="+name, 0); len(f.Boards[0].Route.Legs) == 0 || f.Boards[0].Route.End == run.Undecided {
			t.Errorf("%s: %s", name, f.Boards[0].summary)
		}
	}
	for address, want := range map[string]string{
		"#map=cliff-walking":       "13 steps to the goal",
		"#grid=S.X&step_reward=-5": "2 steps into a pit",
		"#grid=S.X":                "loops at (0, 0)",
		// With no discount every action ties, and so far from the goal the values vanish.
		"#grid=S...G&gamma=1":                                "4 steps to the goal",
		"#gamma=0.1&grid=S" + strings.Repeat(".", 400) + "G": "401 steps to the goal",
	} {
		if got := loaded(t, address+"&layer=exact", 0).Boards[0].summary; got != "Optimal route: "+want {
			t.Errorf("%.40s: got %q, want %q", address, got, want)
		}
	}
}

func TestThePlotTakesWhatTheBoardLeaves(t *testing.T) {
	for _, c := range []struct {
		address             string
		width, height, cell float64
		plot                bool
	}{
		{"#map=dyna-maze", 960, 484, 72, true}, {"#map=aima-4x3", 670, 334, 100, true},
		{"#map=cliff-walking", 960, 484, 72, true}, {"#map=aima-4x3", 340, 200, 30, false},
	} {
		f := loaded(t, c.address, 0)
		f.PlotRank = PlotIfRoom
		f.Arrange(ink.Rect{W: c.width, H: c.height}, &Camera{}, 1)
		board, plot := f.Boards[0], f.PlotArea()
		if shared := plot.Intersect(board.Bounds); board.StateSize < c.cell || plot.H >= lowestPlot != c.plot || shared.W*shared.H > 0 {
			t.Errorf("%+v: cells of %v in %v, and the plot in %v", c, board.StateSize, board.Bounds, plot)
		}
	}
}

func TestSnapshots(t *testing.T) {
	for name, f := range map[string]*Figure{
		"exact":       loaded(t, "#map=aima-4x3&layer=exact", 0),
		"learning":    loaded(t, "#grid=..../SCCG&step_reward=-1", 40),
		"eight-moves": loaded(t, "#grid=..G/S..&moves=8&wind=0,1,0", 300),
		"values":      loaded(t, "#map=sutton-barto-3-5&layer=v", 3000),
	} {
		page := ink.Rect{W: 520, H: 460}
		canvas := ink.NewSVG(page.W, page.H, name)
		canvas.Rect(page, 0, ink.Light.Card)
		f.Arrange(page, &Camera{}, canvas.Scale())
		f.Draw(canvas, ink.Light)
		path, got := "testdata/"+name+".svg", canvas.Bytes()
		if *update {
			if err := os.WriteFile(path, got, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s has changed; run this test with -update, and look at it", path)
		}
	}
}
