package panel_test

import (
	"fmt"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"qplayground/game/app"
	"qplayground/game/app/shelf"
	"qplayground/game/app/source"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/ui/control"
	"qplayground/game/ui/widget"
	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/grid"
	"qplayground/maps/param"
)

// A checkingCanvas draws nothing, and fails on a coordinate or text that is not a number.
type checkingCanvas struct{ t *testing.T }

func (c checkingCanvas) check(numbers ...float64) {
	if slices.ContainsFunc(numbers, func(x float64) bool { return !(math.Abs(x) < 1e7) }) {
		c.t.Fatalf("drawing at %v", numbers)
	}
}
func (c checkingCanvas) Scale() float64 { return 1 }
func (c checkingCanvas) Rect(r ink.Rect, radius float64, _ ink.Color) {
	c.check(r.X, r.Y, r.W, r.H, radius)
}
func (c checkingCanvas) Frame(r ink.Rect, radius, _ float64, color ink.Color) {
	c.Rect(r, radius, color)
}
func (c checkingCanvas) Path(points []ink.Point, width float64, _ ink.Color) {
	for _, p := range points {
		c.check(p.X, p.Y, width)
	}
}
func (c checkingCanvas) Band(upper, lower []ink.Point, color ink.Color) {
	c.Path(slices.Concat(upper, lower), 0, color)
}
func (c checkingCanvas) Shape(_ *ink.Shape, at ink.Point, size, _ float64, _ ink.Color) {
	c.check(at.X, at.Y, size)
}
func (c checkingCanvas) Text(text string, at ink.Point, style ink.Style) {
	if c.check(at.X, at.Y, style.Size); strings.Contains(text, "NaN") {
		c.t.Fatalf("drawing %q", text)
	}
}
func (c checkingCanvas) Pixels(_ *image.RGBA, r ink.Rect) { c.Rect(r, 0, 0) }
func (c checkingCanvas) Clip(_ ink.Rect, draw func())     { draw() }

type monkey struct {
	*user
	*rand.Rand
}

func pick[T any](m monkey, items ...T) T { return items[m.IntN(len(items))] }

func (m monkey) typed() string {
	return pick(m, "0", "1", "2", "3", "5", "-1", "0.5", "0.99", "1e9", "-1e9", "1e-300", "", "x", "1, 1", "S.G")
}

