package figure

import (
	"cmp"
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/draw/layout"
)

func (d *graphDrawing) ring(state *int, width float64, color ink.Color) {
	if state != nil && d.scene.find(*state) >= 0 {
		box := d.Locate(*state).Inset(-width)
		d.canvas.Frame(box, d.corner(*state, box), width+1, color)
	}
}

func (d *graphDrawing) marks() {
	m := &d.board.Marks
	d.ring(m.Hovered, 1, d.theme.Soft)
	if m.Agent != nil && !m.Agent.Moving && !m.Agent.Alone {
		d.ring(&m.Agent.State, max(1, 2*d.zoom), d.theme.Agent)
	}
	d.ring(m.Selected, max(2, 3*d.zoom), d.theme.Accent)
	for i, state := range d.scene.sizes.States {
		if badge := d.rect(layout.Badge(d.drawing.States[i])); state.Badged {
			d.start(badge.Centre(), max(4.5, badge.W/2))
		}
	}
	if m.Joining != nil && m.Joining[0] != m.Joining[1] {
		d.canvas.Path(m.Joining, 2, d.theme.Accent)
		d.lineHead(m.Joining[0], m.Joining[1], 12, d.theme.Accent)
	}
	if m.Agent == nil || d.scene.find(m.Agent.State) < 0 {
		return
	}
	at, looking := d.perch(m.Agent.State), ink.Point{}
	if m.Agent.Moving {
		at, looking = partWay(d.journey(m.Agent), m.Agent.Progress)
	}
	radius := max(5, 12*d.zoom)
	d.agent(at, radius, looking)
	if m.Agent.Flag != "" {
		d.flag(m.Agent.Flag, d.flagPlace(at, radius), d.area)
	}
}

// flagPlace is beside the agent, where a flag hides least of the states and arrows.
func (d *graphDrawing) flagPlace(agent ink.Point, radius float64) ink.Point {
	const width, height = 62, 16
	across, up := width/2+radius, height/2+radius
	hidden := func(at ink.Point) (area float64) {
		tag := ink.Rect{X: at.X - width/2, Y: at.Y - height/2, W: width, H: height}
		inView := tag.Intersect(d.area)
		area = width*height - inView.W*inView.H
		for _, box := range d.drawing.Boxes() {
			shared := tag.Intersect(d.rect(box))
			area += shared.W * shared.H
		}
		return math.Round(area)
	}
	places := []ink.Point{agent.Add(0, -up), agent.Add(-across, -up), agent.Add(-across, 0), agent.Add(across, -up), agent.Add(-across, -3*up)}
	return slices.MinFunc(places, func(a, b ink.Point) int { return cmp.Compare(hidden(a), hidden(b)) })
}

// perch is where the agent waits in a state, clear of its name.
func (d *graphDrawing) perch(state int) ink.Point {
	box := d.Locate(state)
	return ink.Point{X: box.X + box.H*0.2, Y: box.Y + box.H*0.06}
}

// journey is the agent's way through an action's arrow and along one of its outcomes.
func (d *graphDrawing) journey(mark *AgentMark) []ink.Point {
	way, at := []ink.Point{d.perch(mark.State)}, d.scene.findAction(mark.State, mark.Action)
	if at < 0 {
		return way
	}
	arrow := &d.drawing.Arrows[at]
	way = append(way, d.point(arrow.Text), d.point(arrow.Tip))
	taken := slices.IndexFunc(d.scene.actions[at].outcomes, func(o sceneOutcome) bool { return o.next == mark.Next })
	if taken < 0 {
		return way
	}
	for _, p := range arrow.Lines[taken].Points {
		way = append(way, d.point(p))
	}
	return append(way, d.perch(mark.Next))
}

// partWay is the point a share of the way along a path, and the path's direction there.
func partWay(path []ink.Point, share float64) (at, heading ink.Point) {
	left := 0.0
	for i := range path[1:] {
		left += share * path[i].Distance(path[i+1])
	}
	for i := range path[1:] {
		from, to := path[i], path[i+1]
		length := from.Distance(to)
		if left < length {
			return from.Toward(to, left/length), to.Add(-from.X, -from.Y).Times(1 / length)
		}
		left -= length
	}
	return path[len(path)-1], ink.Point{}
}
