//go:build e2e

package game_test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/app/source"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/panel"
	"qplayground/game/ui/stage"
	"qplayground/game/ui/widget"
	"qplayground/maps/document"
	"qplayground/maps/grid"
)

// A session is the real program in a real window, on a display of its own.
type session struct {
	t       *testing.T
	folder  string
	env     []string
	program *exec.Cmd
	exited  chan error
}

func newSession(t *testing.T) *session {
	s := &session{t: t, folder: t.TempDir()}
	if out, err := exec.Command("go", "build", "-o", s.folder, "../cmd/playground").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x760x24", "-nolisten", "tcp", "-fbdir", s.folder)
	out, _ := xvfb.StdoutPipe()
	if err := xvfb.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = xvfb.Process.Signal(os.Interrupt), xvfb.Wait() })
	display, _ := bufio.NewReader(out).ReadString('\n')
	s.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "XDG_CONFIG_HOME="+s.folder)
	return s
}

func (s *session) start(args ...string) {
	program := exec.Command(filepath.Join(s.folder, "playground"), args...)
	program.Dir, program.Env, program.Stderr = s.folder, s.env, os.Stderr
	if err := program.Start(); err != nil {
		s.t.Fatal(err)
	}
	exited := make(chan error, 1)
	s.program, s.exited = program, exited
	go func() { exited <- program.Wait() }()
	s.t.Cleanup(func() { _ = program.Process.Kill() })
	s.send("search --sync --onlyvisible --name Playground windowfocus --sync")
	s.expectColor(ink.Point{X: 4, Y: 400}, ink.Light.Page)
}

func (s *session) send(format string, args ...any) {
	s.t.Helper()
	cmd := exec.Command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
	cmd.Env = s.env
	if out, err := cmd.CombinedOutput(); err != nil {
		s.t.Fatalf("%v: %v\n%s", cmd.Args, err, out)
	}
	time.Sleep(150 * time.Millisecond) // a person's pace, so that each action has a frame of its own
}

func (s *session) click(at ink.Point) { s.send("mousemove %.0f %.0f sleep 0.15 click 1", at.X, at.Y) }

func (s *session) eventually(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("still waiting for %s", what)
		}
	}
}

// expectColor reads Xvfb's frame buffer, which is an XWD file.
func (s *session) expectColor(at ink.Point, want ink.Color) {
	s.t.Helper()
	s.eventually(fmt.Sprintf("%s at %v", want.Hex(), at), func() bool {
		screen, _ := os.ReadFile(filepath.Join(s.folder, "Xvfb_screen0"))
		pixels := screen[len(screen)-4*1280*760:]
		return ink.RGB(binary.LittleEndian.Uint32(pixels[4*(int(at.Y)*1280+int(at.X)):])&0xffffff) == want
	})
}

// A layout finds things in the window, by laying the same app out with no window.
type layout struct {
	window widget.Window
	stage  stage.Stage
}

func layOut(t *testing.T, link string, width, height float64) *layout {
	opened, err := source.Open(link, nil)
	if err != nil {
		t.Fatal(err)
	}
	a := app.New(&host.Host{Store: host.Memory{}, Session: host.Memory{}, Files: host.Disk{}})
	a.Opener.StartWith(opened)
	l := &layout{stage: stage.Stage{App: a}}
	l.window.Update((&panel.Panel{App: a}).Screen(), width, height, widget.Input{})
	l.stage.Resize(l.window.Stage().W, l.window.Stage().H, 1)
	return l
}

func (l *layout) control(id string) ink.Point {
	box, _ := l.window.Locate(id)
	return box.Centre()
}

// corner is in a cell, but clear of its arrows and labels.
func (l *layout) corner(row, col int) ink.Point {
	box := l.stage.Locate(grid.Of(l.stage.App.Run.World()).State(grid.Cell{Row: row, Col: col}))
	return ink.Point{X: box.X + box.W*0.85, Y: box.Y + box.H*0.8}.Add(l.window.Stage().X, l.window.Stage().Y)
}

