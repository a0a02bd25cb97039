package exact

const (
	// A component this small is not worth ordering.
	smallComponent = 16
	// A node with more neighbours than this, such as the start that every cliff
	// returns to, is a hub. Hubs go last and are left out of the counting.
	hubDegree = 200
)

// An orderer picks the order of elimination. Removing a node joins all its
// neighbours to one another, so it always removes one with few: the approximate
// minimum degree rule of Amestoy, Davis and Duff. The joined neighbours are kept
// as one list, a clique, under the removed node's number.
type orderer struct {
	vertices []vertex
	links    []int32 // backs the vertices' lists
	cliques  arena[int32]
	buckets  []int32 // by degree: the first of a linked list of vertices
	lowest   int32   // no bucket below this one is in use
	joined   []int32 // the clique being formed
	order    []int32
}

type vertex struct {
	// While waiting: its waiting neighbours and its cliques. As a clique: the members.
	list           []int32
	degree         int32
	previous, next int32 // in its bucket
	seenBy         int32 // the last pivot to look at it
	outside        int32 // as a clique: members not in that pivot's clique
	role           role
}

type role uint8

const (
	waiting role = iota
	clique
	gone
	hub
)

// reorder renumbers the members of a component for elimination.
func (o *orderer) reorder(g *graph, policy []int32, members *numbering) {
	if len(members.states) <= smallComponent {
		return
	}
	o.connect(g, policy, members)
	for o.lowest = 0; int(o.lowest) < len(o.buckets); {
		g.spend(1)
		if pivot := o.buckets[o.lowest]; pivot == none {
			o.lowest++
		} else {
			o.join(g, pivot)
			o.update(g, pivot)
		}
	}
	for i := range o.vertices {
		g.spend(edgeWork)
		if o.vertices[i].role == hub {
			o.order = append(o.order, int32(i))
		}
	}
	for place, i := range o.order {
		g.spend(edgeWork)
		o.order[place] = members.states[i]
		members.nodes[members.states[i]] = int32(place)
	}
	copy(members.states, o.order)
}

// connect sets up the vertices, with every edge made two-way.
func (o *orderer) connect(g *graph, policy []int32, members *numbering) {
	size := len(members.states)
	o.vertices, o.buckets = resize(o.vertices, size), resize(o.buckets, size)
	o.joined, o.order = resize(o.joined, size)[:0], resize(o.order, size)[:0]
	o.cliques.reset()
	fill(&g.pacer, o.buckets, none)
	for i := range o.vertices {
		g.spend(nodeWork)
		o.vertices[i] = vertex{seenBy: none}
	}
	eachEdge := func(visit func(from, to int32)) {
		for from, node := range members.states {
			for _, e := range g.edgesOf(&g.choices[policy[node]]) {
				g.spend(nodeWork)
				if to, inside := members.find(e.to); inside {
					visit(int32(from), to)
				}
			}
		}
	}
	links := 0
	eachEdge(func(from, to int32) {
		o.vertices[from].degree++
		o.vertices[to].degree++
		links += 2
	})
	o.links = resize(o.links, links)
	free := o.links
	for i := range o.vertices {
		g.spend(edgeWork)
		v := &o.vertices[i]
		v.list, free = free[:0:v.degree], free[v.degree:]
		if v.degree > hubDegree {
			v.role = hub
		}
	}
	eachEdge(func(from, to int32) {
		if a, b := &o.vertices[from], &o.vertices[to]; a.role != hub && b.role != hub {
			a.list, b.list = append(a.list, to), append(b.list, from)
		}
	})
	for i := range o.vertices {
		g.spend(nodeWork + edgeWork*len(o.vertices[i].list))
		if o.vertices[i].role != hub {
			o.dropRepeats(int32(i))
			o.file(int32(i), len(o.vertices[i].list))
		}
	}
}

func (o *orderer) dropRepeats(i int32) {
	mark := -2 - i // unlike none and any pivot
	kept := o.vertices[i].list[:0]
	for _, j := range o.vertices[i].list {
		if o.vertices[j].seenBy != mark {
			o.vertices[j].seenBy = mark
			kept = append(kept, j)
		}
	}
	o.vertices[i].list = kept
}

// join removes the pivot and gathers its neighbours, taking over its cliques.
func (o *orderer) join(g *graph, pivot int32) {
	o.unfile(pivot)
	o.order = append(o.order, pivot)
	o.vertices[pivot].role = gone // until update has cleared it from the lists
	o.joined = o.joined[:0]
	gather := func(i int32) {
		if v := &o.vertices[i]; v.role == waiting && v.seenBy != pivot {
			v.seenBy = pivot
			o.unfile(i)
			o.joined = append(o.joined, i)
		}
	}
	for _, i := range o.vertices[pivot].list {
		g.spend(nodeWork)
		if v := &o.vertices[i]; v.role == clique {
			g.spend(edgeWork * len(v.list))
			for _, member := range v.list {
				gather(member)
			}
			v.role = gone
		} else {
			gather(i)
		}
	}
}

// update makes the gathered neighbours a clique and estimates their degrees.
func (o *orderer) update(g *graph, pivot int32) {
	for _, i := range o.joined {
		g.spend(nodeWork + edgeWork*len(o.vertices[i].list))
		for _, j := range o.vertices[i].list {
			if c := &o.vertices[j]; c.role == clique {
				if c.seenBy != pivot {
					c.seenBy, c.outside = pivot, int32(len(c.list))
				}
				c.outside--
			}
		}
	}
	members := o.cliques.take(len(o.joined))[:0]
	for _, i := range o.joined {
		v := &o.vertices[i]
		g.spend(nodeWork + edgeWork*len(v.list))
		o.prune(v, pivot)
		if len(v.list) == 0 {
			// It touches nothing outside the clique, so removing it now is free.
			v.role = gone
			o.order = append(o.order, i)
			continue
		}
		v.list = append(v.list, pivot) // fits: the pivot or one of its cliques was dropped
		members = append(members, i)
	}
	for _, i := range members {
		o.file(i, int(o.vertices[i].degree)+len(members)-1)
	}
	o.vertices[pivot].role, o.vertices[pivot].list = clique, members
}

// prune drops from a vertex's list whatever the pivot's clique covers, and
// sets its degree to the number of neighbours that remain.
func (o *orderer) prune(v *vertex, pivot int32) {
	kept := v.list[:0]
	v.degree = 0
	for _, j := range v.list {
		switch other := &o.vertices[j]; {
		case other.role == clique && other.outside > 0:
			v.degree += other.outside
			kept = append(kept, j)
		case other.role == waiting && other.seenBy != pivot:
			v.degree++
			kept = append(kept, j)
		}
	}
	v.list = kept
}

func (o *orderer) file(i int32, degree int) {
	v := &o.vertices[i]
	v.degree = int32(min(degree, len(o.buckets)-1))
	v.previous, v.next = none, o.buckets[v.degree]
	if v.next != none {
		o.vertices[v.next].previous = i
	}
	o.buckets[v.degree] = i
	o.lowest = min(o.lowest, v.degree)
}

func (o *orderer) unfile(i int32) {
	v := &o.vertices[i]
	if v.previous == none {
		o.buckets[v.degree] = v.next
	} else {
		o.vertices[v.previous].next = v.next
	}
	if v.next != none {
		o.vertices[v.next].previous = v.previous
	}
}
