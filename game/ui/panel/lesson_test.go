package panel_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/app/script"
	"qplayground/game/app/source"
	"qplayground/game/course/lesson"
	"qplayground/game/run/task"
	"qplayground/game/ui/control"
	"qplayground/game/ui/panel"
	"qplayground/game/ui/stage"
)

// A pupil uses the real controls, and fails the test if one is missing or disabled.
type pupil struct {
	*panel.Panel
	t      *testing.T
	events []string
}

func newPupil(t *testing.T, address string, store, session host.Memory) *pupil {
	p := &pupil{t: t}
	a := app.New(&host.Host{Store: store, Session: session, Experiment: host.OnAllCores, Emit: func(event string, details map[string]any) {
		if event == "task" || event == "lesson" {
			p.events = append(p.events, fmt.Sprint(event, " ", details["passed"], " ", details["done"], "/", details["tasks"]))
		}
	}})
	a.View.SetEnvironment(app.Environment{Narrow: true})
	a.Opener.Start(address, "")
	a.Finish()
	p.Panel = &panel.Panel{App: a}
	return p
}

// does takes actions with spaces between: a control's ID with any =value, or :key for a key on the board.
func (p *pupil) does(actions string) {
	p.t.Helper()
	for action := range strings.FieldsSeq(actions) {
		if key, onBoard := strings.CutPrefix(action, ":"); onBoard {
			(&stage.Stage{App: p.App}).Key(control.Key{Name: key})
			continue
		}
		id, value, _ := strings.Cut(action, "=")
		if n := p.Screen().Find(id); n == nil || n.Disabled {
			p.t.Fatalf("%s is missing or disabled; the guide says %q", id, p.reads())
		}
		p.Handle(control.Event{ID: id, Value: value})
		if n := p.Screen().Find(id); n != nil && n.Refusal != nil {
			p.t.Fatalf("%s: %s", action, n.Refusal.Message)
		}
		if p.App.Finish(); p.App.Feedback.Notice.Tone == app.Bad {
			p.t.Fatalf("%s: %s", action, p.App.Feedback.Notice.Text)
		}
	}
}

func (p *pupil) reads() (words string) {
	for n := range (&control.Screen{Guide: p.Screen().Guide}).All() {
		words += n.Label + " "
	}
	return words
}

func (p *pupil) passed() bool { return p.App.Work.Course.Answer(p.App.Work.Course.Step).Passed }

func (p *pupil) markedAgainst(l *lesson.Lesson) lesson.Mark {
	p.t.Helper()
	opened, err := source.Open(p.App.Link(), nil)
	if err != nil {
		p.t.Fatal(err)
	}
	return l.Mark("", opened.Document, opened.Progress, task.Straight)
}

// lessonSolutions has one entry for each step. A bare number is an answer or the number of a choice.
var lessonSolutions = map[string][]string{
	"q-values":          {"2", "episode episode episode", "8.1", "3", ":Enter :ArrowRight :Enter"},
	"one-update":        {"3.35", "2.45", "5.0125", "6.3625", "5.6"},
	"exploring":         {"2", "lesson-epsilon=0.8", "lesson-epsilon_decay=0.997", "lesson-initial_q=10"},
	"discount":          {"1.25", "lesson-gamma=0.6", "10", "lesson-gamma=0.98", "3"},
	"step-size":         {"lesson-alpha=1 lesson-train", "3", "lesson-alpha=0.05", "lesson-alpha_power=0.7", "2"},
	"off-policy":        {"−9", "2", "2", "lesson-algorithm=q-learning"},
	"endings":           {"10", "lesson-train lesson-at_end=stop", "1", "2"},
	"maximization-bias": {"-0,5", "2", "3", "lesson-step_noise=1"},
	"reward-design":     {"2", "15.8", "lesson-reward=1", "lesson-step_reward=-3"},
	"faster-credit":     {"2.5", "lesson-lambda=0.9", "lesson-planning_steps=20", "3"},
	"networks":          {"3", "lesson-replay=1000", "2", "lesson-target_every=300"},
	"fixed-log":         {"3", "2", "lesson-log_epsilon=0.5", "lesson-algorithm=iql"},
}

func (p *pupil) solves(step *lesson.Step, solution string) {
	p.t.Helper()
	wrong, right := []string{"lesson-check"}, solution+" lesson-check"
	if step.Predict != nil {
		wrong, right = append(wrong, "lesson-answer=0", "lesson-answer=what"), "lesson-answer="+solution
	} else if step.Choices != nil {
		wrong, right = nil, "lesson-choice-"+solution
		for i := range step.Choices {
			if number := strconv.Itoa(i + 1); number != solution {
				wrong = append(wrong, "lesson-choice-"+number)
			}
		}
	}
	for _, attempt := range wrong {
		if p.does(attempt); p.passed() || !strings.Contains(p.reads(), p.App.Work.Course.Verdict.String()) {
			p.t.Fatalf("%s passed, or got no reply: %s", attempt, p.reads())
		}
	}
	if p.does(right); !p.passed() {
		p.t.Fatalf("%s failed: %s", right, p.reads())
	}
}

