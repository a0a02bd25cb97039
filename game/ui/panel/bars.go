package panel

import (
	"fmt"
	"math"
	"slices"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps/param"
)

func (b builder) header() *node {
	return group(control.Row, "Main",
		text(control.Brand, "Q Playground"),
		b.worldButton(),
		styled(control.Quiet, dialogButton(app.LessonsDialog, "Lessons", "Twelve short, guided lessons.")),
		spacer(),
		tight(b.undoButtons(),
			iconButton("theme", "Switch between light and dark", app.SwitchTheme()),
			styled(control.Quiet, dialogButton(app.HelpDialog, "Help", "How to read the board, and keyboard shortcuts."))),
		tight(
			dialogButton(app.OpenDialog, "Open", "Open a saved world, a file or a pasted map."),
			when(b.Host.Files != nil, b.saveButton()),
			dialogButton(app.ExportDialog, "Export", "Figures, tables, an animation or Python code."),
			dialogButton(app.ShareDialog, "Share", "A link to this very step, or a tag to embed.")))
}

func (b builder) saveButton() *node {
	if b.Work.File.Unsaved() {
		return button("save", "Save •", "There are edits that "+b.Work.File.Path+" lacks.", app.Save())
	}
	return button("save", "Save", "Save the world and its run to a file.", app.Save())
}

func (b builder) undoButtons() *node {
	return tight(disabledIf(!b.Work.CanUndo(), iconButton("undo", "Undo", app.Undo())), disabledIf(!b.Work.CanRedo(), iconButton("redo", "Redo", app.Redo())))
}

func (b builder) tools() *node {
	if b.View.Hidden("tools") {
		return nil
	}
	var children []*node
	for i, tool := range b.View.Toolbar() {
		if b.View.Locked("grid") || len(b.View.Toolbar()) == 1 {
			break
		}
		shown, help := b.inToolbar(tool), fmt.Sprintf("%s Key: %d", tool.Help, i+1)
		if shown.Name != tool.Name {
			help = shown.Help + " Press for a reward that comes every time."
		}
		children = append(children, &node{
			Kind: control.Toggle, ID: "tool-" + tool.Name, Label: shown.Label, Help: help,
			Icon: shown.Icon, Color: shown.Color, On: b.View.Tool == shown.Name, Command: does(app.ChooseTool(tool.Name)),
		})
	}
	// The brush takes the place of the zoom buttons, so that the board does not move.
	zoom := tight(
		disabledIf(b.View.Camera.Zoom <= 1, iconButton("minus", "Zoom out", app.Zoom(1/zoomStep))),
		iconButton("plus", "Zoom in", app.Zoom(zoomStep)))
	if brush := b.brush(); brush != nil {
		zoom = brush
	}
	return group(control.Row, "Drawing tools", append(children, spacer(),
		tight(when(b.View.Display.Embed && !b.View.Locked("grid"), b.undoButtons()), zoom, styled(control.Bare, b.layerChooser())))...)
}

const zoomStep = 1.5

func (b builder) transport() *node {
	extras := tight(
		when(b.sideIsFolded() && b.side() != nil, styled(control.Quiet, dialogButton(app.SettingsDialog, "More", "Settings, numbers and experiments."))),
		b.keepButton())
	if b.View.Hidden("transport") {
		return row(when(extras != nil, spacer()), extras)
	}
	if sweeps, change := b.Playback.Sweeps(); sweeps != nil {
		return group(control.Row, "Value iteration", b.playButtons(),
			spacer(), text(control.Status, fmt.Sprintf("Sweep %d · largest change %s", sweeps.Count(), numeral.Digits(change, 3))), extras)
	}
	return group(control.Row, "Playback", b.playButtons(), b.speed(), when(!b.sideIsFolded(), b.timeline()), extras)
}

