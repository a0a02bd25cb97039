package grid

import (
	"fmt"

	"qplayground/maps/param"
)

// symbols gives the tiles of a world by the characters that its document uses.
func (w *World) symbols() (*legend, map[rune]*Tile) {
	legend, tiles := newLegend(w, nil), decodeTiles(&param.Table{})
	for _, tile := range legend.defined {
		tiles[tile.Symbol] = &tile
	}
	return legend, tiles
}

// Redrawn is the world with another grid, written with the same characters as its own.
func (w *World) Redrawn(grid string) (*World, error) {
	_, tiles := w.symbols()
	rows, err := parseGrid(grid, tiles)
	if err != nil {
		return nil, err
	}
	keys := w.keys
	if len(rows) > 0 && CheckSize(1, len(rows[0])) == nil {
		keys = w.resized(1, len(rows[0])).keys
	}
	return New(rows, keys)
}

// CellsWith lists the cells that the world's document writes with a character.
func (w *World) CellsWith(symbol rune) (cells []Cell, err error) {
	legend, _ := w.symbols()
	for cell, tile := range w.All() {
		if legend.symbol(tile) == symbol {
			cells = append(cells, cell)
		}
	}
	if cells == nil {
		return nil, fmt.Errorf("the grid has no tile %q", symbol)
	}
	return cells, nil
}