func TestE2EDrawLearnAndSaveInAWindow(t *testing.T) {
	const link = "#grid=....../....../S....G&speed=0&autoplay=0"
	s, l := newSession(t), layOut(t, link, 1280, 760)
	s.start(link)
	s.expectColor(l.corner(2, 5), ink.Light.Goal)

	s.click(l.control("tool-wall"))
	from, to := l.corner(0, 1), l.corner(0, 4)
	s.send("mousemove %.0f %.0f sleep 0.2 mousedown 1 sleep 0.2 mousemove %.0f %.0f sleep 0.2 mouseup 1", from.X, from.Y, to.X, to.Y)
	s.expectColor(l.corner(0, 3), ink.Light.Wall)

	s.click(l.control("alpha/field"))
	s.send("type 1")
	s.send("key Return")
	s.click(l.control("play"))
	s.expectColor(l.corner(2, 4), ink.Light.Card.Mix(ink.Light.Values.At(1), ink.Light.Tint))
	s.send("key space")

	s.send("key ctrl+s")
	s.send("type mine")
	s.send("key Return")
	var saved document.Document
	s.eventually("the saved file", func() bool {
		text, _ := os.ReadFile(filepath.Join(s.folder, "mine.toml"))
		var err error
		saved, err = document.Decode(string(text))
		return err == nil
	})
	if text := saved.Encode(); !strings.Contains(text, ".####.\n......\nS....G") || !strings.Contains(text, "alpha = 1\n") || saved.Step == 0 {
		t.Errorf("it saved:\n%s", text)
	}

	s.click(l.control("theme-theme"))
	s.expectColor(l.corner(0, 3), ink.Dark.Wall)
	s.click(l.control("theme-theme"))
	s.send("search --name Playground windowsize 900 600")
	s.expectColor(layOut(t, link, 900, 600).corner(2, 5), ink.Light.Goal)

	// Even a kill loses nothing.
	_ = s.program.Process.Kill()
	if <-s.exited == nil {
		t.Fatal("it had already closed")
	}
	s.start()
	s.expectColor(layOut(t, "#grid=....../....../S....G", 1280, 760).corner(0, 3), ink.Light.Wall)
	_ = s.program.Process.Signal(os.Interrupt)
	if err := <-s.exited; err != nil {
		t.Errorf("it did not close cleanly: %v", err)
	}
}

func TestE2EALongRunIsReplayedInAWindow(t *testing.T) {
	const world = "#grid=....../....../S....G&autoplay=0"
	s := newSession(t)
	s.start(world + "&step=20000000")
	s.send("mousemove 0 0") // or its read-out would cover the cell
	s.expectColor(layOut(t, world, 1280, 760).corner(2, 4), ink.Light.Card.Mix(ink.Light.Values.At(1), ink.Light.Tint))
}

func TestE2EAClickerWorksTheLectureViewInAWindow(t *testing.T) {
	s, margin := newSession(t), ink.Point{X: 4, Y: 400}
	s.start("#map=warm-up&autoplay=0")
	s.send("key F5")
	s.expectColor(margin, ink.Light.Card)
	s.send("key period")
	s.expectColor(margin, ink.Black)
	s.send("key Next")
	s.expectColor(margin, ink.Light.Card)
	s.send("key Escape")
	s.expectColor(margin, ink.Light.Page)
}

func TestE2EAGraphIsOpenedFromTheGalleryAndEditedInAWindow(t *testing.T) {
	s, first, car := newSession(t), layOut(t, "#map=warm-up", 1280, 760), layOut(t, "#map=racing-car", 1280, 760)
	s.start("#map=warm-up&autoplay=0")
	s.click(first.control("world-menu"))
	a := first.stage.App
	a.Do(app.ShowDialog(app.WorldsDialog))
	first.window.Update((&panel.Panel{App: a}).Screen(), 1280, 760, widget.Input{})
	s.click(first.control("world-racing-car"))

	box := car.stage.Locate(2)
	overheated := box.Centre().Add(car.window.Stage().X, car.window.Stage().Y-box.H/4)
	s.expectColor(overheated, ink.Light.Pit)
	s.click(car.control("tool-erase"))
	s.click(overheated)
	s.expectColor(overheated.Add(box.W/3, 0), ink.Light.Card)
	s.send("mousemove 0 0 key ctrl+z") // the pointer itself is in the frame buffer
	s.expectColor(overheated, ink.Light.Pit)
}

// TestSoakRandomInput is run by make soak.
func TestSoakRandomInput(t *testing.T) {
	s, random := newSession(t), rand.New(rand.NewPCG(1, 2))
	s.start()
	keys := strings.Fields("Tab Tab Return space Escape Escape Up Down Left Right Delete 1 2 4 7 8 9 0 period comma d r plus ctrl+z")
	for range 900 {
		switch x, y := random.IntN(1280), random.IntN(760); random.IntN(12) {
		case 0:
			s.send("search --name Playground windowsize %d %d", 720+x/2, 480+y/3)
		case 1, 2:
			s.send("mousedown 1 sleep 0.05 mousemove %d %d sleep 0.05 mouseup 1", x, y)
		case 3, 4, 5:
			s.send("key %s", keys[random.IntN(len(keys))])
		default:
			s.send("mousemove %d %d click %d", x, y, []int{1, 1, 1, 3, 4, 5}[random.IntN(6)])
		}
		if len(s.exited) > 0 {
			t.Fatalf("it stopped: %v", <-s.exited)
		}
	}
}
