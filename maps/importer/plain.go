package importer

import (
	"errors"
	"slices"
	"strings"

	"qplayground/maps/param"
)

var errNoGrid = errors.New("this does not look like a gridworld; expected a Q Playground document, " +
	"a FrozenLake, Berkeley or aima-python grid, an ASCII maze, spreadsheet cells or a Moving AI map")

var (
	startNames = []string{"start", "startpos", "startposition", "startstate", "source"}
	goalNames  = []string{"goal", "goals", "goalpos", "goalposition", "goalstate", "end", "endpos", "exit", "target", "destination"}
	// settingNames may stand on lines of their own around a plain grid.
	settingNames = slices.Concat(startNames, goalNames, []string{
		"isslippery", "successrate", "rewardschedule", "maxepisodesteps", "discount", "gamma", "noise", "livingreward", "terminals", "init",
	})
)

// mostCaptions is how many lines of words may come with a grid before it all counts as prose.
const mostCaptions = 8

// readPlain reads rows of text, which may have a title, a footnote and settings around them.
func readPlain(text string, s *script) (*draft, error) {
	all, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	var lines, settings []string
	for _, line := range all {
		if setting, is := settingLine(line); is {
			settings = append(settings, setting)
		} else if !strings.HasPrefix(strings.Trim(line, `" `), "sep=") { // Excel's hint
			lines = append(lines, line)
		}
	}
	if settings != nil && s.top == nil {
		if s, err = parseScript(strings.Join(settings, "\n")); err != nil {
			return nil, err
		}
	}
	lines, captions := withoutCaptions(lines)
	if len(lines) == 0 || len(captions) > mostCaptions {
		return nil, errNoGrid
	}
	d, err := readRows(lines, s)
	if err != nil {
		return nil, err
	}
	for _, caption := range captions {
		d.note("The line %s is not part of the grid. It was left out, with any empty row next to it.", param.Quote(caption))
	}
	return d, nil
}

func readRows(lines []string, s *script) (*draft, error) {
	if isUnderscoreMaze(lines) {
		return nil, errors.New("a maze with underscores for walls cannot be read; draw it with +--+ and |, or with # for walls")
	}
	if rows := lakeOnOneLine(lines); rows != nil {
		return readDrawing(rows, s)
	}
	if pitch := edgePitch(lines); pitch > 0 {
		return readEdgeMaze(lines, pitch, s)
	}
	if separator := findSeparator(lines); separator != 0 {
		return readTable(lines, separator, s)
	}
	return readDrawing(lines, s)
}

// settingLine recognises a line such as "start = (0, 1)" or "Goal: 3, 3", and writes it as code.
func settingLine(line string) (string, bool) {
	at := strings.IndexAny(line, ":=")
	if at < 0 || at > 40 {
		return "", false
	}
	name, value := settingName(strings.ReplaceAll(strings.TrimSpace(line[:at]), " ", "")), strings.TrimSpace(line[at+1:])
	if !slices.Contains(settingNames, name) {
		return "", false
	}
	switch isPlace := slices.Contains(startNames, name) || slices.Contains(goalNames, name); {
	case isPlace && !strings.ContainsAny(value, "0123456789"):
		return "", false // a legend, as in "start: S"
	case isPlace && isDigit(value[0]):
		value = "(" + value + ")"
	case looksNumeric(value):
		value = `"` + value + `"` // keeps a decimal comma whole
	}
	return name + " = " + value, true
}
