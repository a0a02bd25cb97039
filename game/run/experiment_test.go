package run

import (
	"testing"

	"qplayground/maps/param"
)

func TestEverySuggestedSweepIsAllowed(t *testing.T) {
	for _, p := range param.All {
		if !Sweepable(p) {
			continue
		}
		for _, value := range param.SplitList(SuggestedValues(p.Key).(string)) {
			if _, err := p.Parse(value); err != nil {
				t.Errorf("%s: %v", p.Key, err)
			}
		}
	}
}

func TestResultsGoStaleOnlyWhenTheyWouldDiffer(t *testing.T) {
	base := []string{"algorithm", "iql", "sweep", "gamma", "values", "0.5 0.9"}
	for change, same := range map[[2]string]bool{
		{"metric", "steps"}: true, {"layer", "v"}: true, {"title", "Mine"}: true,
		{"runs", "7"}: false, {"episodes", "7"}: false, {"sweep", "alpha"}: false, {"values", "0.5"}: false,
		{"log_size", "7"}: false, {"seed", "7"}: false, {"slip", "0.1"}: false, {"expectile", "0.6"}: false,
	} {
		before, after := open(t, "cliff-walking", base...), open(t, "cliff-walking", append(base, change[:]...)...)
		if SameExperiment(before, after) != same {
			t.Errorf("after %v, the same experiment: got %v", change, !same)
		}
	}
	recorded := open(t, "cliff-walking", base...)
	imported := recorded
	imported.Log = New(recorded).Log()
	if SameExperiment(recorded, imported) {
		t.Error("a new dataset went unnoticed")
	}
}
