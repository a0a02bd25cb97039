package panel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"qplayground/game/app"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/document"
	"qplayground/maps/graph"
)

// cell is the ID of a control in the table of transitions.
func cell(state, action int, rest string) string {
	return fmt.Sprintf("table-%d-%d-%s", state, action, rest)
}

func (u *user) transitions() string {
	var lines []string
	for _, t := range graph.Of(u.Run.World()).Transitions() {
		lines = append(lines, fmt.Sprintf("%s %s %.3g %s %g", t.State, t.Action, t.Chance, t.Next, t.Reward))
	}
	return strings.Join(lines, "; ")
}

func (u *user) expectTransitions(want string) {
	u.t.Helper()
	if got := u.transitions(); got != want {
		u.t.Fatalf("the graph is\n%s, want\n%s", got, want)
	}
}

func (u *user) at(name string) ink.Point {
	u.t.Helper()
	state, err := u.Run.World().StateNamed(name)
	if err != nil {
		u.t.Fatal(err)
	}
	return u.stage.Locate(state).Centre()
}

func (u *user) trace(points ...ink.Point) {
	u.stage.Pointer(control.Pointer{Phase: control.Down, At: points[0]})
	for _, point := range points[1:] {
		u.stage.Pointer(control.Pointer{Phase: control.Moved, At: point})
	}
	u.stage.Pointer(control.Pointer{Phase: control.Up, At: points[len(points)-1]})
	u.wait()
}

func newGraph(t *testing.T) *user {
	u := on(t, "")
	u.use("world-menu")
	u.use("gallery-new-graph")
	return u
}

func TestAGraphIsDrawnByPointerAndEachStrokeUndone(t *testing.T) {
	u := newGraph(t)
	first := u.Work.Text()
	u.trace(u.at("B"), u.at("A"))
	u.trace(u.at("A"), u.at("A").Add(0, 100))
	u.trace(u.at("B"), u.at("B").Add(0, 60), u.at("B"))
	u.expectTransitions("A a1 1 B 1; A a2 1 C 0; B a1 1 A 0; B a2 1 B 0")
	if u.at("C").Y <= u.at("A").Y || u.at("B").Y != u.at("A").Y {
		t.Errorf("the states are at %v, %v and %v", u.at("A"), u.at("B"), u.at("C"))
	}
	u.use("tool-start")
	u.trace(u.at("B"))
	u.use("tool-erase")
	u.trace(u.at("A"))
	u.expectTransitions("B a2 1 B 0")
	for range 5 {
		u.Do(app.Undo())
	}
	if u.Work.Text() != first {
		t.Errorf("five undos leave\n%s", u.Work.Text())
	}
}

func TestAGraphIsDrawnByKeyboard(t *testing.T) {
	u := newGraph(t)
	u.press("2", "Enter")                                    // adds C, and selects it
	u.press("3", "Enter", "ArrowLeft", "Enter")              // C to B
	u.press("Escape", "ArrowUp", "a", "Enter", "Enter")      // A's action gains an outcome
	u.press("1", "ArrowRight", "Shift+ArrowDown", "ArrowUp") // moves B down
	u.expectTransitions("A a1 0.5 B 1; A a1 0.5 A 0; C a1 1 B 0")
	if u.at("B").Y <= u.at("A").Y {
		t.Error("B did not move")
	}
	u.press("Escape", "Enter", "ArrowRight", "ArrowRight", "Delete")
	if states := u.Run.World().States(); states != 2 {
		t.Errorf("Delete leaves %d states", states)
	}
}

func TestDraggingAStateDisturbsNoLearning(t *testing.T) {
	u := on(t, "#map=racing-car&step=200")
	hash := u.hash()
	u.trace(u.at("warm"), u.at("warm").Add(0, 30), u.at("warm").Add(0, 90))
	if u.at("warm").Y < u.at("cool").Y+40 || u.hash() != hash {
		t.Errorf("warm is at %v and cool at %v", u.at("warm"), u.at("cool"))
	}
	u.use("tabs", "world")
	u.use("tidy")
	if u.at("warm").Y != u.at("cool").Y {
		t.Error("Tidy left the state where it was")
	}
}

