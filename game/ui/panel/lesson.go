package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"qplayground/game/app"
	"qplayground/game/course/lesson"
	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// guide is the lesson's card, or else the first-visit hint. Whatever a step
// needs is on the card, so that a phone or a small embed has it in reach.
func (b builder) guide() *node {
	if !b.Work.InLesson() {
		return b.hint()
	}
	c := &b.Work.Course
	heading := text(control.Heading, c.Lesson.Title)
	if steps := len(c.Lesson.Steps); steps > 1 {
		heading.Label += fmt.Sprintf(" · %d of %d", c.Step+1, steps)
	}
	heading.ID = "lesson-heading" // the page keeps the card, and the focus in it, by its first ID
	heading.Reveal = true
	if c.NeedsName() {
		return card("", heading, text("", "The numbers in this task depend on who you are."), b.studentField(), b.trialButton())
	}
	question := column(heading, when(c.Lesson.Name == "" && c.Step == 0, b.studentField()), text("", b.Work.Course.StepText()))
	work := &node{Kind: control.Column, Style: control.Scrolls}
	if parts := column(slices.Concat(b.stepControls(), b.task(), []*node{b.verdict()})...); parts != nil {
		work.Children = parts.Children
	}
	return card("", question, work, column(b.footer(), b.trialButton()))
}

func (b builder) studentField() *node {
	n := &node{
		Kind: control.Field, Style: control.Wide, ID: "lesson-student", Label: "Name or code", Value: b.Work.Course.Student,
		Command: app.NameStudent,
	}
	if b.Work.Course.NeedsName() {
		n.Help = "As your instructor lists it. Then press Enter."
	} else if b.Work.Course.Lesson.Varies() {
		n.Help = "Changing it starts again with other numbers."
	}
	return n
}

// stepControls are the keys and tools that the step names, unless they are in their usual place.
func (b builder) stepControls() (nodes []*node) {
	step, doc := b.Work.Course.Current(), b.Run.Document()
	for _, p := range param.All {
		home := cmp.Or(link.GroupOf(p.Key), "tools")
		inPlace := !b.View.Hidden(home) && (p.Scope == param.InView || !b.sideIsFolded())
		// In show, "plot" means the plot itself and not the key that chooses it.
		if named := slices.Contains(step.Unlock, p.Key) || slices.Contains(step.Show, p.Key) && p.Key != "plot"; inPlace || !named {
			continue
		}
		var n *node
		switch p.Scope {
		case param.InAgent:
			n = when(b.Run.Agents[0].Settings().Uses(p.Key), b.setting(p.Key, b.Run.Setup().Agents[0], nil))
		case param.InWorld:
			n = b.setting(p.Key, b.Run.World().Keys(), nil)
		case param.InTile:
			if state, err := b.Run.World().StateNamed(step.Select); err == nil {
				n = b.tileSetting(p.Key, state)
			}
		default:
			n = b.setting(p.Key, *doc.Part(p.Scope), nil)
		}
		if n != nil {
			// The step's text is the help, and a narrow card has no room for a slider.
			n.ID, n.Help = "lesson-"+n.ID, ""
			if n.Kind == control.Slider && b.sideIsFolded() {
				n.Kind = control.Field
			}
			nodes = append(nodes, n)
		}
	}
	return append(nodes, b.stepTools(), b.stepExperiment())
}

func (b builder) stepTools() *node {
	names := b.Work.Course.Current().Draw
	if names == nil || !b.View.Hidden("tools") {
		return nil
	}
	var toggles []*node
	for _, tool := range app.Tools {
		if slices.Contains(names, tool.Name) || tool.Name == "erase" {
			toggles = append(toggles, &node{
				Kind: control.Toggle, ID: "tool-" + tool.Name, Label: tool.Label, Help: tool.Help,
				Icon: tool.Icon, Color: tool.Color, On: b.View.Tool == tool.Name, Command: does(app.ChooseTool(tool.Name)),
			})
		}
	}
	return column(group(control.Row, "Drawing tools", toggles...), text(control.Soft, "Tap a cell, or Tab to the board and use the arrow keys and Enter."))
}

func (b builder) stepExperiment() *node {
	e := b.Experiment
	if b.Work.Course.Current().Tab != "experiment" || !b.View.Hidden("experiment") && !b.sideIsFolded() {
		return nil
	}
	start := button("lesson-experiment", "Run experiment", "Run every agent from many seeds, and plot the mean.", app.RunLessonExperiment())
	if e.Running {
		return column(row(button(start.ID, "Cancel", "Stop, and keep the runs that are in.", app.StopExperiment()), progressBar("Experiment", e.Results.Progress())))
	}
	if e.Results == nil {
		return column(row(styled(control.Primary, start)))
	}
	var plot figure.Plot
	plot.LoadExperiment(e.Results, b.Run.Document().Experiment)
	return column(row(start), b.plotTable("lesson-results", &plot))
}

