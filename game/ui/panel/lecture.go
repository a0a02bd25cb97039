package panel

import (
	"fmt"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/ui/control"
)

const presentHelp = "Full screen and large type, with each update's arithmetic. A clicker steps. Key: P"

// lectureScreen leaves the stage everything but one row of buttons.
func (b builder) lectureScreen() *control.Screen {
	if b.View.Lecture.Blank {
		return &control.Screen{Lecture: true, Dialog: b.dialog()}
	}
	return &control.Screen{Lecture: true, Transport: b.lectureBar(), Notice: b.notice(), Dialog: b.dialog()}
}

func (b builder) lectureBar() *node {
	status := figure.Progress(b.Run)
	if sweeps, _ := b.Playback.Sweeps(); sweeps != nil {
		status = fmt.Sprintf("Sweep %d", sweeps.Count())
	}
	hasChoice := len(b.Run.Agents) > 1 && !b.View.Hidden("inspector")
	return group(control.Row, "Lecture view",
		when(!b.View.Hidden("transport"), b.playButtons()),
		text(control.Status, status), spacer(),
		tight(
			when(hasChoice, button("next-agent", "Next agent", "Show the next agent's update. Key: A", nextAgent(b.App))),
			button("end-lecture", "Leave", "Leave the lecture view. Key: Escape", app.EndLecture())))
}

func nextAgent(a *app.App) app.Command { return app.ShowAgent((a.View.Agent + 1) % len(a.Run.Agents)) }

// clickerKeys are what presentation clickers send, and the lecture view's own keys.
var clickerKeys = map[string]func(*app.App){
	"PageDown": do(app.Step()), "ArrowRight": do(app.Step()), "ArrowDown": do(app.Step()),
	"PageUp": do(app.Back()), "ArrowLeft": do(app.Back()), "ArrowUp": do(app.Back()),
	".": do(app.BlankScreen()), "b": do(app.BlankScreen()),
	"F5": do(app.Present()), "Escape": do(app.EndLecture()), "p": do(app.EndLecture()),
	"a": func(a *app.App) { a.Do(nextAgent(a)) },
}

var lectureKeys = [][]string{
	{"Page Down, → or ↓", "In the lecture view: step"},
	{"Page Up, ← or ↑", "In the lecture view: step back"},
	{". or B", "In the lecture view: blank the screen"},
}

// lectureKey is what a key does on account of the lecture view, or nil.
func lectureKey(a *app.App, key control.Key) func(*app.App) {
	lecture := a.View.Lecture
	switch {
	case key.Ctrl:
		return nil
	case lecture.Blank && key.Name != "Escape":
		return do(app.Present()) // the key only brings the picture back, so no step is taken unseen
	case lecture.On:
		return clickerKeys[key.Name]
	case key.Name == "F5" && (lecture.Given || a.Host.Files != nil):
		// A clicker's start button sends F5 and Escape in turn. Until then, F5 is a browser's way to reload.
		return do(app.Present())
	}
	return nil
}