// commands makes any command of the table, with arguments that are often nonsense.
func (m monkey) commands() map[string]func() app.Command {
	cell := func() grid.Cell { return grid.Cell{Row: m.IntN(5), Col: m.IntN(5)} }
	tool := func() string { return pick(m, slices.Concat(app.Tools, app.ItemTools, app.ItemTools)...).Name }
	text := func() string {
		return pick(m, "windy-king", "aima-4x3", "sutton-barto-3-5", "blocking-maze", "racing-car", "taxi", "key-and-door", "three-coins", "zhao-5x5", "S.#\n..G", "nonsense", "")
	}
	id := func() string {
		return pick(m, slices.Concat(m.Library.Works, m.Library.Earlier, []shelf.Entry{{}})...).ID
	}
	set := func() app.Command {
		p, value := pick(m, param.All...), m.typed()
		if p.Choices != nil {
			value = pick(m, p.Choices...).Value
		}
		return app.Set(pick(m, p.Key, p.Key, "rows", "cols", "share"), value, pick(m, nil, app.ForState(cell().String()), app.ForState(cell().String()), app.ForAgent(m.IntN(3))))
	}
	return map[string]func() app.Command{
		"Play": app.Play, "Pause": app.Pause, "Stop": app.Stop, "Step": app.Step, "Back": app.Back, "State": app.State, "Reset": app.Reset,
		"Undo": app.Undo, "Redo": app.Redo, "NewSeed": app.NewSeed, "AddAgent": app.AddAgent, "RemoveAgent": app.RemoveAgent,
		"NewGrid": app.NewGrid, "NewGraph": app.NewGraph, "Blank": app.Blank, "Maze": app.Maze, "Record": app.Record, "RecordDriven": app.RecordDriven, "StopExperiment": app.StopExperiment,
		"Deselect": app.Deselect, "ZoomToFit": app.ZoomToFit, "SwitchTheme": app.SwitchTheme, "Dismiss": app.Dismiss, "StartOver": app.StartOver,
		"Keep": app.Keep, "PickFile": app.PickFile, "Save": app.Save, "SaveAs": app.SaveAs, "Close": app.Close, "Check": app.Check,
		"TrainToBudget": app.TrainToBudget, "LeaveLesson": app.LeaveLesson, "MakeHomework": app.MakeHomework, "SaveHomework": app.SaveHomework,
		"TryHomework": app.TryHomework, "EndTrial": app.EndTrial, "Set": set,
		"Present": app.Present, "BlankScreen": app.BlankScreen, "EndLecture": app.EndLecture,
		"AllowSingleKeys": func() app.Command { return app.AllowSingleKeys(m.IntN(4) > 0) },
		"Seek":            func() app.Command { return app.Seek(m.Int64N(300) - 1) },
		"TrainSteps":      func() app.Command { return app.TrainSteps(m.Int64N(99) - 1) },
		"Drive":           func() app.Command { return app.Drive(m.IntN(9)) },
		"TypeQ":           func() app.Command { return app.TypeQ(m.IntN(40), m.IntN(8), m.typed()) },
		"Paint":           func() app.Command { return app.Paint(cell(), app.Brush{Tool: tool(), To: new(cell())}) },
		"Stroke":          func() app.Command { return app.Stroke(cell()) },
		"ImportLog":       func() app.Command { return app.ImportLog(text()) },
		"ChooseTool":      func() app.Command { return app.ChooseTool(tool()) },
		"ChooseReward":    func() app.Command { return app.ChooseReward(m.typed()) },
		"ChooseItem":      func() app.Command { return app.ChooseItem(m.typed()) },
		"Select":          func() app.Command { return app.Select(m.IntN(40), m.IntN(9)-1) },
		"ShowAgent":       func() app.Command { return app.ShowAgent(m.IntN(4)) },
		"ChooseTab":       func() app.Command { return app.ChooseTab(pick(m, app.Tabs...)) },
		"Fold":            func() app.Command { return app.Fold("earlier") },
		"Sort":            func() app.Command { return app.Sort(pick(m, grid.ActionNames...)) },
		"TurnTo":          func() app.Command { return app.TurnTo(m.IntN(9) - 1) },
		"Zoom":            func() app.Command { return app.Zoom(pick(m, 0.2, 1.5, 5)) },
		"DismissHints":    func() app.Command { return app.DismissHints(m.IntN(4)) },
		"ShowDialog":      func() app.Command { return app.ShowDialog(pick(m, app.NoDialog, app.ShareDialog, app.OpenDialog)) },
		"Draft":           func() app.Command { return app.Draft("source", text()) },
		"Answer":          func() app.Command { return app.Answer(app.Reset()) },
		"Open":            func() app.Command { return app.Open(text()) },
		"OpenMap":         func() app.Command { return app.OpenMap(text()) },
		"Import":          func() app.Command { return app.Import(text()) },
		"Paste":           func() app.Command { return app.Paste(text()) },
		"ImportFile":      func() app.Command { return app.ImportFile(text(), pick(m, "S?.\n.#G", text())) },
		"Refuse":          func() app.Command { return app.Refuse(param.ErrTooBig) },
		"OpenSaved":       func() app.Command { return app.OpenSaved(id()) },
		"Resume":          func() app.Command { return app.Resume(id()) },
		"DeleteSaved":     func() app.Command { return app.DeleteSaved(id()) },
		"BringBack":       func() app.Command { return app.BringBack(id()) },
		"DeleteEarlier":   func() app.Command { return app.DeleteEarlier(id()) },
		"Copy":            func() app.Command { return app.Copy(text()) },
		"Export":          func() app.Command { return app.Export("q-table", "csv") },
		"Browse":          func() app.Command { return app.Browse(text()) },
		"NameFile":        func() app.Command { return app.NameFile(text()) },
		"OpenFile":        func() app.Command { return app.OpenFile(text()) },
		"WriteFile":       func() app.Command { return app.WriteFile(text()) },
		"OpenLesson":      func() app.Command { return app.OpenLesson(pick(m, "discount", "nonsense")) },
		"GoToStep":        func() app.Command { return app.GoToStep(m.IntN(7) - 1) },
		"NameStudent":     func() app.Command { return app.NameStudent(m.typed()) },
		"GiveAnswer":      func() app.Command { return app.GiveAnswer(m.typed()) },
	}
}

