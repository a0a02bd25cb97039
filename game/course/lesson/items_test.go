package lesson

import (
	"testing"

	"qplayground/maps/document"
)

func TestMeasuresKnowOfItems(t *testing.T) {
	doc := must(document.Decode(`
		agents = [{ gamma = 0.5 }]
		[world]
		grid = "KS.DG"
		stay = true
		tiles = { K = { gives = "key" }, D = { needs = "key" } }`))
	for _, claim := range []string{
		"best_q(0, 3 with key, right) = 10", "best_q((0, 3) with key, stay) = 5", "best_q(0, 1, left) = 0.625", "best_steps = 5",
		"best_chance(0, 0) = 1", "best_chance(0, 4) = 1", "best_chance(0, 4 with key) = 1",
	} {
		if !at(doc, 0).meets(claim) {
			t.Errorf("%s does not hold", claim)
		}
	}
}
