package param

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Table is one table of a parsed TOML text, being read. Reading a key takes
// it out, so that [Table.Finish] can refuse what is left. The first error
// sticks, and is shared by all the tables of a text.
type Table struct {
	*source
	items map[string]any
	path  []pathStep
	asked []string
}

type source struct {
	text string
	err  error
	// absent is reported only if nothing else is wrong, since a misspelt key explains it better.
	absent error
}

// Err is the first thing found wrong in the whole text.
func (t *Table) Err() error {
	if t.err != nil {
		return t.err
	}
	return t.absent
}

// Fail records an error, if there is one, at the line of a key.
func (t *Table) Fail(key string, err error) {
	if err == nil || t.err != nil {
		return
	}
	if line := lineOf(t.text, append(slices.Clip(t.path), pathStep{key: key})); line > 0 {
		err = fmt.Errorf("line %d: %w", line, err)
	}
	t.err = err
}

// Missing records that something required is not there. It is reported only if nothing else is wrong.
func (t *Table) Missing(err error) { t.absent = err }

// Keys lists the keys not yet taken, as they were typed.
func (t *Table) Keys() []string { return slices.Sorted(maps.Keys(t.items)) }

// Has reports whether the key is there to be taken.
func (t *Table) Has(key string) bool { return t.spelling(key) != "" }

func (t *Table) spelling(key string) string {
	if _, exact := t.items[key]; exact {
		return key
	}
	for typed := range t.items {
		if strings.EqualFold(typed, key) {
			return typed
		}
	}
	return ""
}

// Take removes a key, in whatever letter case, and returns its value or nil.
func (t *Table) Take(key string) any {
	t.asked = append(t.asked, key)
	typed := t.spelling(key)
	if typed == "" {
		return nil
	}
	value := t.items[typed]
	delete(t.items, typed)
	return value
}

// Finish refuses any key that nobody took.
func (t *Table) Finish() {
	if len(t.items) == 0 {
		return
	}
	key := t.Keys()[0]
	err := unknownKey(key, t.asked)
	if p := paramsByKey[key]; p != nil {
		err = fmt.Errorf("unknown key %s here; it belongs %s", Quote(key), homes[p.Scope])
	}
	t.Fail(key, err)
}

var homes = []string{
	AtTop: "at the top, before any [table]", InWorld: "under [world]", InTile: "in a tile under [world.tiles]",
	InAgent: "under [[agents]]", InView: "under [view]", InExperiment: "under [experiment]", InDataset: "under [dataset]",
}

// Parse takes a key as the parameter describes it, or returns nil if it is not there.
func (t *Table) Parse(key string, p *Param) any {
	typed := t.Take(key)
	if typed == nil {
		return nil
	}
	value, err := p.Parse(typed)
	t.Fail(key, err)
	if err != nil {
		return nil
	}
	return value
}

// Values takes all the keys of a scope.
func (t *Table) Values(scope Scope) (values Values) {
	for _, p := range All {
		if p.Scope != scope {
			continue
		}
		if value := t.Parse(p.Key, p); value != nil {
			values = values.With(p.Key, value)
		}
	}
	return values
}

// Whole takes a whole number within a range.
func (t *Table) Whole(key string, least, most float64, otherwise int64) int64 {
	if number, ok := t.Parse(key, &Param{Key: key, Kind: Whole, Default: 0.0, Min: least, Max: most}).(float64); ok {
		return int64(number)
	}
	return otherwise
}

// Text takes a text, or returns "".
func (t *Table) Text(key string) string {
	text, _ := t.Parse(key, &Param{Key: key, Kind: Text, Default: "", Max: MaxBytes}).(string)
	return text
}

// Flag takes true or false, or returns false.
func (t *Table) Flag(key string) bool {
	flag, _ := t.Parse(key, &Param{Key: key, Kind: Flag, Default: false}).(bool)
	return flag
}

// Table takes a table, which is empty if it is not there.
func (t *Table) Table(key string) *Table { return t.child(pathStep{key: key}, t.Take(key)) }

// Raw is the value of a key whose letter case matters. It stays in the table.
func (t *Table) Raw(key string) any { return t.items[key] }

// Exact is Table for a key whose letter case matters.
func (t *Table) Exact(key string) *Table { return t.child(pathStep{key: key}, t.items[key]) }

// Tables takes an array of tables. A single table counts as an array of one.
func (t *Table) Tables(key string) (tables []*Table) {
	add := func(value any) { tables = append(tables, t.child(pathStep{key, len(tables)}, value)) }
	switch value := t.Take(key).(type) {
	case nil:
	case []map[string]any:
		for _, items := range value {
			add(items)
		}
	case []any:
		for _, items := range value {
			add(items)
		}
	default:
		add(value)
	}
	return tables
}

func (t *Table) child(step pathStep, value any) *Table {
	items, ok := value.(map[string]any)
	if !ok && value != nil {
		t.Fail(step.key, fmt.Errorf("%s must be a table of keys, not %s", step.key, Quote(Show(value))))
	}
	return &Table{source: t.source, items: items, path: append(slices.Clip(t.path), step)}
}
