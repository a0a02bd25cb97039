package stage

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/maps/document"
	"qplayground/maps/graph"
	"qplayground/rl"
)

// The stage has this much of a 1920×1080 screen, above the row of buttons.
const hallWidth, hallHeight = 1876, 960

// leastType is 7 px when that screen is scaled to a quarter.
const leastType = 28

// A reader notes the texts that are drawn, and the colours of the boxes.
type reader struct {
	ink.Canvas
	texts []seenText
	boxes []seenBox
}

type seenText struct {
	text string
	box  ink.Rect
}

type seenBox struct {
	box   ink.Rect
	color ink.Color
}

func (r *reader) Text(text string, at ink.Point, style ink.Style) {
	box := ink.Rect{X: at.X, Y: at.Y - style.Size/2, W: style.Width(text), H: style.Size}
	box.X -= float64(style.Align) * box.W
	r.texts = append(r.texts, seenText{text, box})
}

func (r *reader) Rect(box ink.Rect, _ float64, color ink.Color) {
	r.boxes = append(r.boxes, seenBox{box, color})
}

func (r *reader) Shape(*ink.Shape, ink.Point, float64, float64, ink.Color) {}

func (r *reader) words() string {
	var words []string
	for _, seen := range r.texts {
		words = append(words, seen.text)
	}
	return strings.Join(words, " ")
}

// on is the texts that stand on boxes of a colour.
func (r *reader) on(color ink.Color) (texts []string) {
	for _, seen := range r.texts {
		if slices.ContainsFunc(r.boxes, func(b seenBox) bool { return b.color == color && b.box.Contains(seen.box.Centre()) }) {
			texts = append(texts, seen.text)
		}
	}
	return texts
}

func (s *Stage) read() *reader {
	s.App.Finish()
	s.Update(0)
	r := &reader{Canvas: ink.NewSVG(1, 1, "")}
	s.Draw(r)
	return r
}

func lecture(address string) *Stage {
	s := staged(address+"&present=1", hallWidth, hallHeight)
	s.App.View.SetEnvironment(app.Environment{ReducedMotion: true})
	return s
}

func TestALectureTiesItsNumbersToTheArrowsByColour(t *testing.T) {
	s := lecture("#grid=S.G&alpha=0.5&gamma=0.9")
	for range 3 {
		s.App.Do(app.Drive(1))
	}
	// By hand: the step to the goal left 0.5 × 10 = 5, so this target is 0.9 × 5 and the new value half of that.
	seen := s.read()
	if read, wrote := seen.on(ink.Light.Read), seen.on(ink.Light.Agent); !slices.Equal(read, []string{"5"}) || !slices.Equal(wrote, []string{"2.25"}) {
		t.Errorf("it shows %v as read and %v as written, in: %s", read, wrote, seen.words())
	}
	want := []figure.Lit{{State: 1, Action: 1, Role: figure.Read, Wider: 4}, {State: 0, Action: 1, Role: figure.Written, Wider: 4}}
	if lit := s.marks().Lit; !slices.Equal(lit, want) {
		t.Errorf("lit: %+v", lit)
	}
}

func TestAnArrowThatIsReadAndWrittenShowsBothColours(t *testing.T) {
	s := lecture("#grid=S.G")
	s.App.Do(app.Drive(0)) // into the edge, where up is also the first of the tied actions
	s.read()
	lit := s.marks().Lit
	if len(lit) != 2 || lit[0].Role != figure.Read || lit[1].Role != figure.Written || lit[0].Wider <= lit[1].Wider {
		t.Errorf("lit: %+v", lit)
	}
}

func TestEveryLearnersLectureIsWholeAndLegibleAtAQuarterSize(t *testing.T) {
	for _, algorithm := range rl.Algorithms {
		for _, world := range []string{"aima-4x3", "cliff-walking", "windy-king", "racing-car"} {
			s := lecture("#map=" + world + "&algorithm=" + algorithm.Name)
			if world == "windy-king" {
				s.App.Do(app.AddAgent())
			}
			place := s.Locate(0)
			for _, step := range []int64{0, 1, 2, 150, 151} {
				s.App.Do(app.Seek(step))
				expectLegible(t, s, fmt.Sprint(algorithm.Name, " on ", world, " at step ", step))
				if s.Locate(0) != place {
					t.Errorf("%s on %s: the board moved at step %d", algorithm.Name, world, step)
				}
			}
		}
	}
}

