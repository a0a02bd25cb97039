package app

import (
	"slices"

	"qplayground/maps"
)

// Hidden reports whether a key or group of controls is to be left out.
func (a *App) Hidden(name string) bool { return covers(a.Display.Hide, name) || a.lessonHides(name) }

// Locked reports whether the user may not change a key or use a group. What is
// hidden is locked too, or its shortcuts would still work; but hiding the
// transport leaves the keyboard a way to pause.
func (a *App) Locked(name string) bool {
	if name == "open" {
		// Opening something else would get round every lock.
		return len(a.Display.Lock) > 0
	}
	return covers(a.Display.Lock, name) || a.lessonLocks(name) || name != "transport" && a.Hidden(name)
}

// Allowed reports whether the user may run a command.
func (a *App) Allowed(name string, args Args) bool {
	if name == "set" {
		return !a.Locked(settingName(args))
	}
	guard := commands[name].guard
	return guard == "" || !a.Locked(guard)
}

func covers(list []string, name string) bool {
	return len(list) > 0 && slices.ContainsFunc(groupsOf(name), func(group string) bool { return slices.Contains(list, group) })
}

// groupsOf lists the names that stand for a key, itself included.
func groupsOf(name string) []string {
	drawing := []string{name, "grid", "tools", "world"}
	p := maps.Key(name)
	switch {
	case name == "grid" || name == "rows" || name == "cols":
		return drawing
	case name == "speed" || name == "step" || name == "sweeps":
		return []string{name, "transport"}
	case name == "dataset" || name == "csv" || p != nil && p.Scope == maps.InDataset:
		return []string{name, "agent"}
	case p == nil || p.Scope == maps.InView:
		return []string{name}
	case p.Scope == maps.InTile:
		return drawing
	case p.Scope == maps.InAgent || name == "seed":
		return []string{name, "agent"}
	case p.Scope == maps.InExperiment:
		return []string{name, "experiment"}
	}
	return []string{name, "world"}
}
