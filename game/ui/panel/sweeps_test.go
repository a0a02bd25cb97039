package panel_test

import (
	"strings"
	"testing"

	"qplayground/game/app"
	"qplayground/game/app/script"
)

func TestValueIterationUsesTheChosenAgentsDiscount(t *testing.T) {
	u := on(t, "")
	u.call("open", script.Args{"source": `world = { grid = "S.G" }
agents = [{ gamma = 0.9 }, { gamma = 0.25 }]
view = { layer = "sweeps", sweeps = 3 }`})
	u.drag(0, 0)
	for agent, want := range map[string]float64{"agent-0": 9, "agent-1": 2.5} {
		u.use(agent)
		if sweeps, _ := u.Playback.Sweeps(); sweeps.Count() != 3 || sweeps.V(0) != want {
			t.Errorf("%s: the start is worth %v after %d sweeps, want %v", agent, sweeps.V(0), sweeps.Count(), want)
		}
	}
	u.use("agent-1")
	u.expect("Value of the start", "2.5", "0.625") // the last is a bump, then the way to the goal
	if seen := u.sees(); strings.Contains(seen, "tried 0 times") || strings.Contains(seen, "Training return") {
		t.Errorf("a learner's numbers are beside value iteration:\n%s", seen)
	}
}

func TestALinkToASweepStaysThere(t *testing.T) {
	for address, plays := range map[string]bool{"#layer=sweeps&sweeps=3": false, "#layer=sweeps": true, "#layer=sweeps&sweeps=3&autoplay=1": true} {
		a := app.New(freshHost())
		a.Opener.Start(address, "first")
		if a.Playback.Playing != plays {
			t.Errorf("%s: playing is %v", address, a.Playback.Playing)
		}
	}
}

func TestTheExportDialogSetsAPicturesSize(t *testing.T) {
	h, file := freshHost(), ""
	h.Download = func(_ string, data []byte) bool {
		file = string(data)
		return true
	}
	u := visit(t, h, "#grid=S.G&layer=exact")
	u.use("export")
	u.use("fold-picture")
	u.use("draft-size", "800x450")
	u.use("draft-decimals", "3")
	u.use("export-board-svg")
	if !strings.Contains(file, `width="800" height="450"`) || !strings.Contains(file, ">10.000<") {
		t.Errorf("got %.200s", file)
	}
}
