package panel_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"qplayground/game/app"
	"qplayground/game/app/host"
	"qplayground/game/app/script"
	"qplayground/game/app/shelf"
	"qplayground/game/ui/control"
	"qplayground/maps/grid"
)

func (u *user) drawPit(col int) {
	u.call("paint", script.Args{"row": 0, "col": col, "tool": "pit"})
	u.Library.Save()
}

// newTab shares the store, but not the session.
func newTab(h *host.Host) *host.Host {
	twin := *h
	twin.Session = host.Memory{}
	return &twin
}

func TestWorkSurvivesAReloadAndAClosedTab(t *testing.T) {
	h := freshHost()
	u := visit(t, h, room)
	u.call("train", script.Args{"steps": 77})
	u.drawPit(1)
	for name, again := range map[string]*user{"reload": visit(t, h, room), "new tab": visit(t, newTab(h), "")} {
		if again.Work.Text() != u.Work.Text() || again.hash() != u.hash() {
			t.Errorf("after a %s:\n%s", name, again.Work.Text())
		}
	}
	visit(t, newTab(h), room).expectGrid("..../..../S..G")
}

func TestALinkFollowedAgainOpensWhatItHolds(t *testing.T) {
	h := freshHost()
	u := visit(t, h, room)
	u.drawPit(1)
	u = arrive(t, h, room, "second")
	u.expectGrid("..../..../S..G")
	u.use("world-menu")
	if u.use("world-windy"); u.Opener.AtAddress() || len(u.Library.Works) != 1 {
		t.Errorf("the address is kept, or the drawing is not: %v", u.Library.Works)
	}
	u.Opener.Navigate(room, "third")
	u.expectGrid("..../..../S..G")
}

func TestTwoTabsKeepBothDrawings(t *testing.T) {
	h := freshHost()
	first := visit(t, h, room)
	first.drawPit(0)
	second := visit(t, newTab(h), "")
	first.drawPit(1)
	second.drawPit(2)
	first.drawPit(3)
	u, grids := visit(t, newTab(h), "#map=windy"), map[string]bool{}
	for _, work := range u.Library.Works {
		u.Do(app.OpenSaved(work.ID))
		grids[u.grid()[:4]] = true
	}
	if len(u.Library.Works) != 2 || !grids["XX.X"] || !grids["X.X."] {
		t.Errorf("saved: %v", grids)
	}
}

func TestOpeningNeverLosesADrawing(t *testing.T) {
	u := on(t, room)
	u.call("paint", script.Args{"row": 0, "col": 0, "tool": "pit"})
	u.use("world-menu")
	u.use("world-windy")
	u.use("undo-undo")
	u.expectGrid("X.../..../S..G")
	u.use("tabs", "world")
	u.use("maze")
	u.use("maze")
	u.use("blank")
	u.drag(0, 0)
	u.use("open")
	if len(u.Library.Works) != 2 {
		t.Fatalf("saved: %+v", u.Library.Works)
	}
	id := u.Library.Works[slices.IndexFunc(u.Library.Works, func(w shelf.Entry) bool { return w.Title == "Untitled" })].ID
	u.use("delete-work-close" + id)
	u.use("dialog-offer")
	if u.Library.Save(); len(u.Library.Works) != 2 {
		t.Errorf("saved: %+v", u.Library.Works)
	}
	u.expectGrid("X.../..../S..G")
}

func TestAFrameNeverSeesOtherWork(t *testing.T) {
	h := freshHost()
	visit(t, h, "").drawPit(0)
	frame := func(place string) *app.App {
		framed := newTab(h)
		framed.Framed, framed.Frame.Name = true, place
		a := app.New(framed)
		a.Opener.Start("", "")
		return a
	}
	clean := frame("one").Work.Text()
	first := frame("one")
	first.Do(app.Paint(grid.Cell{Col: 1}, app.Brush{Tool: "wall"}))
	first.Library.Save()
	if strings.Contains(clean, "X...G") || len(frame("two").Library.Works) != 0 || frame("two").Work.Text() != clean || frame("one").Work.Text() != first.Work.Text() {
		t.Error("frames share work with the visitor or each other")
	}
	visit(t, newTab(h), "").expectGrid("X...G/.#..X/S....")
}

type fullStore struct{ host.Memory }

func (fullStore) Set(string, string) error { return errors.New("it is full") }

func TestWithStorageFullItRunsAndSaysSo(t *testing.T) {
	u := visit(t, &host.Host{Store: fullStore{}, Session: fullStore{}}, room)
	u.drawPit(0)
	u.use("step")
	u.expect("Your work cannot be saved here (it is full)")
	u.expectGrid("X.../..../S..G")
}

