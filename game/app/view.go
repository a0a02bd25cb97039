package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"qplayground/game/app/host"
	"qplayground/game/draw/figure"
	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/maps"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// The View is how the work is being looked at. None of it is saved with the work, or undone.
type View struct {
	// Display is what the link asked for: embedding, and what to hide or lock.
	Display     link.Display
	Environment Environment
	Lecture     Lecture

	Tool string
	// Reward is what the reward and coin tools paint, and Item the name that the key and door tools give.
	Reward float64
	Item   string
	// Agent is the one whose settings and numbers are shown.
	Agent     int
	Selection Selection
	// JumpFrom is the state of a jump or a join that is waiting for its target, or nil.
	JumpFrom *int
	// JoinAction is the action that such a join adds an outcome to, or "" for a new action.
	JoinAction string
	Camera     figure.Camera

	Tab     string
	Folds   map[string]bool
	Sorting Sorting
	// Pages says which page each list of transitions is on.
	Pages  map[string]int
	Dialog Dialog

	host     *host.Host
	run      *run.Run
	feedback *Feedback
	work     *Work
	library  *Library
	playback *Playback

	theme string
	// singleKeys is nil until the user chooses in this visit.
	singleKeys *bool
	// typedBase is the web address, for where it cannot be remembered.
	typedBase string
	// drafts are kept for each dialog, so that closing one loses nothing typed.
	drafts map[DialogName]map[string]string
	watch  watch
	// numbered is the world that the selection's number belongs to.
	numbered maps.World
}

// An Environment is what the platform knows of the user's screen and wishes.
type Environment struct {
	Dark, ReducedMotion bool
	// Narrow means that there is no room for a side panel in an embed.
	Narrow bool
}

// A Selection is a state, and perhaps one of its actions. It is also the keyboard's cursor.
type Selection struct {
	Any    bool
	State  int
	Action int // or NoAction
}

// NoAction is the action of a selection that has none.
const NoAction = -1

// Sorting is how the Q-table is laid out.
type Sorting struct {
	Column     string
	Descending bool
	Page       int
}

// Tabs lists the side panel's tabs.
var Tabs = []string{"agent", "world", "experiment", "table"}

func newView(h *host.Host, r *run.Run, feedback *Feedback, work *Work, library *Library, playback *Playback) *View {
	return &View{
		host: h, run: r, feedback: feedback, work: work, library: library, playback: playback,
		Tool: "inspect", Reward: 1, Item: "key", Tab: "agent", Selection: Selection{Action: NoAction},
		Folds:    map[string]bool{"dataset-in-use": true, "batch-shown": true},
		Pages:    map[string]int{},
		numbered: r.World(),
		drafts:   map[DialogName]map[string]string{},
	}
}

// Theme is the user's choice, or the link's, or the system's.
func (v *View) Theme() *ink.Theme {
	if v.ThemeName() == "dark" {
		return ink.Dark
	}
	return ink.Light
}

// ThemeName is "light" or "dark".
func (v *View) ThemeName() string {
	switch {
	case v.theme != "":
		return v.theme
	case v.Environment.Dark:
		return "dark"
	}
	return "light"
}

func (v *View) switchTheme() {
	if v.ThemeName() == "dark" {
		v.theme = "light"
	} else {
		v.theme = "dark"
	}
	v.library.shelf.Remember("theme", v.theme)
}

// SetEnvironment takes news from the platform.
func (v *View) SetEnvironment(e Environment) {
	if e != v.Environment {
		v.Environment = e
		v.feedback.Revision++
	}
}

func (v *View) current() *run.Agent { return v.run.Agents[v.Agent] }

