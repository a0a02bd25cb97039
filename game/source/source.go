// Package source opens whatever people hand the playground: a built-in map's
// name, a link, a document, or a world in someone else's format.
package source

import (
	"errors"
	"strings"

	"qplayground/maps"
	"qplayground/maps/importer"
	"qplayground/maps/link"
)

// A Source is an opened document and what came with it.
type Source struct {
	Document maps.Document
	// Map names the built-in map, if it is one as it stands.
	Map string
	// Display is how a link asks to be shown.
	Display link.Display
	// Import says how another format was read, or is nil.
	Import *importer.Result
}

// Text is the source as a TOML document.
func (s *Source) Text() string { return s.Document.Encode() }

// Open reads a name, a link or the text of a file. Corrections are for [importer.Read].
func Open(text string, corrections map[string]string) (*Source, error) {
	trimmed := strings.TrimSpace(text)
	switch {
	case len(text) > maps.MaxBytes && !link.Is(trimmed):
		return nil, maps.ErrTooBig
	case trimmed == "":
		return nil, errors.New("there is nothing to open: give a map's name, a link or a file's text")
	case link.Is(trimmed):
		return openLink(trimmed)
	case IsName(trimmed):
		doc, err := maps.Builtin(strings.ToLower(trimmed))
		return &Source{Document: doc, Map: strings.ToLower(trimmed)}, err
	case importer.IsDocument(text):
		return openDocument(text)
	}
	result, err := importer.Read(text, corrections)
	if err != nil {
		return nil, err
	}
	return &Source{Document: result.Document, Import: result}, nil
}

// IsName tells a map's name, right or misspelt, from a maze of one row.
func IsName(text string) bool {
	text = strings.ToLower(text)
	return strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-_") == "" && strings.Trim(text, "sfhgxcwo01-_") != ""
}

func openDocument(text string) (*Source, error) {
	doc, err := maps.Decode(text)
	return &Source{Document: doc}, err
}

func openLink(text string) (*Source, error) {
	parsed, err := link.Parse(text)
	if err != nil {
		return nil, err
	}
	doc, err := parsed.Document()
	return &Source{Document: doc, Map: parsed.Map, Display: parsed.Display}, err
}
