package exact

import "math"

// A partition lists strongly connected components: groups of nodes that can
// all reach one another. Each comes after every component that it leads to.
type partition struct {
	nodes  []int32
	bounds []int32 // component i is nodes[bounds[i]:bounds[i+1]]
}

func (p *partition) count() int { return len(p.bounds) - 1 }

func (p *partition) component(i int) []int32 { return p.nodes[p.bounds[i]:p.bounds[i+1]] }

// A componentFinder runs Tarjan's algorithm, with its own stack because a path
// may be as long as the world is large.
type componentFinder struct {
	low   []int32 // by node: the earliest visit it can reach, or unvisited or finished
	label []int32 // by node: its component
	open  []int32 // visited, but not yet in a component
	path  []visit
}

const (
	unvisited = 0
	finished  = math.MaxInt32
)

// A visit is a node on the search path, with what it has still to try.
type visit struct {
	node, number       int32
	choice, lastChoice int32
	edge, lastEdge     int32
}

func (f *componentFinder) reset(g *graph) {
	nodes := len(g.states)
	f.low, f.label = resize(f.low, nodes), resize(f.label, nodes)
	f.open, f.path = resize(f.open, nodes)[:0], resize(f.path, nodes)[:0]
	fill(&g.pacer, f.low, finished)
}

// split partitions some of the nodes, ignoring the rest. It follows the policy
// or, if that is nil, every allowed choice.
func (f *componentFinder) split(g *graph, nodes, policy []int32, into *partition) {
	into.nodes = resize(into.nodes, len(nodes))[:0]
	into.bounds = resize(into.bounds, len(nodes)+1)[:1]
	into.bounds[0] = 0
	for _, node := range nodes {
		g.spend(edgeWork)
		f.low[node] = unvisited
	}
	for _, root := range nodes {
		g.spend(edgeWork)
		if f.low[root] == unvisited {
			f.enter(g, root, policy)
		}
		for len(f.path) > 0 {
			g.spend(2 * edgeWork)
			switch v := &f.path[len(f.path)-1]; {
			case v.edge < v.lastEdge:
				if to := g.edges[v.edge].to; f.low[to] == unvisited {
					f.enter(g, to, policy) // the edge is looked at again on return
				} else {
					f.low[v.node] = min(f.low[v.node], f.low[to])
					v.edge++
				}
			case v.choice < v.lastChoice:
				if c := &g.choices[v.choice]; c.allowed {
					v.edge, v.lastEdge = c.first, c.last
				}
				v.choice++
			default:
				if f.low[v.node] == v.number {
					f.close(g, v.node, into)
				}
				f.path = f.path[:len(f.path)-1]
			}
		}
	}
}

func (f *componentFinder) enter(g *graph, node int32, policy []int32) {
	g.spend(nodeWork)
	f.open = append(f.open, node)
	f.path = f.path[:len(f.path)+1]
	v := &f.path[len(f.path)-1]
	*v = visit{}
	v.node, v.number = node, int32(len(f.open))
	f.low[node] = v.number
	if policy == nil {
		v.choice, v.lastChoice = g.firstChoice[node], g.firstChoice[node+1]
	} else if policy[node] != none {
		c := &g.choices[policy[node]]
		v.edge, v.lastEdge = c.first, c.last
	}
}

// close makes a component of root and the open nodes visited after it.
func (f *componentFinder) close(g *graph, root int32, into *partition) {
	for node := int32(none); node != root; {
		g.spend(edgeWork)
		node, f.open = f.open[len(f.open)-1], f.open[:len(f.open)-1]
		f.low[node], f.label[node] = finished, int32(into.count())
		into.nodes = append(into.nodes, node)
	}
	into.bounds = append(into.bounds, int32(len(into.nodes)))
}
