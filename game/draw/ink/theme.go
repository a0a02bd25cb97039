package ink

// A Theme is every colour of the product. The page's style sheet is generated from it.
type Theme struct {
	Page, Card, Text, Soft, Line Color
	// Edge outlines fields, which need more contrast than a Line has.
	Edge             Color
	Accent, OnAccent Color
	AccentWash       Color
	Bad, BadWash     Color
	Warn, WarnWash   Color
	Good             Color
	// Series tell agents and curves apart.
	Series [12]Color

	Floor, Unlearned                        Color
	Wall, Goal, Pit, Exit, Cliff, CliffText Color
	Reward, Jump, Door, Agent               Color
	// Values is perceptually even and safe for colour blindness; Errors runs from too low to too high.
	Values, Errors *Ramp
	// Fills stands in for Values where a colour fills a whole state, which must not look like a wall.
	Fills *Ramp
	// Disaster is for values far below the ramp.
	Disaster Color
	// Read marks the values that an update read. The one that it wrote takes the colour of the Agent.
	Read Color
	// Tint is how much of a value's colour its cell takes.
	Tint float64
}

// Ten stops of viridis, by van der Walt and Smith (CC0).
var viridis = []uint32{0x440154, 0x482878, 0x3e4989, 0x31688e, 0x26828e, 0x1f9e89, 0x35b779, 0x6ece58, 0xb5de2b, 0xfde725}

// Light is the light theme.
var Light = &Theme{
	Page: RGB(0xf6f7f9), Card: RGB(0xffffff), Text: RGB(0x1b2330), Soft: RGB(0x5a6577), Line: RGB(0xdde1e8),
	Edge: RGB(0x8a94a5), Accent: RGB(0x2457d6), OnAccent: RGB(0xffffff), AccentWash: RGB(0xe7eefc),
	Bad: RGB(0xb3261e), BadWash: RGB(0xfcebea), Warn: RGB(0x7a4a00), WarnWash: RGB(0xfdf3dc), Good: RGB(0x13794a),
	Series: [12]Color{RGB(0x2457d6), RGB(0xb55708), RGB(0x0b7d6e), RGB(0xa32c93), RGB(0x5a6577), RGB(0x7d6b00),
		RGB(0xd01c2f), RGB(0x2f7d12), RGB(0x6a35d9), RGB(0x0577a8), RGB(0x5c3317), RGB(0x14204a)},
	Floor: RGB(0xf1f3f6), Unlearned: RGB(0xd3d8e1),
	Wall: RGB(0x2c3442), Goal: RGB(0x13794a), Pit: RGB(0xb3312a), Exit: RGB(0x4a6a8f), Cliff: RGB(0xf1c9c5), CliffText: RGB(0x8c1d18),
	Reward: RGB(0xf0b429), Jump: RGB(0x7a3fc2), Door: RGB(0x6f4521), Agent: RGB(0xff5a36),
	Values: newRamp(0, viridis...), Errors: newRamp(0, 0x1f4fb5, 0x7fa6e6, 0xd5d9e0, 0xf0a566, 0xb34700), Tint: 0.2,
	Fills: newRamp(0, viridis...).mixed(White, 0.4), Disaster: RGB(0xd92b20), Read: RGB(0xb42fd0),
}

// Dark is the dark theme. Its ramp leaves out the darkest end, which would vanish.
var Dark = &Theme{
	Page: RGB(0x12161d), Card: RGB(0x1b212b), Text: RGB(0xe8ecf2), Soft: RGB(0x9aa6b8), Line: RGB(0x303947),
	Edge: RGB(0x68758a), Accent: RGB(0x7aa2ff), OnAccent: RGB(0x12161d), AccentWash: RGB(0x242f47),
	Bad: RGB(0xffa39c), BadWash: RGB(0x3f2122), Warn: RGB(0xf3cd7c), WarnWash: RGB(0x372e1b), Good: RGB(0x5fd39b),
	Series: [12]Color{RGB(0x7aa2ff), RGB(0xf5a04c), RGB(0x4fd1bd), RGB(0xee8fe0), RGB(0xb4bfcf), RGB(0xd9cb55),
		RGB(0xff7b80), RGB(0x8fdc5e), RGB(0xb494ff), RGB(0x55d0ff), RGB(0xd2a98b), RGB(0xffffff)},
	Floor: RGB(0x252d3a), Unlearned: RGB(0x424d5f),
	Wall: RGB(0x07090d), Goal: RGB(0x13794a), Pit: RGB(0xb3312a), Exit: RGB(0x4a6a8f), Cliff: RGB(0x4d2423), CliffText: RGB(0xffb4ad),
	Reward: RGB(0xf0b429), Jump: RGB(0x8a52d1), Door: RGB(0x6f4521), Agent: RGB(0xff5a36),
	Values: newRamp(0.2, viridis...), Errors: newRamp(0, 0x8db4ff, 0x4c70b5, 0x4a5465, 0xb36d30, 0xffb066), Tint: 0.2,
	Fills: newRamp(0.2, viridis...).mixed(White, 0.08), Disaster: RGB(0xf2493d), Read: RGB(0xe08cff),
}

// A Token is a colour that controls use, under its name in the style sheet.
type Token struct {
	Name  string
	Color Color
}

// Tokens lists the colours that controls can name.
func (t *Theme) Tokens() []Token {
	return []Token{
		{"page", t.Page}, {"card", t.Card}, {"text", t.Text}, {"soft", t.Soft}, {"line", t.Line}, {"edge", t.Edge},
		{"accent", t.Accent}, {"on-accent", t.OnAccent}, {"accent-wash", t.AccentWash},
		{"bad", t.Bad}, {"bad-wash", t.BadWash}, {"warn", t.Warn}, {"warn-wash", t.WarnWash}, {"good", t.Good},
		{"agent-0", t.Series[0]}, {"agent-1", t.Series[1]}, {"agent-2", t.Series[2]}, {"agent-3", t.Series[3]},
		{"wall", t.Wall}, {"goal", t.Goal}, {"pit", t.Pit}, {"cliff", t.Cliff.Mix(t.CliffText, 0.2)}, {"reward", t.Reward}, {"jump", t.Jump},
		{"door", t.Door.Mix(t.Reward, 0.3)},
	}
}

// Named is the colour of a token, or the text colour if there is none such.
func (t *Theme) Named(name string) Color {
	for _, token := range t.Tokens() {
		if token.Name == name {
			return token.Color
		}
	}
	return t.Text
}
