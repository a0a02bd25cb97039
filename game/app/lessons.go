package app

import (
	"cmp"
	"errors"
	"fmt"

	"qplayground/game/app/host"
	"qplayground/game/app/shelf"
	"qplayground/game/course/lesson"
	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// Lessons takes a student through the steps of the open lesson, and makes homework.
type Lessons struct {
	host     *host.Host
	run      *run.Run
	feedback *Feedback
	jobs     *Jobs
	work     *Work
	library  *Library
	playback *Playback
	view     *View
	opener   *Opener
}

// A Course is where the user is in a lesson. Its Lesson is nil outside one.
type Course struct {
	lesson.Progress
	// Verdict is on the latest answer to this step, or nil.
	Verdict *lesson.Verdict

	checked moment
}

// StepText is what the present step says to this student.
func (c *Course) StepText() string { return lesson.Fill(c.Current().Text, c.Setup()) }

func (c *Course) announcement() string {
	return fmt.Sprintf("%s, step %d of %d. %s", c.Lesson.Title, c.Step+1, len(c.Lesson.Steps), c.StepText())
}

// isPersonal reports whether saved work is someone's homework, which the next person at the computer should not be shown unasked.
func isPersonal(p *lesson.Progress) bool {
	return p != nil && !p.Untouched() && (p.Student != "" || p.Lesson.Name == "")
}

// inLesson makes a command that needs a lesson to be open.
func inLesson(name string, e effect, guard string, run func(*App) error) Command {
	return Command{name, e, guard, func(a *App) error {
		if !a.Work.InLesson() {
			return errors.New("no lesson is open")
		}
		return run(a)
	}}
}

// VerdictIsOld reports whether the work has changed since it was last checked.
func (l *Lessons) VerdictIsOld() bool {
	course := &l.work.Course
	return course.Current().Reach != nil && course.checked != l.work.moment()
}

func (l *Lessons) goToStep(step int) error {
	w := l.work
	progress := w.Course.Progress
	if step < 0 || step >= len(progress.Lesson.Steps) {
		return fmt.Errorf("this lesson has no step %d", step+1)
	}
	progress.Step = step
	doc := progress.Setup()
	// Coming back shows the work that was last checked. Choosing the present step starts it again.
	if progress.Current().Reach != nil && step != w.Course.Step {
		if checked, err := document.Decode(progress.Answer(step).Value); err == nil {
			doc = checked
		}
	}
	if l.hasUncheckedWork() {
		w.drop(fmt.Sprintf("step %d as it was left", w.Course.Step+1))
	}
	w.remember(true)
	w.Course = Course{Progress: progress}
	w.replace(doc, 0)
	l.opener.arrived(w.Piece)
	l.keepProgress()
	return nil
}

// hasUncheckedWork reports whether the board has edits that neither the step nor its stored answer would bring back.
func (l *Lessons) hasUncheckedWork() bool {
	course, doc := &l.work.Course, l.work.Document()
	if course.Current().Reach == nil || doc.Encode() == course.Answer(course.Step).Value {
		return false
	}
	return editsDigest(snapshot{doc: doc}) != editsDigest(snapshot{doc: course.Setup()})
}

// nameStudent never gives one student's answers to another unasked.
func (l *Lessons) nameStudent(name string) error {
	course := &l.work.Course
	fresh := course.Lesson.Begin(name)
	l.library.Save()
	l.library.Refresh()
	own, hasOwn := l.library.workOn(fresh.Lesson, fresh.Student)
	switch {
	case sameStudent(fresh.Student, course.Student):
		l.rename(fresh.Student)
	case hasOwn && fresh.Student != "":
		return l.carryOn(own)
	case fresh.Lesson.Varies():
		l.beginAs(fresh)
	case course.Student == "" || !l.work.HasEdits():
		l.rename(fresh.Student)
	default:
		l.view.ask("A new student?", "This work is under the name "+course.Student+".",
			Offer{"Start my own", always("lesson-student", replaces, unguarded, func(a *App) { a.Lessons.beginAs(fresh) })},
			Offer{"It is mine: correct the name", always("lesson-student", looks, unguarded, func(a *App) {
				a.Work.drop("before the name was changed")
				a.Lessons.rename(fresh.Student)
			})})
	}
	return nil
}

// rename saves only if there is work to put the name on, so that a mistyped name leaves nothing behind.
func (l *Lessons) rename(student string) {
	l.work.Course.Student, l.work.changed = student, true
	if l.work.HasEdits() {
		l.keepProgress()
	}
}

func (l *Lessons) beginAs(fresh lesson.Progress) {
	l.opener.switchTo(&Piece{Course: Course{Progress: fresh}, TrialOf: l.work.TrialOf}, fresh.Setup(), 0)
}

func (l *Lessons) carryOn(own shelf.Entry) error {
	trialOf := l.work.TrialOf
	if err := l.opener.openEntry(own); err != nil {
		return err
	}
	l.work.TrialOf = trialOf
	l.feedback.offer("This is where you left off.", "Start again", StartOver())
	return nil
}

func (l *Lessons) keepProgress() {
	l.work.touch()
	l.library.Save()
}

// trainToBudget goes on with the student's own run, or shows one trial of their settings.
func (l *Lessons) trainToBudget() error {
	step := l.work.Course.Current()
	l.playback.halt()
	if !step.JudgesRun() {
		l.work.remember(true)
		l.work.replace(l.work.restarted(), 0)
	}
	l.work.replayTo(step.Budget)
	l.work.changed = true
	return nil
}

func (l *Lessons) leave() error {
	doc := l.work.Document()
	doc.Top = doc.Top.With("title", "Free play")
	l.opener.switchTo(&Piece{}, doc, 0)
	return nil
}

// checkAgain judges the work as it stands, or else the answer last given.
func (l *Lessons) checkAgain() error {
	course := &l.work.Course
	if course.Current().Reach == nil && course.Verdict != nil {
		return nil // leaving the field to press Check has just checked it
	}
	return l.check(course.Answer(course.Step).Value)
}

func (l *Lessons) check(answer string) error {
	progress := l.work.Course.Progress
	step := progress.Current()
	if !step.HasTask() || progress.NeedsName() {
		return errors.New("there is nothing to check yet")
	}
	l.playback.halt()
	if step.Reach != nil {
		doc := l.work.Document()
		answer = doc.Encode()
	}
	j := &job{label: "Checking", exclusive: true}
	l.jobs.start(j, func(pause func() bool) (any, error) {
		verdict := progress.Lesson.Judge(progress.Step, progress.Student, answer, pause)
		j.then = func() error { return l.takeVerdict(answer, verdict) }
		return nil, nil
	})
	return nil
}

func (l *Lessons) takeVerdict(answer string, verdict lesson.Verdict) error {
	c := &l.work.Course
	before, step := c.Progress, c.Current()
	// Playing on after a pass must not lose it.
	if verdict.Passed || !c.Answer(c.Step).Passed {
		c.Record(lesson.Answer{Value: answer, Passed: verdict.Passed})
	}
	if len(l.work.Text()) > param.MaxBytes {
		c.Progress = before
		return fmt.Errorf("this work is too big to keep as an answer: %w", param.ErrTooBig)
	}
	c.Verdict, c.checked = &verdict, l.work.moment()
	l.feedback.Announcement = verdict.String()
	if verdict.Passed && step.After > 0 {
		l.work.replayTo(c.Setup().Step + step.After)
	}
	l.keepProgress()
	l.report(verdict, before.Open() >= 0 && c.Open() < 0)
	return nil
}

// report tells a host page of a verdict, and of the lesson if that finished it.
func (l *Lessons) report(verdict lesson.Verdict, finished bool) {
	c := &l.work.Course
	tell := func(event string, details map[string]any) {
		details["lesson"], details["student"] = cmp.Or(c.Lesson.Name, c.Lesson.Title), c.Student
		details["done"], details["tasks"] = c.Passed(), c.Lesson.Tasks()
		l.feedback.emit(event, details)
	}
	tell("task", map[string]any{"step": c.Step + 1, "passed": verdict.Passed, "message": verdict.String()})
	if !finished {
		return
	}
	if c.Lesson.Name != "" {
		l.library.noteFinished(c.Lesson)
	}
	tell("lesson", map[string]any{"link": l.host.BaseURL + l.work.fragment()})
}
