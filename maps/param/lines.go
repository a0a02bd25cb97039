package param

import "strings"

// A pathStep is a key and, for an array of tables, which of its tables.
type pathStep struct {
	key   string
	index int
}

// lineOf finds the line of a key in valid TOML, or of the nearest table around
// it, or returns 0. The TOML library keeps only one position for all the tables
// of an array, which would name the wrong agent or change.
func lineOf(text string, path []pathStep) (found int) {
	line, depth, skipped := 1, 0, 0
	for at := 0; at < len(text) && depth < len(path); {
		token := tokenAt(text[at:])
		at += len(token)
		line += strings.Count(token, "\n")
		step, rest := path[depth], strings.TrimLeft(text[at:], " \t")
		if !sameKey(strings.Trim(token, `"'`), step.key) || !strings.ContainsAny(rest[:min(1, len(rest))], "=.]") {
			continue
		}
		if skipped < step.index && rest[0] != '=' {
			if strings.HasPrefix(rest, "]]") {
				skipped++
			}
			continue
		}
		found, depth, skipped = line, depth+1, 0
	}
	return found
}

// sameKey ignores letter case, except in the one-character names of tiles.
func sameKey(typed, key string) bool {
	return typed == key || len(key) > 1 && strings.EqualFold(typed, key)
}

// tokenAt returns the string, comment, bare word or single byte that text starts with.
func tokenAt(text string) string {
	for _, pair := range [][2]string{{`"""`, `"""`}, {"'''", "'''"}, {`"`, `"`}, {"'", "'"}, {"#", "\n"}} {
		if !strings.HasPrefix(text, pair[0]) {
			continue
		}
		for end := len(pair[0]); end < len(text); end++ {
			if text[end] == '\\' && text[0] == '"' {
				end++
			} else if strings.HasPrefix(text[end:], pair[1]) {
				// A long string may have quotes of its own just before the closing ones.
				for len(pair[1]) == 3 && strings.HasPrefix(text[end+1:], pair[1]) {
					end++
				}
				return text[:end+len(pair[1])]
			}
		}
		return text
	}
	if end := strings.IndexAny(text, " \t\r\n=.,[]{}#"); end >= 0 {
		return text[:max(end, 1)]
	}
	return text
}

// HasComments reports whether a TOML text has any comment.
func HasComments(text string) bool {
	for text != "" {
		token := tokenAt(text)
		if token[0] == '#' {
			return true
		}
		text = text[len(token):]
	}
	return false
}
