package param

import "fmt"

// No document needs more than a few levels, and the TOML library's time and
// memory grow much faster than the nesting does.
const (
	deepest    = 12
	mostTables = 400_000
)

// checkShape refuses text that is nested too deeply, or holds too many tables, before it is parsed.
func checkShape(text string) error {
	depth, dots, tables, agents := 0, 0, 0, 0
	for at := 0; at < len(text); {
		token := tokenAt(text[at:])
		switch at += len(token); token[0] {
		case '{':
			tables++
			depth++
		case '[':
			depth++
			if depth == 1 {
				tables++
			}
		case ']', '}':
			depth = max(0, depth-1)
		case '.':
			dots++
		case '=', ',', '\n', '#':
			dots = 0
		}
		if depth == 2 && token == "agents" {
			agents++
		}
		switch {
		case depth > deepest || dots > deepest:
			return fmt.Errorf("a document can be nested at most %d levels deep", deepest)
		case tables > mostTables:
			return fmt.Errorf("a document can have at most %d tables", mostTables)
		case agents > 1000:
			return fmt.Errorf("there can be at most %d agents", MaxAgents)
		}
	}
	return nil
}
