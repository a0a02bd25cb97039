package layout

import (
	"math"
	"math/rand/v2"
	"slices"

	"qplayground/game/draw/ink"
)

// A spot is a place in eighths of the lattice's spacing. Whole numbers keep the search the same on every machine.
type spot struct{ x, y int }

const spacing = 8

// A lattice is a search for places in which joined states are close, and their lines cross little.
type lattice struct {
	spots []spot
	// free lists the states that may move, and cells where they may go.
	free  []int
	cells []spot
	// links are the pairs of states that an outcome joins, and neighbours the same by state.
	links      [][2]int
	neighbours [][]int
}

// Places puts the states on the lattice.
func Places(g *Graph, narrow bool) []ink.Point {
	l := newLattice(g)
	switch len(l.free) {
	case 0:
	case len(g.States):
		l.beginAsSnake(narrow)
		l.anneal()
		l.readForwards()
	default:
		l.addToPlaced()
	}
	places := make([]ink.Point, len(g.States))
	for i, state := range g.States {
		places[i] = ink.Point{X: float64(l.spots[i].x) / spacing, Y: float64(l.spots[i].y) / spacing}
		if state.Placed {
			places[i] = state.Place
		}
	}
	return places
}

func newLattice(g *Graph) *lattice {
	l := &lattice{spots: make([]spot, len(g.States)), neighbours: make([][]int, len(g.States))}
	for i, state := range g.States {
		if !state.Placed {
			l.free = append(l.free, i)
		} else {
			l.spots[i] = spot{ink.Round(state.Place.X * spacing), ink.Round(state.Place.Y * spacing)}
		}
	}
	for _, action := range g.Actions {
		for _, outcome := range action.Outcomes {
			if from, to := action.From, outcome.To; from != to && !slices.Contains(l.neighbours[from], to) {
				l.links = append(l.links, [2]int{from, to})
				l.neighbours[from] = append(l.neighbours[from], to)
				l.neighbours[to] = append(l.neighbours[to], from)
			}
		}
	}
	return l
}

// outwardFrom lists every state, the nearest to one first. Those that are not joined to it come last.
func (l *lattice) outwardFrom(first int) (order []int, furthest int) {
	order = []int{first}
	reach := func(from int) {
		for ; from < len(order); from++ {
			for _, next := range l.neighbours[order[from]] {
				if !slices.Contains(order, next) {
					order = append(order, next)
				}
			}
		}
	}
	reach(0)
	furthest = order[len(order)-1]
	for state := range l.spots {
		if !slices.Contains(order, state) {
			order = append(order, state)
			reach(len(order) - 1)
		}
	}
	return order, furthest
}

// beginAsSnake winds the states to and fro from one end of the graph, which is already best for a chain.
func (l *lattice) beginAsSnake(narrow bool) {
	count := len(l.spots)
	side := math.Sqrt(float64(count))
	columns := int(1.4*side) + 1
	switch {
	case narrow:
		columns = max(2, ink.Round(0.9*side))
	case count <= 7:
		columns = count
	}
	for i := range columns * (count/columns + 2) {
		row, column := i/columns, i%columns
		if row%2 == 1 {
			column = columns - 1 - column
		}
		l.cells = append(l.cells, spot{column * spacing, row * spacing})
	}
	_, end := l.outwardFrom(0)
	order, _ := l.outwardFrom(end)
	for i, state := range order {
		l.spots[state] = l.cells[i]
	}
}

