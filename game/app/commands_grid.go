package app

import "qplayground/maps/grid"

// These are the rows of the table of commands that only a grid can take.

// Paint puts a tool's tile on one cell.
func Paint(cell grid.Cell, brush Brush) Command {
	return onGrid("paint", edits, func(a *App) error { return a.Editor.paint(brush, cell) })
}

// Stroke applies the chosen tool to some cells.
func Stroke(cells ...grid.Cell) Command {
	return onGrid("stroke", edits, func(a *App) error { return a.Editor.stroke(cells) })
}

// ChooseItem sets the name that the key and door tools give.
func ChooseItem(typed string) Command {
	return Command{"item", looks, unguarded, func(a *App) error { return a.View.chooseItem(typed) }}
}

// Blank begins an empty world of the present size.
func Blank() Command {
	return onGrid("blank", replaces, func(a *App) error { return a.Editor.blank() })
}

// NewGrid begins an empty world of the usual size, whatever kind is open.
func NewGrid() Command {
	return always("new-grid", replaces, "open", func(a *App) { a.Editor.newGrid() })
}

// Maze begins a random maze of the present size.
func Maze() Command {
	return onGrid("maze", replaces, func(a *App) error { return a.Editor.maze() })
}

// onGrid makes a command that needs the world to be a grid.
func onGrid(name string, e effect, run func(*App) error) Command {
	return Command{name, e, "grid", func(a *App) error {
		if a.Editor.grid() == nil {
			return errNotAGrid
		}
		return run(a)
	}}
}
