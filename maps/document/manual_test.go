package document_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"qplayground/maps/document"
	"qplayground/maps/param"
)

func allowed(p *param.Param) string {
	var words []string
	for _, choice := range p.Choices {
		words = append(words, "`"+choice.Value+"`")
	}
	short := strings.NewReplacer("9007199254740992", "2^53", "1000000000", "1e9", "10000000", "1e7")
	span := short.Replace(param.Show(p.Min) + " to " + param.Show(p.Max))
	if words != nil {
		return strings.Join(words, ", ")
	}
	return map[param.Kind]string{
		param.Number: span, param.Whole: "whole, " + span, param.List: "a list of whole numbers",
		param.Text: "up to " + param.Show(p.Max) + " characters", param.Flag: "`true`, `false`",
	}[p.Kind]
}

func TestTheManualListsEveryKey(t *testing.T) {
	manual, err := os.ReadFile("../../docs/format.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range param.All {
		usual := "none"
		if p.Default != nil && p.Default != "" {
			usual = "`" + param.Show(p.Default) + "`"
		} else if p.Unset == "as a step" {
			usual = "the step reward"
		}
		if row := fmt.Sprintf("| `%s` | %s | %s | %s |\n", p.Key, usual, allowed(p), p.Help); !strings.Contains(string(manual), row) {
			t.Errorf("docs/format.md lacks the row\n%s", row)
		}
	}
	for _, example := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(manual, -1) {
		if _, err := document.Decode(string(example[1])); err != nil {
			t.Errorf("%v in\n%s", err, example[1])
		}
	}
}