// graphCommands mostly name states and actions that exist, or else few would get anywhere.
func (m monkey) graphCommands() map[string]func() app.Command {
	state := func() string { return m.Run.World().StateName(m.IntN(min(4, m.Run.World().States()))) }
	action := func() string { return pick(m, m.Run.World().ActionNames()...) }
	name := func() string { return pick(m, state(), action(), m.typed(), `<"b">`) }
	place := func() graph.Position { return graph.Position{X: float64(m.IntN(5)), Y: pick(m, 0, 0.1, 1, -3, 1e5)} }
	return map[string]func() app.Command{
		"Tidy":            app.Tidy,
		"AddState":        func() app.Command { return app.AddState(pick(m, nil, new(place()))) },
		"RenameState":     func() app.Command { return app.RenameState(state(), name()) },
		"RemoveState":     func() app.Command { return app.RemoveState(name()) },
		"SwitchStart":     func() app.Command { return app.SwitchStart(state()) },
		"PlaceStates":     func() app.Command { return app.PlaceStates(graph.Move{name(): new(place()), state(): nil}) },
		"JoinFrom":        func() app.Command { return app.JoinFrom(state(), pick(m, "", action())) },
		"JoinTo":          func() app.Command { return app.JoinTo(name()) },
		"JoinToNew":       func() app.Command { return app.JoinToNew(place()) },
		"AddAction":       func() app.Command { return app.AddAction(state()) },
		"RenameAction":    func() app.Command { return app.RenameAction(state(), action(), name()) },
		"RemoveAction":    func() app.Command { return app.RemoveAction(state(), action()) },
		"DropUnfinished":  func() app.Command { return app.DropUnfinished(state(), action()) },
		"AddOutcome":      func() app.Command { return app.AddOutcome(state(), action()) },
		"RemoveOutcome":   func() app.Command { return app.RemoveOutcome(state(), action(), m.IntN(3)-1) },
		"SelectNamed":     func() app.Command { return app.SelectNamed(name()) },
		"TurnTransitions": func() app.Command { return app.TurnTransitions(pick(m, "table", "state"), m.IntN(3)) },
		"ChooseTool":      func() app.Command { return app.ChooseTool(pick(m, "state", "join", "start", "erase", "drive")) },
		"TypeOutcome": func() app.Command {
			return app.TypeOutcome(state(), action(), m.IntN(2), pick(m, app.ChanceColumn, app.NextColumn, app.RewardColumn), m.typed())
		},
		"AddTransition": func() app.Command {
			return app.AddTransition(strings.Join([]string{name(), name(), pick(m, "1", "0.5", "1/3"), name(), m.typed()}, ","))
		},
	}
}

// slowCommands take real time, and have tests of their own.
var slowCommands = []string{"RunExperiment", "RunLessonExperiment", "RunPreset", "TrainEpisodes"}

func TestRandomUseKnowsEveryCommand(t *testing.T) {
	var table []byte
	for _, name := range []string{"commands.go", "commands_grid.go", "commands_graph.go"} {
		rows, err := os.ReadFile("../../app/" + name)
		if err != nil {
			t.Fatal(err)
		}
		table = append(table, rows...)
	}
	known := monkey{}.commands()
	maps.Copy(known, monkey{}.graphCommands())
	for _, match := range regexp.MustCompile(`(?m)^func ([A-Z]\w*)\(`).FindAllStringSubmatch(string(table), -1) {
		if known[match[1]] == nil && !slices.Contains(slowCommands, match[1]) {
			t.Errorf("%s is never tried", match[1])
		}
	}
}

func (m monkey) command() {
	commands := m.commands()
	if graph.Of(m.Run.World()) != nil && m.IntN(3) > 0 || m.IntN(50) == 0 {
		commands = m.graphCommands()
		m.Do(commands[pick(m, slices.Sorted(maps.Keys(commands))...)]())
		return
	}
	common := []string{"Set", "Set", "Set", "Set", "Set", "Paint", "Paint", "Paint", "Paint", "TrainSteps", "TrainSteps", "TrainSteps"}
	m.Do(commands[pick(m, append(slices.Sorted(maps.Keys(commands)), common...)...)]())
}

func (m monkey) control() {
	var nodes []*control.Node
	for node := range m.panel.Screen().All() {
		// These take real time, and have tests of their own.
		slow := node.Command != nil && slices.Contains([]string{"export", "experiment", "preset", "train"}, node.Command("").Name)
		if (node.Command != nil || node.Slide != nil) && !slow && node.Kind != control.Tile {
			nodes = append(nodes, node)
		}
	}
	if len(nodes) == 0 {
		return // a blank screen has none
	}
	node := pick(m, nodes...)
	event := control.Event{ID: node.ID, Value: m.typed()}
	if node.Kind == control.Slider && m.IntN(2) == 0 {
		event.Slid, event.Value = true, strconv.Itoa(m.IntN(node.Steps+1))
	} else if len(node.Options) > 0 {
		event.Value = pick(m, node.Options...).Value
	}
	m.panel.Handle(event)
	// Refused text would stop every later click.
	if after := m.panel.Screen().Find(node.ID); after != nil && after.Refusal != nil {
		m.panel.Handle(control.Event{ID: node.ID, PutBack: true})
	}
}

