package proof

import (
	"os"
	"testing"

	"qplayground/game/app/host"
	"qplayground/game/app/source"
	"qplayground/game/course/lesson"
	"qplayground/game/run/task"
)

// These are the samples of format 2. As with format 1, none may ever be edited to make a test pass.

func stored2(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/format-2/" + name)
	check(t, err)
	return string(data)
}

func TestStoredFormat2DocumentsAndLinksReplay(t *testing.T) {
	graphHashes := []string{"99fd7cc0bc4c88ee", "165d23093123fe09", "edce8d1d6a721e42"}
	for name, want := range map[string]struct {
		document string
		step     int64
		hashes   []string
	}{
		"items.toml": {"items.toml", 3000, []string{"e593977670765c0d", "a567bec4050ed0b1", "e82c704939739114", "a9f210b7fbfe1375"}},
		"graph.toml": {"graph.toml", 3000, graphHashes},
		"link.txt":   {"graph.toml", 3000, graphHashes},
		"taxi.toml":  {"taxi.toml", 5000, []string{"4dc44526d76f9c25"}},
	} {
		a := opened(t, stored2(t, name))
		expectRun(t, a, want.step, want.hashes...)
		if a.Work.Text() != stored2(t, want.document) || a.Run.Differs() {
			t.Errorf("%s did not open whole:\n%s", name, a.Work.Text())
		}
	}
}

func TestAStoredFormat2AutosaveKeepsItsLength(t *testing.T) {
	a := started(host.Memory{"q-playground/work/sample": stored2(t, "autosave.txt")})
	expectRun(t, a, 700, "8ca4176140ecda58")
	if a.Run.End() != 1000 {
		t.Errorf("the run ends at step %d", a.Run.End())
	}
}

func TestAStoredFormat2HandInGetsTheSameMark(t *testing.T) {
	discount, err := lesson.Builtin("discount")
	check(t, err)
	work, err := source.Open(stored2(t, "hand-in.txt"), nil)
	check(t, err)
	if mark := discount.Mark("", work.Document, work.Progress, task.Straight); mark.Student != "s1042" || mark.Passed != 3 || mark.Tasks != 5 {
		t.Errorf("got %+v", mark)
	}
}
