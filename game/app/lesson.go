package app

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"qplayground/game/app/source"
	"qplayground/game/course/lesson"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// A Course is where the user is in a lesson. Its Lesson is nil outside one.
type Course struct {
	lesson.Progress
	// Verdict is on the latest answer to this step, or nil.
	Verdict *lesson.Verdict

	checked moment
}

// A moment tells one state of the run from another.
type moment struct {
	step    int64
	edition int
}

func (a *App) moment() moment { return moment{a.Run.Step(), a.Run.Edition()} }

// VerdictIsOld reports whether the work has changed since it was last checked.
func (a *App) VerdictIsOld() bool {
	return a.Course.Current().Reach != nil && a.Course.checked != a.moment()
}

// InLesson reports whether a lesson or task is open.
func (a *App) InLesson() bool { return a.Course.Lesson != nil }

func lessonCommands() map[string]command {
	inLesson := func(run func(*App, Args) error) func(*App, Args) error {
		return func(a *App, args Args) error {
			if !a.InLesson() {
				return errors.New("no lesson is open")
			}
			return run(a, args)
		}
	}
	return map[string]command{
		"lesson":            {run: (*App).openLesson, effect: replaces, guard: "open"},
		"lesson-step":       {run: inLesson((*App).chooseStep), effect: replaces},
		"lesson-student":    {run: inLesson((*App).nameStudent), effect: replaces},
		"lesson-check":      {run: inLesson((*App).checkAnswer), effect: edits},
		"lesson-train":      {run: inLesson((*App).trainToBudget), effect: replaces},
		"lesson-experiment": {run: inLesson((*App).runExperiment)},
		"lesson-leave":      {run: inLesson((*App).leaveLesson), effect: replaces, guard: "open"},
		"homework":          {run: (*App).writeHomework},
		"hint":              {run: (*App).dismissHint},
	}
}

func (a *App) lessonText() string {
	if !a.InLesson() {
		return ""
	}
	return a.Course.Encode()
}

// enterLesson follows the opening of any document.
func (a *App) enterLesson(opened *source.Source) {
	if opened.Progress == nil {
		return
	}
	a.Course = Course{Progress: *opened.Progress}
	step := a.Course.Current()
	if a.Tab, a.Tool = step.Tab, "inspect"; step.Draw != nil {
		a.Tool = step.Draw[0]
	}
	if step.Select != nil {
		a.Selection = Selection{Any: true, Cell: *step.Select, Action: -1}
	}
	a.Announcement = fmt.Sprintf("%s, step %d of %d. %s", a.Course.Lesson.Title, a.Course.Step+1, len(a.Course.Lesson.Steps), a.StepText())
}

// StepText is what the present step says to this student.
func (a *App) StepText() string { return lesson.Fill(a.Course.Current().Text, a.Course.Setup()) }

func (a *App) chooseStep(args Args) error {
	step, err := args.whole("step", 1, int64(len(a.Course.Lesson.Steps)))
	if err != nil {
		return err
	}
	progress := a.Course.Progress
	progress.Step = int(step) - 1
	doc := progress.Setup()
	// Coming back shows the work that was last checked. Choosing the present step starts it again.
	if answer := progress.Answer(progress.Step); progress.Current().Reach != nil && progress.Step != a.Course.Step {
		if work, err := document.Decode(answer.Value); err == nil {
			doc = work
		}
	}
	a.showProgress(progress, doc)
	return nil
}

func (a *App) nameStudent(args Args) error {
	progress := a.Course.Lesson.Begin(args.text("name"))
	if a.Course.Lesson.Varies() && !strings.EqualFold(progress.Student, a.Course.Student) {
		a.showProgress(progress, progress.Setup())
		return nil
	}
	a.Course.Student = progress.Student
	a.keepProgress()
	return nil
}

// showProgress swaps the board within one piece of saved work.
func (a *App) showProgress(progress lesson.Progress, doc document.Document) {
	a.Save()
	work, path := a.work, a.Path
	a.show(&source.Source{Document: doc, Progress: &progress}, "")
	a.work, a.Path = work, path
	a.keepProgress()
}

func (a *App) keepProgress() {
	a.touch()
	a.Save()
}

// trainToBudget goes on with the student's own run, or shows one trial of their settings.
func (a *App) trainToBudget(Args) error {
	step := a.Course.Current()
	if a.halt(); !step.JudgesRun() {
		doc := a.Document()
		a.remember(true)
		a.replace(doc.Restarted(), 0)
	}
	a.replayTo(step.Budget)
	a.dirty = true
	return nil
}

// leaveLesson keeps the board, as a new world with everything unlocked.
func (a *App) leaveLesson(Args) error {
	doc := a.Document()
	doc.Top = doc.Top.With("title", "Free play")
	a.switchTo(doc, Origin{})
	return nil
}

func (a *App) checkAnswer(args Args) error {
	progress, answer := a.Course.Progress, args.text("value")
	step := progress.Current()
	if !step.HasTask() || progress.NeedsName() {
		return errors.New("there is nothing to check yet")
	}
	if a.halt(); step.Reach != nil {
		doc := a.Document()
		answer = doc.Encode()
	} else if !args.has("value") {
		if a.Course.Verdict != nil {
			return nil // leaving the field to press Check has just checked it
		}
		answer = progress.Answer(progress.Step).Value
	}
	j := &job{label: "Checking", exclusive: true}
	a.start(j, func(pause func() bool) (any, error) {
		verdict := progress.Lesson.Judge(progress.Step, progress.Student, answer, pause)
		j.then = func() error { return a.takeVerdict(answer, verdict) }
		return nil, nil
	})
	return nil
}

func (a *App) takeVerdict(answer string, verdict lesson.Verdict) error {
	c := &a.Course
	before, step := c.Progress, c.Current()
	// Playing on after a pass must not lose it.
	if verdict.Passed || !c.Answer(c.Step).Passed {
		c.Record(lesson.Answer{Value: answer, Passed: verdict.Passed})
	}
	if len(a.Text()) > param.MaxBytes {
		c.Progress = before
		return fmt.Errorf("this work is too big to keep as an answer: %w", param.ErrTooBig)
	}
	c.Verdict, c.checked, a.Announcement = &verdict, a.moment(), verdict.String()
	if verdict.Passed && step.After > 0 {
		a.replayTo(c.Setup().Step + step.After)
	}
	a.keepProgress()
	a.report(verdict, before.Open() >= 0 && c.Open() < 0)
	return nil
}

// report tells a host page of a verdict, and of the lesson if that finished it.
func (a *App) report(verdict lesson.Verdict, finished bool) {
	c := &a.Course
	details := func() Args {
		return Args{"lesson": cmp.Or(c.Lesson.Name, c.Lesson.Title), "student": c.Student, "done": c.Passed(), "tasks": c.Lesson.Tasks()}
	}
	a.emit("task", details().With("step", c.Step+1).With("passed", verdict.Passed).With("message", verdict.String()))
	if !finished {
		return
	}
	if already, _ := a.LessonState(c.Lesson); !already && c.Lesson.Name != "" {
		a.shelf.Remember("lessons-finished", a.shelf.Setting("lessons-finished")+" "+c.Lesson.Name)
	}
	a.emit("lesson", details().With("link", a.Link()))
}