func TestEveryLessonCanBeFinishedAndMarked(t *testing.T) {
	for _, name := range lesson.Names {
		for _, display := range []string{"", "&embed=1"} {
			t.Run(name+display, func(t *testing.T) {
				t.Parallel()
				p := newPupil(t, "#lesson="+name+display, host.Memory{}, host.Memory{})
				l := p.App.Work.Course.Lesson
				for i, step := range l.Steps {
					if step.Tab == "experiment" {
						p.does("lesson-experiment lesson-experiment")
					}
					if p.solves(step, lessonSolutions[name][i]); i < len(l.Steps)-1 {
						p.does("lesson-next")
					}
				}
				finished, _ := p.App.Library.LessonState(l)
				if last := p.events[len(p.events)-1]; !finished || last != fmt.Sprintf("lesson <nil> %d/%[1]d", l.Tasks()) {
					t.Errorf("finished is %v, and the last event %q", finished, last)
				}
				if mark := p.markedAgainst(l); !mark.Passes() {
					t.Errorf("its link got %+v", mark)
				}
			})
		}
	}
}

func TestARightPredictionIsPlayedOnTheBoard(t *testing.T) {
	p := newPupil(t, "#lesson=one-update", host.Memory{}, host.Memory{})
	if p.Key(control.Key{Name: "."}); p.App.Run.Step() != 0 {
		t.Fatal("a shortcut gave the answer away")
	}
	if p.does("lesson-answer=3.35"); p.App.Current().Q().Value(0, 1) != 3.35 {
		t.Errorf("the arrow is %v", p.App.Current().Q().Value(0, 1))
	}
}

func TestLessonProgressOutlivesAReloadAndAVisit(t *testing.T) {
	store, session := host.Memory{}, host.Memory{}
	p := newPupil(t, "#lesson=discount", store, session)
	p.does("lesson-answer=1.25 lesson-next lesson-gamma=0.6 lesson-check lesson-next lesson-previous")
	if gamma := p.App.Current().Settings().Gamma; gamma != 0.6 {
		t.Errorf("coming back gave γ = %v", gamma)
	}
	if p.does("lesson-restart lesson-check"); !p.passed() || p.App.Work.Course.Verdict.Passed {
		t.Error("a later failure was not shown, or took back the pass")
	}
	reloaded, later := newPupil(t, "#lesson=discount", store, session), newPupil(t, "#map=windy", store, host.Memory{})
	later.does("lessons open-lesson-discount")
	byLink, byAddressBar := newPupil(t, "#lesson=discount", store, host.Memory{}), newPupil(t, "#map=windy", store, host.Memory{})
	byAddressBar.App.Opener.Navigate("#lesson=discount", "second")
	for _, again := range []*pupil{reloaded, later, byLink, byAddressBar} {
		if again.App.Work.Text() != p.App.Work.Text() || len(again.App.Library.Works) != 1 {
			t.Errorf("with %d saved works, it came back as\n%s", len(again.App.Library.Works), again.App.Work.Text())
		}
	}
	if byLink.does("offer answer-1"); !byLink.App.Work.Course.Untouched() {
		t.Error("it could not be started again")
	}
	if later.does("lessons leave-lesson"); later.App.Work.InLesson() || later.App.View.Locked("grid") {
		t.Error("leaving left locks behind")
	}
}

func TestSkippedLessonStepsAreComeBackTo(t *testing.T) {
	p := newPupil(t, "#lesson=endings", host.Memory{}, host.Memory{})
	p.does("lesson-answer=10 lesson-next lesson-next lesson-answer=1 lesson-next lesson-choice-2 lesson-next")
	if finished, _ := p.App.Library.LessonState(p.App.Work.Course.Lesson); finished || p.App.Work.Course.Step != 1 {
		t.Errorf("finished is %v, at step %d", finished, p.App.Work.Course.Step+1)
	}
}

