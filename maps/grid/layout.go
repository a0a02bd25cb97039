package grid

import "qplayground/rl"

// The channels of the image that a network sees.
const (
	wallChannel = iota
	gainChannel
	lossChannel
	exitChannel // the tile ends the episode or sends the agent elsewhere
	imageChannels
)

// layout reads the world only when asked, so that painting a large one costs nothing here.
func (w *World) layout() rl.Layout {
	return rl.Layout{Rows: w.Rows(), Cols: w.Cols(), Channels: imageChannels, Pixel: func(state int, channels []float64) {
		tile := w.At(w.Cell(state))
		for channel, lit := range [imageChannels]bool{
			wallChannel: tile.Wall,
			gainChannel: tile.Pays && tile.Reward > 0,
			lossChannel: tile.Pays && tile.Reward < 0,
			exitChannel: tile.Then != Continue,
		} {
			if lit {
				channels[channel] = 1
			}
		}
	}}
}
