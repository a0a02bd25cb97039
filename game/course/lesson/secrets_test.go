package lesson

import (
	"strings"
	"testing"

	"qplayground/game/run/task"
	"qplayground/maps/grid"
	"qplayground/maps/link"
)

func TestCommentsStayWithTheAuthor(t *testing.T) {
	const written = `# secret: week 3
[world]
grid = """
S.G
#.#
""" # secret
[[lesson.steps]]
text = 'Question #1: what is "it\'  # secret: it's 9
why = """A wall is \"#"""" # secret
predict = "best_value" # secret`
	l := must(Parse(written))
	progress := l.Begin("s1")
	doc := progress.Setup()
	for _, text := range []string{written, doc.Encode() + progress.Encode()} {
		shared := must(link.Parse(link.Encode(text))).Text
		_, opened, err := Decode(shared)
		if err != nil || strings.Contains(shared, "secret") {
			t.Fatalf("%v in\n%s", err, shared)
		}
		step := opened.Current()
		if opened.Lesson.Text != l.Text || step.Text != `Question #1: what is "it\` || step.Why != `A wall is "#"` || grid.Of(step.setup.World).Rows() != 2 {
			t.Errorf("more than comments was lost:\n%s", shared)
		}
	}
	if l.Written != written {
		t.Error("the author's own copy lost its comments")
	}
}

func TestAPredictionShowsNoExactValueUnlessAskedTo(t *testing.T) {
	const head = "world.grid = \"S.G\"\nview.layer = \"exact\"\n[[lesson.steps]]\ntext = \"Say.\"\npredict = \"best_value\"\n"
	l := must(Parse(head))
	if step := l.Steps[0]; !step.Locks("layer") || !step.Hides("score") || step.Hides("slip") || l.Setup(0, "").View.Text("layer") != "q" {
		t.Errorf("by default it has %+v", step.Controls)
	}
	if must(Parse(head + `show = ["layer"]`)).Steps[0].Hides("layer") || must(Parse(head+`set.layer = "exact"`)).Setup(0, "").View.Text("layer") != "exact" {
		t.Error("the author was overruled")
	}
}

func TestAVariedTaskStatesTheStudentsNumbers(t *testing.T) {
	l := must(Parse("world.grid = \"S.G\"\nlesson.vary = { seed = \"any\", slip = [0.25], gamma = [0.5] }\n[[lesson.steps]]\ntext = \"γ is {gamma}.\"\npredict = \"best_value\""))
	if got := Fill(l.Steps[0].Text, l.Setup(0, "s1")); got != "γ is 0.5.\nYour own settings: Slip = 0.25." {
		t.Errorf("got %q", got)
	}
}

func TestAHintWithItsOwnSettingsKeepsTheTasksDiscount(t *testing.T) {
	l := ownLesson([]string{`text = "Learn."; unlock = ["gamma"]; reach = "estimate > 99"; ` +
		`hints = [{ when = "best_value = 8.1", set.alpha = 1, say = "The task's γ." }, { say = "The student's γ." }]`})
	work := l.Setup(0, "")
	must(0, work.Override("gamma", 0.5))
	if v := l.Judge(0, "", work.Encode(), task.Straight); v.Advice != "The task's γ." {
		t.Errorf("got %+v", v)
	}
}
