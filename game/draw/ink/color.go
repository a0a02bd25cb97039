package ink

import (
	"fmt"
	"math"
)

// A Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// RGB makes an opaque colour from 0xRRGGBB.
func RGB(hex uint32) Color { return Color(hex<<8 | 0xff) }

// Parts splits the colour into red, green, blue and opacity.
func (c Color) Parts() (r, g, b, a uint8) {
	return uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)
}

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	a = uint32(uint8(c)) * 0x101
	return uint32(uint8(c>>24)) * a / 0xff, uint32(uint8(c>>16)) * a / 0xff, uint32(uint8(c>>8)) * a / 0xff, a
}

// Hex is the colour as CSS writes it, without its opacity.
func (c Color) Hex() string { return fmt.Sprintf("#%06x", uint32(c>>8)) }

// Faded has an opacity from 0 to 1.
func (c Color) Faded(opacity float64) Color { return c&^0xff | Color(255*max(0, min(opacity, 1))) }

// Mix is an opaque colour a share of the way to another.
func (c Color) Mix(other Color, share float64) Color {
	mixed := Color(0xff)
	for shift := 8; shift < 32; shift += 8 {
		from, to := float64(uint8(c>>shift)), float64(uint8(other>>shift))
		mixed |= Color(from+share*(to-from)+0.5) << shift
	}
	return mixed
}

// Contrast is the WCAG 2 contrast ratio, from 1 to 21.
func (c Color) Contrast(other Color) float64 {
	a, b := c.luminance()+0.05, other.luminance()+0.05
	return max(a/b, b/a)
}

// linear undoes the sRGB curve. It is a table because every number on a board asks for its ink.
var linear = func() (table [256]float64) {
	for part := range table {
		x := float64(part) / 255
		table[part] = x / 12.92
		if x > 0.04045 {
			table[part] = math.Pow((x+0.055)/1.055, 2.4)
		}
	}
	return table
}()

func (c Color) luminance() float64 {
	r, g, b, _ := c.Parts()
	return 0.2126*linear[r] + 0.7152*linear[g] + 0.0722*linear[b]
}

// Black and White are the two inks. On any colour, one of them has a contrast above 4.5.
const (
	Black Color = 0x000000ff
	White Color = 0xffffffff
)

// Legible is black or white, whichever has more contrast with the colour.
func (c Color) Legible() Color {
	// The contrasts are level/0.05 with black, and 1.05/level with white.
	if level := c.luminance() + 0.05; level*level > 0.05*1.05 {
		return Black
	}
	return White
}

// A Ramp maps values to colours.
type Ramp [256]Color

func newRamp(from float64, stops ...uint32) *Ramp {
	var ramp Ramp
	for i := range ramp {
		at := (from + (1-from)*float64(i)/255) * float64(len(stops)-1)
		below := min(int(at), len(stops)-2)
		ramp[i] = RGB(stops[below]).Mix(RGB(stops[below+1]), at-float64(below))
	}
	return &ramp
}

// mixed is the ramp with every colour a share of the way to another.
func (r Ramp) mixed(other Color, share float64) *Ramp {
	for i := range r {
		r[i] = r[i].Mix(other, share)
	}
	return &r
}

// At is the colour a share of the way along, clamped to the ends.
func (r *Ramp) At(share float64) Color {
	switch {
	case share >= 1:
		return r[255]
	case share > 0:
		return r[uint8(share*255+0.5)]
	}
	return r[0]
}
