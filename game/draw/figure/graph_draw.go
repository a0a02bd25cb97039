package figure

import (
	"cmp"
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/draw/layout"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
)

// A graphDrawing is a graph being drawn for one frame.
type graphDrawing struct {
	*Graph
	*pen
	board *Board
	// zoom is the graph's scale, by a name that the pen does not have too.
	zoom float64
	// valueType is the size of type for numbers, and named means that arrows have room for their names as well.
	valueType float64
	named     bool
	// legs gives the route's leg from each state on it.
	legs   map[int]run.Leg
	points []ink.Point
	// least is the size to which the canvas raises type, and tags are the outcomes' tags drawn so far.
	least float64
	tags  []ink.Rect
}

// Below this scale an arrow holds its number alone.
const smallestNamedArrow = 0.56

func (g *Graph) draw(p *pen, b *Board) {
	g.follow(b)
	d := &graphDrawing{Graph: g, pen: p, board: b, zoom: g.scale, named: g.scale >= smallestNamedArrow, legs: map[int]run.Leg{}}
	d.least = ink.LeastType(p.canvas)
	for _, leg := range b.Route.Legs {
		if g.scene.find(leg.From) >= 0 {
			d.legs[leg.From] = leg
		}
	}
	if b.Layer.arrow == nil {
		d.useFills()
	}
	if d.named || d.least == 0 {
		p.shortFrom = 1e6 // an arrow here has room for more digits than one in a cell
	}
	largest := 14 * d.zoom
	if !d.named {
		largest = min(10, 22*d.zoom)
	}
	d.valueType = d.fitType((g.scene.sizes.TextWidth-2)*d.zoom, largest, max(d.least, min(largest, smallestForBest)))
	if g.held || g.camera.Zoom > 1 {
		p.canvas.Clip(g.area, d.parts)
	} else {
		d.parts()
	}
	if note := g.scene.note; note != "" {
		style := ink.Style{Size: legendType, Color: p.theme.Soft}
		p.canvas.Text(style.Fit(note, g.area.W), ink.Point{X: g.area.X + 1, Y: g.area.Y + noteHeight/2}, style)
	}
}

// parts paints from the ground up, and the words in states and arrows last.
func (d *graphDrawing) parts() {
	// Faint lines go under the others.
	for _, labelled := range []bool{false, true} {
		d.eachAction(func(action *sceneAction, arrow *layout.Arrow) {
			if d.labelled(action) == labelled {
				d.lines(action, arrow)
			}
		})
	}
	d.halos()
	d.eachAction(d.actionArrow)
	for i := range d.scene.states {
		d.state(d.scene.states[i], d.rect(d.drawing.States[i]))
	}
	d.eachAction(d.outcomeLabels)
	d.marks()
	d.finish()
	d.eachAction(d.warning)
}

func (d *graphDrawing) eachAction(draw func(*sceneAction, *layout.Arrow)) {
	for i := range d.scene.actions {
		draw(&d.scene.actions[i], &d.drawing.Arrows[i])
	}
}

func (d *graphDrawing) path(points []ink.Point, width float64, color ink.Color) {
	d.points = d.points[:0]
	for _, p := range points {
		d.points = append(d.points, d.point(p))
	}
	d.canvas.Path(d.points, max(0.8, width*d.zoom), color)
}

func (d *graphDrawing) onRoute(action *sceneAction) bool {
	leg, visited := d.legs[action.state]
	return visited && leg.Action == action.action && !action.unfinished
}

