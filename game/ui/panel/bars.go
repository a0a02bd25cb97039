package panel

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

func (b builder) header() *node {
	return group(control.Row, "Main",
		text(control.Brand, "Q Playground"),
		b.worldMenu(),
		styled(control.Quiet, dialogButton("lessons", "Lessons", "Twelve short, guided lessons.")),
		spacer(),
		tight(b.undoButtons(),
			iconButton("theme", "Switch between light and dark", "theme", nil),
			styled(control.Quiet, dialogButton("help", "Help", "How to read the board, and keyboard shortcuts."))),
		tight(
			dialogButton("open", "Open", "Open a saved world, a file or a pasted map."),
			when(b.Host.Files != nil, button("save", "Save", "Save the world and its run to a file.", "save", nil)),
			dialogButton("export", "Export", "Figures, tables, an animation or Python code."),
			dialogButton("share", "Share", "A link to this very step, or a tag to embed.")))
}

func (b builder) undoButtons() *node {
	return tight(disabledIf(!b.CanUndo(), iconButton("undo", "Undo", "undo", nil)), disabledIf(!b.CanRedo(), iconButton("redo", "Redo", "redo", nil)))
}

var builtinOptions = sync.OnceValue(func() (options []control.Option) {
	for _, name := range document.BuiltinNames {
		options = append(options, control.Option{Value: name, Label: document.BuiltinTitle(name), Group: "Built-in worlds"})
	}
	return options
})

// worldMenu lists the open document too, once it is no longer simply a built-in map.
func (b builder) worldMenu() *node {
	menu := &node{
		Kind: control.Choice, Style: control.Bare, ID: "world-menu", Label: "World", Help: "Open another world. What you drew stays saved.",
		Command: "choose-world", Sends: "value", Value: b.Map,
	}
	doc := b.Run.Document()
	if b.WorkID() != "" || b.Map == "" {
		menu.Value = app.SavedWorld + b.WorkID()
		menu.Options = []control.Option{{Value: menu.Value, Label: doc.Title(), Group: "My worlds"}}
	}
	for _, work := range b.Works[:min(len(b.Works), 5)] {
		if work.ID != b.WorkID() {
			menu.Options = append(menu.Options, control.Option{Value: app.SavedWorld + work.ID, Label: work.Title, Group: "My worlds"})
		}
	}
	menu.Options = append(menu.Options, builtinOptions()...)
	return menu
}

func (b builder) tools() *node {
	if b.Hidden("tools") {
		return nil
	}
	var children []*node
	for i, tool := range app.Tools {
		if b.Locked("grid") {
			break
		}
		children = append(children, &node{
			Kind: control.Toggle, ID: "tool-" + tool.Name, Label: tool.Label, Help: fmt.Sprintf("%s Key: %d", tool.Help, i+1),
			Icon: tool.Icon, Color: tool.Color, On: b.Tool == tool.Name, Command: "tool", Args: app.Args{"tool": tool.Name},
		})
	}
	brush := &node{
		Kind: control.Field, ID: "brush", Label: "Amount", Help: "The reward that this tool paints.",
		Value: param.Show(b.Brush), Command: "brush", Sends: "reward",
	}
	// The amount takes the place of the zoom buttons, so that the board does not move.
	zoom := tight(
		disabledIf(b.Camera.Zoom <= 1, iconButton("minus", "Zoom out", "zoom", app.Args{"by": 1 / zoomStep})),
		iconButton("plus", "Zoom in", "zoom", app.Args{"by": zoomStep}))
	if b.Tool == "reward" {
		zoom = brush
	}
	return group(control.Row, "Drawing tools", append(children, spacer(),
		tight(when(b.Display.Embed && !b.Locked("grid"), b.undoButtons()), zoom, styled(control.Bare, b.setting("layer", b.View(), nil))))...)
}

const zoomStep = 1.5

