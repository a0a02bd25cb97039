package panel

import (
	"fmt"
	"slices"
	"strconv"

	"qplayground/game/app"
	"qplayground/game/ui/control"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// This file is the controls that only a grid has. Any other world gets none of them.

func (b builder) gridSettings() []*node {
	world := grid.Of(b.Run.World())
	if world == nil {
		return nil
	}
	side := func(name, label string, cells int) *node {
		return when(!b.View.Hidden(name), &node{
			Kind: control.Field, ID: name, Label: label, Help: fmt.Sprintf("From 1 to %d. The top left corner stays put.", param.MaxSide),
			Value: strconv.Itoa(cells), Command: sets(name, nil),
		})
	}
	setting := func(key string) *node { return b.setting(key, world.Keys(), nil) }
	return []*node{
		when(!b.View.Hidden("grid"), row(
			button("blank", "Start blank", "An empty world of this size, with no slip or wind. The present one is kept.", app.Blank()),
			button("maze", "Generate a maze", "A new maze of this size. The present world is kept.", app.Maze()),
			when(!b.Work.InLesson(), newGraphButton("new-graph")))),
		b.itemTools(),
		side("rows", "Rows", world.Rows()), side("cols", "Columns", world.Cols()),
		setting("step_reward"), setting("slip"),
		b.fold("physics", "Noise, bumps, wind, moves", setting("step_noise"), setting("bump_reward"), setting("wind"), setting("gusts"),
			setting("moves"), setting("stay"), setting("blocked"), setting("action_order")),
	}
}

// tileSetting is the control for one key of a state's tile, or nil if it has none.
func (b builder) tileSetting(key string, state int) *node {
	world := grid.Of(b.Run.World())
	if world == nil {
		return nil
	}
	tile := world.At(world.Cell(state))
	applies := !tile.Wall && (key != "to" || tile.Then == grid.Jump)
	return when(applies, b.setting(key, tile.Keys(), app.ForState(world.StateName(state))))
}

func (b builder) tileSettings(state int) (usual []*node, rare *node) {
	setting := func(key string) *node { return b.tileSetting(key, state) }
	world := grid.Of(b.Run.World())
	if world == nil {
		return nil, nil
	}
	// A key that the tile uses comes out of the fold.
	tile := world.At(world.Cell(state))
	usual = []*node{setting("reward"), when(tile.Special() && tile.Then != grid.End || tile.Once, setting("once")), setting("then"), setting("to")}
	folded := []*node{setting("noise"), setting("when"), setting("start")}
	for _, key := range []string{"gives", "needs"} {
		if tile.Keys().Has(key) {
			usual = append(usual, setting(key))
		} else {
			folded = append(folded, setting(key))
		}
	}
	usual = append(usual, when(world.Combinations() > 1, b.fold("carried", "This cell with other items", b.carried(world, state)...)))
	return usual, b.fold("tile", "Noise, timing, start, keys", folded...)
}

// carried has a box for each item, which selects the same cell with or without it.
func (b builder) carried(world *grid.World, state int) (boxes []*node) {
	combination := world.Combination(state)
	for i, item := range world.Items() {
		boxes = append(boxes, &node{
			Kind: control.Check, ID: "carried-" + strconv.Itoa(i), Label: "With " + world.ItemName(item), On: combination>>i&1 == 1,
			Command: does(app.Select(world.StateWith(world.Cell(state), combination^1<<i), app.NoAction)),
		})
	}
	return boxes
}

// itemTools are in the World tab, so that the toolbar has no more buttons for them.
func (b builder) itemTools() *node {
	var buttons []*node
	for _, tool := range app.ItemTools {
		buttons = append(buttons, &node{
			Kind: control.Toggle, ID: "tool-" + tool.Name, Label: tool.Label, Help: tool.Help,
			Icon: tool.Icon, Color: tool.Color, On: b.View.Tool == tool.Name, Command: does(app.ChooseTool(tool.Name)),
		})
	}
	return when(!b.View.Hidden("tools") && !b.View.Locked("grid"), group(control.Row, "Tools for items", buttons...))
}

// inToolbar is the tool to show in another's place: a coin, key or door stands in for the reward while it is chosen.
func (b builder) inToolbar(tool app.Tool) app.Tool {
	at := slices.IndexFunc(app.ItemTools, func(item app.Tool) bool { return item.Name == b.View.Tool })
	if tool.Name != "reward" || at < 0 {
		return tool
	}
	return app.ItemTools[at]
}

// brush sets what the chosen tool paints. It is nil for a tool with nothing to set.
func (b builder) brush() *node {
	switch b.View.Tool {
	case "reward", "coin":
		return &node{
			Kind: control.Field, ID: "brush", Label: "Amount", Help: "The reward that this tool paints.",
			Value: param.Show(b.View.Reward), Command: app.ChooseReward,
		}
	case "key", "door":
		return &node{
			Kind: control.Field, ID: "brush-item", Label: "Name", Style: control.Bare, Help: "A key opens each door of the same name.",
			Value: b.View.Item, Command: app.ChooseItem,
		}
	}
	return nil
}
