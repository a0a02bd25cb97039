package run

import (
	"testing"

	"qplayground/maps/document"
)

// The start must come to hold a tenth of the goal's reward, which is a colour
// that can be seen, within what the opening world plays in nine seconds.
func TestValueReachesTheStartWithinTenSecondsOnMostSeeds(t *testing.T) {
	reaches := func(doc document.Document) bool {
		r := New(doc)
		r.Advance(int64(9 * doc.View.Number("speed")))
		return r.Agents[0].StartValue() > 1
	}
	doc := open(t, document.OpeningMap)
	if !reaches(doc) {
		t.Error("it does not on the seed that every visitor sees")
	}
	const seeds = 200
	reached := 0
	for seed := range seeds {
		doc.Top = doc.Top.With("seed", float64(seed))
		if reaches(doc) {
			reached++
		}
	}
	t.Logf("it does on %d of %d seeds", reached, seeds)
	if reached < seeds*9/10 {
		t.Error("that is fewer than nine in ten")
	}
}
