package rl_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"qplayground/rl"
)

func TestValidateNamesWhatIsWrong(t *testing.T) {
	for want, outcome := range map[string]rl.Outcome{
		"must be above 0":     {Chance: math.NaN()},
		"add up to 0.5":       {Chance: 0.5},
		"not finite":          {Chance: 1, Noise: math.Inf(1)},
		"no state 3":          to(3, 0),
		"goes on in state 2,": to(2, 0),
	} {
		mdp := corridor(1, 1)
		mdp.Set(0, 0, outcome)
		if err := mdp.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", outcome, err, want)
		}
	}
	mdp := corridor(1)
	mdp.SetStarts(1)
	if mdp.Validate() == nil {
		t.Error("a terminal start was accepted")
	}
}

func TestOnlyRealChangesCountAsEdits(t *testing.T) {
	mdp := corridor(1, 1, 1)
	mdp.Set(1, 0, to(rl.Restart, 1))
	mdp.TakeEdits()
	edited := func(want ...int) {
		t.Helper()
		if got := mdp.TakeEdits(); !slices.Equal(got, want) {
			t.Errorf("the edits are %v, want %v", got, want)
		}
	}
	mdp.Set(0, 0, to(1, 1))
	mdp.SetStarts(0)
	edited()
	mdp.SetStarts(0, 2)
	edited(1)
	mdp.Set(0, 0, rl.Outcome{Chance: 0.5, Next: 1}, rl.Outcome{Chance: 0.5, Next: 2})
	edited(0)
	equal(t, "an outcome after the table has widened", mdp.Outcomes(2, 0)[0], ending(3, 1))
}
