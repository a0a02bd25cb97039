package figure

import (
	"slices"

	"qplayground/game/run/explain"
	"qplayground/rl"
)

// A Sum is the arithmetic of one update, in large type. A number that is a
// value on the board takes the colour of that arrow's halo.
type Sum struct {
	// Agent is whose update it is. Name heads it, unless that is "".
	Agent int
	Name  string
	Story string
	Lines []explain.Line
	Notes string
}

// A tie is the values on the board that a term stands for.
type tie struct {
	state   int
	actions rl.ActionSet
	role    Role
}

func (s *Sum) terms() (terms []rl.Term) {
	for _, line := range s.Lines {
		terms = append(terms, line.Result.Term)
		for _, part := range line.Parts {
			terms = append(terms, part.Term)
		}
	}
	return terms
}

// tieOf reports whether a term is a value on the board.
func (s *Sum) tieOf(term rl.Term) (t tie, tied bool) {
	t = tie{term.State, term.Actions, Read}
	for _, other := range s.terms() {
		updated := other.Role == rl.OldValueTerm || other.Role == rl.NewValueTerm
		if updated && term.Role != rl.FutureTerm && other.State == term.State && other.Actions == term.Actions {
			t.role = Written
		}
	}
	return t, term.State != rl.NoOneState
}

// ties lists each tie once, with what is read before what is written.
func (s *Sum) ties() (ties []tie) {
	for _, term := range s.terms() {
		if t, tied := s.tieOf(term); tied && !slices.Contains(ties, t) {
			ties = append(ties, t)
		}
	}
	slices.SortStableFunc(ties, func(a, b tie) int { return int(b.role) - int(a.role) })
	return ties
}

// Lit are the halos that tie the arrows to the sum's numbers. An arrow that is
// both read and written has the one band round the other.
func (s *Sum) Lit() (lit []Lit) {
	ties := s.ties()
	for _, t := range ties {
		for action := range t.actions.All() {
			alsoWritten := t.role == Read && slices.ContainsFunc(ties, func(other tie) bool {
				return other.role == Written && other.state == t.state && other.actions.Has(action)
			})
			halo := Lit{State: t.state, Action: action, Role: t.role, Wider: 4}
			if alsoWritten {
				halo.Wider = 10
			}
			lit = append(lit, halo)
		}
	}
	return lit
}
