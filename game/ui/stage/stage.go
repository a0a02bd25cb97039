// Package stage is the live part of the screen: it animates the app's boards
// and plot, and turns pointers and keys on them into commands.
package stage

import (
	"math"
	"slices"
	"time"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
)

// A Stage shows one app. Its coordinates begin at its own top left.
type Stage struct {
	App *app.App

	figure figure.Figure
	// The figure is laid out in a smaller area than the stage, and magnified to fill it.
	size          ink.Point
	area          ink.Rect
	magnification float64
	density       float64
	shows         stamp
	stale         bool
	glance        glance

	// glide runs from 0 to 1 as the latest move is acted out.
	glide float64
	// actedStep is the step of that move. It is kept apart from the stamp, which measuring the stage also refreshes.
	actedStep int64
	goalScale figure.Scale
	gesture
}

// A stamp changes whenever the figure's data might.
type stamp struct {
	revision, insight, edition, runs int
	step                             int64
	busy                             bool
}

// fastestVisible is the speed, in steps a second, above which the agent would only flicker.
const fastestVisible = 120

// Resize gives the stage its size in CSS pixels, and the device pixels in one.
func (s *Stage) Resize(width, height, density float64) {
	s.size = ink.Point{X: width, Y: height}
	magnification := magnificationFor(width, height)
	if s.App.View.Lecture.On {
		magnification = slideMagnification(width, height)
	}
	area := ink.Rect{W: width, H: height}.Times(1 / magnification)
	if area != s.area || density != s.density || magnification != s.magnification {
		s.area, s.density, s.magnification, s.stale = area, density, magnification, true
	}
}

// KeepBoardsWithin limits the boards' height on a page whose screen shows only that much of the stage. 0 lifts the limit.
func (s *Stage) KeepBoardsWithin(height float64) {
	s.stale = s.stale || height != s.figure.Tallest
	s.figure.Tallest = height
}

// magnificationFor makes type and strokes grow with a large screen, which is often seen from afar.
func magnificationFor(width, height float64) float64 {
	return max(1, math.Floor(4*min(width/1150, height/640))/4)
}

// Update moves the animation on, and reports whether the stage must be drawn again.
func (s *Stage) Update(elapsed time.Duration) bool {
	a, before := s.App, s.actedStep
	s.ageGlance(elapsed)
	changed := s.refresh() || s.stale
	if s.shows.step != before {
		s.actedStep = s.shows.step
		s.followSum()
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
		s.followState()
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
	now := stamp{revision: a.Feedback.Revision, insight: a.Insight.Revision, edition: a.Run.Edition(), step: a.Run.Step(), busy: a.Busy()}
	if a.Experiment.Results != nil {
		now.runs = a.Experiment.Results.RunsDone
	}
	changed := now != s.shows || f.Boards == nil || f.Steady && s.dragging != painting
	if changed {
		if f.Boards == nil {
			s.glide, s.actedStep = 1, now.step
		}
		s.Resize(s.size.X, s.size.Y, s.density) // the lecture view has a magnification of its own
		f.Live, f.Steady = !a.Playback.Sweeping(), s.dragging == painting
		sweeps, _ := a.Playback.Sweeps()
		s.shows, s.goalScale, s.stale = now, f.LoadBoards(a.Run, &a.Insight, sweeps), true
		f.Sum = nil
		if a.View.Lecture.On {
			f.Sum = s.sum()
		} else {
			s.showUnfinished()
			s.loadPlot()
		}
		if f.Alarm && a.View.Hidden("notes") {
			f.Caption, f.Alarm = "", false
		}
	}
	s.followState()
	arrange := f.Arrange
	if a.View.Lecture.On {
		arrange = f.ArrangeSlide
	}
	arrange(s.area, &a.View.Camera, max(s.density, 0.1)*s.magnification)
	return changed
}

func (s *Stage) loadPlot() {
	a, f := s.App, &s.figure
	plot := a.Plotted()
	switch {
	case plot.Results != nil:
		f.PlotRank = figure.PlotFirst
	case a.View.Hidden("plot") || a.Playback.Sweeping():
		f.PlotRank = figure.NoPlot
		return
	case a.Work.InLesson() && slices.Contains(a.Work.Course.Current().Show, "plot"):
		f.PlotRank = figure.PlotRequired // the step asks about it
	default:
		f.PlotRank = figure.PlotIfRoom
	}
	f.LoadPlot(a.Run, &a.Insight, plot)
}

// NaturalHeight is the height that suits the stage's width, on a page that scrolls.
func (s *Stage) NaturalHeight() float64 {
	s.refresh()
	width := s.area.W * s.magnification
	return s.figure.NaturalHeight(width, max(width*1.1, 200))
}

// Locate is a state's place on the first board. One that is out of view is brought in.
func (s *Stage) Locate(state int) ink.Rect {
	s.reveal(state)
	s.noteSeen() // whoever asks aims by this, whether or not it has been drawn
	return s.figure.Boards[0].Diagram.Locate(state).Times(s.magnification)
}

func (s *Stage) reveal(state int) {
	s.refresh()
	board := s.figure.Boards[0]
	box, view, offset := board.Diagram.Locate(state), board.PlacementOf(state).View, &s.App.View.Camera.Offset
	offset.X += (max(0, box.Right()-view.Right()) - max(0, view.X-box.X)) / board.StateSize
	offset.Y += (max(0, box.Bottom()-view.Bottom()) - max(0, view.Y-box.Y)) / board.StateSize
	s.stale = true
	s.refresh()
}

// Draw paints the stage as of the last [Stage.Update].
func (s *Stage) Draw(canvas ink.Canvas) {
	a, f, theme := s.App, &s.figure, s.App.View.Theme()
	canvas = ink.Magnify(canvas, s.magnification)
	if a.View.Lecture.Blank {
		canvas.Rect(s.area, 0, ink.Black)
		return
	}
	canvas.Rect(s.area, 0, theme.Card)
	s.noteSeen()
	hovered, under := s.hovered()
	selected := s.selected()
	for i, board := range f.Boards {
		board.Marks = figure.Marks{Selected: selected, Joining: s.joinLine(board), Lit: board.Marks.Lit[:0]}
		if under != nil {
			board.Marks.Hovered = &hovered
		}
		if a.View.Selection.Any && a.View.JumpFrom == nil && a.View.Selection.Action >= 0 && i == a.View.Agent {
			board.Marks.Lit = append(board.Marks.Lit, figure.Lit{State: *selected, Action: a.View.Selection.Action, Role: figure.Chosen})
		}
		if !a.Playback.Sweeping() && !a.Playback.FasterThan(fastestVisible) {
			s.markAgent(&board.Marks, a.Run.Agents[i])
		}
	}
	f.Plot.Hover = s.hover
	if a.View.Lecture.On {
		canvas = ink.WithLeastType(canvas, figure.SlideType)
		s.tieToSum()
		f.DrawSlide(canvas, theme)
	} else {
		f.Draw(canvas, theme)
	}
	hovered, under = s.hovered() // drawing may have turned to another part of a large graph
	near := s.hover
	if s.touched && selected != nil && a.View.Tool == "inspect" {
		hovered, under = *selected, f.Boards[min(a.View.Agent, len(f.Boards)-1)]
		near = new(under.Diagram.Locate(hovered).Centre().Add(0, under.StateSize/2-8))
	}
	if under == nil || a.View.Paints() || s.dragging != noDrag {
		return
	}
	if rows := under.Readings(hovered); rows != nil {
		figure.Tip(canvas, theme, *near, s.area, rows)
	}
}
