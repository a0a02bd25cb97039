package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// This file is what a step can allow on a grid in particular: some tools, and some keys of its tiles.

// drawable gives the tile of each tool that [Controls.Draw] can name.
var drawable = map[string]*grid.Tile{"wall": grid.Wall, "goal": grid.Goal, "pit": grid.Pit, "cliff": grid.Cliff}

// drawingBreach judges an edit of a grid that is otherwise locked, and reports whether it is one.
func (c *Controls) drawingBreach(began maps.World, edit maps.Edit) (breach string, isDrawing bool) {
	world, isGrid := began.(*grid.World)
	if !isGrid {
		return "", false
	}
	patches, isPaint := edit.(grid.Paint)
	if !isPaint {
		return "The size of the world was changed, but it is locked.", true
	}
	for _, patch := range patches {
		for _, cell := range patch.Cells {
			if world.Contains(cell) && !c.mayPaint(world.At(cell), patch.Tile) {
				return c.cellBreach(cell), true
			}
		}
	}
	return "", true
}

// withoutRenaming leaves out of an edit the cells whose tile only has another character, as saving may give it.
func withoutRenaming(began maps.World, edit maps.Edit) maps.Edit {
	patches, isPaint := edit.(grid.Paint)
	if !isPaint {
		return edit
	}
	var kept grid.Paint
	for _, patch := range patches {
		renamed := func(cell grid.Cell) bool {
			return grid.Of(began).Contains(cell) && grid.Of(began).At(cell).Rule == patch.Tile.Rule
		}
		kept = append(kept, grid.Patch{Tile: patch.Tile, Cells: slices.DeleteFunc(slices.Clone(patch.Cells), renamed)})
	}
	return kept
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

// effectOf is what to compare of an edit. Painting goes by the rule put on each cell, since saving may rename and reorder tiles.
func effectOf(edit maps.Edit) any {
	patches, isPaint := edit.(grid.Paint)
	if !isPaint {
		return edit
	}
	rules := map[grid.Cell]grid.Rule{}
	for _, patch := range patches {
		for _, cell := range patch.Cells {
			rules[cell] = patch.Tile.Rule
		}
	}
	return rules
}

// redraw clears the world and puts a goal on the cell to be reached, or else all round the start.
func (h Homework) redraw(doc *document.Document) (err error) {
	if grid.Of(doc.World) == nil {
		return errors.New("only a grid can be redrawn")
	}
	goal := grid.Patch{Tile: grid.TileFor(grid.Rule{Pays: true, Reward: max(grid.Goal.Reward, h.Amount), Then: grid.Goal.Then})}
	plain := grid.Patch{Tile: grid.Plain}
	for cell, tile := range grid.Of(doc.World).All() {
		switch {
		case tile.Start:
		case h.Goal.NeedsState == (cell.String() == h.State):
			goal.Cells = append(goal.Cells, cell)
		default:
			plain.Cells = append(plain.Cells, cell)
		}
	}
	doc.Setup, err = doc.Apply(&document.Change{Kind: document.EditWorld, Edit: grid.Paint{plain, goal}})
	return err
}
