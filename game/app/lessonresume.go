package app

import (
	"slices"
	"strings"
	"time"

	"qplayground/game/app/shelf"
	"qplayground/game/course/lesson"
)

// openLesson carries on with saved work on a built-in lesson, unless that is finished.
func (a *App) openLesson(args Args) error {
	name, err := args.word("name", lesson.Names...)
	if err != nil {
		return err
	}
	l, err := lesson.Builtin(name)
	if err != nil {
		return err
	}
	a.Save()
	if id, progress := a.savedProgress(l, ""); progress != nil && progress.Open() >= 0 {
		return a.openWork(Args{"id": id})
	}
	return a.open(Args{"source": name})
}

// resumeLesson swaps a lesson that a link has just opened at its beginning for the student's saved work on it.
func (a *App) resumeLesson() {
	if !a.InLesson() || a.edited {
		return
	}
	id, progress := a.savedProgress(a.Course.Lesson, a.Course.Student)
	if progress == nil {
		return
	}
	fresh := a.Course.Lesson.Begin(a.Course.Student)
	setup, text := fresh.Setup(), a.Text()
	if text == setup.Encode()+fresh.Encode() && a.openWork(Args{"id": id}) == nil {
		a.inform("This is where you left off.")
		a.Notice.Offer, a.Notice.Command, a.Notice.Args = "Start again", "open", Args{"source": text}
		a.Notice.expires = time.Now().Add(4 * noticeLasts)
	}
}

// savedProgress finds the latest work on a lesson, by that student or with "" by anyone.
func (a *App) savedProgress(l *lesson.Lesson, student string) (id string, progress *lesson.Progress) {
	for _, work := range a.shelf.List() {
		if work.Title != shelf.OneLine(l.Title) {
			continue
		}
		_, text := a.shelf.Load(work.ID)
		if _, p, err := lesson.Decode(text); err == nil && p != nil && p.Lesson.Text == l.Text && (student == "" || strings.EqualFold(student, p.Student)) {
			return work.ID, p
		}
	}
	return "", nil
}

// LessonState tells of a built-in lesson: whether it was ever finished, and whether there is work on it to carry on.
func (a *App) LessonState(l *lesson.Lesson) (finished, begun bool) {
	return slices.Contains(strings.Fields(a.shelf.Setting("lessons-finished")), l.Name),
		slices.ContainsFunc(a.Works, func(work shelf.Work) bool { return work.Title == l.Title })
}
