package rl_test

import (
	"runtime"
	"slices"
	"testing"

	"qplayground/rl"
)

// sparse copies an MDP, by way of other outcomes that leave room behind.
func sparse(dense *rl.MDP) *rl.MDP {
	mdp := rl.NewSparseMDP(dense.States(), dense.Actions())
	for state := range dense.States() {
		for action := range dense.Actions() {
			mdp.Set(state, action, slices.Repeat([]rl.Outcome{to(0, 0)}, (state+action)%4)...)
			mdp.Set(state, action, dense.Outcomes(state, action)...)
		}
	}
	mdp.SetStarts(dense.Starts()...)
	return mdp
}

func TestASparseMDPIsLearnedBitForBit(t *testing.T) {
	conform(t, func(t *testing.T, fresh func() *rl.Agent) {
		dense := fresh()
		mdp := sparse(dense.MDP())
		check(t, mdp.SetLog(dense.MDP().Log()))
		twin := fresh().CloneOnto(mdp)
		dense.Train(300)
		twin.Train(300)
		equal(t, "hash", twin.Hash(), dense.Hash())
	})
}

func TestOneWideActionCostsASparseMDPOnlyItsOwnRoom(t *testing.T) {
	var before, after runtime.MemStats
	mdp, wide := rl.NewSparseMDP(1000, 8), slices.Repeat([]rl.Outcome{{Chance: 0.001}}, 1000)
	runtime.ReadMemStats(&before)
	mdp.Set(0, 0, wide...)
	runtime.ReadMemStats(&after)
	// Room for 1,000 outcomes in every pair would be 256 MB.
	if grown := after.TotalAlloc - before.TotalAlloc; grown > 8<<20 || len(mdp.Outcomes(0, 0)) != len(wide) {
		t.Errorf("it took %d bytes", grown)
	}
}
