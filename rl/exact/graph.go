package exact

// A graph is a problem in the form that the solver works on. A node is a state
// that needs a value, or the virtual state that draws a start. The policy and ε
// are mixed into the choices, so a fixed policy is a graph with one choice at
// each node, and γ is a chance of stopping, so only totals are ever computed.
type graph struct {
	pacer
	numbering
	restart int32 // the virtual node, or none

	firstChoice []int32 // by node, and one more
	choices     []choice
	edges       []edge

	firstEntry []int32 // by node, and one more
	entries    []int32 // the choices that lead to each node

	builder
}

// none stands for a missing node or choice.
const none = -1

// A choice is one thing that the agent can do at a node. It has no edge back
// to that node: the agent tries again until it leaves, which divides the
// reward and every chance by leave.
type choice struct {
	reward      float64
	stop        float64 // the chance that nothing more counts: an ending, or the discount
	leave       float64 // stop plus the chances of the edges
	node        int32
	first, last int32 // its edges, last excluded
	ends        bool  // the episode can really end
	allowed     bool  // the analysis under way may use it
}

type edge struct {
	chance float64
	to     int32
}

func (g *graph) choicesOf(node int32) []choice {
	return g.choices[g.firstChoice[node]:g.firstChoice[node+1]]
}

func (g *graph) edgesOf(c *choice) []edge { return g.edges[c.first:c.last] }

func (g *graph) entriesOf(node int32) []int32 {
	return g.entries[g.firstEntry[node]:g.firstEntry[node+1]]
}

// steps is how long a choice at the node takes. Drawing a start takes no time.
func (g *graph) steps(node int32) float64 {
	if node == g.restart {
		return 0
	}
	return 1
}

// backup is the value of keeping to a choice until the agent leaves its node.
func (g *graph) backup(c *choice, value []float64) float64 {
	total := c.reward
	for _, e := range g.edgesOf(c) {
		total += float64(e.chance * value[e.to])
	}
	return total / c.leave
}

// allowAll lifts every restriction on the choices.
func (g *graph) allowAll() {
	for i := range g.choices {
		g.spend(edgeWork)
		g.choices[i].allowed = true
	}
}

// linkEntries lists the choices that lead to each node, by a counting sort.
func (g *graph) linkEntries() {
	g.firstEntry = resize(g.firstEntry, len(g.states)+1)
	g.entries = resize(g.entries, len(g.edges))
	fill(&g.pacer, g.firstEntry, 0)
	for _, e := range g.edges {
		g.spend(edgeWork)
		g.firstEntry[e.to]++
	}
	for node := range g.states {
		g.spend(1)
		g.firstEntry[node+1] += g.firstEntry[node]
	}
	for i := range g.choices {
		for _, e := range g.edgesOf(&g.choices[i]) {
			g.spend(edgeWork)
			g.firstEntry[e.to]--
			g.entries[g.firstEntry[e.to]] = int32(i)
		}
	}
}

// A numbering gives some of the states consecutive node numbers. An entry of
// nodes counts only if states points back at it, so it never needs clearing
// and a short path through a large world costs only its length.
type numbering struct {
	nodes  []int32 // by state
	states []int32 // by node
}

func (n *numbering) find(state int32) (node int32, ok bool) {
	node = n.nodes[state]
	return node, int(node) < len(n.states) && n.states[node] == state
}

func (n *numbering) number(state int32) int32 {
	node, ok := n.find(state)
	if !ok {
		node = int32(len(n.states))
		n.nodes[state] = node
		n.states = append(n.states, state)
	}
	return node
}