func (m monkey) act() {
	switch m.IntN(10) {
	case 0, 1, 2, 3:
		m.command()
	case 4, 5, 6:
		m.control()
	case 7:
		m.stage.Key(control.Key{Name: pick(m, "ArrowUp", "ArrowRight", "ArrowDown", "Enter", "Delete", "Home", "Escape", "a"), Shift: m.IntN(2) == 0})
	case 8:
		for range 3 {
			m.stage.Pointer(control.Pointer{
				Phase: pick(m, control.Down, control.Moved, control.Moved, control.Up, control.Cancel, control.Wheel), ID: m.IntN(2),
				At: ink.Point{X: m.Float64()*900 - 50, Y: m.Float64()*600 - 50}, Touch: m.IntN(2) == 0, Wheel: m.NormFloat64(),
			})
		}
	default:
		m.stage.Resize(pick(m, 1.0, 300, 800, 2000), pick(m, 1.0, 200, 520, 1200), pick(m, 1.0, 1.5, 3))
	}
	if doc := m.Work.Document(); doc.Step > 1e6 {
		m.Do(app.Stop()) // a replay of a billion steps takes minutes
	}
	m.Finish()
	m.Tick(20*time.Millisecond, 0)
	m.Think()
	m.stage.Update(20 * time.Millisecond)
}

func TestRandomUse(t *testing.T) {
	for seed := range uint64(52) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			name := document.FirstMap
			if seed >= 48 {
				name = "taxi"
			} else if seed >= 40 {
				name = "racing-car"
			}
			m := monkey{on(t, "#map="+name), rand.New(rand.NewPCG(seed, 1))}
			original, _ := document.Builtin(name)
			for range 250 {
				m.act()
				m.expectFresh()
				m.stage.Draw(checkingCanvas{t})
				ids := map[string]bool{}
				for node := range m.panel.Screen().All() {
					if node.ID != "" && ids[node.ID] || node.Kind != control.Area && strings.Contains(node.Label+node.Value+node.Help+fmt.Sprint(node.Rows), "NaN") {
						t.Fatalf("repeated, or not a number: %+v", node)
					}
					ids[node.ID] = true
				}
			}

			linked, err := source.Open(m.Link(), nil)
			if err != nil {
				t.Fatalf("%v\n%s", err, m.Work.Text())
			}
			for i, agent := range run.Replay(linked.Document).Agents {
				if agent.Hash() != m.Run.Agents[i].Hash() {
					t.Fatalf("the link replays differently:\n%s", m.Work.Text())
				}
			}

			for m.Work.EndGesture(); m.Work.CanUndo(); m.Finish() {
				m.Do(app.Undo())
			}
			doc := m.Work.Document()
			doc = doc.RestartedWithEveryEdit()
			// How the run is looked at is not undone.
			doc.View, doc.Experiment, doc.Dataset = original.View, nil, nil
			if doc.Encode() != original.Encode() || len(m.Work.Unfinished) > 0 {
				t.Fatalf("undoing everything leaves:\n%s", doc.Encode())
			}
		})
	}
}

// The page makes a control of every node, so this shows that the desktop has each of the page's.
func TestEveryControlCanBeReachedOnTheDesktop(t *testing.T) {
	u := on(t, "#map=cliff-walking&algorithm=q-learning,dqn&step=9")
	check := func() {
		for opened := true; opened; {
			opened = false
			for node := range u.panel.Screen().All() {
				if node.Kind == control.Fold && !node.On {
					u.Do(node.Command(""))
					opened = true
				}
			}
		}
		var window widget.Window
		screen := u.panel.Screen()
		if screen.Dialog != nil {
			screen = &control.Screen{Dialog: screen.Dialog}
		}
		for node := range screen.All() {
			if node.Command == nil && node.Slide == nil {
				continue
			}
			window.Update(screen, 720, 480, widget.Input{})
			window.Reveal(node.ID)
			window.Update(screen, 720, 480, widget.Input{})
			if box, found := window.Locate(node.ID); !found || box.W < 8 || box.X < 0 || box.Right() > 720 {
				t.Errorf("%s is at %+v", node.ID, box)
			}
		}
	}
	u.drag(0, 0)
	for _, tab := range app.Tabs {
		u.use("tabs", tab)
		check()
	}
	for _, dialog := range []app.DialogName{app.OpenDialog, app.ShareDialog, app.KeepDialog, app.ExportDialog, app.HelpDialog, app.LessonsDialog, app.HomeworkDialog} {
		u.Do(app.ShowDialog(dialog))
		check()
	}
}
