package param

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
)

// ErrTooBig refuses text past [MaxBytes].
var ErrTooBig = errors.New("a document can be at most 8 MB")

// ParseTOML parses any TOML text within the size limit.
func ParseTOML(text string) (*Table, error) {
	if len(text) > MaxBytes {
		return nil, ErrTooBig
	}
	if err := checkShape(text); err != nil {
		return nil, err
	}
	root := &Table{source: &source{text: text}}
	if _, err := toml.Decode(text, &root.items); err != nil {
		// Text copied from a web page has no-break spaces, which TOML allows only inside quotes.
		if strings.Contains(text, "\u00a0") {
			return ParseTOML(strings.ReplaceAll(text, "\u00a0", " "))
		}
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			return nil, fmt.Errorf("line %d: %s", syntax.Position.Line, syntax.Message)
		}
		return nil, err
	}
	return root, nil
}

// TOMLValue writes a text, number, flag or list of whole numbers as TOML.
func TOMLValue(value any) string {
	switch v := value.(type) {
	case []int:
		return "[" + Show(v) + "]"
	case string:
		var quoted strings.Builder
		for _, r := range v {
			switch {
			case r == '"' || r == '\\':
				quoted.WriteString(`\` + string(r))
			case r == '\n':
				quoted.WriteString(`\n`)
			case unicode.IsControl(r):
				fmt.Fprintf(&quoted, `\u%04X`, r)
			default:
				quoted.WriteRune(r)
			}
		}
		return `"` + quoted.String() + `"`
	}
	return Show(value)
}

// Assignments writes each key that is set as a line of TOML, in the order of [All].
func (v Values) Assignments() (lines []string) {
	for _, p := range All {
		if v.Has(p.Key) {
			lines = append(lines, p.Key+" = "+TOMLValue(v[p.Key]))
		}
	}
	return lines
}
