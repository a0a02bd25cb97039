package app

import "strconv"

// Hints are shown one at a time on a first visit.
var Hints = []string{
	"The agent learns by trial and error. Watch value spread from the goal to the start.",
	"Pick Wall and draw in its way. It keeps what it knows and adapts.",
	"Pause, then Step, to see one update with its real numbers.",
}

// Hint is the index of the first-visit hint to show, or −1. The ones read are
// folded away, so that they also go where nothing can be remembered.
func (v *View) Hint() int {
	d := &v.Display
	if d.Embed || v.host.Framed || len(d.Hide)+len(d.Lock) > 0 || v.work.InLesson() || v.library.shelf.Setting("hint") != "" {
		return -1
	}
	for i := range Hints {
		if !v.Folds[hintFold(i)] {
			return i
		}
	}
	return -1
}

func hintFold(index int) string { return "hint-" + strconv.Itoa(index) }

func (v *View) dismissHints(count int) {
	for i := range count {
		v.Folds[hintFold(i)] = true
	}
	if count < len(Hints) {
		v.feedback.Announcement = Hints[count]
	} else {
		v.library.shelf.Remember("hint", "seen")
	}
}
