package link

import (
	"slices"

	"qplayground/maps/param"
)

// Groups are the parts of the screen that hide= and lock= can name, besides document keys.
var Groups = []string{"tools", "transport", "agent", "world", "experiment", "inspector", "plot"}

var groupByScope = map[param.Scope]string{
	param.InTile: "tools", param.InWorld: "world", param.InAgent: "agent", param.InDataset: "agent", param.InExperiment: "experiment",
}

// GroupOf is the group of controls that a key belongs to, or "".
func GroupOf(name string) string {
	switch name {
	case "grid", "rows", "cols":
		return "tools"
	case "speed", "step", "sweeps":
		return "transport"
	case "seed", "dataset", "csv":
		return "agent"
	}
	if p := param.Key(name); p != nil {
		return groupByScope[p.Scope]
	}
	return ""
}

// Covers reports whether a list of keys and groups takes in a key or group.
// Drawing belongs to the grid and the world as well as to the tools.
func Covers(list []string, name string) bool {
	return slices.ContainsFunc(list, func(listed string) bool {
		group := GroupOf(name)
		return listed == name || listed == group || group == "tools" && (listed == "grid" || listed == "world")
	})
}
