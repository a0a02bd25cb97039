package figure

import (
	"math"
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/draw/layout"
	"qplayground/game/run"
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

func terminalSample(p *pen, at ink.Point) { p.terminal(ink.Square(at, 14), p.theme.Exit) }
