package document

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"qplayground/maps"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

const (
	logHeader      = "row,col,action,reward,next_row,next_col,terminated,truncated"
	carryingHeader = "row,col,carrying,action,reward,next_row,next_col,next_carrying,terminated,truncated"
)

// logHeadings gives each column's headings, as [plainHeading] writes them. Of several in one log, the first listed is used.
var logHeadings = map[string][]string{
	"row":           {"row"},
	"col":           {"col"},
	"next_row":      {"nextrow", "newrow"},
	"next_col":      {"nextcol", "newcol"},
	"carrying":      {"carrying"},
	"next_carrying": {"nextcarrying"},
	"state":         {"state", "s", "st", "obs", "observation", "currentstate"},
	"next_state":    {"nextstate", "newstate", "statenext", "s'", "s2", "sprime", "snext", "nexts", "st+1", "nextobs", "nextobservation"},
	"action":        {"action", "a", "at", "act"},
	"reward":        {"reward", "r", "rt", "rt+1", "rew"},
	"terminated":    {"terminated", "done", "terminal", "isdone", "isterminal"},
	"truncated":     {"truncated", "timeout"},
}

var headingSpellings = strings.NewReplacer(" ", "", "-", "", "_", "", `"`, "", "column", "col", "′", "'", "’", "'")

// plainHeading makes next_state, Next State and nextStates the same.
func plainHeading(typed string) string {
	heading := headingSpellings.Replace(strings.ToLower(strings.TrimSpace(typed)))
	if len(heading) > 4 && !strings.HasSuffix(heading, "obs") && heading != "nexts" {
		return strings.TrimSuffix(heading, "s")
	}
	return heading
}

// Excel's "CSV (Macintosh)" ends lines with a bare carriage return.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// findHeader finds the line of column names among the first few, past any title. Lines count from 1, and 0 means none.
func findHeader(text string) (line, offset int, separator rune) {
	for header := range strings.Lines(text) {
		line++
		if line > 20 || len(header) > 2000 {
			break
		}
		for _, separator := range ",;\t|" {
			// Code such as "next_state, reward, done = step(action)" is no header.
			names := strings.Split(header, string(separator))
			isCode := strings.ContainsAny(header, "=()[]") && !strings.Contains(header, "next_row")
			if len(names) < 3 || isCode {
				continue
			}
			if hasHeading(names, logHeadings["next_row"]...) || hasHeading(names, logHeadings["next_state"]...) || hasHeading(names, "action") && hasHeading(names, "reward") {
				return line, offset, separator
			}
		}
		offset += len(header)
	}
	return 0, 0, 0
}

// IsLog reports whether a text is meant as a dataset, and not as a world.
func IsLog(text string) bool {
	text = lineEnds.Replace(text)
	line, offset, _ := findHeader(text)
	_, isWorld := FindTransitions(text)
	return line > 0 && !isWorld && !strings.Contains(text[:offset], "[dataset]") && !strings.Contains(text[:offset], "[world]")
}

// ErrNumberedActions refuses a log whose actions are numbers, when nothing says what they stand for.
var ErrNumberedActions = errors.New("programs number actions in different orders, so write them as up, right, down and left")

// A LogFile is a log and what else its text held.
type LogFile struct {
	Log *Log
	// Numbered is set if any action was a number.
	Numbered bool
	// OtherLines and OtherColumns are what the log takes nothing from.
	OtherLines, OtherColumns []string
}

// A logReader turns records into moves. It keeps the first field that cannot be read in err.
type logReader struct {
	LogFile
	world   maps.World
	order   []int
	columns map[string]int
	record  []string
	err     error
}

