//go:build !js

package main

import (
	"iter"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"qplayground/game"
	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/maps/grid"
	"qplayground/maps/link"
)

// A scripted window runs a script between its frames, and times them.
type scripted struct {
	ebiten.Game
	app    *app.App
	resume func() (struct{}, bool)
	yield  func(struct{}) bool
	frames []float64
}

func (s *scripted) Update() (err error) {
	if s.resume == nil {
		return s.Game.Update()
	}
	if _, more := s.resume(); !more {
		return ebiten.Termination
	}
	s.frames = append(s.frames, timed(func() { err = s.Game.Update() }))
	return err
}

func (s *scripted) Draw(screen *ebiten.Image) {
	s.frames[len(s.frames)-1] += timed(func() { s.Game.Draw(screen) })
}

// do gives a command as a user would, and waits for it to finish.
func (s *scripted) do(command app.Command) {
	check(s.app.Try(command))
	for s.app.Busy() || s.app.Experiment.Running {
		s.yield(struct{}{})
	}
}

// typicalFrame is the median over a second or so, each frame preceded by some action.
func (s *scripted) typicalFrame(action func(frame int)) float64 {
	s.frames = s.frames[:0]
	for frame := range 40 {
		took := timed(func() { action(frame) })
		s.yield(struct{}{})
		s.frames[frame] += took
	}
	return slices.Sorted(slices.Values(s.frames))[20]
}

func desktop(worlds []world) timings {
	all, s := timings{}, &scripted{frames: []float64{0}}
	h := &host.Host{Store: host.Memory{}, Session: host.Memory{}, Experiment: host.OnAllCores, Download: func(string, []byte) bool { return true }}
	s.Game = game.NewDesktop(h, func(a *app.App) {
		a.Opener.Start("", "")
		s.app = a
		s.resume, _ = iter.Pull(func(yield func(struct{}) bool) {
			s.yield = yield
			for _, w := range worlds {
				all[w.Name] = s.measure(w)
			}
		})
	})
	check(ebiten.RunGame(s))
	return all
}

func (s *scripted) measure(w world) map[string]float64 {
	took, address := map[string]float64{}, link.Encode(w.Text)
	time := func(job string, command app.Command) { took[job] = timed(func() { s.do(command) }) }
	for _, name := range w.Learners {
		s.do(app.Open(address + "&algorithm=" + name))
		took[name] = perStep(func(steps int64) { s.do(app.TrainSteps(steps)) })
	}
	time("import", app.Open(w.Foreign))
	time("open", app.Open(w.Text))
	took["link"] = timed(func() { s.do(app.Open(s.app.Link())) })
	time("solve", app.State())
	s.do(app.TrainSteps(rewindFrom))
	time("step back", app.Back())
	time("export csv", app.Export("q-table", "csv"))
	time("export png", app.Export("board", "png"))
	s.do(app.Play())
	took["frame"] = s.typicalFrame(func(int) { s.app.Run.Advance(1) })
	took["paint"] = s.typicalFrame(func(frame int) {
		s.do(app.Paint(grid.Cell{}, app.Brush{Tool: []string{"pit", "erase"}[frame%2]}))
	})
	s.do(app.Open(address + experiment))
	time("experiment", app.RunExperiment())
	s.do(app.ChooseTab("agent"))
	return took
}
