package widget

import (
	"strconv"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// A slide is a slider being dragged.
type slide struct {
	// travel is fixed at the press, so that a readout which resizes the track cannot move the value.
	travel   ink.Rect
	grip     float64
	position int
	sent     bool
}

// travel is the part of a track that the knob's centre covers.
func travel(track ink.Rect) ink.Rect { return inset(track, knobRadius, 0) }

func share(position, steps int) float64 {
	return clamp(float64(position)/float64(max(1, steps)), 0, 1)
}

func (w *Window) sendPosition(id string, position int, live bool) {
	w.out.Events = append(w.out.Events, control.Event{ID: id, Value: strconv.Itoa(position), Slid: true, Live: live})
}

func (w *Window) startSlide(p *part) {
	s := slide{travel: travel(p.onScreen()), position: p.node.Position}
	// Taking hold of the knob off centre does not change the value.
	knob := s.travel.X + s.travel.W*share(s.position, p.node.Steps)
	if off := w.mouse.at.X - knob; -knobRadius <= off && off <= knobRadius {
		s.grip = off
	}
	w.mouse.slide = s
	w.dragSlide(p)
}

func (w *Window) dragSlide(p *part) {
	s := &w.mouse.slide
	along := clamp((w.mouse.at.X-s.grip-s.travel.X)/max(1, s.travel.W), 0, 1)
	if position := ink.Round(along * float64(max(0, p.node.Steps))); position != s.position {
		s.position, s.sent = position, true
		w.sendPosition(p.id, position, true)
	}
}

func (w *Window) endSlide() {
	if w.mouse.slide.sent {
		w.sendPosition(w.mouse.held.id, w.mouse.slide.position, false)
	}
	w.mouse.slide = slide{}
}

func (w *Window) sliderKey(p *part, name string) bool {
	const pages = 10
	n := p.node
	from, err := strconv.Atoi(w.latest(n.ID, ""))
	if err != nil {
		from = n.Position
	}
	to, page := from, max(1, n.Steps/pages)
	switch name {
	case "ArrowLeft", "ArrowDown":
		to--
	case "ArrowRight", "ArrowUp":
		to++
	case "PageDown":
		to -= page
	case "PageUp":
		to += page
	case "Home":
		to = 0
	case "End":
		to = n.Steps
	default:
		return false
	}
	to = clamp(to, 0, n.Steps)
	if to != from {
		w.sendPosition(n.ID, to, false)
	}
	w.focus.ring = true
	return true
}
