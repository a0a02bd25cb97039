package lesson

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"qplayground/game/run/task"
	"qplayground/maps/link"
)

// rewritten is a built-in lesson as a later version might have it: reworded, with a new
// first step and a new first choice, and with the old steps and choices in reverse.
func rewritten(name string) (*Lesson, error) {
	l := *must(Builtin(name))
	steps := []*Step{{Name: "new", Since: 2, Text: "New.", Choices: []Choice{{Name: "yes", Right: true}}, setup: l.Steps[0].setup}}
	for _, old := range slices.Backward(l.Steps) {
		step := *old
		step.Text, step.Choices = "Reworded.", nil
		if old.Choices != nil {
			step.Choices = []Choice{{Name: "new"}}
		}
		for _, choice := range slices.Backward(old.Choices) {
			choice.Text = "Reworded"
			step.Choices = append(step.Choices, choice)
		}
		steps = append(steps, &step)
	}
	l.Steps, l.Text = steps, "rewritten"
	return &l, nil
}

func TestOldHandInsKeepTheirMarks(t *testing.T) {
	t.Parallel()
	lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/format-1-hand-ins.txt")))), "\n")[1:]
	lessons := map[string]bool{}
	for _, line := range lines {
		want, address, _ := strings.Cut(line, " ")
		stored := must(link.Parse(address)).Text
		doc, today, err := Decode(stored)
		must(0, err)
		lessons[today.Lesson.Name] = true
		// Saved again today, it must say the same to a later version as it did in format 1.
		_, later, err := decode(stored, rewritten)
		must(0, err)
		_, resaved, err := decode(doc.Encode()+today.Encode(), rewritten)
		must(0, err)
		if later.Encode() != resaved.Encode() || later.Current().Name != today.Current().Name || later.Passed() != today.Passed() {
			t.Errorf("%s was read as\n%s\nand as\n%s", today.Lesson.Name, later.Encode(), resaved.Encode())
		}
		for _, progress := range []*Progress{today, later} {
			if mark := progress.Lesson.Mark("", doc, progress, task.Straight); fmt.Sprintf("%d/%d", mark.Passed, mark.Tasks) != want {
				t.Errorf("%s got %+v, not %s", progress.Lesson.Name, mark, want)
			}
		}
	}
	if len(lessons) != len(numberedInFormat1) {
		t.Errorf("only %d lessons have a stored hand-in", len(lessons))
	}
}

func TestNewWorkIsMarkedWithTheNewSteps(t *testing.T) {
	begun := must(rewritten("discount")).Begin("")
	setup := begun.Setup()
	doc, progress, err := decode(setup.Encode()+begun.Encode(), rewritten)
	if mark := begun.Lesson.Mark("", doc, progress, task.Straight); err != nil || mark.Tasks != 6 {
		t.Errorf("got %+v and %v", mark, err)
	}
}

func TestBuiltinsNameEverythingAndDropNothing(t *testing.T) {
	for _, name := range Names {
		l, released := must(Builtin(name)), map[string]bool{}
		for _, line := range numberedInFormat1[name] {
			names := strings.Fields(line)
			released[names[0]] = true
			at := slices.Index(l.stepNames(), names[0])
			if at < 0 || slices.ContainsFunc(names[1:], func(choice string) bool { return !slices.Contains(l.Steps[at].choiceNames(), choice) }) {
				t.Errorf("%s has lost part of %q, which stored work refers to", name, line)
			}
		}
		for i, step := range l.Steps {
			if step.Name == "" || slices.Contains(step.choiceNames(), "") {
				t.Errorf("%s, step %d: it and its choices need names", name, i+1)
			}
			if len(released) > 0 && released[step.Name] != (step.Since == 1) {
				t.Errorf("%s, step %d: a step needs since if, and only if, it was added later", name, i+1)
			}
		}
	}
}

