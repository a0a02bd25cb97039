// Package stage is the live part of the screen: it animates the app's boards
// and plot, and turns pointers and keys on them into commands.
package stage

import (
	"math"
	"time"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/maps/grid"
	"qplayground/rl"
)

// A Stage shows one app. Its coordinates begin at its own top left.
type Stage struct {
	App *app.App

	figure  figure.Figure
	area    ink.Rect
	density float64
	shows   stamp
	stale   bool

	// glide runs from 0 to 1 as the latest move is acted out.
	glide     float64
	goalScale figure.Scale
	gesture
}

// A stamp changes whenever the figure's data might.
type stamp struct {
	revision, insight, edition, runs int
	step                             int64
}

// fastestVisible is the speed, in steps a second, above which the agent would only flicker.
const fastestVisible = 120

// Resize gives the stage its size in CSS pixels, and the device pixels in one.
func (s *Stage) Resize(width, height, density float64) {
	if area := (ink.Rect{W: width, H: height}); area != s.area || density != s.density {
		s.area, s.density, s.stale = area, density, true
	}
}

// Update moves the animation on, and reports whether the stage must be drawn again.
func (s *Stage) Update(elapsed time.Duration) bool {
	a, before := s.App, s.shows.step
	changed := s.refresh() || s.stale
	if s.shows.step != before {
		s.glide = 1
		if s.shows.step == before+1 && !a.View.Environment.ReducedMotion && !a.Playback.FasterThan(60) {
			s.glide = 0
		}
	}
	if s.glide < 1 {
		rate := 3.5
		if a.Playback.Playing {
			rate = max(rate, 1.2*a.Work.ViewKeys().Number("speed"))
		}
		s.glide, changed = min(1, s.glide+rate*min(elapsed.Seconds(), 0.05)), true
	}
	if f := &s.figure; f.Scale != s.goalScale {
		share := 1 - math.Exp(-6*elapsed.Seconds())
		if !a.Playback.Playing || a.View.Environment.ReducedMotion {
			share = 1 // a still picture's legend is exact
		}
		f.Scale, changed = f.Scale.Toward(s.goalScale, share), true
	}
	s.stale = false
	return changed
}

// Still reports whether the animation has come to rest.
func (s *Stage) Still() bool { return s.glide >= 1 && s.figure.Scale == s.goalScale && !s.stale }

// refresh reads the app again if it has changed, and lays the figure out.
func (s *Stage) refresh() bool {
	a, f := s.App, &s.figure
	now := stamp{revision: a.Feedback.Revision, insight: a.Insight.Revision, edition: a.Run.Edition(), step: a.Run.Step()}
	if a.Experiment.Results != nil {
		now.runs = a.Experiment.Results.RunsDone
	}
	changed := now != s.shows || f.Boards == nil
	if changed {
		if f.Boards == nil {
			s.glide = 1
		}
		sweeps, _ := a.Playback.Sweeps()
		s.shows, s.goalScale, s.stale = now, f.LoadBoards(a.Run, &a.Insight, sweeps), true
		if s.loadPlot(); f.Alarm && a.View.Hidden("notes") {
			f.Caption, f.Alarm = "", false
		}
	}
	f.Arrange(s.area, &a.View.Camera, max(s.density, 0.1))
	return changed
}

func (s *Stage) loadPlot() {
	a, f := s.App, &s.figure
	plot := a.Plotted()
	switch {
	case plot.Results != nil:
		f.PlotShare = 0.55
	case a.View.Hidden("plot") || a.Playback.Sweeping():
		f.PlotShare = 0
		return
	default:
		f.PlotShare = 0.3
	}
	f.LoadPlot(a.Run, &a.Insight, plot)
}

// NaturalHeight is the height that suits the stage's width, on a page that scrolls.
func (s *Stage) NaturalHeight() float64 {
	s.refresh()
	return s.figure.NaturalHeight(s.area.W, max(s.area.W*1.1, 200))
}

// Locate is a cell's place on the first board. One that is out of view is brought in.
func (s *Stage) Locate(cell grid.Cell) ink.Rect {
	s.reveal(cell)
	return s.figure.Boards[0].Grid.Rect(cell)
}

func (s *Stage) reveal(cell grid.Cell) {
	s.refresh()
	grid := s.figure.Boards[0].Grid
	box, view, offset := grid.Rect(cell), grid.View, &s.App.View.Camera.Offset
	offset.X += (max(0, box.Right()-view.Right()) - max(0, view.X-box.X)) / grid.Cell
	offset.Y += (max(0, box.Bottom()-view.Bottom()) - max(0, view.Y-box.Y)) / grid.Cell
	s.stale = true
	s.refresh()
}

