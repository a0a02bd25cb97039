package control_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

type square float64

func (s square) Extent() (width, height float64) { return float64(s), float64(s) }

func (s square) Draw(canvas ink.Canvas, theme *ink.Theme) {
	canvas.Rect(ink.Rect{W: float64(s), H: float64(s)}, 0, theme.Wall)
}

func showing(second square) *control.Screen {
	return &control.Screen{Dialog: &control.Node{Kind: control.Dialog, Children: []*control.Node{
		{Kind: control.Picture, ID: "first", Drawing: square(48)},
		{Kind: control.Picture, ID: "second", Drawing: second},
	}}}
}

func TestAPictureIsSentOnlyWhenItChanges(t *testing.T) {
	var gallery control.Gallery
	if got := gallery.Changes(showing(64), ink.Light); len(got) != 2 || got["second"].Width != 64 {
		t.Fatalf("at first: %v", got)
	}
	if got := gallery.Changes(showing(64), ink.Light); len(got) != 0 {
		t.Errorf("a rebuilt tree sent %v", got)
	}
	if got := gallery.Changes(showing(80), ink.Light); len(got) != 1 || got["second"].Height != 80 {
		t.Errorf("a new drawing sent %v", got)
	}
	dark := gallery.Changes(showing(80), ink.Dark)
	svg, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(dark["first"].Source, "data:image/svg+xml;base64,"))
	if err != nil || len(dark) != 2 || !strings.Contains(string(svg), ink.Dark.Wall.Hex()) {
		t.Errorf("a new theme sent %d pictures, the first being %s (%v)", len(dark), svg, err)
	}
	if got := gallery.Changes(&control.Screen{}, ink.Dark); len(got) != 2 || got["first"] != nil {
		t.Errorf("closing sent %v", got)
	}
}
