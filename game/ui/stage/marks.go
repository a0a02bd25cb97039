package stage

import (
	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run"
	"qplayground/rl"
)

// selected is the state to outline, or nil.
func (s *Stage) selected() *int {
	switch view := s.App.View; {
	case view.JumpFrom != nil:
		return view.JumpFrom
	case view.Selection.Any:
		return &view.Selection.State
	}
	return nil
}

func (s *Stage) markAgent(marks *figure.Marks, agent *run.Agent) {
	marks.Agent = &figure.AgentMark{State: agent.State()}
	if !agent.Taped {
		return
	}
	move := agent.Tape.Move
	if s.glide < 1 {
		share := min(1, s.glide/0.7)
		marks.Agent = &figure.AgentMark{State: move.State, Moving: true, Label: int(move.Label), Progress: share * share * (3 - 2*share)}
		marks.Agent.Action, marks.Agent.Next = move.Action, move.Next
	}
	if s.App.Playback.FasterThan(app.ReadableSpeed) {
		return
	}
	switch detour := s.App.Run.Model.Detour(move); {
	case detour != "":
		marks.Agent.Flag = detour
	case move.Reason == rl.Explored:
		marks.Agent.Flag = "explored"
	}
	if layer := s.App.Work.ViewKeys().Text("layer"); layer == "q" {
		s.light(marks, agent)
	}
}

const mostLit = 60

// light rings the arrows that the latest step wrote, and those its target read.
func (s *Stage) light(marks *figure.Marks, agent *run.Agent) {
	updates := agent.Tape.Updates
	for _, sample := range agent.Tape.Batch[:min(len(agent.Tape.Batch), mostLit)] {
		marks.Lit = append(marks.Lit, figure.Lit{State: sample.State, Action: sample.Action, Role: figure.Written})
	}
	for i := range updates[:min(len(updates), mostLit)] {
		u := &updates[i]
		if u.Cause == rl.Experience || u.New != u.Old {
			marks.Lit = append(marks.Lit, figure.Lit{State: u.State, Action: u.Action, Role: figure.Written, Pulse: 1 - s.glide})
		}
		if u.Cause != rl.Experience && u.Cause != rl.Logged && (u.Cause != rl.Returned || i > 0) {
			continue
		}
		for action := range u.Read.All() {
			marks.Lit = append(marks.Lit, figure.Lit{State: u.Next, Action: action, Role: figure.Read})
		}
	}
}
