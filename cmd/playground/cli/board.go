//go:build !js

package cli

import (
	"math"
	"strings"

	"qplayground/game/run/numeral"
	"qplayground/game/run/report"
	"qplayground/maps"
	"qplayground/maps/grid"
	"qplayground/rl"
)

// A terminal fits numbers for this many columns, and arrows alone for this many.
const (
	widestNumbered = 14
	widestDrawn    = 100
)

var arrows = []rune("↑→↓←↗↘↙↖")

// board draws each cell's best actions, with its value if there is room.
func board(drawn maps.World, values report.Values, best func(state int) rl.ActionSet) string {
	world := grid.Of(drawn)
	if world == nil || world.Cols() > widestDrawn || world.Rows() > widestDrawn {
		return "The board is too large to print; use --json, or playground render.\n"
	}
	numbered := world.Cols() <= widestNumbered
	rows := make([][]string, world.Rows())
	for cell, tile := range world.All() {
		rows[cell.Row] = append(rows[cell.Row], cellText(tile, values.V(world.State(cell)), best(world.State(cell)), world.Moves(), numbered))
	}
	if numbered {
		return table(rows...)
	}
	var out strings.Builder
	for _, row := range rows {
		out.WriteString(strings.Join(row, "") + "\n")
	}
	return out.String()
}

func cellText(tile *grid.Tile, value float64, best rl.ActionSet, moves int, numbered bool) string {
	var symbols []rune
	for action := range best.All() {
		symbols = append(symbols, arrows[action])
	}
	if len(symbols) == moves || len(symbols) == 0 {
		symbols = []rune{'·'}
	}
	switch solid := math.IsNaN(value) && tile.Then != grid.Continue; {
	case tile.Wall:
		return "#"
	case solid && numbered && tile.Pays:
		return "[" + numeral.Reward(tile.Reward) + "]"
	case solid:
		return string(max(tile.Symbol, '*'))
	case numbered:
		return string(symbols) + " " + numeral.Digits(value, 3)
	}
	return string(symbols[0])
}
