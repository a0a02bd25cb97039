package link_test

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"qplayground/maps/document"
	"qplayground/maps/grid"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

func cliffText(t *testing.T) string {
	t.Helper()
	doc, err := document.Builtin("cliff-walking")
	if err != nil {
		t.Fatal(err)
	}
	return doc.Encode()
}

// Links are out in the world for good, so this one must always open.
func TestVersionOneStillOpens(t *testing.T) {
	if got := parse(t, "#doc=1AAAUonsVASvPL8pJ0UsvykxRsFVQCtZzVwIAQ").Text; got != `world.grid = "S.G"` {
		t.Errorf("got %q", got)
	}
}

func TestAnyTextSurvivesMail(t *testing.T) {
	for seed := range 200 {
		text := param.TOMLValue(rapid.StringN(1, 300, -1).Example(seed))
		encoded := link.Encode(text)
		if strings.Trim(encoded[len("#doc="):], "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_") != "" || !strings.HasSuffix(encoded, "Q") {
			t.Fatalf("%s has unsafe characters", encoded)
		}
		address, wrapped, width := "https://example.org/q/"+encoded, "", 20+seed%60
		for rest := address; rest != ""; rest = rest[min(width, len(rest)):] {
			wrapped += "> " + rest[:min(width, len(rest))] + "\r\n"
		}
		for _, sent := range []string{
			encoded, encoded[1:], wrapped, "<" + address + ">", address + ").", address + "&amp;embed=1", address + " Thanks, Sam",
			strings.ReplaceAll(encoded, "_", `\_`), strings.ReplaceAll(encoded, "-", "%2D"), "#DOC" + encoded[4:],
		} {
			if got := parse(t, sent).Text; got != text {
				t.Fatalf("%q: got %q, want %q", sent, got, text)
			}
		}
	}
}

func TestEveryCutIsIncomplete(t *testing.T) {
	encoded := link.Encode(cliffText(t))
	for length := len("#doc"); length < len(encoded)-1; length++ {
		for _, after := range []string{"", "…", "..."} {
			if _, err := link.Parse(encoded[:length] + after); !errors.Is(err, link.ErrIncomplete) || !link.Is(encoded[:length]) {
				t.Fatalf("cut to %d of %d, then %q: %v", length, len(encoded), after, err)
			}
		}
	}
}

func TestEveryChangeIsCaught(t *testing.T) {
	text := cliffText(t)
	encoded := link.Encode(text)
	// Past the version and length, since a longer length cannot be told from a cut.
	for at := len("#doc=1AAAA"); at < len(encoded); at++ {
		for _, other := range []string{"A", "z", "*"} {
			l, err := link.Parse(encoded[:at] + other + encoded[at+1:])
			if l.Text != text && !errors.Is(err, link.ErrDamaged) {
				t.Fatalf("%s at %d of %d: %v", other, at, len(encoded), err)
			}
		}
	}
}

func TestInflationIsLimited(t *testing.T) {
	if l := parse(t, link.Encode(strings.Repeat(" ", param.MaxBytes))); len(l.Text) != param.MaxBytes {
		t.Errorf("got %d bytes", len(l.Text))
	}
	huge := link.Encode(strings.Repeat(" ", 3*param.MaxBytes))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := link.Parse(huge)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, param.ErrTooBig) || used > 1<<20 {
		t.Errorf("got %v, using %d bytes", err, used)
	}
}

func BenchmarkLargestWorld(b *testing.B) {
	random, rows := rand.New(rand.NewPCG(1, 2)), grid.Filled(param.MaxSide, param.MaxSide, grid.Plain)
	for _, row := range rows {
		for c := range row {
			if random.IntN(3) == 0 {
				row[c] = grid.Wall
			}
		}
	}
	world, _ := grid.New(rows, nil)
	doc := document.New(world)
	for b.Loop() {
		encoded := link.Encode(doc.Encode())
		l, _ := link.Parse(encoded)
		if _, err := l.Document(); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(encoded)), "characters")
	}
}
