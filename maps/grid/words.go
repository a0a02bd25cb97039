package grid

import (
	"fmt"
	"strings"

	"qplayground/rl"
)

var gustWords = [...]string{weaker: "weaker", stronger: "stronger"}

// Detour names a slip or a gust.
func (c *Compiled) Detour(move rl.Move) string {
	var words []string
	action, gust := splitLabel(int(move.Label))
	if action != move.Action {
		names := c.World.ActionNames()
		words = append(words, "chose "+names[move.Action], "slipped "+names[action])
	}
	if gust != asGiven {
		words = append(words, gustWords[gust]+" wind")
	}
	return strings.Join(words, ", ")
}

// Narrate tells of slips, bumps, wind, items, cliffs and jumps.
func (c *Compiled) Narrate(move rl.Move) string {
	from, label := place{c.World.Cell(move.State), c.World.Combination(move.State)}, int(move.Label)
	if tile := c.World.Acting(from.Cell, from.combination); tile.sendsOnLeave() {
		return ", but any action there " + c.describeLeaving(tile, move)
	}
	to := c.landing(from, label)
	events := c.describeJourney(from, to, label)
	events = append(events, c.describeArrival(from, to, move)...)
	events = append(events, c.describeItems(c.World.Combination(move.Next)&^from.combination)...)

	words := " and " + events[len(events)-1]
	for i := len(events) - 2; i >= 0; i-- {
		words = ", " + events[i] + words
	}
	action, _ := splitLabel(label)
	if action == move.Action {
		return words
	}
	if len(events) == 1 {
		words = "," + words
	}
	return ", but slipped " + ActionNames[action] + words
}

// describeJourney tells of what stopped or pushed the agent on its way to a cell.
func (c *Compiled) describeJourney(from place, to Cell, label int) (events []string) {
	direction := c.Heading(label)
	calm := c.inside(from.Toward(direction))
	switch {
	case c.World.Locked(calm, from.combination):
		events = append(events, fmt.Sprintf("hit the locked door at %v (it needs the %s)", calm, c.World.At(calm).Needs))
		calm = from.Cell
	case c.walledOff(from, calm):
		events = append(events, "hit a wall")
		calm = from.Cell
	case calm == from.Cell && direction != Stay:
		events = append(events, "hit the edge")
	}
	if _, gust := splitLabel(label); gust != asGiven {
		events = append(events, "met a "+gustWords[gust]+" wind than usual")
	}
	if blown := calm.Row - to.Row; blown != 0 {
		events = append(events, describeWind(blown))
	}
	return events
}

func (c *Compiled) describeItems(gained int) (events []string) {
	for i, item := range c.World.items {
		switch {
		case gained>>i&1 == 0:
		case item.Name != "":
			events = append(events, "picked up the "+item.Name)
		case c.World.At(item.Cell).IsCoin():
			events = append(events, "collected the coin at "+item.Cell.String())
		default:
			events = append(events, "used up the tile at "+item.Cell.String())
		}
	}
	return events
}

func describeWind(up int) string {
	way, cells := "up", "cells"
	if up < 0 {
		way = "down"
	}
	if abs(up) == 1 {
		cells = "cell"
	}
	return fmt.Sprintf("was blown %d %s %s by the wind", abs(up), cells, way)
}

func (c *Compiled) describeLeaving(tile *Tile, move rl.Move) string {
	switch tile.Then {
	case BackToStart:
		return "leads back to the start at " + c.World.Cell(move.Next).String()
	case Jump:
		return "jumps to " + tile.To.String()
	}
	return "takes the exit"
}

func (c *Compiled) describeArrival(from place, to Cell, move rl.Move) []string {
	bumped := to == from.Cell && c.Heading(int(move.Label)) != Stay
	switch tile := c.World.Acting(to, from.combination); {
	case bumped || to == from.Cell && tile.Then == Continue:
		return []string{"stayed where it was"}
	case tile.OnLeave || tile.Then == Continue:
		return []string{"reached " + to.String()}
	case tile.Then == BackToStart:
		return []string{"fell off the cliff at " + to.String(), "went back to the start at " + c.World.Cell(move.Next).String()}
	case tile.Then == Jump:
		return []string{"reached the jump at " + to.String(), "landed on " + tile.To.String()}
	}
	return []string{"reached the terminal state " + to.String()}
}
