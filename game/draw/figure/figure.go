package figure

import (
	"math"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
)

// A Figure is the boards of all the agents, their shared legend, and a plot.
type Figure struct {
	Boards []*Board
	// Names go above the boards, if there are several.
	Names []string
	Scale Scale
	// Caption sits beside the legend, in the colour of a warning if Alarm is set.
	Caption string
	Alarm   bool
	Plot    Plot
	// PlotShare is the least share of the height that the plot gets: 0 hides it, 1 the boards.
	PlotShare float64

	legendStrip, plotArea ink.Rect
}

const (
	legendHeight = 30.0
	nameHeight   = 22.0
	windHeight   = 16.0
	boardGap     = 14.0
	lowestPlot   = 110.0
	highestPlot  = 420.0
)

func (f *Figure) world() *grid.World { return f.Boards[0].Compiled.World }

func (f *Figure) margins() (above, below float64) {
	if len(f.Boards) > 1 {
		above = nameHeight
	}
	if f.world().Keys.Has("wind") {
		below = windHeight
	}
	return above, below
}

// tiling finds the number of columns of boards that gives the largest cells,
// and the height that they then need.
func (f *Figure) tiling(width, height float64) (columns int, cell, needed float64) {
	above, below := f.margins()
	for across := len(f.Boards); across >= 1; across-- {
		down := math.Ceil(float64(len(f.Boards)) / float64(across))
		size := FitCell(f.world(), (width-boardGap*float64(across-1))/float64(across), (height-boardGap/2*(down-1))/down-above-below)
		if size > cell*1.1 {
			columns, cell = across, size
			needed = down*(size*float64(f.world().Rows())+above+below) + boardGap/2*(down-1)
		}
	}
	return columns, cell, needed
}

// NaturalHeight is the height that suits a width, where there is a choice.
func (f *Figure) NaturalHeight(width, tallestBoards float64) float64 {
	height := 0.0
	if f.PlotShare < 1 {
		_, _, height = f.tiling(width, tallestBoards)
		height += legendHeight
	}
	if f.PlotShare > 0 {
		height += max(170, min(width*0.3, 300), f.PlotShare*width*0.55)
	}
	return math.Ceil(height)
}

// Arrange places everything within an area. The plot goes below the boards, or
// beside them if that leaves them larger.
func (f *Figure) Arrange(area ink.Rect, camera *Camera, scale float64) {
	if f.plotArea = area; f.PlotShare >= 1 {
		return
	}
	plotHeight := 0.0
	if f.PlotShare > 0 && area.H >= 2*lowestPlot {
		plotHeight = max(lowestPlot, area.H*f.PlotShare)
	}
	boards, _ := area.CutTop(area.H - legendHeight - plotHeight)
	_, stacked, needed := f.tiling(boards.W, boards.H)
	left, right := area.CutLeft(area.W * (0.9 - f.PlotShare))
	if _, beside, _ := f.tiling(left.W, left.H-legendHeight); plotHeight > 0 && right.W > 290 && beside > stacked*1.2 {
		boards, f.legendStrip = left.CutTop(left.H - legendHeight)
		_, f.plotArea = right.CutLeft(2 * boardGap)
		spare := max(0, f.plotArea.H-highestPlot)
		f.plotArea.Y, f.plotArea.H = f.plotArea.Y+spare/2, f.plotArea.H-spare
	} else {
		if plotHeight > 0 && camera.Zoom <= 1 {
			boards.H = math.Ceil(max(needed, area.H-legendHeight-highestPlot))
		}
		_, rest := area.CutTop(boards.H)
		f.legendStrip, f.plotArea = rest.CutTop(legendHeight)
	}

	columns, _, _ := f.tiling(boards.W, boards.H)
	above, below := f.margins()
	down := math.Ceil(float64(len(f.Boards)) / float64(columns))
	width, height := (boards.W+boardGap)/float64(columns), (boards.H+boardGap/2)/down
	for i, board := range f.Boards {
		board.Grid = camera.Place(f.world(), ink.Rect{
			X: boards.X + float64(i%columns)*width, Y: boards.Y + float64(i/columns)*height + above,
			W: width - boardGap, H: height - boardGap/2 - above - below,
		}, scale)
	}
}

// PlotArea is where the plot was placed.
func (f *Figure) PlotArea() ink.Rect { return f.plotArea }

// Draw paints an arranged figure on a background of the theme's card colour.
func (f *Figure) Draw(canvas ink.Canvas, theme *ink.Theme) {
	if f.PlotShare < 1 {
		for i, board := range f.Boards {
			board.Draw(canvas, theme, f.Scale)
			shown := board.Grid.Bounds()
			board.Wind(canvas, theme, ink.Rect{X: shown.X, Y: shown.Bottom(), W: shown.W, H: windHeight})
			if len(f.Boards) > 1 {
				f.nameBoard(canvas, theme, i)
			}
		}
		f.legend(canvas, theme, f.legendStrip)
	}
	if f.PlotShare > 0 && f.plotArea.H >= 60 {
		f.Plot.Draw(canvas, theme, f.plotArea)
	}
}

// nameBoard heads one of several boards with its agent and, if there is room, its route.
func (f *Figure) nameBoard(canvas ink.Canvas, theme *ink.Theme, i int) {
	board := f.Boards[i]
	shown, style := board.Grid.Bounds(), ink.Style{Size: 13, Color: theme.Series[i], Bold: true}
	at, room := ink.Point{X: shown.X + 1, Y: shown.Y - nameHeight/2}, board.Grid.View.Right()-shown.X
	canvas.Text(style.Fit(f.Names[i], room), at, style)
	taken, soft, summary := style.Width(f.Names[i])+10, ink.Style{Size: 12, Color: theme.Text}, board.summary
	if soft.Width(summary) > room-taken {
		_, summary, _ = strings.Cut(summary, ": ")
	}
	if soft.Width(summary) <= room-taken {
		canvas.Text(summary, at.Add(taken, 0), soft)
	}
}
