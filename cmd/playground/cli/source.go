//go:build !js

package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"qplayground/game/app/host"
	"qplayground/game/app/source"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/importer"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// An input is a command's SOURCE, and the flags that override its keys.
type input struct {
	cmd      *cobra.Command
	keys     []*param.Param
	readings []string
	dataset  string
}

func flagName(p *param.Param) string { return strings.ReplaceAll(p.Key, "_", "-") }

// takesSource gives a command a flag for the seed, each world and agent key, and any others named.
func takesSource(cmd *cobra.Command, others ...string) *input {
	in := &input{cmd: cmd}
	if cmd.Args == nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("%s needs one SOURCE: a built-in map's name, a file, a link, or -", cmd.Name())
			}
			return nil
		}
	}
	cmd.ValidArgsFunction = cobra.FixedCompletions(document.BuiltinNames, cobra.ShellCompDirectiveDefault)
	cmd.Flags().SortFlags = false
	cmd.Flags().SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(name, "_", "-"))
	})
	for _, key := range append(others, "seed") {
		in.keys = append(in.keys, param.Key(key))
	}
	in.keys = slices.Concat(in.keys, param.In(param.InAgent), param.In(param.InWorld), param.In(param.InDataset))
	for _, p := range in.keys {
		var words []string
		for _, choice := range p.Choices {
			words = append(words, choice.Value)
		}
		help := p.Help
		if p.Key == "algorithm" {
			help += " Several, with commas between, make one agent each."
		}
		if words != nil {
			help += " One of: " + strings.Join(words, ", ")
		}
		cmd.Flags().Var(&typed{kind: p.Kind}, flagName(p), help)
		_ = cmd.RegisterFlagCompletionFunc(flagName(p), cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	}
	cmd.Flags().StringVar(&in.dataset, "dataset", "", "A CSV `FILE` of moves for offline learners, in place of a recorded log.")
	cmd.Flags().StringArrayVar(&in.readings, "read", nil, "Correct how an imported symbol is read, as in `X=wall`.")
	return in
}

// typed keeps a flag's text, so that the document's own parser judges it.
type typed struct {
	kind param.Kind
	text string
}

func (t *typed) String() string { return t.text }

func (t *typed) Set(text string) error {
	t.text = text
	return nil
}

func (t *typed) Type() string {
	return [...]string{param.Number: "number", param.Whole: "whole", param.Word: "word", param.Text: "text", param.Flag: "word", param.List: "list"}[t.kind]
}

func (in *input) open(args []string) (*source.Source, error) {
	name := document.FirstMap
	if len(args) > 0 {
		name = args[0]
	}
	corrections := map[string]string{}
	for _, reading := range in.readings {
		at := strings.LastIndex(reading, "=")
		if at < 1 {
			return nil, fmt.Errorf("--read takes SYMBOL=MEANING, not %s", param.Quote(reading))
		}
		corrections[reading[:at]] = reading[at+1:]
	}
	opened, err := openSource(in.cmd, name, corrections)
	if err != nil {
		return nil, err
	}
	if opened.Import != nil {
		in.cmd.PrintErr(opened.Import.Explain())
	} else if len(corrections) > 0 {
		return nil, errors.New("--read only applies to a world imported from another format")
	}
	for _, p := range in.keys {
		if flag := in.cmd.Flags().Lookup(flagName(p)); flag.Changed {
			if err := opened.Document.Override(p.Key, flag.Value.String()); err != nil {
				return nil, fmt.Errorf("--%s: %w", flag.Name, err)
			}
		}
	}
	if in.dataset != "" {
		opened.Document.Result = document.Result{}
		if opened.Document.Log, err = readLog(in.dataset, opened.Document.World); err != nil {
			return nil, fmt.Errorf("--dataset: %w", err)
		}
	}
	return opened, opened.Document.CheckSize()
}

func readLog(path string, world *grid.World) (*document.Log, error) {
	text, err := host.Disk{}.Read(path)
	if err != nil {
		return nil, err
	}
	log, err := document.ParseLog(text)
	if err != nil {
		return nil, err
	}
	return log, log.Fits(world)
}

// openSource prefers a built-in map to a file of the same name, which ./ can still reach.
func openSource(cmd *cobra.Command, name string, corrections map[string]string) (*source.Source, error) {
	var text string
	var err error
	switch {
	case name == "-":
		name = "standard input"
		text, err = importer.Text(cmd.InOrStdin())
	case slices.Contains(document.BuiltinNames, name) || !exists(name) && (link.Is(name) || source.IsName(name)):
		opened, err := source.Open(name, corrections)
		if err != nil && !link.Is(name) {
			err = fmt.Errorf("%w (nor is there such a file; playground maps lists the maps)", err)
		}
		return opened, err
	default:
		if text, err = (host.Disk{}).Read(name); err != nil && !errors.Is(err, param.ErrTooBig) {
			return nil, err
		}
	}
	var opened *source.Source
	if err == nil {
		opened, err = source.Open(text, corrections)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return opened, nil
}
