package lesson

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"qplayground/game/run/numeral"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// breach says how some work goes beyond what the step unlocks, or is "". It
// trusts nothing in the work, which a student may have written by hand.
func (c *Controls) breach(setup, work document.Document) string {
	if c.Locks("seed") && work.Seed() != setup.Seed() {
		return fmt.Sprintf("The seed is %d, but it is locked at %d.", work.Seed(), setup.Seed())
	}
	if c.Locks("algorithm") && len(work.Agents) != len(setup.Agents) {
		return "The number of agents was changed, but it is locked."
	}
	if c.Locks("dataset") && !reflect.DeepEqual(work.Log, setup.Log) {
		return "The dataset was changed, but it is locked."
	}
	found := cmp.Or(c.keyBreach(param.InWorld, setup.World.Keys(), work.World.Keys()), c.keyBreach(param.InDataset, setup.Dataset, work.Dataset))
	for i, agent := range work.Agents {
		found = cmp.Or(found, c.keyBreach(param.InAgent, setup.Agents[min(i, len(setup.Agents)-1)], agent))
	}
	return cmp.Or(found, c.worldBreach(setup.World, work.World), c.historyBreach(setup, work.Changes))
}

func (c *Controls) keyBreach(scope param.Scope, wanted, found param.Values) string {
	for _, p := range param.In(scope) {
		// A key that neither sets follows the algorithm's default, which is as it should be.
		if (wanted.Has(p.Key) || found.Has(p.Key)) && !p.Inert && c.Locks(p.Key) && !param.SameValue(wanted.Get(p.Key), found.Get(p.Key)) {
			return fmt.Sprintf("%s is %s, but it is locked at %s.", p.Label,
				cmp.Or(param.Show(found.Get(p.Key)), p.Unset), cmp.Or(param.Show(wanted.Get(p.Key)), p.Unset))
		}
	}
	return ""
}

func (c *Controls) historyBreach(setup document.Document, changes []document.Change) string {
	var scheduled []document.Change
	for i := range changes {
		if change := &changes[i]; change.Scheduled {
			scheduled = append(scheduled, *change)
		} else if breach := c.changeBreach(setup.World, change); breach != "" {
			return fmt.Sprintf("At step %s: %s", numeral.Count(change.Step), breach)
		}
	}
	if !slices.EqualFunc(scheduled, setup.Changes, sameChange) {
		return "The changes that the task schedules were altered."
	}
	return ""
}

func (c *Controls) changeBreach(world maps.World, change *document.Change) string {
	switch {
	case change.Kind == document.Set && c.Locks(change.Key):
		return param.Key(change.Key).Label + " was changed, but it is locked."
	case change.Kind == document.Drive && c.Locks("inspector"):
		return "A move was driven by hand, which this task does not allow."
	case change.Kind == document.TypeValue && c.Locks("inspector"):
		return "A Q-value was typed in, which this task does not allow."
	case change.Kind == document.EditWorld:
		return c.editBreach(world, change.Edit)
	}
	return ""
}

// worldBreach is for the world that the work began with.
func (c *Controls) worldBreach(wanted, found maps.World) string {
	if reflect.TypeOf(wanted) != reflect.TypeOf(found) {
		return "The work is on another kind of world."
	}
	edits, _ := wanted.EditsTo(found)
	for _, edit := range edits {
		if breach := c.editBreach(wanted, withoutRenaming(wanted, edit)); breach != "" {
			return breach
		}
	}
	return ""
}

func (c *Controls) editBreach(began maps.World, edit maps.Edit) string {
	if _, cosmetic := edit.(maps.Cosmetic); cosmetic || link.Covers(c.Unlock, "grid") {
		return ""
	}
	if breach, isDrawing := c.drawingBreach(began, edit); isDrawing {
		return breach
	}
	return "The world was changed, but it is locked."
}

func sameChange(a, b document.Change) bool {
	return a.Step == b.Step && a.Kind == b.Kind && a.Key == b.Key && a.Agent == b.Agent && param.SameValue(a.Value, b.Value) &&
		reflect.DeepEqual(effectOf(a.Edit), effectOf(b.Edit))
}
