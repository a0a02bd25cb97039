package figure

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"qplayground/game/draw/ink"
	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/link"
)

func builtinGraphs(t *testing.T) map[string]*graph.World {
	graphs := map[string]*graph.World{}
	for _, name := range document.BuiltinNames {
		doc, err := document.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		if world := graph.Of(doc.World); world != nil {
			graphs[name] = world
		}
	}
	if len(graphs) == 0 {
		t.Fatal("there is no built-in graph")
	}
	return graphs
}

func TestNoLabelOfABuiltInGraphIsMissingOrOverlapped(t *testing.T) {
	for name, world := range builtinGraphs(t) {
		for _, size := range []ink.Point{{X: 1000, Y: 640}, {X: 370, Y: 560}} {
			f := loaded(t, "#layer=exact&map="+name, 0)
			page, diagram := drawn(f, ink.Light, size.X, size.Y), f.Boards[0].Diagram.(*Graph)
			texts := page.within(f.Boards[0].Bounds)
			for i, a := range texts {
				for _, b := range texts[:i] {
					if shared := a.box.Intersect(b.box); shared.W > 0.01 && shared.H > 0.01 {
						t.Errorf("%s at %v: %q overlaps %q", name, size, a.text, b.text)
					}
				}
			}
			if size.X < 1000 {
				continue // a phone may need zooming for the smallest words
			}
			for _, transition := range world.Transitions() {
				chance, reward := outcomeWords(transition.Outcome, false)
				for _, word := range []string{transition.State, transition.Action, transition.Next, chance, reward} {
					if word != "" && !page.says(word) {
						t.Errorf("%s lacks %q", name, word)
					}
				}
			}
			expectLinesOffOtherLabels(t, name, diagram)

			spec := world.Spec()
			spec.Positions = nil
			unplaced, _ := graph.New(spec)
			automatic := graphDiagram(unplaced, nil)
			automatic.place(ink.Rect{W: size.X, H: size.Y}, &Camera{}, 1)
			expectLinesOffOtherLabels(t, name+", laid out afresh", automatic)
		}
	}
}

func expectLinesOffOtherLabels(t *testing.T, name string, g *Graph) {
	if g.drawing.Tangled {
		t.Errorf("%s hides labels", name)
	}
	for i, arrow := range g.drawing.Arrows {
		for j, line := range arrow.Lines {
			for k, other := range g.drawing.Arrows {
				for l, passing := range other.Lines {
					if (i != k || j != l) && slices.ContainsFunc(passing.Points, line.Label.Inset(1).Contains) {
						t.Errorf("%s: a line of %s runs under a label of %s", name, g.scene.actions[k].name, g.scene.actions[i].name)
					}
				}
			}
		}
	}
}

// At γ = 0.9, V(cool) = 2 + 0.45 (V(cool) + V(warm)) and V(warm) = V(cool) − 1.
func TestEachValueOfAGraphIsInItsOwnArrow(t *testing.T) {
	f := loaded(t, "#map=racing-car&layer=exact", 0)
	f.Decimals = new(2)
	page, diagram := drawn(f, ink.Dark, 900, 500), f.Boards[0].Diagram.(*Graph)
	for state, row := range [][]string{{"slow 14.95", "fast 15.50"}, {"slow 14.50", "fast −10.00"}} {
		for action, want := range row {
			box, _ := diagram.LocateAction(state, action)
			texts := page.within(box)
			if len(texts) != 2 || texts[1].text+" "+texts[0].text != want {
				t.Fatalf("want %s, got %v", want, texts)
			}
			if contrast := texts[0].color.Contrast(page.colorAt(texts[0].box.Centre())); contrast < 4.5 {
				t.Errorf("%s has a contrast of %.1f", want, contrast)
			}
			if s, a, found := diagram.Hit(box.Centre()); !found || s != state || a != action {
				t.Errorf("%s is hit as %d, %d", want, s, a)
			}
		}
	}
}

func TestTheAgentTravelsAlongTheOutcomeThatHappened(t *testing.T) {
	f := loaded(t, "#map=racing-car", 0)
	drawn(f, ink.Light, 900, 500)
	g := f.Boards[0].Diagram.(*Graph)
	d := graphDrawing{Graph: g}
	for next := range 2 {
		way := d.journey(&AgentMark{State: 0, Action: 1, Next: next})
		arrow, _ := g.LocateAction(0, 1)
		end, _ := partWay(way, 1)
		if !slices.ContainsFunc(way, arrow.Contains) || !g.Locate(next).Contains(end) {
			t.Errorf("to state %d it goes by %v", next, way)
		}
	}
}

func TestALargeGraphShowsTheNeighbourhoodOfTheAgentOrTheSelection(t *testing.T) {
	var text strings.Builder
	for state := range 500 {
		for action := range 20 {
			fmt.Fprintf(&text, "['s%d', 'a%d', 1, 's%d', 1],\n", state, action, (state+action+1)%500)
		}
	}
	f := loaded(t, link.Encode("format = 2\nmdp.transitions = ["+text.String()+"]"), 0)
	for want, marks := range map[string]Marks{
		"Around s7: 9 of 500 states, 8 of its 20 actions":   {Agent: &AgentMark{State: 7}},
		"Around s300: 5 of 500 states, 4 of its 20 actions": {Agent: &AgentMark{State: 7}, Selected: new(300), Lit: []Lit{{State: 300, Action: 19, Role: Chosen}}},
	} {
		f.Boards[0].Marks = marks
		f.Boards[0].Follow(marks.Agent.State, "the agent")
		if page := drawn(f, ink.Light, 900, 600); !page.says(want) {
			t.Errorf("want %q in %v", want, page.texts)
		}
	}
}
