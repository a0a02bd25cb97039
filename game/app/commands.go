package app

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"qplayground/maps/param"
)

// A command either does its work at once or starts a job.
type command struct {
	run func(*App, Args) error
	// query answers the page's API, in place of run.
	query  func(*App, Args) (any, error)
	effect effect
	// guard is the key or group that a link can lock it by. The set command's is its key.
	guard string
	// public commands are the page's API.
	public bool
}

// An effect says how a command gets on with a job that is under way.
type effect uint8

const (
	looks    effect = iota // leaves the run alone
	edits                  // must wait for a job that needs the run to hold still
	replaces               // cancels the job
)

var commands map[string]command

// The table is filled in here because commands refer back to it.
func init() {
	commands = map[string]command{
		"open":     {run: (*App).open, effect: replaces, guard: "open", public: true},
		"set":      {run: (*App).set, effect: edits, public: true},
		"paint":    {run: (*App).paint, effect: edits, guard: "grid", public: true},
		"play":     {run: (*App).play, guard: "transport", public: true},
		"pause":    {run: (*App).pause, public: true},
		"reset":    {run: (*App).reset, effect: replaces, guard: "transport", public: true},
		"train":    {run: (*App).train, effect: edits, guard: "transport", public: true},
		"seek":     {run: (*App).seek, effect: replaces, guard: "transport", public: true},
		"state":    {run: (*App).state, effect: edits, public: true},
		"document": {query: func(a *App, _ Args) (any, error) { return a.Text(), nil }, public: true},
		"link":     {query: func(a *App, _ Args) (any, error) { return a.Link(), nil }, public: true},

		"step":     {run: (*App).step, effect: edits, guard: "transport"},
		"back":     {run: (*App).back, effect: replaces, guard: "transport"},
		"new-seed": {run: (*App).newSeed, effect: replaces, guard: "seed"},
		"drive":    {run: (*App).drive, effect: edits, guard: "inspector"},
		"type-q":   {run: (*App).typeQ, effect: edits, guard: "inspector"},

		"stroke": {run: (*App).stroke, effect: edits, guard: "grid"},
		"blank":  {run: (*App).blank, effect: replaces, guard: "grid"},
		"maze":   {run: (*App).maze, effect: replaces, guard: "grid"},
		"undo":   {run: (*App).undo, effect: replaces},
		"redo":   {run: (*App).redo, effect: replaces},

		"add-agent":    {run: (*App).addAgent, effect: replaces, guard: "algorithm"},
		"remove-agent": {run: (*App).removeAgent, effect: replaces, guard: "algorithm"},

		"record":        {run: (*App).record, effect: edits, guard: "dataset"},
		"record-driven": {run: (*App).recordDriven, effect: edits, guard: "dataset"},
		"import-log":    {run: (*App).importLog, effect: edits, guard: "dataset"},

		"experiment":      {run: (*App).runExperiment, guard: "experiment"},
		"stop-experiment": {run: (*App).stopExperiment},
		"preset":          {run: (*App).preset, effect: replaces, guard: "open"},

		"tool":       {run: (*App).chooseTool},
		"brush":      {run: (*App).chooseBrush},
		"select":     {run: (*App).selectCell},
		"show-agent": {run: (*App).showAgent},
		"tab":        {run: (*App).chooseTab},
		"fold":       {run: (*App).fold},
		"sort":       {run: (*App).sort},
		"zoom":       {run: (*App).zoom},
		"theme":      {run: (*App).switchTheme},
		"dismiss":    {run: (*App).dismiss},

		"dialog":       {run: (*App).showDialog},
		"draft":        {run: (*App).draft},
		"import":       {run: (*App).importText, effect: replaces, guard: "open"},
		"correct":      {run: (*App).correct, effect: replaces, guard: "open"},
		"pick-file":    {run: (*App).pickFile, guard: "open"},
		"choose-world": {run: (*App).chooseWorld, effect: replaces, guard: "open"},
		"open-work":    {run: (*App).openWork, effect: replaces, guard: "open"},
		"delete-work":  {run: (*App).deleteWork},
		"start-over":   {run: (*App).startOver, effect: replaces},
		"copy":         {run: (*App).copy},
		"export":       {run: (*App).export, effect: edits},
		"browse":       {run: (*App).browse},
		"open-file":    {run: (*App).openFile, effect: replaces, guard: "open"},
		"save":         {run: (*App).saveFile},
		"write-file":   {run: (*App).writeFile},
	}
	maps.Copy(commands, lessonCommands())
}

