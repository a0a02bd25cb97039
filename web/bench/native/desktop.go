//go:build !js

package main

import (
	"iter"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"qplayground/game"
	"qplayground/game/app"
	"qplayground/game/app/host"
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
func (s *scripted) do(name string, args app.Args) {
	check(s.app.Try(name, args))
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
		a.Start("", "")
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
	time := func(job, command string, args app.Args) { took[job] = timed(func() { s.do(command, args) }) }
	for _, name := range w.Learners {
		s.do("open", app.Args{"source": address + "&algorithm=" + name})
		took[name] = perStep(func(steps int64) { s.do("train", app.Args{"steps": steps}) })
	}
	time("import", "open", app.Args{"source": w.Foreign})
	time("open", "open", app.Args{"source": w.Text})
	took["link"] = timed(func() { s.do("open", app.Args{"source": s.app.Link()}) })
	time("solve", "state", nil)
	s.do("train", app.Args{"steps": rewindFrom})
	time("step back", "back", nil)
	time("export csv", "export", app.Args{"kind": "q-table", "format": "csv"})
	time("export png", "export", app.Args{"kind": "board", "format": "png"})
	s.do("play", nil)
	took["frame"] = s.typicalFrame(func(int) { s.app.Run.Advance(1) })
	took["paint"] = s.typicalFrame(func(frame int) {
		s.do("paint", app.Args{"row": 0, "col": 0, "tool": []string{"pit", "erase"}[frame%2]})
	})
	s.do("open", app.Args{"source": address + experiment})
	time("experiment", "experiment", nil)
	s.do("tab", app.Args{"tab": "agent"})
	return took
}
