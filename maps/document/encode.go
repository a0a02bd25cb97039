package document

import (
	"fmt"
	"strings"

	"qplayground/maps"
	"qplayground/maps/param"
)

// Encode writes the document as TOML. Decoding it gives the same run.
func (d *Document) Encode() string {
	out := &strings.Builder{}
	fmt.Fprintf(out, "format = %d\n", Format)
	writeKeys(out, d.Top.With("seed", d.Top.Get("seed")))
	if d.Step > 0 {
		fmt.Fprintf(out, "step = %d\n", d.Step)
	}
	if d.Result.Hashes != nil && d.Result.Step == d.Step {
		fmt.Fprintf(out, "hash = %s\n", param.TOMLValue(strings.Join(d.Result.Hashes, " ")))
	}

	table, editLines := d.World.Encode(d.edits())
	out.WriteString(table)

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
		out.WriteString("csv = \"\"\"\n" + tomlEscapes.Replace(d.Log.CSV(d.World)) + "\"\"\"\n")
	}
	for i := range d.Changes {
		line := ""
		if d.Changes[i].Kind == EditWorld {
			line, editLines = editLines[0], editLines[1:]
		}
		writeChange(out, &d.Changes[i], d.World, line)
	}
	return out.String()
}

var tomlEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (d *Document) edits() (edits []maps.Edit) {
	for i := range d.Changes {
		if d.Changes[i].Kind == EditWorld {
			edits = append(edits, d.Changes[i].Edit)
		}
	}
	return edits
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

// CheckSize refuses a document that would be too big to open again. It writes
// the document out only when a quick overestimate is past the limit.
func (d *Document) CheckSize() error {
	// No change apart from its edit or list, and no logged move apart from its states, is longer than these.
	const perChange, perNumber, perMove, texts = 120, 12, 60, 64 << 10
	size := texts + d.World.EncodedSize(d.edits())
	if d.Log != nil {
		for i := range d.Log.Moves {
			size += perMove + len(d.Log.Moves[i].From) + len(d.Log.Moves[i].To)
		}
	}
	for i := range d.Changes {
		list, _ := d.Changes[i].Value.([]int)
		size += perChange + perNumber*len(list) + len(d.Changes[i].State) + len(d.Changes[i].Action)
	}
	// The step count is still to grow, so room is left for its line.
	if size > param.MaxBytes && len(d.Encode()) > param.MaxBytes-32 {
		return fmt.Errorf("that would make the document too big to open again: %w", param.ErrTooBig)
	}
	return nil
}
