package widget

import "qplayground/game/ui/control"

// A span is the place of a node that asks to be revealed, and what it says.
type span struct {
	words       string
	top, bottom float64
}

func (l layout) noteSpan(n *control.Node, top, height float64) {
	words := ""
	for each := range (&control.Screen{Side: n}).All() {
		words += each.Label
	}
	l.spans = append(l.spans, span{words, top, top + height})
}

// followReveals scrolls to the nodes that ask for it, if they are new or say something new.
func (w *Window) followReveals() {
	seen := map[string]bool{}
	for i := range w.panes {
		p := &w.panes[i]
		for _, s := range p.spans {
			seen[s.words] = true
			if !w.revealed[s.words] {
				// The margin below brings along the buttons that follow.
				p.show(s.top-2*gap, s.bottom+controlHeight+2*gap)
			}
		}
		p.spans = nil
	}
	w.revealed = seen
}
