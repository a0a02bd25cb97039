package importer

import (
	"math"
	"slices"
	"strings"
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
	s.obeyLegend(g)
	numbers := g.numbers()
	hasStatedNumbers := g.count(func(s *symbol) bool { return s.isNumber && s.stated }) > 0
	berkeleyCells := numbers+g.named(space, blank, "_", "#", "S") == g.size() && !hasStatedNumbers
	switch {
	case g.size() == 1:
		return nil, errNoGrid
	case s.calls["gridmdp"] != nil:
		return readAIMA(g, s)
	case isLake(g):
		return readLake(g, s)
	case berkeleyCells && numbers < g.size() && (s.has("livingreward", "noise") || s.calls["gridworld"] != nil):
		return readBerkeley(g, s)
	case berkeleyCells && numbers > 0 && (from == inList && g.named(space, "_") > 0 || from == inColumns && g.named("_") > 0):
		return readBerkeley(g, s)
	case holdsCodes(g) && !strings.Contains(s.gridName, "reward") && from != drawn || isWallMatrix(g) && from == drawn:
		return readMaze(WallMatrix, g, s)
	case numbers == 0 && from != inTable || from == drawn:
		return readMaze(Maze, g, s)
	case !hasStatedNumbers && s.readsAsLinks(g):
		return newDraft(RewardMatrix, g, s), nil
	// None is aima-python's mark for a wall. A grid for it has no 0, which it would take for another.
	case from == inList && g.named("none") > 0 && numbers+g.named("none") == g.size() && g.named("0") == 0 && !hasStatedNumbers:
		return readAIMA(g, s)
	}
	return readRewards(g, s)
}

// isWallMatrix allows letters among the zeros and ones, but no other sign for a wall.
func isWallMatrix(g *matrix) bool {
	otherWalls := g.count(func(s *symbol) bool { return !s.isNumber && letterMeaning(s.name) == wall })
	return g.named("0") > 0 && g.named("0", "1") == g.numbers() && otherWalls+g.named(blank) == 0
}

// holdsCodes reports whether the numbers stand for kinds of cell, as in 0 floor, 1 wall, 2 start, and are not rewards.
func holdsCodes(g *matrix) bool {
	some := func(test func(*symbol) bool) bool {
		return slices.ContainsFunc(g.symbols, func(s *symbol) bool { return s.isNumber && test(s) })
	}
	allDigits := !some(func(s *symbol) bool { return len(s.name) > 1 && s.meaning != wall })
	hasLegend := some(func(s *symbol) bool { return s.stated })
	return isWallMatrix(g) || some(func(s *symbol) bool { return s.meaning == start }) ||
		allDigits && (hasLegend || g.named("0") > 0 && g.named("1") > 1 && g.named("0", "1")*3 >= g.size()*2)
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
	d := newDraft(Spreadsheet, g, s)
	d.readLetters()
	if g.numbers() > 0 {
		d.note("A number is the reward for arriving in its cell.")
		d.readNumbers()
	}
	err := d.readStated()
	for _, symbol := range d.symbols {
		// Where the terminal cells are listed, no others are.
		if d.hasPlace(terminal) && symbol.meaning == ending && !symbol.stated {
			symbol.meaning, symbol.question = reward, ""
		}
	}
	if g.numbers() == 0 || d.meaning(goal, pit, cliff) > 0 || len(d.rewards) > 0 {
		d.noteRewards()
	}
	if blanks := g.byName[blank]; blanks != nil && !blanks.stated {
		d.note("A blank was read as plain, though it can mean a wall.")
	}
	return d, err
}

// readNumbers finds the step reward and the terminal cells in a grid of rewards.
func (d *draft) readNumbers() {
	for _, s := range d.symbols {
		// A legend says what such a cell is, and its number what it pays.
		switch {
		case !s.isNumber:
		case s.meaning == goal || s.meaning == pit:
			s.meaning = ending
		case s.meaning == plain && d.meaning(stepReward) == 0:
			s.meaning = stepReward
		case s.meaning == plain:
			s.meaning = reward
		}
	}
	if d.meaning("") == 0 {
		return
	}
	if d.meaning(stepReward) == 0 {
		d.findStepReward()
	}
	// A world that is mostly terminal is less likely than a landscape of rewards.
	rest := ending
	others, free := d.meaning(""), d.meaning(plain, stepReward, start)
	if others > 4 && others > free || free == 0 {
		rest = reward
	}
	for _, s := range d.symbols {
		if s.meaning == "" {
			s.meaning = rest
		}
	}
	d.note("The numbers do not say which cells are terminal, so check their readings.")
}

// findStepReward takes the commonest number, unless it is a penalty around paths of a milder one.
func (d *draft) findStepReward() {
	commonest := d.commonestNumber()
	if commonest == nil || commonest.count <= max(1, d.meaning(plain)) {
		return
	}
	commonest.meaning = stepReward
	var milder *symbol
	for _, s := range d.symbols {
		if s.isNumber && s.meaning == "" && math.Abs(s.number) < -commonest.number && (milder == nil || s.count > milder.count) {
			milder = s
		}
	}
	switch {
	case milder == nil || milder.count < 2:
	case -commonest.number >= 5*max(1, math.Abs(milder.number)):
		commonest.meaning, milder.meaning = ending, stepReward
	case milder.count > 2 && milder.count*4 >= d.size():
		commonest.meaning, milder.meaning = wall, stepReward
		commonest.ask("Both " + commonest.name + " and " + milder.name + " could be the step reward. What is " + commonest.name + "?")
	}
}
