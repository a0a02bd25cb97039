package panel_test

import (
	"strings"
	"testing"
	"time"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/app/script"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/game/ui/panel"
	"qplayground/game/ui/stage"
	"qplayground/maps/document"
	"qplayground/maps/grid"
)

// A user works the playground through its controls and its stage, with no screen.
type user struct {
	t testing.TB
	*app.App
	panel *panel.Panel
	stage *stage.Stage
}

func freshHost() *host.Host {
	return &host.Host{Store: host.Memory{}, Session: host.Memory{}, Experiment: host.OnAllCores}
}

// visit opens a tab, or reloads it if the host has been used before.
func visit(t testing.TB, h *host.Host, address string) *user { return arrive(t, h, address, "first") }

// arrive comes to one entry of a tab's history.
func arrive(t testing.TB, h *host.Host, address, entry string) *user {
	a := app.New(h)
	a.View.SetEnvironment(app.Environment{ReducedMotion: true})
	a.Opener.Start(address, entry)
	u := &user{t, a, &panel.Panel{App: a}, &stage.Stage{App: a}}
	u.stage.Resize(800, 520, 1)
	u.wait()
	return u
}

func on(t testing.TB, address string) *user { return visit(t, freshHost(), address) }

// wait lets frames go by until everything but playing has settled.
func (u *user) wait() {
	u.Finish()
	for u.Tick(0, 0); u.Experiment.Running; u.Tick(0, 0) {
		time.Sleep(time.Millisecond)
	}
	for u.Think(); !u.Playback.Playing && !u.Insight.Current(u.Run); {
		u.Think()
	}
	u.Feedback.Revision++
	u.stage.Update(0)
}

// use sends a value, or presses a button.
func (u *user) use(id string, value ...string) {
	u.t.Helper()
	if node := u.panel.Screen().Find(id); node == nil || node.Disabled {
		u.t.Fatalf("there is no usable control %q in:\n%s", id, u.sees())
	}
	u.panel.Handle(control.Event{ID: id, Value: strings.Join(value, "")})
	u.wait()
}

func (u *user) call(name string, args script.Args) {
	u.t.Helper()
	script.API{App: u.App}.Call(name, args, func(_ any, err error) {
		if err != nil {
			u.t.Fatalf("%s: %v", name, err)
		}
	})
	u.wait()
}

func (u *user) centre(row, col int) ink.Point {
	return u.stage.Locate(grid.Cell{Row: row, Col: col}).Centre()
}

// drag takes row, col, row, col…
func (u *user) drag(cells ...int) {
	for i := 0; i < len(cells); i += 2 {
		phase := map[bool]control.Phase{true: control.Down, false: control.Moved}[i == 0]
		u.stage.Pointer(control.Pointer{Phase: phase, At: u.centre(cells[i], cells[i+1])})
	}
	u.stage.Pointer(control.Pointer{Phase: control.Up, At: u.centre(cells[len(cells)-2], cells[len(cells)-1])})
	u.wait()
}

func (u *user) press(keys ...string) {
	for _, name := range keys {
		name, shift := strings.CutPrefix(name, "Shift+")
		if key := (control.Key{Name: name, Shift: shift}); !u.stage.Key(key) {
			u.panel.Key(key)
		}
		u.wait()
	}
}

func (u *user) sees() string {
	var lines []string
	for node := range u.panel.Screen().All() {
		lines = append(lines, strings.Join([]string{node.Label, node.Value, node.Help}, " | "))
		if node.Refusal != nil {
			lines = append(lines, node.Refusal.Message)
		}
		for _, row := range node.Rows {
			lines = append(lines, strings.Join(row, " | "))
		}
	}
	return strings.Join(lines, "\n")
}

func (u *user) expect(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if seen := u.sees(); !strings.Contains(seen, text) {
			u.t.Errorf("%q is not in:\n%s", text, seen)
		}
	}
}

// grid is the present world, with slashes between rows.
func (u *user) grid() string {
	doc := document.New(u.Run.World())
	return strings.ReplaceAll(strings.TrimSpace(strings.Split(doc.Encode(), `"""`)[1]), "\n", "/")
}

func (u *user) expectGrid(want string) {
	u.t.Helper()
	if got := u.grid(); got != want {
		u.t.Errorf("the world is %s, want %s", got, want)
	}
}

func (u *user) hash() string { return u.Current().Hash() }
