//go:build !js

package cli

import (
	"cmp"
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

var arrows = []rune("↑→↓←↗↘↙↖○")

// mostBoards is how many combinations of items are printed.
const mostBoards = 8

// board draws each cell's best actions, with its value if there is room. A world with items has a board for each combination.
func board(drawn maps.World, values report.Values, best func(state int) rl.ActionSet) string {
	world := grid.Of(drawn)
	if world == nil {
		return stateList(drawn, values, best)
	}
	if world.Cols() > widestDrawn || world.Rows() > widestDrawn {
		return "The board is too large to print; use --json, or playground render.\n"
	}
	p := boardPrinter{world: world, values: values, best: best, numbered: world.Cols() <= widestNumbered}
	if world.Combinations() == 1 {
		return p.board(0)
	}
	var boards []string
	for combination := range min(world.Combinations(), mostBoards) {
		boards = append(boards, "Carrying "+cmp.Or(world.Carried(combination), "nothing")+"\n"+p.board(combination))
	}
	if more := world.Combinations() - mostBoards; more > 0 {
		boards = append(boards, "There are "+numeral.Plural(more, "more combination")+" of items; use --json.\n")
	}
	return strings.Join(boards, "\n")
}

type boardPrinter struct {
	world    *grid.World
	values   report.Values
	best     func(state int) rl.ActionSet
	numbered bool
}

func (p boardPrinter) board(combination int) string {
	rows := make([][]string, p.world.Rows())
	for cell := range p.world.All() {
		rows[cell.Row] = append(rows[cell.Row], p.cell(cell, combination))
	}
	if p.numbered {
		return table(rows...)
	}
	var out strings.Builder
	for _, row := range rows {
		out.WriteString(strings.Join(row, "") + "\n")
	}
	return out.String()
}

func (p boardPrinter) cell(cell grid.Cell, combination int) string {
	state, tile := p.world.StateWith(cell, combination), p.world.Acting(cell, combination)
	var symbols []rune
	for action := range p.best(state).All() {
		symbols = append(symbols, arrows[p.world.Direction(action)])
	}
	if len(symbols) == len(p.world.ActionNames()) || len(symbols) == 0 {
		symbols = []rune{'·'}
	}
	value := p.values.V(state)
	isItem := tile.Gives != "" && !p.world.Holds(combination, tile.Gives) || tile.UsedUp()
	switch solid, locked := math.IsNaN(value) && (tile.Then != grid.Continue || isItem), p.world.Locked(cell, combination); {
	case locked && p.numbered:
		return "[door]"
	case locked:
		return "D"
	case tile.Wall:
		return "#"
	case solid && p.numbered && tile.Pays:
		return "[" + numeral.Reward(tile.Reward) + "]"
	case solid && p.numbered && tile.Gives != "":
		return "[" + tile.Gives + "]"
	case solid:
		return string(max(tile.Symbol, '*'))
	case p.numbered:
		return string(symbols) + " " + numeral.Digits(value, 3)
	}
	return string(symbols[0])
}
