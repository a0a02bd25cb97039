package importer

import (
	"slices"
	"strconv"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// Actions names the correction that says what a log's numbered actions are, as in "left down right up".
const Actions = "actions"

// ReadLog returns the document with a log of moves for its dataset, and an
// account of where the two disagree. The error may be an [*Unanswered].
func ReadLog(text string, doc document.Document, corrections map[string]string) (*Result, error) {
	world := grid.Of(doc.Present().World)
	if world == nil {
		return readNamedLog(text, doc, corrections)
	}
	// The first reading takes each number for the action that has it here.
	file, err := document.ParseLog(text, world, []int{0, 1, 2, 3, 4, 5, 6, 7, 8}[:len(world.ActionNames())])
	if err != nil {
		return nil, err
	}
	s := newScript(corrections)
	for _, line := range file.OtherLines {
		s.remark(line)
	}
	if file.Numbered {
		file, err = document.ParseLog(text, world, s.chooseOrder(file.Log, world))
		if err != nil {
			return nil, err
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	notes, err := compareLog(cellMoves(file.Log), world)
	if err != nil {
		return nil, err
	}
	if file.OtherColumns != nil {
		notes = append(notes, "Columns not used: "+listed(file.OtherColumns)+".")
	}
	doc.Log = file.Log
	result := &Result{Document: doc, Format: LogOfMoves, Readings: s.asked, Notes: append(notes, s.unusedNotes()...)}
	return result.settled()
}

// chooseOrder settles what the numbers in a log's actions stand for: by a
// legend, by the order that the world states, or else by asking.
func (s *script) chooseOrder(numbered *document.Log, world *grid.World) []int {
	orders := everyOrder(world.ActionOrder())
	guess, question := s.orderInLegend(world.ActionOrder()), ""
	if guess == nil && world.Keys().Has("action_order") {
		guess = world.ActionOrder()
	}
	if guess == nil {
		guess = likeliestOrder(orders, numbered)
		question = "The log numbers its actions, and programs differ in the order. What are 0, 1, 2 and 3?"
	}
	choices := make([]param.Choice, len(orders))
	for i, order := range orders {
		choices[i] = param.Choice{Value: orderName(order), Label: strings.ReplaceAll(orderName(order), " ", ", ")}
	}
	answer := s.ask(Actions, question, orderName(guess), choices)
	return orders[slices.IndexFunc(choices, func(c param.Choice) bool { return c.Value == answer })]
}

const straightMoves = 4

func orderName(order []int) string {
	var names []string
	for _, action := range order[:straightMoves] {
		names = append(names, grid.ActionNames[action])
	}
	return strings.Join(names, " ")
}

// everyOrder lists the ways to number the straight moves, the usual ones first. Diagonals keep their numbers.
func everyOrder(own []int) (orders [][]int) {
	add := func(straight ...int) {
		order := slices.Concat(straight, own[straightMoves:])
		distinct := len(slices.Compact(slices.Sorted(slices.Values(straight)))) == straightMoves
		if distinct && !slices.ContainsFunc(orders, func(other []int) bool { return slices.Equal(other, order) }) {
			orders = append(orders, order)
		}
	}
	add(0, 1, 2, 3) // CliffWalking
	add(3, 2, 1, 0) // FrozenLake
	add(0, 2, 3, 1) // up, down, left, right
	for digits := range 4 * 4 * 4 * 4 {
		add(digits/64, digits/16%4, digits/4%4, digits%4)
	}
	return orders
}

// likeliestOrder is the first under which the most moves go the way that they were meant to.
func likeliestOrder(orders [][]int, numbered *document.Log) []int {
	agreeing := func(order []int) (moves int) {
		for _, m := range cellMoves(numbered) {
			if m.Action < straightMoves && m.From.Toward(order[m.Action]) == m.To {
				moves++
			}
		}
		return moves
	}
	return slices.MaxFunc(orders, func(a, b []int) int { return agreeing(a) - agreeing(b) })
}

// orderInLegend reads "0 = left, 1 = down, 2 = right, 3 = up", or returns nil.
func (s *script) orderInLegend(own []int) []int {
	order := slices.Concat([]int{-1, -1, -1, -1}, own[straightMoves:])
	var sources []*remark
	for _, r := range s.remarks {
		tokens := slices.DeleteFunc(legendTokens(r.text), isLink)
		for i := range len(tokens) - 1 {
			number, notNumber := strconv.Atoi(tokens[i])
			action, notAction := grid.ActionNamed(tokens[i+1])
			if notNumber == nil && notAction == nil && number >= 0 && number < straightMoves {
				order[number] = action
				sources = append(sources, r)
			}
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(order[:straightMoves])), []int{0, 1, 2, 3}) {
		return nil
	}
	for _, r := range sources {
		r.used = true
	}
	return order
}
