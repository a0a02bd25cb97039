package figure

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"sync"

	"qplayground/game/draw/ink"
	"qplayground/game/draw/layout"
	"qplayground/game/run/numeral"
	"qplayground/maps/graph"
)

// A scene is the part of a graph that is drawn, with its words and their sizes.
type scene struct {
	states  []sceneState
	actions []sceneAction
	sizes   layout.Graph
	// note says what was left out, if anything.
	note string
	// wide and narrow are nil until they are asked for.
	wide, narrow *layout.Drawing
}

type sceneState struct {
	number int
	name   string
}

type sceneAction struct {
	// action is NoAction for an unfinished one that the MDP does not have yet.
	state, action int
	// name is cut to fit the arrow.
	name, fullName string
	outcomes       []sceneOutcome
	unfinished     bool
	total          float64 // of its chances
}

type sceneOutcome struct {
	graph.Outcome
	// index is its place among all the action's outcomes.
	index, next    int
	chance, reward string
}

// More than this cannot be read at once, and only one state's neighbourhood is drawn.
const (
	mostStatesDrawn      = 40
	mostArrowsDrawn      = 120
	mostArrowsOfOneState = 12
	mostLinesDrawn       = 260
	// These bound a neighbourhood.
	mostNearbyArrows = 8
	mostNearbyLines  = 16
)

// DrawsWhole reports whether a graph is small enough for all of it to be drawn.
func DrawsWhole(world *graph.World) bool {
	if world.States() > mostStatesDrawn || len(world.Transitions()) > mostLinesDrawn {
		return false
	}
	arrows := 0
	for state := range world.States() {
		arrows += world.Permitted(state).Len()
		if world.Permitted(state).Len() > mostArrowsOfOneState {
			return false
		}
	}
	return arrows <= mostArrowsDrawn
}

func wholeScene(world *graph.World, unfinished graph.Unfinished) *scene {
	s := &scene{}
	for state := range world.States() {
		s.include(world, state)
		position, placed := world.Position(state)
		s.sizes.States[state].Place, s.sizes.States[state].Placed = ink.Point(position), placed
	}
	for state := range world.States() {
		for _, action := range unfinished.ActionsOf(world, state) {
			s.addAction(world, state, action, len(action.Outcomes))
		}
	}
	return s
}

// nearbyScene has one state, one page of its actions, and in a column the states that they most likely lead to.
func nearbyScene(world *graph.World, unfinished graph.Unfinished, state, page int) *scene {
	s, all := &scene{}, unfinished.ActionsOf(world, state)
	s.include(world, state)
	actions := all[min(len(all), page*mostNearbyArrows):min(len(all), (page+1)*mostNearbyArrows)]
	outcomes, drawn := 0, 0
	for _, action := range actions {
		count := min(len(action.Outcomes), mostNearbyLines/len(actions))
		s.addAction(world, state, action, count)
		outcomes, drawn = outcomes+len(action.Outcomes), drawn+count
	}
	others := float64(len(s.states) - 1)
	for i := range s.sizes.States {
		s.sizes.States[i].Placed = true
		if i > 0 {
			s.sizes.States[i].Place = ink.Point{X: 1.6 + others/10, Y: 0.42 * (float64(i) - (others+1)/2)}
		}
	}
	s.note = fmt.Sprintf("Around %s: %d of %s", s.states[0].name, len(s.states), numeral.Plural(world.States(), "state"))
	if len(actions) < len(all) {
		s.note += fmt.Sprintf(", %d of its %d actions", len(actions), len(all))
	}
	if drawn < outcomes {
		s.note += fmt.Sprintf(", the likeliest %d of %s outcomes", drawn, numeral.Count(outcomes))
	}
	return s
}

// The type in a graph, before any zoom.
var (
	stateType   = ink.Style{Size: 14, Bold: true, Align: ink.Centre}
	actionType  = ink.Style{Size: 11.5, Align: ink.Centre}
	outcomeType = ink.Style{Size: 11.5}
	rewardType  = ink.Style{Size: 11.5, Bold: true}
)

// Longer names are cut short. An arrow's room for text goes up in steps, since each width is a shape of its own.
const (
	longestStateName = 110.0
	narrowestText    = 48.0
	textStep         = 8.0
	textWidths       = 7
	labelPadding     = 5.0
)

