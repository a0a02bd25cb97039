package run

import (
	"errors"
	"slices"

	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
)

// logCache keeps the dataset from being recorded or converted again at every edit.
type logCache struct {
	recipe  recipe
	log     *document.Log
	dataset *rl.Dataset
	// world is the one that dataset numbers its states for.
	world     maps.World
	renamings []maps.Renaming
}

// A recipe is all that a document's log depends on.
type recipe struct {
	given                *document.Log
	world                maps.World
	seed                 int64
	gamma, size, epsilon float64
}

func recipeOf(doc *document.Document) recipe {
	if doc.Log != nil {
		return recipe{given: doc.Log}
	}
	return recipe{nil, doc.World, doc.Seed(), doc.Agents[0].Number("gamma"), doc.Dataset.Number("log_size"), doc.Dataset.Number("log_epsilon")}
}

// NeedDataset reports whether any of the agents learns from the log.
func NeedDataset(agents ...param.Values) bool {
	return slices.ContainsFunc(agents, func(agent param.Values) bool { return agent.Settings().NeedsDataset() })
}

// UsesLog reports whether the log has any effect on a document's run.
func UsesLog(doc *document.Document) bool {
	return NeedDataset(doc.Agents...) || slices.ContainsFunc(doc.Changes, func(c document.Change) bool {
		return c.Key == "algorithm" && NeedDataset(param.Values{c.Key: c.Value})
	})
}

// Log is the document's dataset. If it has none, it is one recorded in the
// starting world from a Q-learner that has had time to learn it.
func (r *Run) Log() *document.Log {
	if wanted := recipeOf(&r.doc); r.logs.log == nil || r.logs.recipe != wanted {
		r.logs = logCache{recipe: wanted, log: wanted.given}
		if wanted.given == nil {
			r.logs.log = wanted.record()
		}
	}
	return r.logs.log
}

// record is part of what a document means, so its numbers never change.
func (c recipe) record() *document.Log {
	mdp, settings := c.world.Compile().MDP(), rl.Defaults("q-learning")
	settings.Gamma, settings.Epsilon, settings.AlphaSchedule, settings.AlphaPower = c.gamma, 0.3, rl.Visits, 0.5
	teacher, err := rl.NewAgent(mdp, settings, c.seed)
	must(err)
	teacher.Train(min(3000*int64(mdp.States()), 500_000))
	dataset, err := teacher.Record(int(c.size), c.epsilon, c.seed)
	must(err)
	return document.LogOf(c.world, dataset)
}

// Dataset is the log in terms of the present world.
func (r *Run) Dataset() *rl.Dataset {
	log, world, renamings, cache := r.Log(), r.World(), r.setup.Renamings, &r.logs
	if cache.dataset == nil || world.Renumbering(cache.world) != nil || !slices.Equal(renamings, cache.renamings) {
		var err error
		cache.dataset, err = log.Renamed(renamings).For(world)
		must(err)
		cache.world, cache.renamings = world, renamings
	}
	return cache.dataset
}

// Driven collects the moves that an agent was driven by hand to make.
func Driven(doc document.Document, agent int, pause func() bool) (*document.Log, error) {
	log, replay := &document.Log{}, New(doc)
	for _, change := range doc.Changes {
		if change.Kind != document.Drive || change.Step >= doc.Step {
			continue
		}
		for !replay.Approach(change.Step, replay.Slice()) {
			if !pause() {
				return nil, nil
			}
		}
		world := replay.World()
		replay.Advance(1)
		if replay.Agents[agent].Tape.Move.Reason == rl.Forced {
			log.Moves = append(log.Moves, document.LoggedIn(world, replay.Agents[agent].Tape.Move.Transition()))
		}
	}
	if len(log.Moves) == 0 {
		return nil, errors.New("no move of this run was made by hand: choose Drive by hand and make some first")
	}
	return log, nil
}
