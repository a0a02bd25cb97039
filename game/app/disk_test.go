package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"qplayground/game/app"
	"qplayground/game/app/host"
)

type file struct {
	t    *testing.T
	path string
}

func (f file) write(text string) {
	if err := os.WriteFile(f.path, []byte(text), 0o600); err != nil {
		f.t.Fatal(err)
	}
}

func (f file) read() string {
	data, _ := os.ReadFile(f.path)
	return string(data)
}

func withFile(t *testing.T, text string) (*window, file) {
	f := file{t, filepath.Join(t.TempDir(), "mine.toml")}
	f.write(text)
	w := open(t, &host.Host{Store: host.Memory{}, Session: host.Memory{}, Files: host.Disk{}}, "", "")
	w.do(app.OpenFile(f.path))
	return w, f
}

const corridor = "[world]\ngrid = \"S#.G\"\n"

func TestSaveNeverWritesOverALesson(t *testing.T) {
	w, f := withFile(t, quiz)
	w.do(rightAnswer, app.Save())
	if f.read() != quiz || !w.View.Dialog.Files.Saving {
		t.Errorf("the lesson is now:\n%s", f.read())
	}
	w.do(app.WriteFile("answers"), app.OpenMap("windy"), app.OpenFile(filepath.Join(filepath.Dir(f.path), "answers.toml")))
	if w.expectStudent("", 1); w.Work.File.Path == "" {
		t.Error("a student's own file cannot be saved again")
	}
}

func TestSaveAsksAboutAnOutsideEdit(t *testing.T) {
	w, f := withFile(t, corridor)
	outside := strings.Replace(corridor, "#", "X", 1)
	f.write(outside)
	w.do(wall(2), app.Save())
	if f.read() != outside {
		t.Fatal("the outside edit is lost")
	}
	w.answer("Open the changed file")
	w.expectGrid("SX.G")
	w.do(wall(2), app.Save())
	if !strings.Contains(f.read(), "SX#G") {
		t.Errorf("it saved:\n%s", f.read())
	}
}

func TestSaveAsksBeforeDroppingComments(t *testing.T) {
	w, f := withFile(t, "# why the wall is there\n"+corridor)
	w.do(wall(2), app.Save())
	if !strings.Contains(f.read(), "why") {
		t.Fatal("the comment is lost")
	}
	w.answer("Replace it")
	if !strings.Contains(f.read(), "S##G") {
		t.Errorf("it saved:\n%s", f.read())
	}
}

func TestClosingAsksOnlyAboutUnsavedEdits(t *testing.T) {
	w, _ := withFile(t, corridor)
	w.do(app.TrainSteps(5), app.Close())
	if !w.Files.Closed {
		t.Error("it asked with nothing edited")
	}
	w, f := withFile(t, corridor)
	w.do(wall(2), app.Close())
	if w.Files.Closed || !w.Work.File.Unsaved() {
		t.Fatal("it closed with an edit that the file lacks")
	}
	w.answer("Save and close")
	if !w.Files.Closed || !strings.Contains(f.read(), "S##G") {
		t.Errorf("closed is %v, with:\n%s", w.Files.Closed, f.read())
	}
}

func TestAReplacedOutsideEditCanBeBroughtBack(t *testing.T) {
	w, f := withFile(t, corridor)
	f.write(strings.Replace(corridor, "#", "X", 1))
	w.do(wall(2), app.Close())
	w.answer("Save and close")
	w.answer("Replace it")
	if !w.Files.Closed || !strings.Contains(f.read(), "S##G") {
		t.Errorf("closed is %v, with:\n%s", w.Files.Closed, f.read())
	}
	w.do(app.BringBack(w.Library.Earlier[0].ID))
	w.expectGrid("SX.G")
}

func TestAFileThatWasLeftUnsavedIsNotForgotten(t *testing.T) {
	w, f := withFile(t, corridor)
	w.do(wall(2), app.OpenMap("windy"))
	w.expectNotice("mine.toml lacks your latest edits")
	w.do(app.Close())
	w.answer("Go back to it")
	w.do(app.Save(), app.Close())
	if !w.Files.Closed || !strings.Contains(f.read(), "S##G") {
		t.Errorf("closed is %v, with:\n%s", w.Files.Closed, f.read())
	}
}
