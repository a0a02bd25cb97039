package grid

import (
	"slices"

	"qplayground/maps"
	"qplayground/rl"
)

// A Compiled world is a [World] together with its MDP. An outcome's Label says how
// the agent really moved. It is the action itself unless there was a slip or a gust.
type Compiled struct {
	World *World

	mdp        *rl.MDP
	step, bump payment
	slip       float64
	wind       []int
	gusts      bool
	forbid     bool
	moves      int
	targets    map[Cell]bool // where jumps land
	starts     []int32
	outcomes   []rl.Outcome // room for those of one action
}

type payment struct{ reward, noise float64 }

// Compile builds the MDP of a valid world.
func Compile(w *World) *Compiled {
	c := &Compiled{mdp: rl.NewMDP(w.States(), len(w.ActionNames()))}
	c.Update(w)
	return c
}

// Update edits the MDP in place to be that of another world of the same shape,
// and lists the states whose outcomes changed, in rising order.
func (c *Compiled) Update(world maps.World) []int {
	w := world.(*World)
	old, oldTargets, oldStarts := c.World, c.targets, c.mdp.Starts()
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
		if c.gusts {
			reach++
		}
	}
	// A cliff's outcomes name the starts when the agent carries something.
	cliffsMoved := w.cliffs > 0 && len(w.items) > 0 && !slices.Equal(oldStarts, c.starts)
	if old == nil || !old.keys.Equal(w.keys) || cliffsMoved || len(changed)*3*(2*reach+1) > w.Cells() {
		for combination := range w.Combinations() {
			for cell := range w.All() {
				c.compileState(place{cell, combination})
			}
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
	c.gusts, c.moves = keys.Flag("gusts"), c.World.Moves()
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
	for combination := range c.World.Combinations() {
		c.compileState(place{cell, combination})
	}
}

func (c *Compiled) compileState(from place) {
	state, permitted := c.World.StateWith(from.Cell, from.combination), c.permitted(from)
	for action := range c.mdp.Actions() {
		c.outcomes = c.outcomes[:0]
		if permitted.Has(action) {
			c.addOutcomes(from, action)
		}
		c.mdp.Set(state, action, c.outcomes...)
	}
}

func (c *Compiled) permitted(at place) rl.ActionSet {
	w := c.World
	tile, all := w.Acting(at.Cell, at.combination), rl.ActionSet(1)<<c.mdp.Actions()-1
	// An agent that enters such a cell is at once somewhere else, or carrying more.
	passesOn := tile.Then != Continue && !tile.OnLeave || w.pickedUpAt(at.Cell)&^at.combination != 0
	if tile.Wall || passesOn && !tile.Start && !c.targets[at.Cell] {
		return 0 // the agent never stands here
	}
	if !c.forbid || tile.sendsOnLeave() {
		return all
	}
	var open rl.ActionSet
	for action := range c.mdp.Actions() {
		if to := at.Toward(c.direction(action)); w.Contains(to) && !c.walledOff(at, to) {
			open |= 1 << action
		}
	}
	if open == 0 {
		return all
	}
	return open
}
