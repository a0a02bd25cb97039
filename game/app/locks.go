package app

import "qplayground/maps/link"

// Hidden reports whether a key or group of controls is to be left out.
func (v *View) Hidden(name string) bool {
	return link.Covers(v.Display.Hide, name) || v.work.InLesson() && v.work.Course.Current().Hides(name)
}

// Locked reports whether the user may not change a key or use a group. What is
// hidden is locked too, or its shortcuts would still work; but hiding the
// transport leaves the keyboard a way to pause.
func (v *View) Locked(name string) bool {
	switch name {
	case "own-work":
		return false
	case "open":
		// Opening something else would get round every lock.
		return len(v.Display.Lock) > 0
	case "import":
		// An embed that hides its tools has no Undo to bring its world back.
		return v.Locked("open") || v.Display.Embed && v.Locked("grid")
	}
	return link.Covers(v.Display.Lock, name) || v.lessonLocks(name) || name != "transport" && v.Hidden(name)
}

// lessonLocks holds everything still until there is a name, since that decides the numbers.
func (v *View) lessonLocks(name string) bool {
	course := &v.work.Course
	return v.work.InLesson() && (course.NeedsName() || course.Current().Locks(name))
}
