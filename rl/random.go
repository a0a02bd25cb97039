package rl

import "math"

// Random is the SplitMix64 generator (Steele, Lea and Flood, 2014). Its
// sequence is part of what a saved run means, so it never changes.
type Random uint64

// NewRandom scrambles the seed, so that neighbouring seeds are unrelated.
func NewRandom(seed int64) Random {
	r := Random(seed)
	return Random(r.Bits())
}

// Bits draws 64 random bits.
func (r *Random) Bits() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below draws a whole number from 0 up to, but not including, n.
func (r *Random) Below(n int) int { return int(r.Bits() >> 32 * uint64(n) >> 32) }

// Float draws a number from 0 up to, but not including, 1.
func (r *Random) Float() float64 { return float64(float64(int64(r.Bits()>>11)) * 0x1p-53) }

// normal draws from the standard normal by Marsaglia's polar method.
func (r *Random) normal() float64 {
	for {
		x, y := float64(2*r.Float())-1, float64(2*r.Float())-1
		if square := float64(x*x) + float64(y*y); square > 0 && square < 1 {
			return float64(x * math.Sqrt(-2*log(square)/square))
		}
	}
}
