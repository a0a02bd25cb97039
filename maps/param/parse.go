package param

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Find looks up a key as someone typed it, in any case and with dashes or underscores.
func Find(key string) (*Param, error) {
	if p := paramsByKey[normalKey(key)]; p != nil {
		return p, nil
	}
	return nil, unknownKey(key, KeyNames())
}

// KeyNames lists the keys of [All].
func KeyNames() (keys []string) {
	for _, p := range All {
		keys = append(keys, p.Key)
	}
	return keys
}

func normalKey(key string) string { return strings.ReplaceAll(strings.ToLower(key), "-", "_") }

func unknownKey(key string, known []string) error {
	return fmt.Errorf("unknown key %s%s", Quote(key), Suggest(normalKey(key), known))
}

// Suggest returns "; did you mean …?" if one of the words is a near miss.
func Suggest(typed string, words []string) string {
	if slices.Contains(words, typed+"s") {
		words = []string{typed + "s"}
	}
	for _, word := range words {
		same := 0
		for same < min(len(word), len(typed)) && word[same] == typed[same] {
			same++
		}
		ending := 0
		for ending < min(len(word), len(typed))-same && word[len(word)-1-ending] == typed[len(typed)-1-ending] {
			ending++
		}
		if same+ending >= min(3, len(word)/2+len(word)%2) && len(word) > 2 && (max(len(word), len(typed))-same-ending <= 2 || same == len(typed)) {
			return fmt.Sprintf("; did you mean %s?", word)
		}
	}
	return ""
}

// Quote shows someone's text in a message, shortened if it is long.
func Quote(text string) string {
	if len(text) > 60 {
		text = strings.ToValidUTF8(text[:60], "") + "…"
	}
	return strconv.Quote(text)
}

// Parse checks a value from a document, a script or a text field, and returns
// it in the form that [Values] holds. Nothing, for a key that may be unset, gives nil.
func (p *Param) Parse(value any) (any, error) {
	text, isText := value.(string)
	if p.Kind != Text {
		text = strings.ToLower(strings.TrimSpace(text))
	}
	if p.Default == nil && (value == nil || isText && (text == "" || text == "none")) {
		return nil, nil
	}
	switch p.Kind {
	case Text:
		if !isText {
			return nil, p.refuse("text in quotes", value)
		}
		if length := utf8.RuneCountInString(text); length > int(p.Max) {
			return nil, fmt.Errorf("%s can be at most %v characters long, not %d", p.Key, p.Max, length)
		}
		return strings.ToValidUTF8(text, "\uFFFD"), nil
	case Word:
		return p.choose(text, value)
	case Flag:
		return p.parseFlag(strings.ToLower(Show(value)), value)
	case List:
		return p.parseList(value)
	}
	number, err := p.parseNumber(value)
	if err == nil && p.Choices != nil {
		_, err = p.choose(Show(number), value)
	}
	return number, err
}

func (p *Param) refuse(wanted string, value any) error {
	shown := Show(value)
	if _, isText := value.(string); isText || len(shown) > 60 {
		shown = Quote(shown)
	} else if value == nil {
		shown = "nothing"
	}
	return fmt.Errorf("%s must be %s, not %s", p.Key, wanted, shown)
}

func (p *Param) choose(word string, typed any) (any, error) {
	plain := strings.NewReplacer("_", "-", " ", "-").Replace(word)
	var words []string
	for _, choice := range p.Choices {
		if choice.Value == word || choice.Value == plain {
			return choice.Value, nil
		}
		words = append(words, choice.Value)
	}
	return nil, p.refuse("one of "+strings.Join(words, ", "), typed)
}

func (p *Param) parseFlag(word string, typed any) (any, error) {
	at := slices.Index([]string{"true", "false", "1", "0", "1.0", "0.0", "yes", "no", "on", "off"}, strings.TrimSpace(word))
	if at < 0 {
		return nil, p.refuse("true or false", typed)
	}
	return at%2 == 0, nil
}

func (p *Param) parseNumber(value any) (float64, error) {
	number := math.NaN()
	switch v := value.(type) {
	case float64:
		number = v
	case int:
		number = float64(v)
	case int64:
		number = float64(v)
		if int64(number) != v {
			number = math.Inf(1)
		}
	case string:
		var err error
		number, err = ParseNumber(v)
		if err != nil {
			return 0, fmt.Errorf("%s: %w", p.Key, err)
		}
	}
	wanted := "a number"
	if p.Kind != Number {
		wanted = "a whole number"
	}
	switch {
	case math.IsNaN(number) || p.Kind != Number && number != math.Trunc(number):
		return 0, p.refuse(wanted, value)
	case p.Choices == nil && (number < p.Min || number > p.Max):
		return 0, p.refuse(fmt.Sprintf("%s from %s to %s", wanted, Show(p.Min), Show(p.Max)), number)
	case number == 0:
		return 0, nil // never −0, which would not survive being saved
	}
	return number, nil
}

func (p *Param) parseList(value any) (any, error) {
	var items []any
	switch v := value.(type) {
	case []any:
		items = v
	case []int:
		for _, n := range v {
			items = append(items, n)
		}
	case string:
		for _, word := range SplitList(v) {
			items = append(items, word)
		}
	default:
		return nil, p.refuse("a list of whole numbers", value)
	}
	if len(items) == 0 {
		return nil, nil
	}
	list := make([]int, len(items))
	for i, item := range items {
		number, err := p.parseNumber(item)
		if err != nil {
			return nil, err
		}
		list[i] = int(number)
	}
	return list, nil
}

// SplitList splits typed text at spaces, commas, semicolons and brackets.
func SplitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[]()", r) })
}

// ParseNumber reads a number as people type it: with a true minus sign, a
// decimal comma, or as a fraction or percentage.
func ParseNumber(typed string) (float64, error) {
	text := strings.NewReplacer("−", "-", "–", "-", " ", "", "\u00a0", "", "\u202f", "").Replace(strings.TrimSpace(typed))
	divisor := 1.0
	if share, ok := strings.CutSuffix(text, "%"); ok {
		text, divisor = share, 100
	} else if above, below, ok := strings.Cut(text, "/"); ok {
		text = above
		divisor, _ = strconv.ParseFloat(below, 64)
	}
	if whole, part, ok := strings.Cut(text, ","); ok {
		if len(part) == 3 && strings.Trim(whole, "+-0") != "" {
			return 0, fmt.Errorf("%s could mean %s%s or %s.%s; write one of those", Quote(typed), whole, part, whole, part)
		}
		text = whole + "." + part
	}
	number, err := strconv.ParseFloat(text, 64)
	number /= divisor
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, fmt.Errorf("%s is not a number", Quote(typed))
	}
	return number, nil
}

// Show writes a value so that [Param.Parse] reads it back exactly.
func Show(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case float64:
		if size := math.Abs(v); v != 0 && (size < 1e-6 || size > 1e16) {
			return strconv.FormatFloat(v, 'e', -1, 64)
		}
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []int:
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(v), "[]"), " ", ", ")
	}
	return fmt.Sprint(value)
}

// ParseBetween reads a number that is no key of the document. The name is for the message.
func ParseBetween(name string, value any, least, most float64) (float64, error) {
	return (&Param{Key: name, Min: least, Max: most}).parseNumber(value)
}

// ParseWhole is [ParseBetween] for a whole number.
func ParseWhole(name string, value any, least, most int64) (int64, error) {
	number, err := (&Param{Key: name, Kind: Whole, Min: float64(least), Max: float64(most)}).parseNumber(value)
	return int64(number), err
}
