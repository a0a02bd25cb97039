package figure

import (
	"math"

	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/maps/taxi"
)

// A Taxi is the diagram of the taxi problem. Its 25 cells are the states with one passenger and one destination.
type Taxi struct {
	// followed is the state whose passenger and destination are shown, and from which the route is traced.
	followed taxi.State
	// streets is the room for the cells, and header that for the chips above them.
	streets, header ink.Rect
	origin          ink.Point
	size            float64 // the height of a cell
}

const (
	// A cell is a square for the four moves, and beside it a strip for pick-up and drop-off.
	taxiCellWidth = 1.44
	taxiMargin    = 14.0
	chipRow       = 26.0
	// From this width both sets of chips share a row.
	oneChipRow = 420.0
	// The widths of a caption, of the icon that replaces it on a narrow board, and of the chips.
	chipCaption, chipIcon, narrowChip, wideChip = 74.0, 20.0, 25.0, 60.0
	passengerChips                              = float64(taxi.InTaxi)*narrowChip + wideChip
)

// taxiDiagram reuses an earlier diagram if it can.
func taxiDiagram(earlier Diagram) *Taxi {
	if t, reusable := earlier.(*Taxi); reusable {
		return t
	}
	return &Taxi{}
}

// follow reports whether anything changed. A delivered passenger has no board, so it shows the moment before.
func (t *Taxi) follow(state int) bool {
	before, next := t.followed, taxi.Numbered(state)
	if next.Delivered() {
		next.Passenger = taxi.InTaxi
	}
	t.followed = next
	return next != before
}

func (t *Taxi) state(cell taxi.Cell) int {
	s := t.followed
	s.Cell = cell
	return s.Number()
}

func (t *Taxi) shows(state int) bool { return t.state(taxi.Numbered(state).Cell) == state }

func headerHeight(width float64) float64 {
	if width < oneChipRow {
		return 2*chipRow + taxiMargin
	}
	return chipRow + taxiMargin
}

func (t *Taxi) measure(width, height float64) extent {
	header := headerHeight(width)
	size := max(1, min((width-taxiMargin)/taxi.Side/taxiCellWidth, (height-header)/taxi.Side, largestFit))
	return extent{width: max(min(width, oneChipRow), taxiMargin+taxi.Side*taxiCellWidth*size), height: header + taxi.Side*size, state: size}
}

func (t *Taxi) place(area ink.Rect, camera *Camera, _ float64) Placement {
	header, fit := headerHeight(area.W), t.measure(area.W, area.H)
	view := ink.Rect{X: area.X + taxiMargin, Y: area.Y + header, W: area.W - taxiMargin, H: area.H - header}
	camera.Zoom = max(1, min(camera.Zoom, largestCell/fit.state))
	t.size = fit.state * camera.Zoom
	along := func(offset *float64, middle, room, length float64) float64 {
		slack := max(0, (length-room/t.size)/2)
		*offset = max(-slack, min(*offset, slack))
		return middle - (length/2+*offset)*t.size
	}
	t.origin.X = along(&camera.Offset.X, view.Centre().X, view.W, taxi.Side*taxiCellWidth)
	t.origin.Y = along(&camera.Offset.Y, view.Centre().Y, view.H, taxi.Side)
	t.streets = view.Intersect(ink.Rect{X: t.origin.X, Y: t.origin.Y, W: taxi.Side * taxiCellWidth * t.size, H: taxi.Side * t.size})

	width := max(fit.width, t.streets.W+taxiMargin)
	t.header = ink.Rect{X: area.Centre().X - width/2, Y: t.streets.Y - header, W: width, H: header - taxiMargin}
	bounds := t.header
	bounds.H = t.streets.Bottom() - bounds.Y
	return Placement{View: area, Bounds: bounds, Origin: t.origin, StateSize: t.size}
}

func (t *Taxi) rect(cell taxi.Cell) ink.Rect {
	width := taxiCellWidth * t.size
	return ink.Rect{X: t.origin.X + float64(cell.Col)*width, Y: t.origin.Y + float64(cell.Row)*t.size, W: width, H: t.size}
}

// centre is the middle of a cell's four moves.
func (t *Taxi) centre(cell taxi.Cell) ink.Point {
	box := t.rect(cell)
	return ink.Point{X: box.X + 0.52*t.size, Y: box.Centre().Y}
}

