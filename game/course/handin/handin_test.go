package handin_test

import (
	"os"
	"strings"
	"testing"

	"qplayground/game/course/handin"
	"qplayground/game/course/lesson"
	"qplayground/game/run/task"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var homework = must(lesson.Parse(string(must(os.ReadFile("testdata/homework.toml")))))

// solved is a link to right answers under a name.
func solved(name string) string {
	progress := homework.Begin(name)
	doc := progress.Setup()
	gamma := doc.Agents[0].Number("gamma")
	progress.Record(lesson.Answer{Value: param.Show(10 * gamma * gamma)})
	progress.Step = 1
	progress.Record(lesson.Answer{Value: "10"})
	return "https://example.edu/q/" + link.Encode(doc.Encode()+progress.Encode())
}

// marks gives a line for each row: the student, the result and any note.
func marks(sheet string) string {
	var results []handin.Result
	for _, in := range handin.Read("f", strings.NewReader(sheet)) {
		if in.Err != nil {
			results = append(results, in.Unmarked(homework, in.Err))
			continue
		}
		doc, progress, err := lesson.Decode(must(link.Parse(in.Text)).Text)
		must(0, err)
		results = append(results, in.Mark(homework, doc, progress, task.Straight))
	}
	handin.FlagShared(results)
	var lines []string
	for _, r := range results {
		outcome := "fail " + r.Note
		if r.Err != nil {
			outcome = "error " + r.Err.Error()
		} else if r.Passes() {
			outcome = "pass " + r.Note
		}
		lines = append(lines, strings.TrimSpace(r.Student+": "+outcome))
	}
	return strings.Join(lines, "\n")
}

func TestWorkBelongsToARowThatNamesItsStudent(t *testing.T) {
	for _, c := range []struct{ header, row, typed, listed string }{
		{"Your name", "Student 01", "student  01", "Student 01"},
		{"Timestamp,What is your full name?", "9:00,Ann Lee", "Ann Lee", "Ann Lee"},
		{"Student number", "1042", "001042", "1042"},
		{"Student number", "1042.0", "1042", "1042.0"},
		{"First name,Last name", "Student,01", "Student 01", "Student 01"},
		{"Last name,First name,Email address", "Lee,Ann,al7@example.edu", "Ann Lee", "Ann Lee"},
		{"Last name,First name,Email address", "Lee,Ann,al7@example.edu", "AL7", "Ann Lee"},
		{"Last name,First name,Email address", "Lee,Ann,al7@example.edu", "al7@example.edu", "Ann Lee"},
		{"Name,Surname", "Ann Marie,de la Cruz", "Ann-Marie de la Cruz", "Ann Marie de la Cruz"},
		{"Student,ID,SIS Login ID,Section", `"Lee, Ann",7,al7,A`, "Ann Lee", "Lee, Ann"},
		{"ID,Email,Name", "1,al7@example.edu,Ann Lee (s1042)", "s1042", "Ann Lee (s1042)"},
		{"name", "Seán O'Neil", "Sean O’Neil", "Seán O'Neil"},
		{"name", "李明", "李 明", "李明"},
		{"Vorname,Nachname", "Ann,Lee", "Ann Lee", "Ann Lee"},
		{"Email,Nombre", "al7@example.edu,Ann Lee", "Ann Lee", "al7@example.edu"},
	} {
		sheet := "Student work, week 3\n" + c.header + ",Paste your link\n" + c.row + ","
		if got := marks(sheet + solved(c.typed)); got != c.listed+": pass" {
			t.Errorf("%+v gave %s", c, got)
		}
		for _, other := range []string{"Student 02", "Ann Cole", "Bo Lee", "10420", "s104", "王明"} {
			if got := marks(sheet + solved(other)); strings.Contains(got, "pass") {
				t.Errorf("%+v took the work of %s", c, other)
			}
		}
	}
}

func TestARowThatCannotBeToldIsNotPassedOrFailed(t *testing.T) {
	for _, c := range []struct{ sheet, typed, want string }{
		{"When,Your link\n9:00,", "Ann", "says whose it is"},
		{"Nombre,Enlace\nBo,", "Ann", "says whose it is"},
		{"student,link\n,", "Ann", "says whose it is"},
		{"Comments,Partner's name,link\nAnn,Ann,", "Ann", "says whose it is"},
		{"student,link\nZo\xeb,", "Zoë", "not UTF-8"},
		{"student,link\n?ukasz,", "Łukasz", "not UTF-8"},
		{"student,link\n2.02701E+11,", "202701040001", "rounded"},
	} {
		if got := marks(c.sheet + solved(c.typed)); !strings.Contains(got, ": error") || !strings.Contains(got, c.want) {
			t.Errorf("%q gave %s", c.sheet, got)
		}
	}
}

func TestALinkIsFoundAmongWordsAndMarkUp(t *testing.T) {
	address := solved("Ann")
	fill := strings.NewReplacer("LINK", address, "HEAD", address[:70], "TAIL", address[70:]).Replace
	for _, cell := range []string{
		"Here it is: LINK. Thanks!", "link:LINK", `<p><a href=""LINK"">my work</a></p>`, `<a href='LINK&amp;embed=1'>LINK</a>`,
		"<a href=\"\"LINK\"\">\nHEAD…</a>", "[my work](LINK)", "&lt;LINK&gt;", "Hello,\n\nHEAD\nTAIL\nAnn", "LINK&embed=1 is mine",
	} {
		if got := marks(fill("Full name,Online text\nAnn,\"" + cell + "\"")); got != "Ann: pass" {
			t.Errorf("%q gave %s", cell, got)
		}
	}
	for _, line := range []string{`<p><a href="LINK">my work</a></p>`, "Ann: [my work](LINK)", "- Ann LINK (late)"} {
		if got := marks(fill(line)); got != "Ann: pass" {
			t.Errorf("%q gave %s", line, got)
		}
	}
}

func TestSheetsThatTheFirstReleaseMisread(t *testing.T) {
	for file, want := range map[string]string{
		"copied-link.csv":  "Student 01: pass The same work is also in f:3.\nStudent 02: fail The work was done as \"Student 01\". The same work is also in f:2.",
		"html-link.csv":    "Student 01: pass",
		"windows-1252.csv": "\ufffdl\ufffdve 03: error the name has lost letters because the file's encoding is not UTF-8; in Excel, save it as CSV UTF-8",
	} {
		if got := marks(string(must(os.ReadFile("testdata/" + file)))); got != want {
			t.Errorf("%s gave\n%s", file, got)
		}
	}
}
