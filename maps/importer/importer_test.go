package importer_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"qplayground/maps/grid"
	"qplayground/maps/importer"
	"qplayground/maps/param"
)

func ExampleResult_Explain() {
	result, _ := importer.Read("S.X\n#.G", map[string]string{"X": "wall"})
	fmt.Print(result.Explain())
	// Output:
	// Read as ASCII maze, 2 rows by 3 columns.
	//   S  start (1 cell)
	//   .  plain (2 cells)
	//   X  wall (1 cell)
	//   #  wall (1 cell)
	//   G  goal (1 cell)
	// Check the reading of X, which follows from the rest of the grid.
	// The reward for a move is 0, for a goal 10, for a pit -10 and for a cliff -100.
}

const sheet = "S,-1,-1,5\n-1,,-100,-1"

func TestCorrections(t *testing.T) {
	for want, corrections := range map[string]map[string]string{
		"S..(5)/.#(-100)^. step_reward=-1":          {"+5.0": "reward", "BLANK": "Wall", "−100": "cliff"},
		"S(-1)(-1)./(-1).(-100)!(-1) step_reward=5": {"5": "step-reward"},
		"(10)!##S/#.(-100)!#":                       {"s": "goal", "5": "start", "-1": "wall"},
	} {
		if got := sketch(read(t, sheet, corrections).Document); got != want {
			t.Errorf("%v: got %s, want %s", corrections, got, want)
		}
	}
	for reason, corrections := range map[string]map[string]string{
		`no symbol "Q"`:              {"Q": "wall"},
		`S cannot be read as "door"`: {"S": "door"},
		"choose from wall":           {"S": "ending"},
		"cannot both be":             {"5": "step reward", "-1": "step reward"},
	} {
		if _, err := importer.Read(sheet, corrections); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%v: got %v, want %q", corrections, err, reason)
		}
	}
}

// A dialog sends back every reading, changed or not.
func TestReadingsAreTheirOwnCorrections(t *testing.T) {
	texts := []string{numberedGrid(9, func(i int) string { return strconv.Itoa(i + 5) })}
	for _, form := range slices.Concat(forms, stated) {
		texts = append(texts, form.text)
	}
	for _, text := range texts {
		result, corrections, cells := read(t, text, nil), map[string]string{}, 0
		for _, reading := range result.Readings {
			corrections[reading.Symbol] = reading.Meaning
			cells += reading.Count
			if !slices.ContainsFunc(reading.Choices, func(c param.Choice) bool { return c.Value == reading.Meaning }) {
				t.Errorf("%q: %v lacks its own meaning", text, reading)
			}
		}
		if world := grid.Of(result.Document.World); result.Format != importer.OwnDocument && cells != world.Rows()*world.Cols() {
			t.Errorf("%q: the readings count %d cells", text, cells)
		}
		if again := read(t, text, corrections); again.Document.Encode() != result.Document.Encode() {
			t.Errorf("%q changed to %s", text, sketch(again.Document))
		}
	}
}

func TestRareNumbersShareAReading(t *testing.T) {
	text := numberedGrid(9, func(i int) string { return strconv.Itoa(i + 5) })
	result := read(t, text, map[string]string{"other numbers": "ending"})
	if last := result.Readings[len(result.Readings)-1]; len(result.Readings) != 21 || last.Count != 61 {
		t.Errorf("got %d readings, ending with %v", len(result.Readings), last)
	}
	if tile := grid.Of(result.Document.World).At(grid.Cell{Row: 8, Col: 8}); tile.Reward != 85 || tile.Then != grid.End {
		t.Errorf("the last cell is %+v", tile)
	}
}

