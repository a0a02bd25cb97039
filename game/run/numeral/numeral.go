// Package numeral writes numbers for people: with a true minus sign, no
// needless zeros, and ∞ for the unbounded.
package numeral

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// None stands where there is no value.
const None = "–"

// Digits rounds to that many significant digits, but never within the whole part.
func Digits(value float64, digits int) string {
	size := math.Abs(value)
	switch {
	case math.IsNaN(value):
		return None
	case math.IsInf(value, 0):
		return signed(value, "∞")
	case value == 0:
		return "0"
	case size < 1e-4 || size >= 1e12:
		mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(size, 'e', digits-1, 64), "e")
		power, _ := strconv.Atoi(exponent)
		return signed(value, trimmed(mantissa)+"e"+strings.Replace(strconv.Itoa(power), "-", "−", 1))
	}
	decimals := max(0, digits-1-int(math.Floor(math.Log10(size))))
	return signed(value, trimmed(strconv.FormatFloat(size, 'f', decimals, 64)))
}

// Value is the usual precision for a value that is read and not computed with.
func Value(value float64) string { return Digits(value, 5) }

// Apart writes values that will be compared, with the four to six digits that
// tell them apart. One that still reads the same as a higher one is marked ≈.
func Apart(values []float64) []string {
	const fewest, most = 4, 6
	var texts []string
	for digits := fewest; digits <= most; digits++ {
		texts = texts[:0]
		distinct := true
		for _, value := range values {
			text := Digits(value, digits)
			if slices.ContainsFunc(values, func(other float64) bool { return other > value && Digits(other, digits) == text }) {
				text, distinct = "≈"+text, false
			}
			texts = append(texts, text)
		}
		if distinct {
			break
		}
	}
	return texts
}

// Short fits about four characters, for a label in a cell or on an axis.
func Short(value float64) string {
	size := math.Abs(value)
	for _, unit := range []struct {
		size   float64
		symbol string
	}{{1e9, "G"}, {1e6, "M"}, {1e3, "k"}} {
		if size >= unit.size*0.9995 && size < 1e12 {
			return Digits(value/unit.size, 2) + unit.symbol
		}
	}
	if size < 0.01 {
		if size > 0 && size < 1e-3 {
			return "≈0"
		}
		return Digits(value, 1)
	}
	return Digits(value, 2)
}

// Reward always shows a sign, except on 0.
func Reward(value float64) string {
	text := Digits(value, 4)
	if math.Abs(value) >= 1e5 {
		text = Short(value)
	}
	if value > 0 {
		return "+" + text
	}
	return text
}

// Count groups thousands.
func Count[T int | int64](count T) string {
	text := strconv.FormatInt(int64(count), 10)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Plural is a count with its noun, as in "1 step" or "13 steps".
func Plural[T int | int64](count T, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return Count(count) + " " + noun + "s"
}

// Percent shows a share, and never rounds to all or nothing unless it is.
func Percent(share float64) string {
	percent := math.Round(100 * share)
	switch {
	case percent == 0 && share > 0:
		return "<1%"
	case percent == 100 && share < 1:
		return ">99%"
	}
	return Digits(percent, 3) + "%"
}

func signed(value float64, text string) string {
	if value < 0 {
		return "−" + text
	}
	return text
}

func trimmed(text string) string {
	if strings.Contains(text, ".") {
		return strings.TrimRight(strings.TrimRight(text, "0"), ".")
	}
	return text
}
