package link

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/param"
)

const (
	// maxLength leaves room for a document that does not compress, and for wrapping.
	maxLength = 2 * param.MaxBytes
	// maxSettings bounds the work, since each setting may check a whole world.
	maxSettings = 100
	// sentenceEnd is what gets copied along with a link from the text around it.
	sentenceEnd = ".,;:!?)>"
)

// linkKeys are the keys that are not the document's.
var linkKeys = []string{"doc", "map", "grid", "lesson", "student", "step", "embed", "present", "theme", "autoplay", "hide", "lock", "id"}

// Parse reads a link, or just its fragment, which may be empty. The values of
// overrides are checked when they are applied.
func Parse(text string) (Link, error) {
	none := Link{Step: -1}
	if len(text) > maxLength {
		return none, fmt.Errorf("this link is too long: %w", param.ErrTooBig)
	}
	base, fragment, marked := split(text)
	if base != "" && !marked {
		return none, errors.New(`this address has nothing after a "#", so it names no world`)
	}
	items := strings.SplitN(fragment, "&", maxSettings+1)
	if len(items) > maxSettings {
		return none, fmt.Errorf("a link can have at most %d settings", maxSettings)
	}
	l := none
	for i, item := range items {
		if err := l.read(item, i == len(items)-1); err != nil {
			return none, err
		}
	}
	if l.Text != "" && l.Map+l.Grid != "" || l.Map != "" && l.Grid != "" {
		return none, errors.New("a link can have only one of doc=, map= and grid=")
	}
	return l, nil
}

// read takes one key=value.
func (l *Link) read(item string, last bool) error {
	key, value, hasValue := strings.Cut(item, "=")
	key = strings.ToLower(strings.TrimSpace(unescape(key)))
	for strings.HasPrefix(key, "amp;") || strings.HasPrefix(key, "#38;") {
		key = key[len("amp;"):]
	}
	if !hasValue {
		key = strings.TrimRight(key, "…"+sentenceEnd)
	}
	switch {
	case key == "" && value == "":
		return nil
	case !hasValue && slices.Contains(document.BuiltinNames, key):
		key, value = "map", key
	}

	p, _ := param.Find(key)
	// Forms write a space as "+", but in a number it is a sign.
	if p == nil || p.Kind != param.Number && p.Kind != param.Whole {
		value = strings.ReplaceAll(value, "+", " ")
	}
	value = strings.TrimSpace(unescape(value))
	if freeText := key == "grid" || key == "student" || p != nil && p.Kind == param.Text; last && !freeText {
		value = strings.TrimRight(value, sentenceEnd)
	}
	if p == nil {
		return l.readOwn(key, value)
	}
	if !hasValue {
		if p.Kind != param.Flag {
			return needsValue(key)
		}
		value = "true"
	}
	l.Overrides = append(l.Overrides, Setting{p.Key, value})
	return nil
}

// readOwn takes one of the linkKeys.
func (l *Link) readOwn(key, value string) (err error) {
	if value == "" && (key == "map" || key == "grid" || key == "lesson" || key == "step") {
		return needsValue(key)
	}
	switch key {
	case "doc":
		l.Text, err = unpack(value)
	case "map":
		l.Map = builtinName(value)
	case "lesson":
		l.Lesson = builtinName(value)
	case "grid":
		l.Grid = value
	case "student":
		l.Student = strings.ToValidUTF8(value, "\uFFFD")
	case "id":
		l.ID = value
	case "step":
		l.Step, err = parseStep(value)
	case "embed":
		l.Embed, err = parseFlag(key, value)
	case "present":
		l.Present, err = parseFlag(key, value)
	case "autoplay":
		l.Autoplay = new(bool)
		*l.Autoplay, err = parseFlag(key, value)
	case "theme":
		l.Theme, err = parseTheme(value)
	case "hide":
		l.Hide, err = appendParts(l.Hide, key, value)
	case "lock":
		l.Lock, err = appendParts(l.Lock, key, value)
	default:
		err = fmt.Errorf("unknown key %s in the link%s", param.Quote(key), param.Suggest(key, withDocumentKeys(linkKeys)))
	}
	return err
}

func needsValue(key string) error {
	return fmt.Errorf("%s has no value, so this link may be incomplete (cut off)", key)
}

func builtinName(typed string) string {
	return strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(typed))
}

func parseStep(value string) (int64, error) {
	parsed, err := (&param.Param{Key: "step", Kind: param.Whole, Default: 0.0, Max: param.MaxStep}).Parse(value)
	step, _ := parsed.(float64)
	return int64(step), err
}
