package grid

import (
	"fmt"

	"qplayground/rl"
)

// Narrate tells of slips, bumps, wind, cliffs and jumps.
func (c *Compiled) Narrate(move rl.Move) string {
	from, direction := c.World.Cell(move.State), int(move.Label)
	if tile := c.World.At(from); tile.OnLeave && tile.Then != Continue {
		return ", but any action there " + c.describeLeaving(tile, move)
	}
	var events []string
	to := c.Landing(from, direction)
	if c.walledOff(from, c.inside(from.Toward(direction))) {
		events = append(events, "hit a wall")
	} else if c.calmLanding(from, direction) == from {
		events = append(events, "hit the edge")
	}
	if blown := c.calmLanding(from, direction).Row - to.Row; blown != 0 {
		events = append(events, describeWind(blown))
	}
	events = append(events, c.describeArrival(from, to, move)...)

	words := " and " + events[len(events)-1]
	for i := len(events) - 2; i >= 0; i-- {
		words = ", " + events[i] + words
	}
	if direction == move.Action {
		return words
	}
	if len(events) == 1 {
		words = "," + words
	}
	return ", but slipped " + ActionNames[direction] + words
}

// calmLanding is [Compiled.Landing] with no wind.
func (c *Compiled) calmLanding(from Cell, direction int) Cell {
	to := c.inside(from.Toward(direction))
	if c.walledOff(from, to) {
		return from
	}
	return to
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
		return "leads back to the start at " + c.World.StateName(move.Next)
	case Jump:
		return "jumps to " + tile.To.String()
	}
	return "takes the exit"
}

func (c *Compiled) describeArrival(from, to Cell, move rl.Move) []string {
	switch tile := c.World.At(to); {
	case to == from:
		return []string{"stayed where it was"}
	case tile.OnLeave || tile.Then == Continue:
		return []string{"reached " + to.String()}
	case tile.Then == BackToStart:
		return []string{"fell off the cliff at " + to.String(), "went back to the start at " + c.World.StateName(move.Next)}
	case tile.Then == Jump:
		return []string{"reached the jump at " + to.String(), "landed on " + tile.To.String()}
	}
	return []string{"reached the terminal state " + to.String()}
}