// anneal tries moves and swaps, accepts those that cost less than a falling threshold, and keeps the best that it saw.
func (l *lattice) anneal() {
	random := rand.NewPCG(1, 1)
	pick := func(count int) int { return int(random.Uint64() % uint64(count)) }
	// A move costs more to judge in a dense graph, so fewer are tried.
	tries := min(2500*len(l.spots), 3_000_000*len(l.spots)/(8*len(l.links)*len(l.links)+1))
	best, cost, lowest := slices.Clone(l.spots), 0, 0
	for try := range tries {
		state, cell := pick(len(l.spots)), l.cells[pick(len(l.cells))]
		other, left := slices.Index(l.spots, cell), l.spots[state]
		change := l.move(state, cell)
		if other >= 0 {
			change += l.move(other, left)
		}
		if change > pick(1+crossingCost*(tries-try)/tries) {
			if other >= 0 {
				l.spots[other] = cell
			}
			l.spots[state] = left
			continue
		}
		cost += change
		if cost < lowest {
			lowest = cost
			copy(best, l.spots)
		}
	}
	l.spots = best
}

// move puts a state somewhere, and returns the change in cost.
func (l *lattice) move(state int, to spot) int {
	before := l.costAt(state)
	l.spots[state] = to
	return l.costAt(state) - before
}

// A link of one step across costs 64. These are on the same scale.
const (
	crossingCost = 200
	blockingCost = 260
)

// costAt is all the cost that depends on where one state is.
func (l *lattice) costAt(state int) (cost int) {
	here := l.spots[state]
	for _, neighbour := range l.neighbours[state] {
		there := l.spots[neighbour]
		dx, dy := there.x-here.x, there.y-here.y
		cost += dx*dx + dy*dy*5/4 // screens are wide
		for _, between := range l.spots {
			if blocks(here, there, between) {
				cost += blockingCost
			}
		}
		for _, link := range l.links {
			if crosses(here, there, l.spots[link[0]], l.spots[link[1]]) {
				cost += crossingCost
			}
		}
	}
	for _, link := range l.links {
		if blocks(l.spots[link[0]], l.spots[link[1]], here) {
			cost += blockingCost
		}
	}
	return cost
}

// turn is positive if c lies to one side of the line from a to b, and negative on the other.
func turn(a, b, c spot) int { return (b.x-a.x)*(c.y-a.y) - (b.y-a.y)*(c.x-a.x) }

func crosses(a, b, c, d spot) bool {
	return turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0
}

// blocks reports whether c lies on the way from a to b.
func blocks(a, b, c spot) bool {
	return turn(a, b, c) == 0 && (a.x-c.x)*(b.x-c.x)+(a.y-c.y)*(b.y-c.y) < 0
}

// readForwards mirrors the lattice so that the states named first tend to be at the left and the top.
func (l *lattice) readForwards() {
	var lean spot
	for i, s := range l.spots {
		lateness := 2*i - (len(l.spots) - 1)
		lean = spot{lean.x + lateness*s.x, lean.y + lateness*s.y}
	}
	for i := range l.spots {
		if lean.x < 0 {
			l.spots[i].x *= -1
		}
		if lean.y < 0 {
			l.spots[i].y *= -1
		}
	}
}

// addToPlaced gives each free state the best empty cell beside a state that has a place.
func (l *lattice) addToPlaced() {
	var taken []spot
	for state, s := range l.spots {
		if !slices.Contains(l.free, state) {
			taken = append(taken, s)
		}
	}
	for _, state := range l.free {
		l.spots[state] = taken[0]
	}
	for _, state := range l.free {
		best, lowest := spot{}, math.MaxInt
		for _, cell := range emptyCellsBeside(taken) {
			l.spots[state] = cell
			if cost := l.costAt(state); cost < lowest {
				best, lowest = cell, cost
			}
		}
		l.spots[state], taken = best, append(taken, best)
	}
}

func emptyCellsBeside(taken []spot) (cells []spot) {
	for _, s := range slices.Backward(taken) {
		for _, step := range []spot{{spacing, 0}, {0, spacing}, {-spacing, 0}, {0, -spacing}} {
			cell := spot{s.x + step.x, s.y + step.y}
			near := func(t spot) bool { return max(t.x-cell.x, cell.x-t.x, t.y-cell.y, cell.y-t.y) < spacing }
			if !slices.ContainsFunc(taken, near) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}
