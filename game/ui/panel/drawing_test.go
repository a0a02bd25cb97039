package panel_test

import (
	"strconv"
	"testing"

	"qplayground/game/app"
	"qplayground/game/app/script"
	"qplayground/game/ui/control"
	"qplayground/maps/grid"
)

const room = "#grid=..../..../S..G"

func TestAStrokeHasNoGapsAndUndoesAsOne(t *testing.T) {
	u := on(t, room)
	u.use("tool-wall")
	u.drag(0, 0, 1, 3)
	u.expectGrid("##../.###/S..G")
	u.use("undo-undo")
	u.expectGrid("..../..../S..G")
	u.use("redo-redo")
	u.expectGrid("##../.###/S..G")
}

func TestSeparateKeyboardStrokesUndoSeparately(t *testing.T) {
	u := on(t, "#grid=..../..../S..G")
	u.press("ArrowUp", "ArrowUp", "2", "Shift+ArrowRight", "Shift+ArrowRight", "ArrowUp", "Shift+ArrowRight")
	u.expectGrid("..##/###./S..G")
	u.use("undo-undo")
	u.expectGrid("..../###./S..G")
	u.use("undo-undo")
	u.expectGrid("..../..../S..G")
}

func TestUndoingAWallKeepsWhatWasLearnedSince(t *testing.T) {
	u := on(t, room)
	u.use("tool-wall")
	u.drag(0, 0)
	u.call("train", script.Args{"steps": 300})
	learned := u.hash()
	u.use("undo-undo")
	if u.expectGrid("..../..../S..G"); u.Run.Step() != 300 || u.hash() != learned {
		t.Error("the learning was undone too")
	}
}

func TestEveryToolAndTheKeyboard(t *testing.T) {
	u := on(t, room)
	u.press("ArrowUp", "ArrowUp", "2", "Enter", "Shift+ArrowRight", "Shift+ArrowRight", "ArrowUp", "5", "Enter", "ArrowLeft", "6", "Enter", "ArrowLeft", "3", "Enter")
	u.expectGrid("SCX./###./S..G")
	u.press("Delete", "7")
	u.use("brush", "−2,5")
	u.drag(2, 1)
	u.use("tool-jump")
	u.drag(2, 2, 0, 0)
	world := grid.Of(u.Run.World())
	if reward, jump := world.At(grid.Cell{Row: 2, Col: 1}), world.At(grid.Cell{Row: 2, Col: 2}); reward.Reward != -2.5 || jump.Then != grid.Jump || jump.To != (grid.Cell{}) {
		t.Errorf("reward %+v, jump %+v", reward, jump)
	}
}

func TestASecondFingerTakesBackTheFirstAndZooms(t *testing.T) {
	u := on(t, "#map=large-maze")
	before, a, b := u.grid(), u.centre(10, 20), u.centre(10, 24)
	u.use("tool-pit")
	u.stage.Pointer(control.Pointer{Phase: control.Down, ID: 1, At: a, Touch: true})
	u.stage.Pointer(control.Pointer{Phase: control.Down, ID: 2, At: b, Touch: true})
	u.stage.Pointer(control.Pointer{Phase: control.Moved, ID: 2, At: a.Toward(b, 2), Touch: true})
	if u.expectGrid(before); u.View.Camera.Zoom != 2 || u.Work.CanRedo() {
		t.Errorf("zoom %v", u.View.Camera.Zoom)
	}
}

func TestTheWheelZoomsAboutThePointer(t *testing.T) {
	u := on(t, "#map=large-maze")
	at := u.centre(12, 22)
	for range 8 {
		u.stage.Pointer(control.Pointer{Phase: control.Wheel, At: at, Wheel: -1})
	}
	if box := u.stage.Locate(grid.Of(u.Run.World()).State(grid.Cell{Row: 12, Col: 22})); box.W < 50 || !box.Contains(at) {
		t.Errorf("the cell is now at %+v, not under %v", box, at)
	}
}

func TestASelectedCellCanBeChanged(t *testing.T) {
	u := on(t, room)
	u.drag(0, 1)
	u.use("reward", "3")
	u.use("then", "end")
	u.use("fold-tile")
	u.use("noise", "1")
	if got := grid.Of(u.Run.World()).At(grid.Cell{Col: 1}).Rule; got != (grid.Rule{Pays: true, Reward: 3, Noise: 1, Then: grid.End}) {
		t.Errorf("the rule is %+v", got)
	}
}

func TestBadInputChangesNothing(t *testing.T) {
	u := on(t, "#grid=SG")
	u.call("train", script.Args{"steps": 5})
	before := u.Work.Text()
	u.use("alpha", "1.5")
	u.expect("alpha must be a number from 0 to 1, not 1.5.")
	u.panel.Handle(control.Event{ID: "alpha", PutBack: true})
	u.use("tool-wall")
	u.drag(0, 0)
	u.expect("The world needs a free cell")
	u.use("tabs", "world")
	u.use("rows", "513")
	u.expect("from 1 to 512")
	u.Do(app.Paste("[world]\ngrid = 5"))
	u.expect("needs a grid")
	if u.Work.Text() != before || u.Work.CanUndo() {
		t.Errorf("the document is now:\n%s", u.Work.Text())
	}
}

