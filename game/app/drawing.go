package app

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"qplayground/game/draw/figure"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// A Tool is what the pointer does on the board.
type Tool struct {
	Name, Label, Help string
	// Icon and Color are as control.Node has them.
	Icon, Color string
	tile        *grid.Tile
}

// Tools are in the order of the toolbar and of the keys 1 to 9.
var Tools = []Tool{
	{"inspect", "Inspect", "Select a cell or an arrow to see its numbers. Drag to pan.", "pointer", "soft", nil},
	{"wall", "Wall", "The agent cannot enter a wall.", "square", "wall", grid.Wall},
	{"start", "Start", "Episodes begin here. With several, each is equally likely.", "ring", "accent", grid.Start},
	{"goal", "Goal", "Pays +10 and ends the episode.", "square", "goal", grid.Goal},
	{"pit", "Pit", "Costs 10 and ends the episode.", "square", "pit", grid.Pit},
	{"cliff", "Cliff", "Costs 100 and sends the agent back to the start.", "square", "cliff", grid.Cliff},
	{"reward", "Reward", "Pays any amount each time the agent enters.", "disc", "reward", grid.TileFor(grid.Rule{Pays: true, Reward: 1})},
	{"jump", "Jump", "Sends the agent to another cell: choose where from, then where to.", "diamond", "jump", nil},
	{"erase", "Erase", "Makes a cell plain again.", "eraser", "soft", grid.Plain},
}

func toolNames(tools []Tool) (names []string) {
	for _, tool := range tools {
		names = append(names, tool.Name)
	}
	return names
}

// Paints reports whether the chosen tool draws.
func (a *App) Paints() bool { return a.Tool != "inspect" && a.Tool != "drive" }

func (a *App) chooseTool(args Args) error {
	tool, err := args.word("tool", append(toolNames(Tools), "drive")...)
	if err != nil {
		return err
	}
	if guard := map[bool]string{true: "inspector", false: "grid"}[tool == "drive"]; tool != "inspect" && a.Locked(guard) {
		return nil
	}
	a.Tool, a.JumpFrom, a.Announcement = tool, nil, "Tool: "+tool+"."
	switch tool {
	case "drive":
		a.halt()
		a.Dialog = Dialog{} // a narrow embed has the button in one, over the board
		a.inform("Tap beside the agent, or use the arrow keys on the board, to move it.")
	case "jump":
		a.inform("Choose the cell to jump from.")
	}
	return nil
}

func (a *App) chooseBrush(args Args) error {
	reward, err := args.number("reward", -rl.MaxReward, rl.MaxReward)
	if err == nil {
		a.Brush = reward
	}
	return err
}

// paint puts a tool's tile on one cell.
func (a *App) paint(args Args) error {
	cell, err := args.Cell(a.Run.World())
	if err != nil {
		return err
	}
	tile, err := a.tileFor(args)
	if err != nil {
		return err
	}
	return a.cover(tile, cell)
}

func (a *App) tileFor(args Args) (*grid.Tile, error) {
	name, err := args.word("tool", toolNames(Tools[1:])...)
	if err != nil {
		return nil, err
	}
	rule := grid.Rule{Then: grid.Jump}
	if name != "jump" {
		rule = Tools[slices.Index(toolNames(Tools), name)].tile.Rule
	} else if rule.To, err = grid.ParseCell(args["to"]); err != nil {
		return nil, fmt.Errorf("a jump needs a target, to: %w", err)
	}
	if name == "reward" {
		rule.Reward = a.Brush
	}
	if args.has("reward") {
		if !rule.Special() {
			return nil, fmt.Errorf("the %s tool takes no reward", name)
		}
		rule.Pays = true
		rule.Reward, err = args.number("reward", -rl.MaxReward, rl.MaxReward)
	}
	return grid.TileFor(rule), err
}

// stroke applies the chosen tool to a cell, or to a list of cells on the grid.
func (a *App) stroke(args Args) error {
	cells, listed := args["cells"].([]grid.Cell)
	if !listed {
		cell, err := args.Cell(a.Run.World())
		if err != nil {
			return err
		}
		if cells = []grid.Cell{cell}; a.Tool == "jump" {
			return a.placeJump(cell)
		}
	}
	tile, err := a.tileFor(Args{"tool": a.Tool})
	if err != nil {
		return err
	}
	return a.cover(tile, cells...)
}

func (a *App) placeJump(cell grid.Cell) error {
	from := a.JumpFrom
	if from == nil {
		a.JumpFrom = &cell
		a.inform("Now choose where the jump lands.")
		return nil
	}
	if *from != cell {
		if err := a.cover(grid.TileFor(grid.Rule{Then: grid.Jump, To: cell}), *from); err != nil {
			return err
		}
	}
	a.JumpFrom = nil
	return nil
}

// cover paints the cells that do not have the tile's rule already.
func (a *App) cover(tile *grid.Tile, cells ...grid.Cell) error {
	cells = slices.DeleteFunc(cells, func(c grid.Cell) bool { return a.Run.World().At(c).Rule == tile.Rule })
	if cells = a.paintable(tile, cells); len(cells) == 0 {
		return nil
	}
	hadStart := a.Run.World().HasStart()
	err := a.edit(document.Change{Kind: document.Paint, Patches: []grid.Patch{{Tile: tile, Cells: cells}}})
	if hadStart && !a.Run.World().HasStart() {
		a.inform("There is no start now, so episodes begin on any plain cell.")
	}
	if err == nil && !a.history.inGesture {
		a.Announcement = figure.CellWords(a.Run.World(), cells[len(cells)-1]) + "."
	}
	return err
}

func (a *App) blank(Args) error {
	world := a.Run.World()
	a.startAfresh("My world", grid.Blank(world.Rows(), world.Cols(), world.Keys))
	a.Tool = "goal"
	a.inform("A blank world. Place a goal, then draw whatever you like.")
	return nil
}

func (a *App) maze(Args) error {
	world := a.Run.World()
	a.startAfresh("Maze", grid.Maze(max(world.Rows(), 5), max(world.Cols(), 5), world.Keys, rand.Int64()))
	return nil
}

// startAfresh begins a new piece of work with the same agents. The old one stays saved.
func (a *App) startAfresh(title string, world *grid.World) {
	old := a.Document()
	doc := document.Document{Top: param.Values{"title": title, "seed": old.Top.Get("seed")}, View: old.View}
	doc.World, doc.Agents = world, a.Run.Setup().Agents
	a.switchTo(doc, Origin{})
}
