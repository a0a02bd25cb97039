package layout

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"qplayground/game/draw/ink"
)

func randomGraph(seed uint64) *Graph {
	random := rand.New(rand.NewPCG(seed, 0))
	g := &Graph{TextWidth: 48 + 8*float64(random.IntN(4)), States: make([]State, 1+random.IntN(9))}
	for from := range g.States {
		g.States[from].Width = StateHeight + 20*float64(random.IntN(3))
		for range random.IntN(4) {
			action, count := Action{From: from}, 1+random.IntN(2)
			for range count {
				action.Outcomes = append(action.Outcomes, Outcome{random.IntN(len(g.States)), 1 / float64(count), 24 * float64(random.IntN(3))})
			}
			g.Actions = append(g.Actions, action)
		}
	}
	return g
}

func overlap(a, b ink.Rect) bool {
	shared := a.Intersect(b)
	return shared.W > 0 && shared.H > 0
}

func TestRandomGraphsAreDrawnWholeAndApart(t *testing.T) {
	tangled := 0
	for seed := range uint64(20) {
		g := randomGraph(seed)
		d := Arrange(g, seed%2 == 0)
		if seed < 4 && !reflect.DeepEqual(d, Arrange(g, seed%2 == 0)) {
			t.Errorf("seed %d: a second drawing differs", seed)
		}
		var labels []ink.Rect
		for i, action := range g.Actions {
			for j, line := range d.Arrows[i].Lines {
				target, end := d.States[action.Outcomes[j].To], line.Points[len(line.Points)-1]
				if line.Points[0] != d.Arrows[i].Tip || !target.Inset(-4).Contains(end) {
					t.Errorf("seed %d: a line ends at %v, away from %v", seed, end, target)
				}
				if line.Label.W > 0 {
					labels = append(labels, line.Label)
				}
			}
		}
		if d.Tangled {
			tangled, labels = tangled+1, nil
		}
		// Labels may use the corners that round states and pointed arrows leave empty.
		parts := labels
		for _, box := range d.Boxes() {
			parts = append(parts, box.Inset(8))
		}
		for i, part := range parts {
			if !overlap(part, d.Bounds) {
				t.Errorf("seed %d: %v is out of bounds", seed, part)
			}
			for _, other := range parts[:i] {
				if overlap(part, other) {
					t.Errorf("seed %d: %v overlaps %v", seed, part, other)
				}
			}
		}
	}
	if tangled > 4 {
		t.Errorf("%d of 20 small graphs have no room for their labels", tangled)
	}
}

func chain(states int) *Graph {
	g := &Graph{TextWidth: 48, States: make([]State, states)}
	for from := range states - 1 {
		g.Actions = append(g.Actions, Action{from, []Outcome{{To: from + 1, Chance: 1}}})
	}
	return g
}

func TestAChainReadsFromLeftToRight(t *testing.T) {
	places := Places(chain(7), false)
	for i, place := range places {
		if place != places[0].Add(float64(i), 0) {
			t.Fatal(places)
		}
	}
}

func TestANewStateGoesBesideThoseThatWerePlaced(t *testing.T) {
	g := chain(3)
	g.States[0], g.States[1] = State{Place: ink.Point{X: 5.3}, Placed: true}, State{Place: ink.Point{X: 4, Y: 2}, Placed: true}
	places := Places(g, false)
	if places[0] != g.States[0].Place || places[1] != g.States[1].Place || places[2].Distance(places[1]) != 1 {
		t.Error(places)
	}
}
