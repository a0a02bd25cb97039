package figure

import (
	"math"

	"qplayground/game/draw/ink"
)

const (
	nameHeight = 19.0
	boardGap   = 14.0
	legendGap  = 5.0
	// The plot keeps within these sizes.
	lowestPlot, highestPlot   = 110.0, 420.0
	narrowestPlot, widestPlot = 220.0, 680.0
	// A plot that is not required is folded away rather than make states smaller than this.
	smallestBesidePlot = 30.0
	// With less height than this for the boards, the more important of boards and plot takes it all.
	lowestBoards = 50.0
)

// A tiling is the boards in rows and columns, and the room that they take together.
type tiling struct {
	extent
	across, down float64
}

func (f *Figure) nameRoom() float64 {
	if len(f.Boards) > 1 {
		return nameHeight
	}
	return 0
}

// tile finds the number of columns of boards that gives the largest states.
func (f *Figure) tile(width, height float64) (best tiling) {
	if f.Tallest > 0 {
		height = min(height, f.Tallest)
	}
	for across := float64(len(f.Boards)); across >= 1; across-- {
		down := math.Ceil(float64(len(f.Boards)) / across)
		gaps := ink.Point{X: boardGap * (across - 1), Y: boardGap / 2 * (down - 1)}
		one := f.Boards[0].Diagram.measure((width-gaps.X)/across, (height-gaps.Y)/down-f.nameRoom())
		if one.state > best.state*1.1 {
			best = tiling{extent{across*one.width + gaps.X, down*(one.height+f.nameRoom()) + gaps.Y, one.state}, across, down}
		}
	}
	return best
}

// A plan divides an area. Its state size says how good it is for the boards.
type plan struct {
	boards, legend, plot ink.Rect
	state                float64
}

// NaturalHeight is the height that suits a width, where there is a choice.
func (f *Figure) NaturalHeight(width, tallestBoards float64) float64 {
	height := 0.0
	if f.PlotRank != PlotOnly {
		height = f.tile(width, tallestBoards).height + legendGap + f.legend.height(width, math.Inf(1))
	}
	switch f.PlotRank {
	case NoPlot:
	case PlotIfRoom, PlotRequired:
		height += max(160, min(width*0.27, 260))
	case PlotFirst, PlotOnly:
		height += max(240, width*0.55)
	}
	return math.Ceil(height)
}

// Arrange places everything within an area. The boards come first, and the
// plot goes beside them or below them, whichever leaves them larger.
func (f *Figure) Arrange(area ink.Rect, camera *Camera, density float64) {
	if f.PlotRank == PlotOnly {
		f.plotArea = area
		return
	}
	zoomed := camera.Zoom > 1
	chosen := f.bestPlan(area, f.PlotRank, zoomed)
	switch {
	case f.PlotRank == PlotFirst && chosen.boards.H < lowestBoards:
		chosen = plan{plot: area}
	case f.PlotRank == PlotIfRoom && area.H < 4*lowestPlot || chosen.boards.H < lowestBoards:
		if folded := f.bestPlan(area, NoPlot, zoomed); worthFolding(chosen, folded) {
			chosen = folded
		}
	}
	f.legend.area, f.plotArea = chosen.legend, chosen.plot
	f.placeBoards(chosen.boards, camera, density)
}

func (f *Figure) placeBoards(room ink.Rect, camera *Camera, density float64) {
	tiles := f.tile(room.W, room.H)
	width, height := (room.W+boardGap)/tiles.across, (room.H+boardGap/2)/tiles.down
	for i, board := range f.Boards {
		column, row := float64(i%int(tiles.across)), float64(i/int(tiles.across))
		board.area = ink.Rect{X: room.X + column*width, Y: room.Y + row*height + f.nameRoom(), W: width - boardGap, H: height - boardGap/2 - f.nameRoom()}
		board.Placement = board.Diagram.place(board.area, camera, density)
	}
}

// worthFolding reports whether the boards gain enough by taking the plot's room.
func worthFolding(shared, folded plan) bool {
	gain := folded.state / shared.state
	return shared.state < smallestBesidePlot && gain > 1.25 || shared.state < 2*smallestBesidePlot && gain > 1.6
}

func (f *Figure) bestPlan(area ink.Rect, rank PlotRank, zoomed bool) plan {
	stacked := f.stacked(area, rank, zoomed)
	if beside, possible := f.beside(area, rank, zoomed); possible && f.Tallest == 0 && beside.state > stacked.state*1.08 {
		return beside
	}
	return stacked
}

// stacked puts the legend under the boards, and gives the plot what is left.
func (f *Figure) stacked(area ink.Rect, rank PlotRank, zoomed bool) plan {
	legendHeight, plotHeight := f.legend.height(area.W, area.H*0.4), 0.0
	switch rank {
	case PlotIfRoom, PlotRequired:
		plotHeight = max(lowestPlot, area.H*0.22)
	case PlotFirst:
		plotHeight = max(lowestPlot, area.H*0.5)
	case NoPlot, PlotOnly:
	}
	room := area.H - legendGap - legendHeight
	tiles := f.tile(area.W, room-plotHeight)
	if !zoomed && rank != NoPlot {
		plotHeight = max(plotHeight, min(math.Floor(room-tiles.height), highestPlot))
	}
	p, rest := plan{state: tiles.state}, area
	if rank == PlotFirst {
		p.plot, rest = rest.CutTop(plotHeight)
		p.plot.H -= legendGap
	}
	if !zoomed {
		// What nothing needs is shared above and below, so that the legend stays by the boards.
		spare := math.Floor(max(0, room-plotHeight-tiles.height) / 2)
		rest.Y, rest.H, room = rest.Y+spare, rest.H-2*spare, room-2*spare
	}
	p.boards, rest = rest.CutTop(max(0, room-plotHeight))
	_, rest = rest.CutTop(legendGap)
	p.legend, rest = rest.CutTop(legendHeight)
	if rank == PlotIfRoom || rank == PlotRequired {
		p.plot = rest
	}
	return p
}

// beside puts the legend and the plot in a column to the right of the boards.
func (f *Figure) beside(area ink.Rect, rank PlotRank, zoomed bool) (p plan, possible bool) {
	width, widest := max(narrowestPlot, area.W*0.27), widestPlot
	switch rank {
	case NoPlot:
		width, widest = narrowestPlot, rampWidth
	case PlotFirst:
		width = max(narrowestPlot, area.W*0.55)
	case PlotIfRoom, PlotRequired, PlotOnly:
	}
	room := area.W - boardGap
	tiles := f.tile(room-width, area.H)
	if !zoomed {
		width = max(width, min(math.Floor(room-tiles.width), widest))
	}
	boards, column := area.CutLeft(room - width)
	_, column = column.CutLeft(boardGap)
	legendHeight, plotHeight := f.legend.height(width, math.Inf(1)), 0.0
	if rank != NoPlot {
		plotHeight = max(lowestPlot, min(area.H-legendHeight, max(tiles.height-legendHeight, width*0.6), highestPlot))
	}
	spare := area.H - legendHeight - plotHeight
	column.Y += math.Floor(spare / 2)
	p = plan{boards: boards, state: tiles.state}
	p.legend, column = column.CutTop(legendHeight)
	p.plot, _ = column.CutTop(plotHeight)
	return p, spare >= 0 && boards.W > 0
}
