package export

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"math"
	"slices"

	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/insight"
)

const (
	animationWidth = 720.0
	mostFrames     = 60
	// Every frame is held in memory until the last is drawn.
	longestAnimation = 1920
)

// animation replays the run from its beginning. Frames are closest together at
// first, when the most changes.
func animation(s Subject, _ string) ([]byte, error) {
	doc := s.Run.Document()
	if doc.Step == 0 {
		return nil, errors.New("there is nothing to animate yet: let the agent take some steps first")
	}
	if max(s.Options.Width, s.Options.Height) > longestAnimation {
		return nil, fmt.Errorf("an animation can be at most %d pixels on a side; choose a smaller size", longestAnimation)
	}
	s.Plot.Results = nil // it is the run that is animated
	f, plot := boardAndPlot(s), s.wholePlot()
	page, scale := s.Options.page(f, animationWidth, 1)
	canvas, final := ink.NewRaster(page.W, page.H, scale), f.Scale
	canvas.Pause = s.Pause
	paint(canvas, page, f, s.Theme, doc.Title(), "")
	colors := newQuantizer(canvas.Image, s.Theme)

	var in insight.Insight
	var movie gif.GIF
	var previous *image.Paletted
	replay, frames := run.New(doc), min(mostFrames, doc.Step)
	for frame := range frames + 1 {
		step := max(frame, int64(float64(doc.Step)*math.Pow(float64(frame)/float64(frames), 2)))
		for !replay.Approach(step, replay.Slice()) && s.Pause() {
		}
		if in.Truth(replay, 0) == nil {
			in.Compute(replay, partsShown(replay, plot, f.PlotRank), s.Pause)
		}
		if !s.Pause() {
			return nil, nil
		}
		s.show(f, replay, &in, plotUntil(plot, step))
		f.Scale = final
		for i, board := range f.Boards {
			board.Marks.Agent = &figure.AgentMark{State: replay.Agents[i].State()}
		}
		paint(canvas, page, f, s.Theme, doc.Title(), figure.Progress(replay))
		whole := colors.convert(canvas.Image)
		movie.Image, movie.Delay = append(movie.Image, changesFrom(previous, whole)), append(movie.Delay, 12)
		previous = whole
	}
	movie.Delay[frames] = 250
	out := &pausing{pause: s.Pause}
	err := gif.EncodeAll(out, &movie)
	return out.Bytes(), err
}

func plotUntil(plot figure.PlotSource, step int64) figure.PlotSource {
	if plot.Trail != nil {
		later := func(sample run.Sample) bool { return sample.Step > step }
		plot.Trail = &run.Trail{Probe: plot.Trail.Probe, Samples: slices.DeleteFunc(slices.Clone(plot.Trail.Samples), later)}
	}
	return plot
}

// changesFrom leaves transparent what is already on screen, which compresses to almost nothing.
func changesFrom(previous, next *image.Paletted) *image.Paletted {
	changes := *next
	changes.Pix = slices.Clone(next.Pix)
	if previous != nil {
		for i, index := range previous.Pix {
			if changes.Pix[i] == index {
				changes.Pix[i] = transparent
			}
		}
	}
	return &changes
}

const transparent = 0

// A quantizer maps colours to one palette, which suits the whole animation.
type quantizer struct {
	palette color.Palette
	nearest map[ink.Color]uint8
}

// newQuantizer takes the theme's colours, the ramp with its tints, and the commonest in a sample.
func newQuantizer(sample *image.RGBA, theme *ink.Theme) *quantizer {
	wanted := []ink.Color{theme.Floor, theme.Unlearned, theme.Agent, theme.Cliff, theme.Disaster}
	for _, token := range theme.Tokens() {
		wanted = append(wanted, token.Color)
	}
	for i := range 40 {
		hue := theme.Values.At(float64(i) / 39)
		wanted = append(wanted, hue, theme.Card.Mix(hue, theme.Tint))
	}
	counts := map[ink.Color]int{}
	for i := 0; i < len(sample.Pix); i += 4 {
		counts[pixel(sample.Pix[i:])&0xf0f0f0ff|0x08080800]++
	}
	var common []ink.Color
	for c := range counts {
		common = append(common, c)
	}
	slices.SortFunc(common, func(a, b ink.Color) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })

	q := &quantizer{palette: color.Palette{transparent: color.Transparent}, nearest: map[ink.Color]uint8{}}
	for _, c := range append(wanted, common...) {
		if _, known := q.nearest[c]; !known && len(q.palette) < 256 {
			q.nearest[c], q.palette = uint8(len(q.palette)), append(q.palette, c)
		}
	}
	return q
}

func pixel(rgba []uint8) ink.Color {
	return ink.RGB(uint32(rgba[0])<<16 | uint32(rgba[1])<<8 | uint32(rgba[2]))
}

func (q *quantizer) convert(img *image.RGBA) *image.Paletted {
	out := image.NewPaletted(img.Rect, q.palette)
	var last ink.Color
	var index uint8
	for i := range out.Pix {
		if c := pixel(img.Pix[4*i:]); c != last {
			var known bool
			index, known = q.nearest[c]
			if !known {
				index = uint8(1 + q.palette[1:].Index(c))
				q.nearest[c] = index
			}
			last = c
		}
		out.Pix[i] = index
	}
	return out
}
