package control

import (
	"encoding/base64"

	"qplayground/game/draw/ink"
)

// A Drawing is what a [Picture] shows. It must be a comparable value that never
// changes: the renderers draw it once, and again only when it or the theme differs.
type Drawing interface {
	// Extent is its size in CSS pixels.
	Extent() (width, height float64)
	// Draw paints it at the origin, on the theme's card colour.
	Draw(canvas ink.Canvas, theme *ink.Theme)
}

// An Image is a drawing as the page takes it.
type Image struct {
	Source string  `json:"source"` // a data: address
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// A Gallery remembers which pictures the page has. They travel apart from the
// tree, which is sent again whenever any part of it changes.
type Gallery struct {
	sent  map[string]Drawing
	theme *ink.Theme
}

// Changes gives an image for each picture that is new or different, by its ID, and nil for each that has gone.
func (g *Gallery) Changes(screen *Screen, theme *ink.Theme) map[string]*Image {
	changes, shown := map[string]*Image{}, map[string]Drawing{}
	for node := range screen.All() {
		if node.Drawing == nil {
			continue
		}
		shown[node.ID] = node.Drawing
		if node.Drawing != g.sent[node.ID] || theme != g.theme {
			changes[node.ID] = imageOf(node, theme)
		}
	}
	for id := range g.sent {
		if shown[id] == nil {
			changes[id] = nil
		}
	}
	g.sent, g.theme = shown, theme
	return changes
}

func imageOf(picture *Node, theme *ink.Theme) *Image {
	width, height := picture.Drawing.Extent()
	svg := ink.NewSVG(width, height, "")
	picture.Drawing.Draw(svg, theme)
	return &Image{"data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes()), width, height}
}