func TestUnfinishedChancesLoseNothing(t *testing.T) {
	h := freshHost()
	u, plain := visit(t, h, "#map=racing-car"), on(t, "#map=racing-car&step=300")
	whole := u.transitions()
	u.use("tabs", "world")
	u.use(cell(0, 1, "0chance"), "1/4")
	u.use(cell(0, 1, "0reward"), "7")
	u.trace(u.at("warm"))
	u.Do(app.TrainSteps(300))
	u.wait()
	u.expectTransitions(whole)
	if u.hash() != plain.hash() {
		t.Error("the run did not go on with the last valid MDP")
	}
	u.Library.Save()

	u = visit(t, h, "#map=racing-car")
	u.use("tabs", "world")
	u.expect("These chances add up to 0.75")
	u.use(cell(0, 1, "1chance"), "0.75")
	u.expectTransitions(strings.Replace(whole, "0.5 cool 2; cool fast 0.5 warm", "0.25 cool 7; cool fast 0.75 warm", 1))
	u.use("undo-undo")
	u.expectTransitions(whole)
	u.expect("These chances add up to 0.75")
	u.use(cell(0, 1, "drop"))
	if strings.Contains(u.sees(), "add up to") {
		t.Error("Discard kept the unfinished action")
	}
}

func TestTheTableEditsNamesAndRefusesNonsense(t *testing.T) {
	u := on(t, "#map=racing-car&step=500")
	learned := u.Current().Q().Value(0, 0)
	u.use("tabs", "world")
	u.use(cell(1, 0, "name"), "coast")
	u.use("add-transition", "pit stop, wait, 0.5, Cool, -1 +- 2")
	u.expect("the agent cannot take this action", "-1 ± 2")
	u.trace(u.at("cool"))
	u.use("state-name", "cold")
	u.use("add-transition", "pit stop, wait, 1/2, pit stop, 0")
	u.expectTransitions("cold slow 1 cold 1; cold fast 0.5 cold 2; cold fast 0.5 warm 2; warm fast 1 overheated -10; warm coast 0.5 cold 1; warm coast 0.5 warm 1; " +
		"pit stop wait 0.5 cold -1; pit stop wait 0.5 pit stop 0")
	if got := u.Current().Q().Value(0, 0); got != learned || learned == 0 {
		t.Errorf("Q(cold, slow) went from %v to %v", learned, got)
	}
	for _, c := range [][3]string{
		{cell(0, 0, "0chance"), "3/2", "from 0 to 2"}, {cell(0, 0, "0next"), " ", "needs a name"},
		{cell(0, 0, "name"), "fast", "already"}, {"add-transition", "a, b", "five things"}, {"state-name", "warm", "exists already"},
	} {
		before := u.Work.Text()
		u.use(c[0], c[1])
		u.expect(c[2])
		u.panel.Handle(control.Event{ID: c[0], PutBack: true})
		if u.Work.Text() != before {
			t.Errorf("%q changed the work", c[1])
		}
	}
}

func TestAGraphIsDrivenAndItsValuesTyped(t *testing.T) {
	u := on(t, "#map=racing-car&alpha=1")
	u.press("d", "ArrowLeft") // slow, which points away from the other states
	if got := u.Current().Q().Value(0, 0); got != 1 {
		t.Errorf("Q(cool, slow) is %v", got)
	}
	u.use("drive-0")
	u.press("1")
	u.trace(u.at("cool"))
	u.use("q-fast", "5")
	if q := u.Current().Q(); q.Value(0, 0) != 1.9 || q.Value(0, 1) != 5 {
		t.Errorf("cool has %v and %v", q.Value(0, 0), q.Value(0, 1))
	}
}

func TestALockedGraphCanOnlyBeRead(t *testing.T) {
	u := on(t, "#map=racing-car&lock=tools")
	before := u.Work.Text()
	u.trace(u.at("warm"), u.at("warm").Add(0, 90))
	u.trace(u.at("warm"))
	u.press("5", "Enter", "Delete", "Shift+ArrowDown")
	u.use("tabs", "world")
	u.expect("warm | fast | 1 | overheated | −10")
	for _, id := range []string{"tool-join", "add-transition", "state-name", "rows", "tool-wall"} {
		if u.panel.Screen().Find(id) != nil {
			t.Errorf("%s is shown", id)
		}
	}
	if u.Work.Text() != before {
		t.Errorf("the work became\n%s", u.Work.Text())
	}
}