// ParseLog reads CSV as [Log.CSV] writes it, or as other programs and spreadsheets do.
// The world gives numbered states their cells. order[i] is the action numbered i, or order is nil.
func ParseLog(text string, world maps.World, order []int) (*LogFile, error) {
	text = lineEnds.Replace(text)
	headerLine, offset, separator := findHeader(text)
	if headerLine == 0 {
		return nil, errors.New("a dataset needs a header line: state,action,reward,next_state,terminated or " + logHeader)
	}
	body, after, _ := strings.Cut(text[offset:], "\n```")
	r := &logReader{LogFile: LogFile{Log: &Log{}}, world: world, order: order}
	for line := range strings.Lines(text[:offset] + strings.TrimLeft(after, "`")) {
		line = strings.Trim(line, " \t\n,;")
		if line != "" && !strings.HasPrefix(line, "```") {
			r.OtherLines = append(r.OtherLines, line)
		}
	}
	records := csv.NewReader(strings.NewReader(body))
	records.Comma, records.FieldsPerRecord, records.LazyQuotes = separator, -1, true
	header, err := records.Read()
	if err != nil {
		return nil, err
	}
	if err := r.findColumns(header); err != nil {
		return nil, err
	}
	for {
		record, err := records.Read()
		switch {
		case errors.Is(err, io.EOF) && len(r.Log.Moves) == 0:
			return nil, errors.New("the dataset has no moves")
		case errors.Is(err, io.EOF):
			return &r.LogFile, nil
		case err != nil:
			return nil, err
		// An empty row, a Markdown table's rule, or the header again.
		case strings.Trim(strings.Join(record, ""), " \t\u00a0-:") == "" || slices.Equal(record, header):
			continue
		case len(r.Log.Moves) == param.MaxLogged:
			return nil, fmt.Errorf("a dataset can hold at most %d moves", param.MaxLogged)
		}
		if err := r.readMove(record, len(header)); err != nil {
			line, _ := records.FieldPos(0)
			return nil, fmt.Errorf("line %d of the dataset: %w", headerLine+line-1, err)
		}
	}
}

func (r *logReader) findColumns(header []string) error {
	headings := make([]string, len(header))
	for i, typed := range header {
		headings[i] = plainHeading(typed)
	}
	needed := []string{"state", "action", "reward", "next_state", "terminated"}
	if slices.ContainsFunc(headings, func(heading string) bool { return slices.Contains(logHeadings["next_row"], heading) }) {
		needed = []string{"row", "col", "action", "reward", "next_row", "next_col", "terminated"}
	}
	if needed[0] == "row" && (slices.Contains(headings, "carrying") || slices.Contains(headings, "nextcarrying")) {
		needed = append(needed, "carrying", "next_carrying")
	}
	r.columns = map[string]int{}
	used := make([]bool, len(header))
	for _, name := range append(needed, "truncated") {
		at := slices.IndexFunc(logHeadings[name], func(heading string) bool { return slices.Contains(headings, heading) })
		if at < 0 && name != "truncated" {
			return fmt.Errorf("the dataset has no column %s; it needs %s", name, strings.Join(needed, ","))
		}
		if at < 0 {
			continue
		}
		// The very name wins over a looser spelling of it, as reward does over rewards.
		place := slices.IndexFunc(header, func(typed string) bool { return strings.EqualFold(strings.TrimSpace(typed), name) })
		if place < 0 {
			place = slices.Index(headings, logHeadings[name][at])
		}
		if slices.Contains(header[place+1:], header[place]) {
			return fmt.Errorf("the dataset has two columns named %s", param.Quote(header[place]))
		}
		r.columns[name], used[place] = place, true
	}
	for place, typed := range header {
		if !used[place] && headings[place] != "" {
			r.OtherColumns = append(r.OtherColumns, strings.TrimSpace(typed))
		}
	}
	return nil
}

func (r *logReader) readMove(record []string, width int) error {
	r.record = withPairsWhole(record)
	if len(r.record) > width && strings.TrimSpace(strings.Join(r.record[width:], "")) != "" {
		return fmt.Errorf("it has %d fields, but the header has %d", len(r.record), width)
	}
	m := LoggedMove{Action: r.action(), From: r.state(""), To: r.state("next_")}
	m.Reward, _ = r.parse(param.Param{Key: "reward", Min: -2 * rl.MaxReward, Max: 2 * rl.MaxReward}, r.field("reward")).(float64)
	m.Ends = r.flag("terminated")
	m.Cut = r.flag("truncated") && !m.Ends
	r.Log.Moves = append(r.Log.Moves, m)
	return r.err
}

