// Package script is the page's API. It is the one place where commands arrive
// as names and loose arguments, and it turns them into the app's typed ones.
package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"qplayground/game/app"
	"qplayground/maps/grid"
	"qplayground/maps/param"
	"qplayground/rl"
)

// Args are a command's arguments, as JSON gives them.
type Args map[string]any

// A Box is a place on the stage.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// An API answers scripts for one app.
type API struct {
	App *app.App
	// Locate finds a state on the stage.
	Locate func(state int) Box
}

var commands = map[string]func(Args) (app.Command, error){
	"open": decodeOpen, "set": decodeSet, "paint": decodePaint, "train": decodeTrain, "seek": decodeSeek,
	"play": plain(app.Play), "pause": plain(app.Pause), "reset": plain(app.Reset), "state": plain(app.State),
}

var questions = map[string]func(API, Args) (any, error){
	"document": func(api API, _ Args) (any, error) { return api.App.Work.Text(), nil },
	"link":     func(api API, _ Args) (any, error) { return api.App.Link(), nil },
	"locate":   API.locate,
}

// Call runs a command in its turn, and then gives its result or error to answer.
func (api API) Call(name string, args Args, answer func(result any, err error)) {
	if question := questions[name]; question != nil {
		api.App.Ask(func() (any, error) { return question(api, args) }, answer)
		return
	}
	decode := commands[name]
	if decode == nil {
		names := slices.AppendSeq(slices.Collect(maps.Keys(commands)), maps.Keys(questions))
		slices.Sort(names)
		answer(nil, fmt.Errorf("there is no command %s; choose from %s", param.Quote(name), strings.Join(names, ", ")))
		return
	}
	command, err := decode(args)
	if err != nil {
		answer(nil, err)
		return
	}
	api.App.Call(command, answer)
}

func (api API) locate(args Args) (any, error) {
	name := param.Show(args["state"])
	if !args.has("state") {
		cell, err := args.cell()
		if err != nil {
			return nil, err
		}
		name = cell.String()
	}
	state, err := api.App.Run.World().StateNamed(name)
	if err != nil {
		return nil, err
	}
	box := api.Locate(state)
	if box.Width == 0 {
		return nil, fmt.Errorf("the state %s is not drawn; a large graph shows only the states near the chosen one", param.Quote(name))
	}
	return box, nil
}

func plain(command func() app.Command) func(Args) (app.Command, error) {
	return func(Args) (app.Command, error) { return command(), nil }
}

func decodeOpen(args Args) (app.Command, error) {
	source, given := args["source"].(string)
	if !given {
		return app.Command{}, errors.New("open needs a source: a map's name, a link or a file's text")
	}
	return app.Open(source), nil
}

// decodeSet takes a key by itself or under its tables, such as world.tiles.G.reward.
func decodeSet(args Args) (app.Command, error) {
	name := args.text("name")
	key := strings.ReplaceAll(strings.ToLower(name[strings.LastIndex(name, ".")+1:]), "-", "_")
	switch key {
	case "":
		return app.Command{}, errors.New("set needs a name, such as alpha")
	case "step":
		return decodeSeek(Args{"step": args["value"]})
	}
	var target app.Target
	if _, rest, _ := strings.Cut(name, "tiles."); rest != "" {
		target.Symbol = []rune(rest)[0]
	}
	if args.has("row") {
		cell, err := args.cell()
		if err != nil {
			return app.Command{}, err
		}
		target.State = cell.String()
	}
	if args.has("agent") {
		agent, err := args.whole("agent", param.MaxAgents-1)
		if err != nil {
			return app.Command{}, err
		}
		target.Agent = new(int(agent))
	}
	return app.Set(key, args["value"], &target), nil
}

func decodePaint(args Args) (app.Command, error) {
	if args.has("state") && !args.has("row") {
		return app.Command{}, errors.New("paint works on a grid's row and col; to change another kind of world, open its text")
	}
	cell, err := args.cell()
	if err != nil {
		return app.Command{}, err
	}
	brush := app.Brush{Tool: strings.ToLower(strings.TrimSpace(args.text("tool"))), Item: strings.TrimSpace(args.text("item"))}
	if args.has("reward") {
		reward, err := param.ParseBetween("reward", args["reward"], -rl.MaxReward, rl.MaxReward)
		if err != nil {
			return app.Command{}, err
		}
		brush.Reward = &reward
	}
	if brush.Tool == "jump" {
		to, err := grid.ParseCell(args["to"])
		if err != nil {
			return app.Command{}, fmt.Errorf("a jump needs a target, to: %w", err)
		}
		brush.To = &to
	}
	return app.Paint(cell, brush), nil
}

func decodeTrain(args Args) (app.Command, error) {
	if args.has("steps") == args.has("episodes") {
		return app.Command{}, errors.New("train needs either steps or episodes")
	}
	if args.has("steps") {
		steps, err := args.whole("steps", param.MaxStep)
		return app.TrainSteps(steps), err
	}
	episodes, err := args.whole("episodes", param.MaxStep)
	return app.TrainEpisodes(episodes), err
}

func decodeSeek(args Args) (app.Command, error) {
	step, err := args.whole("step", param.MaxStep)
	return app.Seek(step), err
}

func (args Args) has(name string) bool { return args[name] != nil }

// text is "" for an argument that is missing or not text.
func (args Args) text(name string) string {
	text, _ := args[name].(string)
	return text
}

func (args Args) whole(name string, most int64) (int64, error) {
	if !args.has(name) {
		return 0, fmt.Errorf("%s is missing", name)
	}
	return param.ParseWhole(name, args[name], 0, most)
}

func (args Args) cell() (grid.Cell, error) {
	row, err := args.whole("row", param.MaxSide-1)
	if err != nil {
		return grid.Cell{}, err
	}
	col, err := args.whole("col", param.MaxSide-1)
	return grid.Cell{Row: int(row), Col: int(col)}, err
}
