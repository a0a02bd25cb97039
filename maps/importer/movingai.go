package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// The format is described at https://movingai.com/benchmarks/formats.html.

var terrain = map[string]string{".": plain, "G": plain, "S": plain, "@": wall, "O": wall, "T": wall, "W": wall}

// headerField splits a line such as "height 4".
func headerField(line string) (key, value string) {
	if fields := strings.Fields(strings.ToLower(line[:min(len(line), 80)])); len(fields) == 1 || len(fields) == 2 {
		return fields[0], strings.Join(fields[1:], "")
	}
	return "", ""
}

func isMovingAI(text string) bool {
	seen := 0
	for line := range strings.Lines(text) {
		key, value := headerField(line)
		if key == "type" && value == "octile" || key == "height" && looksNumeric(value) || key == "version" && strings.Contains(text, ".map") {
			return true
		}
		seen++
		if seen > mostCaptions {
			break
		}
	}
	return false
}

func readMovingAI(text string, around *script) (*draft, error) {
	size := map[string]int{}
	var lines, problems []string
	inMap := false
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch key, value := headerField(line); {
		case line == "" || key == "version":
		case isProblem(line):
			problems = append(problems, line)
		case inMap:
			lines = append(lines, line)
			if len(lines) > param.MaxSide {
				return nil, errTooLarge
			}
		case key == "height" || key == "width":
			size[key], _ = strconv.Atoi(value)
		case key == "map" && value == "":
			inMap = true
			if len(size) < 2 {
				return nil, errors.New("a Moving AI map needs a height line and a width line before the line that says map")
			}
			if err := grid.CheckSize(size["height"], size["width"]); err != nil {
				return nil, err
			}
		case key != "type":
			around.remark(line)
		}
	}
	if !inMap && problems != nil {
		return nil, errors.New("this is a Moving AI scenario, which holds no map; put the text of its .map file before it")
	}
	if !inMap {
		return nil, errors.New("a Moving AI map needs a line that says map before its rows")
	}
	rows, err := characters(lines)
	if err != nil {
		return nil, err
	}
	if len(rows) != size["height"] {
		return nil, fmt.Errorf("the header says height %d, but the map has %s", size["height"], counted(len(rows), "row"))
	}
	if r := slices.IndexFunc(rows, func(row []string) bool { return len(row) != size["width"] }); r >= 0 {
		return nil, fmt.Errorf("the header says width %d, but row %d has %s", size["width"], r, counted(len(rows[r]), "cell"))
	}
	g, err := newGrid(rows)
	if err != nil {
		return nil, err
	}
	d := newDraft(MovingAI, g, around)
	for _, s := range g.symbols {
		s.meaning = terrain[strings.ToUpper(s.name)]
		if s.meaning == "" {
			return nil, fmt.Errorf("%s is not Moving AI terrain, which is one of . G S @ O T W", param.Quote(s.name))
		}
	}
	if g.named("G", "S", "W") > 0 {
		d.note("In this format G is ground and S is swamp, not a goal and a start. W is water, which cannot be entered from ground.")
	}
	d.note("There are four moves, so path lengths differ from the benchmark's, which has diagonals.")
	if problems == nil {
		d.note("The lines of a .scen file after the map would give a start and a goal.")
		return d, nil
	}
	return d, d.readProblem(problems)
}

// problemFields is the bucket, map, width, height, start x and y, goal x and y, and best length.
const problemFields = 9

func isProblem(line string) bool {
	return isDigit(line[0]) && len(line) < 1000 && len(strings.Fields(line)) >= problemFields
}

// readProblem takes the start and goal from the first line of a scenario.
func (d *draft) readProblem(problems []string) error {
	// A map's name may have spaces, so the fields are counted from the end.
	fields := strings.Fields(problems[0])
	var numbers [6]int
	for i, field := range fields[len(fields)-7 : len(fields)-1] {
		var err error
		numbers[i], err = strconv.Atoi(field)
		if err != nil {
			return fmt.Errorf("the scenario has %s where a whole number belongs", param.Quote(field))
		}
	}
	if width, height := numbers[0], numbers[1]; width != len(d.cells[0]) || height != len(d.cells) {
		return fmt.Errorf("the scenario is for a map of width %d and height %d, not %d and %d", width, height, len(d.cells[0]), len(d.cells))
	}
	from, to := grid.Cell{Row: numbers[3], Col: numbers[2]}, grid.Cell{Row: numbers[5], Col: numbers[4]}
	if from == to {
		return errors.New("the scenario's first problem starts on its goal; keep only the line of the problem that you want")
	}
	d.places, d.axes = []place{{start, [2]int{from.Row, from.Col}}, {goal, [2]int{to.Row, to.Col}}}, rowColumn
	d.tileOf[goal] = &grid.Tile{Rule: grid.Rule{Pays: true, Reward: -1, Then: grid.End}, Symbol: 'G'}
	d.note("The start %v and goal %v come from the first of the scenario's %s.", from, to, counted(len(problems), "problem"))
	d.note("Every move has reward -1 and the discount is 1, so a value is minus the steps to the goal.")
	return errors.Join(d.set("step_reward", -1), d.set("gamma", 1))
}
