package stage

import (
	"time"

	"qplayground/game/app"
	"qplayground/maps/param"
)

// A glance is where the agents were a moment ago. Following that, and not each step, keeps a large board from flashing.
type glance struct {
	states [param.MaxAgents]int
	age    time.Duration
}

const glanceEvery = 700 * time.Millisecond

func (s *Stage) ageGlance(elapsed time.Duration) {
	s.glance.age += elapsed
	if s.glance.age < glanceEvery {
		return
	}
	s.glance.age = 0
	for i, agent := range s.App.Run.Agents {
		s.glance.states[i] = agent.State()
	}
}

// followState chooses what is enlarged where a world has many combinations of items.
func (s *Stage) followState() {
	const following = "following the agent"
	a := s.App
	for i, board := range s.figure.Boards {
		switch agent := a.Run.Agents[i]; {
		case s.selected() != nil:
			board.Follow(*s.selected(), "selected")
		case a.Playback.FasterThan(fastestVisible) || a.Playback.Sweeping():
			board.Follow(0, "")
		case a.Playback.FasterThan(app.ReadableSpeed):
			// An edit since the glance may have left fewer states.
			board.Follow(s.glance.states[i]%a.Run.MDP().States(), following)
		case agent.Taped && s.glide < 1:
			board.Follow(agent.Tape.Move.State, following)
		default:
			board.Follow(agent.State(), following)
		}
	}
}
