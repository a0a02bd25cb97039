package link

import (
	"slices"
	"strconv"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/param"
)

// sourceKeys can begin a link that has no "#".
var sourceKeys = []string{"doc", "map", "grid", "lesson"}

// Is reports whether the text is a link, sound or not: an address with a
// fragment, a bare "#…" or a bare "map=…". A maze or a TOML comment that begins
// with "#" is not.
func Is(text string) bool {
	if goesOnAsFile(text) {
		return false
	}
	base, fragment, marked := split(text)
	if strings.ContainsAny(base, "\"'[{|") {
		return false
	}
	if scheme, _, found := strings.Cut(base, "://"); found && isWord(scheme) {
		return fragment != ""
	}
	if strings.ContainsAny(base, " \t") {
		return false
	}
	first, _, _ := strings.Cut(fragment, "&")
	key, value, hasValue := strings.Cut(first, "=")
	key = strings.ToLower(key)
	switch {
	case !marked:
		// Python has map=[…] and grid=np.array(…) too.
		return value != "" && value[0] != ' ' && !strings.ContainsAny(value, "\"'[({") && slices.Contains(sourceKeys, key)
	case !hasValue:
		return slices.Contains(linkKeys, key) || slices.Contains(document.BuiltinNames, key)
	}
	return isWord(key) && (len(key) > 2 || param.Key(key) != nil)
}

// goesOnAsFile reports whether a later line is TOML, code or the wall of a maze,
// which a wrapped link never is.
func goesOnAsFile(text string) bool {
	_, later, _ := strings.Cut(strings.TrimSpace(text), "\n")
	drawsWalls := strings.Contains(text, "grid=")
	for line := range strings.Lines(later) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "[") || strings.HasPrefix(line, "##") && !drawsWalls ||
			strings.Contains(line, " = ") || strings.Contains(line, `="`) || strings.Contains(line, "='") {
			return true
		}
	}
	return false
}

func isWord(text string) bool {
	word, rest := splitAtForeign(text)
	return word != "" && rest == ""
}

// split finds the settings in a pasted link. marked says that a "#" came before them.
func split(text string) (base, fragment string, marked bool) {
	text = unwrap(text)
	if key, _, _ := strings.Cut(text, "="); isWord(key) {
		return "", text, false // any "#" is a wall in grid=
	}
	base, fragment, marked = strings.Cut(text, "#")
	if !marked {
		base, fragment, marked = strings.Cut(text, "%23")
	}
	if !marked {
		if strings.Contains(text, "://") {
			return text, "", false
		}
		base, fragment = "", text
	}
	first, _, _ := strings.Cut(fragment, "&")
	if !strings.Contains(first, "=") && strings.Contains(strings.ToUpper(first), "%3D") {
		// The whole link was escaped, as a mail filter does to pass it on among its own settings.
		if strings.Contains(base, "?") {
			fragment = first
		}
		fragment = unescape(fragment)
	}
	return base, fragment, marked
}

// unwrap joins the lines of a link and takes off the brackets or quotes around it.
func unwrap(text string) string {
	var joined strings.Builder
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		joined.WriteString(strings.TrimSpace(strings.TrimLeft(line, "> \t\ufeff")))
	}
	text = joined.String()
	for _, pair := range [][2]string{{"`", "`"}, {`"`, `"`}, {"'", "'"}, {"“", "”"}, {"(", ")"}, {"<", ">"}, {"&lt;", "&gt;"}} {
		if inside, opened := strings.CutPrefix(text, pair[0]); opened {
			if end := strings.LastIndex(inside, pair[1]); end >= 0 {
				inside = inside[:end]
			}
			text = strings.TrimSpace(inside)
		}
	}
	return text
}

// unescape undoes percent-encoding, and leaves alone a "%" that is not part of it, as in slip=20%.
func unescape(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	plain := make([]byte, 0, len(text))
	for at := 0; at < len(text); at++ {
		char := text[at]
		if char == '%' && at+2 < len(text) {
			if code, err := strconv.ParseUint(text[at+1:at+3], 16, 8); err == nil {
				char, at = byte(code), at+2
			}
		}
		plain = append(plain, char)
	}
	return string(plain)
}
