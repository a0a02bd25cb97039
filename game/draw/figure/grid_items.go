package figure

import (
	"slices"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
)

// This file draws keys, doors and coins.

func (k tileKind) isItem() bool { return k == coinTile || k == keyTile || k == doorTile }

// ground is the colour of a tile that takes its whole cell. A key or a coin lies on a wash.
func (k tileKind) ground(theme *ink.Theme) ink.Color {
	if k == coinTile || k == keyTile {
		return theme.Card.Mix(theme.Reward, 0.24)
	}
	return k.color(theme)
}

// kindAt is how a cell looks on this board, where a door may be open and a key gone.
func (g *Grid) kindAt(cell grid.Cell, tile *grid.Tile) tileKind {
	if tile.Needs == "" && tile.Gives == "" {
		return kindOf(g.world, tile)
	}
	if g.world.Locked(cell, g.combination) {
		return doorTile
	}
	left := *tile
	left.Needs = ""
	if g.world.Holds(g.combination, tile.Gives) {
		left.Gives = ""
	}
	return kindOf(g.world, &left)
}

var (
	// An item whose name begins with a colour has it. The rest take these in turn, after gold.
	colorWords = []string{"blue", "red", "green", "purple", "grey"}
	keyColors  = []ink.Color{ink.RGB(0x5aa2ff), ink.RGB(0xff6b5e), ink.RGB(0x4fcf7a), ink.RGB(0xc08bff), ink.RGB(0xb8c0cc)}
	itemEdge   = ink.RGB(0x4a2f05)
)

// itemColor is shared by a key and its doors.
func (p *pen) itemColor(world *grid.World, name string) ink.Color {
	first, _, _ := strings.Cut(name, " ")
	if at := slices.Index(colorWords, first); at >= 0 {
		return keyColors[at]
	}
	if at := slices.Index(world.Items(), grid.Item{Name: name}); at > 0 && name != "" && first != "yellow" {
		return keyColors[(at-1)%len(keyColors)]
	}
	return p.theme.Reward
}

// item draws a key, a door or a coin, with a dark edge that shows on any ground.
func (p *pen) item(kind tileKind, at ink.Point, size float64, color ink.Color) {
	edge := max(1.5, size/14)
	if kind == coinTile {
		ink.Disc(p.canvas, at, size*0.46+edge/2, itemEdge)
		ink.Disc(p.canvas, at, size*0.46, color)
		ink.Ring(p.canvas, at, size*0.39, max(0.7, size/36), color.Mix(itemEdge, 0.35))
		return
	}
	shape := ink.Icons["key"]
	if kind == doorTile {
		shape = ink.Icons["door"]
	}
	p.canvas.Shape(shape, at, size, edge, itemEdge)
	p.canvas.Shape(shape, at, size, 0, color)
}

// itemOf is the name of what a key gives or a door needs.
func itemOf(kind tileKind, tile *grid.Tile) string {
	if kind == doorTile {
		return tile.Needs
	}
	return tile.Gives
}

// largeItem fills a cell in which the agent never stands: a key or coin still to be picked up, or a locked door.
func (d *gridDrawing) largeItem(box ink.Rect, kind tileKind, tile *grid.Tile) {
	at, size := box.Centre(), d.size*0.72
	if kind == coinTile {
		d.item(kind, at, size*1.05, d.theme.Reward)
		d.write(rewardText(d.world, tile), at, size*0.7, ink.Style{Size: max(9, d.size*0.27), Color: itemEdge, Bold: true})
		return
	}
	name := itemOf(kind, tile)
	var words []string
	if name != "key" {
		words = append(words, name)
	}
	if kind == keyTile && tile.Special() {
		words = append(words, rewardText(d.world, tile))
	}
	if words != nil && d.size >= 40 {
		style := ink.Style{Size: max(9, d.size*0.15), Color: kind.ground(d.theme).Legible(), Bold: true}
		d.write(strings.Join(words, " "), at.Add(0, d.size*0.35), d.size*0.9, style)
		at, size = at.Add(0, -d.size*0.1), d.size*0.6
	}
	d.item(kind, at, size, d.itemColor(d.world, name))
}

// cornerItem marks an open door, or a key that shares its cell with something else.
func (d *gridDrawing) cornerItem(cell grid.Cell, box ink.Rect) {
	tile, kind := d.world.At(cell), keyTile
	switch {
	case tile.Needs != "":
		kind = doorTile
		d.canvas.Frame(box.Inset(d.gap), d.corner, max(1.5, d.size/30), d.theme.Named("door"))
	case tile.Gives == "" || d.world.Holds(d.combination, tile.Gives):
		return
	}
	size := max(7, d.size*0.22)
	if d.moves == 8 {
		size = max(7, d.size*0.14)
	}
	inset := size/2 + 3*d.gap
	d.item(kind, ink.Point{X: box.Right() - inset, Y: box.Y + inset}, size, d.itemColor(d.world, itemOf(kind, tile)))
}

// smallestItem is the least size at which an item can be told from a dot.
const smallestItem = 10.0

// mostFarItems keeps a world that is carpeted with keys quick to draw.
const mostFarItems = 200

// farItems draws the items still to be picked up and the locked doors, larger than their cells if need be.
func (d *gridDrawing) farItems() {
	cells := d.world.ItemCells()
	for _, cell := range cells[:min(len(cells), mostFarItems)] {
		tile := d.tileAt(cell)
		if kind := d.kindAt(cell, tile); kind.isItem() && d.placed.Bounds.Contains(d.centre(cell)) {
			d.item(kind, d.centre(cell), max(smallestItem, d.size), d.itemColor(d.world, itemOf(kind, tile)))
		}
	}
}

func rewardText(world *grid.World, tile *grid.Tile) string {
	text := numeral.Reward(rewardOf(world, tile))
	if tile.Noise != 0 {
		text += "±" + numeral.Digits(tile.Noise, 3)
	}
	return text
}
