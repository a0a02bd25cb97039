// Package mapstest makes worlds, changes and documents for property tests.
package mapstest

import (
	"pgregory.net/rapid"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// Cell draws a cell of a grid.
func Cell(t *rapid.T, rows, cols int) grid.Cell {
	return grid.Cell{Row: rapid.IntRange(0, rows-1).Draw(t, "row"), Col: rapid.IntRange(0, cols-1).Draw(t, "col")}
}

// The usual tiles with items.
var (
	Coin = grid.TileFor(grid.Rule{Pays: true, Reward: 1, Once: true})
	Key  = grid.TileFor(grid.Rule{Gives: "key"})
	Door = grid.TileFor(grid.Rule{Needs: "key"})
)

// Tile draws a tile, often a plain one. A jump may have a target that the world will refuse.
func Tile(t *rapid.T, rows, cols int) *grid.Tile {
	usual := []*grid.Tile{grid.Plain, grid.Plain, grid.Plain, grid.Wall, grid.Wall, grid.Start, grid.Goal, grid.Pit, grid.Cliff, nil, nil, Coin, Key, Door}
	if tile := rapid.SampledFrom(usual).Draw(t, "tile"); tile != nil {
		return tile
	}
	rule := grid.Rule{
		Then: grid.Then(rapid.IntRange(0, 3).Draw(t, "then")), OnLeave: rapid.Bool().Draw(t, "leave"),
		Noise: float64(rapid.IntRange(0, 1).Draw(t, "noise")), Pays: rapid.Bool().Draw(t, "pays"),
	}
	if rule.Pays {
		rule.Reward = float64(rapid.IntRange(-30, 30).Draw(t, "reward")) / 10
	}
	if rule.Then == grid.Jump {
		rule.To = Cell(t, rows, cols)
	}
	names := rapid.SampledFrom([]string{"", "", "", "key", "red key"})
	rule.Once, rule.Gives, rule.Needs = rapid.Bool().Draw(t, "once"), names.Draw(t, "gives"), names.Draw(t, "needs")
	return grid.TileFor(rule)
}

// Value draws a valid value of a world or agent key, small enough to be quick.
func Value(t *rapid.T, p *param.Param, cols int) any {
	var typed any
	switch {
	case p.Choices != nil:
		typed = rapid.SampledFrom(p.Choices).Draw(t, p.Key).Value
	case p.Kind == param.Flag:
		typed = rapid.Bool().Draw(t, p.Key)
	case p.Kind == param.List:
		typed = rapid.SliceOfN(rapid.IntRange(-1, 2), cols, cols).Draw(t, p.Key)
	case p.Kind == param.Whole:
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
func Change(t *rapid.T, setup document.Setup) document.Change {
	rows, cols := grid.Of(setup.World).Rows(), grid.Of(setup.World).Cols()
	var c document.Change
	switch rapid.SampledFrom([]string{"paint", "paint", "set", "set", "resize", "drive", "type"}).Draw(t, "kind") {
	case "paint":
		c.Edit = grid.Paint{{Tile: Tile(t, rows, cols), Cells: []grid.Cell{Cell(t, rows, cols)}}}
	case "resize":
		c.Edit = grid.Resize{Rows: rapid.IntRange(1, 6).Draw(t, "rows"), Cols: rapid.IntRange(1, 6).Draw(t, "cols")}
	case "set":
		scope := rapid.SampledFrom([]param.Scope{param.InWorld, param.InAgent}).Draw(t, "scope")
		p := rapid.SampledFrom(param.In(scope)).Draw(t, "key")
		c.Kind, c.Key, c.Value = document.Set, p.Key, Value(t, p, cols)
	case "drive":
		c.Kind, c.Action = document.Drive, rapid.SampledFrom(setup.World.ActionNames()).Draw(t, "action")
	case "type":
		c.Kind, c.Action = document.TypeValue, rapid.SampledFrom(setup.World.ActionNames()).Draw(t, "action")
		c.State, c.Value = setup.World.StateName(rapid.IntRange(0, setup.World.States()-1).Draw(t, "state")), float64(rapid.IntRange(-9, 9).Draw(t, "q"))
	}
	if c.ForAgents() {
		c.Agent = rapid.IntRange(document.AllAgents, len(setup.Agents)-1).Draw(t, "agent")
	}
	return c
}

// Document draws a small world with one or two agents, before any step.
func Document(t *rapid.T) document.Document {
	doc := document.New(grid.Blank(rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(2, 5).Draw(t, "cols"), nil))
	doc.Agents = nil
	for range rapid.IntRange(1, 2).Draw(t, "agents") {
		name := rl.Algorithms[rapid.IntRange(0, len(rl.Algorithms)-1).Draw(t, "algorithm")].Name
		doc.Agents = append(doc.Agents, param.Values{"algorithm": name, "hidden": 4.0, "batch": 2.0, "planning_steps": 2.0})
	}
	doc.Dataset = param.Values{"log_size": 50.0}
	for range rapid.IntRange(0, 14).Draw(t, "edits") {
		change := Change(t, doc.Setup)
		if next, err := doc.Apply(&change); err == nil {
			doc.Setup = next.Settled()
		}
	}
	return doc
}
