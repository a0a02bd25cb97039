package importer_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"qplayground/maps/document"
	"qplayground/maps/importer"
	"qplayground/rl"
)

const (
	loggedWorld = "S.G.\n.#..\n...."
	byState     = "state,action,reward,next_state,done\n"
	twoMoves    = "row,col,action,reward,next_row,next_col,terminated,truncated\n0,0,right,0,0,1,0,0\n0,1,right,10,0,2,1,0\n"
)

// logReport is the refusal of a log, or else its notes.
func logReport(t *testing.T, world, text string, corrections map[string]string) (csv, report string) {
	t.Helper()
	result, err := importer.ReadLog(text, read(t, world, nil).Document, corrections)
	if err != nil {
		return "", "refused: " + err.Error()
	}
	return result.Document.Log.CSV(result.Document.World), strings.Join(result.Notes, "\n")
}

func TestLogsAsProgramsWriteThem(t *testing.T) {
	for _, text := range []string{
		sample(t, "misread/log-usual-headings.txt"),
		sample(t, "misread/log-in-code-fence.txt"),
		",obs,actions,rewards,next_obs,terminals\n0,0,E,0.0,1,0\n1,1,east,10.0,2,1",
		"s;a;r;s';done\n(0, 0);R;0;(0, 1);FALSE\n(0, 1);R;10;(0, 2);TRUE",
		byState + "(0, 0),right,0,(0, 1),0\n\"[0, 1]\",right,10,\"[0, 2]\",1",
		"| State | Action | Reward | Next state | Done |\n|---|---|---|---|---|\n| 0 | → | 0 | 1 | no |\n| 1 | → | 10 | 2 | yes |",
		"# 0 = up, 1 = down, 2 = left, 3 = right\n" + byState + "0,3,0,1,0\n1,3,10,2,1",
	} {
		if csv, report := logReport(t, loggedWorld, text, nil); csv != twoMoves || report != "" {
			t.Errorf("%s\ngave %s%s", text, csv, report)
		}
	}
}

func TestNumberedActions(t *testing.T) {
	const numbered = byState + "0,2,0,1,0\n1,2,10,2,1"
	if _, report := logReport(t, loggedWorld, numbered, nil); !strings.HasSuffix(report, "--read actions=left-down-right-up") {
		t.Error("with no order: ", report)
	}
	if csv, report := logReport(t, loggedWorld, numbered, map[string]string{"actions": "left,down,right,up"}); csv != twoMoves {
		t.Error("with an order: ", csv, report)
	}
	if csv, report := logReport(t, "gym.make('FrozenLake-v1', desc=['SFGF'], reward_schedule=(10, 0, 0))", numbered, nil); csv != twoMoves {
		t.Error("in Gymnasium's world: ", csv, report)
	}
}

func TestALogThatContradictsItsWorld(t *testing.T) {
	for text, want := range map[string]string{
		sample(t, "misread/log-contradicts-world.txt"):            "refused: move 1 of the dataset starts on the wall at (1, 1); the log seems to count from 1",
		sample(t, "misread/log-ending-flags-wrong.txt"):           "Warning: move 1 of the dataset is terminated on the plain cell (0, 1)",
		byState + "(0,0),right,0,(1,0),0\n(1,0),right,10,(2,0),1": "rows and columns swapped",
		byState + "0,right,0,1,0\n0,right,0,11,0\n0,up,0,11,0":    "move 2 of the dataset goes right from (0, 0) to (2, 3), which cannot happen in this world (likewise 3)",
		byState + "1,right,10,2,0":                                "reaches the terminal cell (0, 2), but is not terminated",
		byState + "1,right,1,2,1":                                 "a reward of 1, which this world does not give",
		byState + "0,right,0,12,0":                                "refused: line 2 of the dataset: next_state must be a whole number from 0 to 11",
		"Run 3\nepisode," + byState + "7,0,right,0,1,0":           "Columns not used: episode.\nText not used: \"Run 3\".",
	} {
		if _, report := logReport(t, loggedWorld, text, nil); !strings.Contains(report, want) {
			t.Errorf("%s\ngot  %s\nwant %s", text, report, want)
		}
	}
}

func TestAWorldNeverContradictsItsOwnMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, name := range document.BuiltinNames {
		doc, err := document.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		world := doc.Present().World
		mdp, log := world.Compile().MDP(), &document.Log{}
		for range 300 {
			state, action := random.IntN(mdp.States()), random.IntN(mdp.Actions())
			for _, outcome := range mdp.Outcomes(state, action) {
				if outcome.Next == rl.Restart {
					outcome.Next = mdp.Starts()[0]
				}
				move := rl.Transition{State: state, Action: action, Reward: outcome.Reward + outcome.Noise, Next: int(outcome.Next), Ends: outcome.Ends}
				log.Moves = append(log.Moves, document.LoggedIn(world, move))
			}
		}
		if result, err := importer.ReadLog(log.CSV(world), doc, nil); err != nil || len(result.Notes) > 0 {
			t.Errorf("%s: %v %v", name, result, err)
		}
	}
}
