package insight

import (
	"fmt"
	"math"
	"slices"

	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/maps"
	"qplayground/maps/param"
	"qplayground/rl"
	"qplayground/rl/exact"
)

// A Note is something true of a run that a learner would want explained.
type Note struct {
	// Headline is a few words, and Detail says why or what to try.
	Headline, Detail string
	// Serious notes mean that the numbers will not be what people expect.
	Serious bool
}

// The first steps of any run have seen nothing and tried nothing, which is no news.
const (
	settlingSteps    = 200
	settlingEpisodes = 20
)

// Mistakes lists the deliberate mistakes that an agent is making.
func Mistakes(s rl.Settings) (notes []Note) {
	if s.AtEnd != rl.Stop && s.Uses("at_end") {
		from := "the terminal state's stored values"
		if s.AtEnd == rl.BootstrapReset {
			from = "the next episode's start"
		}
		notes = append(notes, Note{"Deliberate mistake: bootstrapping past a terminal state", "Nothing follows a terminal state, yet the target adds " + from + ".", true})
	}
	if s.AtLimit != rl.Bootstrap && s.Uses("at_limit") {
		notes = append(notes, Note{"Deliberate mistake: the time limit counts as terminal", "The world would have gone on, yet the target drops all future value.", true})
	}
	return notes
}

// Notes lists what is true of an agent and its world now, serious things first.
func (in *Insight) Notes(r *run.Run, index int) []Note {
	agent, notes := r.Agents[index], in.lastingNotes(r, index)
	if truth, score := in.Truth(r, index), in.Score(r, index); truth != nil && score != nil && agent.Settings().Uses("initial_q") {
		notes = append(notes, in.agentNotes(r, agent, truth, score)...)
	}
	return notes
}

// lastingNotes are those that no amount of learning changes.
func (in *Insight) lastingNotes(r *run.Run, index int) []Note {
	settings := r.Agents[index].Settings()
	notes := Mistakes(settings)
	if network := r.Agents[index].Network(); network != nil && network.Stopped != "" {
		notes = append(notes, Note{"The network has diverged", "Learning has stopped: " + network.Stopped + ". Reset with a lower network rate, or with replay and a target network.", true})
	}
	if truth := in.Truth(r, index); truth != nil {
		notes = append(notes, in.worldNotes(truth, settings)...)
	}
	return notes
}

// GoalNotes says if a world's goal is missing or out of reach. It needs no solver.
func GoalNotes(world maps.World, mdp *rl.MDP, timeLimit int64, pause func() bool) []Note {
	r := explore(world, mdp, pause)
	if r == nil {
		return nil
	}
	return r.goalNotes(timeLimit)
}

func (r *reach) goalNotes(timeLimit int64) []Note {
	switch {
	case !r.drawsGoals:
		return r.transitionNotes(timeLimit)
	case r.hasGoal && !r.goal:
		return []Note{{"The goal cannot be reached", "No sequence of actions leads to it from a start. Open a way to it.", true}}
	case r.hasGoal:
		return nil
	case r.hasEnding && !r.ending:
		return []Note{{"No terminal state can be reached", "No sequence of actions leads to one from a start. Open a way, or add a goal.", true}}
	case r.hasEnding:
		return []Note{{"There is no goal", "No terminal state has a positive reward. Add one that does.", !r.repeatable && !r.stepCosts}}
	case timeLimit > 0:
		return []Note{{"There is no goal", "No state is terminal, so only the time limit ends an episode.", !r.repeatable}}
	}
	return []Note{{"There is no goal", "No state is terminal, so no episode ever ends. Add a goal or set a time limit to get episodes and returns.", !r.repeatable}}
}

// transitionNotes are for a world with no goal to speak of, in which going on for ever may be the very task.
func (r *reach) transitionNotes(timeLimit int64) (notes []Note) {
	if r.alike != nil {
		detail := fmt.Sprintf("%s and %s are separate states. If they are meant as one, spell them alike.", param.Quote(r.alike[0]), param.Quote(r.alike[1]))
		notes = append(notes, Note{"Two states differ only in letter case", detail, false})
	}
	if !r.rewards {
		notes = append(notes, Note{"There is no reward", "Every transition that can be reached from a start has a reward of 0, so there is nothing to learn.", true})
	}
	switch {
	case r.hasEnding && !r.ending:
		notes = append(notes, Note{"No terminal state can be reached", "No sequence of actions leads to one from a start. Add a transition that does.", true})
	case !r.hasEnding && timeLimit == 0:
		notes = append(notes, Note{"No episode ever ends", "No state is terminal. Set a time limit to get episodes and returns.", false})
	}
	return notes
}

