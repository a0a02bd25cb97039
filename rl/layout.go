package rl

import "fmt"

// A Layout arranges an MDP's states as the cells of a picture, in reading
// order. Only a network's coordinates and image inputs look at it. Without one
// they see the states as a single row of blank cells.
type Layout struct {
	Rows, Cols int
	// Items is how many things can be carried. The picture's states are repeated for each
	// combination of them: state = combination × cells + cell, with bit i set for item i.
	Items    int
	Channels int
	// Pixel fills in a state's channels, which start at 0, with numbers from
	// about −1 to 1. It must give the same answers for ever, on any goroutine.
	Pixel func(state int, channels []float64)
}

// SetLayout says where the states lie; agents notice at their next Reset, Adapt
// or Reshape. It panics unless the layout has one place for each state.
func (m *MDP) SetLayout(layout Layout) {
	if layout.Rows < 1 || layout.Items < 0 || layout.states() != m.states || layout.Channels < 0 {
		panic(fmt.Sprintf("rl: a layout of %d×%d×%d does not fit %d states", layout.Rows, layout.Cols, layout.Channels, m.states))
	}
	m.layout = layout
}

// Items is how many things the layout says can be carried.
func (m *MDP) Items() int { return m.layout.Items }

func (l *Layout) cells() int  { return l.Rows * l.Cols }
func (l *Layout) states() int { return l.cells() << l.Items }

// cell numbers the state at an offset from another with the same items, or reports that there is none.
func (l *Layout) cell(state, down, right int) (int, bool) {
	row, col := state/l.Cols%l.Rows+down, state%l.Cols+right
	return state + down*l.Cols + right, row >= 0 && row < l.Rows && col >= 0 && col < l.Cols
}
