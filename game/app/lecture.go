package app

import "qplayground/maps/link"

// A Lecture is the state of the lecture view, which gives the whole screen to
// the boards and the latest update.
type Lecture struct {
	On bool
	// Blank means that the screen is black, so that the hall looks at the speaker.
	Blank bool
	// Given means that the view has been on, so a clicker may be at hand.
	Given bool
}

// present puts the tools down, since the view has no toolbar to show which is in hand.
func (v *View) present() {
	v.work.EndGesture()
	v.closeDialog()
	v.Tool, v.JumpFrom = "inspect", nil
	v.Lecture = Lecture{On: true, Given: true}
	v.feedback.Announcement = "Lecture view. Page Down steps, Page Up goes back, and Escape leaves."
}

func (v *View) endLecture() {
	v.Lecture.On, v.Lecture.Blank = false, false
	v.feedback.Announcement = "Left the lecture view."
}

// followLink takes up what a link asks of the display.
func (v *View) followLink(display link.Display) {
	v.Display = display
	v.Lecture = Lecture{On: display.Present, Given: v.Lecture.Given || display.Present}
	if display.Present {
		v.Tool = "inspect"
	}
}
