package figure

import (
	"math"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
)

// A tileKind is a look that tiles share.
type tileKind uint8

const (
	startTile tileKind = iota
	goalTile
	pitTile
	exitTile
	cliffTile
	jumpTile
	rewardTile
	coinTile
	keyTile
	doorTile
	wallTile
	plainTile
)

var tileNames = [...]string{
	startTile: "start", goalTile: "goal (terminal)", pitTile: "pit (terminal)", exitTile: "terminal",
	cliffTile: "cliff: back to start", jumpTile: "jump", rewardTile: "reward", wallTile: "wall",
	coinTile: "coin: reward once", keyTile: "key", doorTile: "door: needs its key",
}

// kindOf tells a goal from a pit by whether its reward is better than walking on.
func kindOf(world *grid.World, tile *grid.Tile) tileKind {
	switch {
	case tile.Wall:
		return wallTile
	case tile.Then == grid.BackToStart:
		return cliffTile
	case tile.Then == grid.Jump:
		return jumpTile
	case tile.Then == grid.Continue && tile.Needs != "":
		return doorTile
	case tile.Then == grid.Continue && tile.Gives != "":
		return keyTile
	case tile.IsCoin():
		return coinTile
	case tile.Then == grid.Continue && tile.Special():
		return rewardTile
	case tile.Then == grid.Continue && tile.Start:
		return startTile
	case tile.Then == grid.Continue:
		return plainTile
	}
	switch reward, step := rewardOf(world, tile), world.Keys().Number("step_reward"); {
	case reward < min(step, 0):
		return pitTile
	case reward == 0 && step >= 0:
		return exitTile
	}
	return goalTile
}

func (k tileKind) color(theme *ink.Theme) ink.Color {
	return [...]ink.Color{
		startTile: theme.Accent, goalTile: theme.Goal, pitTile: theme.Pit, exitTile: theme.Exit, cliffTile: theme.Cliff,
		jumpTile: theme.Jump, rewardTile: theme.Reward, wallTile: theme.Wall, plainTile: theme.Floor,
		coinTile: theme.Reward, keyTile: theme.Reward, doorTile: theme.Door,
	}[k]
}

func rewardOf(world *grid.World, tile *grid.Tile) float64 {
	if tile.Pays {
		return tile.Reward
	}
	return world.Keys().Number("step_reward")
}

// keys names the kinds of tile that the world has.
func (g *Grid) keys() []legendKey {
	if g.tileKeys != nil {
		return g.tileKeys
	}
	var present [plainTile + 1]bool
	for row := range g.world.Rows() {
		for _, tile := range g.world.Row(row) {
			if tile != grid.Plain {
				present[kindOf(g.world, tile)] = true
				present[startTile] = present[startTile] || tile.Start
				present[keyTile] = present[keyTile] || tile.Gives != ""
				present[doorTile] = present[doorTile] || tile.Needs != ""
			}
		}
	}
	g.tileKeys = []legendKey{}
	for kind := range plainTile {
		if present[kind] {
			g.tileKeys = append(g.tileKeys, legendKey{label: tileNames[kind], sample: kind.sample})
		}
	}
	if gusty(g.world) {
		g.tileKeys = append(g.tileKeys, legendKey{label: "wind, in rows, with gusts of ±1", sample: windSample})
	} else if g.world.Keys().Has("wind") {
		g.tileKeys = append(g.tileKeys, legendKey{label: "wind, in rows", sample: windSample})
	}
	if g.world.Stays() {
		g.tileKeys = append(g.tileKeys, legendKey{label: "stay", sample: staySample, needs: bestArrows | loneArrows | untriedArrows | unchangedArrows})
	}
	return g.tileKeys
}

func (k tileKind) sample(p *pen, at ink.Point) {
	if k == startTile {
		p.start(at, 6.5)
		return
	}
	if k.isItem() {
		p.item(k, at, 16, p.theme.Reward)
		return
	}
	p.canvas.Rect(ink.Square(at, 13), 3, k.color(p.theme))
}

