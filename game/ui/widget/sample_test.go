package widget

import (
	"fmt"
	"strings"

	"qplayground/game/app"
	"qplayground/game/ui/control"
)

type node = control.Node

func group(kind control.Kind, label string, children ...*node) *node {
	return &node{Kind: kind, Label: label, Children: children}
}

func styled(style control.Style, n *node) *node {
	n.Style = style
	return n
}

func text(style control.Style, label string) *node {
	return &node{Kind: control.Text, Style: style, Label: label}
}

func button(label, icon string, style control.Style) *node {
	return &node{Kind: control.Button, ID: strings.ToLower(label), Label: label, Icon: icon, Style: style, Help: "What " + label + " does."}
}

func options(labels ...string) (list []control.Option) {
	for _, label := range labels {
		list = append(list, control.Option{Value: strings.ToLower(label), Label: label})
	}
	return list
}

func sampleTable(id string) *node {
	n := &node{Kind: control.Table, ID: id, Command: app.Sort, Value: "up", On: true, Options: options("Cell", "Up", "Right", "Down", "Left", "Times visited")}
	for i := range 20 {
		n.Rows = append(n.Rows, []string{fmt.Sprintf("(%d, %d)", i/6, i%6), "−12.41", "−9.03", "−100.00", "0.50", fmt.Sprint(i * i * 31)})
	}
	return n
}

func sampleHeader() *node {
	world := &node{Kind: control.Choice, ID: "world", Style: control.Bare, Label: "World", Value: "w0"}
	for i := range 30 {
		world.Options = append(world.Options, control.Option{
			Value: fmt.Sprint("w", i), Label: []string{"Cliff Walking", "Windy Gridworld", "Frozen Lake 8×8"}[i%3], Group: fmt.Sprint("Chapter ", i/6+1),
		})
	}
	redo := button("Redo", "redo", control.IconOnly)
	redo.Disabled = true
	return group(control.Row, "", text(control.Brand, "Q Playground"), world, button("Lessons", "", control.Quiet), group(control.Spacer, ""),
		button("Undo", "undo", control.IconOnly), redo, button("Open", "", ""), button("Export", "", ""), button("Share", "", ""))
}

func sampleTools() *node {
	tools := group(control.Row, "")
	for i, tool := range [][3]string{
		{"Inspect", "pointer", ""}, {"Wall", "square", "wall"}, {"Start", "ring", "accent"}, {"Goal", "square", "goal"}, {"Pit", "square", "pit"},
		{"Cliff", "square", "cliff"}, {"Reward", "disc", "reward"}, {"Jump", "diamond", "jump"}, {"Erase", "eraser", ""},
	} {
		toggle := button(tool[0], tool[1], "")
		toggle.Kind, toggle.Color, toggle.On = control.Toggle, tool[2], i == 0
		tools.Children = append(tools.Children, toggle)
	}
	tools.Children = append(tools.Children, group(control.Spacer, ""),
		styled(control.Tight, group(control.Row, "", button("Out", "minus", control.IconOnly), button("In", "plus", control.IconOnly), button("Fit", "fit", control.IconOnly))),
		&node{Kind: control.Choice, ID: "layer", Style: control.Bare, Value: "q-values", Options: options("Q-values", "Visits", "Error")})
	return tools
}

func sampleSide() *node {
	return group(control.Column, "",
		group(control.Card, "",
			&node{Kind: control.Tabs, ID: "tab", Value: "agent", Options: options("Agent", "World", "Experiment")},
			group(control.Row, "", &node{Kind: control.Choice, ID: "learner", Grow: true, Value: "sarsa", Options: options("Q-learning", "SARSA", "Dyna-Q")}, button("Compare", "plus", "")),
			&node{Kind: control.Slider, ID: "alpha", Label: "Learning rate α", Value: "0.5", Position: 50, Steps: 100, Help: "How far each update moves a value."},
			&node{Kind: control.Fold, ID: "more", Label: "Schedules, time limit, seed", On: true, Children: []*node{
				{Kind: control.Field, ID: "seed", Label: "Seed", Value: "1", Help: "The same seed gives the same run."},
				{Kind: control.Choice, ID: "decay", Label: "Decay", Value: "none", Options: options("None", "Linear")},
				{Kind: control.Check, ID: "route", Label: "Show the greedy route", On: true},
			}}),
		group(control.Card, "This update",
			text(control.Soft, "From (2, 5) it went left to (2, 4) and got −1."),
			&node{Kind: control.Fact, Label: "Target", Value: "−9.00", Help: "r + γ max Q(s′, ·) = −1 + 1 × −8.00"},
			&node{Kind: control.Fact, Label: "TD error δ", Value: "−0.31", Help: "target − Q = −9.00 − (−8.69)"},
			text(control.Warn, "The greedy route loops, so it never reaches the goal."),
			&node{Kind: control.Progress, Label: "12 of 30 seeds", Position: 12, Steps: 30}),
		group(control.Card, "Q-table", sampleTable("table"), &node{Kind: control.Preview}, button("Last", "", "")))
}

func sampleScreen() *control.Screen {
	return &control.Screen{
		Header: sampleHeader(), Tools: sampleTools(), Side: sampleSide(),
		Transport: group(control.Row, "", button("Play", "play", control.Primary), button("Back", "back", ""), button("Step", "step", ""),
			button("Episode", "episode", ""), button("Reset", "reset", ""),
			&node{Kind: control.Slider, ID: "speed", Style: control.Bare, Grow: true, Label: "Speed", Value: "30/s", Position: 3, Steps: 10},
			&node{Kind: control.Slider, ID: "time", Style: control.Bare, Grow: true, Label: "Time", Position: 900, Steps: 1000, Marks: []float64{0.2, 0.5}},
			text(control.Status, "Episode 71")),
		Notice: styled(control.Info, group(control.Row, "", text("", "You changed the world, and the agent keeps what it has learned so far."),
			group(control.Spacer, ""), button("Dismiss", "close", control.IconOnly))),
	}
}

func sampleDialog() *node {
	return &node{Kind: control.Dialog, ID: "dialog", Label: "Open a world", Children: []*node{
		{Kind: control.Area, ID: "map", Label: "Map", Value: "S..#\n.W.G", Help: "One character for each cell."},
		{Kind: control.Field, ID: "name", Style: control.Wide, Label: "Name", Placeholder: "Untitled"},
		{Kind: control.Area, ID: "link", Style: control.ReadOnly, Value: "https://example.org/#" + strings.Repeat("aWQ9MTIz_mW", 30)},
		button("First", "", control.Quiet), button("Second", "", control.Quiet),
		sampleTable("results"),
		group(control.Row, "", group(control.Spacer, ""), button("Cancel", "", ""), button("Import", "", control.Primary)),
	}}
}
