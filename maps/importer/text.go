package importer

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"qplayground/maps/param"
)

var errTooLarge = fmt.Errorf("a world can have at most %d rows and %d columns", param.MaxSide, param.MaxSide)

// Text reads a file as UTF-8, or as UTF-16 if it has a byte-order mark. Past
// [param.MaxBytes] it stops with [param.ErrTooBig].
func Text(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, param.MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > param.MaxBytes {
		return "", param.ErrTooBig
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(data), err
}

// IsDocument reports whether the text is meant as our own TOML, even if it is
// broken. One inside a Markdown code fence is not, but [Read] opens it.
func IsDocument(text string) bool {
	hasGrid, hasKey := false, false
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.TrimSpace(typography.Replace(line[:min(len(line), 200)]))
		if isFence(line) && !hasKey {
			return false
		}
		start := strings.ToLower(strings.ReplaceAll(line[:min(len(line), 40)], " ", ""))
		version, hasFormat := strings.CutPrefix(start, "format=")
		if hasFormat && version != "" && isDigit(version[0]) ||
			hasAnyPrefix(start, "[world", "[mdp", "[taxi]", "mdp.transitions=", "mdp.start=", "[[agents", "[agents]", "[[changes", "[lesson", "world.grid=", "world={grid=") ||
			hasAnyPrefix(start, "mdp={transitions=[", "mdp={start=", "mdp={states=", "mdp={actions=") {
			return true
		}
		hasGrid = hasGrid || hasAnyPrefix(start, `grid="`, "grid='")
		hasKey = hasKey || hasAnyPrefix(start, "title=", "description=", "step_reward=")
	}
	return hasGrid && hasKey
}

func isFence(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " \t\ufeff"), "```") }

// unfenced separates what is inside Markdown code fences, if there are any, from the lines outside.
func unfenced(text string) (code string, prose []string) {
	if !strings.Contains(text, "```") {
		return text, nil
	}
	var fenced strings.Builder
	inside := false
	for line := range strings.Lines(text) {
		switch {
		case isFence(line):
			inside = !inside
		case inside:
			fenced.WriteString(line)
		default:
			prose = append(prose, typography.Replace(line))
		}
	}
	if isBlank(fenced.String()) {
		return strings.ReplaceAll(text, "```", ""), nil
	}
	return fenced.String(), prose
}

// typography undoes what editors and word processors do to plain text.
var typography = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\u2028", "\n", "\f", "\n", "\x1a", "",
	"\ufeff", "", "\u200b", "", "\ufe0f", "", "\u00a0", " ", "\u202f", " ", "\u3000", " ",
	"−", "-", "–", "-", "‘", "'", "’", "'", "“", `"`, "”", `"`, "…", "...",
)

func tidy(text string) (string, error) {
	text = strings.Map(narrow, typography.Replace(text))
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }) {
		return "", errors.New("this is not plain text; save it as UTF-8 text, or a spreadsheet as CSV")
	}
	if strings.TrimSpace(text) == "" {
		return "", errors.New("there is nothing to read: the text is empty")
	}
	return text, nil
}

// narrow turns the full-width forms of East Asian keyboards into ASCII.
func narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// splitLines allows a little over two lines a row, for rules or empty lines between rows.
func splitLines(text string) ([]string, error) {
	const most = 2*param.MaxSide + 100
	lines := strings.SplitN(strings.Trim(text, "\n"), "\n", most+1)
	const longest = 100 * param.MaxSide
	if len(lines) > most || slices.ContainsFunc(lines, func(line string) bool { return len(line) > longest }) {
		return nil, errTooLarge
	}
	return lines, nil
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func isDigit(char byte) bool { return char >= '0' && char <= '9' }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// madeOf reports whether the text has only these characters.
func madeOf(text, characters string) bool { return strings.Trim(text, characters) == "" }
