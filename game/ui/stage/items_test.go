package stage

import (
	"strings"
	"testing"
	"time"

	"qplayground/game/app"
	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
)

func (s *Stage) drawn() string {
	picture := ink.NewSVG(1, 1, "")
	s.Update(0)
	s.Draw(picture)
	return string(picture.Bytes())
}

func TestAClickPlacesOneItemThoughTheBoardsMove(t *testing.T) {
	s := staged("#grid=....../....../S....G", 900, 600)
	s.App.Do(app.ChooseTool("coin"))
	for col := range 5 {
		s.click(s.in(1, col, 0.5))
		if items := grid.Of(s.App.Run.World()).Items(); len(items) != col+1 || items[col].Cell != (grid.Cell{Row: 1, Col: col}) {
			t.Fatalf("click %d leaves %v", col, items)
		}
	}
}

func TestEachBoardSelectsItsOwnStatesAndPaintsThemAll(t *testing.T) {
	s := staged("#map=key-and-door", 900, 600)
	state, _ := s.App.Run.World().StateNamed("(0, 5) with key")
	s.click(s.Locate(state).Centre())
	if s.App.View.Selection.State != state {
		t.Errorf("the click selects %s", s.App.Run.World().StateName(s.App.View.Selection.State))
	}
	s.App.Do(app.ChooseTool("wall"))
	s.click(s.Locate(state).Centre())
	if !grid.Of(s.App.Run.World()).At(grid.Cell{Col: 5}).Wall {
		t.Error("the second board cannot be drawn on")
	}
}

func TestTheLargeBoardFollowsTheAgentUntilAThumbnailIsChosen(t *testing.T) {
	s := staged("#map=three-coins", 900, 600)
	const right = 1
	s.App.Do(app.Drive(right))
	s.App.Do(app.Drive(right))
	if !strings.Contains(s.drawn(), "With coin (2, 2)") {
		t.Error("the board did not follow the agent")
	}
	// A click on a thumbnail draws nothing, whatever the tool.
	s.App.Do(app.ChooseTool("wall"))
	world, board := s.App.Run.World(), s.figure.Boards[0]
	var last ink.Point
	for y := 0.0; y < 600; y += 4 {
		for x := 0.0; x < 900; x += 4 {
			if state, _, found := board.Diagram.Hit(ink.Point{X: x, Y: y}); found && state == world.States()-2 {
				last = ink.Point{X: x, Y: y}
			}
		}
	}
	s.click(last)
	if !strings.Contains(s.drawn(), "With coin (0, 0) + coin (0, 4) + coin (2, 2)") || s.App.Run.World() != world {
		t.Error("the thumbnail was not enlarged, or was drawn on")
	}
}

func TestWorldsOfAnyShapeAreDrawnWithinTheStage(t *testing.T) {
	for _, rows := range []string{"S" + strings.Repeat(".", 511), "S" + strings.Repeat("/.", 511), "S..../...../....."} {
		for _, size := range []ink.Point{{X: 60, Y: 40}, {X: 340, Y: 500}, {X: 1100, Y: 600}} {
			s := staged("#grid="+rows, size.X, size.Y)
			for state := 1; state <= 7; state++ {
				s.App.Do(app.Paint(grid.Of(s.App.Run.World()).Cell(state), app.Brush{Tool: "coin"}))
				picture, bounds := s.drawn(), s.figure.Boards[0].Bounds
				outside := bounds.X < 0 || bounds.Y < 0 || bounds.Right() > size.X+1 || bounds.Bottom() > size.Y+1
				if strings.Contains(picture, "NaN") || outside && size.X > 100 {
					t.Errorf("%d coins on %.20s at %v are drawn in %v", state, rows, size, bounds)
				}
			}
		}
	}
}

func TestTheLargeBoardFollowsAQuickAgentWithoutFlashing(t *testing.T) {
	s := staged("#map=three-coins&speed=100", 900, 600)
	s.App.Do(app.Play())
	shown := func() int {
		state, _, _ := s.figure.Boards[0].Diagram.Hit(s.in(0, 1, 0.5))
		return state
	}
	changes, before := 0, shown()
	for range 500 { // ten seconds
		s.App.Run.Advance(2)
		s.Update(20 * time.Millisecond)
		if now := shown(); now != before {
			changes, before = changes+1, now
		}
	}
	if changes < 3 || changes > 20 {
		t.Errorf("the large board changed %d times", changes)
	}
}
