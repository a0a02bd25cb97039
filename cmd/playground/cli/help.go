//go:build !js

package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"qplayground/maps/param"
)

// settingScopes are the keys whose flags every command shares, with their headings.
var settingScopes = []struct {
	scope   param.Scope
	heading string
}{{param.InAgent, "Agent"}, {param.InWorld, "World"}, {param.InDataset, "Dataset for offline learning"}}

func settingFlags(cmd *cobra.Command, scope param.Scope) (flags []*pflag.Flag) {
	for _, p := range param.In(scope) {
		if flag := cmd.Flags().Lookup(flagName(p)); flag != nil {
			flags = append(flags, flag)
		}
	}
	return flags
}

// listSettingsOnce moves the shared flags from each command's help to a topic
// of their own. They are hidden only while help prints, so that they still complete.
func listSettingsOnce(root *cobra.Command) {
	topic := &cobra.Command{
		Use: "settings", Short: "The flags for agent and world settings",
		Long: "Every command that takes a SOURCE has these flags, which override its keys.",
	}
	for _, group := range settingScopes {
		set := pflag.NewFlagSet(group.heading, pflag.ContinueOnError)
		set.SortFlags = false
		for _, flag := range settingFlags(root, group.scope) {
			set.AddFlag(flag)
		}
		topic.Long += "\n\n" + group.heading + ":\n" + strings.TrimRight(set.FlagUsagesWrapped(100), "\n")
	}
	root.AddCommand(topic)

	usualHelp := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		hasSettings := false
		for _, group := range settingScopes {
			for _, flag := range settingFlags(cmd, group.scope) {
				flag.Hidden, hasSettings = true, true
			}
		}
		usualHelp(cmd, args)
		if hasSettings {
			_, _ = fmt.Fprintln(cmd.OutOrStdout(), "\nEvery agent and world setting is a flag too, such as --algorithm, --gamma and --slip.\nFor the list, run: playground help settings")
		}
	})
}
