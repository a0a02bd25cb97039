// Package gym writes a world as a standalone Gymnasium environment.
//
// The Python file holds the compiled table and no rules of movement, so it
// cannot disagree with the playground.
package gym

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

//go:embed environment.py
var environment string

const preamble = `"""A gridworld from Q Playground, as a Gymnasium environment.

    env = GridWorldEnv()
    state, info = env.reset(seed=1)
    state, reward, terminated, truncated, info = env.step(ACTIONS.index("right"))
"""

import functools

import gymnasium
import numpy as np

`

// Export writes the world at the document's step as a Python file that defines
// GridWorldEnv, or MDPEnv if it is no grid. The first agent's time limit truncates its episodes.
func Export(doc document.Document) string {
	setup := doc.Present()
	world, agent := grid.Of(setup.World), setup.Agents[0]
	head, class := preamble, environment
	if world == nil {
		head, class = namedPreamble, namedEnvironment
	}
	out := &strings.Builder{}
	out.WriteString(head)
	// Python has every escape that Go quotes with. People's text goes nowhere else.
	fmt.Fprintf(out, "TITLE = %q\nDESCRIPTION = %q\nCREDIT = %q\n\n", doc.Title(), doc.Top.Text("description"), doc.Top.Text("credit"))
	fmt.Fprintf(out, "GAMMA = %s  # the discount, for your learner to apply\n", param.Show(agent.Number("gamma")))
	limit := "None"
	if steps := agent.Number("time_limit"); steps > 0 {
		limit = param.Show(steps)
	}
	fmt.Fprintf(out, "TIME_LIMIT = %s  # steps after which an episode is truncated\n\n", limit)
	if world == nil {
		writeNamed(out, setup.World)
	} else {
		writeGrid(out, world)
	}
	// A checkout on Windows may have changed the line ends.
	out.WriteString("\n" + strings.ReplaceAll(class, "\r\n", "\n"))
	return out.String()
}

func writeGrid(out *strings.Builder, world *grid.World) {
	fmt.Fprintf(out, "ROWS, COLS = %d, %d\n", world.Rows(), world.Cols())
	var items, actions []string
	for _, item := range world.Items() {
		items = append(items, world.ItemName(item))
	}
	fmt.Fprintf(out, "ITEMS = %s  # what can be carried or used up in an episode\n", pythonStrings(items))
	for _, action := range world.ActionOrder() {
		actions = append(actions, world.ActionNames()[action])
	}
	fmt.Fprintf(out, "ACTIONS = %s\n\n", pythonStrings(actions))
	writeDrawing(out, world)
	writeTable(out, world)
}

func writeDrawing(out *strings.Builder, world *grid.World) {
	out.WriteString("# Only for show: changing the drawing does not change the table below.\nDRAWING = [\n")
	for r := range world.Rows() {
		row := make([]byte, world.Cols())
		for c, tile := range world.Row(r) {
			row[c] = letter(tile)
		}
		fmt.Fprintf(out, "    %q,\n", row)
	}
	out.WriteString("]\n\n")
}

func letter(tile *grid.Tile) byte {
	switch {
	case tile.Symbol > ' ' && tile.Symbol <= '~' && tile.Symbol != '@':
		return byte(tile.Symbol)
	case tile.IsCoin():
		return 'o'
	case tile.Start:
		return 'S'
	case tile.Then == grid.End && tile.Reward > 0:
		return 'G'
	case tile.Then == grid.End:
		return 'X'
	}
	return strings.ToUpper(tile.Name())[0]
}

func pythonStrings(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = strconv.Quote(word)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
