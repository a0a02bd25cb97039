package panel

import (
	"fmt"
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
			button("maze", "Generate a maze", "A new maze of this size. The present world is kept.", app.Maze()))),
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
	return append(usual, b.carried(world, state)...), b.fold("tile", "Noise, timing, start, keys", folded...)
}

// carried has a box for each item, which selects the same cell with or without it.
func (b builder) carried(world *grid.World, state int) (boxes []*node) {
	combination := world.Combination(state)
	for i, item := range world.Items() {
		boxes = append(boxes, &node{
			Kind: control.Check, ID: "carried-" + strconv.Itoa(i), Label: "Show with " + world.ItemName(item), On: combination>>i&1 == 1,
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

// brush chooses among the reward tool and those that share its place, and sets
// what the chosen one paints. It is nil while any other tool is chosen.
func (b builder) brush() *node {
	kind := &node{
		Kind: control.Choice, ID: "brush-kind", Label: "Kind", Style: control.Bare, Value: b.View.Tool, Command: app.ChooseTool,
		Help:    "A reward comes on every entry, and a coin's once in an episode. A key opens each door of the same name.",
		Options: []control.Option{{Value: "reward", Label: "Every time"}, {Value: "coin", Label: "Coin"}, {Value: "key", Label: "Key"}, {Value: "door", Label: "Door"}},
	}
	field := &node{Kind: control.Field, Style: control.Bare}
	switch b.View.Tool {
	case "reward", "coin":
		field.ID, field.Label, field.Help = "brush", "Amount", "The reward that this tool paints."
		field.Value, field.Command = param.Show(b.View.Reward), app.ChooseReward
	case "key", "door":
		field.ID, field.Label, field.Help = "brush-item", "Name", "A key opens each door of the same name."
		field.Value, field.Command = b.View.Item, app.ChooseItem
	default:
		return nil
	}
	return tight(kind, field)
}
