package lesson

import (
	"os"
	"strings"
	"testing"

	"qplayground/game/run/task"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

func TestBuiltinsAreCompleteAndBrief(t *testing.T) {
	if files := must(builtinFiles.ReadDir("builtin")); len(files) != len(Names) || len(Names) != 12 {
		t.Errorf("%d files for %d names", len(files), len(Names))
	}
	for _, name := range Names {
		l := must(Builtin(name))
		for i, step := range l.Steps {
			if words := len(strings.Fields(step.Text)); words > 60 || step.Why == "" || !step.HasTask() || l.Summary == "" {
				t.Errorf("%s, step %d: %d words, or a part is missing", name, i+1, words)
			}
			if step.Choices == nil && (len(step.Hints) == 0 || step.Hints[len(step.Hints)-1].When != nil) {
				t.Errorf("%s, step %d: some mistakes get no hint", name, i+1)
			}
			for _, choice := range step.Choices {
				if choice.Right == (choice.Hint != "") || len([]rune(choice.Text)) > 34 {
					t.Errorf("%s, step %d: %q is too long for a button, or lacks a hint", name, i+1, choice.Text)
				}
			}
		}
	}
}

func TestEachLikelyMistakeGetsItsOwnHint(t *testing.T) {
	for _, name := range Names {
		l := must(Builtin(name))
		for i, step := range l.Steps {
			for _, hint := range step.Hints {
				if step.Predict == nil || hint.When == nil || hint.When.relation != "=" {
					continue
				}
				doc := l.Setup(i, "")
				must(0, apply(&doc, hint.set))
				mistake := param.Show(at(doc, doc.Step+step.After).measure(&hint.When.Right))
				if v := l.Judge(i, "", mistake, task.Straight); v.Passed || v.Advice != hint.Say {
					t.Errorf("%s, step %d: %s gives %+v, not %q", name, i+1, mistake, v, hint.Say)
				}
			}
		}
	}
}

func TestProgressSurvivesARoundTrip(t *testing.T) {
	lessons := []*Lesson{must(Parse(mazeTask))}
	for _, name := range Names {
		lessons = append(lessons, must(Builtin(name)))
	}
	for _, l := range lessons {
		progress := l.Begin(` "Zoë" \ O'Neil `)
		for progress.Step = range l.Steps {
			doc := progress.Setup()
			progress.Record(Answer{Value: doc.Encode(), Passed: progress.Step%2 == 0})
			text := doc.Encode() + progress.Encode()
			again, read, err := Decode(text)
			if err != nil || again.Encode()+read.Encode() != text || read.Lesson.Text != l.Text || read.Passed() != progress.Passed() {
				t.Fatalf("%s, step %d came back differently: %v", l.Title, progress.Step+1, err)
			}
		}
	}
}

func TestMistakesInALessonAreNamed(t *testing.T) {
	const world = "[world]\ngrid = \"S.G\"\n"
	const step = "[[lesson.steps]]\ntext = \"Go.\"\n"
	for text, want := range map[string]string{
		"[lesson]":                                            "1 to 50",
		"[[lesson.steps]]":                                    "needs a text",
		step + `raech = "error < 1"`:                          `line 5: unknown key "raech"`,
		step + `reach = "eror < 1"`:                           "did you mean error?",
		step + `why = "It is {gama}."`:                        "did you mean gamma?",
		step + `hint = []`:                                    "did you mean hints?",
		step + `reach = "error"`:                              "must compare two numbers",
		step + `reach = "answer = 1"`:                         "not a number, a key or a measure",
		step + `reach = "q(0, 1) = 1"`:                        "q(row, col, action)",
		step + `predict = "q(4, 1, up)"`:                      "outside the world",
		step + `predict = ""`:                                 "not a number",
		step + "predict = 1\nreach = \"error < 1\"":           "one task",
		step + `choose = [{ text = "A" }]`:                    "right = true",
		step + `unlock = ["alhpa"]`:                           `cannot name "alhpa"`,
		step + `set = { alpha = 2 }`:                          "line 5: alpha must be",
		step + "at = 5\nreach = \"error < 1\"":                "start at step 0",
		step + "budget = 5\nreach = \"best_value < 1\"":       "takes no budget",
		step + "reach = \"error < 1\"\nseeds = 2\nneed = 3":   "need must be",
		step + `name = "2"`:                                   "taken for a position",
		step + "name = \"a\"\n" + step + `name = "a"`:         "used twice",
		"[lesson]\nsource = \"discount\"\nstep = \"x\"":       "has no step",
		step + `map = "nowhere"`:                              "no built-in map",
		step + `setup = { title = "x" }`:                      "needs a grid",
		"[lesson.vary]\ngamma = [2]\n" + step:                 "gamma must be",
		"[lesson.vary]\ntitle = [\"a\"]\n" + step:             "cannot vary",
		"[lesson]\nsource = \"discont\"":                      "did you mean discount?",
		"[lesson]\nsource = \"discount\"\nstep = 9":           "step must be",
		"[lesson]\nsource = \"discount\"\n[[lesson.answers]]": "needs its step",
	} {
		if _, _, err := Decode(world + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, not %q", text, err, want)
		}
	}
}

func TestChancesAndLengthsAreExact(t *testing.T) {
	tied := must(document.Decode("world.grid = \"\"\"\n.G\nS.\n\"\"\""))
	loop := must(document.Decode("[world]\ngrid = \"S.\"\nstep_reward = 1"))
	if s := at(tied, 0); !s.meets("best_chance(0,0) = 0.5") || !s.meets("best_steps = 2") || !at(loop, 0).meets("best_steps > 1e300") {
		t.Error("a tie is not split evenly, or a loop has a length")
	}
	if s := at(tied, 0); s.meets("return >= 0") || s.meets("return <= 0") || s.meets("q(0,0,up-left) = 0") {
		t.Error("a measure with no value met a goal")
	}
}

func TestAStoppedJudgementNeverPasses(t *testing.T) {
	l, doc := must(Builtin("step-size")), setUp("step-size", 4, "alpha_power=0.7")
	for _, allowed := range []int{0, 1, 5} {
		if l.Judge(3, "", doc.Encode(), func() bool { allowed--; return allowed >= 0 }).Passed {
			t.Error("it passed")
		}
	}
}

func TestTheManualIsComplete(t *testing.T) {
	manual := string(must(os.ReadFile("../../../docs/teaching.md")))
	for _, name := range Names {
		if !strings.Contains(manual, "`#lesson="+name+"`") {
			t.Errorf("the lesson %s is not listed", name)
		}
	}
	for _, name := range MeasureNames() {
		if !strings.Contains(manual, "`"+name+"`") && !strings.Contains(manual, "`"+name+"(") {
			t.Errorf("the measure %s is not described", name)
		}
	}
	_, example, _ := strings.Cut(manual, "```toml\n")
	example, _, _ = strings.Cut(example, "```")
	l := must(Parse(example))
	for _, student := range []string{"s1", "s2", "s3", "s4", "s5", "s6"} {
		progress := l.Begin(student)
		gamma := progress.Setup().Agents[0].Number("gamma")
		progress.Record(Answer{Value: param.Show(10 * gamma * gamma)})
		progress.Step = 1
		progress.Record(Answer{Value: "2"})
		progress.Step = 2
		doc := progress.Setup()
		doc.Step = l.Steps[2].Budget
		untouched := l.Mark(student, doc, &progress, task.Straight)
		must(0, doc.Override("alpha", 1))
		if mark := l.Mark(student, doc, &progress, task.Straight); !mark.Passes() || untouched.Passed != 2 {
			t.Errorf("%s: solved gives %+v, and untouched %+v", student, mark, untouched)
		}
	}
}
