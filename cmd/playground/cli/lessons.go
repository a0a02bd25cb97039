//go:build !js

package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"qplayground/game/course/lesson"
)

func lessonCommands() []*cobra.Command { return []*cobra.Command{lessonsCommand(), checkCommand()} }

func lessonsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "lessons [NAME]", Short: "List the built-in lessons, or print one as TOML",
		Example: `  playground lessons
  playground lessons discount > my-lesson.toml
  playground '#lesson=discount'`,
		Args: cobra.MaximumNArgs(1), ValidArgs: lesson.Names,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				l, err := lesson.Builtin(args[0])
				if err != nil {
					return err
				}
				return printLine(cmd, []byte(strings.TrimRight(l.Written, "\n")))
			}
			var rows [][]string
			for _, name := range lesson.Names {
				l, err := lesson.Builtin(name)
				if err != nil {
					return err
				}
				rows = append(rows, []string{name, l.Title + ". " + l.Summary})
			}
			return printLine(cmd, []byte(strings.TrimRight(table(rows...), "\n")))
		},
	}
}
