package lesson

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"qplayground/game/run/numeral"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// breach says how some work goes beyond what the step unlocks, or is "". It
// trusts nothing in the work, which a student may have written by hand.
func (c *Controls) breach(setup, work document.Document) string {
	if c.Locks("seed") && work.Seed() != setup.Seed() {
		return fmt.Sprintf("The seed is %d, but it is locked at %d.", work.Seed(), setup.Seed())
	}
	if c.Locks("algorithm") && len(work.Agents) != len(setup.Agents) {
		return "The number of agents was changed, but it is locked."
	}
	if c.Locks("dataset") && !reflect.DeepEqual(work.Log, setup.Log) {
		return "The dataset was changed, but it is locked."
	}
	found := cmp.Or(c.keyBreach(param.InWorld, setup.World.Keys, work.World.Keys), c.keyBreach(param.InDataset, setup.Dataset, work.Dataset))
	for i, agent := range work.Agents {
		found = cmp.Or(found, c.keyBreach(param.InAgent, setup.Agents[min(i, len(setup.Agents)-1)], agent))
	}
	return cmp.Or(found, c.gridBreach(setup.World, work.World), c.historyBreach(setup, work.Changes))
}

func (c *Controls) keyBreach(scope param.Scope, wanted, found param.Values) string {
	for _, p := range param.In(scope) {
		// A key that neither sets follows the algorithm's default, which is as it should be.
		if (wanted.Has(p.Key) || found.Has(p.Key)) && !p.Inert && c.Locks(p.Key) && !param.SameValue(wanted.Get(p.Key), found.Get(p.Key)) {
			return fmt.Sprintf("%s is %s, but it is locked at %s.", p.Label,
				cmp.Or(param.Show(found.Get(p.Key)), p.Unset), cmp.Or(param.Show(wanted.Get(p.Key)), p.Unset))
		}
	}
	return ""
}

const resized = "The size of the world was changed, but it is locked."

func (c *Controls) gridBreach(wanted, found *grid.World) string {
	if link.Covers(c.Unlock, "grid") {
		return ""
	}
	if found.Rows() != wanted.Rows() || found.Cols() != wanted.Cols() {
		return resized
	}
	for cell, tile := range found.All() {
		if original := wanted.At(cell); tile.Rule != original.Rule && !c.mayPaint(original, tile) {
			return c.cellBreach(cell)
		}
	}
	return ""
}

// mayPaint reports whether a cell that began as one tile may become another.
func (c *Controls) mayPaint(original, tile *grid.Tile) bool {
	if original.Rule == grid.Plain.Rule {
		return c.Draw != nil && tile.Rule == original.Rule ||
			slices.ContainsFunc(c.Draw, func(tool string) bool { return drawable[tool].Rule == tile.Rule })
	}
	if !original.Special() || tile.Wall {
		return false
	}
	before, after, anyUnlocked := original.Keys(), tile.Keys(), false
	for _, p := range param.In(param.InTile) {
		if !c.Locks(p.Key) {
			anyUnlocked = true
		} else if !param.SameValue(before[p.Key], after[p.Key]) {
			return false
		}
	}
	return anyUnlocked
}

// PaintBreach says why a cell of the world that the step began with may not take a tile, or is "".
func (c *Controls) PaintBreach(began *grid.World, cell grid.Cell, tile *grid.Tile) string {
	if link.Covers(c.Unlock, "grid") || !began.Contains(cell) || c.mayPaint(began.At(cell), tile) {
		return ""
	}
	return c.drawingRule()
}

func (c *Controls) drawingRule() string {
	return "You may draw only on plain cells, and only with: " + strings.Join(c.Draw, ", ") + "."
}

func (c *Controls) cellBreach(cell grid.Cell) string {
	if c.Draw != nil {
		return fmt.Sprintf("Cell %v was changed. %s", cell, c.drawingRule())
	}
	return fmt.Sprintf("Cell %v was changed, but it is locked.", cell)
}

func (c *Controls) historyBreach(setup document.Document, changes []document.Change) string {
	var scheduled []document.Change
	for i := range changes {
		if change := &changes[i]; change.Scheduled {
			scheduled = append(scheduled, *change)
		} else if breach := c.changeBreach(setup.World, change); breach != "" {
			return fmt.Sprintf("At step %s: %s", numeral.Count(change.Step), breach)
		}
	}
	if !slices.EqualFunc(scheduled, setup.Changes, sameChange) {
		return "The changes that the task schedules were altered."
	}
	return ""
}

func (c *Controls) changeBreach(world *grid.World, change *document.Change) string {
	switch {
	case change.Kind == document.Set && c.Locks(change.Key):
		return param.Key(change.Key).Label + " was changed, but it is locked."
	case change.Kind == document.Drive && c.Locks("inspector"):
		return "A move was driven by hand, which this task does not allow."
	case change.Kind == document.TypeValue && c.Locks("inspector"):
		return "A Q-value was typed in, which this task does not allow."
	case link.Covers(c.Unlock, "grid"):
		return ""
	case change.Kind == document.Resize:
		return resized
	}
	for _, patch := range change.Patches {
		for _, cell := range patch.Cells {
			if world.Contains(cell) && !c.mayPaint(world.At(cell), patch.Tile) {
				return c.cellBreach(cell)
			}
		}
	}
	return ""
}

// sameChange goes by what is painted, since saving may rename and reorder tiles.
func sameChange(a, b document.Change) bool {
	return a.Step == b.Step && a.Kind == b.Kind && a.Rows == b.Rows && a.Cols == b.Cols && a.Key == b.Key &&
		a.Agent == b.Agent && param.SameValue(a.Value, b.Value) && reflect.DeepEqual(painted(a.Patches), painted(b.Patches))
}

func painted(patches []grid.Patch) map[grid.Cell]grid.Rule {
	rules := map[grid.Cell]grid.Rule{}
	for _, patch := range patches {
		for _, cell := range patch.Cells {
			rules[cell] = patch.Tile.Rule
		}
	}
	return rules
}
