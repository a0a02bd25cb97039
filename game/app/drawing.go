package app

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

var errNotAGrid = errors.New("this world is not a grid")

// grid is the present world, or nil if that is of another kind.
func (e *Editor) grid() *grid.World { return grid.Of(e.run.World()) }

// reshape sets rows, cols or grid, which are keys to a script but edits to a document.
func (e *Editor) reshape(key string, typed any) error {
	switch {
	case e.grid() == nil:
		return errNotAGrid
	case key == "grid":
		drawing, _ := typed.(string)
		return e.redraw(drawing)
	}
	return e.resize(key, typed)
}

func (e *Editor) paint(brush Brush, cells ...grid.Cell) error {
	for _, cell := range cells {
		if err := e.grid().CheckCell(cell); err != nil {
			return err
		}
	}
	tile, err := brush.tile(e.view)
	if err != nil {
		return err
	}
	return e.cover(grid.Patch{Tile: tile, Cells: cells})
}

func (e *Editor) stroke(cells []grid.Cell) error {
	if e.view.Tool == "jump" && len(cells) == 1 {
		return e.placeJump(cells[0])
	}
	if err := e.paint(Brush{Tool: e.view.Tool}, cells...); err != nil {
		return err
	}
	if len(cells) == 1 {
		e.advise(cells[0])
	}
	return nil
}

// advise follows a click that may not do what people expect.
func (e *Editor) advise(cell grid.Cell) {
	world := e.grid()
	switch tile := world.At(cell); {
	case e.view.Tool == "reward" && tile.Name() == "reward" && tile.Reward > 0:
		coin := Paint(cell, Brush{Tool: "coin", Reward: &tile.Reward})
		e.feedback.offer("The agent gets this reward every time that it enters.", "Make it a coin", coin)
	case e.view.Tool == "door" && tile.Needs != "" && !world.Holds(world.Combinations()-1, tile.Needs):
		e.feedback.offer("This door stays locked until the world has its key.", "Place a key", ChooseTool("key"))
	}
}

// placeJump takes the cell to jump from, and the next time the cell to land on.
func (e *Editor) placeJump(cell grid.Cell) error {
	if err := e.grid().CheckCell(cell); err != nil {
		return err
	}
	if e.view.JumpFrom == nil {
		e.view.JumpFrom = new(e.grid().State(cell))
		e.feedback.inform("Now choose where the jump lands.")
		return nil
	}
	if from := e.grid().Cell(*e.view.JumpFrom); from != cell {
		if err := e.paint(Brush{Tool: "jump", To: &cell}, from); err != nil {
			return err
		}
	}
	e.view.JumpFrom = nil
	return nil
}

// cover paints the cells that would change, and that a lesson allows, as one edit.
func (e *Editor) cover(patches ...grid.Patch) error {
	before := e.grid()
	var wanted []grid.Patch
	for _, patch := range patches {
		cells := slices.DeleteFunc(slices.Clone(patch.Cells), func(cell grid.Cell) bool { return before.At(cell).Rule == patch.Tile.Rule })
		cells = e.paintable(patch.Tile, cells)
		if len(cells) > 0 {
			wanted = append(wanted, grid.Patch{Tile: patch.Tile, Cells: cells})
		}
	}
	if wanted == nil {
		return nil
	}
	if err := e.work.edit(document.Change{Kind: document.EditWorld, Edit: grid.Paint(wanted)}); err != nil {
		return err
	}
	if before.HasStart() && !e.grid().HasStart() {
		e.feedback.inform("There is no start now, so episodes begin on any plain cell.")
	}
	if !e.work.history.inGesture {
		e.feedback.Announcement = figure.StateWords(e.grid(), e.grid().State(wanted[0].Cells[0])) + "."
	}
	return nil
}

// paintable leaves out the cells that a step with a list of tools would fail the work for.
func (e *Editor) paintable(tile *grid.Tile, cells []grid.Cell) []grid.Cell {
	course := &e.work.Course
	if !e.work.InLesson() || course.Current().Draw == nil {
		return cells
	}
	step, began := course.Current(), grid.Of(course.Setup().World)
	return slices.DeleteFunc(cells, func(cell grid.Cell) bool {
		breach := step.PaintBreach(began, cell, tile)
		if breach != "" {
			e.feedback.inform(breach)
		}
		return breach != ""
	})
}

