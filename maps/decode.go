package maps

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// ErrTooBig refuses text past [MaxBytes].
var ErrTooBig = errors.New("a document can be at most 8 MB")

// Decode reads a TOML document. Errors name the line where they can.
func Decode(text string) (Document, error) {
	root, err := ParseTOML(text)
	if err != nil {
		return Document{}, err
	}
	return DecodeTable(root)
}

// ParseTOML parses any TOML text within the size limit.
func ParseTOML(text string) (*Table, error) {
	if len(text) > MaxBytes {
		return nil, ErrTooBig
	}
	if err := checkShape(text); err != nil {
		return nil, err
	}
	root := &Table{source: &source{text: text}}
	if _, err := toml.Decode(text, &root.items); err != nil {
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			return nil, fmt.Errorf("line %d: %s", syntax.Position.Line, syntax.Message)
		}
		return nil, err
	}
	return root, nil
}

// DecodeTable reads a document from parsed TOML.
func DecodeTable(root *Table) (Document, error) {
	var d Document
	if format := root.Whole("format", 1, MaxStep, Format); format > Format {
		return d, fmt.Errorf("this document is in format %d, which is newer than this version of Q Playground can read (format %d); open it in a newer one", format, Format)
	}
	d.Top = root.Values(AtTop)
	d.Step = root.Whole("step", 0, MaxStep, 0)
	world := root.Table("world")
	tiles := decodeTiles(world.Table("tiles"))
	d.World = decodeWorld(world, tiles)
	for _, agent := range root.Tables("agents") {
		d.Agents = append(d.Agents, agent.Values(InAgent))
		agent.Finish()
	}
	if d.Agents == nil {
		d.Agents = []Values{nil}
	} else if len(d.Agents) > MaxAgents {
		root.Fail("agents", fmt.Errorf("there can be at most %d agents, not %d", MaxAgents, len(d.Agents)))
	}
	for scope, name := range []string{InView: "view", InExperiment: "experiment", InDataset: "dataset"} {
		if name == "" {
			continue
		}
		part := root.Table(name)
		if *d.Part(Scope(scope)) = part.Values(Scope(scope)); name == "dataset" && part.Has("csv") {
			var err error
			d.Log, err = ParseLog(part.Text("csv"))
			part.Fail("csv", err)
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

func decodeTiles(table *Table) map[rune]*Tile {
	tiles := map[rune]*Tile{}
	for _, tile := range standardTiles {
		tiles[tile.Symbol] = tile
	}
	for _, key := range table.Keys() {
		symbol := []rune(key)
		if len(symbol) != 1 {
			table.Fail(key, fmt.Errorf("a tile's name must be one character, not %s", Quote(key)))
			continue
		}
		if slices.Contains(fixedTiles, tiles[symbol[0]]) {
			table.Fail(key, fmt.Errorf("%s cannot be redefined; choose another character", Quote(key)))
		}
		keys := table.exact(key)
		rule, err := RuleOf(keys.Values(InTile))
		keys.Finish()
		table.Fail(key, err)
		tiles[symbol[0]] = &Tile{rule, symbol[0]}
	}
	return tiles
}

func decodeWorld(table *Table, tiles map[rune]*Tile) *World {
	keys := table.Values(InWorld)
	grid, found := table.Take("grid").(string)
	table.Finish()
	if !found {
		table.missing(errors.New(`a document needs a grid of text, as in: [world] grid = "S..G"`))
		return nil
	}
	rows, err := parseGrid(grid, tiles)
	if err != nil {
		table.Fail("grid", err)
		return nil
	}
	world, err := NewWorld(rows, keys)
	if err != nil && strings.HasPrefix(err.Error(), "wind") {
		table.Fail("wind", err)
	}
	table.Fail("grid", err)
	return world
}

// parseGrid forgives indentation, empty lines, a space between cells and lower case.
func parseGrid(grid string, tiles map[rune]*Tile) (rows [][]*Tile, err error) {
	_, spaceIsTile := tiles[' ']
	for line := range strings.Lines(grid) {
		if line = strings.TrimRight(line, "\r\n"); !spaceIsTile {
			line = withoutSeparators(strings.TrimSpace(line))
		}
		if line == "" {
			continue
		}
		var row []*Tile
		for _, symbol := range line {
			if len(rows) == MaxSide || len(row) == MaxSide {
				return nil, fmt.Errorf("a world can have at most %d rows and %d columns", MaxSide, MaxSide)
			}
			tile := tileFor(symbol, tiles)
			if tile == nil {
				return nil, fmt.Errorf("%q at %v is not a tile: use . for plain, # for a wall and S for a start, or define it under [world.tiles]", symbol, Cell{len(rows), len(row)})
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

func decodeChanges(tables []*Table, setup Setup, tiles map[rune]*Tile) (changes []Change) {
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

func decodeChange(t *Table, tiles map[rune]*Tile) Change {
	c := Change{Step: t.Whole("step", 0, MaxStep, 0), Scheduled: t.Flag("scheduled")}
	kind := slices.IndexFunc(changeKeys, t.Has)
	if kind < 0 {
		t.Fail("step", fmt.Errorf("a change needs one of %s", strings.Join(changeKeys, ", ")))
		return c
	}
	switch c.Kind = ChangeKind(kind); c.Kind {
	case Paint:
		c.Patches = decodePatches(t.Table("paint"), tiles)
	case Resize:
		size := t.Cell("resize")
		c.Rows, c.Cols = size.Row, size.Col
	case Set:
		decodeSet(t, &c)
	case Drive:
		c.Action = t.Action("move")
	case TypeValue:
		c.Value = t.Parse("q", &Param{Key: "q", Default: 0.0, Min: -most, Max: most})
		c.Cell, c.Action = t.Cell("cell"), t.Action("action")
		c.Agent = int(t.Whole("agent", 0, MaxAgents-1, AllAgents))
	}
	if c.Scheduled && !c.Edits() {
		t.Fail("scheduled", errors.New("only paint, resize and set can be scheduled"))
	}
	return c
}

func decodeSet(t *Table, c *Change) {
	p, err := FindParam(t.Text("set"))
	if err == nil && p.Scope != InWorld && p.Scope != InAgent {
		err = fmt.Errorf("%s cannot change during a run", p.Key)
	}
	if t.Fail("set", err); err != nil {
		return
	}
	c.Key, c.Value = p.Key, t.Parse("value", p)
	if p.Scope == InAgent {
		c.Agent = int(t.Whole("agent", 0, MaxAgents-1, AllAgents))
	}
}

func decodePatches(t *Table, tiles map[rune]*Tile) (patches []Patch) {
	painter := map[Cell]string{}
	for _, key := range slices.Sorted(maps.Keys(t.items)) {
		symbol := []rune(key)
		cells, isList := t.items[key].([]any)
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
	parsed, err := (&Param{Key: "a row or column", Kind: List, Max: MaxSide}).Parse(value)
	if pair, _ := parsed.([]int); err == nil && len(pair) == 2 {
		return Cell{pair[0], pair[1]}, nil
	}
	return Cell{}, fmt.Errorf("expected [row, col], each from 0 to %d, not %s", MaxSide, Quote(Show(value)))
}
