package script

import (
	"strings"
	"testing"

	"qplayground/game/app"
	"qplayground/game/app/host"
)

func call(api API, name string, args Args) (result any, err error) {
	api.Call(name, args, func(r any, e error) { result, err = r, e })
	api.App.Finish()
	return result, err
}

func corridor() API {
	a := app.New(&host.Host{Store: host.Memory{}, Session: host.Memory{}})
	a.Opener.Start("#grid=S..G&autoplay=0&lock=world", "")
	return API{App: a, Locate: func(state int) Box { return Box{X: float64(state), Width: 1} }}
}

func TestABadCallNamesItsFaultAndChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name string
		args Args
		want string
	}{
		{"undo", nil, "choose from document, link, locate, open, paint, pause, play, reset, seek, set, state, train"},
		{"open", Args{"source": 5.0}, "open needs a source"},
		{"set", Args{"value": 1.0}, "set needs a name"},
		{"set", Args{"name": "alpah", "value": 1.0}, "did you mean alpha"},
		{"set", Args{"name": "alpha", "value": 1.0, "agent": 1.0}, "agent must be a whole number from 0 to 0"},
		{"set", Args{"name": "reward", "value": 1.0}, "belongs to a tile"},
		{"paint", Args{"row": 0.0, "tool": "wall"}, "col is missing"},
		{"paint", Args{"row": 1.0, "col": 0.0, "tool": "wall"}, "outside the world"},
		{"paint", Args{"row": 0.0, "col": 1.0, "tool": "lava"}, "tool must be one of wall"},
		{"paint", Args{"row": 0.0, "col": 1.0, "tool": "wall", "reward": 1.0}, "takes no reward"},
		{"paint", Args{"row": 0.0, "col": 1.0, "tool": "jump"}, "a jump needs a target"},
		{"train", Args{"steps": 1.0, "episodes": 1.0}, "either steps or episodes"},
		{"seek", Args{"step": 0.5}, "whole number"},
		{"locate", Args{"row": 0.0, "col": 4.0}, "outside the world"},
	} {
		api := corridor()
		before := api.App.Work.Text()
		if _, err := call(api, c.name, c.args); err == nil || !strings.Contains(err.Error(), c.want) || api.App.Work.Text() != before {
			t.Errorf("%s %v: got %v, want %q", c.name, c.args, err, c.want)
		}
	}
}

func TestCallsTakeTurnsAndIgnoreLocks(t *testing.T) {
	api := corridor()
	ignore := func(any, error) {}
	api.Call("train", Args{"steps": 100_000.0}, ignore)
	api.Call("set", Args{"name": "cols", "value": 9.0}, ignore)
	api.Call("paint", Args{"row": 0.0, "col": 8.0, "tool": "Jump", "to": []any{0.0, 1.0}}, ignore)
	if box, err := call(api, "locate", Args{"row": 0.0, "col": 8.0}); err != nil || box != (Box{X: 8, Width: 1}) {
		t.Errorf("locate gave %v, %v", box, err)
	}
	if text, _ := call(api, "document", nil); !strings.Contains(text.(string), "step = 100000\nresize = [1, 9]") || !strings.Contains(text.(string), "to = [0, 1]") {
		t.Errorf("got:\n%s", text)
	}
}

func TestAGraphIsAskedAboutByName(t *testing.T) {
	api := corridor()
	api.Locate = func(state int) Box { return Box{Width: float64(state)} } // the first state is not drawn
	if _, err := call(api, "open", Args{"source": `mdp.transitions = [[7, "go", 1, 328, 1]]`}); err != nil {
		t.Fatal(err)
	}
	if box, err := call(api, "locate", Args{"state": 328.0}); box != (Box{Width: 1}) {
		t.Errorf("a numbered state is at %v, %v", box, err)
	}
	for name, c := range map[string]struct {
		args Args
		want string
	}{
		"locate": {Args{"state": "7"}, `the state "7" is not drawn`},
		"paint":  {Args{"state": "7", "tool": "wall"}, "paint works on a grid's row and col"},
		"set":    {Args{"name": "start", "value": true}, "this world is not a grid"},
	} {
		if _, err := call(api, name, c.args); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}
