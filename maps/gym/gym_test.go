package gym_test

import (
	"strings"
	"testing"

	"qplayground/game/app/source"
	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/gym"
	"qplayground/maps/param"
)

const hostileTitle = "\"\"\"'''\\\"\nraise SystemExit(3) # \r\x00\u2028\u202e coding: rot13 {x} %s é 𝒬 \\"

func decode(t *testing.T, text string) document.Document {
	t.Helper()
	doc, err := document.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestTextStaysOnItsOwnLine(t *testing.T) {
	doc := decode(t, `world.grid = "S.G"`)
	plain := strings.Split(gym.Export(doc), "\n")
	doc.Top = param.Values{"title": hostileTitle, "description": hostileTitle, "credit": hostileTitle}
	hostile := strings.Split(gym.Export(doc), "\n")
	if len(hostile) != len(plain) {
		t.Fatalf("the title turned %d lines into %d", len(plain), len(hostile))
	}
	for i, line := range hostile {
		name, _, _ := strings.Cut(line, " = ")
		if line != plain[i] && name != "TITLE" && name != "DESCRIPTION" && name != "CREDIT" || strings.ContainsAny(line, "\r\x00\u2028\u202e") {
			t.Errorf("line %d is %q", i+1, line)
		}
	}
}

func TestExportsThePresent(t *testing.T) {
	doc := decode(t, `
		world.grid = "S..G"
		changes = [
			{ step = 5, paint = { "#" = [[0, 1]] } },
			{ step = 5, set = "time_limit", value = 7 },
			{ step = 9, paint = { X = [[0, 2]] } },
		]`)
	doc.Step = 5
	python := gym.Export(doc)
	for _, want := range []string{`"S#.G"`, "TIME_LIMIT = 7 "} {
		if !strings.Contains(python, want) {
			t.Errorf("no %s in:\n%s", want, python)
		}
	}
}

func TestLargeWorldsShareKinds(t *testing.T) {
	world, err := grid.New(grid.Filled(100, 100, grid.Plain), param.Values{"slip": 0.2})
	if err != nil {
		t.Fatal(err)
	}
	if kinds := strings.Count(gym.Export(document.New(world)), ", as at "); kinds != 9 {
		t.Errorf("an open room has %d kinds of cell, want its 4 corners, 4 sides and middle", kinds)
	}
}

func imported(t *testing.T, text string) document.Document {
	t.Helper()
	opened, err := source.Open(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return opened.Document
}

func TestAWorldFromGymnasiumKeepsItsActionNumbers(t *testing.T) {
	const lake, clockwise = `ACTIONS = ["left", "down", "right", "up"]`, `ACTIONS = ["up", "right", "down", "left"]`
	for text, want := range map[string]string{
		"frozen-lake-4x4":           lake,
		"frozen-lake-8x8-slippery":  lake,
		`gym.make("FrozenLake-v1")`: lake,
		`["SFH", "FFG"]`:            lake,
		"cliff-walking":             clockwise,
		"first-steps":               clockwise,
	} {
		doc := imported(t, text)
		if python := gym.Export(decode(t, doc.Encode())); !strings.Contains(python, want) {
			t.Errorf("the export of %s lacks %s", text, want)
		}
	}
}
