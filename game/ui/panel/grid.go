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
		side("rows", "Rows", world.Rows()), side("cols", "Columns", world.Cols()),
		setting("step_reward"), setting("slip"),
		b.fold("physics", "Noise, bumps, wind, moves", setting("step_noise"), setting("bump_reward"), setting("wind"), setting("moves"), setting("blocked"), setting("action_order")),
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
	return []*node{setting("reward"), setting("then"), setting("to")},
		b.fold("tile", "Noise, timing, start", setting("noise"), setting("when"), setting("start"))
}
