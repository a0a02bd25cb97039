package importer

import (
	"errors"
	"fmt"
	"slices"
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
	name string
	// label is that name as it was typed.
	label string
	// within is the dictionary that the value is an entry of, or nil.
	within *node
	items  []*node
	// line is where the value begins, from 0.
	line        int
	beforeComma bool
	// used marks a value that the world takes something from.
	used bool
}

// words are those of the value's name, after those of a dictionary of rewards that holds it.
func (n *node) words() []string {
	if n.within != nil && hasAny(wordsOf(n.within.label), rewardWords...) {
		return append(wordsOf(n.label), "reward")
	}
	return wordsOf(n.label)
}

const (
	bare   = 'a'
	quoted = '"'
)

func (n *node) isList() bool { return n.kind != bare && n.kind != quoted }

// A scanner picks the literals out of Python, or anything like it. Nothing is run.
type scanner struct {
	text, rest string
	nodes      int
	// counted is how much of the text has been counted into line.
	line, counted int
	comments      []string
	// isMATLAB is set by a matrix whose rows end in semicolons.
	isMATLAB bool
}

func (s *scanner) currentLine() int {
	at := len(s.text) - len(s.rest)
	s.line += strings.Count(s.text[s.counted:at], "\n")
	s.counted = at
	return s.line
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
	// labels are the names that wait for values: several in start, goal = (0, 0), (3, 3).
	var labels []string
	var rowStarts []int
	for {
		gap := s.skipSpace(depth)
		if s.rest == "" && depth > 0 {
			return nil, errors.New("a bracket is never closed, so the text may have been cut off")
		}
		if s.rest == "" {
			return items, nil
		}
		switch char := s.rest[0]; char {
		case ')', ']', '}':
			s.rest = s.rest[1:]
			if depth > 0 {
				return s.inRows(items, rowStarts, char), nil
			}
		case '=', ':':
			s.rest = s.rest[1:]
			if len(labels) == 0 && len(items) > 0 {
				items, labels = s.assign(items, char, depth)
			}
		default:
			if len(items) > 0 && (strings.Contains(gap, ";") || strings.Contains(gap, "\n") && !strings.Contains(gap, ",")) {
				rowStarts = append(rowStarts, len(items))
			}
			item, err := s.value(depth)
			if err != nil {
				return nil, err
			}
			// A colon that ends a line opens a block, unless a literal follows.
			if len(labels) > 0 && (item.kind != bare || !strings.Contains(gap, "\n") || looksNumeric(item.text)) {
				item.label, item.name = labels[0], settingName(labels[0])
			}
			item.beforeComma = strings.HasPrefix(s.rest, ",")
			if len(labels) > 0 && item.beforeComma {
				labels = labels[1:]
			} else {
				labels = nil
			}
			items = append(items, item)
			s.nodes++
			if s.nodes > maxNodes || depth > 0 && item.label == "" && len(items) > (param.MaxSide+1)*(len(rowStarts)+1) {
				return nil, errTooLarge
			}
		}
	}
}

// assign takes the targets of an = or a : off the end of the items, and returns their names.
func (s *scanner) assign(items []*node, sign byte, depth int) (rest []*node, labels []string) {
	last := len(items) - 1
	target := items[last]
	endsIn := func(operators string) bool {
		return target.kind == bare && sign == '=' && target.text != strings.TrimRight(target.text, operators)
	}
	switch {
	case sign == '=' && strings.HasPrefix(s.rest, "="):
		s.rest = s.rest[1:] // a comparison
	case endsIn("<>!"):
	case endsIn("+-*/"):
		changed := strings.TrimRight(target.text, "+-*/")
		if changed == "" && last > 0 {
			changed = items[last-1].text
		}
		items[last] = &node{kind: bare, name: assignedInto, text: settingName(changed), line: target.line}
	case target.kind == '[' && sign == '=':
		items[last] = &node{kind: bare, name: assignedInto, text: indexed(items), line: target.line}
	case target.isList() || target.text == "":
	case target.name != "" && sign == '=' && annotations[settingName(target.text)]:
		return items[:last], []string{target.label}
	default:
		labels = []string{target.text}
		for ; depth == 0 && last > 0; last-- {
			before := items[last-1]
			if !before.beforeComma || before.kind != bare || before.name != "" || before.line != target.line {
				break
			}
			labels = slices.Insert(labels, 0, before.text)
		}
		return items[:last], labels
	}
	return items, nil
}

