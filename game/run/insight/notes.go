package insight

import (
	"fmt"

	"qplayground/game/run"
	"qplayground/game/run/numeral"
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
		from := map[string]string{rl.BootstrapReset: "the next episode's start", rl.BootstrapTerminal: "the ending's stored values"}[s.AtEnd]
		notes = append(notes, Note{"Deliberate mistake: bootstrapping past an ending", "Nothing follows an ending, yet the target adds " + from + ".", true})
	}
	if s.AtLimit != rl.Bootstrap && s.Uses("at_limit") {
		notes = append(notes, Note{"Deliberate mistake: the time limit counts as an ending", "The world would have gone on, yet the target drops all future value.", true})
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
	if truth := in.Truth(r, index); truth != nil && in.reach != nil {
		notes = append(notes, in.worldNotes(truth, settings)...)
	}
	return notes
}

func (in *Insight) worldNotes(truth *Truth, s rl.Settings) (notes []Note) {
	switch {
	case in.reach.hasEnding && !in.reach.goal:
		notes = append(notes, Note{"The goal cannot be reached", "No sequence of moves leads to it from a start.", true})
	case in.reach.goal && truth.complete && !truth.bestEnds && truth.Optimal.Start() > 0:
		notes = append(notes, Note{"A reward loop beats the goal", "Collecting the same reward again and again is worth more than finishing, so the best policy never does.", true})
	case !in.reach.hasEnding && s.TimeLimit == 0:
		notes = append(notes, Note{"Nothing ends an episode here", "Draw a goal or set a time limit to get episodes and returns.", false})
	}
	for reason, cells := range truth.unbounded {
		if why := exact.Reason(reason); why != exact.Bounded && cells > 0 {
			notes = append(notes, Note{
				"Values are unbounded in " + numeral.Plural(cells, "cell"),
				fmt.Sprintf("At γ = 1, %v. Any γ below 1 makes them finite. Show Exact Q* to see where.", why), true,
			})
		}
	}
	return notes
}

func (in *Insight) agentNotes(r *run.Run, agent *run.Agent, truth *Truth, score *Score) (notes []Note) {
	s := agent.Settings()
	add := func(headline, detail string) { notes = append(notes, Note{Headline: headline, Detail: detail}) }
	algorithm, _ := rl.AlgorithmNamed(s.Algorithm)
	if algorithm.Offline && r.GreedyRoute(agent).End == run.LeavesLog {
		add("The greedy route leaves the data", "Its best-looking action there was never logged, so its value is only the initial guess.")
	}
	if in.reach.rewards && !algorithm.Offline && !agent.Rewarded() && !score.paid && agent.Steps() >= settlingSteps {
		add("No reward seen yet", "Until the agent stumbles on one it has nothing to learn from. More exploring, a higher initial Q or a step cost makes it search.")
	}
	if in.reach.ending && !score.greedyEnds && r.GreedyRoute(agent).End == run.Loops {
		detail := "Following only the best arrows from the start would never finish."
		if algorithm.Offline {
			detail += " Rarely logged moves are seldom replayed, so their values settle last: raise the speed and give it time."
		}
		add("The greedy route loops", detail)
	}
	if score.untried > 0 && !algorithm.Offline && agent.Episodes() >= settlingEpisodes {
		add(fmt.Sprintf("%s of %s actions never tried", numeral.Count(score.untried), numeral.Count(in.reach.pairs)),
			"They are drawn hollow. The agent knows nothing of them from experience.")
	}
	if in.reach.random && s.Uses("alpha") && s.Alpha > 0 {
		add("A constant α cannot settle here", "This world is random, so each update chases the latest luck. The α schedule 1 / visits^p averages it out.")
	}
	if value, known := truth.exploring[s.Epsilon]; known && learnsValueOfExploring(s) {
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
