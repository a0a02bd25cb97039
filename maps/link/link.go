// Package link reads and writes the part of an address after "#".
//
// Share writes a whole document, compressed, with [Encode]. People also type
// short links, such as #map=cliff-walking&algorithm=sarsa&epsilon=0.2, and
// [Parse] reads both after mail and chat programs have had their way with them.
package link

import (
	"errors"
	"fmt"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/grid"
)

// A Link is what an address asks for. At most one of Text, Map and Grid is set.
type Link struct {
	// Text is the TOML document that doc= held.
	Text string
	// Map and Lesson are names of built-ins, in lower case.
	Map, Lesson string
	// Student is the name of whoever is working on the lesson.
	Student string
	// Grid is a drawing as typed, with "/" or "," between its rows.
	Grid string
	// Overrides are document keys, in the order given.
	Overrides []Setting
	// Step is how far to replay, or −1 if the link does not say.
	Step int64
	Display
}

// A Setting is a document key, in its usual spelling, and a value as typed.
type Setting struct{ Key, Value string }

// Document opens the link's world, or the first map if it names none, and
// applies its settings. Lessons are left to the caller.
func (l Link) Document() (document.Document, error) {
	doc, err := l.source()
	if err == nil {
		err = l.Apply(&doc)
	}
	if err != nil {
		return document.Document{}, err
	}
	return doc, nil
}

// Apply sets the link's overrides and step. On an error the document is unchanged.
func (l Link) Apply(doc *document.Document) error {
	next := *doc
	for _, setting := range l.Overrides {
		if err := next.Override(setting.Key, setting.Value); err != nil {
			return err
		}
	}
	if l.Step >= 0 {
		next.Step = l.Step
	}
	if len(l.Overrides) > 0 {
		if err := next.CheckSize(); err != nil {
			return err
		}
	}
	*doc = next
	return nil
}

func (l Link) source() (document.Document, error) {
	switch {
	case l.Text != "":
		return document.Decode(l.Text)
	case l.Map != "":
		return document.Builtin(l.Map)
	case l.Grid != "":
		return gridDocument(l.Grid)
	}
	return document.Builtin(document.FirstMap)
}

func gridDocument(drawing string) (document.Document, error) {
	world, err := grid.Drawn(strings.NewReplacer("/", "\n", ",", "\n").Replace(drawing))
	if unknown, is := errors.AsType[grid.UnknownTile](err); is {
		// A link has no table of tiles to point to.
		err = errors.New(unknown.Advising("G, X or C for a goal, pit or cliff"))
	}
	if err != nil {
		return document.Document{}, fmt.Errorf("grid= in the link: %w", err)
	}
	return document.New(world), nil
}
