package panel

import (
	"fmt"
	"slices"
	"strconv"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps/graph"
)

// This file is the controls that only a graph has. Any other world gets none of them.

// graphSettings is the whole MDP as a table of transitions.
func (b builder) graphSettings() []*node {
	world := graph.Of(b.Run.World())
	if world == nil {
		return nil
	}
	editable, placed := !b.View.Locked("grid"), false
	for state := range world.States() {
		_, found := world.Position(state)
		placed = placed || found
	}
	find := &node{
		Kind: control.Field, Style: control.Wide, ID: "find-state", Label: "Go to state", Placeholder: world.StateName(0),
		Help: "The board shows the selected state's neighbourhood, or else the agent's.", Command: app.SelectNamed,
	}
	add := &node{
		Kind: control.Field, Style: control.Cell, ID: "add-transition", Label: "Add a transition", Command: app.AddTransition,
		Placeholder: "state, action, chance, next state, reward", Help: "A name that is new adds that state or action.",
	}
	nodes := []*node{
		when(!figure.DrawsWhole(world), find),
		when(editable, row(
			button("add-state", "Add a state", "It is terminal until it has an action.", app.AddState(nil)),
			when(placed, button("tidy", "Tidy", "Lay every state out automatically.", app.Tidy())),
			newGraphButton("new-graph"))),
		text(control.Heading, "Transitions"),
	}
	nodes = append(nodes, transitionList{b, world, "table"}.nodes(0, world.States())...)
	return append(nodes, when(editable, column(text(control.Heading, add.Label), row(add))))
}

func newGraphButton(id string) *node {
	return button(id, "New graph", "Draw any small MDP as states and arrows. The present world is kept.", app.NewGraph())
}

// graphStateSettings go before and after a selected state's values. Its transitions come first while a tool is editing them.
func (b builder) graphStateSettings(state int) (before, after []*node) {
	world := graph.Of(b.Run.World())
	if world == nil {
		return nil, nil
	}
	name := world.StateName(state)
	settings := transitionList{b, world, "state"}.nodes(state, state+1)
	if b.View.Locked("grid") {
		return nil, settings
	}
	rename := &node{
		Kind: control.Field, Style: control.Wide, ID: "state-name", Label: "Name", Value: name,
		Command: func(typed string) app.Command { return app.RenameState(name, typed) },
	}
	start := &node{Kind: control.Check, ID: "state-start", Label: "Episodes begin here", On: slices.Contains(world.Starts(), state), Command: does(app.SwitchStart(name))}
	settings = slices.Concat([]*node{rename, when(!world.Terminal(state), start)}, settings, []*node{row(
		button("add-action", "Add an action", "It leads back here until you change its next state.", app.AddAction(name)),
		button("remove-state", "Remove state", "Remove it, with the outcomes that lead to it.", app.RemoveState(name)))})
	if b.View.Paints() {
		return settings, nil
	}
	return nil, settings
}

// driveButtons take any action of the agent's state, whether or not its arrow is drawn.
func (b builder) driveButtons() *node {
	world := graph.Of(b.Run.World())
	if world == nil || b.View.Tool != "drive" {
		return nil
	}
	state := b.Current().State()
	var buttons []*node
	for action := range world.Permitted(state).All() {
		buttons = append(buttons, button("drive-"+strconv.Itoa(len(buttons)), world.ActionNames()[action], "Take this action.", app.Drive(action)))
	}
	return card("Choose an action in "+world.StateName(state), row(buttons...))
}

// A transitionList shows the transitions of some states, a page at a time. Its name sets its controls apart from another list's.
type transitionList struct {
	builder
	world *graph.World
	name  string
}

// A transitionRow is one outcome of an action.
type transitionRow struct {
	// id goes by position and not by name, so that the focus outlives a renaming.
	id      string
	state   string
	action  graph.Action
	outcome int
}

const transitionsPerPage = 24

func (l transitionList) rowsOf(state int) (rows []transitionRow) {
	for index, action := range l.Work.Unfinished.ActionsOf(l.world, state) {
		id := fmt.Sprintf("%s-%d-%d-", l.name, state, index)
		for i := range action.Outcomes {
			rows = append(rows, transitionRow{id, l.world.StateName(state), action, i})
		}
	}
	return rows
}

// count is the length of rowsOf, which is too slow to call for ten thousand states.
func (l transitionList) count(state int) int {
	if slices.ContainsFunc(l.Work.Unfinished, func(draft graph.SetOutcomes) bool { return draft.State == l.world.StateName(state) }) {
		return len(l.rowsOf(state))
	}
	return len(l.world.From(state))
}

// page lists the chosen page of the states from first up to end.
func (l transitionList) page(first, end int) (rows []transitionRow, page, total int) {
	for state := first; state < end; state++ {
		total += l.count(state)
	}
	page = min(l.View.Pages[l.name], max(0, total-1)/transitionsPerPage)
	skip := page * transitionsPerPage
	for state := first; state < end && len(rows) < transitionsPerPage; state++ {
		count := l.count(state)
		if skip < count {
			rows = append(rows, l.rowsOf(state)[skip:]...)
		}
		skip = max(0, skip-count)
	}
	return rows[:min(len(rows), transitionsPerPage)], page, total
}

