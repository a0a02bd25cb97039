package importer_test

import (
	"slices"
	"testing"

	"qplayground/maps/document"
	"qplayground/maps/importer"
)

func checkReopens(t *testing.T, doc document.Document) {
	t.Helper()
	text := doc.Encode()
	again, err := document.Decode(text)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	if again.Encode() != text {
		t.Fatalf("it reopens as:\n%s\nnot:\n%s", again.Encode(), text)
	}
}

func FuzzRead(f *testing.F) {
	for name := range samples {
		f.Add(sample(f, name), "", "")
	}
	for _, form := range slices.Concat(forms, stated) {
		f.Add(form.text, "", "")
	}
	for _, refusal := range refusals {
		f.Add(refusal.text, "", "")
	}
	for _, doubt := range doubts {
		f.Add(doubt.text, "grid", "2")
	}
	f.Add(sheet, "5", "step reward")
	f.Fuzz(func(t *testing.T, text, symbol, meaning string) {
		for _, corrections := range []map[string]string{nil, {symbol: meaning}} {
			if result, err := importer.Read(text, corrections); err == nil {
				result.Explain()
				checkReopens(t, result.Document)
			}
		}
	})
}

func FuzzDecode(f *testing.F) {
	for _, name := range document.BuiltinNames {
		if doc, err := document.Builtin(name); err == nil && doc.World.States() <= 500 {
			f.Add(doc.Encode())
		}
	}
	f.Add(`step = 3
		world = { grid = "S.j\n..G", wind = [0, 1, 0], tiles.j = { then = "jump", to = [0, 0] } }
		changes = [{ paint = { X = [[1, 0]], "#" = [[1, 1]] } }, { resize = [3, 4] }, { set = "slip", value = 0.5 },
			{ step = 1, move = "up" }, { step = 2, q = 1, cell = [0, 0], action = "left", agent = 0 }]`)
	f.Fuzz(func(t *testing.T, text string) {
		if doc, err := document.Decode(text); err == nil {
			checkReopens(t, doc)
		}
	})
}
