package app

import (
	"sync"

	"qplayground/game/app/host"
	"qplayground/game/draw/figure"
	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/maps/param"
	"qplayground/rl/lab"
)

// Experiment runs the agents from many seeds, and holds the latest results.
type Experiment struct {
	// Results is nil before the first.
	Results *lab.Results
	Running bool

	host     *host.Host
	run      *run.Run
	feedback *Feedback
	work     *Work
	playback *Playback
	view     *View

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
	{"bias", "Maximization bias", "Sutton and Barto's Example 6.7. Q-learning long prefers going left to ten bad gambles; Double Q does not.",
		"#map=sutton-barto-6-7&algorithm=q-learning,double-q"},
	{"dyna", "The Dyna maze", "More planning finds the short way in fewer episodes.",
		"#map=dyna-maze&runs=30&episodes=50&metric=steps&sweep=planning_steps&values=0,5,50"},
}

func (e *Experiment) start() error {
	doc := e.work.Document()
	doc = doc.Restarted()
	plan, err := run.Experiment(doc, false)
	if err != nil {
		return err
	}
	e.stop()
	e.playback.halt()
	e.view.Tab, e.feedback.Announcement = "experiment", "The experiment is running."
	e.Results, e.Running, e.describes, e.inbox = lab.NewResults(plan), true, doc, &inbox{}
	e.cancel = e.host.Experiment(doc.Encode(), plan, e.inbox.deliver)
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

func (e *Experiment) clear() {
	e.stop()
	e.Results, e.describes = nil, document.Document{}
}

// Stale reports whether running the experiment again would give other results.
func (e *Experiment) Stale() bool {
	return e.Results != nil && !run.SameExperiment(e.describes, e.work.Document())
}

// Plotted says which plot is on screen, for the stage, the table and the exports.
func (a *App) Plotted() figure.PlotSource { return a.Experiment.plotted() }

func (e *Experiment) plotted() figure.PlotSource {
	if e.view.Tab == "experiment" && e.Results != nil {
		return figure.PlotSource{Results: e.Results}
	}
	return figure.PlotSource{Trail: e.view.Trail(), Agent: e.view.Agent}
}

// keyChanged runs again if the plot now asks for what was not measured.
func (e *Experiment) keyChanged(key string) error {
	keys := e.run.Document().Experiment
	switch {
	case key == "metric" && e.Results != nil && !e.Results.Experiment.Exact && run.NeedsSolver(keys.Text(key)):
		return e.start()
	case key == "sweep":
		e.run.Annotate(param.Key("values"), run.SuggestedValues(keys.Text(key)))
	}
	return nil
}

// collect takes in what the workers have delivered.
func (e *Experiment) collect() {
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
		e.feedback.complain(err)
	} else if e.Results.Done() {
		e.stop()
		e.feedback.Announcement = "The experiment has finished."
		e.feedback.Revision++
		e.feedback.emit("experiment", map[string]any{"runs": e.Results.Experiment.Runs})
	}
}
