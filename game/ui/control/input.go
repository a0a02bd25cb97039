package control

import "qplayground/game/draw/ink"

// A Key is a key going down, or repeating.
type Key struct {
	// Name is as the DOM's KeyboardEvent.key has it: "a", "?", " ", "Enter", "ArrowUp".
	// Letters are in lower case.
	Name string
	// Ctrl is also true for Command.
	Ctrl, Shift bool
}

// A Pointer event is a mouse, pen or finger acting on the stage, in the stage's own coordinates.
type Pointer struct {
	Phase Phase
	ID    int
	At    ink.Point
	// Secondary is the middle or right button, which pans.
	Secondary bool
	Touch     bool
	// Wheel is in notches, positive towards the user.
	Wheel float64
}

// A Phase is what a pointer did.
type Phase string

// The phases of a pointer.
const (
	Down   Phase = "down"
	Moved  Phase = "move"
	Up     Phase = "up"
	Cancel Phase = "cancel" // the platform took the gesture over
	Left   Phase = "leave"
	Wheel  Phase = "wheel"
)
