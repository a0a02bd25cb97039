// Package export turns a run into files: figures, tables, an animation and code.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/report"
	"qplayground/maps/gym"
	"qplayground/maps/param"
	"qplayground/rl/exact"
	"qplayground/rl/lab"
)

// A Subject is what is exported. The run must not change meanwhile.
type Subject struct {
	Run   *run.Run
	Theme *ink.Theme
	// Text gives the whole document, which may hold more than the run does.
	Text func() string
	// Results are an experiment's, or nil.
	Results *lab.Results
	// Plot is the plot on screen. The zero value gives the one that the document's view names.
	Plot figure.PlotSource
	// Agent is the one whose discount exact values and value iteration take.
	Agent   int
	Options Options
	// Pause is called between slices of work. If it returns false, the result is to be dropped.
	Pause func() bool
}

// A Kind is something that can be exported, in one or more formats.
type Kind struct {
	Name, Label string
	// Formats are file endings.
	Formats []string
	// NeedsResults means that an experiment must have been run.
	NeedsResults bool
	// Layer, if set, is the layer whose values these are, which must be the one on show.
	Layer string

	write func(s Subject, format string) ([]byte, error)
}

var pictures, tables = []string{"svg", "png"}, []string{"csv", "json"}

// Kinds lists everything that can be exported.
var Kinds = []Kind{
	{Name: "document", Label: "World and run", Formats: []string{"toml"}, write: document},
	{Name: "figure", Label: "Board and plot", Formats: pictures, write: picture(boardAndPlot)},
	{Name: "board", Label: "Board", Formats: pictures, write: picture(boardOnly)},
	{Name: "plot", Label: "Plot", Formats: pictures, write: picture(plotOnly)},
	{Name: "animation", Label: "Animation of the run", Formats: []string{"gif"}, write: animation},
	{Name: "q-table", Label: "Q-table", Formats: tables, write: sheet(func(s Subject) report.Sheet { return report.QTable(s.Run) })},
	{Name: "exact", Label: "Exact Q*", Formats: tables, Layer: "exact", write: exactValues},
	{Name: "sweeps", Label: "Value iteration", Formats: tables, Layer: "sweeps", write: sheet(func(s Subject) report.Sheet { return report.Solved(s.Run, valueIteration(s.Run, s.Agent)) })},
	{Name: "episodes", Label: "Episodes", Formats: tables, write: sheet(func(s Subject) report.Sheet { return report.Episodes(s.Run.Document(), s.Pause) })},
	{Name: "experiment-plot", Label: "Experiment plot", Formats: pictures, NeedsResults: true, write: picture(experimentPlot)},
	{Name: "experiment", Label: "Experiment results", Formats: tables, NeedsResults: true, write: sheet(func(s Subject) report.Sheet { return report.Experiment(s.Results) })},
	{Name: "dataset", Label: "Dataset for offline learning", Formats: []string{"csv"}, write: dataset},
	{Name: "gymnasium", Label: "Gymnasium environment", Formats: []string{"py"}, write: gymnasium},
}

// Find looks up a kind that can be written in a format. With no name it is the first that can.
func Find(name, format string) (Kind, error) {
	var offered []string
	for _, kind := range Kinds {
		for _, ending := range kind.Formats {
			if (name == "" || name == kind.Name) && ending == format {
				return kind, nil
			}
		}
		offered = append(offered, fmt.Sprintf("%s (%s)", kind.Name, strings.Join(kind.Formats, ", ")))
	}
	return Kind{}, fmt.Errorf("cannot export %s; choose from %s", strings.TrimSpace(name+" as "+param.Quote(format)), strings.Join(offered, ", "))
}

// Write makes the file.
func (k Kind) Write(s Subject, format string) ([]byte, error) {
	if k.NeedsResults && s.Results == nil {
		return nil, errors.New("run an experiment first")
	}
	if k.Layer != "" && k.Layer != s.Run.Document().View.Text("layer") {
		return nil, fmt.Errorf("show the layer %s first", k.Layer)
	}
	return k.write(s, format)
}

// ShowsLearning reports whether training would change the file, with a layer on show.
func (k Kind) ShowsLearning(layer string) bool {
	switch k.Name {
	case "gymnasium", "dataset", "exact", "sweeps":
		return false
	case "board":
		return layer != "exact" && layer != "sweeps"
	case "figure":
		return layer != "sweeps"
	}
	return true
}

// FileName suggests a name that is safe on any system.
func (k Kind) FileName(title, format string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	words = words[:min(len(words), 8)]
	if len(words) == 0 {
		words = []string{"world"}
	}
	if format == "py" {
		return strings.Join(words, "_") + "_env.py" // so that it can be imported
	}
	if k.Name != "document" {
		words = append(words, k.Name)
	}
	return strings.Join(words, "-") + "." + format
}

// IsText reports whether a format can be shown as text to copy.
func IsText(format string) bool { return format != "png" && format != "gif" }

func document(s Subject, _ string) ([]byte, error) { return []byte(s.Text()), nil }

func dataset(s Subject, _ string) ([]byte, error) {
	return []byte(s.Run.Log().Renamed(s.Run.Setup().Renamings).CSV(s.Run.World())), nil
}

func exactValues(s Subject, format string) ([]byte, error) {
	solution, err := exact.Solve(exact.Problem{MDP: s.Run.MDP(), Gamma: s.Run.Agents[s.Agent].Settings().Gamma, Pause: s.Pause})
	if err != nil {
		return nil, err
	}
	return sheet(func(s Subject) report.Sheet { return report.Solved(s.Run, solution) })(s, format)
}

func gymnasium(s Subject, _ string) ([]byte, error) { return []byte(gym.Export(s.Run.Document())), nil }

// A capped buffer refuses to grow past what a page can hand over as one file.
type capped struct{ bytes.Buffer }

func (c *capped) Write(data []byte) (int, error) {
	if c.Len()+len(data) > 200<<20 {
		return 0, errors.New("an export can be at most 200 MB; rewind to an earlier step and export that")
	}
	return c.Buffer.Write(data)
}

func sheet(of func(Subject) report.Sheet) func(Subject, string) ([]byte, error) {
	return func(s Subject, format string) ([]byte, error) {
		write := of(s).CSV
		if format == "json" {
			write = of(s).JSON
		}
		var out capped
		err := write(&out, s.Pause)
		return out.Bytes(), err
	}
}
