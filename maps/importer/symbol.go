package importer

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// What a symbol can mean. The last three are for numbers only.
const (
	wall       = "wall"
	plain      = "plain"
	start      = "start"
	goal       = "goal"
	pit        = "pit"
	cliff      = "cliff"
	stepReward = "step reward"
	reward     = "reward"
	ending     = "ending"
)

// unused is the answer that leaves a list of cells out.
const unused = "unused"

// Names for symbols that cannot be shown as they are.
const (
	space        = "space"
	blank        = "blank"
	otherNumbers = "other numbers"
)

var (
	letterChoices = []param.Choice{
		{Value: wall, Label: "Wall"}, {Value: plain, Label: "Plain"}, {Value: start, Label: "Start"},
		{Value: goal, Label: "Goal"}, {Value: pit, Label: "Pit"}, {Value: cliff, Label: "Cliff"},
	}
	listChoices = []param.Choice{
		{Value: wall, Label: "Walls"}, {Value: start, Label: "Starts"}, {Value: goal, Label: "Goals"},
		{Value: pit, Label: "Pits"}, {Value: cliff, Label: "Cliffs"}, {Value: unused, Label: "Not part of the world"},
	}
	numberChoices = append([]param.Choice{
		{Value: stepReward, Label: "Step reward"}, {Value: reward, Label: "Reward, and carry on"}, {Value: ending, Label: "Terminal, with this reward"},
	}, letterChoices...)
)

// words are the cells that are spelt out.
var words = map[string]string{
	"wall": wall, "none": wall, "nan": wall, "null": wall, "na": wall, "n/a": wall, "#n/a": wall, "np.nan": wall,
	"-inf": wall, "-np.inf": wall, "block": wall, "obstacle": wall, "true": wall,
	"plain": plain, "empty": plain, "free": plain, "floor": plain, "false": plain,
	"start": start, "goal": goal, "end": goal, "exit": goal,
	"pit": pit, "hole": pit, "trap": pit, "lava": pit, "cliff": cliff,
}

// A symbol is one thing that a grid's cells are written as.
type symbol struct {
	name     string
	count    int
	isNumber bool
	number   float64
	meaning  string
	// stated is set if a legend gives the meaning, and pays if it gives a reward too.
	stated bool
	pays   *float64
	// question is what to ask if the meaning is only a guess.
	question string
	// unlisted numbers share the reading of otherNumbers.
	unlisted bool
	tile     *grid.Tile
}

// ask puts the symbol's meaning in doubt, unless it already is.
func (s *symbol) ask(question string) {
	if s.question == "" {
		s.question = question
	}
}

// newSymbol names a cell so that all its spellings agree, as 1, +1 and 1.0 do.
func newSymbol(cell string) (symbol, error) {
	switch cell {
	case "":
		return symbol{name: blank}, nil
	case " ":
		return symbol{name: space}, nil
	case "\uFFFD":
		return symbol{}, errors.New("this character cannot be read; save the file as UTF-8")
	}
	if looksNumeric(cell) {
		number, err := parseNumber(cell)
		if err == nil && math.Abs(number) > rl.MaxReward {
			err = fmt.Errorf("a reward must be within ±%s, not %s", param.Show(rl.MaxReward), param.Quote(cell))
		}
		return symbol{name: param.Show(number), isNumber: true, number: number}, err
	}
	if utf8.RuneCountInString(cell) == 1 {
		return symbol{name: cell}, nil
	}
	if word := strings.ToLower(cell); words[word] != "" {
		return symbol{name: word}, nil
	}
	return symbol{}, fmt.Errorf("%s is not a number, a single character or a word such as wall, start or goal", param.Quote(cell))
}

// isCell reports whether the text could be one cell of a table.
func isCell(text string) bool {
	return looksNumeric(text) || utf8.RuneCountInString(text) <= 1 || len(text) < 10 && words[strings.ToLower(text)] != ""
}

func looksNumeric(text string) bool {
	digits := strings.TrimLeft(text, "+-.,")
	return digits != "" && isDigit(digits[0]) && madeOf(digits, "0123456789.,eE+-/%")
}

func parseNumber(text string) (float64, error) {
	// The usual forms go the quick way. Three digits after a comma may be thousands.
	quick := text
	if whole, part, found := strings.Cut(text, ","); found && (len(part) != 3 || madeOf(whole, "+-0")) {
		quick = whole + "." + part
	}
	number, err := strconv.ParseFloat(quick, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		number, err = param.ParseNumber(text)
	}
	if number == 0 {
		return 0, err // never −0
	}
	return number, err
}
