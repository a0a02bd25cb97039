package document

import (
	"fmt"
	"strings"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// Encode writes the document as TOML. Decoding it gives the same run.
func (d *Document) Encode() string {
	var patches []grid.Patch
	for i := range d.Changes {
		patches = append(patches, d.Changes[i].Patches...)
	}
	out, legend := &strings.Builder{}, grid.NewLegend(d.World, patches)
	fmt.Fprintf(out, "format = %d\n", Format)
	writeKeys(out, d.Top.With("seed", d.Top.Get("seed")))
	if d.Step > 0 {
		fmt.Fprintf(out, "step = %d\n", d.Step)
	}
	if d.Result.Hashes != nil && d.Result.Step == d.Step {
		fmt.Fprintf(out, "hash = %s\n", param.TOMLValue(strings.Join(d.Result.Hashes, " ")))
	}

	d.World.Encode(out, legend)

	for _, agent := range d.Agents {
		out.WriteString("\n[[agents]]\n")
		writeKeys(out, agent.With("algorithm", agent.Get("algorithm")))
	}
	writeTable(out, "view", d.View)
	writeTable(out, "experiment", d.Experiment)
	writeTable(out, "dataset", d.Dataset)
	if d.Log != nil {
		if len(d.Dataset) == 0 {
			out.WriteString("\n[dataset]\n")
		}
		out.WriteString("csv = \"\"\"\n" + d.Log.CSV() + "\"\"\"\n")
	}
	for i := range d.Changes {
		writeChange(out, &d.Changes[i], legend)
	}
	return out.String()
}

func writeTable(out *strings.Builder, name string, values param.Values) {
	if len(values) > 0 {
		fmt.Fprintf(out, "\n[%s]\n", name)
		writeKeys(out, values)
	}
}

func writeKeys(out *strings.Builder, values param.Values) {
	for _, line := range values.Assignments() {
		out.WriteString(line + "\n")
	}
}

func writeChange(out *strings.Builder, c *Change, legend *grid.Legend) {
	fmt.Fprintf(out, "\n[[changes]]\nstep = %d\n", c.Step)
	if c.Scheduled {
		out.WriteString("scheduled = true\n")
	}
	out.WriteString(changeKeys[c.Kind] + " = ")
	switch c.Kind {
	case Paint:
		grid.EncodePatches(out, c.Patches, legend)
	case Resize:
		fmt.Fprintf(out, "[%d, %d]\n", c.Rows, c.Cols)
	case Set:
		fmt.Fprintf(out, "%q\n", c.Key)
		if c.Value != nil {
			fmt.Fprintf(out, "value = %s\n", param.TOMLValue(c.Value))
		}
	case Drive:
		fmt.Fprintf(out, "%q\n", grid.ActionNames[c.Action])
	case TypeValue:
		fmt.Fprintf(out, "%s\ncell = [%d, %d]\naction = %q\n", param.Show(c.Value), c.Cell.Row, c.Cell.Col, grid.ActionNames[c.Action])
	}
	if c.Agent != AllAgents && c.ForAgents() {
		fmt.Fprintf(out, "agent = %d\n", c.Agent)
	}
}

// CheckSize refuses a document that would be too big to open again. It writes
// the document out only when a quick overestimate is past the limit.
func (d *Document) CheckSize() error {
	// No tile's definition, and no change apart from its cells and lists, is longer than these.
	const perTile, perChange, perCell, perMove, texts = 160, 120, 12, 60, 64 << 10
	kinds, previous := map[*grid.Tile]bool{}, grid.Plain
	for _, tile := range d.World.All() {
		if tile != grid.Plain && tile != grid.Wall && tile != previous {
			kinds[tile], previous = true, tile
		}
	}
	size := texts + 4*d.World.Rows()*d.World.Cols() + perTile*len(kinds)
	if d.Log != nil {
		size += perMove * len(d.Log.Moves)
	}
	for i := range d.Changes {
		list, _ := d.Changes[i].Value.([]int)
		size += perChange + perCell*len(list)
		for _, patch := range d.Changes[i].Patches {
			size += perTile + perCell*len(patch.Cells)
		}
	}
	// The step count is still to grow, so room is left for its line.
	if size > param.MaxBytes && len(d.Encode()) > param.MaxBytes-32 {
		return fmt.Errorf("that would make the document too big to open again: %w", param.ErrTooBig)
	}
	return nil
}
