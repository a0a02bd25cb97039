package proof

import (
	"os"
	"slices"
	"strings"
	"testing"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/app/source"
	"qplayground/game/course/lesson"
	"qplayground/game/run/task"
)

// These are samples of what people have stored, with the hashes that they had
// when stored. Neither may ever be edited to make a test pass.

func stored(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/format-1/" + name)
	check(t, err)
	return string(data)
}

func started(store host.Memory) *app.App {
	a := app.New(&host.Host{Store: store, Session: host.Memory{}})
	a.Opener.Start("", "")
	return a
}

func expectRun(t *testing.T, a *app.App, step int64, want ...string) {
	t.Helper()
	a.Finish()
	var hashes []string
	for _, agent := range a.Run.Agents {
		hashes = append(hashes, agent.Hash())
	}
	if a.Run.Step() != step || !slices.Equal(hashes, want) {
		t.Errorf("at step %d the hashes are %#v; %s", a.Run.Step(), hashes, a.Feedback.Notice.Text)
	}
}

func opened(t *testing.T, text string) *app.App {
	a := started(host.Memory{})
	check(t, a.Try(app.Open(text)))
	return a
}

func TestStoredDocumentsAndLinksReplay(t *testing.T) {
	for _, name := range []string{"document.toml", "link.txt"} {
		a := opened(t, stored(t, name))
		expectRun(t, a, 3000, "de6715b5083a7002", "d8d57773b9412c6f", "4c8f8f48688f8b4b", "19e4b32fa2f1dede")
		// Saving it again changes its format's number, adds its result, and nothing else.
		migration := strings.NewReplacer("format = 1\n", "format = 2\n", "step = 3000\n\n[world]",
			"step = 3000\nhash = \"de6715b5083a7002 d8d57773b9412c6f 4c8f8f48688f8b4b 19e4b32fa2f1dede\"\n\n[world]")
		if a.Work.Text() != migration.Replace(stored(t, "document.toml")) {
			t.Errorf("%s did not open whole:\n%s", name, a.Work.Text())
		}
	}
	expectRun(t, opened(t, stored(t, "short-link.txt")), 5000, "d5a7e37109eea8b3", "5fae232f52d6acf7")
}

func TestAStoredAutosaveIsResumed(t *testing.T) {
	expectRun(t, started(host.Memory{"q-playground/work/sample": stored(t, "autosave.txt")}), 1000, "d0e0373e44270470")
}

func TestAStoredDatasetTeachesTheSame(t *testing.T) {
	a := opened(t, "#map=cliff-walking&algorithm=offline-q,iql")
	check(t, a.Try(app.Import(stored(t, "dataset.csv"))))
	a.Finish()
	check(t, a.Try(app.TrainSteps(2000)))
	expectRun(t, a, 2000, "a3ffe07c20a8999e", "6176566da1ec5ba6")
	if a.Run.Log().CSV(a.Run.World()) != stored(t, "dataset.csv") {
		t.Error("the dataset did not open whole")
	}
}

func TestStoredHomeworkGetsTheSameMark(t *testing.T) {
	homework, err := lesson.Parse(stored(t, "lesson.toml"))
	check(t, err)
	work, err := source.Open(stored(t, "hand-in.txt"), nil)
	check(t, err)
	if mark := homework.Mark("", work.Document, work.Progress, task.Straight); mark != (lesson.Mark{Student: "s1042", Passed: 3, Tasks: 3}) {
		t.Errorf("got %+v", mark)
	}
	expectRun(t, opened(t, stored(t, "hand-in.txt")), 1000, "0b028874ffc721b1")
}