// Draw paints the stage as of the last [Stage.Update].
func (s *Stage) Draw(canvas ink.Canvas) {
	a, f, theme := s.App, &s.figure, s.App.View.Theme()
	canvas.Rect(s.area, 0, theme.Card)
	hovered, under := s.hoveredCell()
	for i, board := range f.Boards {
		board.Marks = figure.Marks{Selected: a.View.JumpFrom, Lit: board.Marks.Lit[:0]}
		if under != nil {
			board.Marks.Hovered = &hovered
		}
		if a.View.Selection.Any && a.View.JumpFrom == nil {
			board.Marks.Selected = &a.View.Selection.Cell
			if a.View.Selection.Action >= 0 && i == a.View.Agent {
				board.Marks.Lit = append(board.Marks.Lit, figure.Lit{Cell: a.View.Selection.Cell, Action: a.View.Selection.Action, Role: figure.Chosen})
			}
		}
		if !a.Playback.Sweeping() && !a.Playback.FasterThan(fastestVisible) {
			s.markAgent(&board.Marks, a.Run.Agents[i])
		}
	}
	f.Plot.Hover = s.hover
	f.Draw(canvas, theme)
	near := s.hover
	if s.touched && a.View.Selection.Any && a.View.Tool == "inspect" {
		hovered, under = a.View.Selection.Cell, f.Boards[min(a.View.Agent, len(f.Boards)-1)]
		near = new(under.Grid.Centre(hovered).Add(0, under.Grid.Cell/2-8))
	}
	if under != nil && !a.View.Paints() && s.dragging == noDrag && !a.Run.World().At(hovered).Wall {
		figure.Tip(canvas, theme, *near, s.area, under.Readings(hovered))
	}
}

func (s *Stage) markAgent(marks *figure.Marks, agent *run.Agent) {
	world := s.App.Run.World()
	marks.Agent = figure.Position(world.Cell(agent.State()))
	if !agent.Taped {
		return
	}
	move := agent.Tape.Move
	from := world.Cell(move.State)
	if s.glide < 1 {
		to, share := s.App.Run.Compiled.Landing(from, int(move.Label)), min(1, s.glide/0.7)
		if share = share * share * (3 - 2*share); to == from {
			to, share = from.Toward(int(move.Label)), 0.22*math.Sin(math.Pi*share) // a bump
		}
		*marks.Agent = figure.Position(from).Toward(*figure.Position(to), share)
	}
	if s.App.Playback.FasterThan(app.ReadableSpeed) {
		return
	}
	switch {
	case int(move.Label) != move.Action:
		marks.Flag = "chose " + grid.ActionNames[move.Action] + ", slipped " + grid.ActionNames[move.Label]
	case move.Reason == rl.Explored:
		marks.Flag = "explored"
	}
	if layer := s.App.Work.ViewKeys().Text("layer"); layer == "q" {
		s.light(marks, agent)
	}
}

const mostLit = 60

// light rings the arrows that the latest step wrote, and those its target read.
func (s *Stage) light(marks *figure.Marks, agent *run.Agent) {
	world, updates := s.App.Run.World(), agent.Tape.Updates
	for _, sample := range agent.Tape.Batch[:min(len(agent.Tape.Batch), mostLit)] {
		marks.Lit = append(marks.Lit, figure.Lit{Cell: world.Cell(sample.State), Action: sample.Action, Role: figure.Written})
	}
	for i := range updates[:min(len(updates), mostLit)] {
		u := &updates[i]
		if u.Cause == rl.Experience || u.New != u.Old {
			marks.Lit = append(marks.Lit, figure.Lit{Cell: world.Cell(u.State), Action: u.Action, Role: figure.Written, Pulse: 1 - s.glide})
		}
		if u.Discount == 0 || u.Cause != rl.Experience && u.Cause != rl.Logged && (u.Cause != rl.Returned || i > 0) {
			continue
		}
		for action := range agent.MDP().Permitted(u.Next).All() {
			wasBest := u.NextAction == rl.BestAction && valueBefore(agent, u.Next, action) == u.Future
			logged := u.NextAction == rl.LoggedActions && agent.MDP().Log().Logged(u.Next).Has(action)
			if wasBest || logged || u.NextAction == action || u.NextAction == rl.AllActions {
				marks.Lit = append(marks.Lit, figure.Lit{Cell: world.Cell(u.Next), Action: action, Role: figure.Read})
			}
			if wasBest {
				break // one of several that tie is enough
			}
		}
	}
}

func valueBefore(agent *run.Agent, state, action int) float64 {
	for i := range agent.Tape.Updates {
		if u := &agent.Tape.Updates[i]; u.State == state && u.Action == action {
			return u.Old
		}
	}
	return agent.Q().Value(state, action)
}
