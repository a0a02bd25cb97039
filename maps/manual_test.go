package maps_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"qplayground/maps"
)

func allowed(p *maps.Param) string {
	var words []string
	for _, choice := range p.Choices {
		words = append(words, "`"+choice.Value+"`")
	}
	short := strings.NewReplacer("9007199254740992", "2^53", "1000000000", "1e9", "10000000", "1e7")
	span := short.Replace(maps.Show(p.Min) + " to " + maps.Show(p.Max))
	if words != nil {
		return strings.Join(words, ", ")
	}
	return map[maps.Kind]string{
		maps.Number: span, maps.Whole: "whole, " + span, maps.List: "a list of whole numbers",
		maps.Text: "up to " + maps.Show(p.Max) + " characters", maps.Flag: "`true`, `false`",
	}[p.Kind]
}

func TestTheManualListsEveryKey(t *testing.T) {
	manual, err := os.ReadFile("../docs/format.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range maps.Params {
		usual := "none"
		if p.Default != nil && p.Default != "" {
			usual = "`" + maps.Show(p.Default) + "`"
		} else if p.Unset == "as a step" {
			usual = "the step reward"
		}
		if row := fmt.Sprintf("| `%s` | %s | %s | %s |\n", p.Key, usual, allowed(p), p.Help); !strings.Contains(string(manual), row) {
			t.Errorf("docs/format.md lacks the row\n%s", row)
		}
	}
	for _, example := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(manual, -1) {
		if _, err := maps.Decode(string(example[1])); err != nil {
			t.Errorf("%v in\n%s", err, example[1])
		}
	}
}
