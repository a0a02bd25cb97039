package stage

import (
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// An aim keeps a press on what the user saw. Leaving a field to press can
// change the world, and so move the board, before the press arrives.
type aim struct {
	seen []figure.Placement
	// shift is how far the place that was pressed has moved. It holds until the pointer is let go.
	shift ink.Point
}

// noteSeen remembers where the boards are as they are drawn.
func (s *Stage) noteSeen() {
	s.seen = s.seen[:0]
	for _, board := range s.figure.Boards {
		s.seen = append(s.seen, board.Placement)
	}
}

// aimed is where a pointer is on the boards as they are now.
func (s *Stage) aimed(p control.Pointer) ink.Point {
	if len(s.held) == 0 {
		s.shift = ink.Point{}
	}
	if p.Phase == control.Down && len(s.held) == 0 && len(s.seen) == len(s.figure.Boards) {
		for i, before := range s.seen {
			if now := s.figure.Boards[i].Placement; before != now && before.Bounds.Contains(p.At) {
				growth := now.StateSize / before.StateSize
				s.shift.X = now.Origin.X + (p.At.X-before.Origin.X)*growth - p.At.X
				s.shift.Y = now.Origin.Y + (p.At.Y-before.Origin.Y)*growth - p.At.Y
			}
		}
	}
	return p.At.Add(s.shift.X, s.shift.Y)
}
