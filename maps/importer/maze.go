package importer

import (
	"strings"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// mazeLetters are the letters that drawings commonly use.
const mazeLetters = "XWOSAPGEBTHCLF"

// letterMeaning is what a character or word usually means, or "" if that depends on the rest.
func letterMeaning(name string) string {
	switch strings.ToUpper(name) {
	case "#", "%", "*", "W", "1", "|", "+", "█", "▓", "■", "⬛", "🧱":
		return wall
	case ".", " ", "SPACE", "BLANK", "_", "-", "O", "0", "·", "□", "░", "⬜":
		return plain
	case "S", "A", "P", "@":
		return start
	case "G", "E", "B", "$", "🏁":
		return goal
	case "H", "L":
		return pit
	case "C":
		return cliff
	}
	if strings.ContainsAny(name, boxPosts+boxLines) {
		return wall
	}
	return words[name]
}

// guessLetters gives a meaning to every symbol that has none and is not a number.
func (d *draft) guessLetters() {
	for _, s := range d.symbols {
		if s.meaning == "" && !s.isNumber {
			s.meaning = letterMeaning(s.name)
		}
	}
	var unsure []string
	for _, s := range d.symbols {
		if meaning := d.inContext(s); meaning != "" {
			s.meaning, unsure = meaning, append(unsure, s.name)
		}
	}
	if unsure != nil {
		d.note("Check the reading of %s, since grids differ in what they mean by it.", strings.Join(unsure, ", "))
	}
}

// inContext guesses at a symbol from the others, or returns "" if it is not in doubt.
func (d *draft) inContext(s *symbol) string {
	if s.isNumber {
		return ""
	}
	lone := s.count == 1
	switch name := strings.ToUpper(s.name); {
	case name == "X" && lone && d.meaning(start) == 0 && d.numbers() == 0:
		return start
	case name == "X" && d.meaning(wall) > 0:
		return pit
	case name == "X":
		return wall
	case name == "T" && d.meaning(goal) == 0 && s.count <= 2, name == "F" && d.meaning(goal) == 0 && lone:
		return goal
	case name == "F" && d.meaning(plain) == 0 && d.numbers() == 0:
		return plain
	case name == "T" || name == "F":
		return pit
	case name == "@" && (!lone || d.named("S") > 0):
		return wall
	case name == "@":
		return start
	case name == "P" && d.named("S", "A") > 0:
		return pit
	case name == "A" && d.named("S") > 0, name == "E" && d.named("G") > 0:
		return plain
	case name == "B" && (d.named("G", "E") > 0 || s.count > 2):
		return wall
	case name == "-" && d.named("|") > 0:
		return wall // a frame
	case s.meaning != "":
		return ""
	case d.meaning(wall) == 0 && s.count*5 >= d.size():
		return wall
	}
	return plain
}

// readMaze has no source to take rewards from, so it uses the drawing tools' own.
func readMaze(format string, g *matrix, s *script) (*draft, error) {
	d := newDraft(format, g)
	for _, symbol := range d.symbols {
		if symbol.isNumber {
			if symbol.meaning = letterMeaning(symbol.name); symbol.meaning == "" {
				symbol.meaning = ending
			}
		}
	}
	d.guessLetters()
	d.note("A maze gives no rewards, so moves are free, a goal pays %s, a pit %s and a cliff %s.",
		param.Show(grid.Goal.Reward), param.Show(grid.Pit.Reward), param.Show(grid.Cliff.Reward))
	return d, d.readStated(s)
}

// readStated takes the start, goal and discount from the text around a grid.
func (d *draft) readStated(s *script) error {
	for _, names := range [][]string{startNames, goalNames} {
		if _, value := s.value(names...); value == nil || !value.isList() || value.text != "" {
			continue // a constant such as START = "S"
		}
		pairs, _ := s.pairs(names...)
		for _, pair := range pairs {
			d.places = append(d.places, place{names[0], grid.Cell{Row: pair[0], Col: pair[1]}})
		}
	}
	if d.places != nil {
		d.note("Coordinates were read as (row, column), from 0 at the top left.")
	}
	if s.has("gamma", "discount") {
		d.setFrom(s, "gamma", s.number(0, "gamma", "discount"))
	}
	return s.err
}

// setFrom sets a key, and leaves any error with the script's own.
func (d *draft) setFrom(s *script, key string, value float64) {
	if err := d.set(key, value); err != nil {
		s.fail("%w", err)
	}
}
