package ink

import (
	"math"
	"testing"
)

func TestContrastOfKnownPairs(t *testing.T) {
	// WCAG's own extreme, and the usual example of the lightest grey that passes on white.
	for color, want := range map[uint32]float64{0x000000: 21, 0x767676: 4.54} {
		if got := RGB(color).Contrast(RGB(0xffffff)); math.Abs(got-want) > 0.005 {
			t.Errorf("%06x on white: got %v, want %v", color, got, want)
		}
	}
}

func TestThemesMeetWCAGAA(t *testing.T) {
	for name, theme := range map[string]*Theme{"light": Light, "dark": Dark} {
		need := func(least float64, ground Color, colors ...Color) {
			for _, color := range colors {
				if got := color.Contrast(ground); got < least {
					t.Errorf("%s: %s on %s is %.2f, below %v", name, color.Hex(), ground.Hex(), got, least)
				}
			}
		}
		for _, ground := range []Color{theme.Page, theme.Card} {
			need(4.5, ground, theme.Text, theme.Soft, theme.Accent, theme.Bad, theme.Warn, theme.Good)
		}
		need(4.5, theme.Card, theme.Series[:]...)
		need(3, theme.Card, theme.Edge)
		need(4.5, theme.Accent, theme.OnAccent)
		need(4.5, theme.AccentWash, theme.Text, theme.Accent)
		need(4.5, theme.BadWash, theme.Bad)
		need(4.5, theme.WarnWash, theme.Warn)
		need(4.5, theme.Cliff, theme.CliffText)
		for _, tile := range []Color{theme.Goal, theme.Pit, theme.Exit, theme.Reward, theme.Jump} {
			need(4.5, tile, tile.Legible())
		}
		for _, value := range theme.Values {
			need(4.5, theme.Card.Mix(value, theme.Tint), theme.Text)
			need(4.5, value, value.Legible())
		}
		need(4.5, theme.Unlearned, theme.Text)
		need(2.5, theme.Wall, theme.Fills[:]...)
	}
}
