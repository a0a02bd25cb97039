package figure

import (
	"strings"

	"qplayground/game/draw/ink"
)

// A Figure is the boards of all the agents, their shared legend, and a plot.
// For larger type and strokes, arrange it in a smaller area and draw it
// through [ink.Magnify].
type Figure struct {
	Boards []*Board
	// Names go above the boards, if there are several.
	Names []string
	Scale Scale
	// Decimals is for every number on the boards, or nil to suit the scale.
	Decimals *int
	// Caption heads the legend, in the colour of a warning if Alarm is set.
	Caption string
	Alarm   bool
	Plot    Plot
	// PlotRank says how the plot shares the room with the boards.
	PlotRank PlotRank
	// Tallest, if not 0, is the height that the boards keep within. The rest then goes below them.
	Tallest float64
	// Live means that the agent and its updates may be marked.
	Live bool
	// Steady keeps the legend's keys as they are, so that nothing moves under a stroke.
	Steady bool

	// Sum is what a slide says beside the boards, or nil.
	Sum *Sum

	slide    slidePlan
	named    agentNames
	legend   legend
	plotArea ink.Rect
	pen      pen
}

// MostDecimals is the most that [Figure.Decimals] can be.
const MostDecimals = 6

// A PlotRank is how much the plot matters beside the boards.
type PlotRank uint8

// The ranks, from least to most room.
const (
	NoPlot       PlotRank = iota
	PlotIfRoom            // it is folded away if the boards would be too small
	PlotRequired          // it takes the least that it can be read in
	PlotFirst             // it takes more than the boards, and comes before them
	PlotOnly
)

// PlotArea is where the plot was placed. It is empty if the plot is not drawn.
func (f *Figure) PlotArea() ink.Rect { return f.plotArea }

// Draw paints an arranged figure on a background of the theme's card colour.
func (f *Figure) Draw(canvas ink.Canvas, theme *ink.Theme) {
	plot := f.plotArea
	if f.PlotRank != PlotOnly && f.legend.area.W > 0 {
		f.drawBoards(canvas, theme)
		unused := f.legend.draw(&f.pen, f.Caption, f.Alarm)
		if plot.Y > f.legend.area.Y {
			plot.Y, plot.H = plot.Y-unused, plot.H+unused
		}
	}
	if f.plotArea.H >= 60 {
		f.Plot.Draw(canvas, theme, plot)
	}
}

func (f *Figure) drawBoards(canvas ink.Canvas, theme *ink.Theme) {
	f.pen.begin(canvas, theme, f)
	for i, board := range f.Boards {
		board.Diagram.draw(&f.pen, board)
		if len(f.Boards) > 1 {
			f.nameBoard(canvas, theme, i)
		}
	}
}

// nameBoard heads one of several boards with its agent and, if there is room, its route.
func (f *Figure) nameBoard(canvas ink.Canvas, theme *ink.Theme, i int) {
	board, style := f.Boards[i], ink.Style{Size: 13, Color: theme.Series[i], Bold: true}
	labels := board.View.Y - board.area.Y
	at, room := ink.Point{X: board.Bounds.X + 1, Y: board.Bounds.Y - labels - nameHeight/2}, board.View.Right()-board.Bounds.X
	canvas.Text(style.Fit(f.Names[i], room), at, style)
	taken, plain, summary := style.Width(f.Names[i])+10, ink.Style{Size: 12, Color: theme.Text}, board.summary
	if plain.Width(summary) > room-taken {
		_, summary, _ = strings.Cut(summary, ": ")
	}
	if plain.Width(summary) <= room-taken {
		canvas.Text(summary, at.Add(taken, 0), plain)
	}
}
