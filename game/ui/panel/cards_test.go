package panel_test

import (
	"strconv"
	"strings"
	"testing"

	"qplayground/game/draw/ink"
)

// A phone-width embed gives a lesson's stage its natural height.
func TestAStepThatShowsThePlotDrawsItOnAPhone(t *testing.T) {
	u := on(t, "#lesson=networks&embed=1")
	u.use("lesson-next")
	for step := 3; step <= 4; step++ {
		u.use("lesson-next")
		u.stage.Resize(345, 100, 1)
		height := u.stage.NaturalHeight()
		u.stage.Resize(345, height, 1)
		u.wait()
		svg := ink.NewSVG(345, height, "")
		u.stage.Draw(svg)
		u.expect(strconv.Itoa(step) + " of 4")
		if !strings.Contains(strings.ToLower(string(svg.Bytes())), "estimate") {
			t.Errorf("step %d has no plot of the estimate", step)
		}
	}
}
