package app

import "qplayground/game/source"

// A Course is where the user is in a lesson.
type Course struct{}

// InLesson reports whether a lesson or task is open.
func (a *App) InLesson() bool { return false }

func lessonCommands() map[string]command  { return nil }
func (a *App) lessonText() string         { return "" }
func (a *App) enterLesson(*source.Source) {}
func (a *App) lessonHides(string) bool    { return false }
func (a *App) lessonLocks(string) bool    { return false }
func (a *App) followLesson()              {}
