package grid

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"qplayground/maps"
	"qplayground/maps/param"
)

// Encode implements [maps.World].
func (w *World) Encode(edits []maps.Edit) (table string, lines []string) {
	legend := newLegend(w, patchesOf(edits))
	for _, edit := range edits {
		switch edit := edit.(type) {
		case Paint:
			lines = append(lines, "paint = "+encodePatches(edit, legend))
		case Resize:
			lines = append(lines, fmt.Sprintf("resize = [%d, %d]", edit.Rows, edit.Cols))
		}
	}
	var out strings.Builder
	w.writeTable(&out, legend)
	return out.String(), lines
}

func patchesOf(edits []maps.Edit) (patches []Patch) {
	for _, edit := range edits {
		paint, _ := edit.(Paint)
		patches = append(patches, paint...)
	}
	return patches
}

// EncodedSize implements [maps.World].
func (w *World) EncodedSize(edits []maps.Edit) int {
	// No tile's definition, and no cell in a list, is longer than these.
	const perTile, perCell = 400, 12
	kinds, previous := map[*Tile]bool{}, Plain
	for _, tile := range w.All() {
		if tile != Plain && tile != Wall && tile != previous {
			kinds[tile], previous = true, tile
		}
	}
	size := utf8.UTFMax*w.Cells() + perTile*len(kinds)
	for _, patch := range patchesOf(edits) {
		size += perTile + perCell*len(patch.Cells)
	}
	return size
}

func (w *World) writeTable(out *strings.Builder, legend *legend) {
	out.WriteString("\n[world]\ngrid = \"\"\"\n")
	for _, row := range w.rows {
		for _, tile := range row {
			out.WriteRune(legend.symbol(tile))
		}
		out.WriteByte('\n')
	}
	out.WriteString("\"\"\"\n")
	for _, line := range w.keys.Assignments() {
		out.WriteString(line + "\n")
	}
	if len(legend.defined) > 0 {
		out.WriteString("\n[world.tiles]\n")
	}
	for _, tile := range legend.defined {
		fmt.Fprintf(out, "%s = { %s }\n", tomlKey(tile.Symbol), strings.Join(tile.Keys().Assignments(), ", "))
	}
}

func encodePatches(patches []Patch, legend *legend) string {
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
	return "{ " + strings.Join(parts, ", ") + " }"
}

func tomlKey(symbol rune) string {
	if symbol < unicode.MaxASCII && (unicode.IsLetter(symbol) || unicode.IsDigit(symbol)) {
		return string(symbol)
	}
	return param.TOMLValue(string(symbol))
}
