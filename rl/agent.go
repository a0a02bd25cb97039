package rl

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
)

// An Agent learns one [MDP] by trial and error.
type Agent struct {
	// OnEpisode, if set, hears of each finished episode.
	OnEpisode func(Episode)

	mdp       *MDP
	settings  Settings
	algorithm *Algorithm
	q         Table
	learner   learner
	random    Random
	tape      *Tape // set only during [Agent.Step]

	state   int
	pending choice   // the next action, where that is already decided
	reason  Reason   // for the action being taken
	noted   operands // of the coming update

	steps, episodes, cutOff int64
	episodeBegan            int64
	episodeReturn           float64
	firstAction             int
	lastEpisode             Episode
	rewarded                bool

	// What the settings come to, in the form that the inner loop wants.
	explorer
	shrinkingAlpha bool
	plainUpdates   bool  // α is constant and there is no tape
	timeLimit      int64 // out of reach if there is none
	cutAt          int64 // the step at which the time limit cuts this episode off
	attendAt       int64 // cutAt, or 0 while there is a tape to record on
	stopAtStep     int64
	stopAtEpisode  int64
}

// An Episode is one attempt, from a start to a terminal state or the time limit.
type Episode struct {
	Return      float64 // the plain sum of rewards, with no discount
	Steps       int64
	Cut         bool // by the time limit
	FirstAction int
}

// NewAgent places an agent on a start, with nothing learned.
func NewAgent(mdp *MDP, settings Settings, seed int64) (*Agent, error) {
	if err := mdp.Validate(); err != nil {
		return nil, err
	}
	agent := &Agent{mdp: mdp}
	if err := agent.ResetWith(settings, seed); err != nil {
		return nil, err
	}
	return agent, nil
}

// Reset forgets everything and starts afresh with the present MDP and settings.
func (agent *Agent) Reset(seed int64) {
	*agent = Agent{OnEpisode: agent.OnEpisode, mdp: agent.mdp, settings: agent.settings, algorithm: agent.algorithm, q: agent.q, random: NewRandom(seed)}
	agent.q.reset(agent.mdp, agent.settings.InitialQ)
	agent.learner = agent.algorithm.create(agent)
	agent.tune()
	agent.placeOnStart()
}

// ResetWith is [Agent.Reset] with other settings.
func (agent *Agent) ResetWith(settings Settings, seed int64) error {
	if err := Check(agent.mdp.states, agent.mdp.actions, settings); err != nil {
		return err
	}
	agent.adopt(settings)
	agent.Reset(seed)
	return nil
}

// Train takes that many more steps.
func (agent *Agent) Train(steps int64) { agent.Run(steps, math.MaxInt64) }

// Run trains until it has taken that many more steps or finished that many
// more episodes, whichever comes first.
func (agent *Agent) Run(steps, episodes int64) {
	if episodes > 0 {
		agent.stopAtStep = agent.steps + min(steps, math.MaxInt64-agent.steps)
		agent.stopAtEpisode = agent.episodes + min(episodes, math.MaxInt64-agent.episodes)
		agent.learner.run(agent)
	}
}

// running reports whether the agent has yet to go as far as it was asked to.
func (agent *Agent) running() bool { return agent.steps < agent.stopAtStep }

// MDP is the process being learned.
func (agent *Agent) MDP() *MDP { return agent.mdp }

// Settings are the present settings.
func (agent *Agent) Settings() Settings { return agent.settings }

// State is where the agent will act next.
func (agent *Agent) State() int { return agent.state }

// Steps counts the moves made.
func (agent *Agent) Steps() int64 { return agent.steps }

// Episodes counts the episodes finished, those cut off included.
func (agent *Agent) Episodes() int64 { return agent.episodes }

// CutOff counts the episodes that the time limit cut off.
func (agent *Agent) CutOff() int64 { return agent.cutOff }

// EpisodeSteps counts the moves of the unfinished episode.
func (agent *Agent) EpisodeSteps() int64 { return agent.steps - agent.episodeBegan }

// LastEpisode is the latest finished episode.
func (agent *Agent) LastEpisode() Episode { return agent.lastEpisode }

// Rewarded reports whether any finished episode, or the present one so far,
// has earned something other than 0.
func (agent *Agent) Rewarded() bool { return agent.rewarded || agent.episodeReturn != 0 }

// StartValue is the agent's own estimate of what an episode is worth:
// [Agent.V], averaged over the starts.
func (agent *Agent) StartValue() float64 {
	sum := 0.0
	for _, start := range agent.mdp.starts {
		sum += agent.V(int(start))
	}
	return sum / float64(len(agent.mdp.starts))
}

// Clone returns an agent that would continue identically. They share the MDP.
func (agent *Agent) Clone() *Agent {
	twin := *agent
	twin.useTape(nil)
	twin.q = agent.q.clone()
	twin.learner = agent.learner.clone()
	return &twin
}

// Bytes is about how much memory a clone takes.
func (agent *Agent) Bytes() int { return agent.q.bytes() + agent.learner.bytes() }

// Hash digests the exact bits of the learned values: 64-bit FNV-1a over each of
// [Agent.Tables] and then [Agent.Q], in state and action order, little-endian.
// State values follow, for a learner that has its own.
func (agent *Agent) Hash() string {
	digest := fnv.New64a()
	var bits [8]byte
	add := func(value float64) {
		binary.LittleEndian.PutUint64(bits[:], math.Float64bits(value))
		digest.Write(bits[:])
	}
	for _, table := range append(agent.Tables(), agent.Q()) {
		for i := range table.entries {
			add(table.entries[i].value)
		}
	}
	if agent.Offers(StateValues) {
		for state := range agent.q.rows {
			add(agent.V(state))
		}
	}
	return fmt.Sprintf("%016x", digest.Sum64())
}

// adopt takes on valid settings.
func (agent *Agent) adopt(settings Settings) {
	agent.settings, agent.algorithm = settings, findAlgorithm(settings.Algorithm)
}

// tune works out what the settings come to for the inner loop.
func (agent *Agent) tune() {
	agent.shrinkingAlpha = agent.settings.AlphaSchedule == Visits
	agent.plainUpdates = !agent.shrinkingAlpha
	agent.timeLimit = cmp.Or(agent.settings.TimeLimit, math.MaxInt64/2)
	agent.explorer = newExplorer(agent)
	agent.beginEpisodeAt(agent.episodeBegan)
}