func TestResetReplaysAndANewSeedDoesNot(t *testing.T) {
	u := on(t, "#map=cliff-walking")
	u.call("train", script.Args{"steps": 100})
	u.call("paint", script.Args{"row": 0, "col": 0, "tool": "wall"})
	u.use("alpha", "0.3")
	var hashes []string
	u.use("fold-schedules")
	for _, id := range []string{"reset", "reset", "new-seed"} {
		u.use(id)
		u.call("train", script.Args{"steps": 500})
		hashes = append(hashes, u.hash())
	}
	if doc := u.Work.Document(); hashes[0] != hashes[1] || hashes[1] == hashes[2] || !grid.Of(doc.World).At(grid.Cell{}).Wall || doc.Agents[0].Number("alpha") != 0.3 {
		t.Errorf("hashes %v in\n%s", hashes, u.Work.Text())
	}
}

func TestADraggedSliderIsOneChangeAndOneUndo(t *testing.T) {
	u := on(t, room)
	u.use("step")
	for position := 10; position <= 20; position++ {
		u.panel.Handle(control.Event{ID: "gamma", Value: strconv.Itoa(position), Slid: true, Live: position < 20})
	}
	if changes := u.Work.Document().Changes; len(changes) != 1 || changes[0].Value != 0.2 {
		t.Errorf("changes: %+v", changes)
	}
	if u.use("undo-undo"); u.Work.CanUndo() || u.Current().Settings().Gamma != 0.9 {
		t.Error("one undo did not take it back")
	}
}

func TestUndoBringsBackABranch(t *testing.T) {
	u := on(t, room)
	u.call("train", script.Args{"steps": 50})
	u.call("paint", script.Args{"row": 0, "col": 0, "tool": "pit"})
	u.call("train", script.Args{"steps": 50})
	trunk := u.hash()
	u.call("seek", script.Args{"step": 20})
	u.call("paint", script.Args{"row": 1, "col": 1, "tool": "wall"})
	u.call("train", script.Args{"steps": 200})
	u.use("undo-undo")
	u.panel.Handle(control.Event{ID: "time", Value: "100", Slid: true})
	if u.expectGrid("X.../..../S..G"); u.Run.Step() != 100 || u.hash() != trunk || len(u.panel.Screen().Find("time").Marks) != 1 {
		t.Errorf("at step %d", u.Run.Step())
	}
}

func TestSetReachesEveryKindOfKey(t *testing.T) {
	u := on(t, "#map=cliff-walking&algorithm=sarsa,dyna-q")
	for _, args := range []script.Args{
		{"name": "grid", "value": "S.C\n..G"}, {"name": "world.tiles.G.reward", "value": 4.0}, {"name": "wind", "value": []any{0.0, 1.0, 0.0}},
		{"name": "epsilon", "value": 0.4}, {"name": "planning_steps", "value": 3.0, "agent": 1.0}, {"name": "title", "value": "Mine"}, {"name": "step", "value": 9.0},
	} {
		u.call("set", args)
	}
	doc := u.Work.Document()
	if u.expectGrid("S.C/..G"); grid.Of(doc.World).At(grid.Cell{Row: 1, Col: 2}).Reward != 4 || doc.Agents[0].Number("epsilon") != 0.4 || doc.Agents[0].Has("planning_steps") ||
		doc.Agents[1].Number("planning_steps") != 3 || doc.Title() != "Mine" || doc.Step != 9 || doc.World.Keys().List("wind")[1] != 1 {
		t.Errorf("got:\n%s", u.Work.Text())
	}
}

func TestALinkCanHideAndLock(t *testing.T) {
	u := on(t, "#map=cliff-walking&embed=1&hide=experiment,epsilon&lock=alpha,world")
	before, screen := u.Work.Text(), u.panel.Screen()
	if screen.Header != nil || screen.Find("epsilon") != nil || screen.Find("tool-wall") != nil || !screen.Find("alpha").Disabled || screen.Find("gamma").Disabled {
		t.Errorf("got:\n%s", u.sees())
	}
	u.panel.Handle(control.Event{ID: "alpha", Value: "1"})
	u.press("ArrowUp", "ArrowUp", "2", "Enter", "Delete")
	u.Do(app.Paste("windy"))
	if u.Work.Text() != before {
		t.Errorf("the user got round a lock:\n%s", u.Work.Text())
	}
	if u.call("set", script.Args{"name": "alpha", "value": 1}); u.Current().Settings().Alpha != 1 {
		t.Error("the host page is not bound by its own locks")
	}
}
