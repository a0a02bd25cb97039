package grid

import (
	"cmp"
	"errors"
	"fmt"

	"qplayground/maps/param"
)

// A Tile is what a cell is painted with. Tiles are shared, and never change.
type Tile struct {
	Rule
	// Symbol is the character it would like in a document, or 0 for any.
	Symbol rune
}

// A Rule is all that a tile does. The zero Rule is a plain cell.
type Rule struct {
	Wall    bool
	Start   bool
	Pays    bool // Reward replaces the step reward
	OnLeave bool // it fires on the next action from the cell, not on entering
	Then    Then
	To      Cell // where Jump lands
	Reward  float64
	Noise   float64
	Once    bool   // it acts only the first time in an episode
	Gives   string // the item that entering picks up
	Needs   string // the item without which it is a wall
}

// Then is what follows when a tile's rule fires.
type Then uint8

// What can follow a rule.
const (
	Continue Then = iota
	End
	BackToStart
	Jump
)

var thenWords = []string{"continue", "end", "start", "jump"}

// The tiles that every document knows without defining them.
var (
	Plain = &Tile{Symbol: '.'}
	Wall  = &Tile{Rule{Wall: true}, '#'}
	Start = &Tile{Rule{Start: true}, 'S'}
	Goal  = &Tile{Rule{Pays: true, Reward: 10, Then: End}, 'G'}
	Pit   = &Tile{Rule{Pays: true, Reward: -10, Then: End}, 'X'}
	Cliff = &Tile{Rule{Pays: true, Reward: -100, Then: BackToStart}, 'C'}

	fixedTiles    = []*Tile{Plain, Wall, Start}
	standardTiles = []*Tile{Plain, Wall, Start, Goal, Pit, Cliff}
)

// TileFor returns a tile with the rule: a standard one if there is one.
func TileFor(rule Rule) *Tile {
	for _, tile := range standardTiles {
		if tile.Rule == rule {
			return tile
		}
	}
	return &Tile{Rule: rule}
}

// Special reports whether the rule pays or sends the agent anywhere.
func (r *Rule) Special() bool { return r.Pays || r.Noise != 0 || r.Then != Continue }

// EndsOnEntry reports whether the episode is over as soon as the agent arrives.
func (r *Rule) EndsOnEntry() bool { return r.Then == End && !r.OnLeave }

// sendsOnLeave reports whether every action from the cell does the same, whichever way it heads.
func (r *Rule) sendsOnLeave() bool { return r.OnLeave && r.Then != Continue }

// UsedUp reports whether the tile is another after it has acted, in the same episode.
func (r *Rule) UsedUp() bool { return r.Once && r.Special() && r.Then != End }

// IsCoin reports whether the tile gives a positive reward once, and sends the agent nowhere.
func (r *Rule) IsCoin() bool { return r.Once && r.Then == Continue && r.Reward > 0 }

// hasItem reports whether the tile adds to what an episode remembers, or depends on it.
func (r *Rule) hasItem() bool { return r.Gives != "" || r.Needs != "" || r.UsedUp() }

// Name is a word for the kind of tile.
func (r *Rule) Name() string {
	switch {
	case r.Wall:
		return "wall"
	case r.Then == End:
		return "terminal"
	case r.Then == BackToStart:
		return "cliff"
	case r.Then == Jump:
		return "jump"
	case r.Needs != "":
		return "door"
	case r.Gives != "":
		return "key"
	case r.IsCoin():
		return "coin"
	case r.Special():
		return "reward"
	case r.Start:
		return "start"
	}
	return "plain"
}

// Keys gives the rule as tile keys, leaving out those at their defaults.
func (r *Rule) Keys() param.Values {
	keys := param.Values{}
	put := func(wanted bool, key string, value any) {
		if wanted {
			keys[key] = value
		}
	}
	put(r.Pays, "reward", r.Reward)
	put(r.Noise != 0, "noise", r.Noise)
	put(r.OnLeave, "when", "leave")
	put(r.Then != Continue, "then", thenWords[r.Then])
	put(r.Then == Jump, "to", []int{r.To.Row, r.To.Col})
	put(r.Start, "start", true)
	put(r.Once, "once", true)
	put(r.Gives != "", "gives", r.Gives)
	put(r.Needs != "", "needs", r.Needs)
	return keys
}

// RuleOf is the reverse of [Rule.Keys].
func RuleOf(keys param.Values) (Rule, error) {
	gives, givesErr := checkItemName("gives", keys.Text("gives"))
	needs, needsErr := checkItemName("needs", keys.Text("needs"))
	if err := cmp.Or(givesErr, needsErr); err != nil {
		return Rule{}, err
	}
	rule := Rule{
		Once: keys.Flag("once"), Gives: gives, Needs: needs,
		Start: keys.Flag("start"), Pays: keys.Has("reward"), OnLeave: keys.Text("when") == "leave",
		Reward: keys.Number("reward"), Noise: keys.Number("noise"),
	}
	for then, word := range thenWords {
		if word == keys.Text("then") {
			rule.Then = Then(then)
		}
	}
	to := keys.List("to")
	switch {
	case rule.Start && rule.Needs != "":
		return rule, errors.New("an episode cannot begin on a door, since the agent carries nothing then")
	case rule.Then == Jump && len(to) != 2:
		return rule, errors.New("a jump needs a target: to = [row, col]")
	case rule.Then == Jump:
		rule.To = Cell{to[0], to[1]}
	case to != nil:
		return rule, fmt.Errorf(`to only goes with then = "jump", not %q`, keys.Text("then"))
	case rule.Start && rule.EndsOnEntry():
		return rule, errors.New("an episode cannot begin on a cell that ends it")
	}
	return rule, nil
}
