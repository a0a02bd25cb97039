package stage

import (
	"testing"

	"qplayground/game/app"
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/maps/taxi"
	"qplayground/rl/exact"
)

func TestTheTaxiIsDrivenToADeliveryByTapsAndByKeys(t *testing.T) {
	// Each action's place in a cell, as shares of the cell's size.
	places := []ink.Point{taxi.South: {X: .36, Y: .8}, {X: .36, Y: .2}, {X: .6, Y: .5}, {X: .12, Y: .5}, {X: .85, Y: .25}, {X: .85, Y: .75}}
	keys := []string{taxi.South: "ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft", "Enter", "Enter"}
	for way, take := range map[string]func(s *Stage, action int){
		"keys": func(s *Stage, action int) { s.Key(control.Key{Name: keys[action]}) },
		"taps": func(s *Stage, action int) {
			box := s.Locate(s.App.Current().State())
			s.click(ink.Point{X: box.X + places[action].X*box.W, Y: box.Y + places[action].Y*box.H})
		},
	} {
		s := staged("#map=taxi", 800, 700)
		s.App.Do(app.ChooseTool("drive"))
		best, err := exact.Solve(exact.Problem{MDP: s.App.Run.MDP(), Gamma: 1})
		if err != nil {
			t.Fatal(err)
		}
		for episode := range int64(5) {
			want := best.V(s.App.Current().State())
			for range 21 - int(want) { // a delivery earns 20, and each step before it costs 1
				take(s, best.Best(s.App.Current().State()).First())
				s.App.Finish()
			}
			if agent := s.App.Current(); agent.Episodes() != episode+1 || agent.LastEpisode().Return != want {
				t.Fatalf("by %s: %d episodes, the last %+v, want a return of %v", way, agent.Episodes(), agent.LastEpisode(), want)
			}
		}
	}
}

func TestTheTaxisBoardFollowsTheSelectionAndThenTheAgent(t *testing.T) {
	s := staged("#map=taxi", 800, 700)
	shown := func() taxi.State {
		state, _, _ := s.figure.Boards[0].Diagram.Hit(s.Locate(s.App.Current().State()).Centre())
		return taxi.Numbered(state)
	}
	here, seen := taxi.Numbered(s.App.Current().State()), map[taxi.State]bool{}
	for range 16 {
		s.Key(control.Key{Name: "i"})
		selected := taxi.Numbered(s.App.View.Selection.State)
		if selected.Delivered() || selected.Cell != here.Cell || shown() != selected {
			t.Fatalf("%v is selected, and %v shown", selected, shown())
		}
		seen[selected] = true
	}
	s.Key(control.Key{Name: "i"})
	s.Key(control.Key{Name: "Escape"})
	if len(seen) != 16 || shown() != here {
		t.Errorf("%d boards were seen, and %v is shown", len(seen), shown())
	}

	corner := s.figure.Boards[0].Bounds
	s.click(ink.Point{X: corner.X + 200, Y: corner.Y + 13}) // the chip "on board"
	if got := shown(); got.Passenger != taxi.InTaxi || got.Destination != here.Destination {
		t.Errorf("%v is shown", got)
	}
}
