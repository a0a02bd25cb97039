package figure

import (
	"math"
	"strconv"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/maps/taxi"
	"qplayground/rl"
)

// A taxiDrawing is the taxi's streets being drawn for one frame.
type taxiDrawing struct {
	*Taxi
	*pen
	board *Board
	roses roses
	// The sizes of type for numbers, or 0 where they do not fit.
	usualType, bestType float64
	routeActions        map[int]rl.ActionSet
}

// standColors are red, green, yellow and blue. Each stand also has its letter.
var standColors = [...]ink.Color{ink.RGB(0xc93c37), ink.RGB(0x1f7a45), ink.RGB(0xf0c419), ink.RGB(0x2f62c9)}

// taxiDirections gives each move its place in a rose.
var taxiDirections = [...]int{taxi.North: 0, taxi.East: 1, taxi.South: 2, taxi.West: 3}

// tagForms are for pick-up and drop-off: tags that point up and down.
var tagForms = func() (forms [2]arrowForm) {
	tag := ink.Arrow{Tail: -.17, Neck: .13, Tip: .2, Shaft: .165, Head: .165}
	for i, degrees := range []float64{0, 180} {
		forms[i] = arrowForm{tag.Shape(degrees), tag.Bar(degrees), ink.Point{Y: .075 - .05*float64(i)}, .31}
	}
	return forms
}()

func (t *Taxi) draw(p *pen, b *Board) {
	d := &taxiDrawing{Taxi: t, pen: p, board: b, routeActions: map[int]rl.ActionSet{}}
	if b.Layer.arrow == nil {
		p.useFills()
		d.usualType = d.fitType(d.size*0.8, max(9, d.size*0.24), smallestForAll)
	} else {
		d.roses, d.usualType, d.bestType = p.chooseRoses(broad[4], 4, t.size)
	}
	for _, leg := range b.Route.Legs {
		d.routeActions[leg.From] = 1 << leg.Action
	}
	// Clipping splits the frame's one batch, so it is only done when some of the world is out of view.
	if t.streets.W*t.streets.H > 0.999*taxi.Side*taxi.Side*taxiCellWidth*t.size*t.size {
		d.cells()
	} else {
		p.canvas.Clip(t.streets, d.cells)
	}
	d.coordinates()
	for _, c := range t.chips() {
		d.chip(c)
	}
}

func eachTaxiCell(draw func(taxi.Cell)) {
	for i := range taxi.Side * taxi.Side {
		draw(taxi.Cell{Row: i / taxi.Side, Col: i % taxi.Side})
	}
}

func (d *taxiDrawing) cells() {
	eachTaxiCell(d.ground)
	d.routeLine()
	d.walls()
	for _, lit := range d.board.Marks.Lit {
		if d.shows(lit.State) && d.board.Layer.arrow != nil {
			d.halo(d.placeArrow(lit.State, lit.Action), lit)
		}
	}
	eachTaxiCell(d.contents)
	d.stands()
	d.marks()
	d.finish()
}

func (d *taxiDrawing) ground(cell taxi.Cell) {
	value := d.board.Layer.Cells[d.state(cell)]
	color := d.tint(value)
	if d.board.Layer.arrow == nil && !math.IsNaN(value) {
		color = d.color(value)
	}
	d.canvas.Rect(d.rect(cell).Inset(1.5), d.size*0.06, color)
}

func (d *taxiDrawing) walls() {
	width := max(3, d.size*0.06)
	for _, cell := range taxi.Walls {
		box := d.rect(cell)
		d.canvas.Rect(ink.Rect{X: box.Right() - width/2, Y: box.Y, W: width, H: box.H}, 0, d.theme.Text)
	}
}

func (d *taxiDrawing) routeColor() ink.Color {
	if d.board.Route.End == run.Loops {
		return d.theme.Bad
	}
	return d.theme.Accent
}

// routeLine draws the part of the route that is on this board.
func (d *taxiDrawing) routeLine() {
	width := max(1.5, min(5, d.size*0.05))
	for _, leg := range d.board.Route.Legs {
		if !d.shows(leg.From) {
			continue
		}
		d.drawn, d.routeInk = d.drawn|routes, d.routeColor()
		// Sideways it passes between the two tags.
		ends := []ink.Point{d.centre(taxi.Numbered(leg.From).Cell), d.centre(taxi.Numbered(leg.To).Cell)}
		if d.board.Layer.arrow == nil {
			d.canvas.Path(ends, width+2, d.theme.Card)
		}
		d.canvas.Path(ends, width, d.routeInk)
		ink.Disc(d.canvas, ends[0], width*1.15, d.routeInk)
	}
}

