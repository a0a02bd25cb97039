package app_test

import (
	"maps"
	"reflect"
	"strings"
	"testing"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/maps/document"
	"qplayground/maps/grid"
)

const room = "#grid=..../S..G"

// A window is an app in one tab of a browser.
type window struct {
	*app.App
	t              *testing.T
	address, visit string
}

func open(t *testing.T, h *host.Host, address, visit string) *window {
	w := &window{app.New(h), t, address, visit}
	w.Opener.Start(address, visit)
	w.Finish()
	return w
}

func newTab(t *testing.T, store host.Memory, address string) *window {
	return open(t, &host.Host{Store: store, Session: host.Memory{}}, address, "first")
}

func (w *window) close() { w.Library.Save() }

func (w *window) reload() *window {
	w.close()
	if !w.Opener.AtAddress() {
		w.address = ""
	}
	return open(w.t, w.Host, w.address, w.visit)
}

func (w *window) navigate(address, visit string) {
	w.address, w.visit = address, visit
	w.Opener.Navigate(address, visit)
	w.Finish()
}

func (w *window) do(commands ...app.Command) {
	w.t.Helper()
	for _, command := range commands {
		if err := w.Try(command); err != nil {
			w.t.Fatalf("%s: %v", command.Name, err)
		}
		w.Finish()
		w.Library.Save()
	}
}

// answer presses a button of the question that is being asked.
func (w *window) answer(label string) {
	w.t.Helper()
	for _, offer := range w.View.Dialog.Question.Answers {
		if offer.Label == label {
			w.do(app.Answer(offer.Command))
			return
		}
	}
	w.t.Fatalf("%q is not an answer to %+v", label, w.View.Dialog.Question)
}

func wall(col int) app.Command { return app.Paint(grid.Cell{Col: col}, app.Brush{Tool: "wall"}) }

func (w *window) grid() string {
	doc := document.New(w.Run.World())
	return strings.ReplaceAll(strings.TrimSpace(strings.Split(doc.Encode(), `"""`)[1]), "\n", "/")
}

func (w *window) expectGrid(want string) {
	w.t.Helper()
	if got := w.grid(); got != want {
		w.t.Errorf("the world is %s, want %s", got, want)
	}
}

func (w *window) expectNotice(words string) {
	w.t.Helper()
	if notice := w.Feedback.Notice.Text; !strings.Contains(notice, words) {
		w.t.Errorf("the notice is %q, which lacks %q", notice, words)
	}
}

func TestAWindowThatIsOnlyLookedAtSavesNothing(t *testing.T) {
	store := host.Memory{}
	first := newTab(t, store, room)
	first.do(wall(0))
	second := newTab(t, store, "")
	second.Tick(1e9, 1e9) // it plays by itself
	before := maps.Clone(store)
	second.close()
	if second.Run.Step() == 0 || !reflect.DeepEqual(store, before) {
		t.Errorf("at step %d it changed the store", second.Run.Step())
	}

	first.do(wall(1))
	second.do(app.TrainSteps(50))
	again := newTab(t, store, "")
	again.expectGrid("##../S..G")
	second.reload().expectGrid("##../S..G")
	if len(again.Library.Works) != 1 {
		t.Errorf("there are %d works", len(again.Library.Works))
	}

	first.do(app.DeleteSaved(first.Work.ID()), app.TrainSteps(5))
	again.do(app.TrainSteps(5))
	if works := first.reload().Library.Works; len(works) != 0 {
		t.Errorf("a deleted world came back: %+v", works)
	}
}

func TestEveryFreshStartKeepsEditsFromLaterInTheRun(t *testing.T) {
	for _, restart := range []app.Command{app.Reset(), app.NewSeed(), app.AddAgent(), app.Set("algorithm", "offline-q", nil)} {
		w := newTab(t, host.Memory{}, room)
		w.do(app.TrainSteps(40), wall(1), app.Set("gamma", 0.7, nil), app.Back(), restart)
		w = w.reload()
		w.expectGrid(".#../S..G")
		if gamma := w.Current().Settings().Gamma; gamma != 0.7 || w.Run.Step() != 0 {
			t.Errorf("after %s, γ is %v at step %d", restart.Name, gamma, w.Run.Step())
		}
	}
}