func TestACrashSavesTheWorkAndOffersItBack(t *testing.T) {
	h := freshHost()
	u := visit(t, h, "")
	u.call("train", script.Args{"steps": 123})
	u.Library.Crash()
	again := visit(t, h, "")
	if again.Run.Step() != 0 {
		t.Error("what may have caused the crash was reopened unasked")
	}
	if again.use("offer"); again.hash() != u.hash() {
		t.Error("the work did not come back")
	}
}

func TestFilesOnTheDesktop(t *testing.T) {
	t.Chdir(t.TempDir())
	h := freshHost()
	h.Files = host.Disk{}
	if err := os.WriteFile("mine.toml", []byte("precious"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := visit(t, h, room)
	u.use("save")
	u.use("write-file", "mine")
	if data, _ := os.ReadFile("mine.toml"); string(data) != "precious" {
		t.Fatal("a file was replaced without asking")
	}
	u.use("write-file")
	u.drawPit(0)
	u.use("save")
	if files, _ := filepath.Glob("*"); len(files) != 1 {
		t.Errorf("files: %v", files)
	}
	again := visit(t, newTab(h), "#map=windy")
	again.use("open")
	again.use("recent-0")
	again.expectGrid("X.../..../S..G")
}

func TestAnImportCanBeCorrected(t *testing.T) {
	u := on(t, "")
	u.use("open")
	u.use("draft-source", "S.X\n#.G")
	u.use("import")
	for node := range u.panel.Screen().All() {
		if strings.HasPrefix(node.Label, "“X”") {
			u.use(node.ID, "cliff")
			break
		}
	}
	u.use("import-done")
	u.expectGrid("S.C/#.G")
}

func TestADoubtfulImportOpensOnlyOnceItIsAnswered(t *testing.T) {
	u := on(t, "#grid=S.G")
	u.Do(app.ImportFile("maps/week 2.txt", "S?.\n.#G"))
	u.use("reading-1", "pit")
	u.expectGrid("S.G")
	u.use("import-cancel")
	u.expectGrid("S.G")

	u.Do(app.ImportFile("maps/week 2.txt", "S?.\n.#G"))
	u.use("reading-1", "pit")
	u.use("import-accept")
	u.expectGrid("SX./.#G")
	if doc := u.Work.Document(); doc.Title() != "week 2" || u.View.Dialog.Name != app.NoDialog {
		t.Errorf("the title is %q, and the dialog %q", doc.Title(), u.View.Dialog.Name)
	}
}

func TestALogsNumberedActionsAreAskedAbout(t *testing.T) {
	u := on(t, "#grid=S.G")
	u.Do(app.Import("state,action,reward,next_state,done\n0,2,0,1,False"))
	if u.Work.Document().Log != nil {
		t.Fatal("the log was taken before the question was answered")
	}
	u.use("reading-0", "up down right left")
	u.use("import-accept")
	if log := u.Work.Document().Log; log == nil || !strings.Contains(log.CSV(u.Run.World()), "0,0,right,0,0,1") {
		t.Errorf("got %v", log)
	}
}

func TestShareKeepsATitleAsText(t *testing.T) {
	h := freshHost()
	h.BaseURL = "https://example.edu/q/"
	u := visit(t, h, "#map=windy&step=40&title=%22%3E%3Cscript%3E")
	u.use("share")
	u.use("fold-embed")
	u.use("draft-world", "lock")
	_, embed, tag := u.View.Shared()
	if again := on(t, embed); strings.Contains(tag, "<script") || again.hash() != u.hash() || !again.View.Locked("slip") || !again.View.Display.Embed {
		t.Error(tag)
	}
}

func TestAnEmbedOpenTwiceListsBothDrawings(t *testing.T) {
	h := freshHost()
	first := visit(t, h, room+"&embed=1")
	first.drawPit(0)
	visit(t, newTab(h), room+"&embed=1").drawPit(1)
	first.drawPit(2)
	u := visit(t, newTab(h), room+"&embed=1")
	u.expectGrid("X.X./..../S..G")
	u.use("keep")
	u.use("work-" + u.Library.Works[1].ID)
	u.expectGrid("XX../..../S..G")
}

func TestAPressLandsOnTheCellThatWasSeen(t *testing.T) {
	u := on(t, room)
	u.use("tool-wall")
	u.use("tabs", "world")
	at := u.centre(1, 2)
	u.use("rows", "9") // as leaving the field does, just before the press
	u.stage.Pointer(control.Pointer{Phase: control.Down, At: at})
	u.stage.Pointer(control.Pointer{Phase: control.Up, At: at})
	u.expectGrid("..../..#./S..G" + strings.Repeat("/....", 6))
}