func openChain(t *testing.T) *user {
	var text strings.Builder
	for state := range 2000 {
		fmt.Fprintf(&text, "['s%d', 'on', 1, 's%d', 1],\n", state, state+1)
	}
	u := on(t, "")
	u.Do(app.Open("format = 2\nmdp.transitions = [" + text.String() + "]"))
	u.wait()
	return u
}

func TestALargeGraphOpensOnItsTable(t *testing.T) {
	u := openChain(t)
	u.use("turn-table-right")
	u.expect("25 to 48 of 2,000", "Chance of outcome 1 of on in s47")
	u.use("find-state", "s1500")
	u.stage.Draw(checkingCanvas{t})
	u.trace(u.at("s1501"))
	u.expect("State s1501")
}

func TestTheGalleryHoldsEveryBuiltInWorldOnce(t *testing.T) {
	u := on(t, "")
	u.use("world-menu")
	var shown []string
	for node := range u.panel.Screen().All() {
		if node.Kind == control.Tile {
			node.Drawing.Draw(checkingCanvas{t}, ink.Light)
			shown = append(shown, strings.TrimPrefix(node.ID, "world-"))
		}
	}
	if want := slices.Sorted(slices.Values(document.BuiltinNames)); !slices.Equal(slices.Sorted(slices.Values(shown)), want) {
		t.Errorf("it has %v, want %v", shown, want)
	}
	u.use("world-student")
	if u.Work.Map != "student" || u.panel.Screen().Dialog != nil {
		t.Errorf("%s is open", u.Work.Map)
	}
}

func TestALessonLocksAGraphUnlessItsStepUnlocksIt(t *testing.T) {
	const lesson = `format = 2
mdp.transitions = [["cool", "fast", 1, "warm", 2], ["cool", "stop", 1, "parked", 0], ["warm", "stop", 1, "parked", 1]]
[[lesson.steps]]
name = "poorer"
text = "Make the start worth less than 1."
reach = ["best_value < 1"]
`
	for unlock, editable := range map[string]bool{"": false, `unlock = ["grid"]`: true} {
		u := on(t, "")
		u.Do(app.Open(lesson + unlock))
		u.wait()
		u.trace(u.at("warm"))
		u.press("Delete")
		if edited := u.Run.World().States() == 2; edited != editable || !u.Work.InLesson() {
			t.Errorf("with %q the graph is %s", unlock, u.transitions())
		}
	}
}

func TestANeighbourhoodDoesNotFlashAtSpeed(t *testing.T) {
	u := openChain(t)
	u.Do(app.Set("speed", 60.0, nil))
	u.Do(app.Play())
	frame := func() {
		u.Do(app.TrainSteps(1))
		u.Do(app.Play())
		u.stage.Update(time.Millisecond)
		u.stage.Draw(checkingCanvas{t})
	}
	frame()
	drawn := func() (states []int) {
		for state := range 20 {
			if u.stage.Locate(state).W > 0 {
				states = append(states, state)
			}
		}
		return states
	}
	before := drawn()
	for range 5 {
		frame()
	}
	if after := drawn(); len(before) != 2 || !slices.Equal(before, after) || u.Current().State() != 6 {
		t.Errorf("in 5 ms the board went from %v to %v, and the agent to %d", before, after, u.Current().State())
	}
}

func TestHomeworkOffersOnlyWhatTheWorldHas(t *testing.T) {
	for name, has := range map[string]struct{ slip, drawing bool }{"warm-up": {true, true}, "student": {false, true}, "taxi": {false, false}} {
		u := on(t, "#map="+name+"&autoplay=0")
		u.use("share")
		u.use("homework")
		slip := slices.ContainsFunc(u.panel.Screen().Find("draft-vary").Options, func(o control.Option) bool { return o.Value == "slip" })
		if drawing := u.panel.Screen().Find("draft-unlock-grid") != nil; slip != has.slip || drawing != has.drawing {
			t.Errorf("%s offers slip: %v, and the drawing: %v", name, slip, drawing)
		}
	}
}
