package figure

import (
	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
)

// Marks are what is drawn over a board for the moment.
type Marks struct {
	// Agent is its position in cells, with X across, or nil to leave it out.
	Agent *ink.Point
	// Flag is a word beside the agent, such as "explored".
	Flag string
	// Lit are the arrows that the latest update read or wrote.
	Lit []Lit
	// Selected and Hovered are cells to outline, or nil.
	Selected, Hovered *grid.Cell
}

// A Lit arrow has a halo, and Pulse from 1 down to 0 swells it as it changes.
type Lit struct {
	Cell   grid.Cell
	Action int
	Role   Role
	Pulse  float64
}

// A Role is why an arrow is lit.
type Role uint8

// The roles of a lit arrow.
const (
	Written Role = iota
	Read
	Chosen // by the user
)

func (p *painter) marks() {
	m, size := &p.Marks, p.Grid.Cell
	for _, lit := range m.Lit {
		if p.detailed && p.Layer.arrow != nil && p.world.Contains(lit.Cell) {
			p.halo(lit)
		}
	}
	outline := func(cell *grid.Cell, width float64, color ink.Color) {
		if cell != nil && p.world.Contains(*cell) {
			p.canvas.Frame(ink.Square(p.Grid.Centre(*cell), max(size, 8)), p.corner()+1, width, color)
		}
	}
	outline(m.Hovered, 1.5, p.theme.Soft)
	outline(m.Selected, max(2, min(3, size/20)), p.theme.Accent)
	if m.Agent == nil {
		return
	}
	at, radius := p.Grid.Origin.Add((m.Agent.X+0.5)*size, (m.Agent.Y+0.5)*size), max(4, min(size*0.15, 16))
	ink.Disc(p.canvas, at, radius+max(1, radius/5), white)
	ink.Disc(p.canvas, at, radius, p.theme.Agent)
	if m.Flag != "" {
		style := ink.Style{Size: 11, Color: p.theme.Card, Bold: true, Align: ink.Centre}
		tag := ink.Rect{Y: at.Y - radius - 22, W: style.Width(m.Flag) + 12, H: 18}
		tag.X = max(p.Grid.View.X, min(at.X-tag.W/2, p.Grid.View.Right()-tag.W))
		if tag.Y < p.Grid.View.Y {
			tag.Y = at.Y + radius + 4
		}
		p.canvas.Rect(tag, 9, p.theme.Text)
		p.canvas.Text(m.Flag, tag.Centre(), style)
	}
}

func (p *painter) halo(lit Lit) {
	box, color := p.Grid.Rect(lit.Cell), [...]ink.Color{Written: p.theme.Agent, Read: p.theme.Jump, Chosen: p.theme.Accent}[lit.Role]
	radius := box.W * (0.19 + 0.07*lit.Pulse)
	at := p.along(box, lit.Action, 0.27)
	if lit.Pulse > 0 {
		ink.Disc(p.canvas, at, radius, color.Faded(0.35*lit.Pulse))
	}
	ink.Ring(p.canvas, at, radius, max(1.5, box.W/36), color)
}

// Tip draws a small card of rows near a point, within some bounds. A row's
// second text is aligned right.
func Tip(canvas ink.Canvas, theme *ink.Theme, near ink.Point, within ink.Rect, rows []TipRow) {
	const line, pad, size = 17.0, 8.0, 12.0
	box := ink.Rect{H: float64(len(rows))*line + 2*pad - 4}
	for _, row := range rows {
		box.W = max(box.W, ink.Style{Size: size, Bold: true}.Width(row.Label+"    "+row.Value)+2*pad)
	}
	if box.X = near.X + 16; box.Right() > within.Right() {
		box.X = max(within.X, near.X-16-box.W)
	}
	box.Y = max(within.Y, min(near.Y+12, within.Bottom()-box.H))
	canvas.Rect(box, 7, theme.Card)
	canvas.Frame(box, 7, 1, theme.Edge)
	for i, row := range rows {
		style, y := ink.Style{Size: size, Color: row.Color, Bold: row.Bold}, box.Y+pad-2+(float64(i)+0.5)*line
		if row.Color == 0 {
			style.Color = theme.Text
		}
		canvas.Text(row.Label, ink.Point{X: box.X + pad, Y: y}, style)
		style.Align = ink.Right
		canvas.Text(row.Value, ink.Point{X: box.Right() - pad, Y: y}, style)
	}
}

// A TipRow is one line of a [Tip]. With no colour it takes the text's.
type TipRow struct {
	Label, Value string
	Color        ink.Color
	Bold         bool
}
