package importer_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/rl/exact"
)

type reference struct {
	NativeRows json.RawMessage `json:"native_rows"`
	Gamma      float64
	TimeLimit  float64 `json:"time_limit"`
	Dynamics   struct{ Slip float64 }
	VStar      [][]*float64 `json:"v_star"`
	VStart     float64      `json:"v_start"`
}

// code states only what differs from the source's defaults, so that those are tested too.
func (r *reference) code(name string) string {
	rows := string(r.NativeRows)
	switch {
	case name == "aima-4x3":
		return "GridMDP([[-0.04, -0.04, -0.04, +1], [-0.04, None, -0.04, -1], [-0.04, -0.04, -0.04, -0.04]], terminals=[(3, 2), (3, 1)], gamma=1)"
	case strings.HasPrefix(name, "frozen-lake"):
		id := map[float64]string{100: "FrozenLake-v1", 200: "FrozenLake8x8-v1"}[r.TimeLimit]
		if r.Dynamics.Slip == 0 {
			rows += ", is_slippery=False"
		}
		return fmt.Sprintf("gym.make(%q, desc=%s)", id, rows)
	case rows != "" && r.Gamma != 0.9:
		return fmt.Sprintf("grid = %s\ndiscount = %v\nnoise = %v", rows, r.Gamma, r.Dynamics.Slip)
	}
	return rows
}

func TestImportsSolveToTheReferenceValues(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/reference/*.json")
	checked := 0
	for _, path := range paths {
		var want reference
		data, err := os.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(data, &want)
		}
		if err != nil {
			t.Fatal(err)
		}
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		if code := want.code(name); code != "" && code != "null" {
			checked++
			t.Run(name, func(t *testing.T) { checkValues(t, read(t, code, nil).Document, &want) })
		}
	}
	if checked < 11 {
		t.Errorf("only %d worlds were checked", checked)
	}
}

func checkValues(t *testing.T, doc document.Document, want *reference) {
	solution, err := exact.Solve(exact.Problem{MDP: doc.World.Compile().MDP(), Gamma: doc.Agents[0].Number("gamma")})
	if err != nil {
		t.Fatal(err)
	}
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-10 }
	if !near(solution.Start(), want.VStart) || doc.Agents[0].Number("time_limit") != want.TimeLimit {
		t.Errorf("the start is worth %v, want %v, in %s", solution.Start(), want.VStart, sketch(doc))
	}
	for cell, tile := range grid.Of(doc.World).All() {
		value, got := want.VStar[cell.Row][cell.Col], solution.V(grid.Of(doc.World).State(cell))
		if tile.EndsOnEntry() {
			got = 0
		}
		if tile.Wall != (value == nil) || value != nil && !near(got, *value) {
			t.Errorf("%v is worth %v, unlike the reference", cell, got)
		}
	}
}
