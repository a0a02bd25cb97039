package panel

import (
	"fmt"

	"qplayground/game/app"
	"qplayground/game/course/lesson"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps"
	"qplayground/maps/param"
)

func (b builder) homeworkDialog() (string, []*node) {
	if b.View.Dialog.Drafts["ready"] == "true" {
		return "Homework is ready", b.homeworkLink()
	}
	field := func(kind control.Kind, name, label, help string) *node {
		n := b.draft(kind, name, label, help)
		n.Value = b.Lessons.HomeworkDraft(name)
		return n
	}
	goal, goals := b.Lessons.HomeworkGoal(), field(control.Choice, "goal", "Goal", "")
	for _, g := range lesson.Goals {
		goals.Options = append(goals.Options, control.Option{Value: g.Name, Label: g.Label})
	}
	vary := field(control.Choice, "vary", "Vary by student", "Students type their name or code, which decides this.")
	vary.Options = []control.Option{{Value: "nothing", Label: "Nothing"}}
	if goal.Learned {
		vary.Options = append(vary.Options, control.Option{Value: "seed", Label: "Seed"})
	}
	for _, p := range b.homeworkKeys() {
		if run.Sweepable(p) && (goal.Learned || p.Scope == param.InWorld || p.Key == "gamma") {
			vary.Options = append(vary.Options, control.Option{Value: p.Key, Label: p.Label})
		}
	}
	return "Set as homework", []*node{
		text(control.Soft, "Students start from this world and these settings, with nothing learned. The first agent is the one marked."),
		styled(control.Wide, field(control.Field, "title", "Title", "")),
		styled(control.Wide, field(control.Field, "text", "Your words", "Optional. The goal is spelt out after them.")),
		goals,
		when(goal.Amount != "", field(control.Field, "amount", goal.Amount, "")),
		when(goal.NeedsState, field(control.Field, "cell", "State to reach", "Its name. In a grid, that is its row and column, from 0 at the top left.")),
		when(goal.Learned, field(control.Field, "budget", "Step budget", "A longer run fails. Leave it empty to have one found that is enough.")),
		vary,
		when(vary.Value != "nothing" && vary.Value != "seed", styled(control.Wide, field(control.Field, "values", "Values", "Each student gets one of these. Put spaces between them."))),
		when(goal.Learned || goal.NeedsState, b.unlockChoices()),
		row(styled(control.Primary, button("make-homework", "Make the link", "", app.MakeHomework()))),
	}
}

// homeworkKeys are those that make a difference to the first agent.
func (b builder) homeworkKeys() (keys []*param.Param) {
	for _, p := range param.In(param.InAgent) {
		if b.Run.Agents[0].Settings().Uses(p.Key) {
			keys = append(keys, p)
		}
	}
	if b.hasWorldKeys() {
		keys = append(keys, param.In(param.InWorld)...)
	}
	return keys
}

// hasWorldKeys is false where the world's own transitions give its chances and rewards.
func (b builder) hasWorldKeys() bool { return maps.InRows(b.Run.World()) }

func (b builder) unlockChoices() *node {
	unlock := func(name, label string) *node { return b.draft(control.Check, app.UnlockDraft+name, label, "") }
	common := []*node{text(control.Heading, "Students may change"), text(control.Soft, "Everything else is locked.")}
	var rare []*node
	for _, p := range param.All {
		switch {
		case p.Key == "algorithm" || p.Key == "alpha" || p.Key == "gamma" || p.Key == "epsilon":
			common = append(common, unlock(p.Key, p.Label))
		case p.Scope == param.InAgent || p.Scope == param.InWorld && !p.Inert && b.hasWorldKeys() || p.Key == "seed":
			rare = append(rare, unlock(p.Key, p.Label))
		}
	}
	canDraw := len(b.View.Toolbar()) > 1
	return column(append(common, when(canDraw, unlock("grid", "The drawing")), unlock("inspector", "Q-values by typing, and moves by hand"),
		b.fold("unlock", "Other settings", rare...))...)
}

func (b builder) homeworkLink() []*node {
	address, stale := b.Lessons.HomeworkLink()
	return []*node{
		when(stale, text(control.Warn, "This link was made before your latest changes. To include them, choose Change it and make it again.")),
		text(control.Good, b.View.Dialog.Drafts["evidence"]),
		b.webAddress(),
		readOnly("homework-link", "Link for students", address),
		row(styled(control.Primary, button("copy-homework", "Copy link", "", app.Copy(address))),
			button("save-homework", "Save your copy", "The task as TOML, to mark against or edit.", app.SaveHomework()),
			button("try-homework", "Try it", "Open it as a student would. Your world, this form and the link stay saved.", app.TryHomework()),
			button("edit-homework", "Change it", "Go back to the form.", app.Draft("ready", ""))),
		text("", "Students hand in links, and this marks a file of them:"),
		readOnly("homework-command", "Command", "playground check --task homework.toml links.csv"),
		text(control.Soft, "The link holds the whole task, so nothing in it is secret."),
	}
}

// trialButton leads an instructor back from Try it.
func (b builder) trialButton() *node {
	return when(b.Work.TrialOf != "", row(button("end-trial", "Back to the homework's link", "Stop trying it, and go back to your form and its link.", app.EndTrial())))
}

func (b builder) handInDialog() (string, []*node) {
	if !b.Work.InLesson() {
		return b.shareDialog()
	}
	c := &b.Work.Course
	address, _, _ := b.View.Shared()
	status := text(control.Good, fmt.Sprintf("%d of %s passed.", c.Passed(), numeral.Plural(c.Lesson.Tasks(), "task")))
	if c.Open() >= 0 {
		status.Style, status.Label = control.Warn, status.Label+" You can hand it in as it is, or go back and press Check."
	}
	return "Hand in", []*node{
		when(c.Student != "", fact("Name or code", c.Student, "")), status,
		b.linkToCopy(address, "Send it to your instructor. It keeps each answer that passed."),
		row(saveFileButton()),
	}
}