// ownSteps is an author's lesson with no names: each step as handed out, as later reworded, and a right and a wrong answer.
var ownSteps = []struct{ first, reworded, right, wrong string }{
	{`text = "What is the start worth?"; predict = "best_value"`, `text = "Give V*(s₀)."; predict = "best_value"`, "8.1", "2.5"},
	{`text = "What is the start worth?"; set.gamma = 0.5; predict = "best_value"`, `text = "And at γ = 0.5?"; set.gamma = 0.5; predict = "best_value"`, "2.5", "8.1"},
	{`text = "Is there chance here?"; choose = [{ text = "Yes" }, { text = "No", right = true }]`,
		`text = "Is this MDP stochastic?"; choose = [{ text = "No", right = true }, { text = "Partly" }, { text = "Yes" }]`, "2", "1"},
	{`text = "Which way is best from the start?"; choose = [{ text = "Right", right = true }, { text = "Left" }]`,
		`text = "Which action is best at the start?"; choose = [{ text = "West" }, { text = "East", right = true }]`, "1", "2"},
}

func ownLesson(steps []string) *Lesson {
	return must(Parse("world.grid = \"S..G\"\n[[lesson.steps]]\n" + strings.ReplaceAll(strings.Join(steps, "\n[[lesson.steps]]\n"), "; ", "\n")))
}

func TestWorkOnAnAuthorsLessonKeepsItsMarkThroughEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var first []string
		edited := []string{`text = "Welcome."`, `text = "How many moves?"; since = 2; predict = "best_steps"`,
			`text = "Who wrote it?"; since = 2; choose = [{ text = "Watkins", right = true }]`}
		for _, step := range ownSteps {
			first = append(first, step.first)
			edited = append(edited, rapid.SampledFrom([]string{step.first, step.reworded}).Draw(t, "wording"))
		}
		progress, want := ownLesson(first).Begin(""), 0
		for progress.Step = range ownSteps {
			answer := ownSteps[progress.Step].wrong
			if rapid.Bool().Draw(t, "right") {
				answer, want = ownSteps[progress.Step].right, want+1
			}
			progress.Record(Answer{Value: answer})
		}
		doc, l := progress.Setup(), ownLesson(rapid.Permutation(edited).Draw(t, "order"))
		if mark := markText(l, "", doc.Encode()+progress.Encode()); mark.Passed != want || mark.Tasks != len(ownSteps) {
			t.Fatalf("got %+v, not %d", mark, want)
		}
	})
}

func TestAnEditedCopyEarnsNothing(t *testing.T) {
	const question = `text = "Chance?"; choose = [{ text = "Yes" }, { text = "No", right = true }]`
	l := ownLesson([]string{question, ownSteps[0].first})
	for _, c := range []struct {
		steps  []string
		answer string
		want   Mark
	}{
		{[]string{question}, "2", Mark{Passed: 1, Tasks: 2, Note: "Step 2: It is not in the student's copy of the task."}},
		{[]string{`text = "Chance?"; choose = [{ text = "Yes", right = true }, { text = "No" }]`}, "1", Mark{Tasks: 2, Note: "Step 1: Not that one."}},
		{[]string{`text = "Colour?"; choose = [{ text = "Red", right = true }]`}, "1", Mark{Tasks: 2, Note: `This is work on another task, "Untitled".`}},
	} {
		progress := ownLesson(c.steps).Begin("")
		progress.Record(Answer{Value: c.answer, Passed: true})
		if mark := l.Mark("", progress.Setup(), &progress, task.Straight); mark != c.want {
			t.Errorf("%q got %+v", c.steps, mark)
		}
	}
}

func TestNamesOutweighWording(t *testing.T) {
	progress := ownLesson([]string{`name = "a"; text = "One"; choose = [{ name = "x", text = "Yes", right = true }, { name = "y", text = "No" }]`}).Begin("")
	progress.Record(Answer{Value: "1"})
	l := ownLesson([]string{
		`name = "b"; text = "One"; choose = [{ text = "Yes", right = true }]`,
		`name = "a"; text = "Two"; choose = [{ name = "y", text = "Yes" }, { name = "x", text = "No", right = true }]`,
	})
	doc := progress.Setup()
	if mark := markText(l, "", doc.Encode()+progress.Encode()); mark.Passed != 1 || !strings.HasPrefix(mark.Note, "Step 1: It is not in") {
		t.Errorf("got %+v", mark)
	}
}
