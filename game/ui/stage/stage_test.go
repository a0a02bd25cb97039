package stage

import (
	"slices"
	"testing"
	"time"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/grid"
)

func staged(address string, width, height float64) *Stage {
	a := app.New(&host.Host{Store: host.Memory{}, Session: host.Memory{}})
	a.Opener.Start(address+"&autoplay=0", "first")
	s := &Stage{App: a}
	s.Resize(width, height, 1)
	s.Update(0)
	return s
}

// in is a place half way down a cell, and a share of the way across it.
func (s *Stage) in(row, col int, across float64) ink.Point {
	box := s.Locate(grid.Of(s.App.Run.World()).State(grid.Cell{Row: row, Col: col}))
	return ink.Point{X: box.X + across*box.W, Y: box.Centre().Y}
}

func (s *Stage) click(at ink.Point) {
	s.Pointer(control.Pointer{Phase: control.Down, At: at})
	s.Pointer(control.Pointer{Phase: control.Up, At: at})
}

func (s *Stage) marks() figure.Marks {
	s.Draw(ink.NewSVG(1, 1, ""))
	return s.figure.Boards[0].Marks
}

func TestClicksSelectAStateThenAnActionThenNothing(t *testing.T) {
	for width, magnification := range map[float64]float64{800: 1, 1800: 1.5} {
		s := staged("#grid=...G/S...", width, width*0.6)
		if s.magnification != magnification {
			t.Errorf("a stage of %v is magnified by %v", width, s.magnification)
		}
		for _, step := range []struct {
			across float64
			any    bool
			action int
		}{{0.8, true, app.NoAction}, {0.8, true, 1}, {0.2, true, 3}, {0.5, false, app.NoAction}} {
			s.click(s.in(1, 2, step.across))
			got := s.App.View.Selection
			if got.Any != step.any || got.Action != step.action || got.Any && grid.Of(s.App.Run.World()).Cell(got.State) != (grid.Cell{Row: 1, Col: 2}) {
				t.Errorf("at %v, %+v gave %+v", width, step, got)
			}
		}
	}
}

func TestTheBoardHoldsStillUnderAStrokeThatAddsToTheLegend(t *testing.T) {
	for width := 300.0; width < 700; width += 20 {
		s := staged("#grid=..../..../..../S..G", width, 460)
		s.App.Do(app.ChooseTool("cliff"))
		before := s.in(0, 3, 0.5)
		s.Pointer(control.Pointer{Phase: control.Down, At: s.in(0, 0, 0.5)})
		s.Update(0)
		if after := s.in(0, 3, 0.5); after != before || grid.Of(s.App.Run.World()).At(grid.Cell{}).Then != grid.BackToStart {
			t.Errorf("at %v the board moved from %v to %v, or was not painted", width, before, after)
		}
	}
}

func TestZoomKeepsTheStateUnderThePointer(t *testing.T) {
	s := staged("#map=large-maze", 1600, 900)
	cell := grid.Cell{Row: grid.Of(s.App.Run.World()).Rows() / 2, Col: 15}
	at, size := s.Locate(grid.Of(s.App.Run.World()).State(cell)).Centre(), s.Locate(grid.Of(s.App.Run.World()).State(cell)).W
	for range 6 {
		s.Pointer(control.Pointer{Phase: control.Wheel, At: at, Wheel: -1})
	}
	if box := s.Locate(grid.Of(s.App.Run.World()).State(cell)); box.W < 3*size || !box.Contains(at) {
		t.Errorf("the cell went from %v, of size %v, to %v", at, size, box)
	}
}

func TestAStepGlidesAndLightsWhatItWroteAndRead(t *testing.T) {
	s := staged("#grid=S.G&blocked=forbid", 600, 400)
	s.App.Do(app.Drive(1))
	s.App.Finish()
	s.NaturalHeight() // as the page asks after every command
	s.Update(50 * time.Millisecond)
	marks := s.marks()
	if agent := marks.Agent; !agent.Moving || agent.State != 0 || agent.Progress <= 0 || agent.Progress >= 1 || s.Still() {
		t.Errorf("part of the way, the agent is %+v", agent)
	}
	wrote := slices.IndexFunc(marks.Lit, func(l figure.Lit) bool { return l.Role == figure.Written && l.State == 0 && l.Action == 1 })
	read := slices.IndexFunc(marks.Lit, func(l figure.Lit) bool { return l.Role == figure.Read && l.State == 1 })
	if len(marks.Lit) != 2 || wrote < 0 || read < 0 {
		t.Errorf("lit: %+v", marks.Lit)
	}
	for range 10 {
		s.Update(50 * time.Millisecond)
	}
	if agent := s.marks().Agent; agent.Moving || agent.State != 1 || !s.Still() || s.Update(time.Second) {
		t.Errorf("at rest, the agent is %+v", agent)
	}
}

func TestReducedMotionAndHighSpeedShowNoAnimation(t *testing.T) {
	s := staged("#grid=S.G&blocked=forbid&speed=1000", 600, 400)
	s.App.View.SetEnvironment(app.Environment{ReducedMotion: true})
	s.App.Do(app.Drive(1))
	s.App.Finish()
	s.Update(0)
	if agent := s.marks().Agent; agent.Moving || agent.State != 1 {
		t.Errorf("with reduced motion, the agent is %+v", agent)
	}
	s.App.Playback.Playing = true
	if marks := s.marks(); marks.Agent != nil || len(marks.Lit) > 0 {
		t.Errorf("at high speed there are marks: %+v", marks)
	}
}
