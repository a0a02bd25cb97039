package importer

import (
	"slices"
	"strings"

	"qplayground/maps/grid"
)

const (
	boxPosts = "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╯╰╴╵╶╷┏┓┗┛┣┫┳┻╋"
	boxLines = "─│═║━┃"
	// maxPitch is the widest that a cell may be drawn, with one of its walls.
	maxPitch = 12
)

func isPost(r rune) bool { return r == '+' || r > 0x2500 && strings.ContainsRune(boxPosts, r) }

// isRule reports whether a line only divides rows, as +--+  + and |---|---| do.
func isRule(line string) bool {
	return madeOf(line, "+-=|: \t"+boxPosts+boxLines) && strings.ContainsFunc(line, func(r rune) bool { return isPost(r) || r == '─' }) ||
		madeOf(line, "-|: \t") && strings.Contains(line, "--") && strings.Contains(line, "|")
}

func edgeLines(lines []string) []string {
	return slices.DeleteFunc(dedent(lines), isBlank)
}

// edgePitch is the distance between the posts of a maze whose walls lie between
// its cells, or 0 if the lines are something else.
func edgePitch(lines []string) (pitch int) {
	lines = edgeLines(lines)
	if len(lines) < 3 || !isRule(lines[0]) || !isRule(lines[len(lines)-1]) {
		return 0
	}
	for _, line := range lines {
		if !isRule(line) {
			continue
		}
		column := 0
		for _, r := range line {
			if isPost(r) {
				pitch = gcd(pitch, column)
			}
			column++
		}
	}
	if pitch < 2 || pitch > maxPitch {
		return 0
	}
	// A frame around a drawing has only corners, and a ruled table has no openings.
	framed, open := true, false
	for i, line := range lines {
		if i%2 == 0 && !madeOf(line, "+-=| "+boxPosts+boxLines) {
			return 0
		}
		column := 0
		for _, r := range line {
			open = open || r == ' ' && (i%2 == 0 || column%pitch == 0)
			framed = framed && (!isPost(r) || column == 0 || column == pitch)
			column++
		}
	}
	if framed || !open {
		return 0
	}
	return pitch
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// readEdgeMaze gives every post, wall and opening a cell of its own.
func readEdgeMaze(lines []string, pitch int, s *script) (*draft, error) {
	lines = edgeLines(lines)
	width := 0
	for _, line := range lines {
		width = max(width, len([]rune(line)))
	}
	if err := grid.CheckSize(len(lines), 2*(width/pitch)+1); err != nil {
		return nil, err
	}
	rows := make([][]string, len(lines))
	for r, line := range lines {
		drawing := []rune(line + strings.Repeat(" ", width+pitch))
		for post := 0; post < width; post += pitch {
			if r%2 == 0 {
				rows[r] = append(rows[r], "#")
			} else {
				rows[r] = append(rows[r], edgeCell(drawing[post:post+1]))
			}
			if post+1 < width {
				rows[r] = append(rows[r], edgeCell(drawing[post+1:post+pitch]))
			}
		}
	}
	g, err := newGrid(rows)
	if err != nil {
		return nil, err
	}
	s.obeyLegend(g)
	d, err := readMaze(EdgeMaze, g, s)
	d.axes = rowColumn
	for i, p := range d.places {
		d.places[i].pair = [2]int{2*p.pair[0] + 1, 2*p.pair[1] + 1}
	}
	d.note("The walls between cells became cells of their own (#), so every path is twice as long.")
	return d, err
}

func edgeCell(drawing []rune) string {
	switch cell := strings.TrimSpace(string(drawing)); {
	case cell == "":
		return " "
	case madeOf(cell, "-=|"+boxLines):
		return "#"
	default:
		return cell
	}
}
