package export_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"qplayground/game/draw/export"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/task"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

const hostileTitle = `=1+1 </text><script>alert("x")</script> & ../`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// exported is a file of a corridor that has been learned exactly.
func exported(name, format string) []byte {
	r := run.New(must(document.Decode("title = " + param.TOMLValue(hostileTitle) + `
world = { grid = "S.G", blocked = "forbid" }
agents = [{ alpha = 1, gamma = 0.5, epsilon = 1 }]`)))
	r.Advance(200)
	return must(must(export.Find(name, format)).Write(export.Subject{Run: r, Theme: ink.Light, Pause: task.Straight}, format))
}

func TestTheQTableHoldsTheValuesWorkedByHand(t *testing.T) {
	var fromCSV []string
	for _, row := range must(csv.NewReader(bytes.NewReader(exported("q-table", "csv"))).ReadAll())[1:] {
		fromCSV = append(fromCSV, strings.Join(row[2:5], " "))
	}
	if want := []string{"0 right 5", "1 right 10", "1 left 2.5"}; !slices.Equal(fromCSV, want) {
		t.Errorf("got %q, want %q", fromCSV, want)
	}
	var rows []struct{ Q float64 }
	if err := json.Unmarshal(exported("q-table", "json"), &rows); err != nil || len(rows) != 3 || rows[2].Q != 2.5 {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestEpisodesAccountForTheRun(t *testing.T) {
	steps := 0
	for i, row := range must(csv.NewReader(bytes.NewReader(exported("episodes", "csv"))).ReadAll())[1:] {
		if steps += must(strconv.Atoi(row[3])); row[1] != strconv.Itoa(i+1) || row[2] != "10" {
			t.Errorf("row %d is %q", i, row)
		}
	}
	if steps > 200 || steps < 180 {
		t.Errorf("the episodes of a 200-step run took %d steps", steps)
	}
}

func TestATitleStaysTextInSVG(t *testing.T) {
	for _, name := range []string{"figure", "board", "plot"} {
		decoder, titled := xml.NewDecoder(bytes.NewReader(exported(name, "svg"))), false
		for token, err := decoder.Token(); !errors.Is(err, io.EOF); token, err = decoder.Token() {
			switch token := must(token, err).(type) {
			case xml.StartElement:
				if token.Name.Local == "script" {
					t.Errorf("the %s holds a script", name)
				}
			case xml.CharData:
				titled = titled || strings.Contains(string(token), hostileTitle)
			}
		}
		if !titled {
			t.Errorf("the %s lacks its title", name)
		}
	}
	if got := export.Kinds[0].FileName(hostileTitle, "toml"); got != "1-1-text-script-alert-x-script.toml" {
		t.Errorf("the file is named %q", got)
	}
}

func TestPicturesShowTheBoard(t *testing.T) {
	picture, goals := must(png.Decode(bytes.NewReader(exported("board", "png")))), 0
	for x, y := 0, picture.Bounds().Dy()/2; x < picture.Bounds().Dx(); x++ {
		if r, g, b, _ := picture.At(x, y).RGBA(); ink.RGB(r>>8<<16|g>>8<<8|b>>8) == ink.Light.Goal {
			goals++
		}
	}
	if goals < 20 {
		t.Errorf("only %d pixels across the middle are the goal's", goals)
	}
	if movie := must(gif.DecodeAll(bytes.NewReader(exported("animation", "gif")))); len(movie.Image) != 61 {
		t.Errorf("the animation has %d frames", len(movie.Image))
	}
}
