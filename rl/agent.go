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

	mdp      *MDP
	settings Settings
	q        Table
	learner  learner
	random   Random
	tape     *Tape

	state   int
	pending choice // the next action, where that is already decided
	last    Move

	steps, episodes, cutOff int64
	episodeBegan            int64
	episodeReturn           float64
	firstAction             int
	lastEpisode             Episode
	rewarded                bool

	// What the settings come to, in the form that the inner loop wants.
	explorer
	shrinkingAlpha bool
	timeLimit      int64 // out of reach if there is none
	cutAt          int64
	stopAtStep     int64
	stopAtEpisode  int64
}

// An Episode is one attempt, from a start to an ending or the time limit.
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
	a := &Agent{mdp: mdp}
	if err := a.ResetWith(settings, seed); err != nil {
		return nil, err
	}
	return a, nil
}

// Reset forgets everything and starts afresh with the present MDP and settings.
func (a *Agent) Reset(seed int64) {
	*a = Agent{OnEpisode: a.OnEpisode, mdp: a.mdp, settings: a.settings, q: a.q, random: NewRandom(seed)}
	a.q.reset(a.mdp, a.settings.InitialQ)
	a.learner = a.algorithm().create(a)
	a.tune()
	a.placeOnStart()
}

// ResetWith is [Agent.Reset] with other settings.
func (a *Agent) ResetWith(settings Settings, seed int64) error {
	if err := Check(a.mdp.states, a.mdp.actions, settings); err != nil {
		return err
	}
	a.settings = settings
	a.Reset(seed)
	return nil
}

// Train takes that many more steps.
func (a *Agent) Train(steps int64) { a.Run(steps, math.MaxInt64) }

// Run trains until it has taken that many more steps or finished that many
// more episodes, whichever comes first.
func (a *Agent) Run(steps, episodes int64) {
	if episodes > 0 {
		a.stopAtStep = a.steps + min(steps, math.MaxInt64-a.steps)
		a.stopAtEpisode = a.episodes + min(episodes, math.MaxInt64-a.episodes)
		a.learner.run(a)
	}
}

// Q is the table that the agent acts on. A network's is worked out on demand,
// so ask again once the agent has changed, and from one goroutine at a time.
func (a *Agent) Q() *Table {
	if d, ok := a.learner.(*deep); ok {
		for state := range a.q.rows {
			d.now(a, state)
		}
	}
	return &a.q
}

// valuesOf is [Agent.Q] for reading a single state.
func (a *Agent) valuesOf(state int) *Table {
	if d, ok := a.learner.(*deep); ok {
		return d.now(a, state)
	}
	return &a.q
}

// MDP is the process being learned.
func (a *Agent) MDP() *MDP { return a.mdp }

// Settings are the present settings.
func (a *Agent) Settings() Settings { return a.settings }

// State is where the agent will act next.
func (a *Agent) State() int { return a.state }

// Steps counts the moves made.
func (a *Agent) Steps() int64 { return a.steps }

// Episodes counts the episodes finished, those cut off included.
func (a *Agent) Episodes() int64 { return a.episodes }

// CutOff counts the episodes that the time limit cut off.
func (a *Agent) CutOff() int64 { return a.cutOff }

// EpisodeSteps counts the moves of the unfinished episode.
func (a *Agent) EpisodeSteps() int64 { return a.steps - a.episodeBegan }

// LastEpisode is the latest finished episode.
func (a *Agent) LastEpisode() Episode { return a.lastEpisode }

// Rewarded reports whether any finished episode, or the present one so far,
// has earned something other than 0.
func (a *Agent) Rewarded() bool { return a.rewarded || a.episodeReturn != 0 }

// StartValue is the agent's own estimate of what an episode is worth: its
// best value, averaged over the starts.
func (a *Agent) StartValue() float64 {
	sum := 0.0
	for _, start := range a.mdp.starts {
		sum += a.valuesOf(int(start)).Max(int(start))
	}
	return sum / float64(len(a.mdp.starts))
}

// Clone returns an agent that would continue identically. They share the MDP.
func (a *Agent) Clone() *Agent {
	twin := *a
	twin.q = a.q.clone()
	twin.learner = a.learner.clone()
	return &twin
}

// Bytes is about how much memory a clone takes.
func (a *Agent) Bytes() int { return a.q.bytes() + a.learner.bytes() }

// Hash digests the exact bits of the learned values: 64-bit FNV-1a over each
// table in state and action order, little-endian. A network's table is [Agent.Q].
func (a *Agent) Hash() string {
	digest := fnv.New64a()
	var bits [8]byte
	a.Q()
	for _, table := range a.learnedTables() {
		for i := range table.entries {
			binary.LittleEndian.PutUint64(bits[:], math.Float64bits(table.entries[i].value))
			digest.Write(bits[:])
		}
	}
	return fmt.Sprintf("%016x", digest.Sum64())
}

func (a *Agent) learnedTables() []*Table {
	if several, ok := a.learner.(multitable); ok {
		return append(several.tables(), &a.q)
	}
	return []*Table{&a.q}
}

func (a *Agent) algorithm() Algorithm {
	algorithm, _ := AlgorithmNamed(a.settings.Algorithm)
	return algorithm
}

func (a *Agent) tune() {
	a.shrinkingAlpha = a.settings.AlphaSchedule == Visits
	a.timeLimit = cmp.Or(a.settings.TimeLimit, math.MaxInt64/2)
	a.explorer = newExplorer(&a.settings, a.algorithm())
	a.beginEpisodeAt(a.episodeBegan)
}
