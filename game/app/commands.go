package app

import (
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// This file is the table of commands. Each row gives a name, how the command
// gets on with a running job, the key or group that locks it, and its owner's method.

const unguarded = ""

// always makes a command of what cannot fail.
func always(name string, e effect, guard string, run func(*App)) Command {
	return Command{name, e, guard, func(a *App) error {
		run(a)
		return nil
	}}
}

// Play lets the agents learn.
func Play() Command { return always("play", looks, "transport", func(a *App) { a.Playback.play() }) }

// Pause stops playing, training or replaying.
func Pause() Command { return always("pause", looks, unguarded, func(a *App) { a.Playback.pause() }) }

// Stop is [Pause] that also gives up any other job.
func Stop() Command { return always("stop", looks, unguarded, func(a *App) { a.Playback.stop() }) }

// Step takes one step, or one sweep of value iteration.
func Step() Command {
	return always("step", edits, "transport", func(a *App) { a.Playback.step(a.Current) })
}

// Back goes back one step or sweep.
func Back() Command { return always("back", replaces, "transport", func(a *App) { a.Playback.back() }) }

// Seek goes to any step.
func Seek(step int64) Command {
	return Command{"seek", replaces, "transport", func(a *App) error { return a.Playback.seek(step) }}
}

// TrainSteps takes that many more steps.
func TrainSteps(steps int64) Command {
	return Command{"train", edits, "transport", func(a *App) error { return a.Playback.trainSteps(steps) }}
}

// TrainEpisodes finishes that many more episodes.
func TrainEpisodes(episodes int64) Command {
	return always("train", edits, "transport", func(a *App) { a.Playback.trainEpisodes(episodes, a.Current) })
}

// State works out what the page's API calls the state, as [JSON].
func State() Command { return always("state", edits, unguarded, func(a *App) { a.Playback.state() }) }

// Reset keeps every edit, and learns afresh.
func Reset() Command { return always("reset", replaces, "transport", func(a *App) { a.Work.reset() }) }

// Undo takes back the latest edit or opening.
func Undo() Command {
	return Command{"undo", replaces, unguarded, func(a *App) error { return a.Opener.retrace(a.Work.undo) }}
}

// Redo takes back an [Undo].
func Redo() Command {
	return Command{"redo", replaces, unguarded, func(a *App) error { return a.Opener.retrace(a.Work.redo) }}
}

// Set changes a key of the document to a value, which may be as typed. A nil target means every agent.
func Set(key string, value any, target *Target) Command {
	e := edits
	if p := param.Key(key); p != nil && (p.Scope == param.InView || p.Scope == param.InExperiment) {
		e = looks
	}
	return Command{"set", e, key, func(a *App) error { return a.Editor.set(key, value, target) }}
}

// NewSeed learns afresh with another seed.
func NewSeed() Command {
	return always("new-seed", replaces, "seed", func(a *App) { a.Editor.newSeed() })
}

// AddAgent adds an agent to compare with, and starts the run again.
func AddAgent() Command {
	return Command{"add-agent", replaces, "algorithm", func(a *App) error { return a.Editor.addAgent() }}
}

// RemoveAgent removes the agent that is shown.
func RemoveAgent() Command {
	return Command{"remove-agent", replaces, "algorithm", func(a *App) error { return a.Editor.removeAgent() }}
}

// Drive takes one action by hand.
func Drive(action int) Command {
	return Command{"drive", edits, "inspector", func(a *App) error { return a.Editor.drive(action) }}
}

// TypeQ overwrites one Q-value of the agent that is shown.
func TypeQ(state, action int, typed string) Command {
	return Command{"type-q", edits, "inspector", func(a *App) error { return a.Editor.typeQ(state, action, typed) }}
}

// Record logs moves of the agent that is shown as the dataset.
func Record() Command {
	return Command{"record", edits, "dataset", func(a *App) error { return a.Editor.record() }}
}

// RecordDriven makes the dataset of the moves that were driven by hand.
func RecordDriven() Command {
	return always("record-driven", edits, "dataset", func(a *App) { a.Editor.recordDriven() })
}

// ImportLog takes a dataset as CSV, or with no text goes back to the automatic one.
func ImportLog(csv string) Command {
	return Command{"import-log", edits, "dataset", func(a *App) error { return a.Editor.importLog(csv) }}
}

// RunExperiment runs every agent from many seeds.
func RunExperiment() Command {
	return Command{"experiment", looks, "experiment", func(a *App) error { return a.Experiment.start() }}
}

// RunLessonExperiment is [RunExperiment] for a step that offers it with its settings locked.
func RunLessonExperiment() Command {
	return inLesson("lesson-experiment", looks, unguarded, func(a *App) error { return a.Experiment.start() })
}

// StopExperiment keeps the runs that are in.
func StopExperiment() Command {
	return always("stop-experiment", looks, unguarded, func(a *App) { a.Experiment.stop() })
}

// RunPreset opens one of the textbook's experiments and runs it.
func RunPreset(preset Preset) Command {
	return Command{"preset", replaces, "open", func(a *App) error { return a.Opener.runPreset(preset) }}
}

// ChooseTool says what the pointer does on the board.
func ChooseTool(tool string) Command {
	return Command{"tool", looks, unguarded, func(a *App) error { return a.View.chooseTool(tool) }}
}

// ChooseReward says what the reward tool paints.
func ChooseReward(typed string) Command {
	return Command{"brush", looks, unguarded, func(a *App) error { return a.View.chooseReward(typed) }}
}

// Select selects a state, and one of its actions unless that is [NoAction].
func Select(state, action int) Command {
	return Command{"select", looks, unguarded, func(a *App) error { return a.View.selectState(state, action) }}
}

// Deselect selects nothing.
func Deselect() Command {
	return always("select", looks, unguarded, func(a *App) { a.View.deselect() })
}

// ShowAgent chooses whose settings and numbers are shown.
func ShowAgent(agent int) Command {
	return Command{"show-agent", looks, unguarded, func(a *App) error { return a.View.showAgent(agent) }}
}

// ChooseTab opens one of the [Tabs].
func ChooseTab(tab string) Command {
	return Command{"tab", looks, unguarded, func(a *App) error { return a.View.chooseTab(tab) }}
}

// Fold opens or closes a group of controls.
func Fold(name string) Command {
	return always("fold", looks, unguarded, func(a *App) { a.View.Folds[name] = !a.View.Folds[name] })
}

// Sort orders the Q-table by a column, or turns the order round.
func Sort(column string) Command {
	return always("sort", looks, unguarded, func(a *App) { a.View.sort(column) })
}

// TurnTo shows a page of the Q-table, from 0.
func TurnTo(page int) Command {
	return always("sort", looks, unguarded, func(a *App) { a.View.Sorting.Page = max(0, page) })
}

// Zoom multiplies the zoom by a factor.
func Zoom(factor float64) Command {
	return always("zoom", looks, unguarded, func(a *App) { a.View.zoom(factor) })
}

// ZoomToFit shows the whole board.
func ZoomToFit() Command {
	return always("zoom", looks, unguarded, func(a *App) { a.View.zoomToFit() })
}

// SwitchTheme goes from light to dark or back.
func SwitchTheme() Command {
	return always("theme", looks, unguarded, func(a *App) { a.View.switchTheme() })
}

// Present opens the lecture view, or brings its picture back.
func Present() Command { return always("present", looks, unguarded, func(a *App) { a.View.present() }) }

// BlankScreen turns the lecture view black.
func BlankScreen() Command {
	return always("blank-screen", looks, unguarded, func(a *App) { a.View.Lecture.Blank = a.View.Lecture.On })
}

// EndLecture leaves the lecture view.
func EndLecture() Command {
	return always("end-lecture", looks, unguarded, func(a *App) { a.View.endLecture() })
}

// AllowSingleKeys switches the shortcuts of one character on or off, and remembers that.
func AllowSingleKeys(allowed bool) Command {
	return always("single-keys", looks, unguarded, func(a *App) { a.View.allowSingleKeys(allowed) })
}

// Dismiss puts the notice away.
func Dismiss() Command {
	return always("dismiss", looks, unguarded, func(a *App) { a.Feedback.dismiss() })
}

// DismissHints puts away that many of the first-visit [Hints].
func DismissHints(count int) Command {
	return always("hint", looks, unguarded, func(a *App) { a.View.dismissHints(count) })
}

// ShowDialog opens a dialog, or with [NoDialog] closes the one that is open.
func ShowDialog(name DialogName) Command {
	return always("dialog", looks, unguarded, func(a *App) { a.View.showDialog(name) })
}

// Draft keeps what was typed or chosen in a dialog.
func Draft(name, value string) Command {
	return Command{"draft", looks, unguarded, func(a *App) error { return a.View.draft(name, value) }}
}

// Answer closes the question that is being asked, and runs the command chosen.
func Answer(chosen Command) Command {
	return Command{chosen.Name, chosen.effect, chosen.guard, func(a *App) error {
		a.View.closeDialog()
		return chosen.run(a)
	}}
}

// Open shows a map's name, a link or a file's text, paused.
func Open(source string) Command {
	return Command{"open", replaces, "open", func(a *App) error { return a.Opener.open(source) }}
}

// OpenMap shows a built-in map, and plays on if the last one was playing.
func OpenMap(name string) Command {
	return Command{"open-map", replaces, "open", func(a *App) error { return a.Opener.openMap(name) }}
}

// Import takes a text that the user has brought: a dataset, or anything that [Open] takes.
func Import(text string) Command { return ImportFile("", text) }

// ImportFile is [Import] for the text of a file, whose name becomes a foreign world's title.
func ImportFile(name, text string) Command {
	if document.IsLog(text) {
		return ImportLog(text)
	}
	return Command{"import", replaces, "import", func(a *App) error { return a.Opener.importText(text, name) }}
}

// Paste is [Import] for text that arrives with no control to receive it.
func Paste(text string) Command {
	c := Import(text)
	return Command{"paste", c.effect, c.guard, func(a *App) error {
		if a.View.takePaste(text) {
			return nil
		}
		return c.run(a)
	}}
}

// Refuse shows why something that the platform was asked for could not be had.
func Refuse(err error) Command {
	return Command{"refuse", looks, unguarded, func(*App) error { return err }}
}

// OpenSaved opens one of the [Library.Works].
func OpenSaved(id string) Command {
	return Command{"open-work", replaces, "open", func(a *App) error { return a.Opener.openSaved(id) }}
}

// Resume is [OpenSaved] for work that the user is being offered back, which no lock keeps from them.
func Resume(id string) Command {
	return Command{"open-work", replaces, unguarded, func(a *App) error { return a.Opener.openSaved(id) }}
}

// DeleteSaved moves one of the [Library.Works] to the earlier versions.
func DeleteSaved(id string) Command {
	return always("delete-work", looks, unguarded, func(a *App) { a.Library.remove(id) })
}

// BringBack opens one of the [Library.Earlier] versions as a saved work. Even a locked embed may have its own work back.
func BringBack(id string) Command {
	return Command{"bring-back", replaces, "own-work", func(a *App) error { return a.Opener.bringBack(id) }}
}

// DeleteEarlier removes one of the [Library.Earlier] versions for good.
func DeleteEarlier(id string) Command {
	return always("delete-earlier", looks, unguarded, func(a *App) { a.Library.removeEarlier(id) })
}

// StartOver goes back to what an embed's link holds, or to a lesson's beginning. It asks before it drops a pass.
func StartOver() Command {
	return Command{"start-over", replaces, unguarded, func(a *App) error { return a.Opener.offerToStartOver() }}
}

// Copy puts a text on the clipboard.
func Copy(text string) Command {
	return Command{"copy", looks, unguarded, func(a *App) error { return a.Files.copy(text) }}
}

// Keep copies a link to the work, and offers it as a file.
func Keep() Command { return always("keep", looks, unguarded, func(a *App) { a.Files.keep() }) }

// Export hands over one of the export kinds as a file.
func Export(kind, format string) Command {
	return Command{"export", edits, unguarded, func(a *App) error { return a.Files.export(kind, format) }}
}

// PickFile asks for a file to import.
func PickFile() Command {
	return Command{"pick-file", looks, "import", func(a *App) error { return a.Files.pick() }}
}

// Browse goes to a folder in the desktop's chooser, or picks a file there.
func Browse(path string) Command {
	return Command{"browse", looks, "own-work", func(a *App) error { return a.Files.browse(path) }}
}

// NameFile keeps a name typed in the desktop's chooser, and does not open it yet.
func NameFile(name string) Command {
	return always("name-file", looks, unguarded, func(a *App) { a.View.Dialog.Files.Name = name })
}

// OpenFile opens a file on the desktop.
func OpenFile(path string) Command {
	return Command{"open-file", replaces, "open", func(a *App) error { return a.Files.open(path) }}
}

// Save writes the work to its file, or asks for one.
func Save() Command {
	return Command{"save", looks, unguarded, func(a *App) error { return a.Files.save(false) }}
}

// SaveAs asks for a file to write the work to.
func SaveAs() Command {
	return Command{"save-as", looks, unguarded, func(a *App) error { return a.Files.saveAs() }}
}

// WriteFile finishes the desktop's chooser, with any name that was just typed.
func WriteFile(typed string) Command {
	return Command{"write-file", looks, unguarded, func(a *App) error { return a.Files.writeChosen(typed) }}
}

// Close closes the window, once it has asked about edits that are not in their file.
func Close() Command { return always("close", looks, unguarded, func(a *App) { a.Files.close() }) }

// OpenLesson opens a built-in lesson, with any work saved on it.
func OpenLesson(name string) Command {
	return Command{"lesson", replaces, "open", func(a *App) error { return a.Opener.openLesson(name) }}
}

// GoToStep opens a step of the lesson, from 0. The present one starts again.
func GoToStep(step int) Command {
	return inLesson("lesson-step", replaces, unguarded, func(a *App) error { return a.Lessons.goToStep(step) })
}

// NameStudent says who is working on the lesson.
func NameStudent(name string) Command {
	return inLesson("lesson-student", replaces, unguarded, func(a *App) error { return a.Lessons.nameStudent(name) })
}

// GiveAnswer checks a number or a choice.
func GiveAnswer(answer string) Command {
	return inLesson("lesson-check", edits, unguarded, func(a *App) error { return a.Lessons.check(answer) })
}

// Check checks the work as it stands, or the answer last given.
func Check() Command {
	return inLesson("lesson-check", edits, unguarded, func(a *App) error { return a.Lessons.checkAgain() })
}

// TrainToBudget uses the whole of a task's budget.
func TrainToBudget() Command {
	return inLesson("lesson-train", replaces, unguarded, func(a *App) error { return a.Lessons.trainToBudget() })
}

// LeaveLesson keeps the board, as a new world with everything unlocked.
func LeaveLesson() Command {
	return inLesson("lesson-leave", replaces, "open", func(a *App) error { return a.Lessons.leave() })
}

// MakeHomework turns the homework form into a task and its link.
func MakeHomework() Command {
	return Command{"homework", edits, unguarded, func(a *App) error { return a.Lessons.makeHomework() }}
}

// SaveHomework hands over the task that was made as a file.
func SaveHomework() Command {
	return Command{"save-homework", looks, unguarded, func(a *App) error { return a.Files.saveHomework() }}
}

// TryHomework opens the task that was made, as a student would.
func TryHomework() Command {
	return Command{"try-homework", replaces, "open", func(a *App) error { return a.Lessons.tryHomework() }}
}

// EndTrial goes back from [TryHomework] to the form and its link.
func EndTrial() Command {
	return Command{"end-trial", replaces, "open", func(a *App) error { return a.Lessons.endTrial() }}
}
