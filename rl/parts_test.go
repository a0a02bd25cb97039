package rl

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestCachedMaxEqualsAScan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		actions := rapid.SampledFrom([]int{1, 2, 4, 8, MaxActions}).Draw(t, "actions")
		var table Table
		table.reset(NewMDP(1, actions), 0)
		for range 200 {
			if rapid.IntRange(0, 9).Draw(t, "change") == 0 {
				table.permit(0, ActionSet(rapid.Uint64().Draw(t, "permitted")>>(MaxActions-actions)))
			} else {
				table.set(0, rapid.IntRange(0, actions-1).Draw(t, "action"), float64(rapid.IntRange(-3, 3).Draw(t, "value")))
			}
			highest, best := math.Inf(-1), ActionSet(0)
			for action := range table.rows[0].permitted.All() {
				highest = max(highest, table.Value(0, action))
			}
			for action := range table.rows[0].permitted.All() {
				best = best.with(action, table.Value(0, action) == highest)
			}
			if table.Max(0) != highest || table.Best(0) != best {
				t.Fatalf("cached %v in %b, but a scan gives %v in %b", table.Max(0), table.Best(0), highest, best)
			}
		}
	})
}

func TestQueuePopsTheHighestPriority(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		queue, priorities := newPriorityQueue(20), make([]float64, 20)
		for range 200 {
			if queue.any() && rapid.IntRange(0, 2).Draw(t, "pop") == 0 {
				item := queue.pop()
				if priorities[item] != slices.Max(priorities) {
					t.Fatalf("popped item %d of %v", item, priorities)
				}
				priorities[item] = 0
			} else {
				item, priority := rapid.IntRange(0, 19).Draw(t, "item"), rapid.Float64Range(1, 9).Draw(t, "priority")
				queue.raise(item, priority)
				priorities[item] = max(priorities[item], priority)
			}
			if queue.any() != (slices.Max(priorities) > 0) {
				t.Fatalf("any is %v with %v", queue.any(), priorities)
			}
		}
	})
}

func TestPortableMathsMatchesPackageMath(t *testing.T) {
	agree := func(name string, x, got, want float64) {
		if !(math.Abs(got-want) <= 1e-12*math.Abs(want)) {
			t.Fatalf("%s(%v) is %v, want %v", name, x, got, want)
		}
	}
	random := NewRandom(1)
	for i := range int64(50_000) {
		x := -700 * math.Pow(random.Float(), 4)
		agree("exp", x, exp(x), math.Exp(x))
		for _, y := range []float64{math.Exp(x), math.Exp(-x)} {
			agree("log", y, log(y), math.Log(y))
		}
		power := float64(i%21) / 10
		agree("shrink", power, shrink(1+i*i, power), math.Pow(float64(1+i*i), -power))
		agree("raise", float64(i%500), raise(0.99, i%500), math.Pow(0.99, float64(i%500)))
	}
	if exp(0) != 1 || exp(math.Inf(-1)) != 0 || log(1) != 0 {
		t.Errorf("exp(0), exp(−∞) and log(1) are %v, %v and %v", exp(0), exp(math.Inf(-1)), log(1))
	}
}

func TestRandomIsSplitMix64(t *testing.T) {
	var random Random
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := random.Bits(); got != want {
			t.Errorf("drew %x, want %x", got, want)
		}
	}
}

func TestNormalDrawsFollowTheBellCurve(t *testing.T) {
	const draws = 100_000
	for _, bound := range []float64{-2, -1, 0, 0.5, 2.5} {
		random, share := NewRandom(1), 0.0
		for range draws {
			if random.normal() < bound {
				share += 1.0 / draws
			}
		}
		if want := math.Erfc(-bound/math.Sqrt2) / 2; math.Abs(share-want) > 4*math.Sqrt(want*(1-want)/draws) {
			t.Errorf("%v of the draws are below %v, want %v", share, bound, want)
		}
	}
}
