package importer

import (
	"errors"
	"fmt"
	"strings"

	"qplayground/maps/param"
)

// A node is a value in a piece of code.
type node struct {
	// kind is bare, quoted, or the bracket that opens a list.
	kind byte
	// computed marks a list that an operator or a method goes on to change.
	computed bool
	// text is a scalar's text, or the name just before a list, as in a call.
	text string
	// name is what the value is assigned to, in the form that settingName gives.
	name  string
	items []*node
}

const (
	bare   = 'a'
	quoted = '"'
)

func (n *node) isList() bool { return n.kind != bare && n.kind != quoted }

// A scanner picks the literals out of Python, or anything like it. Nothing is run.
type scanner struct {
	rest  string
	nodes int
}

const (
	maxDepth = 30
	maxNodes = 2 * param.MaxSide * param.MaxSide
)

// items reads values up to the closing bracket, or at depth 0 to the end.
func (s *scanner) items(depth int) (items []*node, err error) {
	if depth > maxDepth {
		return nil, errors.New("the brackets are nested too deeply for a grid")
	}
	name := ""
	for s.skipSpace(depth); s.rest != ""; s.skipSpace(depth) {
		char := s.rest[0]
		switch {
		case strings.IndexByte(")]}", char) >= 0:
			if s.rest = s.rest[1:]; depth > 0 {
				return items, nil
			}
		case char == '=' || char == ':':
			s.rest = s.rest[1:]
			if name != "" || len(items) == 0 {
				continue
			}
			target := items[len(items)-1]
			if target.isList() && target.kind == '[' && char == '=' && !strings.HasPrefix(s.rest, "=") {
				items[len(items)-1] = &node{kind: bare, name: assignedInto, text: indexed(items)}
			} else if !target.isList() {
				name = settingName(target.text)
				if target.name != "" && char == '=' && annotations[name] {
					name = target.name
				}
				items = items[:len(items)-1]
			}
		default:
			item, err := s.value(depth)
			if err != nil {
				return nil, err
			}
			item.name, name = name, ""
			items = append(items, item)
			if s.nodes++; s.nodes > maxNodes || depth > 0 && len(items) > param.MaxSide+1 {
				return nil, errTooLarge
			}
		}
	}
	if depth > 0 {
		return nil, errors.New("a bracket is never closed, so the text may have been cut off")
	}
	return items, nil
}

// assignedInto is the name given to the variable in a line such as grid[0][1] = 5.
const assignedInto = "[]="

// annotations are the types in a line such as gamma: float = 0.9.
var annotations = map[string]bool{"float": true, "int": true, "bool": true, "list": true, "str": true, "tuple": true}

// indexed names the variable that the brackets at the end of items index.
func indexed(items []*node) string {
	for i := len(items) - 1; i >= max(0, len(items)-3) && items[i].kind == '['; i-- {
		if items[i].text != "" {
			return settingName(items[i].text)
		}
	}
	return ""
}

func (s *scanner) skipSpace(depth int) {
	for {
		s.rest = strings.TrimLeft(s.rest, " \t\n,;\\")
		// In a list typed without quotes, a lone # is a wall.
		isWall := depth > 0 && hasAnyPrefix(s.rest, "#,", "#]")
		if isWall || !hasAnyPrefix(s.rest, "#", "//") {
			return
		}
		_, s.rest, _ = strings.Cut(s.rest, "\n")
	}
}

func (s *scanner) value(depth int) (n *node, err error) {
	word := s.word()
	switch {
	case hasAnyPrefix(s.rest, "[", "(", "{"):
		n = &node{kind: s.rest[0], text: word}
		s.rest = s.rest[1:]
		n.items, err = s.items(depth + 1)
		after := strings.TrimLeft(s.rest, " ")
		n.computed = hasAnyPrefix(after, "*", "+", "[::", ".T", ".transpose", ".reshape")
		return n, err
	case hasAnyPrefix(s.rest, `"`, "'") && len(word) <= 1: // a prefix, as in b'S'
		return s.quoted(), nil
	}
	return &node{kind: bare, text: word}, nil
}

// word reads a name or number, together with any arithmetic that follows it.
func (s *scanner) word() string {
	end := 0
	for {
		length := strings.IndexAny(s.rest[end:], " \t\n,;=:()[]{}\"'#")
		if length < 0 {
			length = len(s.rest) - end
		}
		if end == 0 && s.rest[0] == '#' {
			length = 1
		}
		end += length
		after := strings.TrimLeft(s.rest[end:], " ")
		if length == 0 || after == "" || len(after) == len(s.rest)-end {
			break
		}
		last := s.rest[end-1]
		operatorFollows := isDigit(last) && hasAnyPrefix(after, "/", "*", "+ ", "- ") && !strings.HasPrefix(after, "//")
		if operandFollows := strings.IndexByte("+-*/", last) >= 0 && isDigit(after[0]); !operatorFollows && !operandFollows {
			break
		}
		end = len(s.rest) - len(after)
	}
	word := strings.ReplaceAll(s.rest[:end], " ", "")
	s.rest = s.rest[end:]
	return word
}

// quoted reads a string. One that is never closed, as after an apostrophe, ends with its line.
func (s *scanner) quoted() *node {
	quote := s.rest[:1]
	if triple := quote + quote + quote; strings.HasPrefix(s.rest, triple) {
		text, rest, _ := strings.Cut(s.rest[len(triple):], triple)
		s.rest = rest
		return &node{kind: quoted, text: strings.TrimPrefix(text, "\\")}
	}
	end := 1
	for ; end < len(s.rest) && s.rest[end] != quote[0] && s.rest[end] != '\n'; end++ {
		if s.rest[end] == '\\' && end+1 < len(s.rest) {
			end++
		}
	}
	text := strings.ReplaceAll(s.rest[1:end], `\n`, "\n")
	s.rest = s.rest[min(end+1, len(s.rest)):]
	return &node{kind: quoted, text: text}
}

// settingName makes livingReward, living_reward and self.LIVING_REWARD the same.
func settingName(typed string) string {
	typed = typed[strings.LastIndexByte(typed, '.')+1:]
	return strings.ToLower(strings.ReplaceAll(typed, "_", ""))
}

// show describes a value in a message.
func (n *node) show() string {
	if n.isList() {
		return fmt.Sprintf("%s%c…", n.text, n.kind)
	}
	return param.Quote(n.text)
}