func TestIsDocument(t *testing.T) {
	for text, want := range map[string]bool{
		"format = 1": true, "# mine\r\n[World]\r\ngrid = \"S": true, "[world\ngrid=": true, `world.grid = "SG"`: true,
		"title = 'a'\ngrid = 'SG'": true, "\ufeff[[agents]]": true,
		"grid = [[' ', 1]]": false, `grid: """`: false, "grid = \"\"\"\nS.G\n\"\"\"": false, "#S.G#": false, "": false,
	} {
		if importer.IsDocument(text) != want {
			t.Errorf("IsDocument(%q) is not %v", text, want)
		}
	}
}

type endless struct{ given int }

func (e *endless) Read(p []byte) (int, error) {
	e.given += len(p)
	return len(p), nil
}

func TestTextStopsAtTheLimit(t *testing.T) {
	source := &endless{}
	if _, err := importer.Text(source); !errors.Is(err, param.ErrTooBig) || source.given > param.MaxBytes+1 {
		t.Errorf("got %v after %d bytes", err, source.given)
	}
}

func TestNoiseIsRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		noise := make([]byte, 30+random.IntN(200))
		for i := range noise {
			if noise[i] = byte(' ' + random.IntN(95)); i%12 == 11 {
				noise[i] = '\n'
			}
		}
		if result, err := importer.Read(string(noise), nil); err == nil {
			t.Errorf("%q was read as %s", noise, sketch(result.Document))
		}
	}
}

func numberedGrid(side int, cell func(i int) string) string {
	var text strings.Builder
	for i := range side * side {
		text.WriteString(cell(i))
		if i%side == side-1 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(',')
		}
	}
	return text.String()
}

func largeGrids(side int) map[string]string {
	repeated := func(row string) string { return strings.Repeat(row+"\n", side) }
	half := side / 2
	if side == param.MaxSide {
		half--
	}
	rule := strings.Repeat("+--", half) + "+\n"
	return map[string]string{
		"maze":      repeated("#" + strings.Repeat(" ", side-2) + "#"),
		"lake":      "[" + repeated(`"S`+strings.Repeat("F", side-2)+`G",`) + "]",
		"berkeley":  "[" + repeated("["+strings.Repeat("' ', ", side-1)+"1],") + "]",
		"sheet":     repeated(strings.Repeat("-0,04;", side-1) + "1"),
		"edges":     strings.Repeat(rule+"|"+strings.Repeat("   ", half-1)+"  |\n", half) + rule,
		"moving-ai": fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n", side, side) + repeated(strings.Repeat(".", side)),
	}
}

func TestSizeLimit(t *testing.T) {
	for name, text := range largeGrids(param.MaxSide) {
		if result, err := importer.Read(text, nil); err != nil || grid.Of(result.Document.World).Cols() < param.MaxSide-1 {
			t.Errorf("%s at the limit: %v", name, err)
		}
	}
	for _, side := range []int{param.MaxSide + 1, 1100} {
		for name, text := range largeGrids(side) {
			if _, err := importer.Read(text, nil); err == nil || !strings.Contains(err.Error(), "512") {
				t.Errorf("%s with %d a side: %v", name, side, err)
			}
		}
	}
}

func longNumbers(i int) string { return param.Show(1 / float64(i+3)) }

func TestWhatCannotReopenIsRefused(t *testing.T) {
	if _, err := importer.Read(numberedGrid(param.MaxSide, longNumbers), nil); !errors.Is(err, param.ErrTooBig) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkLargest(b *testing.B) {
	texts := largeGrids(param.MaxSide)
	texts["all-different"] = numberedGrid(param.MaxSide, func(i int) string { return strconv.Itoa(i + 5) })
	texts["all-different-refused"] = numberedGrid(param.MaxSide, longNumbers)
	for name, text := range texts {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = importer.Read(text, nil)
			}
		})
	}
}

func TestAnImportIsTitledByItsFormatAndSize(t *testing.T) {
	if doc := read(t, "0 1 0\n0 0 0", nil).Document; doc.Title() != "Wall matrix, 2×3" {
		t.Errorf("got %q", doc.Title())
	}
}
