package importer

import (
	"errors"
	"slices"
)

// A layout is how a grid's cells were set apart.
type layout int

const (
	drawn     layout = iota // one character each
	inColumns               // by spaces
	inTable                 // by tabs, commas, semicolons or bars
	inList                  // as nested lists in code
)

// interpret decides whose format a grid is in, from its symbols and the text around it.
func interpret(g *matrix, s *script, from layout) (*draft, error) {
	numbers := g.numbers()
	berkeleyCells := numbers+g.named(space, blank, "_", "#", "S") == g.size()
	switch {
	case s.calls["gridmdp"] != nil || s.has("terminals") && numbers+g.named("none") == g.size():
		return readAIMA(g, s)
	case isLake(g):
		return readLake(g, s)
	case berkeleyCells && numbers < g.size() && (s.has("livingreward", "noise") || s.calls["gridworld"] != nil):
		return readBerkeley(g, s)
	case berkeleyCells && numbers > 0 && (from == inList && g.named(space, "_") > 0 || from == inColumns && g.named("_") > 0):
		return readBerkeley(g, s)
	case isWallMatrix(g):
		return readMaze(WallMatrix, g, s)
	case numbers == 0 && from != inTable || from == drawn:
		return readMaze(Maze, g, s)
	case isRewardMatrix(g):
		return nil, errors.New("this looks like a state-by-state reward matrix, with -1 for no link: each row is a state and " +
			"each column the next state, so it is a graph and not a map; draw the rooms as a grid instead")
	case from == inList && numbers+g.named("none", "null") == g.size():
		return readAIMA(g, s)
	case from == inList && berkeleyCells:
		return readBerkeley(g, s)
	}
	return readRewards(g, s)
}

// isWallMatrix allows a start and a goal among the zeros and ones.
func isWallMatrix(g *matrix) bool {
	bits := g.named("0", "1")
	return g.named("0") > 0 && bits+g.named("S", "G", "E", "start", "goal") == g.size()
}

// isRewardMatrix recognises the R of Q-learning tutorials: square, with -1 where
// there is no door, few doors from a room to itself, and most doors two-way.
func isRewardMatrix(g *matrix) bool {
	states := len(g.cells)
	if states < 3 || states != len(g.cells[0]) || g.numbers() != g.size() || g.named("-1")*3 < g.size() ||
		slices.ContainsFunc(g.symbols, func(s *symbol) bool { return s.number < 0 && s.number != -1 }) {
		return false
	}
	loops, links, twoWay := 0, 0, 0
	for from, row := range g.cells {
		for to, s := range row {
			switch {
			case s.number < 0:
			case from == to:
				loops++
			case g.cells[to][from].number >= 0:
				twoWay++
				fallthrough
			default:
				links++
			}
		}
	}
	return loops*3 <= states && links >= states && twoWay*3 >= links*2
}

// readRewards reads a table whose numbers are paid on arrival.
func readRewards(g *matrix, s *script) (*draft, error) {
	d := newDraft(Spreadsheet, g)
	d.guessLetters()
	if g.numbers() > 0 {
		d.note("A number is the reward for arriving in its cell.")
		d.guessNumbers()
	}
	if d.meaning(goal, pit, cliff) > 0 {
		d.note("A goal pays 10, a pit -10 and a cliff -100.")
	}
	if g.named(blank) > 0 {
		d.note("A blank was read as plain, though it can mean a wall.")
	}
	return d, d.readStated(s)
}

// guessNumbers finds the step reward and the endings in a grid that does not say.
func (d *draft) guessNumbers() {
	if step := d.commonestNumber(); step != nil && step.count > max(1, d.meaning(plain)) {
		step.meaning = stepReward
	}
	// A world that is mostly endings is less likely than a landscape of rewards.
	rest := ending
	if endings := d.meaning(""); endings > 4 && endings > d.meaning(plain, stepReward, start) {
		rest = reward
	}
	for _, s := range d.symbols {
		if s.meaning == "" {
			s.meaning = rest
		}
	}
	d.note("The numbers do not say which cells end an episode, so their readings are guesses.")
}
