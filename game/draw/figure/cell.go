package figure

import (
	"math"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/run/numeral"
	"qplayground/maps/grid"
)

// Cell sizes at which numbers appear.
const (
	showsCellValue   = 56.0
	showsArrowValues = 112.0
	showsEightValues = 170.0
)

var white = ink.RGB(0xffffff)

// tileColor tells a goal from a pit by whether it pays more than walking on.
func (p *painter) tileColor(tile *grid.Tile) ink.Color {
	switch {
	case tile.Wall:
		return p.theme.Wall
	case tile.Then == grid.BackToStart:
		return p.theme.Cliff
	case tile.Then == grid.Jump:
		return p.theme.Jump
	case tile.Then == grid.Continue && tile.Special():
		return p.theme.Reward
	case tile.Then == grid.Continue:
		return p.theme.Accent
	}
	switch reward, step := p.reward(tile), p.world.Keys.Number("step_reward"); {
	case reward < min(step, 0):
		return p.theme.Pit
	case reward == 0 && step >= 0:
		return p.theme.Exit
	}
	return p.theme.Goal
}

func (p *painter) reward(tile *grid.Tile) float64 {
	if tile.Pays {
		return tile.Reward
	}
	return p.world.Keys.Number("step_reward")
}

// solid reports whether the tile takes the whole cell, with no arrows.
func (p *painter) solid(cell grid.Cell, tile *grid.Tile) bool {
	return tile.Then != grid.Continue && tile.OnLeave || p.Compiled.MDP.Permitted(p.world.State(cell)) == 0
}

func (p *painter) ground(cell grid.Cell, tile *grid.Tile) {
	color := p.theme.Floor
	switch value := p.Layer.Cells[p.world.State(cell)]; {
	case p.solid(cell, tile):
		return
	case math.IsNaN(value):
	case p.Layer.arrow == nil:
		color = p.color(value)
	default:
		color = p.theme.Card.Mix(p.color(value), p.theme.Tint)
	}
	p.canvas.Rect(p.Grid.Rect(cell).Inset(p.gap), p.corner(), color)
}

func (p *painter) corner() float64 { return min(6, p.Grid.Cell*0.08) }

func (p *painter) contents(cell grid.Cell, tile *grid.Tile) {
	state, box := p.world.State(cell), p.Grid.Rect(cell)
	value := p.Layer.Cells[state]
	switch {
	case p.solid(cell, tile):
		// It goes over the route, which so stops at its edge.
		if p.canvas.Rect(box.Inset(p.gap), p.corner(), p.tileColor(tile)); !tile.Wall {
			p.solidLabel(box, tile, value)
		}
		return
	case p.Layer.arrow != nil:
		p.arrows(state, box)
	case !math.IsNaN(value) && box.W >= 26:
		p.fitted(numeral.Digits(value, 3), box.Centre().Add(0, -box.W*0.22), box.W*0.8,
			ink.Style{Size: min(20, max(9, box.W*0.22)), Color: p.color(value).Legible(), Bold: true})
	}
	if tile.Start {
		ink.Disc(p.canvas, box.Centre(), box.W*0.1, p.theme.Card)
		ink.Ring(p.canvas, box.Centre(), box.W*0.1, max(1.5, box.W*0.034), p.theme.Accent)
	}
	if tile.Special() {
		p.badge(box, tile)
	}
}

// fitted centres text, shrinking it to a width in whole sizes so that glyphs are reused.
func (p *painter) fitted(text string, at ink.Point, width float64, style ink.Style) {
	style.Align = ink.Centre
	style.Size = math.Floor(min(style.Size, style.Size*width/style.Width(text)))
	if style.Size >= 6 {
		p.canvas.Text(text, at, style)
	}
}

func (p *painter) solidLabel(box ink.Rect, tile *grid.Tile, value float64) {
	style := ink.Style{Size: min(26, max(10, box.W*0.26)), Color: white, Bold: true}
	room := box.W * 0.86
	switch tile.Then {
	case grid.BackToStart:
		style.Color = p.theme.CliffText
		style.Size = min(style.Size, max(10, box.W*0.22))
	case grid.End:
		p.canvas.Frame(box.Inset(p.gap+math.Round(box.W*0.06)), p.corner()/2, max(1, box.W/56), white)
		room = box.W * 0.7
	}
	var small string
	if tile.Noise != 0 {
		small = "±" + numeral.Digits(tile.Noise, 3)
	}
	if tile.Then == grid.Jump && !tile.OnLeave {
		small = strings.TrimSpace(small + " jump")
	}
	if tile.OnLeave && !math.IsNaN(value) {
		small += " " + p.Layer.Symbol + " " + p.Layer.label(value)
	}
	at := box.Centre()
	if small != "" && box.W >= 40 {
		p.fitted(small, at.Add(0, box.W*0.2), room, ink.Style{Size: min(14, max(9, box.W*0.15)), Color: style.Color})
		at.Y -= box.W * 0.07
	}
	p.fitted(numeral.Reward(p.reward(tile)), at, room, style)
}

