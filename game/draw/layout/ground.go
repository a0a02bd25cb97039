package layout

import (
	"iter"

	"qplayground/game/draw/ink"
)

// The ground is a coarse map of what has been drawn, so that a curve is judged without looking at every other.
type ground struct {
	area          ink.Rect
	size          float64 // of a cell
	columns, rows int
	cells         []cell
}

// A cell counts what touches it.
type cell struct{ boxes, labels, lines int16 }

const (
	cellSize = 5.0
	// A drawing more than this many cells across gets larger ones.
	mostCells = 600
	// A line costs 1 for each cell of its length. These are on the same scale.
	sharingCost  = 3.0
	coveringCost = 60.0
)

func newGround(graph *Graph, d *Drawing) *ground {
	g := &ground{area: d.Bounds.Inset(-140)}
	g.size = max(cellSize, max(g.area.W, g.area.H)/mostCells)
	g.columns, g.rows = int(g.area.W/g.size)+1, int(g.area.H/g.size)+1
	g.cells = make([]cell, g.columns*g.rows)
	for i, box := range d.States {
		if graph.States[i].Badged {
			g.block(Badge(box).Inset(-3))
		}
		// A state's ends are round, so lines may use the corners of its box.
		g.block(box.Inset(5), around(box.Centre(), box.W, box.H/2), around(box.Centre(), box.W-box.H/2, box.H))
	}
	for i := range d.Arrows {
		arrow := &d.Arrows[i]
		// The corners beside an arrow's tip are free too.
		back := arrow.Side.Heading().Times(-HeadLength / 2)
		shaft := arrow.Box.Intersect(ink.Rect{X: arrow.Box.X + back.X, Y: arrow.Box.Y + back.Y, W: arrow.Box.W, H: arrow.Box.H})
		g.block(shaft, ink.Square(arrow.Tip.Add(back.X/2, back.Y/2), HeadLength/2))
		for _, point := range arrow.Stem {
			g.at(point).boxes = 1
		}
	}
	return g
}

func (g *ground) block(boxes ...ink.Rect) {
	for _, box := range boxes {
		for c := range g.under(box) {
			c.boxes = 1
		}
	}
}

func (g *ground) index(p ink.Point) (column, row int) {
	return max(0, min(int((p.X-g.area.X)/g.size), g.columns-1)), max(0, min(int((p.Y-g.area.Y)/g.size), g.rows-1))
}

func (g *ground) at(p ink.Point) *cell {
	column, row := g.index(p)
	return &g.cells[row*g.columns+column]
}

// under yields the cells that a box touches.
func (g *ground) under(box ink.Rect) iter.Seq[*cell] {
	return func(yield func(*cell) bool) {
		left, top := g.index(ink.Point{X: box.X, Y: box.Y})
		right, bottom := g.index(ink.Point{X: box.Right(), Y: box.Bottom()})
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				if !yield(&g.cells[row*g.columns+column]) {
					return
				}
			}
		}
	}
}

func (g *ground) steps(c curve) int { return int(c.length()/g.size) + 2 }

// mark adds a wire to the map, or with −1 takes it off. A line is marked broadly, so that others keep their distance.
func (g *ground) mark(w *wire, count int16) {
	steps := g.steps(w.curve)
	for step := range steps + 1 {
		for c := range g.under(ink.Square(w.curve.at(float64(step)/float64(steps)), cellSize)) {
			c.lines += count
		}
	}
	if w.label > 0 {
		for c := range g.under(w.line.Label) {
			c.labels += count
		}
	}
}

// costOfCurve is for what a curve runs over, between its ends. It stops counting at a limit.
func (g *ground) costOfCurve(c curve, limit float64) (cost float64) {
	steps := g.steps(c)
	for step := 1; step < steps && cost < limit; step++ {
		point := c.at(float64(step) / float64(steps))
		under := g.at(point)
		switch {
		case under.labels > 0:
			cost += coveringCost
		case under.boxes > 0 && point.Distance(c[0]) > 8 && point.Distance(c[3]) > 6:
			cost += coveringCost
		case under.lines > 0:
			cost += sharingCost
		}
	}
	return cost
}

// costOfLabel is 0 for a box that touches nothing.
func (g *ground) costOfLabel(box ink.Rect) (cost float64) {
	for c := range g.under(box) {
		if *c != (cell{}) {
			cost = max(cost, coveringCost) + float64(1+4*c.boxes+4*c.labels)
		}
	}
	return cost
}

func (g *ground) labelsAreClear(wires []wire) bool {
	for i := range wires {
		w := &wires[i]
		if w.label == 0 {
			continue
		}
		g.mark(w, -1)
		cost := g.costOfLabel(w.line.Label.Inset(2))
		g.mark(w, 1)
		if cost > 0 {
			return false
		}
	}
	return true
}