// lines draws an action's stem and its outcomes. A likelier outcome has a thicker line.
func (d *graphDrawing) lines(action *sceneAction, arrow *layout.Arrow) {
	usual, routed := d.theme.Edge, d.onRoute(action)
	switch {
	case action.unfinished:
		usual = d.theme.Bad
	case !d.labelled(action):
		usual = d.theme.Unlearned
	}
	stem := usual
	if routed {
		stem = d.theme.Accent
		d.drawn, d.routeInk = d.drawn|routes, stem
	}
	d.path(arrow.Stem, 3, stem)
	for i, line := range arrow.Lines {
		color, width := usual, 1+min(1, action.outcomes[i].Chance)
		if routed && action.outcomes[i].next == d.legs[action.state].To {
			color, width, routed = d.theme.Accent, 3, false
		}
		last := len(line.Points) - 1
		end, before := line.Points[last], line.Points[last-1]
		// The line stops short, inside its head.
		d.path(line.Points[:last], width, color)
		d.path([]ink.Point{before, end.Toward(before, min(1, 5/max(1, end.Distance(before))))}, width, color)
		d.lineHead(d.point(before), d.point(end), (7+1.5*width)*d.zoom, color)
	}
}

// lineHeads point in 36 directions, with their tips at the origin.
var lineHeads = func() (heads [36]*ink.Shape) {
	for i := range heads {
		heads[i] = ink.Arrow{Tail: -1, Neck: -1, Head: 0.42}.Shape(float64(10 * i))
	}
	return heads
}()

func (p *pen) lineHead(from, tip ink.Point, size float64, color ink.Color) {
	turn := math.Atan2(tip.X-from.X, from.Y-tip.Y) / (2 * math.Pi)
	p.canvas.Shape(lineHeads[ink.Round((turn+1)*float64(len(lineHeads)))%len(lineHeads)], tip, max(4, size), 0, color)
}

// graphArrows are by width of text and by side: an ordinary arrow, and the larger one of a best action.
var graphArrows = func() (forms [textWidths][4][2]arrowForm) {
	for i := range forms {
		width := narrowestText + textStep*float64(i)
		for side := range forms[i] {
			length, breadth := layout.Side(side).Shaft(width)
			for best, trim := range [2]float64{1.5, 0} {
				a := ink.Arrow{
					Tail: (trim - length/2) / graphUnit, Neck: length / 2 / graphUnit, Tip: (length/2 + layout.HeadLength - 2*(1-trim/1.5)) / graphUnit,
					Shaft: (breadth/2 - trim) / graphUnit, Head: (breadth/2 + layout.Barb - 1 - 1.5*trim) / graphUnit,
				}
				forms[i][side][best] = arrowForm{shape: a.Shape(float64(90 * side)), bar: a.Bar(float64(90 * side)), room: (width - 4) / graphUnit}
			}
		}
	}
	return forms
}()

func (d *graphDrawing) placeArrow(action *sceneAction, at *layout.Arrow) placedArrow {
	forms := &graphArrows[int((d.scene.sizes.TextWidth-narrowestText)/textStep)][at.Side]
	a := placedArrow{arrow: arrow{neutral: true}, form: &forms[0], centre: d.point(at.Text), size: graphUnit * d.zoom, ground: d.theme.Floor}
	if action.action == NoAction || d.board.Layer.arrow == nil {
		return a
	}
	a.arrow, a.best = d.board.Layer.arrow(action.state, action.action), d.board.standouts(action.state).Has(action.action)
	if a.best && !a.neutral {
		a.form = &forms[1]
	}
	return a
}

func (d *graphDrawing) actionArrow(action *sceneAction, at *layout.Arrow) {
	a := d.placeArrow(action, at)
	switch {
	case a.wrong:
		a.edge = d.theme.Disaster
	case d.onRoute(action):
		a.edge = d.theme.Accent
	}
	if a.untried {
		d.canvas.Shape(a.form.shape, a.centre, a.size, 0, d.theme.Card)
	}
	color := d.arrow(&a)
	if a.wrong {
		d.drawn |= wrongActions
		d.badge("close", d.point(at.Tip), max(3.5, 8*d.zoom), d.theme.Disaster)
	}
	// An action that nothing has happened to stays calm.
	numbered := d.board.Layer.arrow != nil && action.action != NoAction && !(a.neutral && (a.untried && d.board.standouts(action.state) == 0 || !finite(a.value)))
	name, value := a.centre, a.centre
	if numbered && d.named {
		spread := max(0, d.least-14*d.zoom) / 2
		name, value = name.Add(0, -7.5*d.zoom-spread), value.Add(0, 6.5*d.zoom+spread)
	}
	if numbered && d.holds(d.label(a.value), a.form.room*a.size) {
		d.number(a.value, value, a.form.room*a.size, ink.Style{Size: d.valueType, Color: color, Bold: true})
	}
	if d.named || !numbered {
		d.words(action.name, name, a.form.room*a.size, actionType, color)
	}
}

