package lesson

import (
	"fmt"
	"hash/fnv"
	"strings"
	"unicode"

	"qplayground/game/run/numeral"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
)

// A variation gives each student one of a key's values. With none listed, it is any seed.
type variation struct {
	key    string
	values []any
}

const (
	seedsToDrawFrom = 1_000_000
	longestName     = 100
)

// Varies reports whether the numbers depend on the student.
func (l *Lesson) Varies() bool { return len(l.variations) > 0 }

// Setup is the document that a step, counted from 0, opens with for a student.
func (l *Lesson) Setup(step int, student string) document.Document {
	doc := l.Steps[step].setup
	doc.Top = doc.Top.With("title", l.Title)
	for _, v := range l.variations {
		_ = doc.Override(v.key, v.pick(student)) // a value that does not suit this step's world leaves it as it is
	}
	return doc
}

// unstatedNumbers is a sentence that gives the student each varied value that a
// step's text leaves out, or is "". The seed is of no use in working anything out.
func (l *Lesson) unstatedNumbers(s *Step) string {
	var values []string
	for _, v := range l.variations {
		if placeholder := "{" + v.key + "}"; s.HasTask() && v.key != "seed" && !strings.Contains(s.Text, placeholder) {
			values = append(values, param.Key(v.key).Label+" = "+placeholder)
		}
	}
	if values == nil {
		return ""
	}
	return "\nYour own settings: " + strings.Join(values, ", ") + "."
}

// pick must never change, or work already handed in would fail.
func (v variation) pick(student string) any {
	digest := fnv.New64a()
	digest.Write([]byte(v.key + "\n" + folded(student)))
	random := rl.NewRandom(int64(digest.Sum64() >> 1))
	if v.values == nil {
		return 1 + random.Below(seedsToDrawFrom)
	}
	return v.values[random.Below(len(v.values))]
}

// TidyName is a student's name or code on one short line.
func TidyName(typed string) string {
	name := []rune(strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	return strings.TrimSpace(string(name[:min(len(name), longestName)]))
}

func folded(name string) string { return strings.ToLower(TidyName(name)) }

// Fill puts a set-up's values into a text, where it names a key in braces, as in {gamma}.
func Fill(text string, doc document.Document) string {
	if !strings.Contains(text, "{") {
		return text
	}
	for _, p := range param.All {
		if values, found := holder(&doc, p); found {
			shown := param.Show(values.Get(p.Key))
			if number, ok := values.Get(p.Key).(float64); ok {
				shown = numeral.Digits(number, 12)
			}
			text = strings.ReplaceAll(text, "{"+p.Key+"}", shown)
		}
	}
	return text
}

// checkBraces refuses a misspelt key. Anything else in braces is just text.
func checkBraces(text string) error {
	for _, rest := range strings.Split(text, "{")[1:] {
		if word, _, closed := strings.Cut(rest, "}"); closed && len(word) > 3 && param.Key(word) == nil {
			if suggestion := param.Suggest(word, param.KeyNames()); suggestion != "" {
				return fmt.Errorf("%s in braces is not a key%s", param.Quote(word), suggestion)
			}
		}
	}
	return nil
}

// holder finds the values that a key is among. An agent key's are the first agent's.
func holder(doc *document.Document, p *param.Param) (values param.Values, found bool) {
	switch p.Scope {
	case param.InTile:
		return nil, false
	case param.InWorld:
		return doc.World.Keys(), true
	case param.InAgent:
		return doc.Agents[0], true
	}
	return *doc.Part(p.Scope), true
}
