//go:build !js

// Package cli is the command line. Results go to standard output, and progress
// and notes to standard error.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"qplayground/game/app"
)

// Version is set when a release is built.
var Version string

// A Window opens the desktop app, and calls open before the first frame.
type Window func(open func(*app.App)) error

// Main runs the command that os.Args names, and returns its exit status.
func Main(window Window) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends even what is not listening
	cobra.MousetrapHelpText = "" // a double click on Windows opens the app
	err := root(window).ExecuteContext(ctx)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "playground: interrupted")
		return 130
	case !errors.Is(err, errAlreadyReported):
		fmt.Fprintln(os.Stderr, "playground:", err)
	}
	return 1
}

var errAlreadyReported = errors.New("the output says why")

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && Version == "" {
		return info.Main.Version
	}
	return Version
}

func root(window Window) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "playground [SOURCE]",
		Short: "Draw a gridworld and watch Q-learning learn it",
		Long: `Draw a gridworld and watch Q-learning learn it.

With no command, playground opens the desktop app. No command needs a display.
SOURCE is a built-in map's name, a file in any supported format, a link, or -
for standard input.`,
		Example: `  playground
  playground train cliff-walking --algorithm q-learning,sarsa
  playground solve my-world.toml --gamma 0.99 --json`,
		Version: version(), SilenceUsage: true, SilenceErrors: true, SuggestionsMinimumDistance: 2,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || len(args) == 1 && exists(args[0]) {
				return nil
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return fmt.Errorf("there is no command %q; did you mean %s?", args[0], near[0])
			} else if len(args) > 1 {
				return fmt.Errorf("there is no command %q; see playground --help", args[0])
			}
			return nil
		},
	}
	input := takesSource(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		open := func(a *app.App) { a.Opener.Start("", "") }
		if len(args) > 0 || cmd.Flags().NFlag() > 0 {
			opened, err := input.open(args)
			if err != nil {
				return err
			}
			open = func(a *app.App) {
				a.Opener.StartWith(opened)
				if len(args) > 0 && exists(args[0]) && opened.Import == nil {
					path, _ := filepath.Abs(args[0]) // it was just read, so it has one
					a.Files.Opened(path)
				}
			}
		}
		return window(func(a *app.App) {
			a.Host.Quit = cmd.Context().Done()
			open(a)
		})
	}
	cmd.AddCommand(mapsCommand(), solveCommand(), trainCommand(), experimentCommand(), convertCommand(), linkCommand(), renderCommand(), exportCommand())
	cmd.AddCommand(lessonCommands()...)
	listSettingsOnce(cmd)
	return cmd
}

func exists(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
