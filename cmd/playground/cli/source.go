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
	cmd.Flags().StringArrayVar(&in.readings, "read", nil, "Say how to read an imported symbol, or answer a question about an import, as in `X=wall`.")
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
	// The order of actions is the only correction that is about the log.
	forLog := map[string]string{}
	if order, given := corrections[importer.Actions]; given && in.dataset != "" {
		forLog[importer.Actions] = order
		delete(corrections, importer.Actions)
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
		result, err := readLog(in.dataset, opened.Document, forLog)
		if err != nil {
			return nil, fmt.Errorf("--dataset: %w", err)
		}
		if len(result.Notes)+len(result.Readings) > 0 {
			in.cmd.PrintErr(result.Explain())
		}
		opened.Document = result.Document
	}
	return opened, opened.Document.CheckSize()
}

func readLog(path string, doc document.Document, corrections map[string]string) (*importer.Result, error) {
	text, err := host.Disk{}.Read(path)
	if err != nil {
		return nil, err
	}
	return importer.ReadLog(text, doc, corrections)
}

// openSource prefers a built-in map to a file of the same name, which ./ can still reach.
func openSource(cmd *cobra.Command, name string, corrections map[string]string) (*source.Source, error) {
	switch {
	case name == "-":
		return openStandardInput(cmd, corrections)
	case slices.Contains(document.BuiltinNames, name) || !exists(name) && (link.Is(name) || source.IsName(name)):
		opened, err := source.Open(name, corrections)
		if err != nil && !link.Is(name) {
			err = fmt.Errorf("%w (nor is there such a file; playground maps lists the maps)", err)
		}
		return opened, err
	}
	text, err := host.Disk{}.Read(name)
	if errors.Is(err, param.ErrTooBig) {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if err != nil {
		return nil, err // it names the file
	}
	opened, err := source.Open(text, corrections)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	opened.NameAfter(name)
	return opened, nil
}

func openStandardInput(cmd *cobra.Command, corrections map[string]string) (*source.Source, error) {
	text, err := importer.Text(cmd.InOrStdin())
	var opened *source.Source
	if err == nil {
		opened, err = source.Open(text, corrections)
	}
	if err != nil {
		return nil, fmt.Errorf("standard input: %w", err)
	}
	return opened, nil
}
