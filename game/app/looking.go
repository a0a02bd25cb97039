package app

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"qplayground/game/draw/figure"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/game/run/task"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// A Selection is a cell, and perhaps one of its arrows. It is also the keyboard's cursor.
type Selection struct {
	Any    bool
	Cell   grid.Cell
	Action int // or −1
}

var nothingSelected = Selection{Action: -1}

// Sorting is how the Q-table is laid out.
type Sorting struct {
	Column     string
	Descending bool
	Page       int
}

// Tabs lists the side panel's tabs.
var Tabs = []string{"agent", "world", "experiment", "table"}

func (a *App) selectCell(args Args) error {
	if !args.has("row") {
		a.Selection, a.JumpFrom = nothingSelected, nil
		return nil
	}
	selection := Selection{Any: true, Action: -1}
	var err error
	if selection.Cell, err = args.Cell(a.Run.World()); err == nil && args.text("action") != "" {
		selection.Action, err = args.action(a.Run.World())
	}
	if err != nil {
		return err
	}
	if err = a.showAgent(args); err == nil {
		a.Selection, a.Stepping = selection, false
		a.announceCell()
	}
	return err
}

func (a *App) showAgent(args Args) error {
	agent, err := args.agent(a, a.Agent)
	if err == nil {
		a.Agent = agent
	}
	return err
}

func (a *App) chooseTab(args Args) error {
	tab, err := args.word("tab", Tabs...)
	if err == nil {
		a.Tab = tab
	}
	return err
}

func (a *App) fold(args Args) error {
	a.Folds[args.text("name")] = !a.Folds[args.text("name")]
	return nil
}

func (a *App) sort(args Args) error {
	if args.has("page") {
		page, err := args.whole("page", 0, param.MaxSide*param.MaxSide)
		a.Sorting.Page = int(page)
		return err
	}
	column := args.text("column")
	// Values are most interesting from the top, and cells from the first.
	descending := column != "cell"
	if column == a.Sorting.Column {
		descending = !a.Sorting.Descending
	}
	a.Sorting = Sorting{Column: column, Descending: descending}
	return nil
}

// zoom multiplies the zoom by a factor, or fits the board with none.
func (a *App) zoom(args Args) error {
	if !args.has("by") {
		a.Camera = figure.Camera{}
		return nil
	}
	factor, err := args.number("by", 0.01, 100)
	if err == nil {
		a.Camera.Zoom = max(1, a.Camera.Zoom) * factor
	}
	return err
}

func (a *App) switchTheme(Args) error {
	a.theme = map[string]string{"light": "dark", "dark": "light"}[a.ThemeName()]
	a.shelf.Remember("theme", a.theme)
	return nil
}

func (a *App) dismiss(Args) error {
	a.Notice = Notice{}
	return nil
}

func (a *App) announceCell() {
	world, q := a.Run.World(), a.Current().Q()
	state, words := world.State(a.Selection.Cell), []string{figure.CellWords(world, a.Selection.Cell)}
	permitted := a.Run.Compiled.MDP.Permitted(state)
	for action := range permitted.All() {
		word := grid.ActionNames[action] + " " + numeral.Digits(q.Value(state, action), 3)
		if best := q.Best(state); best.Has(action) && best != permitted {
			word += " best"
		}
		words = append(words, word)
	}
	if state == a.Current().State() {
		words = append(words, "the agent is here")
	}
	a.Announcement = strings.Join(words, ", ") + "."
}

func (a *App) announceMove() {
	m, world := a.Current().Tape.Move, a.Run.World()
	a.Announcement = fmt.Sprintf("Step %d: %s from %v, reward %s.", a.Run.Step(), grid.ActionNames[m.Action], world.Cell(m.State), numeral.Value(m.Reward))
	if m.Last() {
		a.announceEpisode()
	}
}

func (a *App) announceEpisode() {
	episode := a.Current().LastEpisode()
	a.Announcement = fmt.Sprintf("Episode %d took %s and earned %s.", a.Current().Episodes(), numeral.Plural(episode.Steps, "step"), numeral.Value(episode.Return))
}

// A watch keeps a trail up to date.
type watch struct {
	trail    *run.Trail
	recovery *task.Task
}

func (w *watch) forget() {
	w.recovery.Stop()
	*w = watch{}
}

// probe is what the plot follows over time: the selected arrow, or what the view asks for.
func (a *App) probe() run.Probe {
	if s := a.Selection; s.Action >= 0 {
		return run.Probe{Kind: "arrow", Cell: s.Cell, Action: s.Action}
	}
	return run.Probe{Kind: a.View().Text("plot")}
}

// Trail is the history that the plot shows, or nil if it shows episodes.
func (a *App) Trail() *run.Trail {
	if t := a.watch.trail; t != nil && t.Probe == a.probe() {
		return t
	}
	return nil
}

func (a *App) followTrail(deadline time.Time) {
	w := &a.watch
	if a.Trail() == nil || w.recovery == nil && jumped(w.trail, a.Run.Step()) && !a.Playing {
		if w.forget(); a.probe().PerEpisode() {
			return
		}
		trail := &run.Trail{Probe: a.probe()}
		w.trail, w.recovery = trail, task.Start(func(pause func() bool) { trail.Recover(a.Run, pause) })
	}
	if w.recovery != nil {
		a.Revision++
		if !w.recovery.Continue(deadline) {
			return
		}
		w.recovery = nil
	}
	w.trail.Note(a.Run)
}

// jumped reports whether the run has leapt so far that the trail would draw a
// straight line over what really happened, or been rewound to where it has little left.
func jumped(trail *run.Trail, step int64) bool {
	last := trail.Samples[len(trail.Samples)-1].Step
	kept, _ := slices.BinarySearchFunc(trail.Samples, step, func(s run.Sample, step int64) int { return int(max(-1, min(1, s.Step-step))) })
	return step-last > 1+step/20 || last > step && int64(kept) < min(step, 40)
}
