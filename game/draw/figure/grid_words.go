package figure

import (
	"fmt"

	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
)

func cellWords(world *grid.World, cell grid.Cell) string {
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

// gridRouteWords names where a route with some legs ends, and what may keep the agent off it.
func gridRouteWords(world *grid.World, route run.Route) (destination, caveat string) {
	if world.Keys().Number("slip") > 0 {
		caveat = " unless it slips"
	}
	return destinations[kindOf(world, world.At(lastCell(world, route)))], caveat
}

var destinations = map[tileKind]string{goalTile: " to the goal", pitTile: " into a pit", exitTile: " to a terminal state"}

// lastCell is where a route with some legs stops.
func lastCell(world *grid.World, route run.Route) grid.Cell {
	last := route.Legs[len(route.Legs)-1]
	from := world.Cell(last.From)
	if tile := world.At(from); tile.OnLeave && tile.Then == grid.End {
		return from // the move out of an exit goes nowhere
	}
	return world.Cell(last.To)
}

func (g *Grid) describe(state int) string {
	cell := g.world.Cell(state)
	if g.world.At(cell).Wall {
		return ""
	}
	return cellWords(g.world, cell)
}

func (g *Grid) actionName(action int) string { return grid.ActionNames[action] }

func (g *Grid) routeWords(route run.Route) string { return RouteWords(g.world, route) }