// inRows groups the numbers of a MATLAB matrix, whose rows end in a semicolon or with the line.
func (s *scanner) inRows(items []*node, rowStarts []int, closer byte) []*node {
	if closer != ']' || rowStarts == nil || slices.ContainsFunc(items, func(n *node) bool { return n.kind != bare }) {
		return items
	}
	s.isMATLAB = true
	var rows []*node
	from := 0
	for _, to := range append(rowStarts, len(items)) {
		if from < to && to <= len(items) {
			rows = append(rows, &node{kind: '[', items: items[from:to], line: items[from].line})
			from = to
		}
	}
	return rows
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

// skipSpace passes separators and comments, and returns the separators.
func (s *scanner) skipSpace(depth int) (gap string) {
	for {
		rest := strings.TrimLeft(s.rest, " \t\n,;\\")
		gap += s.rest[:len(s.rest)-len(rest)]
		s.rest = rest
		// In a list typed without quotes, a lone # is a wall.
		isWall := depth > 0 && hasAnyPrefix(rest, "#,", "#]")
		isMATLABComment := strings.HasPrefix(rest, "%") && (len(rest) == len(s.text) || strings.ContainsAny(gap, ";\n"))
		if isWall || !isMATLABComment && !hasAnyPrefix(rest, "#", "//", "/*") {
			return gap
		}
		end := "\n"
		if strings.HasPrefix(rest, "/*") {
			end = "*/"
		}
		var comment string
		comment, s.rest, _ = strings.Cut(rest, end)
		s.comments = append(s.comments, comment)
		if !strings.HasSuffix(gap, "\n") {
			gap += "\n"
		}
		gap = gap[max(0, len(gap)-200):]
	}
}

func (s *scanner) value(depth int) (n *node, err error) {
	line := s.currentLine()
	word := s.word()
	switch {
	case hasAnyPrefix(s.rest, "[", "(", "{"):
		n = &node{kind: s.rest[0], text: word, line: line}
		s.rest = s.rest[1:]
		n.items, err = s.items(depth + 1)
		after := strings.TrimLeft(s.rest, " ")
		n.computed = hasAnyPrefix(after, "*", "+", "[::", ".T", ".transpose", ".reshape") || n.kind == '[' && hasAnyPrefix(after, "';", "'\n")
		return n, err
	case hasAnyPrefix(s.rest, `"`, "'") && len(word) <= 1: // a prefix, as in b'S'
		return s.joined(line), nil
	}
	return &node{kind: bare, text: word, line: line}, nil
}

// joined reads a string, or as a list several that + or a backslash joins.
func (s *scanner) joined(line int) *node {
	const space = " \t\n\\"
	list := &node{kind: '[', line: line}
	for {
		piece := s.quoted()
		piece.line = line
		list.items = append(list.items, piece)
		after, adds := strings.CutPrefix(strings.TrimLeft(s.rest, space), "+")
		after = strings.TrimLeft(after, space)
		continues := strings.HasPrefix(strings.TrimLeft(s.rest, " "), "\\\n")
		if !adds && !continues || !hasAnyPrefix(after, `"`, "'") {
			break
		}
		s.rest = after
	}
	if len(list.items) == 1 {
		return list.items[0]
	}
	return list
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
		operandFollows := strings.IndexByte("+-*/", last) >= 0 && isDigit(after[0])
		if !operatorFollows && !operandFollows {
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
	if len(typed) == 1 {
		return strings.ToLower(typed) // perhaps a symbol, as the key of a dictionary
	}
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
