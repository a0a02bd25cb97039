package grid

import (
	"slices"

	"qplayground/maps"
	"qplayground/rl"
)

// A Compiled world is a [World] together with its MDP. Each outcome's Label is
// the direction really moved in, which differs from the action after a slip.
type Compiled struct {
	World *World

	mdp        *rl.MDP
	step, bump payment
	slip       float64
	wind       []int
	forbid     bool
	targets    map[Cell]bool // where jumps land
	starts     []int32
}

type payment struct{ reward, noise float64 }

// Compile builds the MDP of a valid world.
func Compile(w *World) *Compiled {
	c := &Compiled{mdp: rl.NewMDP(w.Rows()*w.Cols(), w.Moves())}
	c.Update(w)
	return c
}

// Update edits the MDP in place to be that of another world of the same shape,
// and lists the states whose outcomes changed, in rising order.
func (c *Compiled) Update(world maps.World) []int {
	w := world.(*World)
	old, oldTargets := c.World, c.targets
	c.World = w
	c.mdp.SetLayout(w.layout())
	c.readKeys()
	c.findStartsAndTargets()

	var changed []Cell
	reach := 1
	if old != nil {
		changed = slices.Collect(w.differences(old))
		for _, push := range c.wind {
			reach = max(reach, 1+abs(push))
		}
	}
	if old == nil || !old.keys.Equal(w.keys) || len(changed)*3*(2*reach+1) > c.mdp.States() {
		for cell := range w.All() {
			c.compileCell(cell)
		}
	} else {
		for _, cell := range changed {
			c.compileAround(cell, reach)
		}
		for _, targets := range []map[Cell]bool{oldTargets, c.targets} {
			for cell := range targets {
				c.compileCell(cell)
			}
		}
	}
	edits := c.mdp.TakeEdits()
	slices.Sort(edits)
	return edits
}

func (c *Compiled) readKeys() {
	keys := c.World.keys
	c.step = payment{keys.Number("step_reward"), keys.Number("step_noise")}
	c.bump = c.step
	if keys.Has("bump_reward") {
		c.bump = payment{reward: keys.Number("bump_reward")}
	}
	c.slip, c.wind, c.forbid = keys.Number("slip"), keys.List("wind"), keys.Text("blocked") == "forbid"
}

func (c *Compiled) findStartsAndTargets() {
	w := c.World
	c.targets, c.starts = map[Cell]bool{}, c.starts[:0]
	for cell, tile := range w.All() {
		if tile.Then == Jump {
			c.targets[tile.To] = true
		}
		if tile.Start {
			c.starts = append(c.starts, int32(w.State(cell)))
		}
	}
	if len(c.starts) == 0 {
		for cell, tile := range w.All() {
			if tile.plain() {
				c.starts = append(c.starts, int32(w.State(cell)))
			}
		}
	}
	c.mdp.SetStarts(c.starts...)
}

func (c *Compiled) compileAround(centre Cell, reach int) {
	for row := centre.Row - reach; row <= centre.Row+reach; row++ {
		for col := centre.Col - 1; col <= centre.Col+1; col++ {
			if cell := (Cell{row, col}); c.World.Contains(cell) {
				c.compileCell(cell)
			}
		}
	}
}

func (c *Compiled) compileCell(cell Cell) {
	state, permitted := c.World.State(cell), c.permitted(cell)
	var slots [3]rl.Outcome
	for action := range c.mdp.Actions() {
		outcomes := slots[:0]
		if permitted.Has(action) {
			outcomes = c.appendOutcomes(outcomes, cell, action)
		}
		c.mdp.Set(state, action, outcomes...)
	}
}

func (c *Compiled) permitted(cell Cell) rl.ActionSet {
	tile, all := c.World.At(cell), rl.ActionSet(1)<<c.mdp.Actions()-1
	sendsAway := tile.Then != Continue
	if tile.Wall || sendsAway && !tile.OnLeave && !tile.Start && !c.targets[cell] {
		return 0 // the agent never stands here
	}
	if !c.forbid || sendsAway && tile.OnLeave {
		return all
	}
	var open rl.ActionSet
	for action := range c.mdp.Actions() {
		if to := cell.Toward(action); c.World.Contains(to) && !c.walledOff(cell, to) {
			open |= 1 << action
		}
	}
	if open == 0 {
		return all
	}
	return open
}

func (c *Compiled) appendOutcomes(outcomes []rl.Outcome, from Cell, action int) []rl.Outcome {
	if tile := c.World.At(from); tile.OnLeave && tile.Then != Continue {
		return append(outcomes, c.follow(tile, from, c.paid(tile), 1, action))
	}
	if c.slip < 1 {
		outcomes = append(outcomes, c.travel(from, action, 1-c.slip))
	}
	if side := c.slip / 2; side > 0 {
		outcomes = append(outcomes, c.travel(from, turned(action, 3), side), c.travel(from, turned(action, 1), side))
	}
	return outcomes
}

func (c *Compiled) travel(from Cell, direction int, chance float64) rl.Outcome {
	to := c.Landing(from, direction)
	fired, pay := Plain, c.step
	if tile := c.World.At(to); to == from {
		pay = c.bump
	} else if !tile.OnLeave && tile.Special() {
		fired, pay = tile, c.paid(tile)
	}
	if tile := c.World.At(from); tile.OnLeave && tile.Special() {
		pay = c.paid(tile)
	}
	return c.follow(fired, to, pay, chance, direction)
}

func (c *Compiled) paid(tile *Tile) payment {
	if tile.Pays {
		return payment{tile.Reward, tile.Noise}
	}
	return payment{c.step.reward, tile.Noise}
}

func (c *Compiled) follow(fired *Tile, at Cell, pay payment, chance float64, direction int) rl.Outcome {
	next := c.World.State(at)
	switch fired.Then {
	case BackToStart:
		next = rl.Restart
	case Jump:
		next = c.World.State(fired.To)
	}
	return rl.Outcome{
		Chance: chance, Reward: pay.reward, Noise: pay.noise,
		Next: int32(next), Ends: fired.Then == End, Label: uint8(direction),
	}
}

// Landing is the cell that a move reaches, before any rule there fires. A wall
// cancels the move but not the wind, and the wind stops at the first wall.
func (c *Compiled) Landing(from Cell, direction int) Cell {
	if tile := c.World.At(from); tile.OnLeave && tile.Then != Continue {
		return from
	}
	// The row may stray off the grid until the wind has been added, as in the book.
	to := from.Toward(direction)
	if c.walledOff(from, c.inside(to)) {
		to = from
	}
	if c.wind != nil {
		push := c.wind[from.Col]
		for range min(abs(push), c.World.Rows()) {
			blown := Cell{to.Row - sign(push), to.Col}
			if c.World.At(c.inside(blown)).Wall {
				break
			}
			to = blown
		}
	}
	return c.inside(to)
}

// walledOff lets a diagonal move cut one wall's corner, but not squeeze between two.
func (c *Compiled) walledOff(from, to Cell) bool {
	w := c.World
	return w.At(to).Wall || w.At(Cell{from.Row, to.Col}).Wall && w.At(Cell{to.Row, from.Col}).Wall
}

func (c *Compiled) inside(cell Cell) Cell {
	return Cell{max(0, min(cell.Row, c.World.Rows()-1)), max(0, min(cell.Col, c.World.Cols()-1))}
}
