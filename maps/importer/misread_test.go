package importer_test

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"qplayground/maps/grid"
	"qplayground/maps/importer"
	"qplayground/rl/exact"
)

// The files in testdata/misread were written for these tests, one for each habit
// seen in public code. The values in expected.json come from a separate value iteration.
func TestFilesThatAreEasilyMisread(t *testing.T) {
	var expected map[string]struct {
		Grid        []string
		Slip, Gamma float64
		StepReward  float64 `json:"step_reward"`
		Endings     map[string]float64
		Value       *struct {
			Cell    [2]int
			Optimal float64
		}
	}
	if err := json.Unmarshal([]byte(sample(t, "misread/expected.json")), &expected); err != nil || len(expected) == 0 {
		t.Fatal("no expectations: ", err)
	}
	for name, want := range expected {
		t.Run(name, func(t *testing.T) {
			doc := read(t, sample(t, "misread/"+name+".txt"), nil).Document
			world, gamma := grid.Of(doc.World), doc.Agents[0].Number("gamma")
			if world.Rows() != len(want.Grid) || world.Cols() != len(want.Grid[0]) || gamma != want.Gamma ||
				world.Keys().Number("slip") != want.Slip || world.Keys().Number("step_reward") != want.StepReward {
				t.Fatal("got ", sketch(doc))
			}
			for cell, tile := range world.All() {
				symbol := string(want.Grid[cell.Row][cell.Col])
				rule := grid.Rule{Wall: symbol == "#", Start: symbol == "S"}
				if reward, ends := want.Endings[symbol]; ends {
					rule = grid.Rule{Pays: true, Reward: reward, Then: grid.End}
				}
				if tile.Rule != rule {
					t.Errorf("%v is not %s in %s", cell, symbol, sketch(doc))
				}
			}
			if want.Value == nil {
				return
			}
			solution, err := exact.Solve(exact.Problem{MDP: world.Compile().MDP(), Gamma: gamma})
			if err != nil {
				t.Fatal(err)
			}
			if got := solution.V(world.State(grid.Cell{Row: want.Value.Cell[0], Col: want.Value.Cell[1]})); math.Abs(got-want.Value.Optimal) > 1e-8 {
				t.Errorf("the value is %v, want %v", got, want.Value.Optimal)
			}
		})
	}
	for name, want := range map[string]string{
		"goal-line-replaces-reward": "...(100)!/S... step_reward=-1",
		"caption-read-as-row":       "S..(10)!/.#.(-10)!/....",
		"wall-matrix-with-letters":  "######/#S#.(10)!#/#...##/######",
		"default-start-on-ending":   "..(40)!/.../(-30)!.. step_reward=-1",
	} {
		if got := sketch(read(t, sample(t, "misread/"+name+".txt"), nil).Document); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	for name, reason := range map[string]string{"two-mazes-stacked": "--read grid=1", "taxi-thin-walls": "Taxi", "log-read-as-world": "--dataset"} {
		if _, err := importer.Read(sample(t, "misread/"+name+".txt"), nil); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s: got %v, want %q", name, err, reason)
		}
	}
}

const smallMaze = "S#./..(10)!"

