// Package importer reads gridworlds as other programs and people write them:
// FrozenLake, Berkeley CS188, aima-python, ASCII mazes, spreadsheets and Moving AI.
// It also reads MDPs that are no grids (graph.go).
//
// Each format's reader makes a draft: a grid of symbols, what each means, and the
// source's own rules. Corrections replace meanings, and only then are tiles made,
// so every format explains itself and is corrected in one way.
//
// Three rules hold for all of them. A legend in the text is obeyed (legend.go).
// Whatever the world takes nothing from is named (unused.go). Where the text
// could mean two things there is no result, only a question (question.go).
package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// The values of [Result.Format].
const (
	OwnDocument    = "Q Playground document"
	FrozenLake     = "FrozenLake"
	Berkeley       = "Berkeley CS188"
	AIMA           = "aima-python"
	Maze           = "ASCII maze"
	EdgeMaze       = "edge-walled maze"
	WallMatrix     = "wall matrix"
	Spreadsheet    = "spreadsheet"
	MovingAI       = "Moving AI"
	MiniGrid       = "MiniGrid"
	Coordinates    = "size and coordinates"
	TransitionsCSV = "table of transitions"
	GymnasiumP     = "Gymnasium P table"
	RewardMatrix   = "state-by-state reward matrix"
	Taxi           = "Gymnasium's Taxi"
	LogOfMoves     = "log of moves"
)

// A Result is an imported world and an account of how it was read.
type Result struct {
	Document document.Document
	Format   string
	// Readings has the symbols in order of first appearance.
	Readings []Reading
	// Notes are sentences on the defaults taken and on anything left out.
	Notes []string
}

// A Reading is what one symbol was taken to mean.
type Reading struct {
	// Symbol is as written, with letters in upper case. It can also be "space",
	// "blank" or, where there are too many numbers to list, "other numbers".
	Symbol string
	// Count is its cells. It is 0 for a choice that is not about a symbol, such as "grid" or "coordinates".
	Count int
	// Meaning is the Value of one of the Choices.
	Meaning string
	// Choices are what it may be corrected to.
	Choices []param.Choice
	// Question is set while Meaning is only a guess.
	Question string
}

// Read imports a world in any supported format. corrections maps the Symbol of
// a [Reading] to the Value of one of its Choices, and may be nil. If some are
// needed and missing, the error is an [*Unanswered].
func Read(text string, corrections map[string]string) (*Result, error) {
	if len(text) > param.MaxBytes {
		return nil, param.ErrTooBig
	}
	if IsDocument(text) {
		return readDocument(text, corrections)
	}
	// Even JSON with a cell to a line has fewer.
	if strings.Count(text, "\n") > 2*param.MaxSide*param.MaxSide {
		return nil, errTooLarge
	}
	if document.IsLog(text) {
		return nil, errors.New("this is a log of moves, not a world; open its world first, or give it with --dataset")
	}
	text, prose := unfenced(text)
	if IsDocument(text) {
		return readDocument(text, corrections)
	}
	text, err := tidy(text)
	if err != nil {
		return nil, err
	}
	s := newScript(corrections)
	for _, line := range prose {
		if setting, is := settingLine(line); !is {
			s.remark(line)
		} else if err := s.add(setting); err != nil {
			return nil, err
		}
	}
	if header, found := document.FindTransitions(text); found {
		return readTransitions(text, header, s)
	}
	if code := withYAMLListsInBrackets(text); !isMovingAI(text) && (isCode(code) || onlySettings(text)) {
		return readCode(code, s)
	}
	read := readPlain
	if isMovingAI(text) {
		read = readMovingAI
	}
	d, err := read(text, s)
	if err != nil {
		return nil, err
	}
	return d.finish()
}

func readDocument(text string, corrections map[string]string) (*Result, error) {
	if len(corrections) > 0 {
		return nil, errors.New("a Q Playground document defines its own symbols, so there is no reading to correct")
	}
	doc, err := document.Decode(text)
	if err != nil {
		return nil, err
	}
	return &Result{Document: doc, Format: OwnDocument}, nil
}

// onlySettings reports whether there are settings and comments, but no rows.
func onlySettings(text string) bool {
	for line := range strings.Lines(text) {
		if _, is := settingLine(line); !is && !isBlank(line) && !isComment(line) {
			return false
		}
	}
	return true
}

// Explain gives the format, readings and notes as plain lines, each ending in a newline.
func (r *Result) Explain() string {
	var out strings.Builder
	out.WriteString(r.Summary() + "\n")
	width := 0
	for _, reading := range r.Readings {
		width = max(width, len([]rune(reading.Symbol)))
	}
	for _, reading := range r.Readings {
		fmt.Fprintf(&out, "  %-*s  %s\n", width, reading.Symbol, reading.describe())
	}
	for _, note := range r.Notes {
		out.WriteString(note + "\n")
	}
	return out.String()
}

func (r *Reading) describe() string {
	if r.Count > 0 {
		return fmt.Sprintf("%s (%s)", r.Meaning, counted(r.Count, "cell"))
	}
	return r.Choices[slices.IndexFunc(r.Choices, func(c param.Choice) bool { return c.Value == r.Meaning })].Label
}

// Summary is a sentence that gives the format and the size.
func (r *Result) Summary() string {
	if r.Format == LogOfMoves {
		return fmt.Sprintf("Read as a log of %s.", counted(len(r.Document.Log.Moves), "move"))
	}
	world := grid.Of(r.Document.World)
	if other := r.Document.World; world == nil {
		return fmt.Sprintf("Read as %s, with %s and %s.", r.Format, counted(other.States(), "state"), counted(len(other.ActionNames()), "action"))
	}
	return fmt.Sprintf("Read as %s, %s by %s.", r.Format, counted(world.Rows(), "row"), counted(world.Cols(), "column"))
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
