package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// Decode reads a TOML document. Errors name the line where they can.
func Decode(text string) (Document, error) {
	root, err := param.ParseTOML(text)
	if err != nil {
		return Document{}, err
	}
	return DecodeTable(root)
}

// DecodeTable reads a document from parsed TOML.
func DecodeTable(root *param.Table) (Document, error) {
	var d Document
	if format := root.Whole("format", 1, param.MaxStep, Format); format > Format {
		return d, fmt.Errorf("this document is in format %d, which is newer than this version of Q Playground can read (format %d); open it in a newer one", format, Format)
	}
	d.Top = root.Values(param.AtTop)
	d.Step = root.Whole("step", 0, param.MaxStep, 0)
	if hashes := root.Text("hash"); hashes != "" {
		d.Result = Result{Step: d.Step, Hashes: strings.Fields(hashes)}
	}
	world := root.Table("world")
	tiles := grid.DecodeTiles(world.Table("tiles"))
	d.World = grid.Decode(world, tiles)
	for _, agent := range root.Tables("agents") {
		d.Agents = append(d.Agents, agent.Values(param.InAgent))
		agent.Finish()
	}
	if d.Agents == nil {
		d.Agents = []param.Values{nil}
	} else if len(d.Agents) > param.MaxAgents {
		root.Fail("agents", fmt.Errorf("there can be at most %d agents, not %d", param.MaxAgents, len(d.Agents)))
	}
	for scope, name := range []string{param.InView: "view", param.InExperiment: "experiment", param.InDataset: "dataset"} {
		if name == "" {
			continue
		}
		part := root.Table(name)
		*d.Part(param.Scope(scope)) = part.Values(param.Scope(scope))
		if name == "dataset" && part.Has("csv") {
			d.Log = decodeLog(part, d.World)
		}
		part.Finish()
	}
	changes := root.Tables("changes")
	root.Finish()
	if root.Err() == nil {
		root.Fail("agents", d.CheckAgents())
		d.Changes = decodeChanges(changes, d.Setup, tiles)
	}
	return d, root.Err()
}

// decodeLog does not compare the log with the world, which may have been redrawn since.
func decodeLog(dataset *param.Table, world *grid.World) *Log {
	text := dataset.Text("csv")
	if dataset.Err() != nil {
		return nil
	}
	file, err := ParseLog(text, world, nil)
	if err != nil {
		dataset.Fail("csv", err)
		return nil
	}
	return file.Log
}

func decodeChanges(tables []*param.Table, setup Setup, tiles map[rune]*grid.Tile) (changes []Change) {
	for i, table := range tables {
		change := decodeChange(table, tiles)
		if table.Finish(); i > 0 && change.Step < changes[i-1].Step {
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

var changeKeys = []string{Paint: "paint", Resize: "resize", Set: "set", Drive: "move", TypeValue: "q"}

func decodeChange(t *param.Table, tiles map[rune]*grid.Tile) Change {
	c := Change{Step: t.Whole("step", 0, param.MaxStep, 0), Scheduled: t.Flag("scheduled")}
	kind := slices.IndexFunc(changeKeys, t.Has)
	if kind < 0 {
		t.Fail("step", fmt.Errorf("a change needs one of %s", strings.Join(changeKeys, ", ")))
		return c
	}
	switch c.Kind = ChangeKind(kind); c.Kind {
	case Paint:
		c.Patches = grid.DecodePatches(t.Table("paint"), tiles)
	case Resize:
		size := grid.TakeCell(t, "resize")
		c.Rows, c.Cols = size.Row, size.Col
	case Set:
		decodeSet(t, &c)
	case Drive:
		c.Action = grid.TakeAction(t, "move")
	case TypeValue:
		c.Value = t.Parse("q", &param.Param{Key: "q", Default: 0.0, Min: -rl.MaxReward, Max: rl.MaxReward})
		c.Cell, c.Action = grid.TakeCell(t, "cell"), grid.TakeAction(t, "action")
		c.Agent = int(t.Whole("agent", 0, param.MaxAgents-1, AllAgents))
	}
	if c.Scheduled && !c.Edits() {
		t.Fail("scheduled", errors.New("only paint, resize and set can be scheduled"))
	}
	return c
}

func decodeSet(t *param.Table, c *Change) {
	p, err := param.Find(t.Text("set"))
	if err == nil && p.Scope != param.InWorld && p.Scope != param.InAgent {
		err = fmt.Errorf("%s cannot change during a run", p.Key)
	}
	if t.Fail("set", err); err != nil {
		return
	}
	c.Key, c.Value = p.Key, t.Parse("value", p)
	if p.Scope == param.InAgent {
		c.Agent = int(t.Whole("agent", 0, param.MaxAgents-1, AllAgents))
	}
}