// badge shows the reward of a cell that also has arrows.
func (p *painter) badge(box ink.Rect, tile *grid.Tile) {
	color, text := p.tileColor(tile), numeral.Reward(p.reward(tile))
	if tile.Noise != 0 {
		text += "±" + numeral.Digits(tile.Noise, 3)
	}
	p.canvas.Frame(box.Inset(p.gap), p.corner(), max(1.5, box.W/36), color)
	style := ink.Style{Size: math.Round(min(14, max(8, box.W*0.16))), Color: color.Legible(), Bold: true}
	tab := ink.Rect{X: box.X + p.gap, Y: box.Y + p.gap, W: min(box.W-2*p.gap, style.Width(text)+style.Size*0.6), H: style.Size * 1.35}
	p.canvas.Rect(tab, p.corner(), color)
	p.fitted(text, tab.Centre(), tab.W-2, style)
}

func (p *painter) arrows(state int, box ink.Rect) {
	permitted, best := p.Compiled.MDP.Permitted(state), p.Layer.best(state)
	centre, size := box.Centre(), box.W
	numbered := size >= showsArrowValues
	if p.world.Moves() == 8 {
		if numbered = size >= showsEightValues; numbered {
			size *= 0.68
		}
	}
	edge := max(0.6, min(1.5, size/56))
	for action := range permitted.All() {
		a := p.Layer.arrow(state, action)
		// Until something sets the best apart, all are drawn alike.
		prominent := best.Has(action) && (best != permitted || !a.neutral)
		shape, length, color := p.usual[action], size, p.theme.Unlearned
		if a.length > 0 {
			length *= a.length
		}
		if !a.neutral {
			color = p.color(a.value)
		}
		if prominent {
			shape = p.prominent[action]
		}
		switch {
		case a.untried && !a.neutral:
			// A network has values for what it has never tried, so the edge takes their colour.
			if prominent && size >= 30 {
				p.canvas.Shape(shape, centre, length, edge*4, p.outline(a))
			}
			p.canvas.Shape(shape, centre, length, edge*1.7, color)
		case a.untried && prominent:
			p.canvas.Shape(shape, centre, length, edge, p.theme.Soft)
		case a.untried:
			p.canvas.Shape(shape, centre, length, edge*0.8, color)
		case prominent && size >= 30:
			// The fill goes on top, so the outline lies outside it and hides none of its colour.
			p.canvas.Shape(shape, centre, length, 2*edge, p.outline(a))
			fallthrough
		default:
			p.canvas.Shape(shape, centre, length, 0, color)
		}
		if a.wrong {
			p.cross(p.along(box, action, 0.28*size/box.W), size)
		}
		if numbered && (!a.untried || !a.neutral) {
			p.arrowNumber(box, action, a.value, prominent)
		}
	}
	if value := p.Layer.Cells[state]; !numbered && size >= showsCellValue && p.world.Moves() == 4 && !math.IsNaN(value) && !p.Layer.unmarked {
		// The corner is clear of the arrows as long as the number stays short.
		p.fitted(p.Layer.label(value), centre.Add(-size*0.275, size*0.385), size*0.37, ink.Style{Size: min(12, size*0.16), Color: p.theme.Text})
	}
}

func (p *painter) outline(a arrow) ink.Color {
	if a.neutral {
		return p.theme.Soft
	}
	return p.theme.Text
}

// along is a point some cell widths from a cell's centre in an action's direction.
func (p *painter) along(box ink.Rect, action int, distance float64) ink.Point {
	direction, length := grid.Directions[action], box.W*distance/reach(action)
	return box.Centre().Add(float64(direction.Col)*length, float64(direction.Row)*length)
}

func (p *painter) cross(at ink.Point, size float64) {
	ink.Disc(p.canvas, at, max(3.5, size*0.095), p.theme.Pit)
	p.canvas.Shape(ink.Icons["close"], at, max(5, size*0.15), 0, white)
}

// numberPlaces puts each of four arrows' numbers beside it, like a pinwheel.
var numberPlaces = [4]ink.Point{{X: 0.28, Y: -0.39}, {X: 0.3, Y: 0.23}, {X: -0.28, Y: 0.39}, {X: -0.3, Y: -0.23}}

func (p *painter) arrowNumber(box ink.Rect, action int, value float64, prominent bool) {
	text := numeral.Digits(value, 3)
	if p.scale.kind == shares {
		text = p.Layer.label(value)
	}
	style := ink.Style{Size: min(15, box.W*0.1), Color: p.theme.Text, Bold: prominent}
	if p.world.Moves() == 4 {
		p.fitted(text, box.Centre().Add(numberPlaces[action].X*box.W, numberPlaces[action].Y*box.W), box.W*0.34, style)
		return
	}
	style.Size = box.W * 0.062
	p.fitted(text, p.along(box, action, 0.4+0.06*float64(action/4)), box.W*0.17, style)
}

func (p *painter) jumpLine(cell grid.Cell, tile *grid.Tile) {
	if tile.Then != grid.Jump || tile.To == cell {
		return
	}
	// The line runs between corners, to keep off the arrows.
	offset := p.Grid.Cell * 0.33
	from, to := p.Grid.Centre(cell).Add(offset, offset), p.Grid.Centre(tile.To).Add(offset, -offset)
	ink.Dashes(p.canvas, from, to, max(1.5, p.Grid.Cell/40), p.theme.Jump)
	p.canvas.Shape(ink.Icons["diamond"], to, p.Grid.Cell*0.2, 0, p.theme.Jump)
}
