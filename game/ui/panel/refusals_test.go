package panel_test

import (
	"os"
	"path/filepath"
	"testing"

	"qplayground/game/app/host"
	"qplayground/game/app/script"
	"qplayground/game/ui/control"
)

func (u *user) expectField(id, value string, refused bool) {
	u.t.Helper()
	if n := u.panel.Screen().Find(id); n.Value != value || (n.Refusal != nil) != refused {
		u.t.Errorf("%s holds %q with the refusal %+v, want %q and %v", id, n.Value, n.Refusal, value, refused)
	}
}

func TestARefusedValueStopsEverythingUntilItIsPutRight(t *testing.T) {
	for way, test := range map[string]struct {
		event control.Event
		want  string
	}{
		"typing":       {control.Event{ID: "gamma", Value: "0.5"}, "0.5"},
		"sliding":      {control.Event{ID: "gamma", Value: "25", Slid: true}, "0.25"},
		"putting back": {control.Event{ID: "gamma", PutBack: true}, "0.9"},
	} {
		u := on(t, "#grid=S.G&gamma=0.9")
		u.use("gamma", "99")
		u.use("alpha", "0.3")
		u.use("play")
		u.use("tabs", "world")
		u.press(".")
		u.expectField("gamma", "99", true)
		u.expectField("alpha", "0.3", false)
		if got := u.panel.Screen().Find("gamma").Refusal.Reminders; got != 3 || u.Run.Step() != 0 || u.panel.Screen().Find("play").Label != "Play" {
			t.Errorf("%d of 3 actions were stopped, and the run is at step %d", got, u.Run.Step())
		}
		u.panel.Handle(test.event)
		u.use("step")
		u.expectField("gamma", test.want, false)
		if u.Run.Step() != 1 {
			t.Errorf("Step does not work after %s", way)
		}
	}
}

func TestARefusalEndsWhenAScriptSetsTheValue(t *testing.T) {
	u := on(t, "#grid=S.G")
	u.use("gamma", "99")
	u.call("set", script.Args{"name": "gamma", "value": 0.7})
	u.expectField("gamma", "0.7", false)
}

func TestAFileNameOpensOnlyWhenAskedTo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "other.toml")
	if err := os.WriteFile(path, []byte("[world]\ngrid = 'SG'"), 0o600); err != nil {
		t.Fatal(err)
	}
	h := freshHost()
	h.Files = host.Disk{}
	u := visit(t, h, "#grid=S..G")
	u.use("open")
	u.use("pick-file")
	u.use("file-name", path)
	u.expectGrid("S..G")
	u.use("open-named")
	u.expectGrid("SG")
}
