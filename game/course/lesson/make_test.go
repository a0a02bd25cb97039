package lesson

import (
	"fmt"
	"strings"
	"testing"

	"qplayground/game/run/task"
	"qplayground/maps/document"
)

func goalNamed(name string) Goal {
	for _, goal := range Goals {
		if goal.Name == name {
			return goal
		}
	}
	panic(name)
}

func TestEveryStudentCanPassTheDefaultHomework(t *testing.T) {
	t.Parallel()
	for world, students := range map[string]int{"first-steps": 300, "windy": 40} {
		latest := 0.0
		made := must(Homework{Goal: Goals[0], Vary: Goals[0].Vary}.Make(must(document.Builtin(world)), task.Straight, func(progress float64) {
			if progress < latest || progress > 1 {
				t.Errorf("%s: progress went from %v to %v", world, latest, progress)
			}
			latest = progress
		}))
		l, seeds := must(Parse(made.Text)), map[int64]bool{}
		for i := range students {
			progress := l.Begin(fmt.Sprintf("Student %02d", i+1))
			doc := progress.Setup()
			doc.Step, seeds[doc.Seed()] = l.Steps[0].Budget, true
			if mark := markText(l, "", doc.Encode()+progress.Encode()); !mark.Passes() {
				t.Errorf("%s: %+v", world, mark)
			}
		}
		if len(seeds) < 25 {
			t.Errorf("%s: the class got only %d seeds", world, len(seeds))
		}
	}
}

func TestHomeworkIsMadeOnlyIfEveryVariantCanBeDone(t *testing.T) {
	const corridor = "world.grid = \"S..G\"\nagents = [{ alpha = 0.001, epsilon = 1 }]"
	const fork = "world.grid = \"gS...G\"\nworld.tiles.g = { reward = 2, then = \"end\" }\nagents = [{ gamma = 0.5 }]"
	const graph = `mdp.transitions = [["a", "stop", 1, "end", 1], ["a", "on", 1, "far", 0]]`
	exact := Homework{Goal: goalNamed("error"), Amount: 0.01, Budget: 1000}
	visit := Homework{Goal: goalNamed("visit"), State: "(0, 5)"}
	value := Homework{Goal: goalNamed("value")}
	for _, c := range []struct {
		world              string
		homework           Homework
		unlock, vary, want string
	}{
		{corridor, exact, "", "", "could not be shown to pass. A try in 1,000 steps fell short: The error against Q* is"},
		{corridor, exact, "alpha", "", "Every student can pass. It was done in 1,000 steps with Learning rate α = 0.5."},
		{corridor, exact, "alpha", "seed", "α = 0.5 from 100 of 100 seeds"},
		{corridor, exact, "inspector", "", "with Q* typed in"},
		{corridor, exact, "", "alpha 1 0.001 0.9", "could not be shown to pass for Learning rate α = 0.001"},
		{fork, visit, "gamma", "", "Every student can pass"},
		{fork, visit, "grid", "", "with a new drawing"},
		{fork, visit, "alpha", "", "could not be shown"},
		{fork, value, "", "slip 0 0.2", "has an answer"},
		{graph, value, "", "slip 0 0.2", "slip cannot vary: it is a setting of grids"},
		{graph, Homework{Goal: goalNamed("visit"), State: "far"}, "grid", "", "must be written as a lesson"},
		{"world.grid = \"S.\"\nworld.step_reward = 1", value, "", "gamma 0.9 1", "no finite value for Discount γ = 1"},
	} {
		h := c.homework
		h.Unlock = strings.Fields(c.unlock)
		if words := strings.Fields(c.vary); len(words) > 0 {
			h.Vary, h.Values = words[0], words[1:]
		}
		made, err := h.Make(must(document.Decode(c.world)), task.Straight, func(float64) {})
		if got := fmt.Sprint(made.Evidence, err); !strings.Contains(got, c.want) || (err == nil) != (made.Lesson != nil) {
			t.Errorf("%s with %q and %q gave %s", h.Goal.Name, c.unlock, c.vary, got)
		}
	}
}

func TestStoppingMakesNoHomework(t *testing.T) {
	for _, allowed := range []int{0, 3, 50} {
		pause := func() bool { allowed--; return allowed >= 0 }
		if made, err := (Homework{Goal: Goals[0], Vary: "seed"}).Make(must(document.Builtin("first-steps")), pause, func(float64) {}); err == nil {
			t.Errorf("it made %s", made.Text)
		}
	}
}
