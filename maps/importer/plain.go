package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"qplayground/maps/param"
)

var errNoGrid = errors.New("this does not look like a gridworld; expected a Q Playground document, " +
	"a FrozenLake, Berkeley or aima-python grid, an ASCII maze, spreadsheet cells, a Moving AI map, a table of transitions, a Gymnasium P table or a reward matrix")

var startNames = []string{"start", "startpos", "startposition", "startstate", "source"}

// mostCaptions is how many lines of words may come with a grid before it all counts as prose.
const mostCaptions = 20

// readPlain reads rows of text, which may have a title, a legend and settings around them.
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
	if err := s.add(strings.Join(settings, "\n")); err != nil {
		return nil, err
	}
	lines, notes := withoutSideNotes(lines)
	lines, captions := withoutCaptions(lines)
	if len(lines) == 0 || len(captions) > mostCaptions {
		return nil, errNoGrid
	}
	for _, caption := range slices.Concat(captions, notes) {
		s.remark(caption)
	}
	return readRows(chooseBlock(lines, s), s)
}

// chooseBlock asks which grid is meant, where empty lines or titles divide the rows into several.
func chooseBlock(lines []string, s *script) []string {
	var blocks [][]string
	var labels, titles []string
	divided := true
	for _, line := range lines {
		switch {
		case madeOf(line, " "):
			divided = true
		case divided && isCaption(line) || isCaption(line) && !strings.ContainsAny(line, ",;\t|"):
			divided = true
			titles = append(titles, line)
		case divided:
			divided = false
			blocks = append(blocks, []string{line})
			labels = append(labels, "the one that begins "+param.Quote(strings.TrimSpace(line)))
		default:
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], line)
		}
	}
	if len(blocks) < 2 || slices.ContainsFunc(blocks, func(block []string) bool { return len(block) < 2 }) || sharesStartAndGoal(blocks) {
		return lines
	}
	for _, title := range titles {
		s.remark(title)
	}
	chosen, err := strconv.Atoi(s.askWhichGrid(labels, param.Choice{Value: "all", Label: "All of them are one grid"}))
	if err != nil {
		return slices.DeleteFunc(lines, isCaption)
	}
	s.notes = append(s.notes, fmt.Sprintf("Only grid %d of the %d in the text was used.", chosen, len(blocks)))
	return blocks[chosen-1]
}

// sharesStartAndGoal reports whether the only start is in one block and the only goal in another, which makes them one grid.
func sharesStartAndGoal(blocks [][]string) bool {
	all := strings.Join(slices.Concat(blocks...), "")
	return strings.Count(all, "S") == 1 && strings.Count(all, "G") == 1 && !slices.ContainsFunc(blocks, func(block []string) bool {
		text := strings.Join(block, "")
		return strings.Contains(text, "S") && strings.Contains(text, "G")
	})
}

func readRows(lines []string, s *script) (*draft, error) {
	if err := refuseThinWalls(lines); err != nil {
		return nil, err
	}
	if isMiniGrid(lines) {
		return readMiniGrid(lines, s)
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

// settingLine recognises a line such as "start = (0, 1)", "Goal: 3, 3" or "step reward: -1", and writes it as code.
func settingLine(line string) (string, bool) {
	at := strings.IndexAny(line, ":=")
	if at < 0 || at > 40 {
		return "", false
	}
	label := strings.Join(strings.Fields(strings.TrimLeft(line[:at], "#/ \t")), "_")
	value := strings.TrimSpace(line[at+1:])
	if len(label) < 3 || !madeOf(strings.ToLower(label), "abcdefghijklmnopqrstuvwxyz_.") {
		return "", false
	}
	isPlace := nameMeaning(wordsOf(label)) != ""
	digits := strings.Trim(value, "[]() ")
	switch {
	case isPlace && strings.ContainsAny(digits, ", ") && madeOf(value, "0123456789,;()[] ") && !strings.HasPrefix(value, "[[") && isDigit(digits[0]):
		value = "[" + value + "]"
	case looksNumeric(strings.TrimRight(value, ",;")):
		value = `"` + strings.TrimRight(value, ",;") + `"` // keeps a decimal comma whole
	case !slices.Contains(settingNames, settingName(label)):
		return "", false
	}
	return label + " = " + value, true
}

// settingNames are the settings of other programs, whose values are never the grid.
var settingNames = slices.Concat(discountNames, []string{
	"isslippery", "successrate", "rewardschedule", "maxepisodesteps", "noise", "livingreward", "terminals", "init",
})
