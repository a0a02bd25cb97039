package figure

import (
	"fmt"

	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
)

// CellWords says what a cell is, such as "(3, 11) ending, reward −1".
func CellWords(world *grid.World, cell grid.Cell) string {
	tile := world.At(cell)
	words := fmt.Sprintf("%v %s", cell, tile.Name())
	if tile.Pays && tile.Then == grid.Continue {
		words += " " + numeral.Reward(tile.Reward)
	} else if tile.Pays {
		words += ", reward " + numeral.Reward(tile.Reward)
	}
	if tile.Then == grid.Jump {
		words += fmt.Sprintf(", to %v", tile.To)
	}
	return words
}

// RouteWords sums up a route, and says where it ends.
func RouteWords(world *grid.World, route run.Route) string {
	words := numeral.Plural(len(route.Legs), "step")
	switch route.End {
	case run.Undecided:
		return "not learned yet"
	case run.LeavesLog:
		return "leaves the data"
	case run.Loops:
		words = fmt.Sprintf("loops at %v", route.Legs[len(route.Legs)-1].From)
	case run.Ends:
		words += destinations[kindOf(world, world.At(lastCell(world, route)))]
	}
	if world.Keys.Number("slip") > 0 {
		return words + " unless it slips"
	}
	return words
}

var destinations = map[tileKind]string{goalTile: " to the goal", pitTile: " into a pit", exitTile: " to a terminal state"}

// lastCell is where a route with some legs stops.
func lastCell(world *grid.World, route run.Route) grid.Cell {
	last := route.Legs[len(route.Legs)-1]
	if tile := world.At(last.From); tile.OnLeave && tile.Then == grid.End {
		return last.From // the move out of an exit goes nowhere
	}
	return last.To
}

func (g *Grid) describe(state int) string {
	cell := g.world.Cell(state)
	if g.world.At(cell).Wall {
		return ""
	}
	return CellWords(g.world, cell)
}

func (g *Grid) actionName(action int) string { return grid.ActionNames[action] }

func (g *Grid) routeWords(route run.Route) string { return RouteWords(g.world, route) }