func (d *taxiDrawing) placeArrow(state, action int) *placedArrow {
	a := &placedArrow{
		arrow: d.board.Layer.arrow(state, action), centre: d.centre(taxi.Numbered(state).Cell), size: d.size,
		ground: d.tint(d.board.Layer.Cells[state]), best: d.board.standouts(state).Has(action), typeSize: d.usualType,
	}
	rose := d.roses.usual
	if a.best && !a.neutral {
		rose, a.typeSize = d.roses.best, d.bestType
	}
	if action < taxi.PickUp {
		a.form = &rose[taxiDirections[action]]
		return a
	}
	tag := action - taxi.PickUp
	a.form, a.centre = &tagForms[tag], a.centre.Add(0.69*d.size, (0.48*float64(tag)-0.24)*d.size)
	return a
}

func (d *taxiDrawing) contents(cell taxi.Cell) {
	state := d.state(cell)
	if d.board.Layer.arrow == nil {
		if value := d.board.Layer.Cells[state]; !math.IsNaN(value) {
			at := d.centre(cell).Add(0.48*d.size, -0.25*d.size)
			d.number(value, at, d.size*0.8, ink.Style{Size: d.usualType, Color: d.color(value).Legible(), Bold: true})
		}
		return
	}
	// The best go last, so that their outlines are whole.
	best := d.board.standouts(state)
	for _, group := range [...]rl.ActionSet{d.board.mdp.Permitted(state) &^ best, best} {
		for action := range group.All() {
			d.action(state, action, best != 0)
		}
	}
}

// In a cell smaller than this, a tag has only its initial.
const smallestWorded = 60.0

func (d *taxiDrawing) action(state, action int, decided bool) {
	a := d.placeArrow(state, action)
	if a.neutral && (a.untried && !decided || !finite(a.value)) {
		a.typeSize = 0 // a state where nothing has happened stays calm
	}
	if d.routeActions[state].Has(action) {
		a.edge = d.routeColor()
	}
	if a.wrong {
		a.edge = d.theme.Disaster
		d.drawn |= wrongActions
		d.badge("close", d.centre(taxi.Numbered(state).Cell), max(3.5, d.size*0.095), d.theme.Disaster)
	}
	text := d.arrow(a)
	if action < taxi.PickUp {
		return
	}
	word, at := []string{"pick", "drop"}[action-taxi.PickUp], a.centre
	if d.size < smallestWorded {
		word = strings.ToUpper(word[:1])
	}
	if a.typeSize > 0 {
		at.Y += (a.form.label.Y - 0.135) * d.size
	}
	d.write(word, at, 0.3*d.size, ink.Style{Size: max(8, min(12, 0.115*d.size)), Color: text})
}

// stands puts each letter in a corner of its cell, with the passenger or the destination in the one below.
func (d *taxiDrawing) stands() {
	radius := max(5, d.size*0.115)
	for stand, cell := range taxi.Stands {
		box := d.rect(cell)
		above := ink.Point{X: box.X + radius + 0.05*d.size, Y: box.Y + radius + 0.04*d.size}
		below := ink.Point{X: above.X, Y: box.Bottom() - radius - 0.04*d.size}
		d.canvas.Rect(ink.Square(above, 2*radius), radius/3, standColors[stand])
		d.write(taxi.StandNames[stand], above, 2*radius, ink.Style{Size: radius * 1.45, Color: standColors[stand].Legible(), Bold: true})
		switch stand {
		case d.followed.Passenger:
			d.passenger(below, radius*1.15)
		case d.followed.Destination:
			d.destination(below, radius*1.15)
		}
	}
}

// passenger draws a head and shoulders on a disc.
func (p *pen) passenger(at ink.Point, radius float64) {
	ink.Disc(p.canvas, at, radius, p.theme.Text)
	ink.Disc(p.canvas, at.Add(0, -0.34*radius), 0.28*radius, p.theme.Card)
	p.canvas.Rect(ink.Rect{X: at.X - 0.48*radius, Y: at.Y + 0.04*radius, W: 0.96 * radius, H: 0.56 * radius}, 0.26*radius, p.theme.Card)
}

func (p *pen) destination(at ink.Point, radius float64) { p.badge("star", at, radius, p.theme.Text) }

