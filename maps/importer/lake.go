package importer

import (
	"fmt"
	"strings"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

var lakeMeanings = map[string]string{"S": start, "F": plain, "H": pit, "G": goal}

// isLake reports whether the grid has only FrozenLake's letters, and no legend gives them other meanings.
func isLake(g *matrix) bool {
	redefined := g.count(func(s *symbol) bool { return s.stated && s.meaning != lakeMeanings[strings.ToUpper(s.name)] })
	return g.named("S", "F", "H", "G") == g.size() && g.named("F", "H") > 0 && redefined == 0
}

// lakeOnOneLine finds the rows of SFFH,FHFF,FFFG, or returns nil.
func lakeOnOneLine(lines []string) []string {
	if len(lines) > 1 || !madeOf(lines[0], "SFHGsfhg,;/ ") {
		return nil
	}
	rows := strings.FieldsFunc(lines[0], func(r rune) bool { return strings.ContainsRune(",;/ ", r) })
	if len(rows) < 2 || len(rows[0]) < 2 {
		return nil
	}
	return rows
}

// readLake follows Gymnasium's FrozenLake-v1.
func readLake(g *matrix, s *script) (*draft, error) {
	d := newDraft(FrozenLake, g, s)
	for _, symbol := range g.symbols {
		symbol.meaning = lakeMeanings[strings.ToUpper(symbol.name)]
	}

	pays := []float64{1, 0, 0}
	if _, schedule := s.value("rewardschedule"); schedule != nil {
		pays = s.numbers("reward_schedule", schedule, len(pays))
	}
	for _, pay := range pays {
		if _, err := param.Key("reward").Parse(pay); err != nil {
			return nil, fmt.Errorf("reward_schedule: %w", err)
		}
	}
	d.tileOf[goal] = &grid.Tile{Rule: grid.Rule{Pays: true, Reward: pays[0], Then: grid.End}, Symbol: 'G'}
	d.tileOf[pit] = &grid.Tile{Rule: grid.Rule{Pays: true, Reward: pays[1], Then: grid.End}, Symbol: 'H'}
	d.setFrom(s, "step_reward", pays[2])
	d.world = d.world.With("action_order", "frozen-lake")
	d.readSlipperiness(s)
	d.note("The reward is %s for the goal and %s for a hole, which are both terminal, and %s for any other move.", param.Show(pays[0]), param.Show(pays[1]), param.Show(pays[2]))

	limit := 100.0
	if s.mentions("frozenlake8x8") {
		limit = 200
	}
	limit = max(0, s.number(limit, "maxepisodesteps")) // −1 turns it off
	d.setFrom(s, "time_limit", limit)
	if limit > 0 {
		d.note("The time limit is %s steps.", param.Show(limit))
	}
	gamma := s.number(0.99, discountNames...)
	d.setFrom(s, "gamma", gamma)
	d.note("The discount is %s; FrozenLake itself sets none.", param.Show(gamma))
	return d, s.err
}

func (d *draft) readSlipperiness(s *script) {
	if !s.flag(true, "isslippery") {
		d.note("The lake is not slippery, as is_slippery says.")
		return
	}
	success := s.number(1.0/3, "successrate")
	switch {
	case success == 1.0/3:
		d.setFrom(s, "slip", 2.0/3)
		d.note("The lake is slippery, as FrozenLake is unless is_slippery=False: a move goes ahead or to either side, 1/3 each.")
	case success < 0 || success > 1:
		s.fail("success_rate must be from 0 to 1, not %s", param.Show(success))
	default:
		// Rounding keeps 1 − 0.8 from being written as 0.19999999999999996.
		slip, _ := parseNumber(fmt.Sprintf("%.15f", 1-success))
		d.setFrom(s, "slip", slip)
		d.note("The lake is slippery: a move goes ahead with chance %s, and otherwise to either side.", param.Show(success))
	}
}

// readNamedLake reads a call that names one of Gymnasium's own two maps.
func readNamedLake(s *script) (*draft, error) {
	name := "4x4"
	if _, given := s.value("mapname"); given != nil {
		name = given.text
	} else if s.has("mapname") {
		return nil, errNoLiteral // None asks for a random map
	} else if s.mentions("frozenlake8x8") {
		name = "8x8"
	}
	if name != "4x4" && name != "8x8" {
		return nil, fmt.Errorf("map_name must be 4x4 or 8x8, not %s", param.Quote(name))
	}
	builtin, err := document.Builtin("frozen-lake-" + name)
	if err != nil {
		return nil, err
	}
	rows := make([][]string, grid.Of(builtin.World).Rows())
	for cell, tile := range grid.Of(builtin.World).All() {
		rows[cell.Row] = append(rows[cell.Row], strings.Replace(string(tile.Symbol), ".", "F", 1))
	}
	g, err := newGrid(rows)
	if err != nil {
		return nil, err
	}
	d, err := readLake(g, s)
	if err == nil {
		d.note("The code gives no desc, so this is Gymnasium's own %s map.", name)
	}
	return d, err
}