func (b builder) task() []*node {
	step, answer := b.Work.Course.Current(), b.Work.Course.Answer(b.Work.Course.Step)
	check := button("lesson-check", "Check", "See whether this is right.", app.Check())
	if !answer.Passed {
		check.Style = control.Primary
	}
	switch {
	case step.Predict != nil:
		field := &node{Kind: control.Field, ID: "lesson-answer", Label: "Your answer", Value: answer.Value, Grow: true, Command: app.GiveAnswer}
		return []*node{tight(field, check)}
	case step.Reach != nil:
		return []*node{row(b.trainButton(), check)}
	}
	var choices []*node
	for i, choice := range step.Choices {
		number := strconv.Itoa(i + 1)
		choices = append(choices, &node{
			Kind: control.Toggle, ID: "lesson-choice-" + number, Label: lesson.Fill(choice.Text, b.Work.Course.Setup()), On: answer.Value == number,
			Command: does(app.GiveAnswer(number)),
		})
	}
	return []*node{group(control.Column, "Answers", choices...)}
}

func (b builder) trainButton() *node {
	step := b.Work.Course.Current()
	if step.JudgesRun() {
		return button("lesson-train", "Run to step "+numeral.Count(step.Budget), "Use the whole budget at once.", app.TrainToBudget())
	}
	return when(step.Budget > 0, button("lesson-train", "Try one run", "Learn afresh for "+numeral.Plural(step.Budget, "step")+" with these settings.", app.TrainToBudget()))
}

func (b builder) verdict() *node {
	c := &b.Work.Course
	switch v := c.Verdict; {
	case v != nil && !v.Passed && b.Lessons.VerdictIsOld():
		return text(control.Info, "Before your changes: "+v.String())
	case v != nil && !v.Passed:
		return revealed(text(control.Warn, v.String()))
	case v != nil:
		return revealed(column(text(control.Good, v.Finding), text("", v.Advice)))
	case c.Answer(c.Step).Passed:
		return column(text(control.Good, "Passed."), text("", lesson.Fill(c.Current().Why, c.Setup())))
	}
	return nil
}

func revealed(n *node) *node {
	if n != nil {
		n.Reveal = true
	}
	return n
}

func (b builder) footer() *node {
	if len(b.Work.Course.Lesson.Steps) == 1 {
		return row(b.stepButtons(), b.lessonEnd())
	}
	return column(b.stepButtons(), b.lessonEnd())
}

func (b builder) stepButtons() *node {
	c := &b.Work.Course
	goTo := func(id, label, help string, step int) *node {
		return styled(control.Quiet, button("lesson-"+id, label, help, app.GoToStep(step)))
	}
	settled := !c.Current().HasTask() || c.Answer(c.Step).Passed
	next := goTo("next", "Skip", "Go on, and come back to this later.", c.Step+1)
	switch last := c.Step == len(c.Lesson.Steps)-1; {
	case last && settled && c.Open() >= 0:
		next = styled(control.Primary, goTo("next", fmt.Sprintf("Finish step %d", c.Open()+1), "It is not passed yet.", c.Open()))
	case last:
		next = nil
	case settled:
		next.Label, next.Help, next.Style = "Next", "Go on to the next step.", control.Primary
	}
	return row(
		when(c.Step > 0, goTo("previous", "Previous", "Go back one step of the lesson.", c.Step-1)),
		when(c.Current().Reach != nil, goTo("restart", "Restart", "Put this step's world and settings back as they began.", c.Step)),
		when(next != nil, spacer()), next)
}

// lessonEnd offers the hand-in all along for homework, which may be handed in unfinished.
func (b builder) lessonEnd() *node {
	c := &b.Work.Course
	over := c.Open() < 0 && c.Step == len(c.Lesson.Steps)-1
	if !over && c.Lesson.Name != "" {
		return nil
	}
	handIn := button("lesson-hand-in", "Hand in…", "Get a link that holds your work.", app.ShowDialog(app.HandInDialog))
	var next *node
	if at := slices.Index(lesson.Names, c.Lesson.Name) + 1; at > 0 && at < len(lesson.Names) && !b.View.Display.Embed {
		next = styled(control.Primary, button("lesson-following", "Next lesson", "", app.OpenLesson(lesson.Names[at])))
	} else if over {
		handIn.Style = control.Primary
	}
	return column(
		when(over && len(c.Lesson.Steps) > 1, text(control.Good, "Lesson finished.")),
		row(next, when(c.Lesson.Tasks() > 0, handIn),
			when(c.Lesson.Name == "" && !b.View.Display.Embed, button("lesson-keep", "Keep a copy", "Copy a link to your work so far, or save it as a file.", app.Keep())),
			when(over && !b.View.Display.Embed, button("lesson-leave", "Play freely", "Keep this board, with every control.", app.LeaveLesson()))))
}
