package importer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/importer"
	"qplayground/maps/param"
)

func read(t *testing.T, text string, corrections map[string]string) *importer.Result {
	t.Helper()
	result, err := importer.Read(text, corrections)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return result
}

func sample(t testing.TB, name string) string {
	t.Helper()
	file, err := os.Open(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	text, err := importer.Text(file)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// sketch writes a document on one line. A tile's reward is in brackets, after S
// if it is a start, > if it pays on leaving, and before ! if it ends or ^ if it restarts.
func sketch(doc document.Document) string {
	var out strings.Builder
	for cell, tile := range grid.Of(doc.World).All() {
		if cell.Col == 0 && cell.Row > 0 {
			out.WriteString("/")
		}
		if tile.Start && tile.Special() {
			out.WriteString("S")
		}
		if tile.OnLeave {
			out.WriteString(">")
		}
		if tile.Special() {
			out.WriteString("(" + param.Show(tile.Reward) + ")" + map[grid.Then]string{grid.End: "!", grid.BackToStart: "^"}[tile.Then])
		} else {
			out.WriteRune(tile.Symbol)
		}
	}
	for _, p := range param.All {
		// The order of actions changes no run, and package gym tests it.
		for _, values := range []param.Values{doc.World.Keys().With("action_order", nil), doc.Agents[0]} {
			if values.Has(p.Key) {
				out.WriteString(" " + p.Key + "=" + param.Show(values[p.Key]))
			}
		}
	}
	return out.String()
}

const (
	smallLake = "S..(0)!/.(0)!../...(1)!"
	lakeRules = " slip=0.6666666666666666 gamma=0.99 time_limit=100"
)

var samples = map[string]struct{ format, want string }{
	"lake.txt":        {importer.FrozenLake, smallLake + lakeRules},
	"berkeley.txt":    {importer.Berkeley, "..#>(5)!/S.../>(-20)!>(-20)!.>(2)! step_reward=-0.5 slip=0.3 gamma=0.8"},
	"aima.txt":        {importer.AIMA, "..>(2)!/.#>(-3)!/S.. step_reward=-0.1 slip=0.2 gamma=0.95"},
	"maze.txt":        {importer.Maze, "#######/#S..#(10)!#/#.#...#/#######"},
	"maze-spaces.txt": {importer.Maze, "#######/#S..#(10)!#/#.#...#/#######"},
	"edges.txt":       {importer.EdgeMaze, "#######/#S..#(10)!#/###.#.#/#.....#/#######"},
	"rewards.csv":     {importer.Spreadsheet, "...(1500)!/.#.(-10)!/S... step_reward=-0.5"},
	"blanks.csv":      {importer.Spreadsheet, "...(1)!/.#(-0.5)!(-1)!/S..."},
	"tiny.map":        {importer.MovingAI, "######/#S.#(-1)!#/#....#/###### step_reward=-1 gamma=1"},
}

func TestSamplesAsPeopleSaveThem(t *testing.T) {
	eachLine := func(before, after string) func(string) string {
		return func(text string) string {
			return before + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", after+"\n"+before) + after
		}
	}
	changes := map[string]func(string) string{
		"as it is":        func(text string) string { return text },
		"CRLF and a mark": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"CR":              strings.NewReplacer("\n", "\r").Replace,
		"double spaced":   strings.NewReplacer("\n", "\n\n").Replace,
		"empty lines":     func(text string) string { return "\n\n" + text + "\n  \n" },
		"typeset":         strings.NewReplacer("-", "−", " ", "\u00a0").Replace,
		"lower case":      strings.ToLower,
		"upper case":      strings.ToUpper,
		"indented":        eachLine("    ", ""),
		"tab before":      eachLine("\t", ""),
		"spaces after":    eachLine("", "  "),
		"title":           func(text string) string { return "Homework 3, Ann's grid\n" + text },
		"comment":         func(text string) string { return "# Level 2\n\n" + text },
		"fenced":          func(text string) string { return "Try this:\n```python\n" + text + "```\nGood luck!" },
	}
	for name, want := range samples {
		for how, change := range changes {
			t.Run(name+"/"+how, func(t *testing.T) {
				result := read(t, change(sample(t, name)), nil)
				if got := sketch(result.Document); got != want.want || result.Format != want.format {
					t.Errorf("got  %s: %s\nwant %s: %s", result.Format, got, want.format, want.want)
				}
			})
		}
	}
}

func TestSpreadsheetVariants(t *testing.T) {
	files, err := os.ReadDir(filepath.Join("testdata", "variants"))
	if err != nil || len(files) == 0 {
		t.Fatal("no variants: ", err)
	}
	for _, file := range files {
		result := read(t, sample(t, filepath.Join("variants", file.Name())), nil)
		if got, want := sketch(result.Document), samples["rewards.csv"].want; got != want {
			t.Errorf("%s: got %s, want %s", file.Name(), got, want)
		}
	}
}

var forms = []struct{ text, want string }{
	{`desc = ["SFFH", "FHFF", "FFFG"]`, smallLake + lakeRules},
	{"[[b'S' b'F' b'F' b'H']\n [b'F' b'H' b'F' b'F']\n [b'F' b'F' b'F' b'G']]", smallLake + lakeRules},
	{"“SFFH”,\n“FHFF”,\n“FFFG”,", smallLake + lakeRules},
	{"SFFH FHFF FFFG", smallLake + lakeRules},
	{"S,F,F,H\nF,H,F,F\nF,F,F,G", smallLake + lakeRules},
	{">>> desc = ('SFFH',\n...  'FHFF', 'FFFG')", smallLake + lakeRules},
	{"SFFH\nFHFF\nFFFG\nis_slippery=False", smallLake + " gamma=0.99 time_limit=100"},
	{
		"import gymnasium as gym\n# don't use desc=['SG']\nicy = False\nenv = gym.make(\"FrozenLake-v1\", desc=['SFFH', 'FHFF', 'FFFG'], is_slippery=icy)\n" +
			"names = ['left', 'down']\nfor i in range(9):\n    q[s, a] = q[s][a] + 1",
		smallLake + " gamma=0.99 time_limit=100",
	},
	{
		"mine = [\n 'SFS',  # top\n 'FHG',\n]\ngym.make('FrozenLake8x8-v1', desc=mine, success_rate=4.0 / 5, reward_schedule=(9, -5, -0.1))",
		"S.S/.(-5)!(9)! step_reward=-0.1 slip=0.2 gamma=0.99 time_limit=200",
	},
	{`gym.make("FrozenLake-v1", max_episode_steps=7, is_slippery=False)`, "S.../.(0)!.(0)!/...(0)!/(0)!..(1)! gamma=0.99 time_limit=7"},
	{`MAPS = {"a": ["SFG"], "b": ["SHG"]}; FrozenLakeEnv(map_name="b")`, "S(0)!(1)!" + lakeRules},

	{"def grid():\n  \"\"\"My grid.\n  It is small.\"\"\"\n  grid = [[' ','#',+5],\n  ['S',' ', 0]]\n  return Gridworld(grid)", ".#>(5)!/S.>(0)! slip=0.2 gamma=0.9"},
	{"world = Gridworld([['S', 1]])\nworld.setNoise(0)\nworld.setLivingReward(-2)", "S>(1)! step_reward=-2 gamma=0.9"},
	{"_ # 5\nS _ _", ".#>(5)!/S.. slip=0.2 gamma=0.9"},

	{"r = -1\nGridMDP([[r, r, -1], [r, None, 0]], [(2, 1)], (1, 1), .5)", ".S>(-1)!/.## step_reward=-1 slip=0.2 gamma=0.5"},
	{"[[-1, -1, 9], [-1, None, -9]]", "..>(9)!/S#>(-9)! step_reward=-1 slip=0.2 gamma=0.9"},

	{"maze = np.array([[0,1,0],[0,0,0]])\nstart = (0,0)\ngoal = (0,2)", "S#(10)!/..."},
	{"0 1 0\n0 0 0\nStart: 0,0\nGoal: (0, 2)", "S#(10)!/..."},
	{"maze = [[0, 1], [0, 0]]\nnoise = 0.1", ".#/.."},
	{"0010\n1010\n0000", "..#./#.#./...."},
	{"S . . # G\n. # . . .", "S..#(10)!/.#..."},
	{"S  #G\n #\n\n   #", "S..#(10)!/.#.../...../...#."},
	{"# # # # #\n# S   G #\n# # # # #", "#####/#S.(10)!#/#####"},
	{"XXXXX\nXx.EX\nXXXXX", "#####/#S.(10)!#/#####"},
	{"█████\n█A B█\n█████", "#####/#S.(10)!#/#####"},
	{"o  o  o  o\nx  C  C  T", "..../S(-100)^(-100)^(10)!"},
	{"S..#\n...G\n\nS = start\nG: goal\n# - wall", "S..#/...(10)!"},
	{"maze = \"\"\"\n#####\n#S G#\n#####\n\"\"\"", "#####/#S.(10)!#/#####"},
	{"[[S,.,#],[.,.,G]]", "S.#/..(10)!"},
	{"+----+\n|S..G|\n+----+", "######/#S..(10)!#/######"},
	{"┌───┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘", "#####/#S#(10)!#/#.#.#/#...#/#####"},

	{"+---+---+\n| S | 1 |\n+---+---+\n|   | # |\n+---+---+", "S(1)!/.#"},
	{"| | | |\n|---|---|---|\n| S | . | G |\n| . | # | . |", "S.(10)!/.#."},
	{"\t\t5\nS\t\t\n\t\t", "..(5)!/S../..."},
	{"S,,\n,,\n,,G", "S../.../..(10)!"},
	{",0,1,2\n0,-1.0,-1.0,5.0\n1,-1.0,NaN,-1.0", "..(5)!/.#. step_reward=-1"},
	{"0,1,2\n-1,-1,5\n-1,W,-1", "..(5)!/.#. step_reward=-1"},
	{"     0    1    2\n0 -1.0 -1.0  5.0\n1 -1.0  NaN -1.0", "..(5)!/.#. step_reward=-1"},
	{"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",-1,-1,5\n\"2\",-1,NA,-1", "..(5)!/.#. step_reward=-1"},
	{"-0,5 -0,5 1\n-0,5 wall -0,5", "..(1)!/.#. step_reward=-0.5"},
	{"1,2,3\n4,5,6", "S(1)(2)(3)/(4)(5)(6)"},
	{"0,-1,-1\n-1,-1,-1\n-1,-1,0", "(0)!../.../..(0)! step_reward=-1"},

	{"type octile\nheight 1\nwidth 4\nmap\nGSWO", "..##"},
	{"```toml\n[world]\ngrid = 'S.G'\n```", "S.(10)!"},
}

func TestForms(t *testing.T) {
	for _, form := range forms {
		if got := sketch(read(t, form.text, nil).Document); got != form.want {
			t.Errorf("%s\ngot  %s\nwant %s", form.text, got, form.want)
		}
	}
}

var refusals = []struct{ text, reason string }{
	{" \n", "empty"},
	{"PK\x03\x04\x00", "not plain text"},
	{`{"a":1}`, "no grid is written"},
	{"rows = 3\ncols = 3\ngoal = (2, 2)\nwalls = [(1, i) for i in range(2)]", "list its cells in full"},
	{"WGWGWGWG\nWG>>ABWG\nWGWGWGWG", "MiniGrid"},
	{"MAP = ['+-----+', '|R: |G|', '| : : |', '+-----+']", "Taxi"},
	{"x,y,action,reward,done\n0,0,1,0,0\n1,0,1,1,1", "a log of moves"},
	{"grid = [[0, 0], [0, 0]]\ngrid += [[1, 1]]", "changes cells"},
	{"hello", "does not look like"},
	{"Dear all,\nthe maze is due on Friday.\nBest, Sam", "does not look like"},
	{"a b c\nd e f", "does not look like"},
	{"<html><body>hi</body></html>", "does not look like"},
	{"2024-01-02", "does not look like"},
	{"[['q', 'r'], ['y', 'z']]", "does not look like"},
	{"S..#\n.#.\n...G", "row 1 of the grid has 3 cells"},
	{"-1,-1,-1\n-1,-1\nS,-1,5", "row 1 of the grid has 2 cells"},
	{"S,-1,gaol,-1\n-1,-1,-1,-1", `cell (0, 2): "gaol"`},
	{"S;-1;1,500\n-1;-1;-1", "could mean 1500 or 1.500"},
	{"S;-0,5;1.500\n-1;-1;-1", "thousands or decimals"},
	{"S,-1,2e9\n-1,-1,-1", "within ±1000000000"},
	{"########\nLevel two\n#S    G#\n########", "in the middle of the grid"},
	{" _ _ _\n|_  | |\n|_ _ _|", "underscores"},
	{`gym.make("FrozenLake-v1", desc=generate_random_map(size=8))`, "not run"},
	{"grid = [[0] * 4 for _ in range(3)]", "not run"},
	{"grid = [[0, 0], [0, 0]]\ngrid[1][1] = 5", "changes cells"},
	{"a = [[1, 2], [3, 4]]\nb = [[1, 2], [3, 5]]", "2 grids"},
	{`desc = ["SF", "FG"`, "never closed"},
	{"[[0 0 ... 0]\n [0 1 ... 0]]", "print all of it"},
	{`make(desc=["SF", "FG"], is_slippery=args.icy)`, "True or False"},
	{`make(desc=["SF", "FG"], success_rate=1 - noise)`, "written as a number"},
	{`make(desc=["SF", "FG"], reward_schedule=(1, 0))`, "list of 3"},
	{"make(desc=['SF', 'FG'], is_slippery=True)\nmake(is_slippery=False)", "more than once"},
	{"GridMDP([[-1, 1]], terminals=[(2, 1)])", "terminal (2, 1)"},
	{"S##\n###\n###\ngoal = (2, 2)", "on a cell that is read as a wall"},
	{"type octile\nheight 2\nwidth 2\nmap\n..", "height 2"},
	{"type octile\nheight 1\nwidth 2\nmap\n..\n0 a.map 3 3 0 0 1 0 1", "scenario is for"},
	{"version 1\n0\ta.map\t6\t4\t1\t1\t4\t1\t4.4", "holds no map"},
	{"[world]\ngird = 'S.G'", `line 2: unknown key "gird"`},
}

func TestRefusals(t *testing.T) {
	for _, refusal := range refusals {
		if result, err := importer.Read(refusal.text, nil); err == nil {
			t.Errorf("%q was read as %s", refusal.text, sketch(result.Document))
		} else if !strings.Contains(err.Error(), refusal.reason) {
			t.Errorf("%q: got %q, want %q in it", refusal.text, err, refusal.reason)
		}
	}
}
