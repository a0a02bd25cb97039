package rl

import "math"

// math.Exp and math.Log are tuned for each processor and differ in the last
// bit. These use only operations that IEEE 754 rounds the same everywhere.

// exp is eˣ for x ≤ 0, to about 13 digits.
func exp(x float64) float64 {
	if x < -700 {
		return 0
	}
	twos := math.Floor(float64(x*math.Log2E) + 0.5)
	rest := x - float64(twos*math.Ln2)
	sum := horner(0, rest, 1.0/479001600, 1.0/39916800, 1.0/3628800, 1.0/362880)
	sum = horner(sum, rest, 1.0/40320, 1.0/5040, 1.0/720, 1.0/120)
	sum = horner(sum, rest, 1.0/24, 1.0/6, 1.0/2, 1)
	sum = float64(sum*rest) + 1
	return float64(sum * math.Float64frombits(uint64(1023+int64(twos))<<52))
}

// horner takes a polynomial in x four coefficients further, without the cost of a loop.
func horner(sum, x, a, b, c, d float64) float64 {
	sum = float64(sum*x) + a
	sum = float64(sum*x) + b
	sum = float64(sum*x) + c
	return float64(sum*x) + d
}

// log is the natural logarithm of x > 0, from the series of 2 artanh.
func log(x float64) float64 {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = float64(2*fraction), twos-1
	}
	z := (fraction - 1) / (fraction + 1)
	sum := 0.0
	for _, coefficient := range &artanhSeries {
		sum = float64(sum*z*z) + coefficient
	}
	return float64(2*z*sum) + float64(float64(twos)*math.Ln2)
}

var artanhSeries = [...]float64{1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1}

// shrink is 1/countᵖ for a count of at least 1.
func shrink(count int64, power float64) float64 {
	switch power {
	case 1:
		return 1 / float64(count)
	case 0.5:
		return 1 / math.Sqrt(float64(count))
	}
	return exp(float64(-power * log(float64(count))))
}

// raise is baseⁿ by repeated squaring.
func raise(base float64, n int64) float64 {
	result := 1.0
	for ; n > 0; n >>= 1 {
		if n&1 == 1 {
			result = float64(result * base)
		}
		base = float64(base * base)
	}
	return result
}
