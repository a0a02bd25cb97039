package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// Warning begins a note on moves that contradict their world.
const Warning = "Warning: "

// A fault is one way in which a logged move can contradict its world.
type fault int

const (
	noFault fault = iota
	// The first two leave no state to learn about, so they refuse the log.
	offTheGrid
	inAWall
	fromTerminal
	outOfReach
	endsEarly
	neverEnds
	otherReward
	faultKinds
)

// A cellMove is a logged move on a grid.
type cellMove struct {
	From, To grid.Cell
	// Carried and NextCarried name the items before and after.
	Carried, NextCarried string
	Action               int // as a direction
	Reward               float64
	Ends, Cut            bool
}

func cellMoves(log *document.Log) []cellMove {
	moves := make([]cellMove, len(log.Moves))
	for i, m := range log.Moves {
		// The log was read as a grid's, so these are a grid's names.
		from, carried, _ := grid.SplitName(m.From)
		to, nextCarried, _ := grid.SplitName(m.To)
		moves[i] = cellMove{from, to, carried, nextCarried, slices.Index(grid.ActionNames, m.Action), m.Reward, m.Ends, m.Cut}
	}
	return moves
}

// compareLog says, for each kind of fault, which moves have it. Moves count from 1.
func compareLog(log []cellMove, world *grid.World) (notes []string, err error) {
	compiled := grid.Compile(world)
	var moves [faultKinds][]int
	for i, m := range log {
		kind := faultOf(m, compiled)
		moves[kind] = append(moves[kind], i)
	}
	for kind := offTheGrid; kind < faultKinds; kind++ {
		if moves[kind] == nil {
			continue
		}
		first := moves[kind][0]
		report := fmt.Sprintf("move %d of the dataset %s%s", first+1, describeFault(kind, log[first], world), others(moves[kind][1:]))
		if kind <= outOfReach {
			if cause := miscounted(log, compiled); cause != "" {
				return nil, errors.New(report + "; " + cause)
			}
		}
		if kind <= inAWall {
			return nil, errors.New(report)
		}
		notes = append(notes, Warning+report+". The log is used as it is.")
	}
	return notes, nil
}

func others(indices []int) string {
	if len(indices) == 0 {
		return ""
	}
	numbers := make([]string, len(indices))
	for i, index := range indices {
		numbers[i] = strconv.Itoa(index + 1)
	}
	return " (likewise " + listed(numbers) + ")"
}

func faultOf(m cellMove, c *grid.Compiled) fault {
	world := c.World
	from, fromErr := world.StateNamed(grid.JoinName(m.From, m.Carried))
	to, toErr := world.StateNamed(grid.JoinName(m.To, m.NextCarried))
	action := slices.Index(world.ActionNames(), grid.ActionNames[m.Action])
	switch {
	case fromErr != nil || toErr != nil || action < 0:
		return offTheGrid
	case world.At(m.From).Wall || world.At(m.To).Wall:
		return inAWall
	case world.At(m.From).EndsOnEntry():
		return fromTerminal
	}
	// Of the outcomes that land there, the one that agrees furthest decides.
	closest, next := outOfReach, int32(to)
	for _, outcome := range c.MDP().Outcomes(from, action) {
		if outcome.Next != next && (outcome.Next != rl.Restart || !isStart(c, next)) {
			continue
		}
		kind := disagreement(m.Reward, m.Ends, outcome)
		if kind == noFault {
			return noFault
		}
		closest = max(closest, kind)
	}
	return closest
}

func isStart(c *grid.Compiled, state int32) bool {
	_, found := slices.BinarySearch(c.MDP().Starts(), state)
	return found
}

func describeFault(kind fault, m cellMove, world *grid.World) string {
	move := fmt.Sprintf("goes %s from %v to %v", grid.ActionNames[m.Action], grid.JoinName(m.From, m.Carried), grid.JoinName(m.To, m.NextCarried))
	switch kind {
	case offTheGrid:
		return fmt.Sprintf("%s, which this %d×%d world with %d moves does not have", move, world.Rows(), world.Cols(), world.Moves())
	case inAWall:
		if world.At(m.From).Wall {
			return fmt.Sprintf("starts on the wall at %v", m.From)
		}
		return fmt.Sprintf("lands on the wall at %v", m.To)
	case fromTerminal:
		return fmt.Sprintf("starts on the terminal cell %v", m.From)
	case outOfReach:
		return move + ", which cannot happen in this world"
	case endsEarly:
		return fmt.Sprintf("is terminated on the %s cell %v, which is not terminal; a time limit belongs under truncated", world.At(m.To).Name(), m.To)
	case neverEnds:
		return fmt.Sprintf("reaches the terminal cell %v, but is not terminated", m.To)
	}
	return fmt.Sprintf("%s for a reward of %s, which this world does not give", move, param.Show(m.Reward))
}

// miscounted names another way of counting cells under which every move could happen, or returns "".
func miscounted(log []cellMove, c *grid.Compiled) string {
	last := c.World.Rows() - 1
	for _, way := range []struct {
		cause string
		cell  func(grid.Cell) grid.Cell
	}{
		{"the log seems to count from 1, and rows and columns count from 0", func(c grid.Cell) grid.Cell { return grid.Cell{Row: c.Row - 1, Col: c.Col - 1} }},
		{"the log seems to have rows and columns swapped", func(c grid.Cell) grid.Cell { return grid.Cell{Row: c.Col, Col: c.Row} }},
		{"the log seems to count rows from the bottom, and they count from the top", func(c grid.Cell) grid.Cell { return grid.Cell{Row: last - c.Row, Col: c.Col} }},
		{"the log seems to give (x, y) from the bottom left, not (row, column) from the top left", func(c grid.Cell) grid.Cell { return grid.Cell{Row: last - c.Col, Col: c.Row} }},
	} {
		impossible := func(m cellMove) bool {
			m.From, m.To = way.cell(m.From), way.cell(m.To)
			kind := faultOf(m, c)
			return kind != noFault && kind <= outOfReach
		}
		if !slices.ContainsFunc(log, impossible) {
			return way.cause
		}
	}
	return ""
}
