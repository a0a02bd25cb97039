// Package importer reads gridworlds as other programs and people write them:
// FrozenLake, Berkeley CS188, aima-python, ASCII mazes, spreadsheets and Moving AI.
//
// Each format's reader makes a draft: a grid of symbols, a guess at what each
// means, and the source's own rules. Corrections replace guesses, and only then
// are tiles made, so every format explains itself and is corrected in one way.
package importer

import (
	"errors"
	"fmt"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/param"
)

// The values of [Result.Format].
const (
	OwnDocument = "Q Playground document"
	FrozenLake  = "FrozenLake"
	Berkeley    = "Berkeley CS188"
	AIMA        = "aima-python"
	Maze        = "ASCII maze"
	EdgeMaze    = "edge-walled maze"
	WallMatrix  = "wall matrix"
	Spreadsheet = "spreadsheet"
	MovingAI    = "Moving AI"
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
	Count  int
	// Meaning is the Value of one of the Choices.
	Meaning string
	// Choices are what it may be corrected to.
	Choices []param.Choice
}

// Read imports a world in any supported format. corrections maps the Symbol of
// a [Reading] to the Value of one of its Choices, and may be nil.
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
	if code := unfenced(text); code != text {
		if text = code; IsDocument(text) {
			return readDocument(text, corrections)
		}
	}
	text, err := tidy(text)
	if err != nil {
		return nil, err
	}
	d, err := readDraft(text)
	if err != nil {
		return nil, err
	}
	return d.finish(corrections)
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

func readDraft(text string) (*draft, error) {
	switch {
	case isMovingAI(text):
		return readMovingAI(text)
	case isCode(text):
		return readCode(text)
	}
	return readPlain(text, &script{})
}

// Explain gives the format, readings and notes as plain lines, each ending in a newline.
func (r *Result) Explain() string {
	var out strings.Builder
	fmt.Fprintf(&out, "Read as %s, %s by %s.\n", r.Format,
		counted(r.Document.World.Rows(), "row"), counted(r.Document.World.Cols(), "column"))
	width := 0
	for _, reading := range r.Readings {
		width = max(width, len([]rune(reading.Symbol)))
	}
	for _, reading := range r.Readings {
		fmt.Fprintf(&out, "  %-*s  %s (%s)\n", width, reading.Symbol, reading.Meaning, counted(reading.Count, "cell"))
	}
	for _, note := range r.Notes {
		out.WriteString(note + "\n")
	}
	return out.String()
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
