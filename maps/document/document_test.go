package document_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/mapstest"
	"qplayground/maps/param"
)

const small = "[world]\ngrid = \"S.G\"\n"

func sameSetup(a, b document.Setup) bool {
	if a.World.Renumbering(b.World) != nil || !a.World.Keys().Equal(b.World.Keys()) {
		return false
	}
	for cell, tile := range grid.Of(a.World).All() {
		if tile.Rule != grid.Of(b.World).At(cell).Rule {
			return false
		}
	}
	return slices.EqualFunc(a.Agents, b.Agents, func(x, y param.Values) bool { return x.Settings() == y.Settings() })
}

func TestDocumentsReopenWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		doc := mapstest.Document(t)
		title, _ := param.Key("title").Parse(rapid.StringN(0, 30, -1).Draw(t, "title"))
		doc.Top = doc.Top.With("title", title)
		for setup := doc.Setup; doc.Step < 10; doc.Step++ {
			change := mapstest.Change(t, setup)
			if next, err := setup.Apply(&change); err == nil {
				change.Step = doc.Step
				setup, doc.Changes = next, append(doc.Changes, change)
			}
		}
		text := doc.Encode()
		again, err := document.Decode(text)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		if !sameSetup(doc.Setup, again.Setup) || !sameSetup(doc.Present(), again.Present()) || again.Top.Text("title") != title || len(again.Changes) != len(doc.Changes) {
			t.Fatalf("it changed on reopening:\n%s", text)
		}
	})
}

func TestChangesToReachesItsGoal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before := mapstest.Document(t).Setup
		change := mapstest.Change(t, before)
		after, err := before.Apply(&change)
		if err != nil {
			return
		}
		back, err := after.After(after.ChangesTo(before))
		if err != nil || !sameSetup(back, before) {
			t.Fatalf("the way back from %+v failed: %v", change, err)
		}
	})
}

func TestMoreTilesThanLetters(t *testing.T) {
	rows := grid.Filled(250, 250, grid.Start)
	for i := 1; i < 250*250; i++ {
		rows[i/250][i%250] = grid.TileFor(grid.Rule{Pays: true, Reward: float64(i)})
	}
	w, err := grid.New(rows, nil)
	if err != nil {
		t.Fatal(err)
	}
	doc := document.New(w)
	if again := decode(t, doc.Encode()); !sameSetup(doc.Setup, again.Setup) {
		t.Error("it changed on reopening")
	}
}

func TestAGoalPaintedBesideARedefinedG(t *testing.T) {
	doc, _ := document.Builtin("cliff-walking")
	doc.Setup, _ = doc.Apply(&document.Change{Edit: grid.Paint{{Tile: grid.Goal, Cells: []grid.Cell{{}}}}})
	w := grid.Of(decode(t, doc.Encode()).World)
	if painted, own := w.At(grid.Cell{}), w.At(grid.Cell{Row: 3, Col: 11}); painted.Reward != 10 || own.Reward != -1 || own.Symbol != 'G' {
		t.Errorf("painted %+v, own %+v", painted, own)
	}
}

func TestBrokenDocumentsNameTheCause(t *testing.T) {
	const agents = "[[agents]]\nalpha = 0.1\n[[agents]]\n"
	for text, want := range map[string]string{
		"":                          "needs a grid",
		"[world]\ngird = \"S\"":     `line 2: unknown key "gird"; did you mean grid?`,
		small + agents + "alfa = 1": `line 6: unknown key "alfa"`,
		small + "alpha = 1":         "belongs under [[agents]]",
		small + "[[agents]]\nalpha = 7\n" + agents:                            "line 4: alpha must be a number from 0 to 1, not 7",
		small + agents + "alpha = 7":                                          "line 6: alpha must be",
		small + agents + "gamma = nan":                                        "gamma must be a number",
		small + agents + `algorithm = "sarsaa"`:                               "one of q-learning, sarsa",
		small + strings.Repeat("[[agents]]\n", 5):                             "at most 4 agents",
		"format = 999\nnovelty = 1":                                           "newer",
		"[world\n":                                                            "line 2",
		"[world]\ngrid = \"S?\"":                                              `'?' at (0, 1) is not a tile`,
		"[world]\ngrid = \"S.\\n...\"":                                        "row 1 of the grid has 3 cells",
		"[world]\ngrid = \"#G\"":                                              "free cell",
		small + "wind = [1]":                                                  "line 3: wind needs one number for each of the 3 columns",
		small + "step_reward = 2e9":                                           "from -1000000000 to 1000000000",
		small + "[world.tiles]\nG = { rewrd = 1 }":                            `line 4: unknown key "rewrd"; did you mean reward?`,
		small + "[world.tiles]\nS = { reward = 1 }":                           "cannot be redefined",
		"[world]\ngrid = \"SAG\"\ntiles.A = { then = \"jump\", to = [0, 2] }": "would land on a terminal state",
		"[world]\ngrid = \"SA#\"\ntiles.A = { then = \"jump\", to = [0, 2] }": "would land on a wall",
		"[world]\ngrid = \"" + strings.Repeat(".", 513) + "\"":                "at most 512",
		small + "[[changes]]\nstep = 5\nmove = \"up\"\n[[changes]]\nstep = 4\nmove = \"up\"":                             "line 7: changes must be in order",
		small + "[[changes]]\npaint = { X = [[0, 1]], G = [[0, 1]] }":                                                    "with both G and X",
		small + "[[changes]]\nresize = [512, 512]\n" + strings.Repeat("[[changes]]\nset = \"slip\"\n", 2000):             "as many changes",
		"[world]\ngrid = \"" + strings.Repeat(strings.Repeat(".", 99)+"\\n", 99) + "\"\n[[agents]]\nalgorithm = \"dqn\"": "takes at most 4096 states",
		"a = " + strings.Repeat("[", 1<<20):                                                                              "nested at most",
		strings.Repeat("a.", 5000) + "a = 1":                                                                             "nested at most",
		strings.Repeat("#", param.MaxBytes+1):                                                                            "at most 8 MB",
	} {
		if _, err := document.Decode(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70q: got %v, want %q", text, err, want)
		}
	}
}

