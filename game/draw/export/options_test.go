package export_test

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"qplayground/game/draw/export"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/task"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// pictured is a picture of a corridor whose Q-values are 10, 5 and 2.5, with a second agent whose γ is 0.25.
func pictured(view, kind, format string, subject export.Subject) []byte {
	subject.Run = run.New(must(document.Decode(`world = { grid = "S.G", blocked = "forbid" }
agents = [{ alpha = 1, gamma = 0.5, epsilon = 1 }, { gamma = 0.25 }]
view = {` + view + `}`)))
	subject.Run.Advance(200)
	subject.Theme, subject.Pause = ink.Light, task.Straight
	return must(must(export.Find(kind, format)).Write(subject, format))
}

func TestPicturesHaveTheSizeAskedFor(t *testing.T) {
	options := must(export.ParseOptions("641 × 401", "", ""))
	for kind, format := range map[string]string{"figure": "png", "animation": "gif"} {
		config, _, err := image.DecodeConfig(bytes.NewReader(pictured("", kind, format, export.Subject{Options: options})))
		if err != nil || config.Width != 641 || config.Height != 401 {
			t.Errorf("%s: %d×%d, %v", format, config.Width, config.Height, err)
		}
	}
	slide := string(pictured("", "board", "svg", export.Subject{Options: must(export.ParseOptions("1920x1080", "", ""))}))
	if !strings.Contains(slide, `width="1920" height="1080"`) || !strings.Contains(slide, `font-size="38"`) {
		t.Error("a slide should be 1920×1080, with a title twice the usual 19")
	}
}

func TestDecimalsAndSmoothingCanBeChosen(t *testing.T) {
	svg := string(pictured("", "figure", "svg", export.Subject{Options: must(export.ParseOptions("", "2", "7"))}))
	for _, want := range []string{">10.00<", ">5.00<", ">2.50<", "mean of the last 7<"} {
		if !strings.Contains(svg, want) {
			t.Errorf("there is no %s", want)
		}
	}
}

func TestBadOptionsAreRefusedByName(t *testing.T) {
	for name, typed := range map[string][3]string{
		"width": {"wide"}, "height": {"800x9000"}, "decimals": {"", "-1"}, "smoothing": {"", "", "0.5"},
	} {
		if _, err := export.ParseOptions(typed[0], typed[1], typed[2]); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

func TestEveryLayerCanBeDrawn(t *testing.T) {
	seen := map[string]string{}
	for _, layer := range param.Key("layer").Choices {
		svg := string(pictured(`sweeps = 2, layer = "`+layer.Value+`"`, "board", "svg", export.Subject{}))
		if other, same := seen[svg]; same || strings.Contains(svg, "Solving") || strings.Contains(svg, "NaN") {
			t.Errorf("%s is unfinished, or the same as %q", layer.Value, other)
		}
		seen[svg] = layer.Value
	}
}

func TestExactPicturesAreNotStampedWithAStep(t *testing.T) {
	for layer, want := range map[string]string{"exact": "Exact solution", "sweeps": "after 2 sweeps, γ = 0.25"} {
		subject := export.Subject{Agent: 1}
		svg := string(pictured(`sweeps = 2, layer = "`+layer+`"`, "board", "svg", subject))
		if !strings.Contains(svg, want) || strings.Contains(svg, "Step 200") {
			t.Errorf("%s should say %q, and no step", layer, want)
		}
	}
}
