// Package source opens whatever people hand the playground: a built-in map's
// or lesson's name, a link, a document, or a world in someone else's format.
package source

import (
	"errors"
	"path"
	"slices"
	"strings"

	"qplayground/game/course/lesson"
	"qplayground/maps/document"
	"qplayground/maps/importer"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// A Source is an opened document and what came with it.
type Source struct {
	Document document.Document
	// Map names the built-in map, if it is one as it stands.
	Map string
	// Display is how a link asks to be shown.
	Display link.Display
	// Import says how another format was read, or is nil.
	Import *importer.Result
	// Progress is the lesson that the document belongs to and the answers so far, or nil.
	Progress *lesson.Progress
}

// Text is the source as a TOML document. A lesson file that nobody has begun stays as its author wrote it.
func (s *Source) Text() string {
	text, p := s.Document.Encode(), s.Progress
	if p == nil {
		return text
	}
	if setup := p.Setup(); p.Lesson.Name == "" && p.Untouched() && setup.Encode() == text {
		return p.Lesson.Written
	}
	return text + p.Encode()
}

// AtLessonStart reports whether the source is a lesson as it begins, with at most a student's name.
func (s *Source) AtLessonStart() bool {
	if s.Progress == nil {
		return false
	}
	fresh := s.Progress.Lesson.Begin(s.Progress.Student)
	setup := fresh.Setup()
	return s.Progress.Encode() == fresh.Encode() && s.Document.Encode() == setup.Encode()
}

// Open reads a name, a link or the text of a file. Corrections are for [importer.Read].
func Open(text string, corrections map[string]string) (*Source, error) {
	trimmed := strings.TrimSpace(text)
	switch {
	case len(text) > param.MaxBytes && !link.Is(trimmed):
		return nil, param.ErrTooBig
	case trimmed == "":
		return nil, errors.New("there is nothing to open: give a map's name, a link or a file's text")
	case link.Is(trimmed):
		return openLink(trimmed)
	case slices.Contains(lesson.Names, strings.ToLower(trimmed)):
		return openLesson(strings.ToLower(trimmed))
	case IsName(trimmed):
		doc, err := document.Builtin(strings.ToLower(trimmed))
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

// NameAfter gives an imported world the name of its file for a title.
func (s *Source) NameAfter(file string) {
	name := file[strings.LastIndexAny(file, `/\`)+1:]
	title, err := param.Key("title").Parse(strings.TrimSuffix(name, path.Ext(name)))
	if s.Import != nil && s.Import.Format != importer.OwnDocument && err == nil && title != "" {
		s.Document.Top = s.Document.Top.With("title", title)
	}
}

// IsName tells a map's name, right or misspelt, from a maze of one row.
func IsName(text string) bool {
	text = strings.ToLower(text)
	return strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-_") == "" && strings.Trim(text, "sfhgxcwo01-_") != ""
}

func openDocument(text string) (*Source, error) {
	doc, progress, err := lesson.Decode(text)
	return &Source{Document: doc, Progress: progress}, err
}

func openLesson(name string) (*Source, error) {
	l, err := lesson.Builtin(name)
	if err != nil {
		return nil, err
	}
	progress := l.Begin("")
	return &Source{Document: progress.Setup(), Progress: &progress}, nil
}

func openLink(text string) (*Source, error) {
	parsed, err := link.Parse(text)
	if err != nil {
		return nil, err
	}
	var opened *Source
	switch {
	case parsed.Lesson != "" && parsed.Text+parsed.Map+parsed.Grid != "":
		return nil, errors.New("lesson= brings its own worlds, so it cannot go with doc=, map= or grid=")
	case parsed.Lesson != "":
		opened, err = openLesson(parsed.Lesson)
	case parsed.Text != "":
		opened, err = openDocument(parsed.Text)
	default:
		doc, err := parsed.Document()
		return &Source{Document: doc, Map: parsed.Map, Display: parsed.Display}, err
	}
	if err != nil {
		return nil, err
	}
	// A name in the link must not take over work that someone has begun.
	if p := opened.Progress; p != nil && p.Untouched() && parsed.Student != "" {
		*p = p.Lesson.Begin(parsed.Student)
		opened.Document = p.Setup()
	}
	opened.Display = parsed.Display
	return opened, parsed.Apply(&opened.Document)
}
