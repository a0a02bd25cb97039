package importer

import (
	"slices"
	"strings"
	"unicode"
)

// mazeLetters are the letters that drawings commonly use.
const mazeLetters = "XWOSAPGEBTHCLF"

// letterMeaning is what a character or word usually means, or "" if that depends on the rest.
func letterMeaning(name string) string {
	switch strings.ToUpper(name) {
	case "#", "%", "*", "W", "1", "|", "+":
		return wall
	case ".", " ", "SPACE", "BLANK", "_", "-", "O", "0":
		return plain
	case "S", "A", "P", "@":
		return start
	case "G", "E", "B", "$":
		return goal
	case "H", "L":
		return pit
	case "C":
		return cliff
	}
	if strings.ContainsAny(name, boxPosts+boxLines) {
		return wall
	}
	if meaning := pictures[name]; meaning != "" {
		return meaning
	}
	return words[name]
}

// readLetters gives a meaning to every symbol that has none and is not a number.
func (d *draft) readLetters() {
	var open []*symbol
	for _, s := range d.symbols {
		if s.meaning == "" && !s.isNumber {
			s.meaning = letterMeaning(s.name)
			open = append(open, s)
		}
	}
	var inferred []string
	for _, s := range open {
		meaning, sure := d.inContext(s)
		if meaning == "" {
			continue
		}
		s.meaning = meaning
		if sure {
			inferred = append(inferred, s.name)
		} else {
			s.ask("Grids differ in what they mean by " + s.name + ". What is it here?")
		}
	}
	if inferred != nil {
		d.note("Check the reading of %s, which follows from the rest of the grid.", strings.Join(inferred, ", "))
	}
}

// inContext reads a symbol that has several uses, and says whether the rest of
// the grid leaves only one. It returns "" if the usual meaning stands.
func (d *draft) inContext(s *symbol) (meaning string, sure bool) {
	lone := s.count == 1
	// taken reports whether another symbol has a meaning. S and G outrank the other letters for theirs.
	taken := func(meaning string) bool {
		return d.count(func(other *symbol) bool { return other != s && other.meaning == meaning }) > 0
	}
	isPacman := d.named("%") > 0 && d.named("P") == 1 && d.named(space, "o") > 0 && d.named(".") > 0
	switch name := strings.ToUpper(s.name); {
	case isPacman && name == "." && d.named("G") == 0:
		return goal, lone // food
	case isPacman && name == "G":
		return pit, false // a ghost
	case name == "X" && lone && !taken(start) && d.numbers() == 0:
		return start, true
	case name == "X" && taken(wall):
		return pit, true
	case name == "X":
		return wall, true
	case name == "T" && !taken(goal) && s.count <= 2, name == "F" && !taken(goal) && lone:
		return goal, true
	case (name == "F" || name == "E" && taken(goal)) && !taken(plain) && d.numbers() == 0:
		return plain, true
	case name == "T" || name == "F":
		return pit, false
	case name == "@" && !lone, name == "B" && s.count > 2:
		return wall, !taken(wall)
	case name == "P" && (d.named("S", "A") > 0 || !lone):
		return pit, false
	case (name == "A" || name == "@") && d.named("S") > 0, (name == "E" || name == "B") && d.named("G") > 0:
		return plain, false
	case name == "*" && taken(wall) && d.named("#") > 0:
		return goal, false
	case name == "-" && d.named("|") > 0:
		return wall, true // a frame
	case s.meaning != "":
		return "", true
	}
	return d.guessUnknown(s)
}

// guessUnknown offers the part that the grid lacks. It is sure only of one
// stray letter in a grid that has everything but a start.
func (d *draft) guessUnknown(s *symbol) (meaning string, sure bool) {
	switch lone := s.count == 1; {
	case lone && d.meaning(start) == 0:
		return start, d.meaning("") == 1 && d.meaning(goal) > 0 && unicode.IsLetter([]rune(s.name)[0]) && !d.script.has(startNames...)
	case lone && d.meaning(goal) == 0:
		return goal, false
	case d.meaning(wall) == 0 && d.meaning(plain) > 0:
		return wall, false
	}
	return plain, false
}

// readMaze reads a grid whose symbols, digits included, are kinds of cell and not rewards.
func readMaze(format string, g *matrix, s *script) (*draft, error) {
	d := newDraft(format, g, s)
	d.readBits()
	d.readLetters()
	hasCodes := false
	for _, symbol := range d.symbols {
		if symbol.meaning == "" {
			symbol.meaning, _ = d.guessUnknown(symbol)
			symbol.ask("The text does not say what " + symbol.name + " stands for. What is it?")
			hasCodes = true
		}
	}
	if one := d.byName["1"]; hasCodes && one != nil && !one.stated {
		one.ask("Is 1 a wall or a reward?")
	}
	err := d.readStated()
	d.checkBits()
	d.noteRewards()
	return d, err
}

// readBits makes 0 plain and 1 a wall. If a legend turns one of them round, the other follows.
func (d *draft) readBits() {
	zero, one := d.byName["0"], d.byName["1"]
	forZero, forOne := plain, wall
	if zero != nil && zero.meaning == wall || one != nil && one.meaning == plain {
		forZero, forOne = wall, plain
	}
	if zero != nil && zero.meaning == "" {
		zero.meaning = forZero
	}
	if one != nil && one.meaning == "" {
		one.meaning = forOne
	}
}

// checkBits asks whether 1 is the floor when the start and the goal are both on it.
func (d *draft) checkBits() {
	zero, one := d.byName["0"], d.byName["1"]
	if zero == nil || one == nil || zero.stated || one.stated || !d.hasPlace(start) || d.script.countsFrom1 {
		return
	}
	elsewhere := func(p place) bool {
		cell := d.cellAt(p.pair, rowColumn)
		return !d.contains(cell) || d.cells[cell.Row][cell.Col] != one
	}
	if !slices.ContainsFunc(d.places, elsewhere) {
		zero.meaning, one.meaning = wall, plain
		one.ask("The start is on a 1, which is usually a wall. What is 1 here?")
		zero.ask("If 1 is the floor, 0 may be a wall. What is 0 here?")
	}
}
