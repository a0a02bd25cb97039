package document

import (
	"embed"
	"fmt"
	"slices"

	"qplayground/maps/param"
)

//go:embed builtin/*.toml
var builtinFiles embed.FS

// OpeningMap is the world that the playground opens on.
const OpeningMap = "warm-up"

// FirstMap is the world of a link or a command that names none. Links rely on it, so it never changes.
const FirstMap = "first-steps"

// BuiltinNames lists the built-in maps.
var BuiltinNames = []string{
	OpeningMap, FirstMap, "cliff-walking", "cliff-walking-slippery",
	"frozen-lake-4x4", "frozen-lake-4x4-slippery", "frozen-lake-8x8", "frozen-lake-8x8-slippery",
	"windy", "windy-king", "sutton-barto-3-5", "sutton-barto-4-1", "aima-4x3", "aima-4x3-4th-edition",
	"dyna-maze", "blocking-maze", "shortcut-maze", "berkeley-book", "berkeley-bridge", "berkeley-discount",
	"key-and-door", "three-coins", "four-rooms", "zhao-5x5", "taxi",
	"racing-car", "student", "river-swim", "six-rooms", "random-walk", "stock-keeping", "sutton-barto-6-7",
	"van-hasselt-3x3", "bias-three-doors", "endings-3x3", "large-maze",
}

// Builtin opens a built-in map.
func Builtin(name string) (Document, error) {
	if !slices.Contains(BuiltinNames, name) {
		return Document{}, fmt.Errorf("there is no built-in map %s%s", param.Quote(name), param.Suggest(name, BuiltinNames))
	}
	text, err := builtinFiles.ReadFile("builtin/" + name + ".toml")
	if err != nil {
		return Document{}, err
	}
	return Decode(string(text))
}
