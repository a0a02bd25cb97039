package maps

import (
	"fmt"
	"strings"
	"unicode"
)

// Encode writes the document as TOML. Decoding it gives the same run.
func (d *Document) Encode() string {
	out, legend := &strings.Builder{}, newLegend(d)
	fmt.Fprintf(out, "format = %d\n", Format)
	writeKeys(out, d.Top.With("seed", d.Top.Get("seed")))
	if d.Step > 0 {
		fmt.Fprintf(out, "step = %d\n", d.Step)
	}

	out.WriteString("\n[world]\ngrid = \"\"\"\n")
	for _, row := range d.World.rows {
		for _, tile := range row {
			out.WriteRune(legend.symbol(tile))
		}
		out.WriteByte('\n')
	}
	out.WriteString("\"\"\"\n")
	writeKeys(out, d.World.Keys)
	if len(legend.defined) > 0 {
		out.WriteString("\n[world.tiles]\n")
	}
	for _, tile := range legend.defined {
		fmt.Fprintf(out, "%s = { %s }\n", tomlKey(tile.Symbol), strings.Join(assignments(tile.Keys()), ", "))
	}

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

func writeTable(out *strings.Builder, name string, values Values) {
	if len(values) > 0 {
		fmt.Fprintf(out, "\n[%s]\n", name)
		writeKeys(out, values)
	}
}

func writeKeys(out *strings.Builder, values Values) {
	for _, line := range assignments(values) {
		out.WriteString(line + "\n")
	}
}

func assignments(values Values) (lines []string) {
	for _, p := range Params {
		if values.Has(p.Key) {
			lines = append(lines, p.Key+" = "+TOMLValue(values[p.Key]))
		}
	}
	return lines
}

func writeChange(out *strings.Builder, c *Change, legend *legend) {
	fmt.Fprintf(out, "\n[[changes]]\nstep = %d\n", c.Step)
	if c.Scheduled {
		out.WriteString("scheduled = true\n")
	}
	out.WriteString(changeKeys[c.Kind] + " = ")
	switch c.Kind {
	case Paint:
		writePatches(out, c.Patches, legend)
	case Resize:
		fmt.Fprintf(out, "[%d, %d]\n", c.Rows, c.Cols)
	case Set:
		fmt.Fprintf(out, "%q\n", c.Key)
		if c.Value != nil {
			fmt.Fprintf(out, "value = %s\n", TOMLValue(c.Value))
		}
	case Drive:
		fmt.Fprintf(out, "%q\n", ActionNames[c.Action])
	case TypeValue:
		fmt.Fprintf(out, "%s\ncell = [%d, %d]\naction = %q\n", Show(c.Value), c.Cell.Row, c.Cell.Col, ActionNames[c.Action])
	}
	if c.Agent != AllAgents && c.ForAgents() {
		fmt.Fprintf(out, "agent = %d\n", c.Agent)
	}
}

func writePatches(out *strings.Builder, patches []Patch, legend *legend) {
	var symbols []rune
	cells := map[rune][]string{}
	for _, patch := range patches {
		symbol := legend.symbol(patch.Tile)
		for _, cell := range patch.Cells {
			if cells[symbol] == nil {
				symbols = append(symbols, symbol)
			}
			cells[symbol] = append(cells[symbol], fmt.Sprintf("[%d, %d]", cell.Row, cell.Col))
		}
	}
	var parts []string
	for _, symbol := range symbols {
		parts = append(parts, fmt.Sprintf("%s = [%s]", tomlKey(symbol), strings.Join(cells[symbol], ", ")))
	}
	fmt.Fprintf(out, "{ %s }\n", strings.Join(parts, ", "))
}

func tomlKey(symbol rune) string {
	if symbol < unicode.MaxASCII && (unicode.IsLetter(symbol) || unicode.IsDigit(symbol)) {
		return string(symbol)
	}
	return TOMLValue(string(symbol))
}

// TOMLValue writes a text, number, flag or list of whole numbers as TOML.
func TOMLValue(value any) string {
	switch v := value.(type) {
	case []int:
		return "[" + Show(v) + "]"
	case string:
		var quoted strings.Builder
		for _, r := range v {
			switch {
			case r == '"' || r == '\\':
				quoted.WriteString(`\` + string(r))
			case r == '\n':
				quoted.WriteString(`\n`)
			case unicode.IsControl(r):
				fmt.Fprintf(&quoted, `\u%04X`, r)
			default:
				quoted.WriteRune(r)
			}
		}
		return `"` + quoted.String() + `"`
	}
	return Show(value)
}

// CheckSize refuses a document that would be too big to open again. It writes
// the document out only when a quick overestimate is past the limit.
func (d *Document) CheckSize() error {
	// No tile's definition, and no change apart from its cells and lists, is longer than these.
	const perTile, perChange, perCell, perMove, texts = 160, 120, 12, 60, 64 << 10
	kinds, previous := map[*Tile]bool{}, Plain
	for _, tile := range d.World.All() {
		if tile != Plain && tile != Wall && tile != previous {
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
	if size > MaxBytes && len(d.Encode()) > MaxBytes-32 {
		return fmt.Errorf("that would make the document too big to open again: %w", ErrTooBig)
	}
	return nil
}
