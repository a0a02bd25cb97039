package widget

import (
	"math"

	"qplayground/game/draw/ink"
)

// A scroller is a view of something that may be taller than it.
type scroller struct {
	view    ink.Rect
	content float64 // the whole height
	offset  float64
}

func (s *scroller) resize(view ink.Rect, content float64) {
	s.view, s.content = view, content
	s.scrollTo(s.offset)
}

// spare is how much does not fit.
func (s *scroller) spare() float64 { return max(0, s.content-s.view.H) }

func (s *scroller) scrollTo(offset float64) { s.offset = clamp(math.Round(offset), 0, s.spare()) }

// scrollBy reports whether there was any room to move.
func (s *scroller) scrollBy(distance float64) bool {
	before := s.offset
	s.scrollTo(before + distance)
	return s.offset != before
}

// show scrolls as little as it can to show a span, given as it lies before scrolling.
func (s *scroller) show(top, bottom float64) {
	s.scrollTo(min(max(s.offset, bottom-s.view.Bottom()), top-s.view.Y))
}

func (s *scroller) overBar(point ink.Point) bool {
	return s.spare() > 0 && s.view.Contains(point) && point.X >= s.view.Right()-scrollbarReach
}

func (s *scroller) rail() ink.Rect {
	rail := inset(s.view, 0, spacing)
	rail.X, rail.W = s.view.Right()-(scrollbarReach+scrollbarWidth)/2, scrollbarWidth
	return rail
}

// thumb is only meaningful if there is something spare.
func (s *scroller) thumb() ink.Rect {
	rail := s.rail()
	thumb := rail
	thumb.H = min(rail.H, max(shortestThumb, math.Round(rail.H*s.view.H/s.content)))
	thumb.Y += (rail.H - thumb.H) * s.offset / s.spare()
	return thumb
}

// grip is where a press holds the thumb: at that point, or by the middle if it missed.
func (s *scroller) grip(y float64) float64 {
	thumb := s.thumb()
	if y < thumb.Y || y > thumb.Bottom() {
		return thumb.H / 2
	}
	return y - thumb.Y
}

func (s *scroller) dragThumb(top float64) {
	if s.spare() > 0 {
		rail := s.rail()
		s.scrollTo((top - rail.Y) / max(1, rail.H-s.thumb().H) * s.spare())
	}
}

// handleKey scrolls for the keys that usually do.
func (s *scroller) handleKey(name string) bool {
	switch name {
	case "ArrowUp":
		s.scrollBy(-scrollStep)
	case "ArrowDown":
		s.scrollBy(scrollStep)
	case "PageUp":
		s.scrollBy(scrollStep - s.view.H)
	case "PageDown":
		s.scrollBy(s.view.H - scrollStep)
	case "Home":
		s.scrollTo(0)
	case "End":
		s.scrollTo(s.content)
	default:
		return false
	}
	return s.spare() > 0
}
