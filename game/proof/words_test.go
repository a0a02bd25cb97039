package proof

import (
	"go/ast"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"qplayground/maps/grid"
)

// homespun words prepare nobody for an exam. The textbook says stochastic, terminal, reward and planning.
var homespun = regexp.MustCompile(`(?i)\b((un)?luck\w*|endings?|pay|pays|paid|paying|rehears\w*)\b`)

// storedName matches what users type and files hold, which cannot be reworded.
var storedName = regexp.MustCompile("`[^`\n]*`|endings-3x3|^endings?$")

func expectTextbookWords(t *testing.T, where, text string) {
	t.Helper()
	for line := range strings.Lines(storedName.ReplaceAllString(text, "")) {
		if word := homespun.FindString(line); word != "" {
			t.Errorf("%s says %q, where the textbook has a term: %s", where, word, line)
		}
	}
}

func TestEveryMessageUsesTheTextbooksWords(t *testing.T) {
	eachSource(t, func(name string, file *ast.File) {
		if strings.HasPrefix(name, "maps/mapstest/") {
			return
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if literal, isLiteral := node.(*ast.BasicLit); isLiteral && literal.Kind == token.STRING {
				text, err := strconv.Unquote(literal.Value)
				check(t, err)
				expectTextbookWords(t, name, text)
			}
			return true
		})
	})
	// A lone word could pass for a stored name, so the one that reaches the screen is asked for.
	expectTextbookWords(t, "a tile's name", "a "+grid.Goal.Name())
}

func TestWorldsLessonsAndManualsUseTheTextbooksWords(t *testing.T) {
	for _, pattern := range []string{"README.md", "docs/*.md", "web/index.html", "maps/document/builtin/*", "game/course/lesson/builtin/*"} {
		paths, _ := filepath.Glob(filepath.Join("../..", pattern))
		if len(paths) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			check(t, err)
			expectTextbookWords(t, path, string(text))
		}
	}
}
