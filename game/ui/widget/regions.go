package widget

import (
	"math"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// layOut fills every pane but the menu.
func (w *Window) layOut() {
	screen := w.screen
	if screen == nil {
		screen = &control.Screen{}
	}
	main := w.begin(mainPane)
	main.resize(w.bounds, 0)
	_, body := w.bounds.CutTop(main.header(screen.Header, w.bounds.W))
	headerParts := len(main.parts)
	body, guideParts := w.layOutSide(screen.Guide, screen.Side, body)
	if screen.Lecture {
		w.stage = w.layOutLecture(screen.Transport)
	} else {
		card := w.layOutTransport(screen.Transport, inset(body, gap, gap))
		w.stage = main.stageCard(screen.Tools, card)
	}
	w.layOutNotice(screen.Notice)
	w.layOutDialog(screen.Dialog)
	w.attachEditors()

	if screen.Dialog != nil {
		w.listControls(w.panes[titlePane].parts, w.panes[dialogPane].parts)
		return
	}
	side := w.panes[sidePane].parts
	w.listControls(main.parts[:headerParts], side[:guideParts], main.parts[headerParts:],
		w.panes[noticePane].parts, w.panes[transportPane].parts, side[guideParts:])
}

func (w *Window) listControls(regions ...[]part) {
	w.controls = w.controls[:0]
	for _, parts := range regions {
		for i := range parts {
			if parts[i].role >= roleStage {
				w.controls = append(w.controls, &parts[i])
			}
		}
	}
}

// begin empties a pane, keeping its memory and how far it has scrolled.
func (w *Window) begin(index int) layout {
	p := &w.panes[index]
	p.parts, p.view, p.content = p.parts[:0], ink.Rect{}, 0
	return layout{p}
}

// header returns its height, which grows if it wraps.
func (l layout) header(n *control.Node, width float64) float64 {
	if n == nil {
		return 0
	}
	ground := l.add(part{key: key{role: roleFill}, color: "card"})
	used := l.node(n, slot{x: gap, width: width - 2*gap})
	height := max(headerHeight, used+headerHeight-controlHeight)
	l.shift(ground+1, math.Floor((height-used)/2))
	l.parts[ground].rect = ink.Rect{W: width, H: height}
	l.rule(slot{y: height - hairline, width: width})
	return height
}

// stageCard returns the room left for the stage.
func (l layout) stageCard(tools *control.Node, card ink.Rect) ink.Rect {
	l.add(part{key: key{role: roleCard}, rect: card})
	stage := inset(card, cardPadding, gap)
	if used := l.toolbar(tools, slot{x: stage.X, y: stage.Y, width: stage.W}); used > 0 {
		_, stage = stage.CutTop(min(used+gap, stage.H))
	}
	l.add(part{key: stageKey, rect: stage})
	return stage
}

// toolbar drops its buttons' labels before it takes a third line from the stage.
func (l layout) toolbar(n *control.Node, s slot) float64 {
	from := len(l.parts)
	if height := l.node(n, s); height <= tallestToolbar {
		return height
	}
	l.parts = l.parts[:from]
	return l.node(withIconsOnly(n), s)
}

func withIconsOnly(n *control.Node) *control.Node {
	if n == nil {
		return nil
	}
	short := *n
	if iconWidth(n) > 0 && !iconOnly(n) && (n.Kind == control.Button || n.Kind == control.Toggle) {
		short.Label, short.Help = "", joinLines(n.Label, n.Help)
	}
	short.Children = make([]*control.Node, len(n.Children))
	for i, child := range n.Children {
		short.Children[i] = withIconsOnly(child)
	}
	return &short
}

// layOutSide returns the rest of the body, and how many parts are the guide's.
// The scrollbar lies in the window's margin.
func (w *Window) layOutSide(guide, side *control.Node, body ink.Rect) (rest ink.Rect, guideParts int) {
	l, title := w.begin(sidePane), ""
	if guide != nil {
		title = guide.Label
		if title != w.guideTitle {
			l.offset = 0 // a new lesson must not begin out of view
		}
	}
	w.guideTitle = title
	if guide == nil && side == nil {
		return body, 0
	}
	width := clamp(math.Round(body.W*sideShare), narrowSideWidth, sideWidth)
	rest, view := body.CutLeft(body.W - width - gap)
	s, used := slot{x: view.X, y: view.Y, width: width}, float64(gap)
	if guide != nil {
		used += l.node(guide, s.below(used)) + gap
		guideParts = len(l.parts)
	}
	if side != nil {
		used += l.node(side, s.below(used)) + gap
	}
	l.resize(view, used)
	return rest, guideParts
}

// layOutTransport returns the room left above it.
func (w *Window) layOutTransport(n *control.Node, room ink.Rect) ink.Rect {
	l := w.begin(transportPane)
	if n == nil {
		return room
	}
	ground := l.add(part{key: key{role: roleCard}})
	height := l.toolbar(n, slot{x: room.X, y: transportPadding, width: room.W}.inset(cardPadding)) + 2*transportPadding
	l.parts[ground].rect = ink.Rect{X: room.X, W: room.W, H: height}
	l.shift(ground, room.Bottom()-height)
	l.resize(l.parts[ground].rect, 0)
	room.H = max(0, room.H-height-gap)
	return room
}

func (w *Window) layOutNotice(n *control.Node) {
	l := w.begin(noticePane)
	if n == nil {
		return
	}
	room := inset(w.stage, spacing, spacing)
	plain := *n
	plain.Style = "" // the tone goes to the floating ground
	width := min(measure(&plain).ideal+2*cardPadding, noticeWidth, room.W)
	x := math.Round(room.Centre().X - width/2)
	l.add(part{key: key{role: roleFloat}, tone: n.Style})
	content := l.node(&plain, slot{x: x, y: noticePadding, width: width}.inset(cardPadding)) + 2*noticePadding
	height := min(content, room.H)
	l.shift(0, room.Bottom()-height)
	l.float(ink.Rect{X: x, Y: room.Bottom() - height, W: width, H: height}, content)
}

// float sets the view of a pane whose first part is its ground.
func (l layout) float(view ink.Rect, content float64) {
	l.parts[0].rect = view
	l.resize(view, content)
}

func (w *Window) layOutDialog(n *control.Node) {
	title, body := w.begin(titlePane), w.begin(dialogPane)
	if n == nil {
		return
	}
	room := inset(w.bounds, dialogMargin, dialogMargin)
	box := ink.Rect{W: min(dialogWidth, room.W)}
	if n.Style == control.Wide {
		box.W = min(wideDialogWidth, room.W)
	}
	box.X = math.Round(room.Centre().X - box.W/2)
	inner := slot{x: box.X, y: popupOffset, width: box.W}.inset(dialogPadding)
	content := body.column(n.Children, inner) + popupOffset + spacing
	box.H = min(headerHeight+content+gap, room.H)
	box.Y = math.Round(room.Centre().Y - box.H/2)
	body.shift(0, box.Y+headerHeight)
	body.resize(ink.Rect{X: box.X, Y: box.Y + headerHeight, W: box.W, H: max(0, box.H-headerHeight-gap)}, content)

	title.add(part{key: key{role: roleFloat}})
	inner.y = box.Y + cardPadding
	name, corner := inner.cut(inner.width-controlHeight, spacing)
	corner.width = controlHeight
	title.line(n.Label, name.rect(controlHeight), titleFont, "text")
	title.button(&control.Node{Kind: control.Button, ID: n.ID, Style: control.IconOnly, Icon: "close"}, corner)
	title.float(box, 0)
}
