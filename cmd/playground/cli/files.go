//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"qplayground/game/app/host"
	"qplayground/game/app/source"
	"qplayground/game/draw/export"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/maps/document"
	"qplayground/maps/link"
	"qplayground/maps/param"
	"qplayground/rl/lab"
)

func mapsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "maps", Short: "List the built-in maps", Args: cobra.NoArgs, Example: "  playground maps",
		RunE: func(cmd *cobra.Command, _ []string) error {
			var rows [][]string
			for _, name := range document.BuiltinNames {
				doc, err := document.Builtin(name)
				if err != nil {
					return err
				}
				rows = append(rows, []string{name, doc.Top.Text("description")})
			}
			return printLine(cmd, []byte(strings.TrimRight(table(rows...), "\n")))
		},
	}
}

func convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "convert SOURCE", Short: "Print the document as TOML",
		Example: `  playground convert cliff-walking --slip 0.2 > my-cliff.toml
  echo '["SFFH", "FHFF", "FFFG"]' | playground convert -`,
	}
	input := takesSource(cmd, "title")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opened, err := input.open(args)
		if err != nil {
			return err
		}
		return printLine(cmd, []byte(strings.TrimSuffix(opened.Text(), "\n")))
	}
	return cmd
}

func linkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "link SOURCE", Short: "Print a link that holds the whole document",
		Long:    "Print a link that holds the whole document.\n\nWith no base it is the bare #… part, which opens as a SOURCE and pastes into any copy.",
		Example: "  playground link my-world.toml --base https://example.edu/playground/",
	}
	base := cmd.Flags().String("base", "", "The `URL` of your copy of the site.")
	input := takesSource(cmd, "title")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opened, err := input.open(args)
		if err != nil {
			return err
		}
		address, _, _ := strings.Cut(*base, "#")
		return printLine(cmd, []byte(address+link.Encode(opened.Text())+opened.Display.Query()))
	}
	return cmd
}

// An output is a file to write, whose ending gives its format.
type output struct {
	path, theme               string
	size, decimals, smoothing string
	options                   export.Options
}

func takesOutput(cmd *cobra.Command, help string) *output {
	o := &output{}
	cmd.Flags().StringVarP(&o.path, "output", "o", "", help)
	cmd.Flags().StringVar(&o.theme, "theme", "light", "The colours of a picture: light or dark.")
	return o
}

// takesPictureOptions adds the flags that only pictures have.
func (o *output) takesPictureOptions(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.size, "size", "", "The picture's `WIDTHxHEIGHT` in pixels, or its width alone.")
	cmd.Flags().StringVar(&o.decimals, "decimals", "", "The `number` of decimals for every value on the board.")
	cmd.Flags().StringVar(&o.smoothing, "smoothing", "", "The `number` of episodes that the plot's line averages. 1 is none.")
}

func (o *output) format() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(o.path), "."))
}

// kind checks the flags before any long work is done.
func (o *output) kind(name string, in *input, sourceName string) (export.Kind, error) {
	switch {
	case o.path == "":
		return export.Kind{}, errors.New("name the file to write with -o")
	case o.theme != "light" && o.theme != "dark":
		return export.Kind{}, fmt.Errorf("--theme must be light or dark, not %s", param.Quote(o.theme))
	case sameFile(o.path, in.dataset) || sameFile(o.path, sourceName) || sourceName == "-" && isStandardInput(o.path):
		return export.Kind{}, fmt.Errorf("%s is this command's input, which -o would replace; name another file", o.path)
	}
	if err := (host.Disk{}).CheckWrite(o.path); err != nil {
		return export.Kind{}, err
	}
	options, err := export.ParseOptions(o.size, o.decimals, o.smoothing)
	if err != nil {
		return export.Kind{}, err
	}
	o.options = options
	return export.Find(name, o.format())
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func isStandardInput(path string) bool {
	file, fileErr := os.Stat(path)
	stdin, stdinErr := os.Stdin.Stat()
	return fileErr == nil && stdinErr == nil && os.SameFile(file, stdin)
}

func (o *output) write(cmd *cobra.Command, kind export.Kind, opened *source.Source, r *run.Run, results *lab.Results) error {
	opened.Document = r.Document()
	opened.Document.Result = r.Result(r.Step())
	subject := export.Subject{Run: r, Text: opened.Text, Theme: ink.Light, Results: results, Options: o.options, Pause: carryOn(cmd)}
	if o.theme == "dark" {
		subject.Theme = ink.Dark
	}
	data, err := kind.Write(subject, o.format())
	err = errors.Join(err, cmd.Context().Err())
	if err != nil {
		return err
	}
	return host.Disk{}.Write(o.path, data)
}

func renderCommand() *cobra.Command {
	cmd, output := writesFile(&cobra.Command{
		Use: "render SOURCE -o FILE", Short: "Draw a figure as SVG, PNG or GIF",
		Long: "Draw a figure as SVG or PNG, or the whole run as an animated GIF.\n\nIt first trains as far as train would.",
		Example: `  playground render cliff-walking -o cliff.svg
  playground render aima-4x3 --layer exact --what board --size 1920x1080 --decimals 3 -o exact.png
  playground render first-steps --episodes 30 -o learning.gif`,
	})
	output.takesPictureOptions(cmd)
	return cmd
}

func exportCommand() *cobra.Command {
	cmd, _ := writesFile(&cobra.Command{
		Use: "export SOURCE -o FILE", Short: "Write a table, or the world as a Gymnasium environment",
		Long: "Write the Q-table or the episodes as CSV or JSON, the trained run as TOML, or the\nworld as a Gymnasium environment.\n\nExcept for the environment, it first trains as far as train would.",
		Example: `  playground export cliff-walking -o q.csv
  playground export cliff-walking --what episodes -o episodes.json
  playground export my-world.toml -o my_world_env.py`,
	})
	return cmd
}

func writesFile(cmd *cobra.Command) (*cobra.Command, *output) {
	var names []string
	for _, kind := range export.Kinds {
		if !kind.NeedsResults {
			names = append(names, kind.Name)
		}
	}
	output := takesOutput(cmd, "The `FILE` to write. Its extension gives the format.")
	what := cmd.Flags().String("what", "", "One of "+strings.Join(names, ", ")+". By default, the first that suits the file's extension.")
	distance, input := takesDistance(cmd), takesSource(cmd, "layer", "plot", "route", "sweeps", "title")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind, err := output.kind(cmp.Or(*what, tableOfLayer(cmd, output.format())), input, args[0])
		if err != nil {
			return err
		}
		opened, err := input.open(args)
		if err != nil {
			return err
		}
		if kind.Layer != "" {
			opened.Document.View = opened.Document.View.With("layer", kind.Layer)
		}
		episodes := int64(0)
		if kind.ShowsLearning(opened.Document.View.Text("layer")) {
			episodes = usualEpisodes
		}
		r, err := distance.train(cmd, opened.Document, episodes)
		if err != nil {
			return err
		}
		return output.write(cmd, kind, opened, r, nil)
	}
	return cmd, output
}

// tableOfLayer names the table of the values that --layer asks for, where those are not the learned ones.
func tableOfLayer(cmd *cobra.Command, format string) string {
	layer := cmd.Flags().Lookup("layer").Value.String()
	for _, kind := range export.Kinds {
		if kind.Layer != "" && strings.EqualFold(kind.Layer, layer) && slices.Contains(kind.Formats, format) {
			return kind.Name
		}
	}
	return ""
}
