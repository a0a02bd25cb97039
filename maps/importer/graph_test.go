package importer_test

import (
	"errors"
	"strings"
	"testing"

	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/maps/importer"
)

const racingCSV = `state,action,probability,next_state,reward
cool,slow,1,cool,1
cool,fast,0.5,cool,2
cool,fast,0.5,warm,2
warm,slow,0.5,cool,1
warm,slow,0.5,warm,1
warm,fast,1,overheated,-10
`

const roomsMatrix = "-1,-1,-1,-1,0,-1\n-1,-1,-1,0,-1,100\n-1,-1,-1,0,-1,-1\n-1,0,0,-1,0,-1\n0,-1,-1,0,-1,100\n-1,0,-1,-1,0,100\n"

// transitionsOf writes a graph's starts and transitions on one line.
func transitionsOf(doc document.Document) string {
	table, _ := doc.World.Encode(nil)
	table, _, _ = strings.Cut(table, "positions.")
	return strings.Join(strings.Fields(strings.ReplaceAll(table, `"`, "")), " ")
}

func builtinTransitions(t *testing.T, name string) string {
	doc, err := document.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	_, transitions, _ := strings.Cut(transitionsOf(doc), "transitions")
	return transitions
}

func TestGraphsAreReadAsCoursesWriteThem(t *testing.T) {
	racing := builtinTransitions(t, "racing-car")
	semicolons := strings.NewReplacer(",", ";", "0.5", "0,5", "\n", "\r\n").Replace(racingCSV)
	for _, c := range []struct{ text, want, says string }{
		{racingCSV, racing, "Terminal, with no action: overheated."},
		{"\ufeffRacing car;;;;\r\nGamma: 0,5\r\n\r\n" + semicolons + ";;;;\r\n", racing, "The discount is 0.5"},
		{"Racing car\n" + strings.NewReplacer("0.5", "50%", "-10", "(10)", "next_state", "To", ",", "\t").Replace(racingCSV), racing, `Text not used: "Racing car"`},
		{"start = warm\n" + racingCSV, "start = warm", "State warm"},
		{"s,a,s',p,r,note\n0,0,1.0,1,5,x\n1,0,1,1,0,y\n", "[0, 0, 1, 1, 5], ]", "Columns not used: note."},
		{roomsMatrix, "[0, to 4, 1, 4, 0], [1, to 3, 1, 3, 0], [1, to 5, 1, 5, 100], [2, to 3, 1, 3, 0], [3, to 1,", "no link"},
		{"gamma = 0.8\nR = np.matrix([[" + strings.ReplaceAll(strings.TrimSpace(roomsMatrix), "\n", "],\n[") + "]])", "[5, to 5, 1, 5, 100], ]", "The discount is 0.8"},
		{",A,B,C\nA,-1,0,-1\nB,0,-1,9\nC,-1,0,-1", "[B, to C, 1, C, 9]", "Any state"},
		{"R = [-1 0 -1; 0 -1 9; -1 0 -1];", "[2, to 3, 1, 3, 9]", "cut off after 100 steps"},
		{"{0: {0: [(0.5, 0, 0.0, False), (0.5, 1, 1.0, True)]}, 1: {0: [(1.0, 1, 0, True)]}}", "[0, 0, 0.5, 0, 0], [0, 0, 0.5, 1, 1], ]", "no action: 1."},
		{"P = {0: {0: [(1.0, np.int64(1), -1, np.True_)]},\n 1: {0: [(1.0, np.int64(0), -1, False)]}}\nalpha = 1", "[0, 0, 1, end, -1], [1, 0, 1, 0, -1]", "not used: alpha"},
		{`{"start": {"go": [[1.0, "gamma", 2, false]]}, "gamma": {}}`, "[start, go, 1, gamma, 2]", "gives no discount"},
		{"[[[(1, 1, 3, True)]], [[(1, 1, 0, True)]]]", "[0, 0, 1, 1, 3], ]", "Gymnasium P table, with 2 states and 1 action"},
		{`env = gym.make("Taxi-v3")`, "[taxi]", "500 states"},
	} {
		result, err := importer.Read(c.text, nil)
		if err != nil {
			t.Errorf("%v in:\n%s", err, c.text)
		} else if got := transitionsOf(result.Document); !strings.Contains(got, c.want) || !strings.Contains(result.Explain(), c.says) {
			t.Errorf("got %s\n%s\nfrom:\n%s", got, result.Explain(), c.text)
		}
	}
}

