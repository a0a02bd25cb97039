// Package run plays a document.
//
// A run is a pure function of its document: the world, the agents, the seed and
// the changes made on the way. Editing adds to that log, and rewinding restores
// a checkpoint and replays it, so what is on screen, a link and the command
// line all arrive at the same bits. Nothing here reads a clock: long jobs are
// done a slice at a time, and the caller decides how many slices to do.
package run

import (
	"math"
	"slices"

	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl"
	"qplayground/rl/lab"
)

// A Run is a document in motion.
type Run struct {
	Agents []*Agent
	// Model is the world at the present step, compiled.
	Model maps.Model

	doc         document.Document
	setup       document.Setup
	applied     int   // how many of the document's changes have taken effect
	reached     int64 // the furthest step of this branch
	checkpoints checkpoints
	savedAt     int64 // the step of the last checkpoint on the way here
	heading     int64 // the step that the latest replay was for
	logs        logCache
	edition     int
	stepCost    int64
	expected    document.Result // what the document says its step gives, until that is checked
	differs     bool
}

// An Agent is a learner together with its record.
type Agent struct {
	*rl.Agent
	History lab.History
	// Tape explains the latest step, if Taped.
	Tape  rl.Tape
	Taped bool

	outcome string // what the world did with the taped move, kept once the world has changed
}

func watch(learner *rl.Agent, history lab.History) *Agent {
	a := &Agent{Agent: learner, History: history}
	learner.OnEpisode = a.History.Add
	return a
}

// New stands at the beginning of a valid document. [Run.Approach] takes it to
// the document's step.
func New(doc document.Document) *Run {
	doc.Changes = slices.Clip(doc.Changes)
	r := &Run{doc: doc, reached: doc.Step}
	r.expect()
	r.restart()
	return r
}

// Document is the run so far.
func (r *Run) Document() document.Document { return r.doc }

// Setup is the world and the agents' keys at the present step.
func (r *Run) Setup() document.Setup { return r.setup }

// World is the world at the present step.
func (r *Run) World() maps.World { return r.setup.World }

// MDP is the world at the present step, as the agents and the solver see it.
func (r *Run) MDP() *rl.MDP { return r.Model.MDP() }

// Step is the number of steps that every agent has taken.
func (r *Run) Step() int64 { return r.doc.Step }

// End is the furthest step that there is anything to replay up to.
func (r *Run) End() int64 {
	for _, change := range slices.Backward(r.doc.Changes) {
		if change.Kind == document.Drive {
			return max(r.reached, change.Step+1)
		} else if !change.Scheduled {
			return max(r.reached, change.Step)
		}
	}
	return r.reached
}

// Edition goes up whenever anything but learning alters the agents or their world.
func (r *Run) Edition() int { return r.edition }

// Annotate sets a key that has no effect on learning, such as the title or the view.
func (r *Run) Annotate(p *param.Param, value any) {
	part := r.doc.Part(p.Scope)
	*part = part.With(p.Key, value)
}

// Slice is about a millisecond's worth of steps.
func (r *Run) Slice() int64 { return max(1, 50_000/r.stepCost) }

// Advance takes that many steps, applying the document's changes as they fall due.
func (r *Run) Advance(steps int64) {
	for end := r.doc.Step + min(steps, param.MaxStep-r.doc.Step); r.doc.Step < end; {
		r.arrive(r.depart(end))
	}
}

// depart applies any hand-driven move, and returns how far the agents can go undisturbed.
func (r *Run) depart(end int64) int64 {
	r.applyDue(true)
	if r.applied < len(r.doc.Changes) {
		end = min(end, r.doc.Changes[r.applied].Step)
	}
	if r.expected.Step > r.doc.Step {
		end = min(end, r.expected.Step)
	}
	return min(end, r.nextCheckpoint())
}

// arrive brings every agent to a step, taping the last one.
func (r *Run) arrive(step int64) {
	for _, agent := range r.Agents {
		if behind := step - agent.Steps(); behind > 0 {
			agent.Train(behind - 1)
			agent.stepOnTape()
		}
	}
	due := step >= r.nextCheckpoint()
	r.doc.Step, r.reached = step, max(r.reached, step)
	if due {
		r.saveCheckpoint()
	}
	r.applyDue(false)
	r.checkResult()
}