func (d *taxiDrawing) marks() {
	m := &d.board.Marks
	outline := func(state *int, width float64, color ink.Color) {
		if state != nil && d.shows(*state) {
			d.canvas.Frame(d.Locate(*state), d.size*0.07, width, color)
		}
	}
	outline(m.Hovered, 1.5, d.theme.Soft)
	outline(m.Selected, 3, d.theme.Accent)
	if m.Agent != nil && d.shows(m.Agent.State) {
		d.agentMark(m.Agent)
	}
}

func (d *taxiDrawing) agentMark(mark *AgentMark) {
	from := taxi.Numbered(mark.State)
	at, looking := d.centre(from.Cell), ink.Point{}
	if mark.Moving && mark.Action < taxi.PickUp {
		share := mark.Progress
		if to, _, _ := from.Step(mark.Action); to == from {
			share = 0.12 * math.Sin(math.Pi*share) // a bump
		}
		at, looking = at.Toward(d.centre(from.Toward(mark.Action)), share), heading(taxiDirections[mark.Action])
	}
	frame, radius := d.rect(from.Cell), max(5, d.size*0.115)
	frame.X, frame.Y = frame.X+at.X-d.centre(from.Cell).X, at.Y-d.size/2
	d.canvas.Frame(frame, d.size*0.07, max(2, d.size/36), d.theme.Agent)
	d.agent(at, radius, looking)
	if from.Passenger == taxi.InTaxi {
		d.passenger(at.Add(0.32*d.size, 0.33*d.size), radius*1.15)
	}
	if mark.Flag == "" {
		return
	}
	offset := -d.size / 2
	if from.Row == 0 {
		offset = d.size / 2
	}
	d.flag(mark.Flag, at.Add(0, offset), d.streets)
}

func (d *taxiDrawing) coordinates() {
	style := ink.Style{Size: 11, Color: d.theme.Soft, Align: ink.Centre}
	for i := range taxi.Side {
		middle := d.rect(taxi.Cell{Row: i, Col: i}).Centre()
		if middle.X >= d.streets.X && middle.X <= d.streets.Right() {
			d.canvas.Text(strconv.Itoa(i), ink.Point{X: middle.X, Y: d.streets.Y - taxiMargin/2}, style)
		}
		if middle.Y >= d.streets.Y && middle.Y <= d.streets.Bottom() {
			d.canvas.Text(strconv.Itoa(i), ink.Point{X: d.streets.X - taxiMargin/2, Y: middle.Y}, style)
		}
	}
}

func (d *taxiDrawing) chip(c chip) {
	style := ink.Style{Size: 12, Color: d.theme.Soft, Align: ink.Right}
	icon := ink.Point{X: c.box.X - chipIcon/2, Y: c.box.Centre().Y}
	switch {
	case c.caption == "":
	case d.captioned():
		d.canvas.Text(c.caption, ink.Point{X: c.box.X - 4, Y: c.box.Centre().Y}, style)
	case c.caption == passengerCaption:
		d.passenger(icon, 8)
	default:
		d.destination(icon, 8)
	}
	style.Align, style.Bold = ink.Centre, c.chosen
	fill := d.theme.Floor
	if c.chosen {
		fill = d.theme.Text
		if c.stand != taxi.InTaxi {
			fill = standColors[c.stand]
		}
		style.Color = fill.Legible()
	}
	d.canvas.Rect(c.box.Inset(2), 5, fill)
	if label := d.shortened(c.label, c.box.W-4, style); label != "" {
		d.write(label, c.box.Centre(), c.box.W-4, style)
	}
}

// A taxiThumbnail is the streets with their walls and stands.
type taxiThumbnail struct{ size float64 }

func (t taxiThumbnail) Extent() (width, height float64) { return t.size, t.size }

func (t taxiThumbnail) Draw(canvas ink.Canvas, theme *ink.Theme) {
	side := t.size / taxi.Side
	box := func(cell taxi.Cell) ink.Rect {
		return ink.Rect{X: float64(cell.Col) * side, Y: float64(cell.Row) * side, W: side, H: side}
	}
	eachTaxiCell(func(cell taxi.Cell) { canvas.Rect(box(cell).Inset(0.5), side*0.08, theme.Floor) })
	for stand, cell := range taxi.Stands {
		canvas.Rect(box(cell).Inset(side*0.15), side*0.12, standColors[stand])
	}
	for _, cell := range taxi.Walls {
		canvas.Rect(ink.Rect{X: box(cell).Right() - side*0.06, Y: box(cell).Y, W: side * 0.12, H: side}, 0, theme.Text)
	}
}
