package lesson

import (
	"embed"
	"fmt"
	"sync"

	"qplayground/maps/param"
)

//go:embed builtin/*.toml
var builtinFiles embed.FS

// Names lists the built-in lessons in the order in which they are taught.
var Names = []string{
	"q-values", "one-update", "exploring", "discount", "step-size", "off-policy",
	"endings", "maximization-bias", "reward-design", "faster-credit", "networks", "fixed-log",
}

// builtins parses each lesson when it is first wanted, which keeps start-up quick.
var builtins sync.Map

// Builtin opens a built-in lesson.
func Builtin(name string) (*Lesson, error) {
	if known, found := builtins.Load(name); found {
		return known.(*Lesson), nil
	}
	text, err := builtinFiles.ReadFile("builtin/" + name + ".toml")
	if err != nil {
		return nil, fmt.Errorf("there is no lesson %s%s", param.Quote(name), param.Suggest(name, Names))
	}
	l, err := Parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("lesson %s: %w", name, err)
	}
	l.Name = name
	known, _ := builtins.LoadOrStore(name, l)
	return known.(*Lesson), nil
}
