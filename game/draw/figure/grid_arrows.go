package figure

import (
	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
	"qplayground/rl"
)

// A rose has an arrow for each of the eight directions, in the order of the actions, and a disc for staying.
type rose [grid.Stay + 1]arrowForm

// A petal is one of a rose's arrows, with the distance to its number and the room there.
type petal struct {
	ink.Arrow
	label, room float64
}

func degrees(action int) float64 { return float64(action%4*90 + action/4*45) }

// newRose takes three kinds of arrow, because numbers lie across upright ones and along level ones.
func newRose(upright, level, diagonal petal) *rose {
	var r rose
	for action, p := range [8]petal{upright, level, upright, level, diagonal, diagonal, diagonal, diagonal} {
		r[action] = arrowForm{p.Shape(degrees(action)), p.Bar(degrees(action)), heading(action).Times(p.label), p.room}
	}
	return &r
}

// aroundDisc gives a rose a disc in the middle, with room for a number.
func (r *rose) aroundDisc(radius, room float64) *rose {
	disc := ink.DiscShape(radius)
	r[grid.Stay] = arrowForm{shape: disc, bar: disc, room: room}
	return r
}

// compass is a rose of like arrows with no numbers.
func compass(a ink.Arrow) *rose { return newRose(petal{Arrow: a}, petal{Arrow: a}, petal{Arrow: a}) }

func newPetal(tail, neck, tip, shaft, head, label, room float64) petal {
	return petal{ink.Arrow{Tail: tail, Neck: neck, Tip: tip, Shaft: shaft, Head: head}, label, room}
}

// A pair of roses is for the ordinary actions and the best ones.
type roses struct{ usual, best *rose }

// Broad arrows hold numbers, and slim ones do not. Both are by the number of moves.
var (
	broad = map[int]roses{
		4: {
			newRose(newPetal(.175, .335, .455, .158, .2, .26, .29), newPetal(.125, .34, .465, .092, .145, .272, .28), petal{}),
			newRose(newPetal(.165, .325, .475, .18, .245, .262, .33), newPetal(.11, .32, .485, .11, .195, .275, .31), petal{}),
		},
		8: {
			newRose(newPetal(.21, .36, .46, .122, .145, .29, .23), newPetal(.16, .37, .475, .07, .11, .29, .24), newPetal(.35, .53, .65, .105, .135, .465, .22)),
			newRose(newPetal(.19, .35, .475, .13, .165, .28, .24), newPetal(.15, .35, .485, .08, .135, .29, .25), newPetal(.335, .51, .67, .112, .16, .46, .23)),
		},
	}
	// With stay, the level arrows leave room for its disc.
	broadWithStay = map[int]roses{
		4: {
			newRose(newPetal(.185, .345, .46, .15, .19, .268, .27), newPetal(.168, .37, .48, .088, .14, .306, .25), petal{}).aroundDisc(.138, .25),
			newRose(newPetal(.18, .335, .478, .17, .235, .27, .3), newPetal(.165, .355, .49, .105, .185, .31, .27), petal{}).aroundDisc(.148, .27),
		},
		8: {
			newRose(newPetal(.21, .36, .46, .122, .145, .29, .23), newPetal(.16, .37, .475, .07, .11, .29, .24), newPetal(.35, .53, .65, .105, .135, .465, .22)).aroundDisc(.122, .22),
			newRose(newPetal(.19, .35, .475, .13, .165, .28, .24), newPetal(.16, .35, .485, .08, .135, .295, .25), newPetal(.335, .51, .67, .112, .16, .46, .23)).aroundDisc(.13, .23),
		},
	}
	slim = map[int]roses{
		4: {
			compass(ink.Arrow{Tail: .17, Neck: .28, Tip: .42, Shaft: .058, Head: .125}).aroundDisc(.08, 0),
			compass(ink.Arrow{Tail: .12, Neck: .26, Tip: .46, Shaft: .09, Head: .19}).aroundDisc(.135, 0),
		},
		8: {
			compass(ink.Arrow{Tail: .2, Neck: .3, Tip: .41, Shaft: .034, Head: .078}).aroundDisc(.08, 0),
			compass(ink.Arrow{Tail: .16, Neck: .29, Tip: .46, Shaft: .052, Head: .118}).aroundDisc(.135, 0),
		},
	}
	// lone arrows fill a cell by themselves.
	lone = compass(ink.Arrow{Tail: -.3, Neck: .02, Tip: .36, Shaft: .07, Head: .26}).aroundDisc(.17, 0)
)