func (b builder) playButtons() *node {
	play := withIcon("play", button("play", "Play", "Let the agent learn. Key: space", app.Play()))
	if b.Playback.Playing {
		play = withIcon("pause", button("play", "Pause", "Stop for a look. Key: space", app.Pause()))
	}
	play.Style = control.Primary
	if sweeps, _ := b.Playback.Sweeps(); sweeps != nil {
		return tight(play,
			disabledIf(sweeps.Count() == 0, button("back", "Back", "Undo one sweep.", app.Back())),
			button("step", "Sweep", "Update every state's value once, from those of its next states.", app.Step()),
			button("reset", "Restart", "Set every value to 0.", app.Set("sweeps", 0, nil)))
	}
	stepKey := "."
	if b.View.Lecture.On {
		stepKey = "Page Down"
	}
	return tight(play,
		disabledIf(b.Work.Document().Step == 0, button("back", "Back", "Go back one step. Key: ,", app.Back())),
		button("step", "Step", "Take one step. Key: "+stepKey, app.Step()),
		button("episode", "Episode", "Run to the end of this episode. Key: E", app.TrainEpisodes(1)),
		button("reset", "Reset", "Keep the drawing and learn afresh with the same seed. Key: R", app.Reset()))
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
	n := styled(control.Bare, b.setting("speed", b.Work.ViewKeys(), nil))
	if n == nil {
		return nil
	}
	speed := b.Work.ViewKeys().Number("speed")
	n.Kind, n.Grow, n.Steps, n.Position, n.Value = control.Slider, true, len(speeds)-1, speedPosition(speed), numeral.Short(speed)+"/s"
	n.Slide = func(position int) app.Command { return app.Set("speed", speeds[position], nil) }
	n.Help = "Steps a second. Keys: [ and ]"
	if speed == param.FlatOut {
		n.Value = "flat out"
	}
	return n
}

func (b builder) timeline() *node {
	doc, end := b.Work.Document(), max(b.Run.End(), 1)
	n := &node{
		Kind: control.Slider, Style: control.Bare, ID: "time", Label: "Time", Grow: true,
		Help: "Go to any earlier step. Ticks mark changes made on the way.", Value: "step " + numeral.Count(doc.Step),
		Steps: int(min(end, 1000)), Disabled: b.Run.End() == 0,
	}
	n.Position = int(math.Round(float64(doc.Step) / float64(end) * float64(n.Steps)))
	n.Slide = func(position int) app.Command {
		return app.Seek(int64(math.Round(float64(end) * float64(position) / float64(n.Steps))))
	}
	for i := range doc.Changes {
		mark := math.Round(100*float64(doc.Changes[i].Step)/float64(end)) / 100
		if mark <= 1 && (n.Marks == nil || mark != n.Marks[len(n.Marks)-1]) {
			n.Marks = append(n.Marks, mark)
		}
	}
	return n
}

func (b builder) notice() *node {
	if label, progress, shown := b.Jobs.Status(); shown {
		return styled(control.Info, row(text("", label+"…"), when(progress >= 0, progressBar(label, progress)),
			button("stop", "Stop", "Stop here.", app.Stop())))
	}
	n := b.Feedback.Notice
	if n.Text == "" || b.View.Dialog.Name != "" {
		return nil
	}
	return styled(control.Style(n.Tone), row(text("", n.Text), offerButton("offer", n.Offer),
		iconButton("close", "Dismiss", app.Dismiss())))
}

func offerButton(id string, offer app.Offer) *node {
	return when(offer.Label != "", button(id, offer.Label, "", offer.Command))
}

func progressBar(label string, share float64) *node {
	return &node{Kind: control.Progress, Label: label, Position: int(100 * share), Steps: 100, Grow: true}
}

// Title names the window or tab.
func (p *Panel) Title() string {
	doc := p.App.Run.Document()
	if p.App.Work.File.Unsaved() {
		return "• " + doc.Title() + " · Q Playground"
	}
	return doc.Title() + " · Q Playground"
}

// Description says what the stage shows, for those who cannot see it.
func (p *Panel) Description() string {
	world := p.App.Run.World()
	return fmt.Sprintf("Board, %s. Greedy route: %s. The arrow keys move a cursor, and Enter uses the chosen tool.",
		figure.SizeWords(world), figure.RouteWords(world, p.App.Run.GreedyRoute(p.App.Current())))
}
