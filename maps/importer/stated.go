package importer

import (
	"slices"
	"strconv"
	"strings"

	"qplayground/maps/grid"
	"qplayground/maps/param"
)

var (
	discountNames = []string{"gamma", "discount", "discountfactor", "discountrate"}
	slipNames     = []string{"slip", "slipprob", "slipprobability", "slipchance"}
	rewardWords   = strings.Fields("reward rewards r penalty cost")
	stepWords     = strings.Fields("step move movement living default time")
)

// readStated takes the rules and cells that are assigned in the text around a grid.
func (d *draft) readStated() error {
	s := d.script
	if s.has(discountNames...) {
		d.setFrom(s, "gamma", s.number(0.9, discountNames...))
		d.note("The discount is %s, as the text says.", param.Show(d.agent.Number("gamma")))
	}
	if s.has(slipNames...) {
		d.setFrom(s, "slip", s.number(0, slipNames...))
		d.note("Slip is %s, half to each side.", param.Show(d.world.Number("slip")))
	}
	for _, n := range s.assignments {
		if !n.used && !d.readStates(n) {
			d.readCells(n)
		}
	}
	for _, n := range s.assignments {
		if value := s.resolve(n); !n.used && !value.isList() && looksNumeric(value.text) {
			d.readReward(n)
		}
	}
	return s.err
}

// readStates reads cells that are numbered row × width + column, as in goal_state = 15
// or holes = [5, 7, 11], and reports whether the value is such.
func (d *draft) readStates(n *node) bool {
	s, words := d.script, n.words()
	value, meaning := s.resolve(n), nameMeaning(words)
	numbers := []*node{value}
	if value.isList() {
		numbers = value.items
	}
	isPlural := strings.HasSuffix(strings.ToLower(n.label), "s") && !hasAny(words, "pos", "coords", "coordinates")
	isList := value.isList() && value.kind != '(' && value.text == "" && !value.computed && isPlural
	if meaning == "" || meaning == plain || hasAny(words, walkers...) || s.countsFrom1 || !isList && (value.isList() || !hasAny(words, "state")) {
		return false
	}
	var places []place
	for _, number := range numbers {
		state, err := strconv.Atoi(number.text)
		if err != nil || state < 0 || state >= d.size() {
			return false
		}
		places = append(places, place{meaning, [2]int{state / len(d.cells[0]), state % len(d.cells[0])}})
	}
	if places != nil {
		d.places = append(d.places, places...)
		s.use(n)
		d.note("%s was read as states numbered row × width + column.", n.label)
	}
	return places != nil
}

// readReward reads GOAL_REWARD = 100, step_cost = 1 or rewards = {'G': 100}.
func (d *draft) readReward(n *node) {
	words := n.words()
	if !hasAny(words, rewardWords...) {
		return
	}
	subject := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.Contains(rewardWords, word) || word == "per" || word == "for" || word == "hit"
	})
	meaning := nameMeaning(subject)
	if len(subject) == 1 && slices.Contains(stepWords, subject[0]) {
		meaning = plain
	}
	if symbol := d.find(n.label); symbol != nil && n.within != nil {
		meaning = symbol.meaning
	}
	// A table of rewards already says what a step pays.
	if meaning == "" || meaning == start || meaning == terminal || meaning == plain && d.meaning(stepReward) > 0 {
		return
	}
	number := d.script.asNumber(n.label, n)
	if hasAny(words, "penalty", "cost") && number > 0 {
		number = -number
	}
	// The reward for a kind of cell that the grid lacks counts as unused, though a correction may yet give it one.
	if meaning == plain || meaning == wall || d.meaning(meaning) > 0 || d.hasPlace(meaning) || meaning == goal && d.hasPlace(terminal) {
		d.script.use(n)
	}
	d.setReward(meaning, number)
}

// setReward says what one kind of cell pays. For a wall, that is what bumping into it pays.
func (d *draft) setReward(meaning string, number float64) {
	if earlier, set := d.rewards[meaning]; set && earlier != number {
		d.script.fail("the reward for a %s cell is set to both %s and %s; keep only the one that you mean", meaning, param.Show(earlier), param.Show(number))
	}
	if _, err := param.Key("reward").Parse(number); err != nil {
		d.script.fail("%w", err)
	}
	d.rewards[meaning] = number
	switch meaning {
	case plain:
		d.setFrom(d.script, "step_reward", number)
	case wall:
		d.setFrom(d.script, "bump_reward", number)
	default:
		d.tileOf[meaning] = paying(d.tileOf[meaning], number)
	}
}

// paying is a tile like another, with a different reward.
func paying(tile *grid.Tile, number float64) *grid.Tile {
	if tile.Reward == number {
		return tile
	}
	changed := *tile
	changed.Reward = number
	return &changed
}

// readCells reads start = (0, 0) or obstacles = [(0, 1), (1, 1)]. It asks
// about a list of this grid's cells whose name does not say what they are.
func (d *draft) readCells(n *node) {
	s := d.script
	pairs, isList := s.cells(n)
	if pairs == nil {
		return
	}
	meaning := nameMeaning(n.words())
	outside := func(pair [2]int) bool {
		return min(pair[0], pair[1]) < 0 || max(pair[0], pair[1]) > max(len(d.cells), len(d.cells[0]))
	}
	if meaning == "" && isList && !slices.ContainsFunc(pairs, outside) {
		guess := phraseMeaning(n.words())
		if guess == "" || guess == plain || guess == terminal {
			guess = unused
		}
		meaning = s.ask(n.label, "What are the cells listed in "+n.label+"?", guess, listChoices)
	}
	// Code often copies the start into a variable for where the agent is now.
	isCopy := meaning == start && hasAny(n.words(), walkers...) && d.hasPlace(start)
	if meaning == "" || meaning == unused || meaning == plain || isCopy {
		return
	}
	for _, other := range s.named[n.name] {
		if others, _ := s.cells(other); others != nil && !slices.Equal(others, pairs) {
			s.fail("%s is set more than once; keep only the one that you mean", n.label)
		}
	}
	s.use(n)
	for _, pair := range pairs {
		d.places = append(d.places, place{meaning, pair})
	}
}

// noteRewards says what the cells that are not numbers pay.
func (d *draft) noteRewards() {
	d.note("The reward for a move is %s, for a goal %s, for a pit %s and for a cliff %s.", param.Show(d.world.Number("step_reward")),
		param.Show(d.tileOf[goal].Reward), param.Show(d.tileOf[pit].Reward), param.Show(d.tileOf[cliff].Reward))
	if d.world.Has("bump_reward") {
		d.note("The reward for bumping into a wall is %s.", param.Show(d.world.Number("bump_reward")))
	}
}