// withPairsWhole joins again a state such as (0, 1) that was written without quotes.
func withPairsWhole(record []string) (fields []string) {
	for i := 0; i < len(record); i++ {
		field := record[i]
		if i+1 < len(record) && strings.ContainsAny(field, "([") && !strings.ContainsAny(field, ")]") && strings.ContainsAny(record[i+1], ")]") && looksLikePair(field+","+record[i+1]) {
			i++
			field += "," + record[i]
		}
		fields = append(fields, field)
	}
	return fields
}

func looksLikePair(text string) bool { return strings.Trim(text, "0123456789()[], ") == "" }

func (r *logReader) field(name string) string {
	if place, found := r.columns[name]; found && place < len(r.record) {
		return strings.TrimSpace(r.record[place])
	}
	return ""
}

func (r *logReader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *logReader) parse(p param.Param, typed string) any {
	p.Default = 0.0
	value, err := p.Parse(typed)
	r.fail(err)
	return value
}

func (r *logReader) whole(name, typed string, most int) int {
	number, _ := r.parse(param.Param{Key: name, Kind: param.Whole, Max: float64(most)}, typed).(float64)
	return int(number)
}

func (r *logReader) flag(name string) bool {
	return r.field(name) != "" && r.parse(param.Param{Key: name, Kind: param.Flag}, r.field(name)) == true
}

// state gives a state's name. A grid's is read without asking whether the world has it, as it may once have.
func (r *logReader) state(prefix string) string {
	if grid.Of(r.world) != nil {
		return r.gridState(prefix)
	}
	return unguarded(r.field(prefix + "state"))
}

// gridState reads a row, a column and any items, or a state: its name, or its number.
func (r *logReader) gridState(prefix string) string {
	const last = param.MaxSide - 1
	if _, inTwo := r.columns["row"]; inTwo {
		cell := grid.Cell{Row: r.whole(prefix+"row", r.field(prefix+"row"), last), Col: r.whole(prefix+"col", r.field(prefix+"col"), last)}
		return grid.JoinName(cell, r.field(prefix+"carrying"))
	}
	name := prefix + "state"
	typed, carried, _ := strings.Cut(r.field(name), " with ")
	if pair := param.SplitList(typed); len(pair) == 2 {
		return grid.JoinName(grid.Cell{Row: r.whole(name, pair[0], last), Col: r.whole(name, pair[1], last)}, carried)
	}
	return r.world.StateName(r.whole(name, r.field(name), r.world.States()-1))
}

var actionSpellings = map[string]string{
	"u": "up", "north": "up", "n": "up", "↑": "up", "^": "up",
	"r": "right", "east": "right", "e": "right", "→": "right", ">": "right",
	"d": "down", "south": "down", "s": "down", "↓": "down", "v": "down",
	"l": "left", "west": "left", "w": "left", "←": "left", "<": "left",
}

func (r *logReader) action() string {
	if grid.Of(r.world) != nil {
		return grid.ActionNames[r.direction()]
	}
	return unguarded(r.field("action"))
}

func (r *logReader) direction() int {
	typed := r.field("action")
	if typed != "" && typed[0] >= '0' && typed[0] <= '9' {
		if r.order == nil {
			r.fail(fmt.Errorf("there is no action %s; %w", param.Quote(typed), ErrNumberedActions))
			return 0
		}
		r.Numbered = true
		return grid.Of(r.world).Direction(r.order[r.whole("action", typed, len(r.order)-1)])
	}
	if name := actionSpellings[strings.ToLower(typed)]; name != "" {
		typed = name
	}
	action, err := grid.ActionNamed(typed)
	r.fail(err)
	return action
}