func (l transitionList) nodes(first, end int) (nodes []*node) {
	rows, page, total := l.page(first, end)
	switch {
	case total == 0:
		return nil
	case l.View.Locked("grid"):
		nodes = []*node{l.readOnly(rows)}
	default:
		nodes = l.editors(rows)
	}
	before := page * transitionsPerPage
	return append(nodes, when(total > transitionsPerPage, row(
		text(control.Soft, fmt.Sprintf("%s to %s of %s", numeral.Count(before+1), numeral.Count(before+len(rows)), numeral.Count(total))), spacer(),
		disabledIf(page == 0, iconButton("left", "Earlier transitions", app.TurnTransitions(l.name, page-1))),
		disabledIf(before+len(rows) == total, iconButton("right", "Later transitions", app.TurnTransitions(l.name, page+1))))))
}

func plainNumber(value float64) string { return strconv.FormatFloat(value, 'g', 7, 64) }

func rewardWords(outcome graph.Outcome, write func(float64) string) string {
	if outcome.Noise == 0 {
		return write(outcome.Reward)
	}
	return write(outcome.Reward) + " ± " + write(outcome.Noise)
}

func (l transitionList) readOnly(rows []transitionRow) *node {
	table := &node{Kind: control.Table, ID: l.name + "-transitions", Label: "Transitions", Options: headings("State", "Action", "Chance", "Next", "Reward")}
	for _, r := range rows {
		outcome := r.action.Outcomes[r.outcome]
		table.Rows = append(table.Rows, []string{r.state, r.action.Name, numeral.Value(outcome.Chance), outcome.Next, rewardWords(outcome, numeral.Value)})
	}
	return table
}

// editors heads each action's outcomes with its name, and follows them with a warning if they are unfinished.
func (l transitionList) editors(rows []transitionRow) []*node {
	nodes := []*node{text(control.Soft, "Under each action are its outcomes: chance, next state and reward.")}
	for i, r := range rows {
		if i == 0 || r.outcome == 0 {
			nodes = append(nodes, r.heading())
		}
		nodes = append(nodes, r.fields())
		if r.action.Unfinished && (i == len(rows)-1 || r.outcome == len(r.action.Outcomes)-1) {
			nodes = append(nodes, r.warning())
		}
	}
	return nodes
}

func namedIcon(id, icon, label string, command app.Command) *node {
	n := iconButton(icon, label, command)
	n.ID = id
	return n
}

func (r transitionRow) heading() *node {
	id, state, action := r.id, r.state, r.action.Name
	name := &node{
		Kind: control.Field, Style: control.Cell, ID: id + "name", Label: "Name of the action " + action + " in " + state, Value: action,
		Command: func(typed string) app.Command { return app.RenameAction(state, action, typed) },
	}
	return row(text(control.Heading, state+" ·"), name,
		namedIcon(id+"add", "plus", "Add an outcome to "+action+" in "+state, app.AddOutcome(state, action)),
		namedIcon(id+"remove", "eraser", "Remove the action "+action+" from "+state, app.RemoveAction(state, action)))
}

func (r transitionRow) fields() *node {
	id := r.id + strconv.Itoa(r.outcome)
	outcome, whose := r.action.Outcomes[r.outcome], fmt.Sprintf("outcome %d of %s in %s", r.outcome+1, r.action.Name, r.state)
	field := func(column app.OutcomeColumn, label, help, value string) *node {
		return &node{
			Kind: control.Field, Style: control.Cell, ID: id + string(column), Label: label + " of " + whose, Help: help, Value: value,
			Command: func(typed string) app.Command {
				return app.TypeOutcome(r.state, r.action.Name, r.outcome, column, typed)
			},
		}
	}
	return row(
		field(app.ChanceColumn, "Chance", "The chance of this outcome, such as 0.25 or 1/3.", plainNumber(outcome.Chance)),
		field(app.NextColumn, "Next state", "The next state. A new name adds one.", outcome.Next),
		field(app.RewardColumn, "Reward", "The reward. For normal noise, add its standard deviation: 1 +- 0.5.", rewardWords(outcome, plainNumber)),
		namedIcon(id+"remove", "close", "Remove "+whose, app.RemoveOutcome(r.state, r.action.Name, r.outcome)))
}

func (r transitionRow) warning() *node {
	meanwhile := "the agent goes on with the last that did."
	if r.action.Number == app.NoAction {
		meanwhile = "the agent cannot take this action."
	}
	return styled(control.Warn, row(
		text("", "These chances add up to "+numeral.Value(r.action.Total())+". Until they make 1, "+meanwhile),
		button(r.id+"drop", "Discard", "Give up these unfinished outcomes.", app.DropUnfinished(r.state, r.action.Name))))
}

// graphHelp is what Help says of the board, or nil if the world is not a graph.
func (b builder) graphHelp() (paragraphs []*node, keys [][]string) {
	if graph.Of(b.Run.World()) == nil {
		return nil, nil
	}
	paragraphs = []*node{
		text("", "Each circle is a state, and a square one is terminal. Each broad arrow is an action: its number and colour are its Q-value, the return that the agent expects from taking it. The outlined arrow is the best that the agent knows; a hollow one has never been tried."),
		text("", "Thin lines are an action's outcomes. A label gives the chance, unless it is 1, and the reward, unless it is 0. Blue lines are the route that the best actions and their likeliest outcomes take."),
		text("", "Edit while it learns, with the tools or with the table in the World tab. Drag a state to move it. To zoom, pinch or hold Ctrl and scroll."),
	}
	return paragraphs, [][]string{
		{"Arrows", "Move the cursor between states; when driving, take that arrow"},
		{"A", "Select the state's next action"},
		{"Enter", "Use the tool at the cursor; when driving, take the selected action"},
		{"Shift+arrows", "Move the state"},
		{"Delete", "Remove the state or the action"},
		{"Escape", "Deselect"},
		{"1 to 5", "Choose a tool"},
	}
}
