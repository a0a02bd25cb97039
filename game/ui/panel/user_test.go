package panel_test

import (
	"reflect"
	"slices"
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
	u.t.Helper()
	u.panel.Screen()
	u.Finish()
	u.Tick(0, 0)
	for u.Experiment.Running {
		u.panel.Screen()
		time.Sleep(time.Millisecond)
		u.Tick(0, 0)
	}
	u.panel.Screen()
	u.Think()
	for !u.Playback.Playing && !u.Insight.Current(u.Run) {
		u.panel.Screen()
		u.Think()
	}
	u.stage.Update(0)
	u.expectFresh()
}

// expectFresh catches a missed refresh: the screen that the panel has kept must be the one that a new panel builds.
func (u *user) expectFresh() {
	u.t.Helper()
	if u.Playback.Playing || u.Busy() || u.Experiment.Running {
		return // numbers that stream by are refreshed late on purpose
	}
	kept := slices.Collect(u.panel.Screen().All())
	fresh := slices.Collect((&panel.Panel{App: u.App}).Screen().All())
	if len(kept) != len(fresh) {
		u.t.Fatalf("the screen has %d nodes, and should have %d:\n%s", len(kept), len(fresh), u.sees())
	}
	shows := func(n *control.Node) []any {
		return []any{n.ID, n.Style, n.Label, n.Value, n.Help, n.On, n.Disabled, n.Position, n.Options, n.Rows}
	}
	for i, n := range kept {
		if n.Refusal == nil && !reflect.DeepEqual(shows(n), shows(fresh[i])) {
			u.t.Fatalf("the screen still shows %v, and should show %v", shows(n), shows(fresh[i]))
		}
	}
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
	return u.stage.Locate(grid.Of(u.Run.World()).State(grid.Cell{Row: row, Col: col})).Centre()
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
