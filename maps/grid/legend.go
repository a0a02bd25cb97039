package grid

import (
	"slices"
	"unicode"
)

// A legend gives each kind of tile in a document its own character.
type legend struct {
	symbols map[*Tile]rune
	byRule  map[Rule]rune
	rules   map[rune]Rule
	defined []Tile // those that need a line under [world.tiles]
	spare   rune
}

// newLegend names the tiles of a world, and of what is later painted on it.
func newLegend(w *World, patches []Patch) *legend {
	l := &legend{symbols: map[*Tile]rune{}, byRule: map[Rule]rune{}, rules: map[rune]Rule{}, spare: 'A'}
	for _, tile := range fixedTiles {
		l.assign(tile, tile.Symbol)
	}
	var tiles []*Tile
	note := func(tile *Tile) {
		if tile == Plain || tile == Wall {
			return
		}
		if _, known := l.symbols[tile]; !known {
			l.symbols[tile] = 0
			tiles = append(tiles, tile)
		}
	}
	for _, tile := range w.All() {
		note(tile)
	}
	for _, patch := range patches {
		note(patch.Tile)
	}

	// A document's own characters come first, then the standard ones, then any.
	for _, standard := range []bool{false, true} {
		for _, tile := range tiles {
			rule, taken := l.rules[tile.Symbol]
			if slices.Contains(standardTiles, tile) == standard && writable(tile.Symbol) && (!taken || rule == tile.Rule) {
				l.assign(tile, tile.Symbol)
			}
		}
	}
	for _, tile := range tiles {
		if l.symbols[tile] == 0 {
			l.assign(tile, l.symbolFor(tile.Rule))
		}
	}
	slices.SortFunc(l.defined, func(a, b Tile) int { return int(a.Symbol - b.Symbol) })
	return l
}

func (l *legend) symbol(tile *Tile) rune {
	if tile == Plain || tile == Wall {
		return tile.Symbol
	}
	return l.symbols[tile]
}

func (l *legend) assign(tile *Tile, symbol rune) {
	l.symbols[tile] = symbol
	if _, taken := l.rules[symbol]; taken {
		return
	}
	l.rules[symbol], l.byRule[tile.Rule] = tile.Rule, symbol
	if !slices.Contains(fixedTiles, tile) {
		l.defined = append(l.defined, Tile{tile.Rule, symbol})
	}
}

var itemSymbols = map[string]rune{"key": 'K', "door": 'D', "coin": 'o'}

// symbolFor goes on from the ASCII letters through the rest of Unicode.
func (l *legend) symbolFor(rule Rule) rune {
	if symbol, known := l.byRule[rule]; known {
		return symbol
	}
	if symbol, suits := itemSymbols[rule.Name()]; suits {
		if _, taken := l.rules[symbol]; !taken {
			return symbol
		}
	}
	for ; ; l.spare++ {
		_, taken := l.rules[l.spare]
		standard := l.spare == Goal.Symbol || l.spare == Pit.Symbol || l.spare == Cliff.Symbol
		if !taken && !standard && (unicode.IsLetter(l.spare) || l.spare > 0xffff) {
			return l.spare
		}
	}
}

// writable reports whether a character can stand in a grid as it is.
func writable(symbol rune) bool {
	return symbol != '"' && symbol != '\\' && !unicode.IsSpace(symbol) && !unicode.IsControl(symbol)
}
