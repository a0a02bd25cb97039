package figure_test

import (
	"strings"
	"testing"

	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/maps/document"
	"qplayground/maps/grid"
)

func TestAThumbnailShowsStartWallAndGoalAtAnySize(t *testing.T) {
	for _, side := range []int{3, 12, 60, 512} {
		// The left half is open, the right half is wall, and the goal is in the far corner.
		line := strings.Repeat(".", side/2) + strings.Repeat("#", side-side/2)
		cells := "S" + line[1:] + "\n" + strings.Repeat(line+"\n", side-2) + line[:side-1] + "G"
		doc, err := document.Decode("[world]\ngrid = '''\n" + cells + "\n'''")
		if err != nil {
			t.Fatal(err)
		}
		for _, size := range []float64{48, 130, 400} {
			for _, theme := range []*ink.Theme{ink.Light, ink.Dark} {
				thumbnail := figure.Thumbnail{World: grid.Of(doc.World), Size: size}
				width, height := thumbnail.Extent()
				if width != size || height > size {
					t.Errorf("%d cells at %v px take %v×%v", side, size, width, height)
				}
				canvas := ink.NewRaster(width, height, 2)
				thumbnail.Draw(canvas, theme)
				seen := map[ink.Color]int{}
				for pix := canvas.Image.Pix; len(pix) > 0; pix = pix[4:] {
					seen[ink.Color(pix[0])<<24|ink.Color(pix[1])<<16|ink.Color(pix[2])<<8|ink.Color(pix[3])]++
				}
				for _, color := range []ink.Color{theme.Accent, theme.Goal, theme.Wall, theme.Floor} {
					if seen[color] < 30 {
						t.Errorf("%d cells at %v px show %d pixels of %s", side, size, seen[color], color.Hex())
					}
				}
			}
		}
	}
}
