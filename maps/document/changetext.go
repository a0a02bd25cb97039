package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
)

// A changeReader reads the [[changes]] of a document with one kind of world.
type changeReader struct {
	editKeys []string
	readEdit func(*param.Table) maps.Edit
}

func (r changeReader) readAll(tables []*param.Table, setup Setup) (changes []Change) {
	for i, table := range tables {
		change := r.read(table, setup.World)
		table.Finish()
		if i > 0 && change.Step < changes[i-1].Step {
			table.Fail("step", fmt.Errorf("changes must be in order, but step %d follows step %d", change.Step, changes[i-1].Step))
		}
		if table.Err() != nil {
			return nil
		}
		var err error
		setup, err = setup.Apply(&change)
		table.Fail("step", err)
		changes = append(changes, change)
	}
	return changes
}

func (r changeReader) read(t *param.Table, world maps.World) Change {
	c := Change{Step: t.Whole("step", 0, param.MaxStep, 0), Scheduled: t.Flag("scheduled")}
	switch {
	case slices.ContainsFunc(r.editKeys, t.Has):
		c.Kind, c.Edit = EditWorld, r.readEdit(t)
	case t.Has("set"):
		readSet(t, &c)
	case t.Has("move"):
		c.Kind, c.Action = Drive, takeAction(t, "move", world)
	case t.Has("q"):
		c.Kind, c.Value = TypeValue, t.Parse("q", &param.Param{Key: "q", Default: 0.0, Min: -rl.MaxReward, Max: rl.MaxReward})
		c.State, c.Action = TakeState(t, stateKey(world), world), takeAction(t, "action", world)
		c.Agent = int(t.Whole("agent", 0, param.MaxAgents-1, AllAgents))
	default:
		t.Fail("step", fmt.Errorf("a change needs one of %s", strings.Join(slices.Concat(r.editKeys, []string{"set", "move", "q"}), ", ")))
	}
	if c.Scheduled && !c.Edits() {
		t.Fail("scheduled", errors.New("only "+strings.Join(r.editKeys, ", ")+" and set can be scheduled"))
	}
	return c
}

func readSet(t *param.Table, c *Change) {
	p, err := param.Find(t.Text("set"))
	if err == nil && p.Scope != param.InWorld && p.Scope != param.InAgent {
		err = fmt.Errorf("%s cannot change during a run", p.Key)
	}
	if err != nil {
		t.Fail("set", err)
		return
	}
	c.Kind, c.Key, c.Value = Set, p.Key, t.Parse("value", p)
	if p.Scope == param.InAgent {
		c.Agent = int(t.Whole("agent", 0, param.MaxAgents-1, AllAgents))
	}
}

// TakeState takes a required state, as a name or as [row, col], and returns its usual name.
func TakeState(t *param.Table, key string, world maps.World) string {
	state, err := world.StateNamed(param.Show(t.Take(key)))
	if err != nil {
		t.Fail(key, fmt.Errorf("%s: %w", key, err))
		return ""
	}
	return world.StateName(state)
}

func takeAction(t *param.Table, key string, world maps.World) string {
	action, err := maps.ActionNamed(world, t.Text(key))
	t.Fail(key, err)
	return world.ActionNames()[action]
}

func stateKey(world maps.World) string {
	if _, inRows := world.(maps.Rows); inRows {
		return "cell"
	}
	return "state"
}

// stateValue writes a state's name as TOML.
func stateValue(world maps.World, name string) string {
	_, inRows := world.(maps.Rows)
	if pair := param.SplitList(name); inRows && len(pair) == 2 {
		return "[" + strings.Join(pair, ", ") + "]"
	}
	return param.TOMLValue(name)
}

// writeChange takes the line that the world wrote for the change, if it is an edit.
func writeChange(out *strings.Builder, c *Change, world maps.World, editLine string) {
	fmt.Fprintf(out, "\n[[changes]]\nstep = %d\n", c.Step)
	if c.Scheduled {
		out.WriteString("scheduled = true\n")
	}
	switch c.Kind {
	case EditWorld:
		out.WriteString(editLine + "\n")
	case Set:
		fmt.Fprintf(out, "set = %q\n", c.Key)
		if c.Value != nil {
			fmt.Fprintf(out, "value = %s\n", param.TOMLValue(c.Value))
		}
	case Drive:
		fmt.Fprintf(out, "move = %s\n", param.TOMLValue(c.Action))
	case TypeValue:
		fmt.Fprintf(out, "q = %s\n%s = %s\naction = %s\n", param.Show(c.Value), stateKey(world), stateValue(world, c.State), param.TOMLValue(c.Action))
	}
	if c.Agent != AllAgents && c.ForAgents() {
		fmt.Fprintf(out, "agent = %d\n", c.Agent)
	}
}