func TestHomeworkFromDialogToMark(t *testing.T) {
	teacher := newPupil(t, "#map=cliff-walking&alpha=0.001&autoplay=0", host.Memory{}, host.Memory{})
	teacher.does("episode share homework draft-budget=20,000 draft-unlock-alpha=true make-homework")
	address := teacher.Screen().Find("homework-link").Value
	teacher.does("try-homework")
	own := teacher.App.Work.Course.Lesson

	p := newPupil(t, address, host.Memory{}, host.Memory{})
	if p.Screen().Find("lesson-check") != nil || !p.App.View.Locked("transport") {
		t.Error("work can begin before the name has decided the numbers")
	}
	p.does("lesson-student=s1 lesson-train lesson-check")
	for _, name := range []string{"epsilon", "seed", "grid", "inspector", "algorithm", "slip", "dataset"} {
		if !p.App.View.Locked(name) {
			t.Errorf("%s is not locked", name)
		}
	}
	if p.passed() || p.markedAgainst(own).Passes() {
		t.Error("the untouched set-up passed")
	}
	p.does("reset alpha=0.5 speed=0 play")
	for p.App.Playback.Playing {
		p.App.Tick(time.Second, time.Millisecond)
	}
	if p.App.Finish(); p.App.Run.Step() != 20_000 || p.App.Run.End() != 20_000 {
		t.Errorf("playing stopped at step %d of %d", p.App.Run.Step(), p.App.Run.End())
	}
	if mark := p.markedAgainst(own); !mark.Passes() || mark.Student != "s1" {
		t.Errorf("work that was never checked got %+v", mark)
	}
	named := newPupil(t, address+"&student=S1", host.Memory{}, host.Memory{})
	if a, b := named.App.Work.Document(), p.App.Work.Document(); a.Seed() != b.Seed() || a.Seed() == 1 {
		t.Errorf("the same student got the seeds %d and %d", a.Seed(), b.Seed())
	}
}

// setHomework fills in the dialog on the first map, and returns the link.
func setHomework(t *testing.T, choices string) string {
	teacher := newPupil(t, "#autoplay=0", host.Memory{}, host.Memory{})
	teacher.does("share homework " + choices + " make-homework")
	return teacher.Screen().Find("homework-link").Value
}

func TestLearningIsJudgedAtTheTasksDiscount(t *testing.T) {
	p := newPupil(t, setHomework(t, "draft-unlock-gamma=true")+"&student=s1", host.Memory{}, host.Memory{})
	if p.does("gamma=0 lesson-check"); p.passed() || p.markedAgainst(p.App.Work.Course.Lesson).Passes() {
		t.Error("γ = 0 passed with nothing learned")
	}
	if p.does("gamma=0.8 lesson-train"); !strings.Contains(p.reads(), "Before your changes") {
		t.Errorf("an old verdict looks current: %s", p.reads())
	}
	if p.does("lesson-check"); !p.passed() {
		t.Error(p.reads())
	}
}

func TestAPredictionVariesByDefault(t *testing.T) {
	address, gammas := setHomework(t, "draft-vary=seed draft-goal=value"), map[float64]bool{}
	for _, student := range strings.Fields("a b c d e f") {
		gammas[newPupil(t, address+"&student="+student, host.Memory{}, host.Memory{}).App.Current().Settings().Gamma] = true
	}
	if len(gammas) < 2 {
		t.Errorf("six students got %v", gammas)
	}
}

func TestHomeworkIsResumedOnlyByItsOwnStudent(t *testing.T) {
	address, store := setHomework(t, ""), host.Memory{}
	p := newPupil(t, address+"&student=ivy", store, host.Memory{})
	p.does("lesson-train lesson-check lesson-hand-in")
	handedIn := p.Screen().Find("link").Value
	for link, want := range map[string]bool{address: false, address + "&student=IVY": true, address + "&student=bo": false, handedIn: true} {
		if again := newPupil(t, link, store, host.Memory{}); again.passed() != want {
			t.Errorf("%s: passed is %v", link[len(link)-12:], again.passed())
		}
	}
}

func TestAForbiddenStrokeIsRefused(t *testing.T) {
	u := on(t, "")
	u.call("open", script.Args{"source": "[world]\ngrid = \"S.X.G\"\n[[lesson.steps]]\ntext = \"Draw.\"\ndraw = [\"wall\"]\nreach = \"best_value < 0\""})
	u.drag(0, 1, 0, 2)
	u.expectGrid("S#X.G")
	u.expect("You may draw only on plain cells")
}

func TestTheFirstVisitHintIsShownOnce(t *testing.T) {
	for _, actions := range []string{"hint-next hint-next hint-next", "hint-close"} {
		store := host.Memory{}
		p := newPupil(t, "", store, host.Memory{})
		if p.does(actions); p.Screen().Guide != nil || newPupil(t, "", store, host.Memory{}).Screen().Guide != nil {
			t.Errorf("it is still there after %s", actions)
		}
	}
	for _, address := range []string{"#embed=1", "#lesson=discount"} {
		if newPupil(t, address, host.Memory{}, host.Memory{}).Screen().Find("hint-next") != nil {
			t.Errorf("it is shown in %s", address)
		}
	}
}
