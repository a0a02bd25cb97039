package figure

import (
	"slices"

	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/maps/grid"
	"qplayground/rl"
)

// routeColor warns of a route that loops or ends in a pit.
func (d *gridDrawing) routeColor() ink.Color {
	route := d.board.Route
	if route.End == run.Loops && !settles(d.world, route) || route.End == run.Ends && kindOf(d.world, d.world.At(lastCell(d.world, route))) == pitTile {
		return d.theme.Bad
	}
	return d.theme.Accent
}

// findRouteActions notes the arrows that the route takes. They are outlined in
// its colour, so that it can be followed where it passes under them.
func (d *gridDrawing) findRouteActions() {
	d.routeActions = make(map[int]rl.ActionSet, len(d.board.Route.Legs))
	for _, leg := range d.board.Route.Legs {
		d.routeActions[leg.From] = 1 << leg.Action
	}
}

// routeLine draws the route in straight runs.
func (d *gridDrawing) routeLine() {
	legs := d.board.Route.Legs
	if len(legs) == 0 {
		return
	}
	if d.board.Route.End == run.Ends && lastCell(d.world, d.board.Route) == d.world.Cell(legs[len(legs)-1].From) {
		legs = legs[:len(legs)-1]
	}
	if d.world.Combinations() > 1 {
		legs = slices.DeleteFunc(slices.Clone(legs), func(leg run.Leg) bool { return !d.shows(leg.From) })
	}
	color, width := d.routeColor(), max(1.5, min(5, d.size*0.05))
	d.drawn, d.routeInk = d.drawn|routes, color
	if d.filled {
		width = max(width, min(3.5, d.size/3))
		// Over filled cells it needs an edge, to show on every colour.
		d.trace(legs, width+min(2, d.size/4), d.theme.Card)
	}
	d.trace(legs, width, color)
	if !d.filled {
		for _, leg := range legs {
			ink.Disc(d.canvas, d.centre(d.world.Cell(leg.From)), width*1.15, color)
		}
	}
}

func (d *gridDrawing) trace(legs []run.Leg, width float64, color ink.Color) {
	step := func(leg run.Leg) grid.Cell {
		from, to := d.world.Cell(leg.From), d.world.Cell(leg.To)
		return grid.Cell{Row: to.Row - from.Row, Col: to.Col - from.Col}
	}
	var ends [2]ink.Point
	begin := 0
	for i, leg := range legs {
		if i+1 < len(legs) && legs[i+1].From == leg.To && step(legs[i+1]) == step(leg) {
			continue
		}
		ends[0], ends[1] = d.centre(d.world.Cell(legs[begin].From)), d.centre(d.world.Cell(leg.To))
		d.canvas.Path(ends[:], width, color)
		begin = i + 1
	}
}

// routeEnd marks where the route stops: a tick at a goal, a cross in a pit, or a loop.
func (d *gridDrawing) routeEnd() {
	route, radius := d.board.Route, max(5, min(14, d.size*0.11))
	if len(route.Legs) == 0 || !d.shows(route.Legs[len(route.Legs)-1].From) {
		return
	}
	switch route.End {
	case run.Loops:
		at := d.centre(d.world.Cell(route.Legs[len(route.Legs)-1].From))
		if d.world.Stays() && !d.filled {
			at = at.Add(d.size*0.36, -d.size*0.36) // the middle is the action stay's
		}
		d.badge("reset", at, radius, d.routeColor())
	case run.Ends:
		if d.size < smallestDetailed {
			return // it would hide the cell
		}
		cell, icon := lastCell(d.world, route), "check"
		if kindOf(d.world, d.world.At(cell)) != goalTile {
			icon = "close"
		}
		corner := d.centre(cell).Add(d.size*0.34, -d.size*0.34)
		ink.Disc(d.canvas, corner, radius+1.5, d.theme.Card)
		d.badge(icon, corner, radius, d.routeColor())
	case run.Undecided, run.LeavesLog:
	}
}
