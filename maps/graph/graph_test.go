package graph_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/mapstest"
)

func TestEditsAreStoredAndUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		doc := document.New(mapstest.Graph(t))
		setup := doc.Setup
		for range 6 {
			change := document.Change{Kind: document.EditWorld, Edit: mapstest.GraphEdit(t, graph.Of(setup.World))}
			next, err := setup.Apply(&change)
			if err != nil {
				continue
			}
			if err := next.World.Compile().MDP().Validate(); err != nil {
				t.Fatal(err)
			}
			undone, err := next.After(next.ChangesTo(setup))
			if err != nil || !reflect.DeepEqual(undone.World, setup.World) {
				t.Fatalf("undoing %#v gives %v, %v", change.Edit, undone.World, err)
			}
			setup, doc.Changes = next, append(doc.Changes, change)
		}
		for _, saved := range []document.Document{doc, doc.Restarted()} {
			text := saved.Encode()
			reopened, err := document.Decode(text)
			if err != nil || !reflect.DeepEqual(reopened.Present().World, setup.World) {
				t.Fatalf("%v in:\n%s", err, text)
			}
		}
	})
}

func TestRoundedChancesAreScaled(t *testing.T) {
	doc, err := document.Decode(`mdp.transitions = [[0, 0, 0.333, 1, 0], [0, 0, 0.333, 2, 0], [0, 0, "1/3", 3, 0, 2], [0, 0, 0, 4, 0]]`)
	if err != nil {
		t.Fatal(err)
	}
	mdp := doc.World.Compile().MDP()
	outcomes := mdp.Outcomes(0, 0)
	if mdp.Validate() != nil || len(outcomes) != 3 || math.Abs(outcomes[0].Chance-1.0/3) > 1e-3 || !outcomes[2].Normal {
		t.Errorf("got %+v", outcomes)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	many := func(count int, row string) string {
		var rows strings.Builder
		for i := range count {
			fmt.Fprintf(&rows, row, i)
		}
		return "transitions = [" + rows.String() + "]"
	}
	const fine = `transitions = [["a", "go", 1, "b", 0]]` + "\n"
	for text, want := range map[string]string{
		`transitions = [["a", "go", 0.5, "b", 0], ["a", "go", 0.49, "a", 0]]`: `state "a", action "go": the chances add up to 0.99, not 1`,
		`transitions = [["a", "go", 1.5, "b", 0], ["a", "go", -0.5, "a", 0]]`: "from 0 to 1, not 1.5",
		`transitions = [["a", "go", "b", 1, 0]]`:                              `transition 1: the chance "b" is not a number`,
		`transitions = [["a", "go", 1, "b"]]`:                                 "transition 1: write it as",
		`transitions = [["a", "go", 1, "b", nan]]`:                            "the reward",
		`transitions = [["a", "go", 1, "b", 0, -1]]`:                          "standard deviation",
		`transitions = [["a", "", 1, "b", 0]]`:                                "every action needs a name",
		``:                                                                    "at least one transition",
		fine + `start = "b"`:                                                  `the start "b" needs an action`,
		fine + `start = ["a", "c"]`:                                           `line 3: start: there is no state "c"`,
		fine + `positions.c = [1, 2]`:                                         `positions: there is no state "c"`,
		fine + `positions = { c = [1, 2] }`:                                   `line 3: positions: there`,
		fine + "[world]\ngrid = 'SG'":                                         "not both",
		many(65, `["a", %d, 1, "a", 0],`):                                     "at most 64 actions, and this has 65",
		many(10_000, `[%d, "go", 1, "end", 0],`):                              "at most 10000 states, and this has 10001",
	} {
		if _, err := document.Decode("[mdp]\n" + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
