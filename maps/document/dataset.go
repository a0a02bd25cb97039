package document

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// A Log is a dataset for offline learners. It names cells and not states, so
// that it outlives a resize. It never changes.
type Log struct{ Moves []LoggedMove }

// A LoggedMove is one transition.
type LoggedMove struct {
	From, To  grid.Cell
	Action    int
	Reward    float64
	Ends, Cut bool
}

// LoggedIn puts a transition of the world's MDP in terms of cells.
func LoggedIn(w *grid.World, t rl.Transition) LoggedMove {
	return LoggedMove{w.Cell(t.State), w.Cell(t.Next), t.Action, t.Reward, t.Ends, t.Cut}
}

// LogOf is [LoggedIn] for a whole dataset.
func LogOf(w *grid.World, dataset *rl.Dataset) *Log {
	log := &Log{make([]LoggedMove, dataset.Len())}
	for i := range log.Moves {
		log.Moves[i] = LoggedIn(w, dataset.At(i))
	}
	return log
}

func (m *LoggedMove) fits(w *grid.World) bool {
	return w.Contains(m.From) && w.Contains(m.To) && m.Action < w.Moves()
}

// For is the log as a dataset of a world, leaving out the moves that are off it.
func (l *Log) For(w *grid.World) (*rl.Dataset, error) {
	transitions := make([]rl.Transition, 0, len(l.Moves))
	for _, m := range l.Moves {
		if m.fits(w) {
			transitions = append(transitions, rl.Transition{State: w.State(m.From), Action: m.Action, Reward: m.Reward, Next: w.State(m.To), Ends: m.Ends, Cut: m.Cut})
		}
	}
	return rl.NewDataset(w.Rows()*w.Cols(), w.Moves(), transitions)
}

// Fits refuses a log that was plainly made in another world.
func (l *Log) Fits(w *grid.World) error {
	for i, m := range l.Moves {
		if !m.fits(w) {
			return fmt.Errorf("move %d of the dataset goes %s from %v to %v, which this %d×%d world with %d moves does not have",
				i+1, grid.ActionNames[m.Action], m.From, m.To, w.Rows(), w.Cols(), w.Moves())
		}
	}
	return nil
}

// logColumns end with the one that may be left out.
var logColumns = []string{"row", "col", "action", "reward", "next_row", "next_col", "terminated", "truncated"}

// CSV writes the log with a header.
func (l *Log) CSV() string {
	out, bit := []byte(strings.Join(logColumns, ",")+"\n"), map[bool]int{true: 1}
	for _, m := range l.Moves {
		out = fmt.Appendf(out, "%d,%d,%s,%s,%d,%d,%d,%d\n", m.From.Row, m.From.Col, grid.ActionNames[m.Action], param.Show(m.Reward), m.To.Row, m.To.Col, bit[m.Ends], bit[m.Cut])
	}
	return string(out)
}

var columnSpellings = strings.NewReplacer(" ", "_", "-", "_", "column", "col", "nextrow", "next_row", "nextcol", "next_col")

func columnName(typed string) string {
	return columnSpellings.Replace(strings.ToLower(strings.TrimSpace(typed)))
}

// Excel's "CSV (Macintosh)" ends lines with a bare carriage return.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// logHeader finds the line of column names among the first few, past any title.
func logHeader(text string) (line, offset int, separator rune) {
	for header := range strings.Lines(text) {
		if line++; line > 20 || len(header) > 2000 {
			break
		}
		for _, separator := range ",;\t|" {
			names := strings.Split(strings.ReplaceAll(header, `"`, ""), string(separator))
			if slices.ContainsFunc(names, func(name string) bool { return columnName(name) == "next_row" }) {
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
	line, offset, _ := logHeader(text)
	return line > 0 && !strings.Contains(text[:offset], "[dataset]")
}

// ParseLog reads CSV as [Log.CSV] writes it, or as a spreadsheet saves that.
func ParseLog(text string) (*Log, error) {
	text = lineEnds.Replace(text)
	headerLine, offset, separator := logHeader(text)
	if headerLine == 0 {
		return nil, errors.New("a dataset needs a header line: " + strings.Join(logColumns, ","))
	}
	reader := csv.NewReader(strings.NewReader(text[offset:]))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	header, err := reader.Read()
	if err != nil {
		return nil, err
	}
	places := map[string]int{}
	for place, name := range header {
		if _, twice := places[columnName(name)]; twice && slices.Contains(logColumns, columnName(name)) {
			return nil, fmt.Errorf("the dataset has two columns named %s", param.Quote(name))
		}
		places[columnName(name)] = place
	}
	for _, name := range logColumns[:len(logColumns)-1] {
		if _, found := places[name]; !found {
			return nil, fmt.Errorf("the dataset has no column %s; it needs %s", name, strings.Join(logColumns, ","))
		}
	}

	log, width := &Log{}, len(header)
	for {
		record, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF) && len(log.Moves) == 0:
			return nil, errors.New("the dataset has no moves")
		case errors.Is(err, io.EOF):
			return log, nil
		case err != nil:
			return nil, err
		case strings.TrimSpace(strings.Join(record, "")) == "" || slices.Equal(record, header):
			continue
		case len(log.Moves) == param.MaxLogged:
			return nil, fmt.Errorf("a dataset can hold at most %d moves", param.MaxLogged)
		}
		move, err := parseLoggedMove(record, places)
		if len(record) > width && strings.TrimSpace(strings.Join(record[width:], "")) != "" {
			err = fmt.Errorf("it has %d fields, but the header has %d", len(record), width)
		}
		if err != nil {
			line, _ := reader.FieldPos(0)
			return nil, fmt.Errorf("line %d of the dataset: %w", headerLine+line-1, err)
		}
		log.Moves = append(log.Moves, move)
	}
}

func parseLoggedMove(record []string, places map[string]int) (m LoggedMove, err error) {
	field := func(name string) string {
		if place, found := places[name]; found && place < len(record) {
			return strings.TrimSpace(record[place])
		}
		return ""
	}
	parse := func(p param.Param, typed string) any {
		p.Default = 0.0
		value, problem := p.Parse(typed)
		if err == nil {
			err = problem
		}
		return value
	}
	whole := func(name string) int {
		number, _ := parse(param.Param{Key: name, Kind: param.Whole, Max: param.MaxSide - 1}, field(name)).(float64)
		return int(number)
	}
	flag := func(name string) bool {
		return field(name) != "" && parse(param.Param{Key: name, Kind: param.Flag}, field(name)) == true
	}
	// Actions go by name, because programs number them in different orders.
	m.Action, err = grid.ActionNamed(field("action"))
	m.From, m.To = grid.Cell{Row: whole("row"), Col: whole("col")}, grid.Cell{Row: whole("next_row"), Col: whole("next_col")}
	m.Reward, _ = parse(param.Param{Key: "reward", Min: -2 * rl.MaxReward, Max: 2 * rl.MaxReward}, field("reward")).(float64)
	m.Ends = flag("terminated")
	m.Cut = flag("truncated") && !m.Ends
	return m, err
}