// find gives a state's index in the scene, or −1.
func (s *scene) find(state int) int {
	return slices.IndexFunc(s.states, func(shown sceneState) bool { return shown.number == state })
}

// findAction gives an action's index in the scene, or −1.
func (s *scene) findAction(state, action int) int {
	return slices.IndexFunc(s.actions, func(shown sceneAction) bool { return shown.state == state && shown.action == action })
}

// include adds a state if it is new, and gives its index.
func (s *scene) include(world *graph.World, state int) int {
	if at := s.find(state); at >= 0 {
		return at
	}
	name := stateType.Fit(world.StateName(state), longestStateName)
	s.states = append(s.states, sceneState{state, name})
	s.sizes.States = append(s.sizes.States, layout.State{
		Width: max(layout.StateHeight, math.Ceil(stateType.Width(name))+20), Badged: slices.Contains(world.Starts(), state),
	})
	return len(s.states) - 1
}

// addAction adds an action with some number of its likeliest outcomes.
func (s *scene) addAction(world *graph.World, state int, action graph.Action, count int) {
	name := actionType.Fit(action.Name, narrowestText+textStep*(textWidths-1)-textStep)
	s.sizes.TextWidth = max(s.sizes.TextWidth, narrowestText, textStep*math.Ceil(actionType.Width(name)/textStep+0.9))
	shown := sceneAction{state: state, action: action.Number, name: name, fullName: action.Name, unfinished: action.Unfinished, total: action.Total()}
	for i, outcome := range action.Outcomes {
		shown.outcomes = append(shown.outcomes, sceneOutcome{Outcome: outcome, index: i, next: world.Number(outcome.Next)})
	}
	sort.SliceStable(shown.outcomes, func(i, j int) bool { return shown.outcomes[i].Chance > shown.outcomes[j].Chance })
	shown.outcomes = shown.outcomes[:count]
	sizes := layout.Action{From: s.include(world, state)}
	for i := range shown.outcomes {
		o := &shown.outcomes[i]
		o.chance, o.reward = outcomeWords(o.Outcome, action.Unfinished)
		sizes.Outcomes = append(sizes.Outcomes, layout.Outcome{To: s.include(world, o.next), Chance: o.Chance, LabelWidth: o.labelWidth()})
	}
	s.actions, s.sizes.Actions = append(s.actions, shown), append(s.sizes.Actions, sizes)
}

// outcomeWords leaves out a chance of 1 and a reward of 0, as the textbooks do.
func outcomeWords(o graph.Outcome, unfinished bool) (chance, reward string) {
	if o.Reward != 0 || o.Noise != 0 {
		reward = numeral.Reward(o.Reward)
	}
	if o.Noise != 0 {
		reward += " ± " + numeral.Digits(o.Noise, 3)
	}
	if o.Chance != 1 || unfinished {
		chance = numeral.Digits(o.Chance, 3)
	}
	if chance != "" && reward != "" {
		chance += ", "
	}
	return chance, reward
}

func (o *sceneOutcome) labelWidth() float64 {
	if o.chance == "" && o.reward == "" {
		return 0
	}
	return math.Ceil(outcomeType.Width(o.chance)+rewardType.Width(o.reward)) + 2*labelPadding
}

// arranged is the scene's layout, for a wide space or a narrow one.
func (s *scene) arranged(narrow bool) *layout.Drawing {
	drawing := &s.wide
	if narrow {
		drawing = &s.narrow
	}
	if *drawing == nil {
		*drawing = recentLayouts.of(&s.sizes, narrow)
	}
	return *drawing
}

// recentLayouts spares boards side by side, undo and a returning agent from arranging the same thing again.
var recentLayouts layoutCache

type layoutCache struct {
	sync.Mutex
	drawings map[string]*layout.Drawing
}

const mostLayoutsKept = 64

func (c *layoutCache) of(sizes *layout.Graph, narrow bool) *layout.Drawing {
	c.Lock()
	defer c.Unlock()
	key := fmt.Sprint(*sizes, narrow)
	if c.drawings[key] == nil {
		if c.drawings == nil || len(c.drawings) == mostLayoutsKept {
			c.drawings = map[string]*layout.Drawing{}
		}
		c.drawings[key] = layout.Arrange(sizes, narrow)
	}
	return c.drawings[key]
}
