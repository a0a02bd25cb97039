//go:build !js

package cli

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"qplayground/game/app/source"
	"qplayground/game/course/lesson"
)

// A marker marks hand-ins against one task, or against their own if that is nil.
type marker struct {
	task    *lesson.Lesson
	timeout time.Duration
}

// A marked hand-in has a mark, or an error if it could not be given one.
type marked struct {
	lesson.Mark
	from string
	err  error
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
a column headed student, code, id or name says whose each is.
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
		var handIns []handIn
		for i, arg := range args {
			handIns = append(handIns, readHandIns(cmd, arg, i)...)
		}
		for i := range handIns {
			if handIns[i].names == nil && student != "" {
				handIns[i].names = []string{student}
			}
		}
		return printMarks(cmd, m.markAll(cmd.Context(), handIns), asCSV)
	}
	return cmd
}

func (m marker) markAll(ctx context.Context, handIns []handIn) []marked {
	marks, bar := make([]marked, len(handIns)), newProgress("Marking")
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
	return marks
}

func (m marker) mark(ctx context.Context, in handIn) (result marked) {
	result = marked{Mark: lesson.Mark{Student: in.student()}, from: in.from, err: in.err}
	if m.task != nil {
		result.Tasks = m.task.Tasks()
	}
	if in.err != nil {
		return result
	}
	defer func() {
		if cause := recover(); cause != nil { // a fault that one link finds must not lose the other marks
			result.err = fmt.Errorf("marking it failed: %v", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, m.timeout)
	defer cancel()
	mark, err := m.replay(in, func() bool { return ctx.Err() == nil })
	if result.err = err; ctx.Err() != nil {
		result.err = fmt.Errorf("marking it took more than %v (--timeout allows longer)", m.timeout)
	} else if err == nil {
		mark.Student = cmp.Or(in.student(), mark.Student)
		result.Mark = mark
	}
	return result
}

func (m marker) replay(in handIn, pause func() bool) (lesson.Mark, error) {
	opened, err := source.Open(in.text, nil)
	if err != nil {
		return lesson.Mark{}, err
	}
	task, handed, student := m.task, opened.Progress, in.student()
	if task == nil && handed == nil {
		return lesson.Mark{}, errors.New("it holds no lesson; name the task with --task")
	}
	// Systems differ in how they store an accent, and it is the student's spelling that chose their numbers.
	if handed != nil && slices.ContainsFunc(in.names, func(name string) bool {
		return strings.EqualFold(norm.NFC.String(lesson.TidyName(name)), norm.NFC.String(handed.Student))
	}) {
		student = handed.Student
	}
	if task != nil {
		return task.Mark(student, opened.Document, handed, pause), nil
	}
	mark := handed.Lesson.Mark(student, opened.Document, handed, pause)
	if handed.Lesson.Name == "" {
		mark.Note = strings.TrimSpace(mark.Note + " Marked against its own copy of the task, which anyone can alter; use --task.")
	}
	return mark, nil
}

func printMarks(cmd *cobra.Command, marks []marked, asCSV bool) error {
	rows, passes := [][]string{{"student", "result", "passed", "tasks", "note", "source"}}, 0
	for _, m := range marks {
		result := "fail"
		if m.err != nil {
			result, m.Note = "error", m.err.Error()
		} else if m.Passes() {
			result, passes = "pass", passes+1
		}
		rows = append(rows, []string{inert(m.Student, asCSV), result, strconv.Itoa(m.Passed), strconv.Itoa(m.Tasks), inert(m.Note, asCSV), inert(m.from, asCSV)})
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
	if err := printLine(cmd, []byte(strings.TrimRight(out.String(), " \n"))); err != nil {
		return err
	}
	if cmd.PrintErrf("%d of %d passed.\n", passes, len(marks)); passes < len(marks) {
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
