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

func (c Color) luminance() float64 {
	linear := func(part uint8) float64 {
		if x := float64(part) / 255; x > 0.04045 {
			return math.Pow((x+0.055)/1.055, 2.4)
		}
		return float64(part) / 255 / 12.92
	}
	r, g, b, _ := c.Parts()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

// Legible is black or white, whichever stands out on the colour.
func (c Color) Legible() Color {
	if r, g, b, _ := c.Parts(); 2*int(r)*int(r)+7*int(g)*int(g)+int(b)*int(b) > 10*117*117 {
		return RGB(0x0b0f14)
	}
	return RGB(0xffffff)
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
