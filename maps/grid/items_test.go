package grid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/rl"
)

const itemTiles = `
tiles.K = { gives = "Red  Key" }
tiles.D = { needs = "red key" }
tiles.o = { reward = 1, once = true }
tiles.P = { reward = 1, once = true, gives = "prize" }
tiles.J = { then = "jump", to = [0, 1] }
`

func TestItemsAreOrderedAndNamed(t *testing.T) {
	w := world(t, "oSK/PDo", itemTiles)
	// The prize's reward needs no item of its own, since only that tile gives it.
	if got, want := w.StateName(w.States()-1), "(1, 2) with prize + red key + coin (0, 0) + coin (1, 2)"; got != want || w.States() != 6*16 {
		t.Errorf("the last of %d states is %s", w.States(), got)
	}
	if state, err := w.StateNamed("0 1 with Coin 1,2+red key"); err != nil || state != 6*(2+8)+1 {
		t.Errorf("got state %d, %v", state, err)
	}
	for _, name := range []string{"(0, 1) with sword", "(0, 1) with prize +", "(0, 1) with coin (0, 1)"} {
		if _, err := w.StateNamed(name); err == nil || !strings.Contains(err.Error(), "there is no item") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestImpossibleItemsAreRefused(t *testing.T) {
	room := func(first string, side int) string {
		return first + strings.Repeat(".", side-len(first)) + strings.Repeat("\n"+strings.Repeat(".", side), side-1)
	}
	for _, c := range []struct{ grid, more, want string }{
		{room("Soooooooooo", 16), "", ""},
		{room("Sooooooooooo", 16), "", "256 × 2^11 = 524288, and the most is 262144"},
		{room("S"+strings.Repeat("o", 70), 80), "", "6400 × 2^70,"},
		{room("Coooooo", 16), "", "at most 16 cells, not 249"},
		{"JDS", "", "would land on a door"},
		{"SA", `tiles.A = { start = true, needs = "key" }`, "cannot begin on a door"},
		{"SA", `tiles.A = { gives = "a + b" }`, "gives must be a name"},
		{"SA", `tiles.A = { needs = "coin 0 1" }`, "needs must be a name"},
	} {
		_, err := document.Decode(fmt.Sprintf("[world]\ngrid = %q%s%s", c.grid, itemTiles, c.more))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestMovesWithItemsAreTold(t *testing.T) {
	for _, c := range []struct {
		rows, keys, from, action string
		outcome                  int
		want                     string
	}{
		{"KSD", "", "0 1", "left", 0, ", reached (0, 0) and picked up the red key"},
		{"KSD", "", "0 1", "right", 0, ", hit the locked door at (0, 2) (it needs the red key) and stayed where it was"},
		{"KSD", "", "0 1 with red key", "right", 0, " and reached (0, 2)"},
		{"So", "", "0 0", "right", 0, ", reached (0, 1) and collected the coin at (0, 1)"},
		{"S.", "stay = true", "0 0", "stay", 0, " and stayed where it was"},
		{"././S", "stay = true\ngusts = true\nwind = [1]", "2 0", "stay", 2, ", met a stronger wind than usual, was blown 2 cells up by the wind and reached (0, 0)"},
	} {
		w := world(t, c.rows, c.keys+itemTiles)
		model, action := grid.Compile(w), slices.Index(w.ActionNames(), c.action)
		state, _ := w.StateNamed(c.from)
		outcome := model.MDP().Outcomes(state, action)[c.outcome]
		if got := model.Narrate(rl.Move{State: state, Action: action, Next: int(outcome.Next), Label: outcome.Label}); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
