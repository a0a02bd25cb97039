package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"qplayground/game/run"
	"qplayground/maps"
	"qplayground/maps/document"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// Limits on what a lesson can ask for.
const (
	MaxSteps  = 50
	MaxBudget = 100_000_000
	MaxSeeds  = 1000
)

const (
	defaultBudget = 100_000
	lastEdition   = 1_000_000
	// A prediction may be rounded to two decimals.
	predictionsWithin = 0.005
)

// Parse reads a document whose [lesson] table has steps.
func Parse(text string) (*Lesson, error) {
	_, progress, err := decode(text, nil)
	if err == nil && progress == nil {
		err = errors.New("this document has no [[lesson.steps]]")
	}
	if err != nil {
		return nil, err
	}
	return progress.Lesson, nil
}

func parseLesson(t *param.Table, base document.Document, text string) *Lesson {
	l := &Lesson{Title: base.Title(), Summary: base.Top.Text("description"), Written: text, Text: param.WithoutComments(text)}
	vary := t.Table("vary")
	l.variations = parseVariations(vary)
	base.Top = base.Top.With("description", nil)
	tables := t.Tables("steps")
	t.Finish()
	if len(tables) == 0 || len(tables) > MaxSteps {
		t.Fail("steps", fmt.Errorf("a lesson needs 1 to %d [[lesson.steps]], not %d", MaxSteps, len(tables)))
	}
	for _, table := range tables {
		base = parseBase(table, base)
		if t.Err() != nil {
			break
		}
		l.Steps = append(l.Steps, l.parseStep(table, base))
	}
	for _, v := range l.variations {
		if t.Err() == nil && param.Key(v.key).Scope == param.InWorld && !slices.ContainsFunc(l.Steps, (*Step).onGrid) {
			vary.Fail(v.key, fmt.Errorf("%s cannot vary: it is a setting of grids, and no step has a grid", v.key))
		}
	}
	return l
}

func (s *Step) onGrid() bool { return maps.InRows(s.setup.World) }

// parseBase reads the document that this step and the following ones start from.
func parseBase(t *param.Table, base document.Document) document.Document {
	var err error
	if name := t.Text("map"); name != "" {
		base, err = document.Builtin(name)
		t.Fail("map", err)
	} else if t.Has("setup") {
		base, _ = document.DecodeTable(t.Table("setup")) // the table keeps the error
	}
	return base
}

func parseVariations(t *param.Table) (variations []variation) {
	for _, key := range t.Keys() {
		p, err := param.Find(key)
		typed := t.Take(key)
		values, _ := typed.([]any)
		switch {
		case err != nil:
		case p.Key != "seed" && !run.Sweepable(p):
			err = fmt.Errorf("%s cannot vary; choose the seed, or an agent or world key with one value", p.Key)
		case len(values) == 0 && (p.Key != "seed" || typed != "any"):
			err = errors.New(`vary lists each key's values, as in gamma = [0.8, 0.9], or says seed = "any"`)
		}
		for i := 0; err == nil && i < len(values); i++ {
			_, err = p.Parse(values[i])
		}
		t.Fail(key, err)
		if err == nil {
			variations = append(variations, variation{p.Key, values})
		}
	}
	return variations
}

func (l *Lesson) parseStep(t *param.Table, base document.Document) *Step {
	s := &Step{Text: strings.TrimSpace(t.Text("text")), Why: strings.TrimSpace(t.Text("why")), setup: base}
	s.Name, s.Since = parseName(t, l.stepNames()), int(t.Whole("since", 1, lastEdition, 1))
	settings := parseSettings(t.Table("set"))
	t.Fail("set", apply(&s.setup, settings))
	s.setup.Step = t.Whole("at", 0, MaxBudget, s.setup.Step)
	s.Controls = parseControls(t, s.setup.World)
	parseTask(t, s)
	if s.Predict != nil && s.Show == nil {
		s.hideAnswer(settings)
	}
	for _, table := range t.Tables("hints") {
		s.Hints = append(s.Hints, parseHint(table, s))
	}
	t.Fail("text", checkBraces(s.Text))
	t.Fail("why", checkBraces(s.Why))
	t.Finish()
	if s.Text == "" {
		t.Fail("text", errors.New("every step needs a text"))
	}
	s.Text += l.unstatedNumbers(s)
	return s
}

func parseSettings(t *param.Table) (settings []setting) {
	for _, key := range t.Keys() {
		settings = append(settings, setting{key, t.Take(key)})
	}
	return settings
}