func (e *Editor) setTile(p *param.Param, value any, target *Target) error {
	cells, err := e.tileCells(p, target)
	if err != nil {
		return err
	}
	world := e.grid()
	tile := world.At(cells[0])
	if tile.Wall {
		return fmt.Errorf("%v is a wall, which has no %s; erase it first", cells[0], p.Key)
	}
	keys := tile.Keys().With(p.Key, value)
	switch {
	case p.Key == "to" && value != nil:
		keys = keys.With("then", "jump")
	case p.Key == "then" && value != "jump":
		keys = keys.With("to", nil)
	case p.Key == "then" && !keys.Has("to"):
		start := world.Cell(int(e.run.MDP().Starts()[0]))
		keys = keys.With("to", []int{start.Row, start.Col})
	}
	rule, err := grid.RuleOf(keys)
	if err != nil {
		return err
	}
	next := grid.TileFor(rule)
	if next.Symbol == 0 && (tile.Special() || tile.Gives != "" || tile.Needs != "") {
		next.Symbol = tile.Symbol
	}
	return e.cover(grid.Patch{Tile: next, Cells: cells})
}

func (e *Editor) tileCells(p *param.Param, target *Target) ([]grid.Cell, error) {
	switch {
	case e.grid() == nil:
		return nil, fmt.Errorf("%s is a setting of a grid's tiles, and %w", p.Key, errNotAGrid)
	case target.Symbol != 0:
		return e.grid().CellsWith(target.Symbol)
	case target.State != "":
		state, err := e.grid().StateNamed(target.State)
		return []grid.Cell{e.grid().Cell(state)}, err
	}
	return nil, fmt.Errorf("%[1]s belongs to a tile: give a row and col, or a name such as tiles.G.%[1]s", p.Key)
}

// resize takes "rows" or "cols". What it cuts off is named, and kept as an earlier version.
func (e *Editor) resize(side string, typed any) error {
	size, err := param.ParseWhole(side, typed, 1, param.MaxSide)
	if err != nil {
		return err
	}
	world, before := e.grid(), e.work.snapshot()
	rows, cols := world.Rows(), int(size)
	if side == "rows" {
		rows, cols = int(size), world.Cols()
	}
	if rows == world.Rows() && cols == world.Cols() {
		return nil
	}
	if err := e.work.edit(document.Change{Kind: document.EditWorld, Edit: grid.Resize{Rows: rows, Cols: cols}}); err != nil {
		return err
	}
	if lost := cutOff(world, e.grid()); lost != "" {
		e.work.dropped = append(e.work.dropped, dropped{before, "before it was made smaller"})
		e.feedback.offer("The smaller world leaves out "+lost+".", "Undo", Undo())
	}
	return nil
}

// cutOff counts, in words, the tiles of a world that lie outside a smaller one.
func cutOff(world, smaller *grid.World) string {
	var names []string
	counts := map[string]int{}
	for cell, tile := range world.All() {
		if smaller.Contains(cell) || tile.Rule == grid.Plain.Rule {
			continue
		}
		if counts[tile.Name()] == 0 {
			names = append(names, tile.Name())
		}
		counts[tile.Name()]++
	}
	for i, name := range names {
		names[i] = numeral.Plural(counts[name], name+" cell")
	}
	return strings.Join(names, ", ")
}

func (e *Editor) redraw(drawing string) error {
	setup := e.run.Setup()
	world, err := e.grid().Redrawn(drawing)
	if err != nil {
		return err
	}
	return e.work.edit(setup.ChangesTo(document.Setup{World: world, Agents: setup.Agents})...)
}

func (e *Editor) blank() error {
	world := e.grid()
	if err := e.beginWith("My world", grid.Blank(world.Rows(), world.Cols(), nil)); err != nil {
		return err
	}
	e.inviteGoal()
	return nil
}

func (e *Editor) newGrid() {
	e.beginAfresh("My world", grid.Blank(5, 7, nil))
	e.inviteGoal()
}

func (e *Editor) inviteGoal() {
	if !e.view.Locked("grid") && !e.view.Lecture.On {
		e.view.Tool = "goal"
		e.feedback.inform("A blank world. Place a goal, then draw whatever you like.")
	}
}

func (e *Editor) maze() error {
	world := e.grid()
	rows, cols := world.Rows(), world.Cols()
	if !e.work.InLesson() {
		rows, cols = max(rows, 5), max(cols, 5)
	}
	err := e.beginWith("Maze", grid.Maze(rows, cols, world.Keys(), rand.Int64()))
	e.work.drop("as it was generated") // there is nowhere else to get it from again
	return err
}

// beginWith opens a world as a new piece of work with the same agents, and the
// old one stays saved. In a lesson it is drawn over the task's own, so as not to leave that.
func (e *Editor) beginWith(title string, world *grid.World) error {
	if e.work.InLesson() {
		e.jobs.cancel()
		e.work.drop("before the board was cleared")
		return e.cover(e.grid().PatchesTo(world)...)
	}
	old := e.work.Document()
	doc := document.Document{Top: param.Values{"title": title, "seed": old.Top.Get("seed")}, View: old.View}
	doc.World, doc.Agents = world, e.run.Setup().Agents
	e.opener.switchTo(&Piece{}, doc, 0)
	return nil
}
