package param

import (
	"maps"
	"slices"

	"qplayground/rl"
)

// Values holds the keys that one part of a document sets. A value is what
// [Param.Parse] returns: a float64, string, bool or []int. Reading a key that is
// not set gives its default. Values are shared, so they never change in place.
type Values map[string]any

// Has reports whether the key is set.
func (v Values) Has(key string) bool { return v[key] != nil }

// Get is the key's value, or its default, or nil if it has neither.
func (v Values) Get(key string) any {
	if value := v[key]; value != nil {
		return value
	}
	param := paramsByKey[key]
	if param.Scope == InAgent && key != "algorithm" {
		defaults := rl.Defaults(v.Text("algorithm"))
		return param.read(&defaults)
	}
	return param.Default
}

// Number reads a key that holds a number.
func (v Values) Number(key string) float64 { return valueAs[float64](v, key) }

// Text reads a key that holds a word or text.
func (v Values) Text(key string) string { return valueAs[string](v, key) }

// Flag reads a key that holds true or false.
func (v Values) Flag(key string) bool { return valueAs[bool](v, key) }

// List reads a key that holds whole numbers.
func (v Values) List(key string) []int { return valueAs[[]int](v, key) }

func valueAs[T any](v Values, key string) T {
	value, _ := v.Get(key).(T)
	return value
}

// With returns a copy with one key set, or unset if the value is nil.
func (v Values) With(key string, value any) Values {
	next := make(Values, len(v)+1)
	maps.Copy(next, v)
	next[key] = value
	if value == nil {
		delete(next, key)
	}
	return next
}

// Equal reports whether the same keys are set to the same values.
func (v Values) Equal(other Values) bool { return maps.EqualFunc(v, other, SameValue) }

// SameValue compares two parsed values.
func SameValue(a, b any) bool {
	if list, ok := a.([]int); ok {
		other, ok := b.([]int)
		return ok && slices.Equal(list, other)
	}
	return a == b
}

// Settings turns an agent's keys into settings for package rl.
func (v Values) Settings() rl.Settings {
	settings := rl.Defaults(v.Text("algorithm"))
	for key, value := range v {
		paramsByKey[key].write(&settings, value)
	}
	return settings
}

func (p *Param) read(settings *rl.Settings) any {
	switch field := p.field(settings).(type) {
	case *float64:
		return *field
	case *int64:
		return float64(*field)
	case *string:
		return *field
	}
	return nil
}

func (p *Param) write(settings *rl.Settings, value any) {
	number, _ := value.(float64)
	switch field := p.field(settings).(type) {
	case *float64:
		*field = number
	case *int64:
		*field = int64(number)
	case *string:
		*field, _ = value.(string)
	}
}
