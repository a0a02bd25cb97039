package importer_test

import (
	"strings"
	"testing"

	"qplayground/maps/importer"
)

const doorKey = `
WGWGWGWGWGWGWG
WG  KBLY    WG
WGVV  WG__DRWG
WGKY  WGLBGGWG
WGWGWGWGWGWGWG
`

func TestMiniGridKeepsItsKeysAndDoors(t *testing.T) {
	result, err := importer.Read(doorKey, nil)
	if err != nil {
		t.Fatal(err)
	}
	text := result.Document.Encode() + result.Explain()
	for _, want := range []string{
		"#######\n#.KD..#\n#S.#..#\n#A.#BG#\n#######\n", "has no heading", "closed but not locked",
		`K = { gives = "blue key" }`, `D = { needs = "yellow key" }`, `A = { gives = "yellow key" }`, `B = { needs = "blue key" }`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}