func parseControls(t *param.Table, world maps.World) Controls {
	known := slices.Concat(link.Groups, moreGroups, param.KeyNames())
	c := Controls{
		Show: words(t, "show", known), Hide: words(t, "hide", known), Unlock: words(t, "unlock", known),
		Draw: words(t, "draw", []string{"wall", "goal", "pit", "cliff"}), Tab: "agent",
	}
	if tabs := words(t, "tab", []string{"agent", "world", "experiment", "table"}); len(tabs) > 0 {
		c.Tab = tabs[0]
	}
	if len(c.Draw) == 0 {
		c.Draw = nil
	}
	if t.Has("select") {
		c.Select = document.TakeState(t, "select", world)
	}
	return c
}

// texts takes a list of texts, or a single one. It is nil only if the key is absent.
func texts(t *param.Table, key string) []string {
	typed := t.Take(key)
	if typed == nil {
		return nil
	}
	items, isList := typed.([]any)
	if !isList {
		items = []any{typed}
	}
	list := []string{}
	for _, item := range items {
		list = append(list, param.Show(item))
	}
	return list
}

func words(t *param.Table, key string, known []string) []string {
	list := texts(t, key)
	for _, word := range list {
		if !slices.Contains(known, word) {
			t.Fail(key, fmt.Errorf("%s cannot name %s%s", key, param.Quote(word), param.Suggest(word, known)))
		}
	}
	return list
}

func parseTask(t *param.Table, s *Step) {
	kinds := slices.DeleteFunc([]string{"predict", "choose", "reach"}, func(key string) bool { return !t.Has(key) })
	if len(kinds) > 1 {
		t.Fail(kinds[1], fmt.Errorf("a step has one task, so not both %s and %s", kinds[0], kinds[1]))
	}
	if typed := t.Take("predict"); typed != nil {
		measure, err := parseMeasure(param.Show(typed), s.setup.World, false)
		t.Fail("predict", err)
		s.Predict, s.After, s.Within = &measure, t.Whole("after", 0, MaxBudget, 0), predictionsWithin
	}
	for _, table := range t.Tables("choose") {
		name := parseName(table, s.choiceNames())
		s.Choices = append(s.Choices, Choice{Name: name, Text: table.Text("text"), Hint: table.Text("hint"), Right: table.Flag("right")})
		table.Finish()
	}
	if s.Choices != nil && !slices.ContainsFunc(s.Choices, func(c Choice) bool { return c.Right }) {
		t.Fail("choose", errors.New("one of the answers to choose from needs right = true"))
	}
	if goals := texts(t, "reach"); len(goals) > 0 {
		parseGoals(t, s, goals)
	}
	if within, ok := t.Parse("within", &param.Param{Key: "within", Default: 0.0, Max: math.MaxFloat32}).(float64); ok {
		s.Within = within
	}
}

func parseGoals(t *param.Table, s *Step, goals []string) {
	learns := false
	for _, typed := range goals {
		goal, err := parseCondition(typed, s.setup.World, false)
		t.Fail("reach", err)
		s.Reach, learns = append(s.Reach, goal), learns || goal.Left.learned() || goal.Right.learned()
	}
	if s.setup.Step > 0 || slices.ContainsFunc(s.setup.Changes, func(c document.Change) bool { return !c.Scheduled }) {
		t.Fail("reach", errors.New("a step with a result to reach must start at step 0, with only scheduled changes"))
	}
	if learns {
		s.Budget, s.Seeds = t.Whole("budget", 1, MaxBudget, defaultBudget), int(t.Whole("seeds", 1, MaxSeeds, 0))
		s.Need = int(t.Whole("need", 1, float64(cmp.Or(s.Seeds, 1)), int64(s.Seeds)))
	} else if t.Has("budget") || t.Has("seeds") {
		t.Fail("reach", errors.New("this goal asks nothing of the learner, so it takes no budget or seeds"))
	}
}

func parseHint(t *param.Table, s *Step) Hint {
	hint := Hint{Say: t.Text("say"), set: parseSettings(t.Table("set"))}
	altered := s.setup
	t.Fail("set", apply(&altered, hint.set))
	if typed := t.Text("when"); typed != "" {
		condition, err := parseCondition(typed, s.setup.World, s.Predict != nil)
		t.Fail("when", err)
		hint.When = &condition
	}
	t.Finish()
	return hint
}
