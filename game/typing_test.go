//go:build e2e

package game_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"qplayground/game/draw/ink"
)

func TestE2EWhatWasTypedIsUsedInAWindow(t *testing.T) {
	const link = "#grid=....../....../S....G&autoplay=0"
	s, l := newSession(t), layOut(t, link, 1280, 760)
	s.start(link)
	gamma := l.control("gamma/field")
	besideDigits := gamma.Add(-20, 0)

	s.click(l.control("tool-wall"))
	s.click(gamma)
	s.send("type 99")
	s.click(l.control("step"))
	s.expectColor(besideDigits, ink.Light.BadWash)
	s.click(l.corner(0, 1))
	// The focus is back in the field, with its text selected.
	s.send("type 0.5")
	s.click(l.corner(0, 3))
	s.expectColor(besideDigits, ink.Light.Card)

	s.send("key ctrl+s")
	s.send("type mine")
	s.send("key Return")
	var saved string
	s.eventually("the saved file", func() bool {
		text, _ := os.ReadFile(filepath.Join(s.folder, "mine.toml"))
		saved = string(text)
		return saved != ""
	})
	if !strings.Contains(saved, "\n...#..\n") || !strings.Contains(saved, "gamma = 0.5\n") || strings.Contains(saved, "\nstep = ") {
		t.Errorf("it saved:\n%s", saved)
	}
}