func TestDoubtfulGraphsAreAskedAboutAndBadOnesRefused(t *testing.T) {
	shifted := strings.Replace(racingCSV, "0.5,warm,2", "0.5,Warm,2", 1)
	const oneWay = "R = [[-1, 0, -1], [-1, -1, 5], [0, -1, -1]]"
	for text, want := range map[string]string{
		shifted: "differ only in letter case",
		strings.Replace(racingCSV, "1,cool", "1,cool.", 1):                              "or a final stop",
		strings.NewReplacer(",", ";", "0.5", "0,5", "-10", "-1.000").Replace(racingCSV): "thousands or decimals",
		oneWay: "Is each row a state",
		strings.Replace(racingCSV, "0.5", "0.4", 1):              `state "cool", action "fast": the chances add up to 0.9`,
		strings.Replace(racingCSV, "0.5", "half", 1):             `line 3: the probability "half" is not a number`,
		strings.Replace(racingCSV, "0.5", "0,5", 1):              "line 3: it has 6 fields",
		strings.Replace(racingCSV, "warm,fast", ",fast", 1):      "line 7: it has no state",
		strings.Replace(racingCSV, "reward", "cost", 1):          "no column reward",
		"start: hot\n" + racingCSV:                               `there is no state "hot"`,
		"{0: {0: [(1.0, 1, 0, False)]}}":                         `state "1", which the table lacks`,
		"{0: {0: [(1.0, 0, 1, False)]}, ...}":                    "nothing may be left out",
		"{0: {0: [(1.0, 0, 1, False)], 1: [(1.0, 0, r, True)]}}": `action "1": "r" is not a number`,
	} {
		if _, err := importer.Read(text, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	result, err := importer.Read(shifted, map[string]string{"spelling": "same", "start": "warm"})
	if err != nil || result.Document.World.States() != 3 || graph.Of(result.Document.World).Starts()[0] != 1 {
		t.Errorf("got %v, %v", result, err)
	}
	for answer, states := range map[string]int{"graph": 3, "grid": 9} {
		result, err := importer.Read(oneWay, map[string]string{"matrix": answer})
		if unanswered, asks := errors.AsType[*importer.Unanswered](err); asks && answer == "grid" {
			result, err = unanswered.Preview, nil // a grid has doubts of its own
		}
		if err != nil || result.Document.World.States() != states {
			t.Errorf("as a %s: %v", answer, err)
		}
	}
}

func TestALogWithNamedStatesIsCheckedAndStored(t *testing.T) {
	world, err := importer.Read(strings.ReplaceAll(racingCSV, "warm", "=warm"), nil)
	if err != nil {
		t.Fatal(err)
	}
	const header = "state,action,reward,next_state,terminated\n"
	for rows, want := range map[string]string{
		"COOL,Fast,2,=warm,0":         "Read as a log of 1 move.\n",
		"cool,slow,1,=warm,0":         "takes slow from cool to =warm, which cannot happen",
		"cool,slow,3,cool,0":          "for a reward of 3",
		"=warm,fast,-10,overheated,0": "but is not terminated",
		"cool,slow,1,hot,0":           `move 1 of the dataset: there is no state "hot"`,
		"cool,1,2,cool,0":             "in the order slow, fast?",
	} {
		result, err := importer.ReadLog(header+rows, world.Document, nil)
		if err != nil {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v", rows, err)
			}
			continue
		}
		csv := result.Document.Log.CSV(world.Document.World)
		reopened, err := document.Decode(result.Document.Encode())
		if !strings.Contains(result.Explain(), want) || err != nil || reopened.Log.Moves[0] != result.Document.Log.Moves[0] || strings.Contains(csv, ",=") {
			t.Errorf("%s: %v\n%s%s", rows, err, result.Explain(), csv)
		}
	}
}