func TestStoppingAReplayCutsNothingShort(t *testing.T) {
	const far = 900_000_000_000
	saved := "# saved 1 Long\nstep = 900000000000\n[world]\ngrid = \"..../S..G\"\n[[changes]]\nstep = 800000000000\npaint = { \"#\" = [[0, 0]] }\n"
	store := host.Memory{"q-playground/work/long": strings.Replace(saved, "/", `\n`, 1)}
	h := &host.Host{Store: store, Session: host.Memory{}}
	stopped := func() *window {
		w := &window{app.New(h), t, "", "first"}
		w.Opener.Start("", "first")
		if doc := w.Work.Document(); doc.Step != far || len(doc.Changes) != 1 {
			t.Fatalf("it opens at step %d with %d changes", doc.Step, len(doc.Changes))
		}
		w.Proceed(1e6)
		w.do(app.Stop())
		return w
	}
	stopped()
	w := stopped()
	w.do(app.Reset())
	w.expectGrid("#.../S..G")
	if earlier := w.reload().Library.Earlier; len(earlier) != 1 || !strings.Contains(earlier[0].Text, "step = 900000000000") {
		t.Errorf("the long run is not kept: %+v", earlier)
	}
}

func TestRewindingKeepsTheLengthOfTheRun(t *testing.T) {
	store := host.Memory{}
	w := newTab(t, store, room)
	w.do(wall(0), app.TrainSteps(500), app.Seek(20))
	for name, again := range map[string]*window{"reload": w.reload(), "new tab": newTab(t, store, "")} {
		if again.Run.Step() != 20 || again.Run.End() != 500 {
			t.Errorf("after a %s it is at step %d of %d", name, again.Run.Step(), again.Run.End())
		}
	}
}

