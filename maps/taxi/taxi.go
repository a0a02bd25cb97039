// Package taxi is Dietterich's taxi problem (2000), with the rules, state
// numbers and action order of Gymnasium's Taxi-v3.
package taxi

import (
	"fmt"
	"slices"
)

// The actions, in Gymnasium's order.
const (
	South = iota
	North
	East
	West
	PickUp
	DropOff
)

var actionNames = []string{"south", "north", "east", "west", "pickup", "dropoff"}

// Side is the number of rows, and of columns.
const Side = 5

// A Cell counts from 0 at the top left.
type Cell struct{ Row, Col int }

func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.Row, c.Col) }

// Toward is the neighbour in the direction of an action, whatever walls there are. The other actions have none.
func (c Cell) Toward(action int) Cell {
	step := [...]Cell{South: {1, 0}, North: {-1, 0}, East: {0, 1}, West: {0, -1}, DropOff: {}}[action]
	return Cell{c.Row + step.Row, c.Col + step.Col}
}

// OnMap reports whether there is such a cell.
func (c Cell) OnMap() bool { return c.Row >= 0 && c.Row < Side && c.Col >= 0 && c.Col < Side }

// Stands are where a passenger waits or wants to go, and StandNames the initials of their colours.
var (
	Stands     = [...]Cell{{0, 0}, {0, 4}, {4, 0}, {4, 3}}
	StandNames = [...]string{"R", "G", "Y", "B"}
)

// Walls lists the cells that have a wall on their east side.
var Walls = [...]Cell{{0, 1}, {1, 1}, {3, 0}, {4, 0}, {3, 2}, {4, 2}}

// InTaxi is the place of a passenger who has been picked up.
const InTaxi = len(Stands)

// The rewards.
const (
	stepReward     = -1
	mistakeReward  = -10
	deliveryReward = 20
)

// A State is the taxi's cell, and the stands of the passenger and the destination.
type State struct {
	Cell
	Passenger, Destination int
}

// Number is Gymnasium's for the state.
func (s State) Number() int {
	return ((s.Row*Side+s.Col)*(InTaxi+1)+s.Passenger)*len(Stands) + s.Destination
}

// Numbered is the state with a number.
func Numbered(number int) State {
	cell := number / len(Stands) / (InTaxi + 1)
	return State{Cell{cell / Side, cell % Side}, number / len(Stands) % (InTaxi + 1), number % len(Stands)}
}

// Delivered reports whether the passenger is at the destination, so that the episode is over.
func (s State) Delivered() bool { return s.Passenger == s.Destination }

// WithPassenger moves the passenger. If that is to the destination, the destination moves on to the next stand.
func (s State) WithPassenger(place int) State {
	s.Passenger = place
	if s.Delivered() {
		s.Destination = (place + 1) % len(Stands)
	}
	return s
}

// WithDestination changes the destination. A passenger who is waiting there is taken on board.
func (s State) WithDestination(stand int) State {
	s.Destination = stand
	if s.Delivered() {
		s.Passenger = InTaxi
	}
	return s
}

func (s State) String() string {
	passenger := "on board"
	if s.Passenger != InTaxi {
		passenger = "at " + StandNames[s.Passenger]
	}
	return fmt.Sprintf("taxi at %v, passenger %s, destination %s", s.Cell, passenger, StandNames[s.Destination])
}

// Step gives what follows an action. A passenger who is dropped off at the wrong stand waits there.
func (s State) Step(action int) (next State, reward float64, ends bool) {
	stand := s.stand()
	switch {
	case action < PickUp:
		if to := s.Toward(action); to.OnMap() && !walledOff(s.Cell, to) {
			s.Cell = to
		}
	case action == PickUp && s.Passenger == stand:
		s.Passenger = InTaxi
	case action == DropOff && s.Passenger == InTaxi && stand >= 0:
		s.Passenger = stand
		if s.Delivered() {
			return s, deliveryReward, true
		}
	default:
		return s, mistakeReward, false
	}
	return s, stepReward, false
}

// stand is the one in the cell, or −1.
func (c Cell) stand() int { return slices.Index(Stands[:], c) }

func walledOff(from, to Cell) bool {
	return from.Row == to.Row && slices.Contains(Walls[:], Cell{from.Row, min(from.Col, to.Col)})
}