// lookAfresh forgets what belonged to the last document, and sets up for a lesson's step if this is one.
func (v *View) lookAfresh() {
	v.deselect()
	v.closeDialog()
	v.numbered = v.run.World()
	v.Camera, v.Agent, v.Sorting = figure.Camera{}, 0, Sorting{}
	clear(v.Pages)
	if needsTable(v.numbered) {
		v.Tab = "world"
	}
	if !v.work.InLesson() {
		return
	}
	step := v.work.Course.Current()
	v.Tab, v.Tool = step.Tab, "inspect"
	if step.Draw != nil && !v.Lecture.On {
		v.Tool = step.Draw[0]
	}
	if state, err := v.numbered.StateNamed(step.Select); err == nil {
		v.Selection = Selection{Any: true, State: state, Action: NoAction}
	}
}

// fitToRun keeps what is selected within what the run now has, and follows a state that was renumbered.
func (v *View) fitToRun() {
	v.Agent = min(v.Agent, len(v.run.Agents)-1)
	if !v.offers(v.Tool) {
		v.Tool = "inspect"
	}
	before, world, selected := v.numbered, v.run.World(), v.Selection
	v.numbered = world
	if world == before || world.Renumbering(before) == nil {
		return
	}
	v.deselect()
	if !selected.Any {
		return
	}
	if selected.Action != NoAction {
		selected.Action = slices.Index(world.ActionNames(), before.ActionNames()[selected.Action])
	}
	state, err := world.StateNamed(before.StateName(selected.State))
	if err != nil {
		state = before.Renumbering(world)(selected.State) // it may have lost an item from its name
	}
	if state >= 0 {
		v.Selection = Selection{Any: true, State: state, Action: selected.Action}
	}
}

func checkState(r *run.Run, state int) error {
	if state < 0 || state >= r.World().States() {
		return errors.New("the world has no such state")
	}
	return nil
}

func checkAction(r *run.Run, action int) error {
	if action < 0 || action >= len(r.World().ActionNames()) {
		return errors.New("the world has no such action")
	}
	return nil
}

func (v *View) selectState(state, action int) error {
	err := checkState(v.run, state)
	if err == nil && action != NoAction {
		err = checkAction(v.run, action)
	}
	if err != nil {
		return err
	}
	v.Selection = Selection{Any: true, State: state, Action: action}
	v.playback.Stepping = false
	v.announceSelection()
	return nil
}

func (v *View) deselect() { v.Selection, v.JumpFrom = Selection{Action: NoAction}, nil }

func (v *View) announceSelection() {
	world, q := v.run.World(), v.current().Q()
	state, words := v.Selection.State, []string{figure.StateWords(world, v.Selection.State)}
	permitted := v.run.MDP().Permitted(state)
	for action := range permitted.All() {
		word := world.ActionNames()[action] + " " + numeral.Digits(q.Value(state, action), 3)
		if best := q.Best(state); best.Has(action) && best != permitted {
			word += " best"
		}
		words = append(words, word)
	}
	if state == v.current().State() {
		words = append(words, "the agent is here")
	}
	v.feedback.Announcement = strings.Join(words, ", ") + "."
}

func (v *View) showAgent(agent int) error {
	if err := checkAgent(v.run, agent); err != nil {
		return err
	}
	v.Agent = agent
	return nil
}

func checkAgent(r *run.Run, agent int) error {
	if agent < 0 || agent >= len(r.Agents) {
		return fmt.Errorf("agent must be a whole number from 0 to %d, not %d", len(r.Agents)-1, agent)
	}
	return nil
}

func (v *View) chooseTab(tab string) error {
	if !slices.Contains(Tabs, tab) {
		return fmt.Errorf("there is no tab %s", param.Quote(tab))
	}
	v.Tab = tab
	return nil
}

func (v *View) sort(column string) {
	// Values are most interesting from the top, and states from the first.
	descending := column != "state"
	if column == v.Sorting.Column {
		descending = !v.Sorting.Descending
	}
	v.Sorting = Sorting{Column: column, Descending: descending}
}

func (v *View) zoom(factor float64) { v.Camera.Zoom = max(1, v.Camera.Zoom) * factor }

func (v *View) zoomToFit() { v.Camera = figure.Camera{} }
