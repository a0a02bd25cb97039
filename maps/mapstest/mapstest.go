// Package mapstest makes worlds, changes and documents for property tests.
package mapstest

import (
	"pgregory.net/rapid"

	"qplayground/maps"
	"qplayground/rl"
)

// Cell draws a cell of a grid.
func Cell(t *rapid.T, rows, cols int) maps.Cell {
	return maps.Cell{Row: rapid.IntRange(0, rows-1).Draw(t, "row"), Col: rapid.IntRange(0, cols-1).Draw(t, "col")}
}

// Tile draws a tile, often a plain one. A jump may have a target that the world will refuse.
func Tile(t *rapid.T, rows, cols int) *maps.Tile {
	usual := []*maps.Tile{maps.Plain, maps.Plain, maps.Plain, maps.Wall, maps.Wall, maps.Start, maps.Goal, maps.Pit, maps.Cliff, nil}
	if tile := rapid.SampledFrom(usual).Draw(t, "tile"); tile != nil {
		return tile
	}
	rule := maps.Rule{
		Then: maps.Then(rapid.IntRange(0, 3).Draw(t, "then")), OnLeave: rapid.Bool().Draw(t, "leave"),
		Noise: float64(rapid.IntRange(0, 1).Draw(t, "noise")), Pays: rapid.Bool().Draw(t, "pays"),
	}
	if rule.Pays {
		rule.Reward = float64(rapid.IntRange(-30, 30).Draw(t, "reward")) / 10
	}
	if rule.Then == maps.Jump {
		rule.To = Cell(t, rows, cols)
	}
	return maps.TileFor(rule)
}

// Value draws a valid value of a world or agent key, small enough to be quick.
func Value(t *rapid.T, p *maps.Param, cols int) any {
	var typed any
	switch {
	case p.Choices != nil:
		typed = rapid.SampledFrom(p.Choices).Draw(t, p.Key).Value
	case p.Kind == maps.List:
		typed = rapid.SliceOfN(rapid.IntRange(-1, 2), cols, cols).Draw(t, p.Key)
	case p.Kind == maps.Whole:
		typed = rapid.IntRange(int(p.Min), int(p.Min)+6).Draw(t, p.Key)
	default:
		typed = rapid.Float64Range(max(p.Min, -2), min(p.Max, 2)).Draw(t, p.Key)
	}
	value, err := p.Parse(typed)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// Change draws a change of any kind, which the setup may refuse.
func Change(t *rapid.T, setup maps.Setup) maps.Change {
	rows, cols := setup.World.Rows(), setup.World.Cols()
	c := maps.Change{Kind: rapid.SampledFrom([]maps.ChangeKind{maps.Paint, maps.Paint, maps.Set, maps.Set, maps.Resize, maps.Drive, maps.TypeValue}).Draw(t, "kind")}
	switch c.Kind {
	case maps.Paint:
		c.Patches = []maps.Patch{{Tile: Tile(t, rows, cols), Cells: []maps.Cell{Cell(t, rows, cols)}}}
	case maps.Resize:
		c.Rows, c.Cols = rapid.IntRange(1, 6).Draw(t, "rows"), rapid.IntRange(1, 6).Draw(t, "cols")
	case maps.Set:
		scope := rapid.SampledFrom([]maps.Scope{maps.InWorld, maps.InAgent}).Draw(t, "scope")
		p := rapid.SampledFrom(maps.ParamsIn(scope)).Draw(t, "key")
		c.Key, c.Value = p.Key, Value(t, p, cols)
	case maps.TypeValue:
		c.Cell, c.Value = Cell(t, rows, cols), float64(rapid.IntRange(-9, 9).Draw(t, "q"))
		fallthrough
	case maps.Drive:
		c.Action = rapid.IntRange(0, setup.World.Moves()-1).Draw(t, "action")
	}
	if c.ForAgents() {
		c.Agent = rapid.IntRange(maps.AllAgents, len(setup.Agents)-1).Draw(t, "agent")
	}
	return c
}

// Document draws a small world with one or two agents, before any step.
func Document(t *rapid.T) maps.Document {
	doc := maps.NewDocument(maps.Blank(rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(2, 5).Draw(t, "cols"), nil))
	doc.Agents = nil
	for range rapid.IntRange(1, 2).Draw(t, "agents") {
		name := rl.Algorithms[rapid.IntRange(0, len(rl.Algorithms)-1).Draw(t, "algorithm")].Name
		doc.Agents = append(doc.Agents, maps.Values{"algorithm": name, "hidden": 4.0, "batch": 2.0, "planning_steps": 2.0})
	}
	doc.Dataset = maps.Values{"log_size": 50.0}
	for range rapid.IntRange(0, 14).Draw(t, "edits") {
		change := Change(t, doc.Setup)
		if next, err := doc.Apply(&change); err == nil {
			doc.Setup = next.Settled()
		}
	}
	return doc
}