func (b builder) transport() *node {
	extras := tight(
		when(b.sideIsFolded() && b.side() != nil, styled(control.Quiet, dialogButton("settings", "More", "Settings, numbers and experiments."))),
		when(b.Display.Embed && b.WorkID() != "", styled(control.Quiet, button("start-over", "Start over", "Go back to the world as it was embedded.", "start-over", nil))))
	if b.Hidden("transport") {
		return row(when(extras != nil, spacer()), extras)
	}
	play := withIcon("play", button("play", "Play", "Let the agent learn. Key: space", "play", nil))
	if b.Playing {
		play = withIcon("pause", button("play", "Pause", "Stop for a look. Key: space", "pause", nil))
	}
	play.Style = control.Primary
	if sweeps, change := b.Sweeps(); sweeps != nil {
		return group(control.Row, "Value iteration", tight(play,
			disabledIf(sweeps.Count() == 0, button("back", "Back", "Undo one sweep.", "back", nil)),
			button("step", "Sweep", "Update every cell once from its neighbours.", "step", nil),
			button("reset", "Restart", "Set every value to 0.", "set", app.Args{"name": "sweeps", "value": 0})),
			spacer(), text(control.Status, fmt.Sprintf("Sweep %d · largest change %s", sweeps.Count(), numeral.Digits(change, 3))), extras)
	}
	return group(control.Row, "Playback",
		tight(play,
			disabledIf(b.Document().Step == 0, button("back", "Back", "Go back one step. Key: ,", "back", nil)),
			button("step", "Step", "Take one step. Key: .", "step", nil),
			button("episode", "Episode", "Run to the end of this episode. Key: E", "train", app.Args{"episodes": 1}),
			button("reset", "Reset", "Keep the drawing and learn afresh with the same seed. Key: R", "reset", nil)),
		b.speed(), when(!b.sideIsFolded(), b.timeline()), extras)
}

// speeds are the slider's stops, in steps a second.
var speeds = []float64{1, 2, 5, 10, 20, 30, 60, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 1_000_000, param.FlatOut}

func speedPosition(speed float64) int {
	if at := slices.IndexFunc(speeds, func(stop float64) bool { return stop >= speed }); at >= 0 && speed != param.FlatOut {
		return at
	}
	return len(speeds) - 1
}

func (b builder) speed() *node {
	n := styled(control.Bare, b.setting("speed", b.View(), nil))
	if n == nil {
		return nil
	}
	speed := b.View().Number("speed")
	n.Kind, n.Grow, n.Steps, n.Position, n.Value = control.Slider, true, len(speeds)-1, speedPosition(speed), numeral.Short(speed)+"/s"
	n.At, n.Help = func(position int) float64 { return speeds[position] }, "Steps a second. Keys: [ and ]"
	if speed == param.FlatOut {
		n.Value = "flat out"
	}
	return n
}

func (b builder) timeline() *node {
	doc, end := b.Document(), max(b.Run.End(), 1)
	n := &node{
		Kind: control.Slider, Style: control.Bare, ID: "time", Label: "Time", Grow: true, Command: "seek", Sends: "step",
		Help: "Go to any earlier step. Ticks mark changes made on the way.", Value: "step " + numeral.Count(doc.Step),
		Steps: int(min(end, 1000)), Disabled: b.Run.End() == 0,
	}
	n.Position = int(math.Round(float64(doc.Step) / float64(end) * float64(n.Steps)))
	n.At = func(position int) float64 { return math.Round(float64(end) * float64(position) / float64(n.Steps)) }
	for i := range doc.Changes {
		mark := math.Round(100*float64(doc.Changes[i].Step)/float64(end)) / 100
		if mark <= 1 && (n.Marks == nil || mark != n.Marks[len(n.Marks)-1]) {
			n.Marks = append(n.Marks, mark)
		}
	}
	return n
}

func (b builder) notice() *node {
	if label, progress, shown := b.Job(); shown {
		return styled(control.Info, row(text("", label+"…"), when(progress >= 0, progressBar(label, progress)),
			button("stop", "Stop", "Stop here.", "pause", app.Args{"anything": true})))
	}
	n := b.Notice
	if n.Text == "" || b.Dialog.Name != "" {
		return nil
	}
	return styled(n.Tone, row(text("", n.Text), when(n.Offer != "", button("offer", n.Offer, "", n.Command, n.Args)),
		iconButton("close", "Dismiss", "dismiss", nil)))
}

func progressBar(label string, share float64) *node {
	return &node{Kind: control.Progress, Label: label, Position: int(100 * share), Steps: 100, Grow: true}
}

// Title names the window or tab.
func (p *Panel) Title() string {
	doc := p.App.Run.Document()
	return doc.Title() + " · Q Playground"
}

// Description says what the stage shows, for those who cannot see it.
func (p *Panel) Description() string {
	world := p.App.Run.World()
	return fmt.Sprintf("Board of %d rows and %d columns. Greedy route: %s. The arrow keys move a cursor, and Enter uses the chosen tool.",
		world.Rows(), world.Cols(), figure.RouteWords(world, p.App.Run.GreedyRoute(p.App.Current())))
}
