package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"qplayground/game/run/numeral"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// A Goal is a ready-made task for homework.
type Goal struct {
	Name, Label string
	// Amount labels the number that it needs, if any, and NeedsState says whether it needs a state.
	Amount     string
	NeedsState bool
	// Learned goals are about a run, and so have a budget.
	Learned bool
	// Vary is what differs by student unless the instructor chooses: a key, or "nothing".
	Vary string

	text, task string
}

// Goals lists what [Homework] can ask for. A lesson written by hand can ask for more.
var Goals = []Goal{
	{Name: "optimal", Label: "Learn an optimal policy", Learned: true, Vary: "seed",
		text: "Train the agent until its greedy policy is optimal.", task: `reach = "greedy_value >= best_value"`},
	{Name: "return", Label: "Earn a return", Amount: "Return of at least", Learned: true, Vary: "seed",
		text: "Train the agent until its recent episodes earn at least AMOUNT on average.", task: `reach = ["finished >= 10", "return >= AMOUNT"]`},
	{Name: "error", Label: "Get close to Q*", Amount: "Error of at most", Learned: true, Vary: "seed",
		text: "Train the agent until the root mean square of Q − Q* is at most AMOUNT.", task: `reach = "error <= AMOUNT"`},
	{Name: "visit", Label: "Steer the optimal policy", NeedsState: true, Vary: "nothing",
		text: "Make the optimal policy more likely than not to reach PLACE.", task: `reach = REACHED`},
	{Name: "value", Label: "Predict the start's value", Vary: "gamma",
		text: "With SETTINGS, what is the value of the start state under an optimal policy? Give two decimals.",
		task: `predict = "best_value"` + "\n" + `hide = ["inspector", "layer", "transport", "experiment", "plot"]`},
}

// Homework describes a lesson of one step.
type Homework struct {
	Title, Text string
	Goal        Goal
	Amount      float64
	State       string // the name of the one to reach
	// Budget is 0 to have [Homework.Make] choose one.
	Budget int64
	// Unlock is as in [Controls].
	Unlock []string
	// Vary is a key that differs by student, or "". [Homework.Make] chooses the Values of a seed.
	Vary   string
	Values []string
}

// write sets the homework on a document, as that stands after a reset.
func (h Homework) write(doc document.Document) (*Lesson, error) {
	doc = doc.Restarted()
	if err := doc.Override("title", cmp.Or(strings.TrimSpace(h.Title), "Homework")); err != nil {
		return nil, err
	}
	if strings.HasPrefix(h.Goal.task, "predict") {
		doc.View, h.Unlock = nil, nil // its layer might show the answer
	}
	var out strings.Builder
	out.WriteString(doc.Encode())
	if err := h.writeVariation(&out); err != nil {
		return nil, err
	}
	place, argument, settings := "the state "+h.State, "("+h.State+")", "γ = {gamma}"
	if maps.InRows(doc.World) {
		place, argument, settings = "the cell "+h.State, h.State, "γ = {gamma}, a step reward of {step_reward} and a slip of {slip}"
	}
	text := strings.NewReplacer("AMOUNT", numeral.Digits(h.Amount, 12), "PLACE", place, "SETTINGS", settings).Replace(h.Goal.text)
	task := strings.NewReplacer("AMOUNT", param.Show(h.Amount), "REACHED", param.TOMLValue("best_chance"+argument+" > 0.5")).Replace(h.Goal.task)
	if h.Goal.Learned {
		if slices.Contains(h.Unlock, "gamma") && h.Goal.Name != "return" {
			text += " That is judged at γ = {gamma}, whatever γ it learns with."
		}
		text += " You have " + numeral.Plural(h.Budget, "step") + "."
		task += fmt.Sprintf("\nbudget = %d", h.Budget)
	}
	fmt.Fprintf(&out, "\n[[lesson.steps]]\ntext = %s\nunlock = %s\n%s\n", param.TOMLValue(strings.TrimSpace(h.Text+"\n"+text)), tomlList(h.Unlock), task)
	return Parse(out.String())
}

func (h Homework) writeVariation(out *strings.Builder) error {
	if h.Vary == "" {
		return nil
	}
	p, err := param.Find(h.Vary)
	if err != nil {
		return err
	}
	values := `"any"`
	if p.Key != "seed" || h.Values != nil {
		if len(h.Values) < 2 {
			return fmt.Errorf("list at least two values of %s to share out", p.Key)
		}
		for _, value := range h.Values {
			if _, err := p.Parse(value); err != nil {
				return err
			}
		}
		values = tomlList(h.Values)
	}
	fmt.Fprintf(out, "\n[lesson.vary]\n%s = %s\n", p.Key, values)
	return nil
}

func tomlList(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = param.TOMLValue(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
