package grid

import "qplayground/rl"

// This file is the rules of one move.

// A place is a state taken apart.
type place struct {
	Cell
	combination int
}

// A gust is how the wind differs from what is given.
type gust uint8

const (
	asGiven gust = iota
	weaker
	stronger
)

// A label holds the action really taken in its low bits, and the gust above them.
const gustShift = 4

func splitLabel(label int) (action int, g gust) {
	return label & (1<<gustShift - 1), gust(label >> gustShift)
}

// Heading is the direction that the agent set out in, for an outcome with a label.
func (c *Compiled) Heading(label int) int {
	action, _ := splitLabel(label)
	return c.direction(action)
}

// direction is [World.Direction] without looking up a key.
func (c *Compiled) direction(action int) int {
	if action == c.moves {
		return Stay
	}
	return action
}

func (c *Compiled) addOutcomes(from place, action int) {
	if tile := c.World.Acting(from.Cell, from.combination); tile.sendsOnLeave() {
		from.combination |= c.World.usedBit(from.Cell)
		c.follow(tile, from, c.paid(tile), 1, action)
		return
	}
	if c.direction(action) == Stay {
		c.blow(from, action, 1)
		return
	}
	if c.slip < 1 {
		c.blow(from, action, 1-c.slip)
	}
	if side := c.slip / 2; side > 0 {
		c.blow(from, turned(action, 3), side)
		c.blow(from, turned(action, 1), side)
	}
}

// blow shares a chance among the strengths that the wind can have.
func (c *Compiled) blow(from place, action int, chance float64) {
	if !c.gusts || c.wind == nil || c.wind[from.Col] == 0 {
		c.travel(from, action, chance)
		return
	}
	for _, g := range [...]gust{asGiven, weaker, stronger} {
		c.travel(from, action|int(g)<<gustShift, chance/3)
	}
}

func (c *Compiled) travel(from place, label int, chance float64) {
	w := c.World
	to := place{c.landing(from, label), from.combination}
	fired, pay := Plain, c.bump
	if enters := to.Cell != from.Cell || c.Heading(label) == Stay; enters {
		pay = c.step
		if tile := w.Acting(to.Cell, from.combination); !tile.OnLeave && tile.Special() {
			fired, pay = tile, c.paid(tile)
		}
		to.combination |= w.pickedUpAt(to.Cell)
	}
	if tile := w.Acting(from.Cell, from.combination); tile.OnLeave && tile.Special() {
		pay = c.paid(tile)
		to.combination |= w.usedBit(from.Cell)
	}
	c.follow(fired, to, pay, chance, label)
}

func (c *Compiled) paid(tile *Tile) payment {
	if tile.Pays {
		return payment{tile.Reward, tile.Noise}
	}
	return payment{c.step.reward, tile.Noise}
}

// follow adds the outcomes of a tile's rule firing at a place.
func (c *Compiled) follow(fired *Tile, at place, pay payment, chance float64, label int) {
	w := c.World
	outcome := rl.Outcome{Chance: chance, Reward: pay.reward, Noise: pay.noise, Ends: fired.Then == End, Label: uint8(label)}
	switch {
	case fired.Then == BackToStart && at.combination != 0:
		// A restart would lose what is carried, so each start is spelt out.
		outcome.Chance /= float64(len(c.starts))
		for _, start := range c.starts {
			outcome.Next = int32(at.combination*w.Cells()) + start
			c.outcomes = append(c.outcomes, outcome)
		}
		return
	case fired.Then == BackToStart:
		outcome.Next = rl.Restart
	case fired.Then == Jump:
		outcome.Next = int32(w.StateWith(fired.To, at.combination))
	default:
		outcome.Next = int32(w.StateWith(at.Cell, at.combination))
	}
	c.outcomes = append(c.outcomes, outcome)
}

// Landing is the cell that the outcome with a label reaches from a state, before any rule there fires.
func (c *Compiled) Landing(state, label int) Cell {
	from := place{c.World.Cell(state), c.World.Combination(state)}
	if c.World.Acting(from.Cell, from.combination).sendsOnLeave() {
		return from.Cell
	}
	return c.landing(from, label)
}

// landing lets a wall cancel the move but not the wind, and stops the wind at the first wall.
func (c *Compiled) landing(from place, label int) Cell {
	// The row may stray off the grid until the wind has been added, as in the book.
	to := from.Toward(c.Heading(label))
	if c.walledOff(from, c.inside(to)) {
		to = from.Cell
	}
	if c.wind == nil {
		return c.inside(to)
	}
	push := c.wind[from.Col]
	_, g := splitLabel(label)
	rows := abs(push) + [...]int{weaker: -1, stronger: 1}[g]
	for range min(rows, c.World.Rows()) {
		blown := Cell{to.Row - sign(push), to.Col}
		if c.World.Acting(c.inside(blown), from.combination).Wall {
			break
		}
		to = blown
	}
	return c.inside(to)
}

// walledOff lets a diagonal move cut one wall's corner, but not squeeze between two.
func (c *Compiled) walledOff(from place, to Cell) bool {
	wall := func(cell Cell) bool { return c.World.Acting(cell, from.combination).Wall }
	return wall(to) || wall(Cell{from.Row, to.Col}) && wall(Cell{to.Row, from.Col})
}

func (c *Compiled) inside(cell Cell) Cell {
	return Cell{max(0, min(cell.Row, c.World.Rows()-1)), max(0, min(cell.Col, c.World.Cols()-1))}
}