// stated are texts that say what they mean, beside the grid.
var stated = []struct{ text, want string }{
	// Legends.
	{"// 0: wall, 1: path, 2: start, 3: exit\nint m[2][3] = {{2,0,1},{1,1,3}};", smallMaze},
	{"/* 1s are walls and 0s are open; 5 is the start and 9 the goal */\nm = [[5,1,0],[0,0,9]]", smallMaze},
	{"m = [[2,1,0],[0,0,3]]  # (0 free, 1 wall, 2 start, 3 goal)", smallMaze},
	{"EMPTY, N = 0, 4\nWALL = 1\nSTART = 2\nGOAL = 3\nm = [[START, WALL, 0], [0, 0, GOAL]]", smallMaze},
	{"tiles = {'~': 'floor', 'M': 'wall', 'a': 'start', 'z': 'goal'}\nlevel = ['aM~', '~~z']", smallMaze},
	{"\"\"\"A maze.\n  0 -> free space\n  1 -> obstacle\n  7 -> robot\n  8 -> robot's goal\n\"\"\"\nm = [[7,1,0],[0,0,8]]", smallMaze},
	{"Walls are marked with X. \n\nSX.\n..G", smallMaze},
	{"Legend: S (start), T (wall), G (goal)\nST.\n..G", smallMaze},
	{"wall: T\nST.\n..G", smallMaze},
	{"Here T means a wall:\n```\nST.\n..G\n```", smallMaze},
	{"S T .    T = wall\n. . G    G = goal", smallMaze},
	{"S#.  <- top row\n..G  # the bottom row", smallMaze},
	{"# (my maze)\nS#.   begin here\n..G", smallMaze},
	{"# 0 - open\n# 1 - wall\n# 2 - goal\n0 1 0\n0 0 2", ".#./..(10)!"},
	{"m = [[1,0,1],[1,1,1]] # 1: can walk, 0: cannot walk", ".#./..."},
	{"2,0,1\n1,1,3\n0 = not walkable; 2 = start; 3 = goal", smallMaze},
	{"# F = fire, H = wall\nSHF\nFHG", "S#(-10)!/(-10)!#(10)!"},
	{"S.G\n.H.\nG = goal (+5)\nH = hole (-2)", "S.(5)!/.(-2)!."},
	{"# 0 = empty, -1 = wall, +20 = goal\nenv = np.array([[0, 0, 20], [0, -1, 0]])", "..(20)!/.#."},
	{"# 1 = free\nm = [[1,0,1],[1,1,1]]\nstart = (0, 0)\ngoal = (1, 2)", smallMaze},
	{"# actions: 0 = up, 1 = right\nm = [[0,1,0],[0,0,0]]\nstart = 0", ".#./..."},

	// Cells and rules in code.
	{"g = [[0,0,0],[0,0,0]]\nself.start_pos = [0, 0]\nWALLS = {(0, 1)}\ngoalState = (1, 2)\nmoves = [(0,1),(0,-1)]", smallMaze},
	{"g = [[0,0,0],[0,0,0]]\nholes = [[0, 1], [1, 1]]\ngoal = (0, 2)\nrewards = {'goal': 5, 'hole': -3, 'step': -0.1}", ".(-3)!(5)!/.(-3)!. step_reward=-0.1"},
	{"m = ['S#.', '..G']\nmove_cost = 1\nwall_penalty = -5\ndiscount_factor = 0.8", smallMaze + " step_reward=-1 bump_reward=-5 gamma=0.8"},
	{"m = ['S#.', '..G']\nrewards = {'G': 3, '.': -1}", "S#./..(3)! step_reward=-1"},
	{"S#.\n..G\nStep reward: -2\nslip = 0.1", smallMaze + " step_reward=-2 slip=0.1"},
	{"R = np.array([[-1,-1,9],[-1,-5,-1]])\nterminals = [(0, 2)]", "..(9)!/.(-5). step_reward=-1"},
	{"rewards = [[0, 0, 1], [0, 0, 0]]", "..(1)!/..."},
	{"[['S', 0, 0], [0, '#', 5]]", "S../.#(5)!"},
	{"[[0, 0, 1], [0, None, -1]]", "..(1)!/.#(-1)!"},
	{"GridMDP([[-1, 0, 5], [-1, -1, -1]], terminals=[(2, 1)])", ".#>(5)!/S.. step_reward=-1 slip=0.2 gamma=0.9"},
	{"GridMDP([[-1, -1], [-9, -1]], terminals=[(0, 0)])", "../>(-9)!. step_reward=-1 slip=0.2 gamma=0.9"},
	{"-50,-50,-50,-50\n-50,0,0,9\n-50,-50,-50,-50", "(-50)!(-50)!(-50)!(-50)!/(-50)!..(9)!/(-50)!(-50)!(-50)!(-50)!"},
	{"ROWS = 2\nCOLS = 3\nSTART = (0, 0)\nWIN_STATE = (1, 2)\nblocked = [(0, 1)]", smallMaze},
	{"env = GridWorld(size=(2, 3), start=(0, 0), goal=[(1, 2)], obstacles=[[(0, 1)]])", smallMaze},
	{"% 1 = wall\nM = [0 1 0\n     0 0 0];\nstart = [1 1];\ngoal = [2, 3];", smallMaze},

	{"m = [[0,1,0],[0,0,0]]\nstart, goal = (0, 0), (1, 2)\nalpha, gamma = 0.1, 0.8", smallMaze + " gamma=0.8"},
	{"m = [[0,0,0],[0,0,0]]\nstart_state = 0\ngoal_state = 5\nholes = [1, 2]", "S(-10)!(-10)!/..(10)!"},

	// Ways to write rows.
	{"level = 'S#.\\n' \\\n  '..G'", smallMaze},
	{"map:\n  - S#.\n  - ..G\ngamma: 0.5", smallMaze + " gamma=0.5"},
	{"maze:\n- [0, 1, 0]\n- [0, 0, 0]\nstart: [0, 0]\ngoal: [1, 2]", smallMaze},
	{`{"layout": ["S#.", "..G"], "name": "mine"}`, smallMaze},
	{"\"P%_\",\n\"__$\",", smallMaze},
	{"String m = \"S#.\\n\" +\n  \"..G\\n\";", smallMaze},
	{"maze = \"\\n\".join([\"S#.\", \"..G\"])", smallMaze},
	{`level = "S#./..G"`, smallMaze},
	{"🐭 🧱 ⬜\n⬜ ⬜ 🧀", smallMaze},
	{"WGWGWGWG\nWGVVVRWG\nWG  GGWG\nWGWGWGWG", "####/#S(-10)!#/#.(10)!#/####"},
	{"# # is a wall\ngrid: \"\"\"\n  -10\n    S\n   10\n\"\"\"\ndiscount: \"0.5\"\nnoise: \"0.0\"", ">(-10)!/S/>(10)! gamma=0.5"},
	{`FrozenLakeEnv(None, ["SFG"], None, False)`, "S.(1)! gamma=0.99 time_limit=100"},
	{`FrozenLakeEnv(["SFG"], "4x4", False)`, "S.(1)! gamma=0.99 time_limit=100"},
}

