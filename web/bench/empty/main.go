// Empty is the least that an Ebitengine program can be. Its first frame is the yardstick for ours.
package main

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{ drawn bool }

func (g *game) Update() error              { return nil }
func (g *game) Layout(w, h int) (int, int) { return w, h }

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(color.White)
	if !g.drawn {
		g.drawn = true
		println("drawn")
	}
}

func main() {
	if err := ebiten.RunGame(&game{}); err != nil {
		panic(err)
	}
}