func (a *Agent) stepOnTape() {
	a.Step(&a.Tape)
	a.Taped, a.outcome = true, ""
}

// DescribeMove says what the world, as it then was, did with an agent's taped move.
func (r *Run) DescribeMove(agent *Agent) string {
	if agent.outcome != "" || !agent.Taped {
		return agent.outcome
	}
	return r.Model.Narrate(agent.Tape.Move)
}

// An EpisodeGoal is the number of episodes that each agent is to reach.
type EpisodeGoal []int64

// MoreEpisodes is the goal of that many more episodes for every agent.
func (r *Run) MoreEpisodes(episodes int64) (goal EpisodeGoal) {
	for _, agent := range r.Agents {
		goal = append(goal, agent.Episodes()+episodes)
	}
	return goal
}

// EpisodesLeft is how far the slowest agent is from the goal.
func (r *Run) EpisodesLeft(goal EpisodeGoal) (left int64) {
	for i, agent := range r.Agents {
		left = max(left, goal[i]-agent.Episodes())
	}
	return left
}

// Pursue takes up to that many steps, stopping at the very step on which the
// last agent reaches the goal. It refuses an episode that seems endless.
func (r *Run) Pursue(goal EpisodeGoal, steps int64) error {
	for end := r.doc.Step + steps; r.doc.Step < end && r.EpisodesLeft(goal) > 0; {
		limit, furthest := r.depart(end), r.doc.Step
		for i, agent := range r.Agents {
			// Any step of the final episode may be the last, so those all go on tape.
			agent.Run(limit-1-agent.Steps(), goal[i]-1-agent.Episodes())
			for agent.Steps() < limit && agent.Episodes() < goal[i] {
				agent.stepOnTape()
			}
			furthest = max(furthest, agent.Steps())
		}
		r.arrive(furthest)
	}
	changes := r.doc.Changes
	changesToCome := len(changes) > 0 && changes[len(changes)-1].Step >= r.doc.Step
	for i, agent := range r.Agents {
		if agent.Episodes() >= goal[i] {
			continue
		}
		if err := lab.CheckEpisode(agent.Agent, steps, changesToCome); err != nil {
			return err
		}
	}
	return nil
}

// Approach moves towards any step, earlier or later, replaying at most that
// many, and reports whether it has arrived.
func (r *Run) Approach(step, most int64) bool {
	// Starting short of the step puts the last move on tape.
	if saved := r.checkpoints.before(step); step < r.doc.Step || saved != nil && saved.step > r.doc.Step {
		r.restore(saved)
	}
	r.heading = step
	r.Advance(min(most, step-r.doc.Step))
	return r.doc.Step == step
}

// Replay opens a document at its step, however long that takes.
func Replay(doc document.Document) *Run {
	r := New(doc)
	r.Approach(doc.Step, math.MaxInt64)
	return r
}

func (r *Run) restart() {
	r.doc.Step, r.savedAt, r.applied = 0, 0, 0
	r.enter(r.doc.Setup)
	former := r.Agents
	r.Agents = nil
	for i, keys := range r.setup.Agents {
		var learner *rl.Agent
		if i < len(former) && former[i].MDP() == r.MDP() {
			learner = former[i].Agent // a large world's table is worth reusing
			must(learner.ResetWith(keys.Settings(), r.doc.Seed()))
		} else {
			var err error
			learner, err = rl.NewAgent(r.MDP(), keys.Settings(), r.doc.Seed())
			must(err)
		}
		r.Agents = append(r.Agents, watch(learner, lab.History{}))
	}
	r.applyDue(false)
}

// enter makes a setup the present one, and lists the states whose outcomes changed.
func (r *Run) enter(setup document.Setup) (edited []int) {
	before := r.setup.World
	r.setup, r.stepCost = setup, 0
	for _, agent := range setup.Agents {
		r.stepCost += agent.Settings().StepCost()
	}
	r.edition++
	switch {
	case r.Model == nil || setup.World.Renumbering(before) != nil:
		r.Model = setup.World.Compile()
	case setup.World != before:
		edited = r.Model.Update(setup.World)
	}
	if NeedDataset(setup.Agents...) {
		must(r.MDP().SetLog(r.Dataset()))
	}
	return edited
}

// must marks what a valid document rules out.
func must(err error) {
	if err != nil {
		panic("a validated document was refused: " + err.Error())
	}
}
