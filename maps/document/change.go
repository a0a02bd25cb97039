package document

import (
	"errors"
	"fmt"
	"slices"

	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// A Setup is the world and the agents' keys at one moment. It never changes in place.
type Setup struct {
	World  *grid.World
	Agents []param.Values

	work int // the cells that changes have had to go over since the run began
}

// mostWork keeps a document's changes from taking more than a few seconds to check.
const mostWork = 300_000_000

// Settled is the setup as the beginning of a run, with no changes behind it.
func (s Setup) Settled() Setup { return Setup{World: s.World, Agents: s.Agents} }

// CheckAgents refuses an agent that the world is too large for.
func (s Setup) CheckAgents() error {
	for _, agent := range s.Agents {
		if algorithm, _ := rl.AlgorithmNamed(agent.Text("algorithm")); algorithm.Network {
			if err := rl.Check(s.World.Rows()*s.World.Cols(), s.World.Moves(), agent.Settings()); err != nil {
				return err
			}
		}
	}
	return nil
}

// A Change is something done to a run from outside. It takes effect once Step
// steps have been taken.
type Change struct {
	Step int64
	// Scheduled changes are part of the map, and so outlive a reset.
	Scheduled bool
	Kind      ChangeKind

	Patches    []grid.Patch // Paint
	Rows, Cols int          // Resize
	Key        string       // Set
	Value      any          // Set, where nil restores the default; TypeValue
	Agent      int          // Set of an agent key; TypeValue
	Cell       grid.Cell    // TypeValue
	Action     int          // Drive, TypeValue
}

// A ChangeKind says which of a [Change]'s fields matter.
type ChangeKind uint8

// The kinds of change.
const (
	Paint     ChangeKind = iota
	Resize               // the grid, about its top left corner
	Set                  // a world or agent key
	Drive                // the next action, by hand
	TypeValue            // overwrite one Q-value
)

// AllAgents is a change's Agent when it concerns every one.
const AllAgents = -1

// Reaches reports whether the change concerns the agent with this index.
func (c *Change) Reaches(agent int) bool { return c.Agent == AllAgents || c.Agent == agent }

// ForAgents reports whether the change's Agent matters.
func (c *Change) ForAgents() bool {
	return c.Kind == TypeValue || c.Kind == Set && param.Key(c.Key).Scope == param.InAgent
}

// Edits reports whether the change alters the setup, and not just the run.
func (c *Change) Edits() bool { return c.Kind <= Set }

// Apply returns the setup after a change, or the reason for refusing it.
func (s Setup) Apply(c *Change) (Setup, error) {
	if c.Agent < AllAgents || c.Agent >= len(s.Agents) {
		return s, fmt.Errorf("there is no agent %d: they count from 0, and the last is %d", c.Agent, len(s.Agents)-1)
	}
	switch {
	case c.Kind == Paint:
		s.World = s.World.Painted(c.Patches)
		s.work += s.World.Rows() + s.World.Jumps()
	case c.Kind == Resize:
		if err := grid.CheckSize(c.Rows, c.Cols); err != nil {
			return s, err
		}
		s.World = s.World.Resized(c.Rows, c.Cols)
		s.work += c.Rows * c.Cols
	case c.Kind == Set && param.Key(c.Key).Scope == param.InWorld:
		world := *s.World
		world.Keys = world.Keys.With(c.Key, c.Value)
		s.World, s.work = &world, s.work+world.Rows()*world.Cols()
	case c.Kind == Set:
		s.Agents = slices.Clone(s.Agents)
		for i, agent := range s.Agents {
			if c.Reaches(i) {
				s.Agents[i] = agent.With(c.Key, c.Value)
			}
		}
		return s, s.CheckAgents()
	case c.Action >= s.World.Moves():
		return s, fmt.Errorf("%s is not an action in a world with four moves", grid.ActionNames[c.Action])
	case c.Kind == TypeValue:
		return s, s.World.CheckCell(c.Cell)
	default:
		return s, nil
	}
	if s.work > mostWork {
		return s, errors.New("this run has as many changes as a world of this size can take; Reset keeps the drawing and starts a new one")
	}
	if err := s.World.Validate(); err != nil {
		return s, err
	}
	return s, s.CheckAgents()
}

// ChangesTo lists the changes that turn this setup into another with as many agents.
func (s Setup) ChangesTo(goal Setup) (changes []Change) {
	world := s.World
	if rows, cols := goal.World.Rows(), goal.World.Cols(); rows != world.Rows() || cols != world.Cols() {
		changes = append(changes, Change{Kind: Resize, Rows: rows, Cols: cols})
		world = world.Resized(rows, cols)
	}
	if patches := world.PatchesTo(goal.World); patches != nil {
		changes = append(changes, Change{Kind: Paint, Patches: patches})
	}
	changes = appendSets(changes, world.Keys, goal.World.Keys, 0)
	for i, agent := range s.Agents {
		changes = appendSets(changes, agent, goal.Agents[i], i)
	}
	return changes
}

func appendSets(changes []Change, from, to param.Values, agent int) []Change {
	for _, p := range param.All {
		if !param.SameValue(from[p.Key], to[p.Key]) {
			changes = append(changes, Change{Kind: Set, Key: p.Key, Value: to[p.Key], Agent: agent})
		}
	}
	return changes
}
