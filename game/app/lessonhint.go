package app

import "strconv"

// Hints are shown one at a time on a first visit.
var Hints = []string{
	"The agent is learning by trial and error. Arrows turn yellow on the way to reward.",
	"Pick Wall and draw in its way. It keeps what it knows and adapts.",
	"Pause, then Step, to see one update with its real numbers.",
}

// Hint is the index of the first-visit hint to show, or −1. The ones read are
// folded away, so that they also go where nothing can be remembered.
func (a *App) Hint() int {
	d := &a.Display
	if d.Embed || a.Host.Framed || len(d.Hide)+len(d.Lock) > 0 || a.InLesson() || a.shelf.Setting("hint") != "" {
		return -1
	}
	for i := range Hints {
		if !a.Folds[hintFold(i)] {
			return i
		}
	}
	return -1
}

func hintFold(index int) string { return "hint-" + strconv.Itoa(index) }

// dismissHint puts away the hints up to a count.
func (a *App) dismissHint(args Args) error {
	count, err := args.whole("count", 1, int64(len(Hints)))
	for i := range int(count) {
		a.Folds[hintFold(i)] = true
	}
	if int(count) == len(Hints) {
		a.shelf.Remember("hint", "seen")
	} else if err == nil {
		a.Announcement = Hints[count]
	}
	return err
}
