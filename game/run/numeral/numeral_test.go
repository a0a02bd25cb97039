package numeral

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNumbersForPeople(t *testing.T) {
	for _, c := range [][2]string{
		{Value(5.0125), "5.0125"}, {Value(-13), "−13"}, {Value(math.Copysign(0, -1)), "0"}, {Value(123456.7), "123457"},
		{Value(-0.00001234), "−1.234e−5"}, {Value(math.Inf(-1)), "−∞"}, {Value(math.NaN()), None},
		{Short(9.96), "10"}, {Short(999.7), "1k"}, {Short(-2.5e6), "−2.5M"}, {Short(0.0004), "≈0"},
		{Reward(10), "+10"}, {Reward(0), "0"}, {Reward(-1e9), "−1G"},
		{Count(1234567), "1,234,567"}, {Plural(1, "step"), "1 step"}, {Plural(1000, "step"), "1,000 steps"},
		{Percent(0.999), ">99%"}, {Percent(0.001), "<1%"}, {Percent(1), "100%"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestAValueIsRightToFiveDigits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.Float64Range(-1e15, 1e15).Draw(t, "value")
		read, err := strconv.ParseFloat(strings.ReplaceAll(Value(value), "−", "-"), 64)
		if err != nil || math.Abs(read-value) > 5.001e-5*math.Abs(value) {
			t.Fatalf("%v was written as %s", value, Value(value))
		}
	})
}

func TestApartShowsNoFalseTie(t *testing.T) {
	for want, values := range map[string][]float64{
		"1.235 1.235 –":     {1.23456, 1.23456, math.NaN()},
		"−13.001 −13.002 0": {-13.0011, -13.0022, 0},
		"10 ≈10":            {10, 10 - 1e-9},
	} {
		if got := strings.Join(Apart(values), " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
