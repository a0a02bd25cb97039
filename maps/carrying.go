package maps

// CountsAs reports whether being in a state is being at a target. In a world
// with items it is, wherever the cell is the same and at least the target's items are carried.
func CountsAs(w World, state, target int) bool {
	shape, inRows := w.(Rows)
	if !inRows || state < 0 {
		return state == target
	}
	cells := shape.Rows() * shape.Cols()
	return state%cells == target%cells && (target/cells)&^(state/cells) == 0
}
