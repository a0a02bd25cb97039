package run

import (
	"fmt"
	"reflect"
	"slices"

	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
)

// Edit makes changes at the present step, or refuses them all and changes
// nothing. Whatever people did later in the run is dropped: this is a new branch.
func (r *Run) Edit(changes ...document.Change) error {
	setup, editsOnly := r.setup, true
	changes = slices.Clone(changes)
	for i := range changes {
		changes[i].Step = r.doc.Step
		editsOnly = editsOnly && changes[i].Edits()
		var err error
		setup, err = setup.Apply(&changes[i])
		if err != nil {
			return err
		}
	}
	if OnlyCosmetic(changes) {
		return r.redraw(setup, changes)
	}
	scheduled := slices.DeleteFunc(slices.Clone(r.doc.Changes[r.applied:]), func(c document.Change) bool { return !c.Scheduled })
	if _, err := setup.After(scheduled); err != nil {
		return fmt.Errorf("that clashes with a change that this map has scheduled: %w", err)
	}

	doc, applied := r.doc, r.applied
	beforeStart := doc.Step == 0 && applied == 0 && editsOnly
	if applied > 0 && len(changes) == 1 && supersedes(&changes[0], &doc.Changes[applied-1]) {
		applied--
	}
	switch {
	case beforeStart:
		doc.Setup, doc.Changes, doc.Log = setup.Settled(), scheduled, doc.Log.Renamed(setup.Renamings)
	case applied == len(doc.Changes):
		// Earlier copies of the document end sooner, so they can share the log.
		doc.Changes = append(doc.Changes, changes...)
	default:
		doc.Changes = slices.Concat(doc.Changes[:applied], changes, scheduled)
	}
	if err := doc.CheckSize(); err != nil {
		return err
	}

	doc.Experiment = followRenamings(doc.Experiment, changes)
	r.doc, r.applied, r.reached = doc, applied, doc.Step
	r.expect()
	r.checkpoints.dropAfter(doc.Step)
	if beforeStart {
		r.restart()
	} else {
		r.applyDue(false)
	}
	return nil
}

// OnlyCosmetic reports whether there are changes, and they alter nothing but the drawing.
func OnlyCosmetic(changes []document.Change) bool {
	return len(changes) > 0 && len(document.Substantial(changes)) == 0
}

// redraw makes cosmetic changes. They begin no branch, so whatever comes later in the run is kept.
func (r *Run) redraw(setup document.Setup, changes []document.Change) error {
	doc, applied := r.doc, r.applied
	if doc.Step == 0 && applied == 0 {
		doc.Setup = setup.Settled()
	} else {
		if applied > 0 && len(changes) == 1 && supersedes(&changes[0], &doc.Changes[applied-1]) {
			applied--
		}
		doc.Changes = slices.Concat(doc.Changes[:applied], changes, doc.Changes[r.applied:])
		applied += len(changes)
	}
	if _, err := setup.After(doc.Changes[applied:]); err != nil {
		return err
	}
	if err := doc.CheckSize(); err != nil {
		return err
	}
	r.doc, r.applied = doc, applied
	r.checkpoints.dropAfter(doc.Step)
	r.enter(setup)
	return nil
}

// supersedes reports whether the earlier change leaves no trace once the later
// is made, as when a slider is dragged while paused.
func supersedes(later, earlier *document.Change) bool {
	if edit, cosmetic := later.Edit.(maps.Cosmetic); cosmetic {
		return later.Step == earlier.Step && !earlier.Scheduled && edit.Supersedes(earlier.Edit)
	}
	if later.Kind != document.Set || earlier.Kind != document.Set || earlier.Scheduled {
		return false
	}
	p := param.Key(later.Key)
	return later.Step == earlier.Step && later.Key == earlier.Key && later.Agent == earlier.Agent &&
		p.Scope == param.InAgent && p.Kind == param.Number && p.Key != "initial_q"
}

// Branches reports whether an edit now would drop something done later.
func (r *Run) Branches() bool { return r.doc.Step < r.End() }

// Replace swaps in another document whose branch reaches the step end. It keeps
// whatever the two runs have in common, so it may stand at any step afterwards.
func (r *Run) Replace(doc document.Document, end int64) {
	old := r.doc
	doc.Changes = slices.Clip(doc.Changes)
	r.doc, r.reached = doc, end
	r.expect()
	if old.World != doc.World || old.Seed() != doc.Seed() || !slices.EqualFunc(old.Agents, doc.Agents, param.Values.Equal) ||
		recipeOf(&old) != recipeOf(&doc) && (UsesLog(&old) || UsesLog(&doc)) {
		r.checkpoints = nil
		r.restart()
		return
	}
	common := 0
	for common < min(len(old.Changes), len(doc.Changes)) && reflect.DeepEqual(old.Changes[common], doc.Changes[common]) {
		common++
	}
	parting := int64(param.MaxStep)
	for _, changes := range [][]document.Change{old.Changes, doc.Changes} {
		if common < len(changes) {
			parting = min(parting, changes[common].Step)
		}
	}
	r.checkpoints.dropAfter(parting)
	r.doc.Step = old.Step
	if old.Step > parting || r.applied > common {
		r.restore(r.checkpoints.before(parting))
	}
	r.applyDue(false)
}

// applyDue holds back a hand-driven move until the run departs from its step,
// so that an edit made there can still replace it.
func (r *Run) applyDue(departing bool) {
	for ; r.applied < len(r.doc.Changes); r.applied++ {
		change := &r.doc.Changes[r.applied]
		if change.Step > r.doc.Step || change.Kind == document.Drive && !departing {
			return
		}
		before := r.setup
		after, err := before.Apply(change)
		must(err)
		if after.World != before.World {
			for _, agent := range r.Agents {
				agent.outcome = r.DescribeMove(agent)
			}
		}
		edited := r.enter(after)
		for i, agent := range r.Agents {
			must(effect(change, before, after, r.MDP(), edited, i)(agent.Agent))
			agent.Taped = agent.Taped && after.World.Renumbering(before.World) == nil
		}
	}
}

// effect is what a change does to one agent. Live runs and experiments share it.
func effect(c *document.Change, before, after document.Setup, mdp *rl.MDP, edited []int, index int) func(*rl.Agent) error {
	renumbering := after.World.Renumbering(before.World)
	// Applying the change has shown that any names in it are the world's.
	action := slices.Index(after.World.ActionNames(), c.Action)
	return func(agent *rl.Agent) error {
		switch {
		case renumbering != nil:
			agent.Renumber(mdp, rl.Renumbering{
				FormerState: renumbering, FormerActions: formerActions(before.World, after.World),
				Standing: before.World.Renumbering(after.World)(agent.State()),
			})
		case after.World != before.World:
			agent.Adapt(mdp, edited)
		case c.Kind == document.Drive && mdp.Permitted(agent.State()).Has(action):
			return agent.Force(action)
		case c.Kind == document.TypeValue && c.Reaches(index):
			state, _ := after.World.StateNamed(c.State)
			value, _ := c.Value.(float64)
			return agent.SetValue(state, action, value)
		case c.Kind == document.Set:
			return agent.Configure(after.Agents[index].Settings())
		}
		return nil
	}
}

// formerActions matches actions by name, since adding some may move the others.
func formerActions(before, after maps.World) (former []int) {
	for _, name := range after.ActionNames() {
		former = append(former, slices.Index(before.ActionNames(), name))
	}
	return former
}
