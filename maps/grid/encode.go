package grid

import (
	"fmt"
	"strings"
	"unicode"

	"qplayground/maps/param"
)

// Encode writes the [world] table and its tiles.
func (w *World) Encode(out *strings.Builder, legend *Legend) {
	out.WriteString("\n[world]\ngrid = \"\"\"\n")
	for _, row := range w.rows {
		for _, tile := range row {
			out.WriteRune(legend.symbol(tile))
		}
		out.WriteByte('\n')
	}
	out.WriteString("\"\"\"\n")
	for _, line := range w.Keys.Assignments() {
		out.WriteString(line + "\n")
	}
	if len(legend.defined) > 0 {
		out.WriteString("\n[world.tiles]\n")
	}
	for _, tile := range legend.defined {
		fmt.Fprintf(out, "%s = { %s }\n", tomlKey(tile.Symbol), strings.Join(tile.Keys().Assignments(), ", "))
	}
}

// EncodePatches writes the value of a paint change.
func EncodePatches(out *strings.Builder, patches []Patch, legend *Legend) {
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
	return param.TOMLValue(string(symbol))
}
