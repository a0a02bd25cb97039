package grid

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps"
	"qplayground/maps/param"
)

// Kind is how a document holds a grid.
var Kind = maps.Kind{Table: "world", EditKeys: []string{"paint", "resize"}, Decode: decode}

func decode(table *param.Table) (maps.World, func(*param.Table) maps.Edit) {
	tiles := decodeTiles(table.Table("tiles"))
	world := decodeWorld(table, tiles)
	if world == nil {
		return nil, nil
	}
	return world, func(change *param.Table) maps.Edit {
		if change.Has("paint") {
			return Paint(decodePatches(change.Table("paint"), tiles))
		}
		size := takeCell(change, "resize")
		return Resize{size.Row, size.Col}
	}
}

// decodeTiles reads [world.tiles], and adds the tiles that need no definition.
func decodeTiles(table *param.Table) map[rune]*Tile {
	tiles := map[rune]*Tile{}
	for _, tile := range standardTiles {
		tiles[tile.Symbol] = tile
	}
	for _, key := range table.Keys() {
		symbol := []rune(key)
		if len(symbol) != 1 {
			table.Fail(key, fmt.Errorf("a tile's name must be one character, not %s", param.Quote(key)))
			continue
		}
		if slices.Contains(fixedTiles, tiles[symbol[0]]) {
			table.Fail(key, fmt.Errorf("%s cannot be redefined; choose another character", param.Quote(key)))
		}
		keys := table.Exact(key)
		rule, err := RuleOf(keys.Values(param.InTile))
		keys.Finish()
		table.Fail(key, err)
		tiles[symbol[0]] = &Tile{rule, symbol[0]}
	}
	return tiles
}

func decodeWorld(table *param.Table, tiles map[rune]*Tile) *World {
	keys := table.Values(param.InWorld)
	grid, found := table.Take("grid").(string)
	table.Finish()
	if !found {
		table.Missing(errors.New(`a document needs a grid of text, as in: [world] grid = "S..G"`))
		return nil
	}
	rows, err := parseGrid(grid, tiles)
	if err != nil {
		table.Fail("grid", err)
		return nil
	}
	world, err := New(rows, keys)
	if _, isWind := errors.AsType[windError](err); isWind {
		table.Fail("wind", err)
	}
	table.Fail("grid", err)
	return world
}

// Drawn makes a world of a drawing in the standard tiles.
func Drawn(drawing string) (*World, error) {
	rows, err := parseGrid(drawing, decodeTiles(&param.Table{}))
	if err != nil {
		return nil, err
	}
	return New(rows, nil)
}

// An UnknownTile is a character of a drawing that stands for nothing.
type UnknownTile struct {
	symbol rune
	at     Cell
}

func (e UnknownTile) Error() string { return e.Advising("define it under [world.tiles]") }

// Advising is the message with another last piece of advice.
func (e UnknownTile) Advising(otherwise string) string {
	return fmt.Sprintf("%q at %v is not a tile: use . for plain, # for a wall and S for a start, or %s", e.symbol, e.at, otherwise)
}

// parseGrid forgives indentation, empty lines, a space between cells and lower case.
func parseGrid(grid string, tiles map[rune]*Tile) (rows [][]*Tile, err error) {
	_, spaceIsTile := tiles[' ']
	for line := range strings.Lines(grid) {
		line = strings.TrimRight(line, "\r\n")
		if !spaceIsTile {
			line = withoutSeparators(strings.TrimSpace(line))
		}
		if line == "" {
			continue
		}
		var row []*Tile
		for _, symbol := range line {
			if len(rows) == param.MaxSide || len(row) == param.MaxSide {
				return nil, fmt.Errorf("a world can have at most %d rows and %d columns", param.MaxSide, param.MaxSide)
			}
			tile := tileFor(symbol, tiles)
			if tile == nil {
				return nil, UnknownTile{symbol, Cell{len(rows), len(row)}}
			}
			row = append(row, tile)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func tileFor(symbol rune, tiles map[rune]*Tile) *Tile {
	if tile := tiles[symbol]; tile != nil || symbol < 'a' || symbol > 'z' {
		return tile
	}
	return tiles[symbol-'a'+'A']
}

func withoutSeparators(line string) string {
	var cells strings.Builder
	between := false
	for _, symbol := range line {
		if between != (symbol == ' ' || symbol == '\t') {
			return line
		}
		if !between {
			cells.WriteRune(symbol)
		}
		between = !between
	}
	return cells.String()
}

func decodePatches(t *param.Table, tiles map[rune]*Tile) (patches []Patch) {
	painter := map[Cell]string{}
	for _, key := range t.Keys() {
		symbol := []rune(key)
		cells, isList := t.Raw(key).([]any)
		if len(symbol) != 1 || tileFor(symbol[0], tiles) == nil || !isList {
			t.Fail(key, errors.New(`paint must list cells for known tiles, as in paint = { "#" = [[0, 1]] }`))
			return nil
		}
		patch := Patch{Tile: tileFor(symbol[0], tiles)}
		for _, item := range cells {
			cell, err := ParseCell(item)
			if other := painter[cell]; err == nil && other != "" && other != key {
				err = fmt.Errorf("one change paints %v with both %s and %s", cell, other, key)
			}
			t.Fail(key, err)
			painter[cell] = key
			patch.Cells = append(patch.Cells, cell)
		}
		patches = append(patches, patch)
	}
	return patches
}

// ParseCell reads [row, col] from a document, a script or typed text.
func ParseCell(value any) (Cell, error) {
	parsed, err := (&param.Param{Key: "a row or column", Kind: param.List, Max: param.MaxSide}).Parse(value)
	if pair, _ := parsed.([]int); err == nil && len(pair) == 2 {
		return Cell{pair[0], pair[1]}, nil
	}
	return Cell{}, fmt.Errorf("expected [row, col], each from 0 to %d, not %s", param.MaxSide, param.Quote(param.Show(value)))
}

// takeCell takes a required [row, col].
func takeCell(t *param.Table, key string) Cell {
	cell, err := ParseCell(t.Take(key))
	if err != nil {
		t.Fail(key, fmt.Errorf("%s: %w", key, err))
	}
	return cell
}