// holds reports whether a number fits a width in the least type. One that does not is left out, never cut.
func (d *graphDrawing) holds(number string, width float64) bool {
	return d.least == 0 || ink.Style{Size: d.least, Bold: true}.Width(number) <= width
}

// words queues a name, in type that shrinks less than the drawing while it fits a width.
func (d *graphDrawing) words(text string, at ink.Point, width float64, style ink.Style, color ink.Color) {
	style.Size, style.Color = max(style.Size*d.zoom, min(9, style.Size*d.zoom*1.3)), color
	text = d.shortened(text, width, style)
	if text == "" {
		return
	}
	style = fitted(text, width, style)
	if max(style.Size, d.least) >= smallestType {
		d.numbers = append(d.numbers, number{text, at, style})
	}
}

func (d *graphDrawing) halos() {
	for _, lit := range d.board.Marks.Lit {
		if at := d.scene.findAction(lit.State, lit.Action); at >= 0 {
			a := d.placeArrow(&d.scene.actions[at], &d.drawing.Arrows[at])
			d.halo(&a, lit)
		}
	}
}

// terminalColor tells a goal from a pit by the rewards for coming there.
func (s *scene) terminalColor(state int, theme *ink.Theme) ink.Color {
	var rewards []float64
	for _, action := range s.actions {
		for _, outcome := range action.outcomes {
			if outcome.next == state {
				rewards = append(rewards, outcome.Reward)
			}
		}
	}
	switch {
	case rewards == nil:
	case slices.Max(rewards) < 0:
		return theme.Pit
	case slices.Min(rewards) >= 0 && slices.Max(rewards) > 0:
		return theme.Goal
	}
	return theme.Exit
}

// corner makes a terminal state square, as in the textbook, and any other round.
func (d *graphDrawing) corner(state int, box ink.Rect) float64 {
	if d.world.Terminal(state) {
		return box.H / 6
	}
	return box.H / 2
}

func (p *pen) terminal(box ink.Rect, color ink.Color) {
	p.canvas.Rect(box, box.H/6, color)
	p.canvas.Frame(box.Inset(max(1.5, box.H/15)), box.H/9, max(0.7, box.H/50), color.Legible())
}

func (d *graphDrawing) state(state sceneState, box ink.Rect) {
	at, room, value := box.Centre(), box.W-8*d.zoom, d.board.Layer.Cells[state.number]
	if d.world.Terminal(state.number) {
		color := d.scene.terminalColor(state.number, d.theme)
		d.terminal(box, color)
		d.words(state.name, at, room-4*d.zoom, stateType, color.Legible())
		return
	}
	fill, text, edge := d.tint(value), d.theme.Text, d.theme.Soft
	if d.board.Layer.arrow == nil && !math.IsNaN(value) {
		fill = d.color(value)
		text = fill.Legible()
		if box.H >= 2*d.least && d.holds(d.label(value), room-4*d.zoom) {
			spread := max(0, d.least-17*d.zoom) / 2
			d.words(d.label(value), at.Add(0, 9*d.zoom+spread), room-4*d.zoom, ink.Style{Size: 13}, text)
			at = at.Add(0, -8*d.zoom-spread)
		}
	}
	if _, visited := d.legs[state.number]; visited {
		edge = d.theme.Accent
	}
	d.canvas.Rect(box, box.H/2, fill)
	d.canvas.Frame(box, box.H/2, max(1, 1.6*d.zoom), edge)
	d.words(state.name, at, room, stateType, text)
}

