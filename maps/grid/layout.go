package grid

import "qplayground/rl"

// The channels of the image that a network sees.
const (
	wallChannel = iota
	gainChannel
	lossChannel
	exitChannel // the tile ends the episode or sends the agent elsewhere
	itemChannel // a key still to be picked up; only a world with items has this channel
	imageChannels
)

// layout reads the world only when asked, so that painting a large one costs nothing here.
func (w *World) layout() rl.Layout {
	channels := imageChannels
	if len(w.items) == 0 {
		channels = itemChannel
	}
	return rl.Layout{Rows: w.Rows(), Cols: w.Cols(), Items: len(w.items), Channels: channels, Pixel: w.pixel}
}

func (w *World) pixel(state int, channels []float64) {
	combination := w.Combination(state)
	tile := w.Acting(w.Cell(state), combination)
	for channel, lit := range [imageChannels]bool{
		wallChannel: tile.Wall,
		gainChannel: tile.Pays && tile.Reward > 0,
		lossChannel: tile.Pays && tile.Reward < 0,
		exitChannel: tile.Then != Continue,
		itemChannel: tile.Gives != "" && !w.Holds(combination, tile.Gives),
	} {
		if lit {
			channels[channel] = 1
		}
	}
}
