package app

import (
	"slices"
	"strings"

	"qplayground/game/app/shelf"
	"qplayground/game/course/lesson"
	"qplayground/maps"
)

// A Preview is what a list can show of a saved entry, to tell it from the others.
type Preview struct {
	// World is nil if the entry cannot be read.
	World maps.World
	Step  int64
	// Progress is nil unless it is work on a lesson.
	Progress *lesson.Progress
}

// Preview reads an entry of [Library.Works] or [Library.Earlier], once for each text that it has.
func (l *Library) Preview(entry shelf.Entry) *Preview {
	if known := l.previews[entry.Text]; known != nil {
		return known
	}
	if len(l.previews) > 2*(len(l.Works)+len(l.Earlier)) || l.previews == nil {
		l.previews = map[string]*Preview{}
	}
	preview := &Preview{}
	if doc, progress, err := lesson.Decode(entry.Text); err == nil {
		preview = &Preview{World: doc.Present().World, Step: doc.Step, Progress: progress}
	}
	l.previews[entry.Text] = preview
	return preview
}

// progressOf is the answers in an entry, or nil. It spares reading the entries that plainly have none.
func (l *Library) progressOf(entry shelf.Entry) *lesson.Progress {
	if !strings.Contains(entry.Text, "\n[lesson]\n") {
		return nil
	}
	return l.Preview(entry).Progress
}

// workOn finds the latest work on a lesson, by that student or with "" by anyone.
func (l *Library) workOn(wanted *lesson.Lesson, student string) (shelf.Entry, bool) {
	for _, entry := range l.Works {
		p := l.progressOf(entry)
		if p != nil && p.Lesson.Text == wanted.Text && (student == "" || sameStudent(student, p.Student)) {
			return entry, true
		}
	}
	return shelf.Entry{}, false
}

func sameStudent(a, b string) bool { return strings.EqualFold(a, b) }

const finishedLessons = "lessons-finished"

// LessonState tells of a built-in lesson: whether it was ever finished, and whether there is work on it to carry on.
func (l *Library) LessonState(builtin *lesson.Lesson) (finished, begun bool) {
	_, begun = l.workOn(builtin, "")
	return slices.Contains(strings.Fields(l.shelf.Setting(finishedLessons)), builtin.Name), begun
}

func (l *Library) noteFinished(builtin *lesson.Lesson) {
	if already, _ := l.LessonState(builtin); !already {
		l.shelf.Remember(finishedLessons, l.shelf.Setting(finishedLessons)+" "+builtin.Name)
	}
}
