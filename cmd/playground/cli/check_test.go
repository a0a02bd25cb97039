//go:build !js

package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"qplayground/game/course/lesson"
	"qplayground/maps/link"
)

const checkedTask = `title = "Room"
world.grid = "S..G"
agents = [{ alpha = 0.001, epsilon = 1 }]
[lesson.vary]
seed = "any"
[[lesson.steps]]
text = "Learn."
unlock = ["algorithm", "alpha", "planning_steps"]
reach = "error < 0.1"
budget = 100000000
`

// handedIn is a link to work on checkedTask, with any text replaced in it.
func handedIn(t *testing.T, student string, replacements ...string) string {
	task, err := lesson.Parse(checkedTask)
	if err != nil {
		t.Fatal(err)
	}
	progress := task.Begin(student)
	doc := progress.Setup()
	doc.Step, doc.Agents = 2000, append(doc.Agents[:0:0], doc.Agents[0].With("alpha", 1.0))
	return "https://example.edu/q/" + link.Encode(strings.NewReplacer(replacements...).Replace(doc.Encode()+progress.Encode()))
}

// checkList marks a file of links, and returns the CSV's rows.
func checkList(t *testing.T, list string, flags ...string) (rows [][]string, err error) {
	task := filepath.Join(t.TempDir(), "task.toml")
	if err := os.WriteFile(task, []byte(checkedTask), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	cmd := root(nil)
	cmd.SetArgs(append([]string{"check", "--csv", "--task", task, "-"}, flags...))
	cmd.SetIn(strings.NewReader(list))
	cmd.SetOut(&out)
	cmd.SetErr(&strings.Builder{})
	err = cmd.ExecuteContext(t.Context())
	text, marked := strings.CutPrefix(out.String(), "\ufeff")
	if marked != strings.ContainsFunc(text, func(r rune) bool { return r > 127 }) {
		t.Errorf("Excel needs a byte-order mark only past ASCII, but got %q", &out)
	}
	rows, unreadable := csv.NewReader(strings.NewReader(text)).ReadAll()
	if unreadable != nil || len(rows) == 0 {
		t.Fatalf("%v, %v: %s", err, unreadable, &out)
	}
	return rows[1:], err
}

func checkResults(rows [][]string) string {
	var results []string
	for _, row := range rows {
		results = append(results, row[0]+" "+row[1])
	}
	return strings.Join(results, "; ")
}

func TestCheckReadsListsAsPeopleSaveThem(t *testing.T) {
	fill := strings.NewReplacer("ONE", handedIn(t, "Zoë 1"), "TWO", handedIn(t, "s2")).Replace
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(fill("student\tlink\r\nZoë 1\tONE\r\ns2\tTWO\r\n"))
	for _, list := range []string{
		"ONE\nTWO", "\ufeffONE\r\n\r\nTWO\r\n", "ONE\rTWO\r", "Links\n<ONE>\n# late\n\"TWO\"\n", "Zoë 1,ONE\ns2: TWO", "1. ONE\n2. TWO",
		"student,link\nZoë 1,ONE\ns2,TWO\n", "student,link\nZoe\u0308 1,ONE\ns2,TWO\n", wide,
		"Week 3;\n;\nURL;Name\nONE;Zoë 1\n;\nURL;Name\nTWO;s2\n",
		"Name,Student ID,Comment,Link\nx,Zoë 1,\"two\nlines\",ONE\ny,s2,a 5\" screen,TWO\n",
		"ID,Start time,Email,Name,Link\n1,9:00,z@example.edu,Zoë 1,ONE\n2,9:05,s@example.edu,s2,TWO\n",
		"| student | link |\n|---|---|\n| Zoë 1 | ONE |\n| s2 | TWO |\n",
	} {
		rows, err := checkList(t, fill(list))
		if got := checkResults(rows); err != nil || got != "Zoë 1 pass; s2 pass" {
			t.Errorf("%.70q gave %s", list, got)
		}
	}
}

func TestCheckTakesANameFromAnyOfItsRowsColumns(t *testing.T) {
	rows, _ := checkList(t, "Name,ID,Link\nAnn,s1,"+handedIn(t, "S1")+"\nBo,s2,"+handedIn(t, "s1"))
	if got := checkResults(rows); got != "Ann pass; Bo fail" {
		t.Error(got)
	}
}

func TestCheckCarriesOnPastBadLinks(t *testing.T) {
	good := handedIn(t, "good")
	list := strings.Join([]string{
		"student,link",
		"cut," + good[:len(good)/2],
		"absent,",
		`"quote,` + handedIn(t, `"quote`),
		"huge,#" + strings.TrimPrefix(link.Encode(strings.Repeat(" ", 9<<20)), "#"),
		"endless," + handedIn(t, "endless", "step = 2000", "step = 9000000000"),
		"slow," + handedIn(t, "slow", "step = 2000", "step = 100000000", `"q-learning"`, "\"dyna-q\"\nplanning_steps = 1000"),
		"copied," + good,
		"world,#map=windy",
		"good," + good,
	}, "\n")
	rows, err := checkList(t, list, "--timeout", "2s")
	const want = "cut error; absent error;  error; huge error; endless fail; slow error; copied fail; world fail; good pass"
	if got := checkResults(rows); got != want || !errors.Is(err, errAlreadyReported) {
		t.Errorf("got %s and %v", got, err)
	}
}

func TestCheckTakesTheStudentFromAFlag(t *testing.T) {
	for student, want := range map[string]string{"S1": "S1 pass", "s2": "s2 fail"} {
		if rows, _ := checkList(t, handedIn(t, "s1"), "--student", student); checkResults(rows) != want {
			t.Errorf("got %v, not %s", rows, want)
		}
	}
}

func TestCheckKeepsNamesAsText(t *testing.T) {
	for name, want := range map[string]string{
		`=HYPERLINK("x")`: `'=HYPERLINK("x")`, "+1": "'+1", "-1": "'-1", "\t@a": "'@a", "a;=1": "a;'=1", "a\x1b[2Jb\u202e\u009b": "a [2Jb",
	} {
		if rows, err := checkList(t, handedIn(t, name)); err != nil || rows[0][0] != want {
			t.Errorf("%q gave %q", name, rows)
		}
	}
}

func TestCheckMarksAWholeClassInOrder(t *testing.T) {
	var list, want []string
	for i := range 300 {
		student := fmt.Sprint("s", i)
		list, want = append(list, handedIn(t, student)), append(want, student+" pass")
	}
	if rows, err := checkList(t, strings.Join(list, "\n")); err != nil || checkResults(rows) != strings.Join(want, "; ") {
		t.Errorf("%v: %s", err, checkResults(rows))
	}
}
