package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"qplayground/maps/param"
)

// MaxStates is as many as the largest plain grid has.
const MaxStates = param.MaxSide * param.MaxSide

// An Item is one thing that an episode remembers: a key that was picked up, or
// a tile that has acted once. A combination of items has bit i set for item i.
type Item struct {
	// Name is what a tile gives, or "" for a tile that is used up.
	Name string
	// Cell is where that tile is.
	Cell Cell
}

// Items lists the named items in alphabetical order, then the others in reading order. The caller must not change it.
func (w *World) Items() []Item { return w.items }

// ItemCells lists the cells that give an item, need one or are used up. The caller must not change it.
func (w *World) ItemCells() []Cell { return w.itemCells }

// Combinations counts the sets of items that the agent could carry.
func (w *World) Combinations() int { return 1 << len(w.items) }

// Cells is the number of states in each combination.
func (w *World) Cells() int { return w.Rows() * w.Cols() }

// Combination is what the agent carries in a state.
func (w *World) Combination(state int) int { return state / w.Cells() }

// StateWith numbers a cell for an agent that carries a combination.
func (w *World) StateWith(c Cell, combination int) int { return combination*w.Cells() + w.State(c) }

// findItems lists the items of the cells that have any.
func (w *World) findItems() {
	givers := map[string]int{}
	for _, cell := range w.itemCells {
		givers[w.At(cell).Gives]++
	}
	w.items = nil
	for name := range givers {
		if name != "" {
			w.items = append(w.items, Item{Name: name})
		}
	}
	for _, cell := range w.itemCells {
		tile := w.At(cell)
		// Holding a key already says that the only tile which gives it has been entered.
		implied := tile.Gives != "" && givers[tile.Gives] == 1 && !tile.OnLeave
		if tile.UsedUp() && !implied {
			w.items = append(w.items, Item{Cell: cell})
		}
	}
	slices.SortFunc(w.items, compareItems)
}

func compareItems(a, b Item) int {
	switch {
	case a.Name != "" && b.Name == "":
		return -1
	case a.Name == "" && b.Name != "":
		return 1
	}
	return cmp.Or(strings.Compare(a.Name, b.Name), a.Cell.Row-b.Cell.Row, a.Cell.Col-b.Cell.Col)
}

// bit is the combination of one item alone, or 0 if the world lacks it.
func (w *World) bit(item Item) int {
	if at := slices.Index(w.items, item); at >= 0 {
		return 1 << at
	}
	return 0
}

// keyBit is the bit of a named item, or 0 if no tile gives it.
func (w *World) keyBit(name string) int {
	if name == "" {
		return 0
	}
	return w.bit(Item{Name: name})
}

// usedBit is the bit that says that a cell's tile has acted, or 0 if it acts every time.
func (w *World) usedBit(cell Cell) int {
	tile := w.At(cell)
	if !tile.UsedUp() {
		return 0
	}
	return cmp.Or(w.bit(Item{Cell: cell}), w.keyBit(tile.Gives))
}

// pickedUpAt is what entering a cell adds to a combination.
func (w *World) pickedUpAt(cell Cell) int {
	tile := w.At(cell)
	if tile.OnLeave {
		return w.keyBit(tile.Gives)
	}
	return w.keyBit(tile.Gives) | w.usedBit(cell)
}

// Locked reports whether a cell is a door that a combination does not open.
func (w *World) Locked(cell Cell, combination int) bool {
	needs := w.At(cell).Needs
	return needs != "" && combination&w.keyBit(needs) == 0
}

// Holds reports whether a combination has a named item.
func (w *World) Holds(combination int, name string) bool { return combination&w.keyBit(name) != 0 }

// Acting is the tile that a cell acts as for an agent that carries a combination.
// A locked door is a wall, and a tile that is used up is plain.
func (w *World) Acting(cell Cell, combination int) *Tile {
	tile := w.At(cell)
	switch {
	case tile.Needs == "" && !tile.Once:
		return tile
	case w.Locked(cell, combination):
		return Wall
	case combination&w.usedBit(cell) == 0:
		return tile
	case tile.Start:
		return Start
	}
	return Plain
}

// Words for a tile that is used up. Either is read, since repainting may turn one into the other.
const coinWord, spentWord = "coin", "spent"

