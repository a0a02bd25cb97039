package exact_test

import (
	"bytes"
	"math/rand/v2"

	"qplayground/rl"
)

// A grid is a small gridworld compiler for tests. In rows, '#' is a wall, 'S' a
// start, 'G' pays 10 and ends, 'X' pays −10 and ends, 'C' pays −100 and
// restarts, and '+' pays bonus. With no 'S', every plain cell is a start.
type grid struct {
	rows              [][]byte
	step, slip, bonus float64
	king              bool
}

// The moves, clockwise from up.
var compass = [8][2]int{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}

func (g grid) mdp() *rl.MDP {
	actions, width := 4, len(g.rows[0])
	if g.king {
		actions = 8
	}
	m := rl.NewMDP(len(g.rows)*width, actions)
	starts := map[byte][]int32{}
	for state := range m.States() {
		row, col := state/width, state%width
		tile := g.rows[row][col]
		starts[tile] = append(starts[tile], int32(state))
		for action := 0; action < actions && bytes.IndexByte([]byte("#GXC"), tile) < 0; action++ {
			heading := action * 8 / actions
			outcomes := []rl.Outcome{g.move(row, col, heading, 1-g.slip)}
			if g.slip > 0 {
				outcomes = append(outcomes, g.move(row, col, heading+2, g.slip/2), g.move(row, col, heading+6, g.slip/2))
			}
			m.Set(state, action, outcomes...)
		}
	}
	if m.SetStarts(starts['S']...); len(m.Starts()) == 0 {
		m.SetStarts(starts['.']...)
	}
	return m
}

func (g grid) move(row, col, heading int, chance float64) rl.Outcome {
	width := len(g.rows[0])
	o := rl.Outcome{Chance: chance, Reward: g.step, Next: int32(row*width + col)}
	row, col = row+compass[heading%8][0], col+compass[heading%8][1]
	if row < 0 || row >= len(g.rows) || col < 0 || col >= width || g.rows[row][col] == '#' {
		return o
	}
	o.Next = int32(row*width + col)
	switch g.rows[row][col] {
	case 'G':
		o.Reward, o.Ends = 10, true
	case 'X':
		o.Reward, o.Ends = -10, true
	case 'C':
		o.Reward, o.Next = -100, rl.Restart
	case '+':
		o.Reward = g.bonus
	}
	return o
}

func drawn(lines ...string) [][]byte {
	var rows [][]byte
	for _, line := range lines {
		rows = append(rows, []byte(line))
	}
	return rows
}

func filled(size int, tile byte) [][]byte {
	rows := make([][]byte, size)
	for i := range rows {
		rows[i] = bytes.Repeat([]byte{tile}, size)
	}
	return rows
}

// room is open floor, with the start and the goal in opposite corners.
func room(size int) [][]byte {
	rows := filled(size, '.')
	rows[0][0], rows[size-1][size-1] = 'S', 'G'
	return rows
}

// maze has one path between any two cells. Its size must be even.
func maze(size int) [][]byte {
	rows, random := filled(size, '#'), rand.New(rand.NewPCG(1, 2))
	var dig func(row, col int)
	dig = func(row, col int) {
		rows[row][col] = '.'
		for _, turn := range random.Perm(4) {
			down, right := compass[2*turn][0], compass[2*turn][1]
			if r, c := row+2*down, col+2*right; min(r, c) >= 0 && max(r, c) < size && rows[r][c] == '#' {
				rows[row+down][col+right] = '.'
				dig(r, c)
			}
		}
	}
	dig(0, 0)
	rows[0][0], rows[size-2][size-2] = 'S', 'G'
	return rows
}

// scatter turns a share of the cells that hold one tile into another.
func scatter(rows [][]byte, from, to byte, share float64) [][]byte {
	random := rand.New(rand.NewPCG(uint64(from), uint64(to)))
	for _, row := range rows {
		for col := range row {
			if row[col] == from && random.Float64() < share {
				row[col] = to
			}
		}
	}
	return rows
}

func cliff() *rl.MDP {
	return grid{step: -1, rows: drawn("............", "............", "............", "SCCCCCCCCCCG")}.mdp()
}

func anyAction(int) rl.ActionSet { return ^rl.ActionSet(0) }