// The least type for the numbers of all the actions, and for those of the best alone.
const (
	smallestForAll  = 9.5
	smallestForBest = 8.5
)

func (d *gridDrawing) chooseArrows() {
	moves := d.world.Moves()
	wide := broad[moves]
	if d.world.Stays() {
		wide = broadWithStay[moves]
	}
	d.roses, d.usualType, d.bestType = d.chooseRoses(wide, moves, d.size)
}

// chooseRoses gives numbers to all the arrows if they fit, or else to the best ones, or to none.
func (p *pen) chooseRoses(wide roses, moves int, size float64) (chosen roses, usualType, bestType float64) {
	largest := size * 0.16
	if moves == 8 {
		largest = size * 0.11
	}
	// The narrowest of a rose's arrows is its last.
	if all := p.fitType(wide.usual[moves-1].room*size, largest*0.92, smallestForAll); all >= smallestForAll {
		return wide, all, wholeSize(all * 1.07)
	}
	if best := p.fitType(wide.best[moves-1].room*size*0.96, max(largest, min(10, largest*1.5)), smallestForAll); best >= smallestForBest {
		return roses{slim[moves].usual, wide.best}, 0, best
	}
	return slim[moves], 0, 0
}

func (d *gridDrawing) placeArrow(state, action int, centre ink.Point, best bool) placedArrow {
	direction := action
	if action == d.moves {
		direction = grid.Stay
	}
	a := placedArrow{arrow: d.board.Layer.arrow(state, action), form: &d.roses.usual[direction], centre: centre, size: d.size, typeSize: d.usualType}
	a.best = best
	// An action that is best only because it is still at its initial value is outlined, but no larger.
	if best && !a.neutral {
		a.form, a.typeSize = &d.roses.best[direction], d.bestType
	}
	return a
}

func (d *gridDrawing) arrows(cell grid.Cell, state int) {
	permitted, best, centre := d.compiled.MDP().Permitted(state), d.board.standouts(state), d.centre(cell)
	ground, onRoute, wrong := d.tint(d.board.Layer.Cells[state]), d.routeActions[state], false
	// The best go last, so that their outlines are whole.
	for _, group := range [...]rl.ActionSet{permitted &^ best, best} {
		for action := range group.All() {
			a := d.placeArrow(state, action, centre, best.Has(action))
			a.ground = ground
			switch {
			case a.wrong:
				a.edge, wrong = d.theme.Disaster, true
			case onRoute.Has(action):
				a.edge = d.routeColor()
			}
			if a.neutral && (a.untried && best == 0 || !finite(a.value)) {
				a.typeSize = 0 // a state where nothing has happened stays calm
			}
			d.arrow(&a)
		}
	}
	if wrong {
		d.drawn |= wrongActions
		if d.world.Stays() {
			centre = centre.Add(-0.17*d.size, -0.15*d.size)
		}
		d.badge("close", centre, max(3.5, d.size*0.095), d.theme.Disaster)
	}
}

func (d *gridDrawing) halos() {
	for _, lit := range d.board.Marks.Lit {
		if d.shows(lit.State) && lit.Action < d.compiled.MDP().Actions() && d.hasArrows(lit.State) {
			a := d.placeArrow(lit.State, lit.Action, d.Locate(lit.State).Centre(), d.board.standouts(lit.State).Has(lit.Action))
			d.halo(&a, lit)
		}
	}
}