func TestDocumentsAsPeopleTypeThem(t *testing.T) {
	clean := decode(t, "[world]\ngrid = \"\"\"\nS.#\n..G\n\"\"\"\n[[agents]]\nalgorithm = \"double-q\"\nalpha = 0.25")
	for _, text := range []string{
		"[world]\r\ngrid = \"\"\"\r\nS.#\r\n..G\r\n\"\"\"\r\n[[agents]]\r\nalgorithm = \"double-q\"\r\nalpha = 0.25",
		"[World]\nGrid = '''\n\n   s . #  \n   . . g\n\n'''\n[agents]\nALGORITHM = \"Double Q\"\nalpha = \"1/4\"",
	} {
		if !sameSetup(clean.Setup, decode(t, text).Setup) {
			t.Errorf("%q differs from the clean document", text)
		}
	}
}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]float64{"−1": -1, "0,5": 0.5, "0,125": 0.125, "1/4": 0.25, "10%": 0.1, "+1e3": 1000, ".5": 0.5} {
		if got, err := param.ParseNumber(" " + typed + " "); got != want || err != nil {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "abc", "1,000", "1/0", "NaN", "inf", "1/x"} {
		if got, err := param.ParseNumber(typed); err == nil {
			t.Errorf("%q was read as %v", typed, got)
		}
	}
}

func TestRestartKeepsTheDrawingAndTheSchedule(t *testing.T) {
	doc, _ := document.Builtin("blocking-maze")
	wall := document.Change{Step: 1500, Edit: grid.Paint{{Tile: grid.Wall, Cells: []grid.Cell{{}}}}}
	doc.Changes, doc.Step = append(doc.Changes, wall), 2000
	fresh := doc.Restarted()
	if gap := (grid.Cell{Row: 3, Col: 8}); fresh.Step != 0 || !grid.Of(fresh.World).At(grid.Cell{}).Wall || grid.Of(fresh.World).At(gap).Wall || !grid.Of(doc.Present().World).At(gap).Wall {
		t.Errorf("wrong starting world:\n%s", fresh.Encode())
	}
	if len(fresh.Changes) != 1 || fresh.Changes[0].Step != 1000 {
		t.Errorf("changes: %+v", fresh.Changes)
	}
}

func TestEveryBuiltinIsListedAndDescribed(t *testing.T) {
	for _, name := range document.BuiltinNames {
		doc, err := document.Builtin(name)
		if err != nil || doc.Top.Text("description") == "" || doc.Top.Text("title") == "" {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestADocumentTooBigToReopenIsRefused(t *testing.T) {
	doc := document.New(grid.Blank(512, 512, nil))
	var cells []grid.Cell
	for cell := range grid.Of(doc.World).All() {
		cells = append(cells, cell)
	}
	for fits := true; fits; {
		doc.Changes = append(doc.Changes, document.Change{Edit: grid.Paint{{Tile: grid.Plain, Cells: cells[1:]}}})
		if fits = len(doc.Encode()) <= param.MaxBytes; fits != (doc.CheckSize() == nil) {
			t.Fatalf("with %d changes: %v", len(doc.Changes), doc.CheckSize())
		}
	}
}

const cleanLog = "row,col,action,reward,next_row,next_col,terminated,truncated\n0,0,right,-0.5,0,1,0,0\n0,1,right,10,0,2,1,0\n"

func TestDatasetsAsSpreadsheetsSaveThem(t *testing.T) {
	for _, text := range []string{
		cleanLog,
		strings.ReplaceAll(cleanLog, "\n", "\r"),
		strings.NewReplacer("0,0\n", "0.0,0.0\n", "1,0\n", "1.0,0.0\n").Replace(cleanLog),
		"My log\r\n\r\nRow;Col;Action;Reward;Next row;Next col;Terminated;Truncated\r\n0;0;Right;−0,5;0;1;FALSE;FALSE\r\n;;;;;;;\r\n0;1;RIGHT;10;0;2;TRUE;FALSE",
		"\t\"next_row\"\tnext_col\trow\tcol\taction\treward\tterminated\n0\t0\t1\t0\t0\tright\t-0.5\tFalse\n1\t0\t2\t0.0\t1.0\tright\t10.0\tTrue\n",
	} {
		file, err := document.ParseLog(text, decode(t, small).World, nil)
		if err != nil || file.Log.CSV(decode(t, small).World) != cleanLog || !document.IsLog(text) {
			t.Errorf("%q: %v", text, err)
		}
	}
	for last, want := range map[string]string{"0,0,1,0,0,1,0,0": "line 4 of the dataset: there is no action", "0,0,up,1,5,0,1,0,0": "9 fields", "0,0,up": "next_row"} {
		if _, err := document.ParseLog(cleanLog+last, decode(t, small).World, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", last, err, want)
		}
	}
	doc := decode(t, fmt.Sprintf("%s[dataset]\ncsv = %q", small, cleanLog))
	if text := doc.Encode(); decode(t, text).Log.CSV(decode(t, small).World) != cleanLog || document.IsLog(text) {
		t.Errorf("the dataset did not survive saving:\n%s", text)
	}
}

func decode(t *testing.T, text string) document.Document {
	t.Helper()
	doc, err := document.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}
