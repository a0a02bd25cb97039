package figure

import "qplayground/game/draw/ink"

// Marks are what is drawn over a board for the moment.
type Marks struct {
	// Agent is nil to leave it out.
	Agent *AgentMark
	// Lit are the arrows that the latest update read or wrote.
	Lit []Lit
	// Selected and Hovered are states to outline, or nil.
	Selected, Hovered *int
	// Joining is the two ends of a line that is being drawn between states, or nil.
	Joining []ink.Point
}

// An AgentMark is where the agent is, or how far it has got with a move.
type AgentMark struct {
	State int
	// Moving means that it is leaving State by the outcome with this Label,
	// and Progress runs from 0 to 1 as it does.
	Moving   bool
	Label    int
	Progress float64
	// Action is the one that it is taking, and Next the state that it is coming to.
	Action, Next int
	// Flag is a word beside it, such as "explored".
	Flag string
	// Alone leaves out the frame round its state, where that colour is to mean only "updated".
	Alone bool
}

// A Lit arrow has a halo, and Pulse from 1 down to 0 makes it glow as it changes.
type Lit struct {
	State, Action int
	Role          Role
	Pulse         float64
	// Wider adds to the width of the band.
	Wider float64
}

// A Role is why an arrow is lit.
type Role uint8

// The roles of a lit arrow.
const (
	Written Role = iota
	Read
	Chosen // by the user
)

// Color is that of the role's halo.
func (r Role) Color(theme *ink.Theme) ink.Color {
	return [...]ink.Color{Written: theme.Agent, Read: theme.Read, Chosen: theme.Accent}[r]
}

// agent draws a face that looks along a direction no longer than 1.
func (p *pen) agent(at ink.Point, radius float64, looking ink.Point) {
	p.drawn |= agents
	ink.Disc(p.canvas, at, radius, ink.White)
	ink.Disc(p.canvas, at, radius-max(1, radius/8), p.theme.Agent)
	if radius < 6 {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		eye := at.Add(radius*(0.33*side+0.12*looking.X), radius*(0.12*looking.Y-0.1))
		ink.Disc(p.canvas, eye, radius*0.27, ink.White)
		ink.Disc(p.canvas, eye.Add(radius*0.1*looking.X, radius*0.1*looking.Y), radius*0.14, ink.Black)
	}
}

// flag draws a word on a tag, as near a point as some bounds allow.
func (p *pen) flag(word string, at ink.Point, within ink.Rect) {
	style := ink.Style{Size: 11, Color: p.theme.Card, Bold: true, Align: ink.Centre}
	tag := ink.Rect{Y: at.Y - 7.5, W: style.Width(word) + 12, H: 15}
	tag.X = max(within.X, min(at.X-tag.W/2, within.Right()-tag.W))
	p.canvas.Rect(tag, tag.H/2, p.theme.Text)
	p.canvas.Text(word, tag.Centre(), style)
}

// badge draws an icon on a disc.
func (p *pen) badge(icon string, at ink.Point, radius float64, color ink.Color) {
	ink.Disc(p.canvas, at, radius, color)
	p.canvas.Shape(ink.Icons[icon], at, radius*1.5, 0, color.Legible())
}

// start marks a state where episodes begin.
func (p *pen) start(at ink.Point, radius float64) {
	ink.Disc(p.canvas, at, radius, p.theme.Accent)
	p.write("S", at, 2*radius, ink.Style{Size: radius * 1.45, Color: p.theme.OnAccent, Bold: true})
}
