package lesson

import (
	"slices"
	"strings"

	"qplayground/maps/link"
	"qplayground/maps/param"
)

// Controls say what a step shows and what a student may change. The lists hold
// document keys and groups, as a link's hide= and lock= do. Whatever is not
// unlocked is locked, so a key added later cannot open a hole in old homework.
type Controls struct {
	// Show is nil to show everything.
	Show, Hide, Unlock []string
	// Draw names the tools that may be used on cells that start plain.
	Draw []string

	Tab string
	// Select names the state to select, or is "".
	Select string
}

// moreGroups can be named besides a link's groups and document keys.
var moreGroups = []string{"grid", "table", "score", "notes", "dataset"}

// revealing are the parts of the screen that show exact values.
var revealing = []string{"layer", "score", "table", "notes", "plot", "experiment"}

// hideAnswer leaves out what would give a prediction away, for a step that does
// not say what to show. A layer stays only if the step's own settings choose it.
func (s *Step) hideAnswer(settings []setting) {
	s.Hide = append(s.Hide, revealing...)
	if s.After > 0 {
		s.Hide = append(s.Hide, "transport")
	}
	if !slices.ContainsFunc(settings, func(set setting) bool { return strings.EqualFold(set.key, "layer") }) {
		s.setup.View = s.setup.View.With("layer", nil)
	}
}

// Hides reports whether a key or group of controls is left out.
func (c *Controls) Hides(name string) bool {
	return link.Covers(c.Hide, name) || c.Show != nil && !link.Covers(c.Show, name) && !c.unlocks(name)
}

// Locks reports whether a key or group may not be used. What cannot affect a
// mark is usable whenever it is shown. Unlocking the inspector allows typed
// Q-values and hand-driven moves.
func (c *Controls) Locks(name string) bool {
	p := param.Key(name)
	if name == "transport" || name == "step" || name == "experiment" || p != nil && (p.Scope == param.InView || p.Scope == param.InExperiment) {
		return c.Hides(name)
	}
	return !c.unlocks(name)
}

func (c *Controls) unlocks(name string) bool {
	return link.Covers(c.Unlock, name) || name == "grid" && c.Draw != nil
}
