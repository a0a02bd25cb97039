package rl

import (
	"strconv"
	"strings"
)

// An Equation is one line of an update's arithmetic. Result is its Terms joined
// by their operators, with products taken first.
type Equation struct {
	Result Term
	Terms  []Term
}

// A Term is one number in an [Equation].
type Term struct {
	// Operator joins it to the term before: '+', '−' or '×', or 0 for the first.
	Operator rune
	Role     Role
	Symbol   Phrase
	Value    float64
	// State and Actions are the values that the term reads, or for a NewValue
	// writes. State is NoOneState if there are none, and Actions is empty for
	// the value of a state.
	State   int
	Actions ActionSet
}

// A Role is the part that a [Term] plays.
type Role uint8

// The roles of terms.
const (
	RewardTerm   Role = iota // r, or a sum of rewards
	DiscountTerm             // γ, or a power of it
	FutureTerm               // the estimate of what follows
	TargetTerm
	OldValueTerm
	ErrorTerm // δ
	StepSizeTerm
	NewValueTerm
	WeightTerm     // a share or probability in an average
	OtherValueTerm // a value that is read but is not the future
)

// Names are a world's words for its states and actions.
type Names interface {
	StateName(state int) string
	ActionNames() []string
}

// A Phrase is some words or symbols that may name a state and an action. They
// are put together only when they are shown, so recording them costs little.
type Phrase struct {
	pattern       string // may hold {state}, {action}, {table} and {count}
	state, action int
	table         rune
	count         int
}

// Text writes the phrase out. The zero Phrase is "".
func (p Phrase) Text(names Names) string {
	text := strings.ReplaceAll(p.pattern, "{table}", tableName(p.table))
	text = strings.ReplaceAll(text, "{count}", strconv.Itoa(p.count))
	var named []string // replaced in one pass, since a name may hold anything
	if strings.Contains(text, "{state}") {
		named = append(named, "{state}", names.StateName(p.state))
	}
	if strings.Contains(text, "{action}") {
		named = append(named, "{action}", names.ActionNames()[p.action])
	}
	return strings.NewReplacer(named...).Replace(text)
}

// term is a number that belongs to no state.
func term(role Role, symbol string, value float64) Term {
	return Term{Role: role, Symbol: Phrase{pattern: symbol}, Value: value, State: NoOneState}
}

// of ties a term to the values of a state in a table.
func (t Term) of(table rune, state int, actions ActionSet) Term {
	t.State, t.Actions = state, actions
	t.Symbol.table, t.Symbol.state, t.Symbol.action = table, state, actions.First()
	return t
}

// after puts an operator before a term.
func (t Term) after(operator rune) Term {
	t.Operator = operator
	return t
}

// write adds a line to the tape's formula.
func (t *Tape) write(result Term, terms ...Term) {
	first := len(t.terms)
	t.terms = append(t.terms, terms...)
	t.Formula = append(t.Formula, Equation{result, t.terms[first:len(t.terms):len(t.terms)]})
}

// writeUpdate makes an update of a table the tape's formula.
func (t *Tape) writeUpdate(u *Update) {
	t.writeTarget(u)
	t.writeError(u)
	t.write(term(NewValueTerm, "New {table}(s, {action})", u.New).of(u.Table, u.State, only(u.Action)),
		u.oldValue(), term(StepSizeTerm, "α", u.Alpha).after('+'), term(ErrorTerm, "δ", u.Error).after('×'))

	if u.Cause == Returned {
		t.Remark = Phrase{pattern: "It updates {state} {action} from the {count} rewards since.", state: u.State, action: u.Action, count: u.Rewards}
		if u.Rewards == 1 {
			t.Remark.pattern = "It updates {state} {action} from its one reward."
		}
	}
}

// writeTarget leaves out a future that counts for nothing.
func (t *Tape) writeTarget(u *Update) {
	target := term(TargetTerm, "Target", u.Target)
	reward, discount := term(RewardTerm, "r", u.Reward), term(DiscountTerm, "γ", u.Discount)
	if u.Rewards > 1 {
		reward.Symbol = Phrase{pattern: "r + γ r′ + …"}
		discount.Symbol = Phrase{pattern: "γ^{count}", count: u.Rewards}
	}
	if u.Discount == 0 {
		t.write(target, reward)
		return
	}
	future := term(FutureTerm, u.futureSymbol, u.Future).of(u.futureTable, u.Next, u.Read)
	t.write(target, reward, discount.after('+'), future.after('×'))
}

func (t *Tape) writeError(u *Update) {
	t.write(term(ErrorTerm, "TD error δ", u.Error), term(TargetTerm, "target", u.Target), u.oldValue().after('−'))
}

func (u *Update) oldValue() Term {
	return term(OldValueTerm, "{table}", u.Old).of(u.Table, u.State, only(u.Action))
}