func TestWhatTheTextStatesIsObeyed(t *testing.T) {
	for _, form := range stated {
		result, err := importer.Read(form.text, nil)
		if err != nil {
			t.Errorf("%s\n%v", form.text, err)
		} else if got := sketch(result.Document); got != form.want {
			t.Errorf("%s\ngot  %s\nwant %s", form.text, got, form.want)
		}
	}
}

func TestWhatIsNotUsedIsNamed(t *testing.T) {
	text := "import gym\n# my maze\n# X = wall\nrows = ['SX.', '..G']\nALPHA = 0.1\npit_reward = -3\ngamma = 0.5\nrun(rows, episodes=9)"
	notes := strings.Join(read(t, text, nil).Notes, "\n")
	for _, want := range []string{"Assignments not used: ALPHA, pit_reward.", `Text not used: "import gym", "run(rows, episodes=9)", "# my maze".`} {
		if !strings.Contains(notes, want) {
			t.Errorf("no %s in:\n%s", want, notes)
		}
	}
}

// doubts are texts that could mean two things, with the flags that the refusal offers and the world that those give.
var doubts = []struct{ text, flags, want string }{
	{"[[2,1,0],[0,1,0],[0,0,3]]", "--read 2=start --read 1=wall --read 3=goal", "S#./.#./..(10)!"},
	{"S#?\n..G", "--read '?=plain'", smallMaze},
	{"S#T\n..G", "--read T=pit", "S#(-10)!/..(10)!"},
	{"S#C\n..G\nC = coin", "--read C=cliff", "S#(-100)^/..(10)!"},
	{"1 0 1\n1 1 1\nstart = (0, 0)\ngoal = (1, 2)", "--read 1=plain --read 0=wall", smallMaze},
	{"0 1 0\n0 0 0\nstart = (1, 1)\ngoal = (2, 3)", "--read coordinates=row-column-from-1", smallMaze},
	{"# cells are (x, y)\nm = [[0,0],[0,0]]\ngoal = (1, 0)", "--read coordinates=x-y", ".(10)!/.."},
	{"m = ['S..', '..G']\nwet = [(0, 1)]", "--read wet=unused", "S../..(10)!"},
	{"-1,-1,-1,-1\n0,0,0,9\n-1,0,-1,-1", "--read -1=wall", "####/...(9)!/#.##"},
	{"GridMDP([[0, 0, 1], [-2, 0, 0]], terminals=[(2, 1)])", "--read 0=step-reward", "..>(1)!/S>(-2).. slip=0.2 gamma=0.9"},
	{"%%%%%%\n%P ..%\n%%%%%%", "--read .=goal", "######/#S.(10)!(10)!#/######"},
	{"Level one\nS#.\n..G\nLevel two\nS..\n.#G", "--read grid=1", smallMaze},
	{"easy = ['S#.', '..G']\nhard = ['S#G', '...']", "--read grid=1", smallMaze},
}

func TestADoubtIsAskedAbout(t *testing.T) {
	for _, doubt := range doubts {
		_, err := importer.Read(doubt.text, nil)
		open, asked := errors.AsType[*importer.Unanswered](err)
		if !asked || !strings.HasSuffix(err.Error(), "with "+doubt.flags) {
			t.Errorf("%s\ngot %v\nwant %s", doubt.text, err, doubt.flags)
			continue
		}
		answers := map[string]string{}
		for _, flag := range strings.Split(doubt.flags, "--read ")[1:] {
			symbol, meaning, _ := strings.Cut(strings.Trim(flag, "' "), "=")
			answers[symbol] = meaning
		}
		if got := sketch(read(t, doubt.text, answers).Document); got != doubt.want || got != sketch(open.Preview.Document) {
			t.Errorf("%s\ngot %s after a preview of %s, want %s", doubt.text, got, sketch(open.Preview.Document), doubt.want)
		}
	}
}

func TestAnAnswerCanDifferFromTheGuess(t *testing.T) {
	for _, c := range []struct{ text, name, answer, want string }{
		{"S..\n.#G\n\nS#.\n..G", "grid", "2", smallMaze},
		{"S.\n.G\n\nS.\n.G", "grid", "all", "S./.(10)!/S./.(10)!"},
		{"m = ['S..', '..G']\nwet = [(0, 1)]", "wet", "wall", smallMaze},
		{"0 1 0\n0 0 0\nstart = (0, 1)\ngoal = (2, 0)", "coordinates", "x-y-from-bottom", smallMaze},
	} {
		if got := sketch(read(t, c.text, map[string]string{c.name: c.answer}).Document); got != c.want {
			t.Errorf("%s\ngot %s, want %s", c.text, got, c.want)
		}
	}
}
