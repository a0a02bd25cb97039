package widget

import (
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// A role is how a part looks and behaves.
type role uint8

const (
	roleText role = iota + 1
	roleFill
	roleCard
	roleTone
	roleFloat // the ground of a notice, dialog or menu
	roleProgress
	rolePicture

	// The roles from here on take input.
	roleStage
	roleButton
	roleCheck
	roleFold
	roleChoice
	roleOption
	roleTab
	roleHeading
	roleTrack
	roleEditor
)

// A key names a part from one layout to the next. The zero key names none.
type key struct {
	role role
	id   string
	item string // which of a node's tabs, options or headings
}

var stageKey = key{role: roleStage}

// A part is one rectangle of the layout.
type part struct {
	key
	node *control.Node
	pane *pane
	rect ink.Rect // before its pane scrolls

	text  string // one line that fits
	font  font
	color string // a theme token
	tone  control.Style
	tip   string
	// index is the place of a tab or an option among the node's Options.
	index int
}

func (p *part) onScreen() ink.Rect {
	rect := p.rect
	rect.Y -= p.pane.offset
	return rect
}

func (p *part) visible() bool {
	rect, view := p.onScreen(), p.pane.view
	return rect.Bottom()+ringWidth > view.Y && rect.Y-ringWidth < view.Bottom()
}

func (p *part) reveal() {
	// The margin brings a help line or a group's heading along.
	p.pane.show(p.rect.Y-groupHeight, p.rect.Bottom()+groupHeight)
}

// enabled reports whether the part exists and can be used.
func (p *part) enabled() bool {
	return p != nil && p.role >= roleStage && (p.node == nil || !p.node.Disabled)
}

// tabStop reports whether the Tab key stops here. Tabs are one stop between them.
func (p *part) tabStop() bool {
	return p.enabled() && p.item != putBackItem && (p.role != roleTab || p.index == max(0, optionIndex(p.node, p.node.Value)))
}

// The panes.
const (
	mainPane = iota // the header, the tools and the stage
	noticePane
	transportPane
	sidePane  // the guide and the side
	titlePane // the dialog's ground and title
	dialogPane
	menuPane
	paneCount
)

// A pane is some parts that are clipped and scrolled together.
type pane struct {
	scroller
	parts []part
	spans []span
}

// at finds the topmost part at a point that takes input or has a tooltip.
func (p *pane) at(point ink.Point) *part {
	point.Y += p.offset
	for i := len(p.parts) - 1; i >= 0; i-- {
		if found := &p.parts[i]; (found.role >= roleStage || found.tip != "") && found.rect.Contains(point) {
			return found
		}
	}
	return nil
}

// find returns the part with a key, or nil.
func (w *Window) find(k key) *part {
	if k == (key{}) {
		return nil
	}
	for i := range w.panes {
		parts := w.panes[i].parts
		for j := range parts {
			if parts[j].key == k {
				return &parts[j]
			}
		}
	}
	return nil
}

// optionIndex is the place of a value among a node's options, or −1.
func optionIndex(n *control.Node, value string) int {
	for i, option := range n.Options {
		if option.Value == value {
			return i
		}
	}
	return -1
}

// clamp prefers the low bound if the bounds cross.
func clamp[T int | float64](x, low, high T) T { return max(low, min(x, high)) }

// inset shrinks a rectangle by different margins across and down.
func inset(r ink.Rect, x, y float64) ink.Rect {
	return ink.Rect{X: r.X + x, Y: r.Y + y, W: max(0, r.W-2*x), H: max(0, r.H-2*y)}
}
