package export

import (
	"bytes"
	"image/png"

	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/insight"
	"qplayground/rl/exact"
)

// At twice this width a PNG fills a full-HD slide.
const (
	pictureWidth = 960.0
	slideHeight  = 540.0
	margin       = 20.0
	titleHeight  = 32.0
)

// boardAndPlot leaves out the plot of a run that has not begun, beside values that need no run.
func boardAndPlot(s Subject) *figure.Figure {
	layer := s.Run.Document().View.Text("layer")
	if (layer == "exact" || layer == "sweeps") && s.Run.Step() == 0 && s.Plot.Results == nil {
		return boardOnly(s)
	}
	return load(s, figure.PlotRequired)
}

func boardOnly(s Subject) *figure.Figure { return load(s, figure.NoPlot) }
func plotOnly(s Subject) *figure.Figure  { return load(s, figure.PlotOnly) }

func experimentPlot(s Subject) *figure.Figure {
	f := &figure.Figure{PlotRank: figure.PlotOnly}
	f.Plot.LoadExperiment(s.Results, s.Run.Document().Experiment)
	return f
}

func load(s Subject, rank figure.PlotRank) *figure.Figure {
	var in insight.Insight
	f, plot := &figure.Figure{PlotRank: rank, Decimals: s.Options.Decimals}, figure.PlotSource{}
	f.Plot.Smoothing = s.Options.Smoothing
	if rank != figure.NoPlot {
		plot = s.wholePlot()
	}
	in.Compute(s.Run, partsShown(s.Run, plot, rank), s.Pause)
	s.show(f, s.Run, &in, plot)
	return f
}

// wholePlot recovers the whole of a trail, which the screen may not have finished doing.
func (s Subject) wholePlot() figure.PlotSource {
	plot, probe := s.Plot, run.Probe{Kind: s.Run.Document().View.Text("plot")}
	if plot.Trail != nil {
		probe = plot.Trail.Probe
	}
	if plot.Results == nil && !probe.PerEpisode() {
		plot.Trail = &run.Trail{Probe: probe}
		plot.Trail.Recover(s.Run, s.Pause)
		plot.Trail.Note(s.Run)
	}
	return plot
}

// partsShown is what a figure needs beyond the optimal values. No figure shows a score.
func partsShown(r *run.Run, plot figure.PlotSource, rank figure.PlotRank) insight.Parts {
	if rank != figure.NoPlot && plot.Results == nil && plot.Trail == nil && r.Document().View.Text("plot") == "return" {
		return insight.Baselines
	}
	return 0
}

func (s Subject) show(f *figure.Figure, r *run.Run, in *insight.Insight, plot figure.PlotSource) {
	var sweeps *exact.Sweeps
	if r.Document().View.Text("layer") == "sweeps" {
		sweeps = valueIteration(r, s.Agent)
	}
	f.Scale = f.LoadBoards(r, in, sweeps)
	f.LoadPlot(r, in, plot)
}

// valueIteration has swept as far as the view says.
func valueIteration(r *run.Run, agent int) *exact.Sweeps {
	sweeps := exact.NewSweeps(r.MDP(), r.Agents[agent].Settings().Gamma)
	for range int(r.Document().View.Number("sweeps")) {
		sweeps.Sweep()
	}
	return sweeps
}

// page gives the area to lay a figure out in, and the pixels in one of its units.
// A picture larger than the usual has larger type, so that it reads the same on a slide.
func (o Options) page(f *figure.Figure, usualWidth, usualScale float64) (page ink.Rect, scale float64) {
	page, scale = ink.Rect{W: usualWidth}, usualScale
	if o.Width > 0 {
		scale = max(1, float64(o.Width)/pictureWidth)
		if o.Height > 0 {
			scale = max(1, min(scale, float64(o.Height)/slideHeight))
		}
		page = ink.Rect{W: float64(o.Width) / scale, H: float64(o.Height) / scale}
	}
	if page.H == 0 {
		page.H = f.NaturalHeight(page.W-2*margin, page.W*0.56) + titleHeight + 2*margin
	}
	return page, scale
}

func paint(canvas ink.Canvas, page ink.Rect, f *figure.Figure, theme *ink.Theme, title, note string) {
	canvas.Rect(page, 0, theme.Card)
	heading, area := page.Inset(margin).CutTop(titleHeight)
	small, large := ink.Style{Size: 13, Color: theme.Soft, Align: ink.Right}, ink.Style{Size: 19, Color: theme.Text, Bold: true}
	canvas.Text(note, ink.Point{X: heading.Right(), Y: heading.Y + 10}, small)
	canvas.Text(large.Fit(title, heading.W-small.Width(note)-16), ink.Point{X: heading.X, Y: heading.Y + 10}, large)
	f.Arrange(area, &figure.Camera{}, canvas.Scale())
	f.Draw(canvas, theme)
}

func picture(compose func(Subject) *figure.Figure) func(Subject, string) ([]byte, error) {
	return func(s Subject, format string) ([]byte, error) {
		f, doc := compose(s), s.Run.Document()
		note := ""
		if f.PlotRank != figure.PlotOnly {
			note = figure.Stamp(s.Run)
		} else if f.Boards != nil && s.Plot.Results == nil {
			note = figure.Progress(s.Run)
		}
		if format == "svg" {
			page, scale := s.Options.page(f, pictureWidth, 1)
			canvas := ink.NewSVG(page.W*scale, page.H*scale, doc.Title())
			paint(ink.Magnify(canvas, scale), page, f, s.Theme, doc.Title(), note)
			return canvas.Bytes(), nil
		}
		page, scale := s.Options.page(f, pictureWidth, 2)
		canvas := ink.NewRaster(page.W, page.H, scale)
		canvas.Pause = s.Pause
		paint(canvas, page, f, s.Theme, doc.Title(), note)
		out := &pausing{pause: s.Pause}
		err := png.Encode(out, canvas.Image)
		return out.Bytes(), err
	}
}

// A pausing buffer lets the screen have a turn while an encoder writes to it.
type pausing struct {
	bytes.Buffer
	pause func() bool
}

func (b *pausing) Write(data []byte) (int, error) {
	b.pause()
	return b.Buffer.Write(data)
}
