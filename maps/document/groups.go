package document

// A BuiltinGroup is some built-in maps that the gallery shows together.
type BuiltinGroup struct {
	Title string
	Names []string
}

// BuiltinGroups holds each of [BuiltinNames] once.
var BuiltinGroups = []BuiltinGroup{
	{"To begin with", []string{OpeningMap, FirstMap, "endings-3x3", "bias-three-doors", "large-maze"}},
	{"Graphs", []string{"racing-car", "student", "six-rooms", "river-swim", "random-walk", "stock-keeping", "sutton-barto-6-7"}},
	{"Keys, coins and rooms", []string{"key-and-door", "three-coins", "four-rooms"}},
	{"Gymnasium", []string{
		"frozen-lake-4x4", "frozen-lake-4x4-slippery", "frozen-lake-8x8", "frozen-lake-8x8-slippery", "cliff-walking", "cliff-walking-slippery", "taxi",
	}},
	{"Sutton and Barto", []string{"sutton-barto-3-5", "sutton-barto-4-1", "windy", "windy-king", "dyna-maze", "blocking-maze", "shortcut-maze"}},
	{"Other books and courses", []string{
		"aima-4x3", "aima-4x3-4th-edition", "berkeley-book", "berkeley-bridge", "berkeley-discount", "zhao-5x5", "van-hasselt-3x3",
	}},
}