// CommandNames lists every command in order.
func CommandNames() []string { return slices.Sorted(maps.Keys(commands)) }

// Do runs a command for the user, and shows any error. It reports whether there was none.
func (a *App) Do(name string, args Args) bool {
	if a.Notice.Offer == "" || !a.Notice.expires.IsZero() || name == a.Notice.Command {
		a.Notice = Notice{}
	}
	err := a.Try(name, args)
	if err != nil {
		a.complain(err)
	}
	return err == nil
}

// Try runs a command for the user and returns any error. A job that it starts
// gets a first slice at once, which is all that most need.
func (a *App) Try(name string, args Args) error {
	c, known := commands[name]
	switch {
	case !known || c.run == nil:
		return fmt.Errorf("there is no command %s", param.Quote(name))
	case !a.Allowed(name, args):
		return errors.New("that is locked here")
	case a.job != nil && a.job.exclusive && c.effect == edits && !onlyLooks(name, args):
		return fmt.Errorf("wait for this to finish, or stop it: %s", strings.ToLower(a.job.label))
	}
	earlier, opening := a.job, a.opening
	err := a.perform(c, args)
	if a.opening != opening && c.guard != "" { // not undo, nor another step of a lesson
		a.leaveAddress()
	}
	if a.job != nil && a.job != earlier {
		a.Work(firstSlice)
	}
	return err
}

const firstSlice = 25 * time.Millisecond

func onlyLooks(name string, args Args) bool {
	p, err := param.Find(args.text("name"))
	return name == "set" && err == nil && (p.Scope == param.InView || p.Scope == param.InExperiment)
}

func (a *App) perform(c command, args Args) error {
	a.Revision++
	err := c.run(a, args)
	a.settle()
	return err
}

// settle keeps what is selected within what the run now has.
func (a *App) settle() {
	a.Agent = min(a.Agent, len(a.Run.Agents)-1)
	world := a.Run.World()
	if s := a.Selection; s.Any && (!world.Contains(s.Cell) || s.Action >= world.Moves()) {
		a.Selection = nothingSelected
	}
	if a.JumpFrom != nil && !world.Contains(*a.JumpFrom) {
		a.JumpFrom = nil
	}
}

// A call is a request from a script.
type call struct {
	command command
	args    Args
	done    func(any, error)
}

// Call runs one of the page API's commands for a script, which locks do not
// bind. Calls take turns, so each sees what the one before did; only pause
// goes ahead, and stops a long one. The result may be [JSON].
func (a *App) Call(name string, args Args, done func(result any, err error)) {
	c := commands[name]
	switch {
	case !c.public:
		public := slices.DeleteFunc(CommandNames(), func(name string) bool { return !commands[name].public })
		done(nil, fmt.Errorf("there is no command %s; choose from %s, locate", param.Quote(name), strings.Join(public, ", ")))
	case name == "pause":
		done(nil, a.perform(c, args))
	default:
		a.waiting = append(a.waiting, call{c, args, done})
		a.serve()
	}
}

// Ask answers a script's question about the screen, in its turn among the calls.
func (a *App) Ask(question func() (any, error), done func(result any, err error)) {
	a.waiting = append(a.waiting, call{command: command{query: func(*App, Args) (any, error) { return question() }}, done: done})
	a.serve()
}

// JSON is a result that is already encoded.
type JSON []byte

func (a *App) serve() {
	for a.job == nil && len(a.waiting) > 0 {
		next := a.waiting[0]
		a.waiting = a.waiting[1:]
		if next.command.query != nil {
			next.done(next.command.query(a, next.args))
		} else if err := a.perform(next.command, next.args); a.job == nil {
			next.done(nil, err)
		} else {
			a.job.done = next.done
		}
	}
}
