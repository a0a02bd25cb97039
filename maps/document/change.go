package document

import (
	"errors"
	"fmt"
	"slices"

	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
)

// A Setup is the world and the agents' keys at one moment. It never changes in place.
type Setup struct {
	World  maps.World
	Agents []param.Values

	// Renamings are those made since the run began.
	Renamings []maps.Renaming

	work int // the states that changes have had to go over since the run began
}

// mostWork keeps a document's changes from taking more than a few seconds to check.
const mostWork = 300_000_000

// Settled is the setup as the beginning of a run, with no changes behind it.
func (s Setup) Settled() Setup { return Setup{World: s.World, Agents: s.Agents} }

// CheckAgents refuses an agent that the world is too large for.
func (s Setup) CheckAgents() error {
	for _, agent := range s.Agents {
		if err := rl.Check(s.World.States(), len(s.World.ActionNames()), agent.Settings()); err != nil {
			return err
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

	Edit  maps.Edit // EditWorld
	Key   string    // Set
	Value any       // Set, where nil restores the default; TypeValue
	Agent int       // Set of an agent key; TypeValue
	// State and Action are names, so they mean the same whatever edits come before.
	State  string // TypeValue
	Action string // Drive, TypeValue
}

// A ChangeKind says which of a [Change]'s fields matter.
type ChangeKind uint8

// The kinds of change.
const (
	EditWorld ChangeKind = iota // as its kind allows, such as by painting
	Set                         // a world or agent key
	Drive                       // the next action, by hand
	TypeValue                   // overwrite one Q-value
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

// Cosmetic reports whether the change alters only how the world is drawn.
func (c *Change) Cosmetic() bool {
	_, cosmetic := c.Edit.(maps.Cosmetic)
	return cosmetic
}

// Substantial leaves out the changes that are [Change.Cosmetic].
func Substantial(changes []Change) []Change {
	return slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return c.Cosmetic() })
}

// Apply returns the setup after a change, or the reason for refusing it.
func (s Setup) Apply(c *Change) (Setup, error) {
	if c.Agent < AllAgents || c.Agent >= len(s.Agents) {
		return s, fmt.Errorf("there is no agent %d: they count from 0, and the last is %d", c.Agent, len(s.Agents)-1)
	}
	switch {
	case c.Kind == EditWorld:
		world, cost, err := c.Edit.Apply(s.World)
		if renaming, renames := c.Edit.(maps.Renaming); renames {
			s.Renamings = append(slices.Clip(s.Renamings), renaming)
		}
		return s.withWorld(world, cost, err)
	case c.Kind == Set && param.Key(c.Key).Scope == param.InWorld:
		world, err := s.World.WithKey(c.Key, c.Value)
		return s.withWorld(world, s.World.States(), err)
	case c.Kind == Set:
		s.Agents = slices.Clone(s.Agents)
		for i, agent := range s.Agents {
			if c.Reaches(i) {
				s.Agents[i] = agent.With(c.Key, c.Value)
			}
		}
		return s, s.CheckAgents()
	}
	_, err := maps.ActionNamed(s.World, c.Action)
	if err == nil && c.Kind == TypeValue {
		_, err = s.World.StateNamed(c.State)
	}
	return s, err
}

func (s Setup) withWorld(world maps.World, cost int, err error) (Setup, error) {
	switch {
	case s.work+cost > mostWork:
		return s, errors.New("this run has as many changes as a world of this size can take; Reset keeps the drawing and starts a new one")
	case err != nil:
		return s, err
	}
	s.World, s.work = world, s.work+cost
	return s, s.CheckAgents()
}

// ChangesTo lists the changes that turn this setup into another with as many agents.
func (s Setup) ChangesTo(goal Setup) (changes []Change) {
	edits, edited := s.World.EditsTo(goal.World)
	for _, edit := range edits {
		changes = append(changes, Change{Kind: EditWorld, Edit: edit})
	}
	changes = appendSets(changes, edited.Keys(), goal.World.Keys(), 0)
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