func staySample(p *pen, at ink.Point) { ink.Disc(p.canvas, at, 5.5, p.ramp.At(0.75)) }

// solidTile goes over the route, which so stops at its edge.
func (d *gridDrawing) solidTile(cell grid.Cell, state int, tile *grid.Tile) {
	if !d.solid(state, tile) {
		return
	}
	box, kind := d.Rect(cell), d.kindAt(cell, tile)
	d.canvas.Rect(box.Inset(d.gap), d.corner, kind.ground(d.theme))
	switch {
	case kind.isItem():
	case tile.Wall && d.size >= 2*smallestDetailed:
		d.canvas.Shape(ink.Hatching, box.Centre(), d.size*0.84, 0, d.theme.Wall.Mix(ink.White, 0.09))
	case tile.Then == grid.End:
		d.canvas.Frame(box.Inset(d.gap+math.Round(d.size*0.05)), d.corner/2, max(1, d.size/64), ink.White)
	}
}

func (d *gridDrawing) solidLabel(box ink.Rect, tile *grid.Tile, value float64) {
	style, room := ink.Style{Size: max(10, d.size*0.27), Color: ink.White, Bold: true}, d.size*0.72
	if tile.Then == grid.BackToStart {
		style.Size, style.Color, room = max(10, d.size*0.23), d.theme.CliffText, d.size*0.86
	}
	var small []string
	if tile.Noise != 0 {
		small = append(small, "±"+numeral.Digits(tile.Noise, 3))
	}
	if tile.Then == grid.Jump && !tile.OnLeave {
		small = append(small, "jump")
	}
	if tile.UsedUp() {
		small = append(small, "once")
	}
	if tile.OnLeave && !math.IsNaN(value) {
		small = append(small, d.layer.Symbol+" "+d.label(value))
	}
	at := box.Centre()
	if small != nil && d.size >= 40 {
		d.write(strings.Join(small, " "), at.Add(0, d.size*0.2), room, ink.Style{Size: max(9, d.size*0.14), Color: style.Color})
		at.Y -= d.size * 0.07
	}
	d.write(numeral.Reward(rewardOf(d.world, tile)), at, room, style)
}

// rewardTab shows the reward of a cell that also has arrows, above its numbers.
func (d *gridDrawing) rewardTab(box ink.Rect, tile *grid.Tile) {
	color, text := d.theme.Reward, rewardText(d.world, tile)
	if tile.Then != grid.Continue {
		color = kindOf(d.world, tile).color(d.theme)
	}
	if tile.UsedUp() {
		text += " once"
	}
	box = box.Inset(d.gap)
	d.canvas.Frame(box, d.corner, max(1.5, d.size/36), color)
	share := 0.13
	if d.world.Moves() == 8 {
		share = 0.09
	}
	style := ink.Style{Size: wholeSize(max(8, d.size*share)), Color: color.Legible(), Bold: true}
	tab := ink.Rect{X: box.X, Y: box.Y, W: min(box.W, style.Width(text)+style.Size*0.6), H: style.Size * 1.3}
	d.canvas.Rect(tab, d.corner, color)
	d.write(text, tab.Centre(), tab.W-2, style)
}

func (d *gridDrawing) jumpLine(cell grid.Cell, _ int, tile *grid.Tile) {
	if tile.Then != grid.Jump || tile.To == cell {
		return
	}
	// The line runs between corners, to keep off the arrows.
	offset := d.size * 0.37
	from, to := d.centre(cell).Add(offset, offset), d.centre(tile.To).Add(offset, -offset)
	ink.Dashes(d.canvas, from, to, max(1.5, d.size/40), d.theme.Jump)
	d.canvas.Shape(ink.Icons["diamond"], to, d.size*0.18, 0, d.theme.Jump)
}
