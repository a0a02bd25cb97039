package app

import (
	"slices"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

func (a *App) lessonHides(name string) bool { return a.InLesson() && a.Course.Current().Hides(name) }

// lessonLocks holds everything still until there is a name, since that decides the numbers.
func (a *App) lessonLocks(name string) bool {
	return a.InLesson() && (a.Course.NeedsName() || a.Course.Current().Locks(name))
}

// paintable leaves out the cells that a step with a list of tools would fail the work for.
func (a *App) paintable(tile *grid.Tile, cells []grid.Cell) []grid.Cell {
	if !a.InLesson() || a.Course.Current().Draw == nil {
		return cells
	}
	step, began := a.Course.Current(), a.Course.Setup().World
	return slices.DeleteFunc(cells, func(cell grid.Cell) bool {
		breach := step.PaintBreach(began, cell, tile)
		if breach != "" {
			a.inform(breach)
		}
		return breach != ""
	})
}

// budgetLeft is how many more steps a task lets the run play.
func (a *App) budgetLeft() int64 {
	if !a.InLesson() || !a.Course.Current().JudgesRun() {
		return param.MaxStep
	}
	return a.Course.Current().Budget - a.Run.Step()
}

// followLesson stops a playing run at the budget, which no hand could do at speed.
func (a *App) followLesson() {
	if a.Playing && !a.Busy() && a.budgetLeft() <= 0 {
		a.halt()
		a.replayTo(a.Course.Current().Budget)
		a.inform("That is the whole budget. Check it, or reset and try again.")
		a.Revision++
	}
}
