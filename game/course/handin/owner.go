package handin

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"qplayground/game/course/lesson"
)

// An Owner is all that a row says of whose it is. The zero Owner is that of a
// bare link, which is credited to the name inside it.
type Owner struct {
	// Name is what the marks call the student, or "" if the row gives none.
	Name string

	// identities are the cells that may each name the student.
	identities []string
	// parts are those that may also do so together, as a first and last name do.
	parts []string
	// inSheet says that the row has columns, so one of them has to name the student.
	inSheet bool
}

// Named is the owner with just one name.
func Named(name string) Owner { return Owner{Name: tidy(name), identities: []string{name}} }

func tidy(name string) string { return norm.NFC.String(lesson.TidyName(name)) }

func ownerOfRow(header, cells []string) Owner {
	o := Owner{inSheet: true}
	var byRole [unrelated]string
	for i, cell := range cells[:min(len(cells), len(header))] {
		role := roleOf(header[i])
		if role == unrelated || cell == "" || holdsLink(cell) {
			continue
		}
		byRole[role] = cmp.Or(byRole[role], cell)
		o.identities = append(o.identities, cell)
		if role != otherCode {
			o.parts = append(o.parts, cell)
		}
	}
	if byRole[familyName] != "" {
		byRole[fullName] = strings.TrimSpace(cmp.Or(byRole[givenName], byRole[fullName]) + " " + byRole[familyName])
	}
	o.Name = tidy(cmp.Or(byRole[:unknown]...))
	return o
}

// ownerOfLine takes the words before the link, on a line with no header.
func ownerOfLine(line string) Owner {
	isBreak := func(r rune) bool { return strings.ContainsRune(separators+`"`, r) }
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return isBreak(r) || unicode.IsSpace(r) }) {
		if holdsLink(word) {
			line, _, _ = strings.Cut(line, word)
			break
		}
	}
	for _, markUp := range []string{"<a ", "<p>", "["} {
		line, _, _ = strings.Cut(line, markUp)
	}
	if number, rest, found := strings.Cut(line, ". "); found && strings.Trim(number, " 0123456789") == "" {
		line = rest // an item of a numbered list
	}
	o := Named(strings.Trim(line, separators+`": <>*-`))
	o.parts = strings.FieldsFunc(o.Name, func(r rune) bool { return isBreak(r) || r == ':' })
	o.identities = append(o.identities, o.parts...)
	return o
}

// matches reports whether the name that a student typed into their work is one of the row's.
func (o Owner) matches(name string) bool {
	typed := wordsOf(name)
	for _, identity := range o.identities {
		if slices.ContainsFunc(formsOf(identity), func(form string) bool { return tidy(form) == tidy(name) || sameName(wordsOf(form), typed) }) {
			return true
		}
	}
	var together []string
	for _, part := range o.parts {
		words := wordsOf(part)
		if !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(typed, word) }) {
			together = append(together, words...)
		}
	}
	return len(typed) > 0 && !slices.ContainsFunc(typed, func(word string) bool { return !slices.Contains(together, word) })
}

// formsOf is a cell and the identities within it: both halves of "Ann Lee (s1042)", and an address's user.
func formsOf(cell string) []string {
	forms := []string{cell, strings.TrimSuffix(cell, ".0")} // a data frame writes a code with a decimal
	for piece := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune("()<>", r) }) {
		user, _, _ := strings.Cut(piece, "@")
		forms = append(forms, piece, user)
	}
	return forms
}

// sameName allows other spacing, and another order of words, except among the groups of a number.
func sameName(a, b []string) bool {
	joined := strings.Join(a, "")
	if strings.Trim(joined, "0123456789") == "" {
		return joined != "" && slices.Equal(a, b)
	}
	return joined == strings.Join(b, "") || slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// wordsOf drops what keyboards and spreadsheets alter in a name: letter case,
// accents, punctuation, and the zeros before a number.
func wordsOf(name string) []string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r >= '\u0300' && r <= '\u036f', strings.ContainsRune("'’‘ʼ`", r):
			return -1
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark), r == utf8.RuneError:
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFKD.String(lesson.TidyName(name)))
	words := strings.Fields(plain)
	for i, word := range words {
		if strings.Trim(word, "0123456789") == "" {
			words[i] = cmp.Or(strings.TrimLeft(word, "0"), "0")
		}
	}
	return words
}

var (
	errEncoding = errors.New("the name has lost letters because the file's encoding is not UTF-8; in Excel, save it as CSV UTF-8")
	errRounded  = errors.New("a spreadsheet has rounded the code in this row; format its column as text, and save the file again")
)

// damage says how saving has spoilt a cell that might have named the student, or is nil.
func (o Owner) damage() error {
	for _, cell := range o.identities {
		// Excel's plain CSV has a question mark for each letter that its encoding lacks.
		if strings.ContainsRune(cell, utf8.RuneError) || strings.Contains(cell, "?") {
			return errEncoding
		}
		_, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
		if err == nil && strings.Contains(cell, "E+") {
			return errRounded
		}
	}
	return nil
}
