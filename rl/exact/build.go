package exact

import (
	"errors"
	"fmt"
	"math"

	"qplayground/rl"
)

// builder is the memory needed only to build a graph.
type builder struct {
	intended []rl.ActionSet // by node: what the agent may pick when not exploring
	slot     []int32        // by node: where the choice being built has its edge to it
}

// build turns a problem into a graph. It counts before it fills, because
// growing a large slice would take longer than a pause allows.
func (g *graph) build(p *Problem) error {
	choices, edges, err := g.discover(p)
	if err != nil {
		return err
	}
	g.firstChoice = resize(g.firstChoice, len(g.states)+1)
	g.choices = resize(g.choices, choices)[:0]
	g.edges = resize(g.edges, edges)[:0]
	g.firstChoice[0] = 0
	for i := range g.states {
		switch node := int32(i); {
		case node == g.restart:
			g.addRestart(p.MDP.Starts())
		case p.fixed():
			g.addChoice(p, node, g.intended[node])
		default:
			for action := range g.intended[node].All() {
				g.addChoice(p, node, 1<<action)
			}
		}
		g.firstChoice[i+1] = int32(len(g.choices))
	}
	g.linkEntries()
	return nil
}

// discover numbers the states that need a value, and says how much room their
// choices and edges will need.
func (g *graph) discover(p *Problem) (choices, edges int, err error) {
	size := p.MDP.States() + 1 // the last is the virtual state
	g.nodes, g.slot = resize(g.nodes, size), resize(g.slot, size)
	g.states, g.intended = resize(g.states, size)[:0], resize(g.intended, size)
	g.restart = none

	for state := 0; !p.FromStarts && state < p.MDP.States(); state++ {
		g.spend(edgeWork)
		if p.MDP.Permitted(state) != 0 {
			g.number(int32(state))
		}
	}
	for _, start := range p.MDP.Starts() {
		g.spend(edgeWork)
		g.number(start)
	}
	for node := int32(0); int(node) < len(g.states); node++ {
		if node == g.restart {
			if len(p.MDP.Starts()) == 0 {
				return 0, 0, errors.New("the agent can be sent back to the start, but there is none")
			}
			choices, edges = choices+1, edges+len(p.MDP.Starts())
			continue
		}
		state := int(g.states[node])
		permitted := p.MDP.Permitted(state)
		if permitted == 0 {
			return 0, 0, fmt.Errorf("the episode goes on in state %d, which has no permitted action", state)
		}
		g.intended[node] = permitted
		if p.Policy != nil {
			g.spend(4 * nodeWork)
			if picked := p.Policy(state) & permitted; picked != 0 {
				g.intended[node] = picked
			}
		}
		all, distinct := g.numberSuccessors(p, node)
		switch {
		case p.fixed():
			choices, edges = choices+1, edges+distinct
		case p.Epsilon > 0:
			choices, edges = choices+permitted.Len(), edges+permitted.Len()*distinct
		default:
			choices, edges = choices+permitted.Len(), edges+all
		}
	}
	return choices, edges, nil
}

// numberSuccessors numbers the states that can follow a node, and counts them
// with and without repeats.
func (g *graph) numberSuccessors(p *Problem, node int32) (all, distinct int) {
	state := int(g.states[node])
	actions := g.intended[node]
	if p.Epsilon > 0 {
		actions = p.MDP.Permitted(state)
	}
	seen := ^node // negative, so unlike the slots that an earlier build left
	for action := range actions.All() {
		outcomes := p.MDP.Outcomes(state, action)
		g.spend(nodeWork + edgeWork*len(outcomes))
		for i := range outcomes {
			var to int32
			switch o := &outcomes[i]; {
			case o.Ends || int(o.Next) == state:
				continue
			case o.Next == rl.Restart:
				g.restart = g.number(int32(p.MDP.States()))
				to = g.restart
			default:
				to = g.number(o.Next)
			}
			all++
			if g.slot[to] != seen {
				g.slot[to] = seen
				distinct++
			}
		}
	}
	return all, distinct
}

// addChoice adds the choice of picking evenly among some actions, or with
// chance ε among all that are permitted.
func (g *graph) addChoice(p *Problem, node int32, picked rl.ActionSet) {
	state := int(g.states[node])
	actions, exploit, explore := picked, (1-p.Epsilon)/float64(picked.Len()), 0.0
	if p.Epsilon > 0 {
		actions = p.MDP.Permitted(state)
		explore = p.Epsilon / float64(actions.Len())
	}
	c := g.newChoice(node)
	stake := 0.0
	for action := range actions.All() {
		weight := explore
		if picked.Has(action) {
			weight += exploit
		}
		outcomes := p.MDP.Outcomes(state, action)
		g.spend(2*nodeWork + 2*edgeWork*len(outcomes))
		for i := range outcomes {
			o := &outcomes[i]
			chance := float64(weight * o.Chance)
			reward := float64(chance * o.Reward)
			c.reward += reward
			stake += math.Abs(reward)
			if o.Ends {
				c.ends = true
				c.stop += chance
				continue
			}
			c.stop += float64(chance * (1 - p.Gamma))
			if o.Next == rl.Restart {
				g.addEdge(c, g.restart, float64(chance*p.Gamma))
			} else if int(o.Next) != state {
				g.addEdge(c, g.nodes[o.Next], float64(chance*p.Gamma))
			}
		}
	}
	c.leave += c.stop
	// Rewards that cancel must not leave a crumb for a loop to collect for ever.
	if math.Abs(c.reward) <= roundingError*stake {
		c.reward = 0
	}
}

func (g *graph) addRestart(starts []int32) {
	c := g.newChoice(g.restart)
	// A weight of 1 each, unlike 1/n, adds up without rounding.
	for _, start := range starts {
		g.spend(2 * edgeWork)
		g.addEdge(c, g.nodes[start], 1)
	}
}

func (g *graph) newChoice(node int32) *choice {
	g.choices = g.choices[:len(g.choices)+1]
	c := &g.choices[len(g.choices)-1]
	*c = choice{}
	c.node, c.allowed = node, true
	c.first, c.last = int32(len(g.edges)), int32(len(g.edges))
	return c
}

// addEdge adds to the newest choice, merging edges that lead to the same node.
func (g *graph) addEdge(c *choice, to int32, chance float64) {
	c.leave += chance
	if slot := g.slot[to]; slot >= c.first && slot < c.last && g.edges[slot].to == to {
		g.edges[slot].chance += chance
		return
	}
	g.slot[to] = c.last
	g.edges = append(g.edges, edge{chance, to})
	c.last++
}
