package app

import (
	"sync"

	"qplayground/game/app/source"
	"qplayground/game/draw/figure"
	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl/lab"
)

// An Experiment is the latest one started.
type Experiment struct {
	// Results is nil before the first.
	Results *lab.Results
	Running bool

	describes document.Document
	cancel    func()
	inbox     *inbox
}

// An inbox takes blocks from the workers, which may be other goroutines.
type inbox struct {
	sync.Mutex
	blocks []*lab.Block
	err    error
}

func (in *inbox) deliver(block *lab.Block, err error) {
	in.Lock()
	defer in.Unlock()
	if err != nil {
		in.err = err
	} else {
		in.blocks = append(in.blocks, block)
	}
}

// A Preset is a classic experiment.
type Preset struct{ Name, Label, Help, link string }

// Presets each open a map and run at once.
var Presets = []Preset{
	{"cliff", "The cliff", "Q-learning finds the best route, yet SARSA earns more while exploring.",
		"#map=cliff-walking&algorithm=q-learning,sarsa&runs=1000&episodes=500"},
	{"bias", "Maximization bias", "Q-learning is slow to prefer the safe exit to three bad gambles; Double Q is not. This world is our own, on the idea of Sutton and Barto's Example 6.7, so its curves differ from theirs.",
		"#map=bias-three-doors&algorithm=q-learning,double-q&runs=1000&episodes=300&metric=first_action&first_action=right"},
	{"dyna", "The Dyna maze", "More planning finds the short way in fewer episodes.",
		"#map=dyna-maze&runs=30&episodes=50&metric=steps&sweep=planning_steps&values=0,5,50"},
}

func (a *App) preset(args Args) error {
	var names []string
	links := map[string]string{}
	for _, preset := range Presets {
		names, links[preset.Name] = append(names, preset.Name), preset.link
	}
	name, err := args.word("name", names...)
	if err != nil {
		return err
	}
	opened, err := source.Open(links[name], nil)
	if err != nil {
		return err
	}
	a.switchTo(opened.Document, Origin{Map: opened.Map})
	return a.runExperiment(nil)
}

func (a *App) runExperiment(Args) error {
	doc := a.Document()
	doc = doc.Restarted()
	plan, err := run.Experiment(doc, false)
	if err != nil {
		return err
	}
	a.Experiment.stop()
	a.halt()
	a.Tab, a.Announcement = "experiment", "The experiment is running."
	a.Experiment = Experiment{Results: lab.NewResults(plan), Running: true, describes: doc, inbox: &inbox{}}
	a.Experiment.cancel = a.Host.Experiment(doc.Encode(), plan, a.Experiment.inbox.deliver)
	return nil
}

func (a *App) stopExperiment(Args) error {
	a.Experiment.stop()
	return nil
}

func (e *Experiment) stop() {
	if e.Running {
		e.Running = false
		e.cancel()
		if e.Results.RunsDone == 0 {
			e.Results = nil // there is nothing to plot, and nothing more will come
		}
	}
}

// ExperimentStale reports whether running the experiment again would give other results.
func (a *App) ExperimentStale() bool {
	return a.Experiment.Results != nil && !run.SameExperiment(a.Experiment.describes, a.Document())
}

// Plotted says which plot is on screen, for the stage, the table and the exports.
func (a *App) Plotted() figure.PlotSource {
	if a.Tab == "experiment" && a.Experiment.Results != nil {
		return figure.PlotSource{Results: a.Experiment.Results}
	}
	return figure.PlotSource{Trail: a.Trail(), Agent: a.Agent}
}

// experimentKeyChanged runs again if the plot now asks for what was not measured.
func (a *App) experimentKeyChanged(key string) error {
	keys, results := a.Run.Document().Experiment, a.Experiment.Results
	switch {
	case key == "metric" && results != nil && !results.Experiment.Exact && run.NeedsSolver(keys.Text(key)):
		return a.runExperiment(nil)
	case key == "sweep":
		a.Run.Annotate(param.Key("values"), run.SuggestedValues(keys.Text(key)))
	}
	return nil
}

func (a *App) collectResults() {
	e := &a.Experiment
	if !e.Running {
		return
	}
	e.inbox.Lock()
	blocks, err := e.inbox.blocks, e.inbox.err
	e.inbox.blocks = nil
	e.inbox.Unlock()
	for _, block := range blocks {
		e.Results.Add(block)
	}
	if err != nil {
		e.stop()
		a.complain(err)
	} else if e.Results.Done() {
		e.stop()
		a.Announcement = "The experiment has finished."
		a.Revision++
		a.emit("experiment", map[string]any{"runs": e.Results.Experiment.Runs})
	}
}
