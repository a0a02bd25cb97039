//go:build !js

package cli

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"qplayground/game/app/source"
	"qplayground/game/course/handin"
	"qplayground/game/course/lesson"
	"qplayground/maps/link"
)

// A marker marks hand-ins against one task, or against their own if that is nil.
type marker struct {
	task    *lesson.Lesson
	timeout time.Duration
}

func checkCommand() *cobra.Command {
	var m marker
	var task, student string
	var asCSV bool
	cmd := &cobra.Command{
		Use: "check [--task TASK] SOURCE…", Short: "Mark handed-in work against a lesson or task",
		Long: `Mark handed-in work against a lesson or task, by replaying it.

Each SOURCE is a link, a saved document, a file of links, or - for standard
input. A file of links has one a line, or is a spreadsheet saved as CSV, where
the name in each link must match a name, code or email address in its row.
The exit status is 0 only if all pass.`,
		Example: `  playground check --task homework.toml links.csv --csv > marks.csv
  playground check --task discount '#doc=…'`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("check needs at least one SOURCE: a link, a saved document, a file of links, or -")
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&task, "task", "", "Your own copy of the `TASK`: a file, a link or a built-in lesson's name.")
	cmd.Flags().StringVar(&student, "student", "", "The `NAME` or code of the student, where no column gives it.")
	cmd.Flags().BoolVar(&asCSV, "csv", false, "Print CSV: student, result, passed, tasks, note, source.")
	cmd.Flags().DurationVar(&m.timeout, "timeout", 30*time.Second, "Give up on one hand-in after this long.")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("task") {
			opened, err := openSource(cmd, task, nil)
			if err == nil && opened.Progress == nil {
				err = errors.New("it is a world with no lesson or task in it")
			}
			if err != nil {
				return fmt.Errorf("--task: %w", err)
			}
			m.task = opened.Progress.Lesson
		}
		var handIns []handin.HandIn
		for i, arg := range args {
			handIns = append(handIns, readHandIns(cmd, arg, i)...)
		}
		for i := range handIns {
			if handIns[i].Owner.Name == "" && student != "" {
				handIns[i].Owner = handin.Named(student)
			}
		}
		return printMarks(cmd, m.markAll(cmd.Context(), handIns), asCSV)
	}
	return cmd
}

func readHandIns(cmd *cobra.Command, arg string, index int) []handin.HandIn {
	if arg == "-" {
		return handin.Read("standard input", cmd.InOrStdin())
	}
	if !exists(arg) && link.Is(arg) {
		return []handin.HandIn{{From: fmt.Sprintf("link %d", index+1), Text: arg}}
	}
	file, err := os.Open(arg)
	if err != nil {
		return []handin.HandIn{{From: arg, Err: err}}
	}
	defer func() { _ = file.Close() }()
	return handin.Read(arg, file)
}

func (m marker) markAll(ctx context.Context, handIns []handin.HandIn) []handin.Result {
	marks, bar := make([]handin.Result, len(handIns)), newProgress("Marking")
	defer bar.clear()
	var next atomic.Int64
	var showing sync.Mutex
	var group sync.WaitGroup
	// Spare workers keep the rest moving while a few slow hand-ins use up their time.
	for range runtime.NumCPU() + 2 {
		group.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(handIns)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				marks[i] = m.mark(ctx, handIns[i])
				showing.Lock()
				bar.show(float64(min(next.Load(), int64(len(handIns)))) / float64(len(handIns)))
				showing.Unlock()
			}
		})
	}
	group.Wait()
	handin.FlagShared(marks)
	return marks
}

func (m marker) mark(ctx context.Context, in handin.HandIn) (result handin.Result) {
	if in.Err != nil {
		return in.Unmarked(m.task, in.Err)
	}
	defer func() {
		// A fault that one link finds must not lose the other marks.
		cause := recover()
		if cause != nil {
			result = in.Unmarked(m.task, fmt.Errorf("marking it failed: %v", cause))
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, m.timeout)
	defer cancel()
	opened, err := source.Open(in.Text, nil)
	if err != nil {
		return in.Unmarked(m.task, err)
	}
	result = in.Mark(m.task, opened.Document, opened.Progress, func() bool { return ctx.Err() == nil })
	if ctx.Err() != nil {
		return in.Unmarked(m.task, fmt.Errorf("marking it took more than %v (--timeout allows longer)", m.timeout))
	}
	return result
}

func printMarks(cmd *cobra.Command, marks []handin.Result, asCSV bool) error {
	rows, passes := [][]string{{"student", "result", "passed", "tasks", "note", "source"}}, 0
	shared := 0
	for _, m := range marks {
		if m.Shared {
			shared++
		}
		result := "fail"
		if m.Err != nil {
			result, m.Note = "error", strings.TrimSpace(m.Err.Error()+". "+m.Note)
		} else if m.Passes() {
			result, passes = "pass", passes+1
		}
		rows = append(rows, []string{inert(m.Student, asCSV), result, strconv.Itoa(m.Passed), strconv.Itoa(m.Tasks), inert(m.Note, asCSV), inert(m.From, asCSV)})
	}
	var out strings.Builder
	if asCSV {
		_ = csv.NewWriter(&out).WriteAll(rows) // a Builder cannot fail
	} else {
		for _, row := range rows {
			row[4], row[5] = row[5], row[4] // the long note reads best last
		}
		out.WriteString(table(rows...))
	}
	text := strings.TrimRight(out.String(), " \n")
	if asCSV && utf8.RuneCountInString(text) < len(text) {
		text = "\ufeff" + text // without this mark, Excel garbles all but ASCII
	}
	if err := printLine(cmd, []byte(text)); err != nil {
		return err
	}
	cmd.PrintErrf("%d of %d passed.\n", passes, len(marks))
	if shared > 0 {
		cmd.PrintErrf("%d rows hold the same work as another; see their notes.\n", shared)
	}
	if passes < len(marks) {
		return errAlreadyReported
	}
	return nil
}

// inert keeps a student's text from steering a terminal, or from being a formula in a spreadsheet.
func inert(text string, inSpreadsheet bool) string {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, plain(text)))
	if !inSpreadsheet {
		return text
	}
	// Where lists are separated by semicolons, a spreadsheet also begins a cell after each.
	cells := strings.Split(text, ";")
	for i, cell := range cells {
		if start := strings.TrimLeft(cell, ` "`); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
			cells[i] = "'" + cell
		}
	}
	return strings.Join(cells, ";")
}