func (in *Insight) worldNotes(truth *Truth, s rl.Settings) []Note {
	notes := in.reach.goalNotes(s.TimeLimit)
	if truth.bestLoops {
		notes = append(notes, Note{"A reward loop beats the goal", "Collecting the same reward again and again is worth more than finishing, so the best policy never does.", true})
	}
	var reasons []exact.Reason
	for why := range truth.unbounded {
		reasons = append(reasons, why)
	}
	slices.Sort(reasons)
	for _, why := range reasons {
		headline := "Values are unbounded in "
		if why == exact.TooLarge {
			headline = "Values are too large to compute in "
		}
		notes = append(notes, Note{
			headline + numeral.Plural(truth.unbounded[why], "state"),
			fmt.Sprintf("At γ = 1, %v. Any γ below 1 cures that. Show Exact Q* to see where.", why), true,
		})
	}
	return notes
}

func (in *Insight) agentNotes(r *run.Run, agent *run.Agent, truth *Truth, score *Score) (notes []Note) {
	s := agent.Settings()
	add := func(headline, detail string) { notes = append(notes, Note{Headline: headline, Detail: detail}) }
	needsDataset := s.NeedsDataset()
	route := r.GreedyRoute(agent)
	fallsShort := score.Greedy < truth.Optimal.Start()-1e-9*math.Abs(truth.Optimal.Start())
	if needsDataset && route.End == run.LeavesLog {
		add("The greedy route leaves the data", "Its best-looking action there was never logged, so its value is only the initial guess.")
	}
	if in.reach.rewards && !needsDataset && !agent.Rewarded() && !score.paid && agent.Steps() >= settlingSteps {
		add("No reward seen yet", "Until the agent stumbles on one it has nothing to learn from. More exploring, a higher initial Q or a step cost makes it search.")
	}
	if state, stuck := smallReward(r, route, truth, score); stuck && !needsDataset && agent.Steps() >= settlingSteps {
		add("The agent has settled for a small reward", fmt.Sprintf(
			"Its greedy policy goes to the %s at %v and is worth %s, but the best is worth %s. Going back to a known reward keeps it from exploring. Raise ε, or reset with an initial Q above the best value.",
			numeral.Reward(r.World().Describe(state).Reward), r.World().StateName(state), numeral.Value(score.Greedy), numeral.Value(truth.Optimal.Start())))
	} else if in.reach.ending && !score.greedyEnds && route.End == run.Loops && (in.reach.drawsGoals || fallsShort) {
		detail := "Taking only the greedy actions from the start would never finish."
		if needsDataset {
			detail += " Rarely logged moves are seldom replayed, so their values settle last: raise the speed and give it time."
		}
		add("The greedy route loops", detail)
	}
	// Untried actions are news only while they may be hiding a better policy, or if nothing will ever try them.
	if score.untried > 0 && (fallsShort || s.Uses("epsilon") && s.Epsilon == 0) && !needsDataset && agent.Episodes() >= settlingEpisodes {
		add(fmt.Sprintf("%s of %s actions never tried", numeral.Count(score.untried), numeral.Count(in.reach.pairs)),
			"They are drawn hollow. The agent knows nothing of them from experience.")
	}
	if in.reach.random && s.Uses("alpha") && s.Alpha > 0 {
		add("A constant α cannot settle here", "This world is stochastic, so each update chases the latest sample. The α schedule 1 / visits^p averages it out.")
	}
	if value, known := truth.exploring[s.Epsilon]; known && learnsValueOfExploring(s) {
		algorithm, _ := rl.AlgorithmNamed(s.Algorithm)
		add(algorithm.Title+" is learning the value of exploring", fmt.Sprintf(
			"With ε = %s, the start is worth at most %s to an agent that keeps exploring. That is the fair yardstick for its estimate, which wanders. Without exploring, the optimum is %s.",
			numeral.Value(s.Epsilon), numeral.Value(value), numeral.Value(truth.Optimal.Start())))
	}
	return notes
}

// Alarm is the first serious note, which is cheap enough to ask for in every frame.
func (in *Insight) Alarm(r *run.Run, index int) (Note, bool) {
	for _, note := range in.lastingNotes(r, index) {
		if note.Serious {
			return note, true
		}
	}
	return Note{}, false
}
