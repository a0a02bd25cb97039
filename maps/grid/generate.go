package grid

import (
	"qplayground/maps/param"
	"qplayground/rl"
)

// Blank is an empty room with a start at the bottom left. The size must be valid.
func Blank(rows, cols int, keys param.Values) *World {
	grid := Filled(rows, cols, Plain)
	grid[rows-1][0] = Start
	return surveyed(grid, keys.With("wind", nil))
}

// Maze carves a maze with exactly one way from a start at the bottom left to
// a goal at the top right. The size must be valid.
func Maze(rows, cols int, keys param.Values, seed int64) *World {
	w := &World{rows: Filled(rows, cols, Wall)}
	random := rl.NewRandom(seed)
	carve := func(c Cell, tile *Tile) { w.rows[c.Row][c.Col] = tile }

	// Rooms lie on even rows and columns. A depth-first walk knocks through to each.
	carve(Cell{}, Plain)
	for trail := []Cell{{}}; len(trail) > 0; {
		here := trail[len(trail)-1]
		var ways []int
		for action := range 4 {
			if room := here.Toward(action).Toward(action); w.Contains(room) && w.At(room) == Wall {
				ways = append(ways, action)
			}
		}
		if ways == nil {
			trail = trail[:len(trail)-1]
			continue
		}
		way := ways[random.Below(len(ways))]
		trail = append(trail, here.Toward(way).Toward(way))
		carve(here.Toward(way), Plain)
		carve(trail[len(trail)-1], Plain)
	}

	// An even size leaves a last row or column of wall, which gets some alcoves.
	for cell, tile := range w.All() {
		beside := cell.Row == rows-1 && cell.Col%2 == 0 || cell.Col == cols-1 && cell.Row%2 == 0
		if tile == Wall && beside && (cell.Row == rows-1 && rows%2 == 0 || cell.Col == cols-1 && cols%2 == 0) && random.Below(2) == 0 {
			carve(cell, Plain)
		}
	}
	carve(Cell{0, cols - 1}, Goal)
	carve(Cell{rows - 1, 0}, Start)
	return surveyed(w.rows, keys.With("wind", nil))
}
