package app

import (
	"fmt"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// Args are a command's arguments, as JSON or a text field would give them.
type Args map[string]any

func (args Args) has(name string) bool { return args[name] != nil }

func (args Args) parse(p *param.Param) (any, error) {
	if !args.has(p.Key) {
		return nil, fmt.Errorf("%s is missing", p.Key)
	}
	return p.Parse(args[p.Key])
}

func (args Args) number(name string, least, most float64) (float64, error) {
	value, err := args.parse(&param.Param{Key: name, Default: 0.0, Min: least, Max: most})
	number, _ := value.(float64)
	return number, err
}

func (args Args) whole(name string, least, most int64) (int64, error) {
	value, err := args.parse(&param.Param{Key: name, Kind: param.Whole, Default: 0.0, Min: float64(least), Max: float64(most)})
	number, _ := value.(float64)
	return int64(number), err
}

func (args Args) word(name string, words ...string) (string, error) {
	p := &param.Param{Key: name, Kind: param.Word, Default: ""}
	for _, word := range words {
		p.Choices = append(p.Choices, param.Choice{Value: word})
	}
	value, err := args.parse(p)
	word, _ := value.(string)
	return word, err
}

// text is "" for an argument that is missing or not text.
func (args Args) text(name string) string {
	text, _ := args[name].(string)
	return text
}

// Cell reads row and col.
func (args Args) Cell(world *grid.World) (grid.Cell, error) {
	row, err := args.whole("row", 0, int64(world.Rows()-1))
	if err != nil {
		return grid.Cell{}, err
	}
	col, err := args.whole("col", 0, int64(world.Cols()-1))
	return grid.Cell{Row: int(row), Col: int(col)}, err
}

func (args Args) action(world *grid.World) (int, error) {
	name, err := args.word("action", grid.ActionNames[:world.Moves()]...)
	if err != nil {
		return 0, err
	}
	return grid.ActionNamed(name)
}

// agent is the index given, or a stand-in if there is none.
func (args Args) agent(a *App, otherwise int) (int, error) {
	if !args.has("agent") {
		return otherwise, nil
	}
	index, err := args.whole("agent", 0, int64(len(a.Run.Agents)-1))
	return int(index), err
}

// CellArgs names a cell for a command.
func CellArgs(cell grid.Cell) Args { return Args{"row": cell.Row, "col": cell.Col} }

// With adds an argument in place.
func (args Args) With(name string, value any) Args {
	args[name] = value
	return args
}