func TestWhateverIsReplacedComesBackAfterAReload(t *testing.T) {
	for name, replace := range map[string][]app.Command{
		"a new branch":      {app.Seek(5), wall(3)},
		"reset":             {app.Reset()},
		"a new seed":        {app.NewSeed()},
		"a removed agent":   {app.RemoveAgent()},
		"a smaller world":   {app.Set("cols", "2", nil)},
		"a recorded log":    {app.Record()},
		"start over":        {app.StartOver()},
		"a deleted world":   nil,
		"a cleared history": {app.Reset(), app.Reset(), app.TrainSteps(3)},
	} {
		store := host.Memory{}
		w := newTab(t, store, room+"&algorithm=sarsa,q-learning")
		w.do(app.TrainSteps(30), wall(1), app.Drive(1), app.TrainSteps(30))
		want := w.Work.Text()
		if replace == nil {
			replace = []app.Command{app.DeleteSaved(w.Work.ID())}
		}
		w.do(replace...)
		w = newTab(t, store, "")
		if len(w.Library.Earlier) != 1 {
			t.Fatalf("%s: %d earlier versions", name, len(w.Library.Earlier))
		}
		w.do(app.BringBack(w.Library.Earlier[0].ID))
		if got := newTab(t, store, "").Work.Text(); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestAMazeThatWasNeverEditedCanBeBroughtBack(t *testing.T) {
	w := newTab(t, host.Memory{}, "#map=large-maze")
	w.do(app.Maze())
	maze := w.grid()
	w = open(t, w.Host, "#map=windy", "another")
	w.do(app.BringBack(w.Library.Earlier[0].ID))
	w.expectGrid(maze)
}

func TestLossesAreNamed(t *testing.T) {
	w := newTab(t, host.Memory{}, room)
	w.do(app.Set("rows", "1", nil))
	w.expectNotice("leaves out 1 start cell, 1 ")
	w.do(w.Feedback.Notice.Offer.Command)
	w.expectGrid("..../S..G")
	w.do(app.TrainSteps(9), wall(0), app.Back(), wall(1))
	w.expectNotice("another branch")
}

func TestBackAndForwardReturnToWhatEachAddressHad(t *testing.T) {
	w := newTab(t, host.Memory{}, "")
	plain := w.grid()
	w.navigate(room, "second")
	w.do(wall(0))
	w.navigate("#grid=S.G", "third")
	w.expectGrid("S.G")
	w.navigate(room, "second")
	w.expectGrid("#.../S..G")
	w.do(app.Undo())
	w.expectGrid("..../S..G")
	if w.Work.CanUndo() {
		t.Error("Undo leads to another address's world")
	}
	w.do(wall(1))
	w.navigate("", "first")
	w.expectGrid(plain)
	w.navigate(room, "fourth")
	w.expectGrid("..../S..G")
	if len(w.Library.Works) != 1 {
		t.Errorf("there are %d works", len(w.Library.Works))
	}
}

func TestUndoAcrossWorldsMakesNoTwin(t *testing.T) {
	w := newTab(t, host.Memory{}, room)
	w.do(wall(0), app.OpenMap("windy"), app.Undo(), wall(1), app.Undo(), app.Undo(), app.Redo(), app.OpenMap("windy"), app.Undo(), wall(2))
	if len(w.Library.Works) != 1 {
		t.Errorf("there are %d works", len(w.Library.Works))
	}
	w.reload().expectGrid("#.#./S..G")
}

func TestPasteReplacesNothingThatCannotBeSeen(t *testing.T) {
	w := newTab(t, host.Memory{}, room)
	w.do(app.ShowDialog(app.ShareDialog), app.Paste("windy"))
	w.expectGrid("..../S..G")
	w.do(app.ShowDialog(app.OpenDialog), app.Paste("S.G"), app.ShowDialog(app.NoDialog), app.ShowDialog(app.OpenDialog))
	if kept := w.View.Dialog.Drafts["source"]; kept != "S.G" {
		t.Errorf("the paste box holds %q", kept)
	}
	for _, address := range []string{room + "&embed=1&hide=tools", "#lesson=discount&embed=1"} {
		embed := newTab(t, host.Memory{}, address)
		if before := embed.grid(); embed.Try(app.Paste("windy")) == nil || embed.grid() != before {
			t.Errorf("a paste replaced %s", address)
		}
	}
}

func TestAReplayThatDiffersSaysSo(t *testing.T) {
	store := host.Memory{}
	newTab(t, store, room).do(wall(0), app.TrainSteps(300))
	if w := newTab(t, store, ""); w.Feedback.Notice.Tone == app.Warn {
		t.Errorf("a true replay is told %q", w.Feedback.Notice.Text)
	}
	for key, text := range store {
		store[key] = strings.Replace(text, "seed = 1", "seed = 2", 1)
	}
	newTab(t, store, "").expectNotice("does not give the values that were saved")
}

func TestAPinchLeavesRedoAlone(t *testing.T) {
	w := newTab(t, host.Memory{}, room)
	w.do(wall(0), app.Undo())
	w.Work.BeginGesture()
	w.do(wall(1))
	w.CancelGesture()
	w.do(app.Redo())
	w.expectGrid("#.../S..G")
}

func TestABlankWorldIsPlain(t *testing.T) {
	w := newTab(t, host.Memory{}, "#map=windy-king&slip=0.2")
	w.do(app.Blank())
	if keys := w.Run.World().Keys(); len(keys) != 0 {
		t.Errorf("it kept %v", keys)
	}
}

func TestStorageIsAskedToLastOnlyOnceThereIsWork(t *testing.T) {
	asked := 0
	w := open(t, &host.Host{Store: host.Memory{}, Session: host.Memory{}, Persist: func() { asked++ }}, room, "")
	w.do(app.TrainSteps(5))
	if asked != 0 {
		t.Error("it asked with nothing to keep")
	}
	w.do(wall(0), wall(1))
	if asked != 1 {
		t.Errorf("it asked %d times", asked)
	}
}

func TestAnEmbedThatWasStartedOverOffersItsWorkBack(t *testing.T) {
	store := host.Memory{}
	newTab(t, store, room+"&embed=1").do(wall(0))
	newTab(t, store, room+"&embed=1").do(app.StartOver())
	w := newTab(t, store, room+"&embed=1")
	w.expectNotice("started over")
	w.do(w.Feedback.Notice.Offer.Command)
	w.expectGrid("#.../S..G")
}
