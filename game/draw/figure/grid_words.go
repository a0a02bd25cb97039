package figure

import (
	"fmt"

	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
)

func cellWords(world *grid.World, state int) string {
	cell, combination := world.Cell(state), world.Combination(state)
	tile, separator := world.Acting(cell, combination), " "
	if combination > 0 {
		separator = ": "
	}
	words := world.StateName(state) + separator + world.Describe(state).Kind
	if tile.Pays && tile.Then == grid.Continue {
		words += " " + numeral.Reward(tile.Reward)
	} else if tile.Pays {
		words += ", reward " + numeral.Reward(tile.Reward)
	}
	if tile.Then == grid.Jump {
		words += fmt.Sprintf(", to %v", tile.To)
	}
	if tile.UsedUp() && !tile.IsCoin() {
		words += ", once"
	}
	if tile.Gives != "" && tile.Gives != tile.Name() {
		words += ", gives " + tile.Gives
	}
	if needs := world.At(cell).Needs; needs != "" {
		words += ", needs " + needs
	}
	return words
}

// gridRouteWords names where a route with some legs ends, and what may keep the agent off it.
func gridRouteWords(world *grid.World, route run.Route) (destination, caveat string) {
	switch slips, gusts := world.Keys().Number("slip") > 0, gusty(world); {
	case slips && gusts:
		caveat = " unless it slips or the wind gusts"
	case slips:
		caveat = " unless it slips"
	case gusts:
		caveat = " unless the wind gusts"
	}
	return destinations[kindOf(world, world.At(lastCell(world, route)))], caveat
}

// settles reports whether a route that loops does so by staying on a positive reward, which is no fault.
func settles(world *grid.World, route run.Route) bool {
	last := route.Legs[len(route.Legs)-1]
	return world.Direction(last.Action) == grid.Stay && last.To == last.From && world.Describe(last.To).Reward > 0
}

func gusty(world *grid.World) bool { return world.Keys().Flag("gusts") && world.Keys().Has("wind") }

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
	return cellWords(g.world, state)
}

func (g *Grid) actionName(action int) string { return g.world.ActionNames()[action] }

func (g *Grid) routeWords(route run.Route) string { return RouteWords(g.world, route) }
