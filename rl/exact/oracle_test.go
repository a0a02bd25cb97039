package exact_test

import (
	"math"
	"math/big"

	"qplayground/rl"
	"qplayground/rl/exact"
)

// The oracle tries every deterministic policy and solves each in exact
// fractions. It stands in for γ = 1 with a discount so close to 1 that the
// finite values are right to the last bit and the others are enormous.
var almostOne = new(big.Rat).SetFrac(big.NewInt(0).Sub(tenTo40, big.NewInt(1)), tenTo40)

var tenTo40 = new(big.Int).Exp(big.NewInt(10), big.NewInt(40), nil)

const enormous = 1e20

func oracle(p exact.Problem) []float64 {
	states := p.MDP.States()
	best := make([]float64, states)
	for state := range best {
		best[state] = math.Inf(-1)
	}
	policy := make([]rl.ActionSet, states)
	var try func(state int)
	try = func(state int) {
		switch {
		case state == states:
			for i, value := range policyValues(p, policy) {
				best[i] = math.Max(best[i], value) // +Inf beats NaN, and NaN the rest
			}
		case p.Policy != nil:
			policy[state] = p.Policy(state)
			try(state + 1)
		default:
			for action := range p.MDP.Permitted(state).All() {
				policy[state] = 1 << action
				try(state + 1)
			}
		}
	}
	try(0)
	return best
}

func policyValues(p exact.Problem, policy []rl.ActionSet) []float64 {
	moves, rewards, ends := markovChain(p, policy)
	gamma := fraction(p.Gamma)
	if p.Gamma == 1 {
		gamma = almostOne
	}
	values := solveDense(moves, rewards, gamma)
	reaches := closure(moves)
	totals := append([]float64(nil), values...)
	for from := range values {
		for to, value := range values {
			if reaches[from][to] && recurrent(reaches, ends, to) && math.Abs(value) > enormous {
				totals[from] += math.Copysign(math.Inf(1), value)
			}
		}
	}
	return totals
}

func markovChain(p exact.Problem, policy []rl.ActionSet) (moves [][]*big.Rat, rewards []*big.Rat, ends []bool) {
	m := p.MDP
	rewards, ends = zeros(m.States()), make([]bool, m.States())
	for state, picked := range policy {
		row := zeros(m.States())
		for action := range m.Permitted(state).All() {
			weight := share(fraction(p.Epsilon), m.Permitted(state).Len())
			if picked.Has(action) {
				weight.Add(weight, share(fraction(1-p.Epsilon), picked.Len()))
			}
			for _, o := range m.Outcomes(state, action) {
				chance := product(weight, fraction(o.Chance))
				rewards[state].Add(rewards[state], product(chance, fraction(o.Reward)))
				switch {
				case o.Ends:
					ends[state] = ends[state] || chance.Sign() > 0
				case o.Next == rl.Restart:
					for _, start := range m.Starts() {
						row[start].Add(row[start], share(chance, len(m.Starts())))
					}
				default:
					row[o.Next].Add(row[o.Next], chance)
				}
			}
		}
		moves = append(moves, row)
	}
	return moves, rewards, ends
}

// solveDense solves (I − γP)v = r by Gauss-Jordan elimination.
func solveDense(moves [][]*big.Rat, rewards []*big.Rat, gamma *big.Rat) []float64 {
	n := len(moves)
	rows := make([][]*big.Rat, n)
	for i := range rows {
		rows[i] = append(zeros(n), rewards[i])
		rows[i][i].SetInt64(1)
		for j, chance := range moves[i] {
			rows[i][j].Sub(rows[i][j], product(gamma, chance))
		}
	}
	for k, pivot := range rows {
		for i, row := range rows {
			if i != k && row[k].Sign() != 0 {
				factor := new(big.Rat).Quo(row[k], pivot[k])
				for j := k; j <= n; j++ {
					row[j].Sub(row[j], product(factor, pivot[j]))
				}
			}
		}
	}
	values := make([]float64, n)
	for i, row := range rows {
		values[i], _ = new(big.Rat).Quo(row[n], row[i]).Float64()
	}
	return values
}

// closure says which states can reach which, in any number of steps.
func closure(moves [][]*big.Rat) [][]bool {
	reaches := make([][]bool, len(moves))
	for i, row := range moves {
		for j, chance := range row {
			reaches[i] = append(reaches[i], i == j || chance.Sign() > 0)
		}
	}
	for via := range reaches {
		for _, row := range reaches {
			for j := range row {
				row[j] = row[j] || row[via] && reaches[via][j]
			}
		}
	}
	return reaches
}

func recurrent(reaches [][]bool, ends []bool, state int) bool {
	for to, reached := range reaches[state] {
		if reached && (ends[to] || !reaches[to][state]) {
			return false
		}
	}
	return true
}

// fraction recovers the decimal that a test wrote, such as 1/10 from 0.1.
func fraction(x float64) *big.Rat { return big.NewRat(int64(math.Round(x*1e6)), 1e6) }

func product(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }

func share(a *big.Rat, among int) *big.Rat { return product(a, big.NewRat(1, int64(among))) }

func zeros(n int) []*big.Rat {
	row := make([]*big.Rat, n)
	for i := range row {
		row[i] = new(big.Rat)
	}
	return row
}