func expectLegible(t *testing.T, s *Stage, where string) {
	t.Helper()
	seen, screen := s.read(), ink.Rect{W: hallWidth, H: hallHeight}.Inset(-1)
	for _, text := range seen.texts {
		if text.box.H < leastType || text.box.X < screen.X || text.box.Right() > screen.Right() || text.box.Bottom() > screen.Bottom() {
			t.Errorf("%s: %q is drawn in %+v", where, text.text, text.box)
		}
	}
	sum := s.figure.Sum
	wanted := []string{sum.Story, sum.Notes}
	for _, line := range sum.Lines {
		wanted = append(wanted, line.Result.Symbol+" "+line.Parts[0].Sign+" "+line.Result.Number, line.Parts[len(line.Parts)-1].Number)
	}
	if sum.Notes == "" && sum.Lines == nil {
		t.Errorf("%s: it shows no arithmetic, and does not say why", where)
	}
	for _, text := range wanted {
		if !strings.Contains(seen.words(), text) {
			t.Errorf("%s: %q is not in: %s", where, text, seen.words())
		}
	}
}

func TestNoTextOfABuiltInGraphIsOverprintedOrSpillsInALecture(t *testing.T) {
	for _, name := range document.BuiltinNames {
		if doc, _ := document.Builtin(name); graph.Of(doc.World) == nil {
			continue
		}
		s := lecture("#map=" + name)
		s.App.Do(app.Seek(300))
		seen := s.read()
		for i, a := range seen.texts {
			for _, b := range seen.texts[:i] {
				if shared := a.box.Intersect(b.box); shared.W > 0.01 && shared.H > 0.01 {
					t.Errorf("%s: %q overlaps %q", name, a.text, b.text)
				}
			}
			for _, tag := range seen.boxes {
				if tag.box.Contains(a.box.Centre()) && (a.box.X < tag.box.X || a.box.Right() > tag.box.Right()) {
					t.Errorf("%s: %q leaves its tag", name, a.text)
				}
			}
		}
	}
}

func TestALectureLightsOnlyTheChosenAgentsBoard(t *testing.T) {
	s := lecture("#map=warm-up")
	s.App.Do(app.AddAgent())
	s.App.Do(app.ShowAgent(1))
	s.App.Do(app.Step())
	s.read()
	if boards := s.figure.Boards; len(boards[0].Marks.Lit) != 0 || len(boards[1].Marks.Lit) == 0 || s.figure.Sum.Name != s.figure.Names[1] {
		t.Errorf("the sum is headed %q, and the boards have %v and %v", s.figure.Sum.Name, boards[0].Marks.Lit, boards[1].Marks.Lit)
	}
}

func TestALectureLeavesOutArithmeticThatIsHidden(t *testing.T) {
	for address, shown := range map[string]bool{"#map=warm-up": true, "#map=warm-up&hide=inspector": false} {
		s := lecture(address)
		s.App.Do(app.Step())
		if words := s.read().words(); strings.Contains(words, "Target") != shown {
			t.Errorf("%s shows: %s", address, words)
		}
	}
}

func TestAZoomedLectureFollowsTheUpdate(t *testing.T) {
	s := lecture("#map=dyna-maze")
	s.App.Do(app.Zoom(3))
	for range 200 {
		s.App.Do(app.Step())
		s.read()
		board, state := s.figure.Boards[0], s.App.Current().Tape.Move.State
		if box := board.Diagram.Locate(state); !board.View.Contains(box.Centre()) {
			t.Fatalf("at step %d the updated state is at %v, outside %v", s.App.Run.Step(), box, board.View)
		}
	}
}
