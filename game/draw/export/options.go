package export

import (
	"fmt"
	"strconv"
	"strings"

	"qplayground/game/draw/figure"
	"qplayground/maps/param"
)

// Options are the choices for a picture. The zero value leaves each to suit the figure.
type Options struct {
	// Width and Height are in pixels.
	Width, Height int
	Decimals      *int
	// Smoothing is how many episodes the plot's line averages.
	Smoothing int
}

// The limits of a picture's sides, and of smoothing.
const (
	shortestSide, longestSide = 320, 3840
	mostSmoothing             = 100_000
)

// ParseOptions reads the options as they are typed. An empty one is left to suit the figure.
func ParseOptions(size, decimals, smoothing string) (o Options, err error) {
	if size != "" {
		o.Width, o.Height, err = parseSize(size)
		if err != nil {
			return Options{}, err
		}
	}
	if decimals != "" {
		count, err := wholeNumber("decimals", decimals, 0, figure.MostDecimals)
		if err != nil {
			return Options{}, err
		}
		o.Decimals = &count
	}
	if smoothing != "" {
		o.Smoothing, err = wholeNumber("smoothing", smoothing, 1, mostSmoothing)
	}
	return o, err
}

// parseSize reads "1920x1080", or a width alone.
func parseSize(size string) (width, height int, err error) {
	across, down, hasHeight := strings.Cut(strings.NewReplacer("×", "x", "X", "x").Replace(size), "x")
	width, err = wholeNumber("the size's width", across, shortestSide, longestSide)
	if err == nil && hasHeight {
		height, err = wholeNumber("the size's height", down, shortestSide, longestSide)
	}
	return width, height, err
}

func wholeNumber(name, text string, least, most int) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %s", name, least, most, param.Quote(text))
	}
	return number, nil
}
