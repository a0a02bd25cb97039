package rl

// Offline Q-learning replays a fixed log (see [MDP.SetLog]). For one
// transition drawn at random each step,
//
//	Q(s,a) ← Q(s,a) + α[r + γ max Q(s′,·) − Q(s,a)]
//
// The max takes in actions that the log never tried, whose values are only the
// initial guess. Each step also makes one greedy move in the world, to show
// what has been learned. Nothing is learned from that move.
type offlineQ struct{ offline }

func (o *offlineQ) run(agent *Agent) {
	for agent.running() {
		agent.act(agent.choose(agent.state)) // only to show the policy
		if o.log.Len() == 0 {
			continue
		}
		s, a, r, next, gamma := o.draw(agent)
		target := r + float64(gamma*agent.maxQ(next))
		agent.update(s, a, target) // Q(s,a) += α × (target − Q(s,a))
	}
}

func newOfflineQ(agent *Agent) learner           { return &offlineQ{offline{agent.mdp.log}} }
func (o *offlineQ) clone() learner               { return &offlineQ{o.offline} }
func (o *offlineQ) follow(agent *Agent, _ []int) { o.log = agent.mdp.log }

// offline is what the learners from a fixed log share.
type offline struct{ log *Dataset }

// draw picks a transition from a log that is not empty. Its gamma is 0 after a terminal state.
func (o *offline) draw(agent *Agent) (s, a int, r float64, next int, gamma float64) {
	t := &o.log.transitions[agent.random.Below(o.log.Len())]
	next, gamma = int(t.next), agent.settings.discount(t.ends, t.cut)
	if t.ends && agent.settings.AtEnd == BootstrapReset {
		next = agent.drawStart()
	}
	agent.noteReward(Logged, t.reward, gamma)
	return int(t.state), int(t.action), t.reward, next, gamma
}

func (o *offline) explain(_ *Agent, tape *Tape) {
	u := tape.Main()
	if u == nil {
		tape.NoUpdate = Phrase{pattern: "No update: the dataset has no move in this world."}
		return
	}
	tape.Remark = Phrase{pattern: "That move taught it nothing. It learned from a logged one: {state} {action}.", state: u.State, action: u.Action}
}

func (o *offline) bytes() int { return 0 } // the log is shared

// offlineDefaults end the episodes of a greedy policy that loops.
func offlineDefaults(s *Settings) { s.TimeLimit = 200 }
