package app

import "qplayground/maps/link"

// Hidden reports whether a key or group of controls is to be left out.
func (a *App) Hidden(name string) bool {
	return link.Covers(a.Display.Hide, name) || a.lessonHides(name)
}

// Locked reports whether the user may not change a key or use a group. What is
// hidden is locked too, or its shortcuts would still work; but hiding the
// transport leaves the keyboard a way to pause.
func (a *App) Locked(name string) bool {
	if name == "open" {
		// Opening something else would get round every lock.
		return len(a.Display.Lock) > 0
	}
	return link.Covers(a.Display.Lock, name) || a.lessonLocks(name) || name != "transport" && a.Hidden(name)
}

// Allowed reports whether the user may run a command.
func (a *App) Allowed(name string, args Args) bool {
	if name == "set" {
		return !a.Locked(settingName(args))
	}
	guard := commands[name].guard
	return guard == "" || !a.Locked(guard)
}