// ItemName is what people call an item: "key", "coin (0, 4)", or "spent (2, 1)" for a trap.
func (w *World) ItemName(item Item) string {
	switch {
	case item.Name != "":
		return item.Name
	case w.At(item.Cell).IsCoin():
		return coinWord + " " + item.Cell.String()
	}
	return spentWord + " " + item.Cell.String()
}

// Carried names the items of a combination, as in "key + coin (0, 4)". It is "" for none.
func (w *World) Carried(combination int) string {
	var names []string
	for i, item := range w.items {
		if combination>>i&1 == 1 {
			names = append(names, w.ItemName(item))
		}
	}
	return strings.Join(names, " + ")
}

// itemNamed reads what [World.ItemName] writes, in any punctuation and letter case.
func itemNamed(name string) Item {
	words := param.SplitList(strings.ToLower(name))
	if len(words) == 3 && (words[0] == coinWord || words[0] == spentWord) {
		if cell, err := ParseCell(words[1] + " " + words[2]); err == nil {
			return Item{Cell: cell}
		}
	}
	return Item{Name: strings.Join(words, " ")}
}

// combinationNamed is the reverse of [World.Carried].
func (w *World) combinationNamed(carried string) (combination int, err error) {
	if carried == "" {
		return 0, nil
	}
	for name := range strings.SplitSeq(carried, "+") {
		bit := w.bit(itemNamed(name))
		if bit == 0 || len(param.SplitList(name)) == 0 {
			all := cmp.Or(w.Carried(w.Combinations()-1), "nothing")
			return 0, fmt.Errorf("there is no item %s; this world has %s to carry", param.Quote(strings.TrimSpace(name)), all)
		}
		combination |= bit
	}
	return combination, nil
}

// JoinName is the name of the state on a cell with some items carried.
func JoinName(cell Cell, carried string) string {
	if carried == "" {
		return cell.String()
	}
	return cell.String() + " with " + carried
}

// SplitName is the reverse of [JoinName]. It does not ask whether any world has the state.
func SplitName(name string) (cell Cell, carried string, err error) {
	place, carried, _ := strings.Cut(name, " with ")
	cell, err = CellNamed(place)
	return cell, strings.TrimSpace(carried), err
}

// checkItemName gives a name in its usual form, or refuses one that could not be read back from a state's name.
func checkItemName(key, typed string) (string, error) {
	name := strings.Join(strings.Fields(strings.ToLower(typed)), " ")
	unreadable := strings.ContainsAny(name, "+"+string(utf8.RuneError)) || strings.ContainsFunc(name, unicode.IsControl)
	if name != "" && (unreadable || itemNamed(name).Name != name) {
		return "", fmt.Errorf(`%s must be a name such as "key" or "red key", with no brackets, commas or +, not %s`, key, param.Quote(typed))
	}
	return name, nil
}

// checkStates refuses a world whose table of outcomes would be too large.
func (w *World) checkStates() error {
	const countable = 30 // items whose states still fit in an int64
	items := len(w.items)
	if items > countable || int64(w.Cells())<<items > MaxStates {
		count := fmt.Sprintf("%d × 2^%d", w.Cells(), items)
		if items <= countable {
			count += fmt.Sprintf(" = %d", int64(w.Cells())<<items)
		}
		return fmt.Errorf("each key or coin doubles the states, so this world would have %s, and the most is %d", count, MaxStates)
	}
	// An agent keeps its items over a cliff, so each start is an outcome of its own.
	starts := cmp.Or(w.starts, w.plains)
	if most := MaxStates / w.States(); items > 0 && w.cliffs > 0 && starts > most {
		return fmt.Errorf("with a cliff, items and %d states, episodes can begin on at most %d cells, not %d; mark fewer as starts", w.States(), most, starts)
	}
	return nil
}

// formerCombination gives a state's items in an earlier world, which may lack some and have others.
// The agent carries none of those others, unless it stands where it would have picked one up.
func (w *World) formerCombination(earlier *World) func(cell Cell, combination int) int {
	bits := make([]int, len(w.items))
	for i, item := range w.items {
		bits[i] = earlier.bit(item)
	}
	gone := earlier.Combinations() - 1
	for _, bit := range bits {
		gone &^= bit
	}
	return func(cell Cell, combination int) int {
		former := earlier.pickedUpAt(cell) & gone
		for i, bit := range bits {
			former |= bit * (combination >> i & 1)
		}
		return former
	}
}
