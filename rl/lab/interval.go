package lab

import "math"

// normal975 is the 97.5th percentile of the standard normal distribution.
const normal975 = 1.959963984540054

// Interval is a 95% confidence interval for the mean that [Results.At] gives.
// It is Student's t interval, or Wilson's for a share of the runs, which stays
// within 0 to 1. With fewer than two runs both ends are NaN.
func (r *Results) Interval(arm int, metric Metric, episode int) (low, high float64) {
	p := r.At(arm, metric, episode)
	switch {
	case p.Runs < 2:
		return math.NaN(), math.NaN()
	case metric >= FirstAction || metric == GreedyUnbounded:
		return wilson(p.Mean(), p.Runs)
	}
	margin := student975(int(p.Runs)-1) * p.StdErr()
	low, high = p.Mean()-margin, p.Mean()+margin
	if metric == Steps || metric == Error {
		low = max(0, low) // neither can be negative
	}
	return low, high
}

func wilson(share, runs float64) (low, high float64) {
	weight := normal975 * normal975 / runs
	centre := share + weight/2
	margin := math.Sqrt(weight * (share*(1-share) + weight/4))
	return max(0, (centre-margin)/(1+weight)), min(1, (centre+margin)/(1+weight))
}

// student975 is the 97.5th percentile of Student's t, to five digits. Past the
// table it is the series 26.7.5 of Abramowitz and Stegun.
func student975(degrees int) float64 {
	table := [...]float64{12.7062, 4.30265, 3.18245, 2.77645, 2.57058, 2.44691, 2.36462, 2.30600, 2.26216, 2.22814}
	if degrees <= len(table) {
		return table[degrees-1]
	}
	n := float64(degrees)
	return normal975 + (2.372271+(2.822499+(2.555850+1.589534/n)/n)/n)/n
}