// outcomeLabels puts each chance and reward on a tag that interrupts its line.
func (d *graphDrawing) outcomeLabels(action *sceneAction, arrow *layout.Arrow) {
	chance, reward := outcomeType, rewardType
	chance.Size, chance.Color = wholeSize(chance.Size*d.zoom), d.theme.Text
	if chance.Size < smallestType || !d.labelled(action) {
		return
	}
	raised := chance.Size < d.least
	chance.Size = max(chance.Size, d.least)
	reward.Size = chance.Size
	for i, line := range arrow.Lines {
		outcome, box := &action.outcomes[i], d.rect(line.Label)
		if box.W == 0 {
			continue
		}
		first := chance.Width(outcome.chance)
		width := first + reward.Width(outcome.reward)
		if raised {
			// The layout left room for smaller type, so the tag grows, or is left out if it cannot.
			box = ink.Rect{X: box.Centre().X - width/2, Y: box.Centre().Y - d.least/2, W: width, H: d.least}
			box.X, box.W = box.X-2, box.W+4
			box = box.Inset(-1)
			if !d.vacant(box) {
				continue
			}
			d.tags = append(d.tags, box)
		}
		reward.Color = d.theme.Good
		if outcome.Reward <= 0 {
			reward.Color = d.theme.Bad
		}
		d.canvas.Rect(box, box.H/2, d.theme.Card)
		d.canvas.Frame(box, box.H/2, 1, d.theme.Unlearned)
		at := box.Centre().Add(-width/2, 0)
		if outcome.chance != "" {
			d.canvas.Text(outcome.chance, at, chance)
		}
		if outcome.reward != "" {
			d.canvas.Text(outcome.reward, at.Add(first, 0), reward)
		}
	}
}

// vacant reports whether a tag would be clear of the states, the arrows and the other tags.
func (d *graphDrawing) vacant(tag ink.Rect) bool {
	touches := func(box ink.Rect) bool {
		shared := tag.Intersect(box)
		return shared.W > 0 && shared.H > 0
	}
	return !slices.ContainsFunc(d.tags, touches) &&
		!slices.ContainsFunc(d.drawing.States, func(state ink.Rect) bool { return touches(d.rect(state)) }) &&
		!slices.ContainsFunc(d.drawing.Arrows, func(arrow layout.Arrow) bool { return touches(d.rect(arrow.Box)) })
}

// warning tags an unfinished action with the sum of its chances.
func (d *graphDrawing) warning(action *sceneAction, arrow *layout.Arrow) {
	if !action.unfinished {
		return
	}
	words, box := "sum "+numeral.Digits(action.total, 4)+", not 1", d.rect(arrow.Box)
	style := ink.Style{Size: 11, Color: d.theme.Bad.Legible(), Bold: true, Align: ink.Centre}
	tag := ink.Rect{Y: max(d.area.Y, box.Y-14), W: style.Width(words) + 12, H: 16}
	tag.X = max(d.area.X, min(box.Centre().X-tag.W/2, d.area.Right()-tag.W))
	d.canvas.Rect(tag, tag.H/2, d.theme.Bad)
	d.canvas.Text(words, tag.Centre(), style)
}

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

func outcomeSample(p *pen, at ink.Point) {
	p.canvas.Path([]ink.Point{at.Add(-8, 0), at.Add(3, 0)}, 1.5, p.theme.Edge)
	p.lineHead(at, at.Add(9, 0), 8, p.theme.Edge)
}

func terminalSample(p *pen, at ink.Point) { p.terminal(ink.Square(at, 14), p.theme.Exit) }
