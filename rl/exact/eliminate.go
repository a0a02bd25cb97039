package exact

import "math"

const (
	// leastChance keeps the product of two chances from rounding to zero, which
	// would turn an unlikely exit into none.
	leastChance = 1e-150
	// greatestTotal keeps a finite total, and sums of such, from overflowing.
	greatestTotal = 1e290
	// greatestValue is the largest that is reported. It is far below what either limit distorts.
	greatestValue = 1e100
)

// An eliminator solves the equations of a policy within one component by
// Gaussian elimination, in the form of Grassmann, Taksar and Heyman. Removing a
// node reroutes the paths through it. The chance of leaving a node is found by
// adding up its exits, never as 1 minus the chance of staying, so no digits are
// lost however long the agent wanders.
type eliminator struct {
	members numbering // from nodes to rows, in the order of elimination
	orderer orderer
	rows    []row
	exits   arena[edge]

	// The row being reduced.
	chance  []float64 // by row; 0 where it has no edge
	earlier minHeap   // the rows it leads to that are already eliminated
	later   []int32
}

// A row describes the journey from a node until the agent first reaches a later
// row or stops. Leaving the component counts as stopping, with the value of the
// node entered as a reward.
type row struct {
	journey
	exits []edge
}

// A journey holds expectations over a stretch of the agent's wandering.
type journey struct {
	reward float64
	stake  float64 // the rewards without their signs
	steps  float64
	stop   float64
}

// enlist chooses the component to work on.
func (el *eliminator) enlist(g *graph, nodes []int32) {
	el.members.nodes = resize(el.members.nodes, len(g.states))
	el.members.states = resize(el.members.states, len(nodes))[:0]
	for _, node := range nodes {
		g.spend(edgeWork)
		el.members.number(node)
	}
}

// reduce eliminates every node and returns the journey of the last. If the
// component has no way out, that is one step from the node and the way back.
func (el *eliminator) reduce(g *graph, policy []int32, value []float64) journey {
	size := len(el.members.states)
	el.orderer.reorder(g, policy, &el.members)
	el.rows, el.chance = resize(el.rows, size), resize(el.chance, size)
	el.earlier, el.later = resize(el.earlier, size)[:0], resize(el.later, size)[:0]
	el.exits.reset()
	fill(&g.pacer, el.chance, 0)
	for i, node := range el.members.states {
		trip := el.load(g, int32(i), &g.choices[policy[node]], value)
		el.reroute(g, int32(i), &trip)
		el.store(g, int32(i), trip)
	}
	return el.rows[size-1].journey
}

// load begins row i with a single step.
func (el *eliminator) load(g *graph, i int32, c *choice, value []float64) journey {
	trip := journey{reward: c.reward, stake: math.Abs(c.reward), steps: g.steps(c.node), stop: c.stop}
	for _, e := range g.edgesOf(c) {
		g.spend(nodeWork)
		to, inside := el.members.find(e.to)
		switch {
		case !inside:
			trip.reward += float64(e.chance * value[e.to])
			trip.stop += e.chance
		case e.chance > 0:
			el.chance[to] = e.chance
			el.note(i, to)
		}
	}
	return trip
}

// note records that row i has gained an edge.
func (el *eliminator) note(i, to int32) {
	if to < i {
		el.earlier.push(to)
	} else {
		el.later = append(el.later, to)
	}
}

// reroute replaces each edge to an earlier row by that row's own journey.
func (el *eliminator) reroute(g *graph, i int32, trip *journey) {
	chances := el.chance
	for len(el.earlier) > 0 {
		through := el.earlier.pop()
		via, chance := &el.rows[through], max(chances[through], leastChance)
		chances[through] = 0
		g.spend(2*nodeWork + len(via.exits))
		trip.reward += float64(chance * via.reward)
		trip.stake += float64(chance * via.stake)
		trip.steps += float64(chance * via.steps)
		trip.stop += float64(chance * via.stop)
		for _, e := range via.exits {
			before := chances[e.to]
			chances[e.to] = before + float64(chance*e.chance)
			if before == 0 {
				el.note(i, e.to)
			}
		}
	}
}

// store finishes row i, repeating the journey for as long as it comes back.
func (el *eliminator) store(g *graph, i int32, trip journey) {
	exits := el.exits.take(len(el.later))[:0]
	leave := trip.stop
	for _, to := range el.later {
		if to != i {
			exits = append(exits, edge{el.chance[to], to})
			leave += el.chance[to]
		}
		el.chance[to] = 0
	}
	g.spend(2*nodeWork + edgeWork*len(el.later))
	el.later = el.later[:0]
	for k := range exits {
		exits[k].chance = max(exits[k].chance/leave, leastChance)
	}
	if trip.stop > 0 {
		trip.stop = max(trip.stop/leave, leastChance)
	}
	if leave > 0 {
		// One divisor for all three keeps their ratios if they must be capped.
		divisor := max(leave, max(math.Abs(trip.reward), trip.stake, trip.steps)/greatestTotal)
		trip.reward /= divisor
		trip.stake /= divisor
		trip.steps /= divisor
	}
	el.rows[i] = row{trip, exits}
}

// substitute works out the values, from the last row to the first.
func (el *eliminator) substitute(g *graph, value []float64) {
	byRow := el.chance
	for i := len(el.rows) - 1; i >= 0; i-- {
		r := &el.rows[i]
		g.spend(nodeWork + 2*len(r.exits))
		total := r.reward
		for _, e := range r.exits {
			total += float64(e.chance * byRow[e.to])
		}
		byRow[i], value[el.members.states[i]] = total, total
	}
}
