// Package handin reads what a class has handed in, works out whose each piece
// of work is, and marks it. It touches no file and prints nothing, so the
// command line and the page can share it.
package handin

import (
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"qplayground/maps/importer"
)

// A HandIn is one link or document to mark, or the reason why there is none.
type HandIn struct {
	// From says where it was found, as in "links.csv:3".
	From string
	// Text is the link or document.
	Text string
	// Owner is who the row that holds it says it is from.
	Owner Owner
	Err   error
}

// maxBytes leaves room for a class's links even if some are as long as a link can be.
const maxBytes = 256 << 20

// Read finds the hand-ins in a file: a saved document, a list of links or a
// spreadsheet saved as CSV. A file that cannot be read gives one with an error.
func Read(name string, file io.Reader) []HandIn {
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(file, maxBytes+1), unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if len(data) > maxBytes {
		err = errors.New("a file of links can be at most 256 MB")
	}
	text := string(data)
	if err != nil || importer.IsDocument(text) {
		return []HandIn{{From: name, Text: text, Err: err}}
	}
	handIns := readSheet(name, text)
	if len(handIns) == 0 {
		return []HandIn{{From: name, Err: errors.New("there is no link or document in it; save a spreadsheet as CSV UTF-8")}}
	}
	return handIns
}
