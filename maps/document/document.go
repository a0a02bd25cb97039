package document

import (
	"fmt"
	"slices"

	"qplayground/maps"
	"qplayground/maps/param"
)

// A Document is everything that decides a run, and how it is shown. Copies
// share their parts, so nothing in one is ever changed in place.
type Document struct {
	// Top holds the title, description, credit and seed.
	Top param.Values
	// Setup is the world and agents as the run began.
	Setup
	// Changes are in the order in which they take effect.
	Changes []Change
	// Step is how far the run has got.
	Step       int64
	View       param.Values
	Experiment param.Values
	// Dataset says how to record a log for offline learners, unless Log holds one.
	Dataset param.Values
	Log     *Log
	// Result is what the run gave when it was saved, if that is known.
	Result Result
}

// A Result is each agent's hash at a step. A replay that gives others is not the run that was saved.
type Result struct {
	Step   int64
	Hashes []string
}

// New holds a world and one agent with the default settings.
func New(world maps.World) Document {
	return Document{Setup: Setup{World: world, Agents: []param.Values{nil}}}
}

// Seed is the seed of every agent's random numbers.
func (d *Document) Seed() int64 { return int64(d.Top.Number("seed")) }

// Title is the document's title, or a stand-in.
func (d *Document) Title() string {
	if title := d.Top.Text("title"); title != "" {
		return title
	}
	return "Untitled"
}

// Part points at the keys of a scope that does not affect the setup, or is nil.
func (d *Document) Part(scope param.Scope) *param.Values {
	switch scope {
	case param.AtTop:
		return &d.Top
	case param.InView:
		return &d.View
	case param.InExperiment:
		return &d.Experiment
	case param.InDataset:
		return &d.Dataset
	}
	return nil
}

// Present is the setup at the document's step.
func (d *Document) Present() Setup {
	setup, _ := d.after(d.Changes, func(c *Change) bool { return c.Step <= d.Step })
	return setup
}

// After applies the changes in turn, and stops at the first that is refused.
func (s Setup) After(changes []Change) (Setup, error) {
	return s.after(changes, func(*Change) bool { return true })
}

func (s Setup) after(changes []Change, wanted func(*Change) bool) (Setup, error) {
	for i := range changes {
		if change := &changes[i]; wanted(change) {
			next, err := s.Apply(change)
			if err != nil {
				return s, fmt.Errorf("the change at step %d: %w", change.Step, err)
			}
			s = next
		}
	}
	return s, nil
}

// Restarted keeps the drawing and settings but forgets the run. What people
// changed becomes the starting point; what the map schedules stays scheduled.
func (d *Document) Restarted() Document {
	fresh := *d
	fresh.Step, fresh.Result = 0, Result{}
	fresh.Changes = slices.DeleteFunc(slices.Clone(d.Changes), func(c Change) bool { return !c.Scheduled })
	var err error
	fresh.Setup, err = d.after(d.Changes, func(c *Change) bool { return c.Step <= d.Step && !c.Scheduled && c.Edits() })
	if err == nil {
		_, err = fresh.After(fresh.Changes)
	}
	if err != nil {
		// The drawing depends on a scheduled change, so that becomes part of the start too.
		fresh.Setup = d.Present()
		fresh.Changes = slices.DeleteFunc(fresh.Changes, func(c Change) bool { return c.Step <= d.Step })
	}
	fresh.Setup, fresh.Log = fresh.Settled(), d.Log.Renamed(fresh.Renamings)
	return fresh
}

// RestartedWithEveryEdit is [Document.Restarted], and also keeps what people
// changed later than the document's step, as a rewound run has.
func (d *Document) RestartedWithEveryEdit() Document {
	whole := *d
	for i := range d.Changes {
		if !d.Changes[i].Scheduled {
			whole.Step = max(whole.Step, d.Changes[i].Step)
		}
	}
	return whole.Restarted()
}

// Override sets a key from the very start of the run, for every agent, as a
// flag or a link does. Several algorithms, with commas between, make one agent each.
func (d *Document) Override(key string, typed any) error {
	p, err := param.Find(key)
	if err != nil {
		return err
	}
	if p.Scope == param.InTile {
		return fmt.Errorf("%s belongs to a tile, so it needs a cell", p.Key)
	}
	if text, ok := typed.(string); ok && p.Key == "algorithm" && len(param.SplitList(text)) > 0 {
		return d.overrideAlgorithms(param.SplitList(text))
	}
	value, err := p.Parse(typed)
	if err != nil {
		return err
	}
	if part := d.Part(p.Scope); part != nil {
		*part = part.With(p.Key, value)
		if p.Key == "seed" || p.Scope == param.InDataset {
			d.Result = Result{}
		}
		return nil
	}
	next := *d
	next.dropChanges(func(c Change) bool { return c.Kind == Set && c.Key == p.Key && !c.Scheduled })
	next.Setup, err = d.Apply(&Change{Kind: Set, Key: p.Key, Value: value, Agent: AllAgents})
	if err != nil {
		return err
	}
	return d.become(next)
}

func (d *Document) overrideAlgorithms(names []string) error {
	if len(names) > param.MaxAgents {
		return fmt.Errorf("there can be at most %d agents, not %d", param.MaxAgents, len(names))
	}
	agents := make([]param.Values, len(names))
	for i, name := range names {
		algorithm, err := param.Key("algorithm").Parse(name)
		if err != nil {
			return err
		}
		agents[i] = d.Agents[min(i, len(d.Agents)-1)].With("algorithm", algorithm)
	}
	next := *d
	next.Agents = agents
	next.dropChanges(func(c Change) bool { return c.Agent >= len(agents) || c.Kind == Set && c.Key == "algorithm" })
	return d.become(next)
}

// become takes on another document, if that is valid.
func (d *Document) become(next Document) error {
	next.Setup, next.Result = next.Settled(), Result{}
	err := next.CheckAgents()
	if err == nil {
		_, err = next.After(next.Changes)
	}
	if err == nil {
		*d = next
	}
	return err
}

func (d *Document) dropChanges(unwanted func(Change) bool) {
	d.Changes = slices.DeleteFunc(slices.Clone(d.Changes), unwanted)
}