// Locate implements [Diagram]. A state with another passenger or destination is given its cell on this board.
func (t *Taxi) Locate(state int) ink.Rect { return t.rect(taxi.Numbered(state).Cell) }

// Hit implements [Diagram]. A chip stands for the followed cell with that passenger or destination.
func (t *Taxi) Hit(at ink.Point) (state, action int, found bool) {
	for _, c := range t.chips() {
		if c.box.Contains(at) {
			return c.state.Number(), NoAction, true
		}
	}
	cell := t.cellAt(at)
	if !t.streets.Contains(at) || !cell.OnMap() {
		return 0, NoAction, false
	}
	return t.state(cell), t.ActionToward(t.state(cell), at), true
}

func (t *Taxi) cellAt(at ink.Point) taxi.Cell {
	return taxi.Cell{Row: int(math.Floor((at.Y - t.origin.Y) / t.size)), Col: int(math.Floor((at.X - t.origin.X) / t.size / taxiCellWidth))}
}

// OnStreets reports whether a point is on one of the cells.
func (t *Taxi) OnStreets(at ink.Point) bool { return t.streets.Contains(at) }

// ActionToward is the action that a point stands for, as seen from a state:
// one of its own six, or the move towards another cell. It is NoAction in the very middle.
func (t *Taxi) ActionToward(state int, at ink.Point) int {
	from, to := taxi.Numbered(state).Cell, t.cellAt(at)
	way := ink.Point{X: float64(to.Col - from.Col), Y: float64(to.Row - from.Row)}
	if to == from {
		way = at.Add(-t.centre(from).X, -t.centre(from).Y).Times(1 / t.size)
	}
	switch {
	case to == from && way.X > 0.5 && way.Y < 0:
		return taxi.PickUp
	case to == from && way.X > 0.5:
		return taxi.DropOff
	case max(math.Abs(way.X), math.Abs(way.Y)) < 0.13:
		return NoAction
	case way.X > math.Abs(way.Y):
		return taxi.East
	case -way.X > math.Abs(way.Y):
		return taxi.West
	case way.Y > 0:
		return taxi.South
	}
	return taxi.North
}

const passengerCaption = "Passenger"

// A chip shows one place of the passenger or the destination, and leads to its board.
type chip struct {
	box   ink.Rect
	label string
	// caption goes before the first of a set.
	caption string
	// stand is InTaxi for a passenger on board.
	stand  int
	chosen bool
	state  taxi.State
}

// captioned reports whether the chips have room for words before them.
func (t *Taxi) captioned() bool { return t.header.W >= chipCaption+passengerChips }

func (t *Taxi) chips() (chips []chip) {
	captionRoom := chipIcon
	if t.captioned() {
		captionRoom = chipCaption
	}
	squeeze := max(0, min(1, (t.header.W-captionRoom)/passengerChips))
	narrow, wide := squeeze*narrowChip, squeeze*wideChip
	x, y := t.header.X, t.header.Y
	add := func(caption string, stand int, state taxi.State) {
		c := chip{label: "on board", stand: stand, state: state, chosen: state == t.followed}
		if stand == 0 {
			c.caption = caption
			x += captionRoom
		}
		c.box = ink.Rect{X: x, Y: y, W: wide, H: chipRow}
		if stand != taxi.InTaxi {
			c.label, c.box.W = taxi.StandNames[stand], narrow
		}
		chips, x = append(chips, c), c.box.Right()
	}
	for stand := range taxi.InTaxi + 1 {
		add(passengerCaption, stand, t.followed.WithPassenger(stand))
	}
	x += 10
	if t.header.H > chipRow {
		x, y = t.header.X, y+chipRow
	}
	for stand := range taxi.Stands {
		add("Destination", stand, t.followed.WithDestination(stand))
	}
	return chips
}

func (t *Taxi) hasArrows(state int) bool { return !taxi.Numbered(state).Delivered() }

func (t *Taxi) keys() []legendKey {
	return []legendKey{
		{label: "passenger", sample: func(p *pen, at ink.Point) { p.passenger(at, 8) }},
		{label: "destination", sample: func(p *pen, at ink.Point) { p.destination(at, 8) }},
	}
}

func (t *Taxi) describe(state int) string { return StateWords(taxi.World{}, state) }

func (t *Taxi) actionName(action int) string { return taxi.World{}.ActionNames()[action] }

func (t *Taxi) routeWords(route run.Route) string { return RouteWords(taxi.World{}, route) }
