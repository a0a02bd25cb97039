package app

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/maps/taxi"
	"qplayground/rl"
)

// A Tool is what the pointer does on the board.
type Tool struct {
	Name, Label, Help string
	// Icon and Color are as control.Node has them.
	Icon, Color string
	tile        *grid.Tile
}

// Tools are in the order of the toolbar and of the keys 1 to 9.
var Tools = []Tool{
	{"inspect", "Inspect", "Select a state or an action to see its numbers. Drag to pan.", "pointer", "soft", nil},
	{"wall", "Wall", "The agent cannot enter a wall.", "square", "wall", grid.Wall},
	{"start", "Start", "Episodes begin here. With several, each is equally likely.", "ring", "accent", grid.Start},
	{"goal", "Goal", "A terminal state with reward +10.", "square", "goal", grid.Goal},
	{"pit", "Pit", "A terminal state with reward −10.", "square", "pit", grid.Pit},
	{"cliff", "Cliff", "Gives reward −100 and sends the agent back to the start.", "square", "cliff", grid.Cliff},
	{"reward", "Reward", "Gives any reward each time the agent enters. Coins, keys and doors are in the World tab.", "disc", "reward", nil},
	{"jump", "Jump", "Sends the agent to another state: choose where from, then where to.", "diamond", "jump", nil},
	{"erase", "Erase", "Makes a cell plain again.", "eraser", "soft", grid.Plain},
}

// ItemTools have no buttons of their own in the toolbar, which keeps it short.
var ItemTools = []Tool{
	{"coin", "Coin", "Gives its reward once in each episode.", "coin", "reward", nil},
	{"key", "Key", "The agent picks it up, and it opens each door of the same name.", "key", "reward", nil},
	{"door", "Door", "A wall, until the agent has the key of the same name.", "door", "door", nil},
}

var allTools = slices.Concat(Tools, ItemTools)

// A Brush is a drawing tool and what it needs to paint.
type Brush struct {
	Tool string
	// Reward replaces the tool's own, unless it is nil.
	Reward *float64
	// To is where a jump lands.
	To *grid.Cell
	// Item names a key or a door, in place of the tool's own name for it, unless it is "".
	Item string
}

func toolNames(tools []Tool) (names []string) {
	for _, tool := range tools {
		names = append(names, tool.Name)
	}
	return names
}

// tile is what the brush paints. It takes the view's amount and item unless it has its own.
func (b Brush) tile(usual *View) (*grid.Tile, error) {
	drawing := allTools[1:]
	at := slices.Index(toolNames(drawing), b.Tool)
	var rule grid.Rule
	switch {
	case at < 0:
		return nil, fmt.Errorf("tool must be one of %s, not %s", strings.Join(toolNames(drawing), ", "), param.Quote(b.Tool))
	case b.Tool == "jump" && b.To == nil:
		return nil, errors.New("a jump needs a target, to: [row, col]")
	case b.Tool == "jump":
		rule = grid.Rule{Then: grid.Jump, To: *b.To}
	case b.Tool == "reward" || b.Tool == "coin":
		rule = grid.Rule{Pays: true, Reward: usual.Reward, Once: b.Tool == "coin"}
	case b.Tool == "key" || b.Tool == "door":
		return b.itemTile(cmp.Or(b.Item, usual.Item))
	default:
		rule = drawing[at].tile.Rule
	}
	if b.Reward != nil {
		if !rule.Special() {
			return nil, fmt.Errorf("the %s tool takes no reward", b.Tool)
		}
		rule.Pays, rule.Reward = true, *b.Reward
	}
	return grid.TileFor(rule), nil
}

// itemTile is a key or a door. A key's reward comes only once, so that it cannot be farmed.
func (b Brush) itemTile(item string) (*grid.Tile, error) {
	keys := param.Values{"gives": item}
	if b.Tool == "door" {
		keys = param.Values{"needs": item}
	}
	if b.Reward != nil {
		keys["reward"], keys["once"] = *b.Reward, b.Tool == "key"
	}
	for _, key := range []string{"gives", "needs"} {
		if _, err := param.Key(key).Parse(keys.Text(key)); err != nil {
			return nil, err
		}
	}
	rule, err := grid.RuleOf(keys)
	return grid.TileFor(rule), err
}

// Toolbar is the tools that the open world has, in the order of the keys from 1.
func (v *View) Toolbar() []Tool {
	switch world := v.run.World(); {
	case grid.Of(world) != nil:
		return Tools
	case isGraph(world):
		return graphTools
	}
	return Tools[:1]
}

// offers reports whether a tool applies to the open world.
func (v *View) offers(tool string) bool {
	named := func(t Tool) bool { return t.Name == tool }
	return tool == "drive" || slices.ContainsFunc(v.Toolbar(), named) || grid.Of(v.run.World()) != nil && slices.ContainsFunc(ItemTools, named)
}

// Paints reports whether the chosen tool draws.
func (v *View) Paints() bool { return v.Tool != "inspect" && v.Tool != "drive" }

func (v *View) chooseTool(tool string) error {
	switch {
	case !v.offers(tool):
		return fmt.Errorf("there is no tool %s for this world", param.Quote(tool))
	case v.Lecture.On, tool == "drive" && v.Locked("inspector"), tool != "drive" && tool != "inspect" && v.Locked("grid"):
		return nil
	}
	v.work.EndGesture()
	v.Tool, v.JumpFrom = tool, nil
	v.feedback.Announcement = "Tool: " + tool + "."
	switch tool {
	case "drive":
		v.playback.halt()
		v.closeDialog() // a narrow embed has the button in one, over the board
		advice := "Tap beside the agent, or use the arrow keys on the board, to move it."
		if world := grid.Of(v.run.World()); world != nil && world.Stays() {
			advice += " To stay, tap its cell's middle or press Enter."
		}
		if isGraph(v.run.World()) {
			advice = "Tap one of the agent's arrows, or use the arrow keys on the board, to take that action."
		}
		if taxi.Is(v.run.World()) {
			advice += " To pick up or drop off, tap that tag in its cell or press Enter."
		}
		v.feedback.inform(advice)
	case "jump":
		v.feedback.inform("Choose the cell to jump from.")
	case "coin", "key", "door":
		v.closeDialog() // a narrow embed has these buttons in one too
	}
	return nil
}

func (v *View) chooseReward(typed string) error {
	reward, err := param.ParseBetween("reward", typed, -rl.MaxReward, rl.MaxReward)
	if err == nil {
		v.Reward = reward
	}
	return err
}

func (v *View) chooseItem(typed string) error {
	tile, err := Brush{Tool: "key"}.itemTile(typed)
	switch {
	case err != nil:
		return err
	case tile.Gives == "":
		return errors.New(`a key and its door need a name, such as "key" or "red key"`)
	}
	v.Item = tile.Gives
	return nil
}
