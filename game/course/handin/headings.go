package handin

import (
	"slices"
	"strings"
	"unicode"
)

// A role is what a column says of the student. The earlier ones are preferred for naming them in the marks.
type role int

const (
	student role = iota
	studentCode
	fullName
	givenName
	familyName
	// A form's "ID" only numbers its rows, so it comes after the names.
	otherCode
	login
	email
	// An unknown column may hold a name under a heading in another language.
	unknown
	// An unrelated column never says whose the work is, whatever a student types into it.
	unrelated
)

func roleOf(heading string) role {
	const codes = "code id number no num nr identifier sid matriculation"
	has := func(words string) bool { return mentions(heading, words) }
	switch {
	case has("partner partners collaborators teammate teacher tutor instructor marker team group section class course assignment file"),
		has("comment comments feedback note notes answer text status grade score points attempt timestamp time date when modified"):
		return unrelated
	case has("email mail"):
		return email
	case has("username user login netid"):
		return login
	case has("code"), has("student") && has(codes):
		return studentCode
	case has("full"), has("first") && has("last"):
		return fullName
	case has("firstname forename given"), has("first middle preferred") && has("name names"):
		return givenName
	case has("lastname surname"), has("last family") && has("name names"):
		return familyName
	case has("name fullname"):
		return fullName
	case has("student") && !has("link url work"):
		return student
	case has(codes + " studentid userid"):
		return otherCode
	}
	return unknown
}

// mentions reports whether a heading has any of some words, which have spaces between.
func mentions(heading, words string) bool {
	inHeading := strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return slices.Contains(inHeading, word) })
}
