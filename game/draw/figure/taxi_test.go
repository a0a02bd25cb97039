package figure

import (
	"testing"

	"qplayground/game/draw/ink"
)

func TestTheTaxisChipsFitTheirBoard(t *testing.T) {
	for width := 100.0; width < 600; width++ {
		diagram, area := &Taxi{}, ink.Rect{X: 30, W: width, H: 300}
		diagram.place(area, &Camera{}, 1)
		for _, c := range diagram.chips() {
			if c.box.W < 12 || c.box.X < area.X || c.box.Right() > area.Right()+0.01 {
				t.Fatalf("in %v the chip %q is at %v", area, c.label, c.box)
			}
		}
	}
}
