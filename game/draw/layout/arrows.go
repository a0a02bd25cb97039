package layout

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"qplayground/game/draw/ink"
)

// A Side is the way that an arrow points from its state. Text stays level, so there are only four.
type Side uint8

// The sides, clockwise.
const (
	Up Side = iota
	Right
	Down
	Left
)

// Heading is the side's direction.
func (s Side) Heading() ink.Point { return [...]ink.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}[s] }

// Shaft is the length and the breadth of the part of an arrow that holds text of some width.
func (s Side) Shaft(textWidth float64) (length, breadth float64) {
	if s == Up || s == Down {
		return TextHeight, textWidth
	}
	return textWidth, TextHeight
}

// lane is the direction across the side, toward which two-way traffic keeps.
func (s Side) lane() ink.Point { return ((s + 3) % 4).Heading() }

// A wish is where an action would like to point.
type wish struct {
	action int
	// pull is toward its outcomes, and is weaker for those that are far or unlikely.
	pull ink.Point
	// target is the likeliest other state that it leads to, or −1.
	target int
}

func (d *Drawing) wishOf(g *Graph, action int) wish {
	w, from := wish{action: action, target: -1}, g.Actions[action].From
	likeliest, total := 0.0, 0.0
	for _, outcome := range g.Actions[action].Outcomes {
		if outcome.To == from {
			continue
		}
		here, there := d.Places[from], d.Places[outcome.To]
		weight := outcome.Chance*outcome.Chance + 1e-6
		w.pull = along(w.pull, direction(here, there), weight/max(1, here.Distance(there)))
		total += weight
		if weight > likeliest {
			likeliest, w.target = weight, outcome.To
		}
	}
	w.pull = w.pull.Times(1 / max(total, 1e-9))
	return w
}

// placeArrows chooses every side first, since an arrow makes way for one that comes toward it.
func (d *Drawing) placeArrows(g *Graph) {
	stacks := make([][4][]wish, len(g.States))
	for state := range stacks {
		stacks[state] = d.chooseSides(g, state)
	}
	for state, sides := range stacks {
		upright := slices.Concat(sides[Up], sides[Down])
		for _, side := range [...]Side{Up, Down} {
			d.placeStack(g, state, side, sides[side], nil, d.meetsOncoming(stacks, state, side))
		}
		for _, side := range [...]Side{Left, Right} {
			d.placeStack(g, state, side, sides[side], upright, d.meetsOncoming(stacks, state, side))
		}
	}
}

// chooseSides gives a side to each action of a state, beginning with those that care most.
func (d *Drawing) chooseSides(g *Graph, state int) (stacks [4][]wish) {
	var wishes []wish
	for action := range g.Actions {
		if g.Actions[action].From == state {
			wishes = append(wishes, d.wishOf(g, action))
		}
	}
	strength := func(w wish) int { return ink.Round(100 * max(math.Abs(w.pull.X), math.Abs(w.pull.Y))) }
	sort.SliceStable(wishes, func(i, j int) bool { return strength(wishes[i]) > strength(wishes[j]) })
	traffic := d.traffic(g, state)
	for _, w := range wishes {
		side := slices.MinFunc([]Side{Right, Left, Up, Down}, func(a, b Side) int {
			return w.cost(a, stacks[a], traffic[a]) - w.cost(b, stacks[b], traffic[b])
		})
		stacks[side] = append(stacks[side], w)
	}
	return stacks
}

// traffic is how much each side of a state faces the states that it is joined to.
func (d *Drawing) traffic(g *Graph, state int) (traffic [4]float64) {
	for other := range g.States {
		if other == state || !g.leads(state, other) && !g.leads(other, state) {
			continue
		}
		for side := range traffic {
			traffic[side] += max(0, dot(direction(d.Places[state], d.Places[other]), Side(side).Heading()))
		}
	}
	return traffic
}

func (g *Graph) leads(from, to int) bool {
	return slices.ContainsFunc(g.Actions, func(action Action) bool {
		return action.From == from && slices.ContainsFunc(action.Outcomes, func(o Outcome) bool { return o.To == to })
	})
}

// cost is how ill a side suits a wish, given the arrows already there.
func (w wish) cost(side Side, stack []wish, traffic float64) int {
	cost := 0.2*traffic - 2*dot(w.pull, side.Heading())
	if slices.ContainsFunc(stack, func(other wish) bool { return other.target != w.target || w.target < 0 }) {
		cost += 1 + 0.2*float64(len(stack))
	}
	if side == Up || side == Down {
		cost += 0.05 + 0.3*float64(len(stack)) // these are broad, and stack badly
	}
	return ink.Round(100 * cost)
}

// placeStack sets the arrows of one side abreast, in the order that keeps their lines from crossing.
// They stand off far enough to clear any upright arrows that are in their way.
func (d *Drawing) placeStack(g *Graph, state int, side Side, stack []wish, upright []wish, makeWay bool) {
	heading, lane, box := side.Heading(), side.lane(), d.States[state]
	reading := ink.Point{X: math.Abs(lane.X), Y: math.Abs(lane.Y)}
	sort.SliceStable(stack, func(i, j int) bool {
		a, b := stack[i], stack[j]
		return cmp.Or(ink.Round(100*dot(a.pull, reading))-ink.Round(100*dot(b.pull, reading)), a.action-b.action) < 0
	})
	length, breadth := side.Shaft(g.TextWidth)
	slot, count := breadth+2*Barb+2, float64(len(stack))
	middle, gap := box.Centre(), 7*count
	if count == 1 && makeWay {
		middle = along(middle, lane, slot/2)
	}
	tail := math.Abs(dot(ink.Point{X: box.W / 2, Y: box.H / 2}, heading)) + gap
	for _, w := range upright {
		if other := d.Arrows[w.action].Box; math.Abs(other.Centre().Y-middle.Y) < (other.H+slot*count)/2 {
			tail = max(tail, heading.X*(other.Centre().X-middle.X)+other.W/2+2)
		}
	}
	for i, w := range stack {
		start := along(along(middle, heading, tail), reading, slot*(float64(i)-(count-1)/2))
		tip := along(start, heading, length+HeadLength)
		d.Arrows[w.action] = Arrow{
			Side: side, Text: along(start, heading, length/2), Tip: tip,
			Box:  union(ink.Square(along(start, lane, breadth/2+Barb), 0), ink.Square(along(tip, lane, -breadth/2-Barb), 0)),
			Stem: curve{box.Centre(), box.Centre().Toward(start, 0.3), along(start, heading, -tail/2), along(start, heading, 2)}.points(),
		}
	}
}

// meetsOncoming reports whether a side faces a next-door state that has an arrow pointing back.
func (d *Drawing) meetsOncoming(stacks [][4][]wish, state int, side Side) bool {
	here := d.Places[state]
	for other, there := range d.Places {
		if here.Distance(there) < 1.5 && dot(direction(here, there), side.Heading()) > 0.95 && len(stacks[other][(side+2)%4]) > 0 {
			return true
		}
	}
	return false
}
