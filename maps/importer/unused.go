package importer

import (
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// A remark is words near a grid: a title, a comment, or a note beside a row.
type remark struct {
	text string
	used bool
}

func (s *script) remark(text string) {
	text = strings.Trim(text, filler+"\n")
	if text != "" {
		s.remarks = append(s.remarks, &remark{text: text})
	}
}

// remarksOn reports whether any remark has one of the phrases.
func (s *script) remarksOn(phrases ...string) bool {
	return slices.ContainsFunc(s.remarks, func(r *remark) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(r.text, phrase) })
	})
}

// use records that a value went into the world, with the variables that it names.
func (s *script) use(n *node) {
	if n.used {
		return
	}
	n.used = true
	if next := s.follow(n); next != nil {
		s.use(next)
	}
	for _, item := range n.items {
		if item.label == "" {
			s.use(item)
		}
	}
}

func (n *node) holdsUsed() bool { return n.used || slices.ContainsFunc(n.items, (*node).holdsUsed) }

// unusedNotes names every assignment, statement and remark that the world takes nothing from.
func (s *script) unusedNotes() (notes []string) {
	var names, lines []string
	accounted := map[int]bool{}
	var walk func(nodes []*node)
	walk = func(nodes []*node) {
		for _, n := range nodes {
			used := n.holdsUsed()
			if used || n.label != "" {
				accounted[n.line] = true
			}
			if used {
				walk(n.items)
			} else if n.label != "" {
				names = append(names, n.label)
			}
		}
	}
	walk(s.top)
	for _, n := range s.top {
		if !accounted[n.line] {
			accounted[n.line] = true
			lines = append(lines, param.Quote(strings.TrimSpace(s.lines[n.line])))
		}
	}
	for _, r := range s.remarks {
		if !r.used {
			lines = append(lines, param.Quote(r.text))
		}
	}
	if names != nil {
		notes = append(notes, "Assignments not used: "+listed(names)+".")
	}
	if lines != nil {
		notes = append(notes, "Text not used: "+listed(lines)+".")
	}
	return notes
}

// mostNamed keeps the list for a whole program short enough to read.
const mostNamed = 24

// listed joins names with commas, each once.
func listed(names []string) string {
	var distinct []string
	for i, name := range names {
		if len(distinct) == mostNamed {
			return fmt.Sprintf("%s and %d more", strings.Join(distinct, ", "), len(names)-i)
		}
		if !slices.Contains(distinct, name) {
			distinct = append(distinct, name)
		}
	}
	return strings.Join(distinct, ", ")
}
