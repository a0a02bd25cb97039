package lesson

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"qplayground/game/run/numeral"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// budgets are tried in turn for homework that names none.
var budgets = []int64{20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000, 2_000_000, 5_000_000}

// Learning from some seeds fails, so homework shares out only seeds from which it has been seen to work.
const (
	wantedSeeds = 100
	fewestSeeds = 5
	// The search ends when fewer than one seed in rarestSeed works.
	rarestSeed = 40
	// A budget is tried on pilotSeeds seeds, and is ample if amplePasses of them work.
	pilotSeeds, amplePasses = 8, 2
	// stageEffort limits the choice of a budget, and then of seeds; see [solver.effort].
	stageEffort = 5000
)

// A Made homework is one that every student can pass.
type Made struct {
	*Lesson
	// Evidence tells the instructor how that was shown.
	Evidence string
}

// A maker holds the state of [Homework.Make].
type maker struct {
	Homework
	solver
	doc    document.Document
	lesson *Lesson
	report func(progress float64)
}

// Make sets the homework on a document, or refuses if it cannot show that every
// variant can be done. Pause is as in [Lesson.Judge], and progress goes from 0 to 1.
func (h Homework) Make(doc document.Document, pause func() bool, report func(progress float64)) (Made, error) {
	m := &maker{Homework: h, solver: solver{pause: pause}, doc: doc, report: report}
	if h.Vary == "seed" {
		m.Values = nil
	}
	tried := budgets
	if h.Budget > 0 || !h.Goal.Learned {
		tried = []int64{h.Budget}
	}
	if err := m.useBudget(tried[0]); err != nil {
		return Made{}, err
	}
	var evidence string
	var err error
	switch {
	case m.step.Predict != nil:
		evidence, err = m.checkAnswers()
	case h.Vary == "seed":
		evidence, err = m.chooseSeeds(tried)
	default:
		evidence, err = m.solveVariants(tried)
	}
	if !pause() {
		err = errors.New("making the homework was stopped")
	}
	if err != nil {
		return Made{}, err
	}
	return Made{m.lesson, evidence}, nil
}

func (m *maker) useBudget(budget int64) (err error) {
	m.Budget = budget
	m.lesson, err = m.write(m.doc)
	if err != nil {
		return err
	}
	m.step = m.lesson.Steps[0]
	m.solver.tweaks = m.Homework.tweaks(m.step, m.pause)
	return nil
}

// variant is the set-up for one value of the varied key, as [Lesson.Setup] gives it.
func (m *maker) variant(value string) document.Document {
	doc := m.step.setup
	if m.Vary != "" {
		_ = doc.Override(m.Vary, value)
	}
	return doc
}

// variants has one empty value if nothing varies.
func (m *maker) variants() []string {
	if m.Vary == "" {
		return []string{""}
	}
	return m.Values
}

func (m *maker) describe(value string) string {
	if m.Vary == "" || m.Vary == "seed" {
		return ""
	}
	return " for " + param.Key(m.Vary).Label + " = " + value
}

func (m *maker) checkAnswers() (string, error) {
	for i, value := range m.variants() {
		m.report(float64(i) / float64(len(m.variants())))
		truth := &subject{doc: m.variant(value), pause: m.pause}
		if answer := truth.measure(m.step.Predict); math.IsNaN(answer) || math.IsInf(answer, 0) {
			return "", fmt.Errorf("the start has no finite value%s, so nobody could give it; use a γ below 1", m.describe(value))
		}
	}
	return "Every student's question has an answer.", nil
}

// solveVariants takes the first budget with which every variant can be done.
func (m *maker) solveVariants(budgets []int64) (string, error) {
	values, failed := m.variants(), ""
	for stage, budget := range budgets {
		if m.effort > stageEffort {
			break
		}
		if err := m.useBudget(budget); err != nil {
			return "", err
		}
		var way solution
		found := true
		for i := 0; found && i < len(values); i++ {
			m.report((float64(stage) + float64(i)/float64(len(values))) / float64(len(budgets)))
			way, found = m.search(m.variant(values[i]))
			failed = values[i]
		}
		if found {
			return fmt.Sprintf("Every student can pass. It was done%s%s %v.", m.describe(failed), m.inBudget(), way), nil
		}
	}
	return "", m.refusal(failed)
}

func (m *maker) inBudget() string {
	if !m.Goal.Learned {
		return ""
	}
	return " in " + numeral.Plural(m.Budget, "step")
}

func (m *maker) refusal(value string) error {
	advice := "let students change more"
	if m.Goal.Learned {
		advice = "choose an easier goal, give a larger budget, or let students change more, such as α and ε"
	}
	if !m.step.Locks("grid") && !m.step.onGrid() {
		advice += ". Only a grid's drawing is tried, so a task that needs this world redrawn must be written as a lesson"
	}
	return fmt.Errorf("students could not be shown to pass%s. A try%s fell short: %s To mend it, %s", m.describe(value), m.inBudget(), m.shortfall, advice)
}

// chooseBudget takes the first that is ample, or else the one that works from most seeds.
func (m *maker) chooseBudget(budgets []int64) (solution, error) {
	var best solution
	bestBudget, mostPasses := budgets[0], 0
	for stage, budget := range budgets {
		if m.effort > stageEffort || mostPasses >= amplePasses {
			break
		}
		if err := m.useBudget(budget); err != nil {
			return nil, err
		}
		for _, way := range m.waysToTry() {
			passes := 0
			for seed := range pilotSeeds {
				m.report(max(float64(stage)/float64(len(budgets)), min(1, float64(m.effort)/stageEffort)) / 2)
				passes += int(oneIf(m.attempt(m.variant(strconv.Itoa(seed+1)), way) == 0))
			}
			if passes > mostPasses {
				best, bestBudget, mostPasses = way, budget, passes
			}
			if passes >= amplePasses {
				break
			}
		}
	}
	return best, m.useBudget(bestBudget)
}

// waysToTry begins with changing nothing, which is what students try first.
func (m *maker) waysToTry() []solution {
	ways := []solution{nil}
	for _, seed := range []string{"1", "2"} {
		if len(m.solver.tweaks) == 0 {
			break
		}
		if way, _ := m.search(m.variant(seed)); way != nil {
			return append(ways, way)
		}
	}
	return ways
}

func (m *maker) chooseSeeds(budgets []int64) (string, error) {
	way, err := m.chooseBudget(budgets)
	if err != nil {
		return "", err
	}
	var seeds []string
	tried, began := 0, m.effort
	for m.pause() && len(seeds) < wantedSeeds && tried < rarestSeed*(len(seeds)+1) {
		spent := min(1, float64(m.effort-began)/stageEffort)
		// However slow the runs are, the fewest seeds are sought for as long as they keep coming.
		if spent == 1 && (len(seeds) >= fewestSeeds || tried >= pilotSeeds*(len(seeds)+1)) {
			break
		}
		m.report(0.5 + max(spent, float64(len(seeds))/wantedSeeds)/2)
		tried++
		if seed := strconv.Itoa(tried); m.attempt(m.variant(seed), way) == 0 {
			seeds = append(seeds, seed)
		}
	}
	if len(seeds) < fewestSeeds {
		return "", m.refusal("")
	}
	m.Values = seeds
	evidence := fmt.Sprintf("Every student can pass. It was done%s %v from %d of %d seeds, and only those are shared out.", m.inBudget(), way, len(seeds), tried)
	return evidence, m.useBudget(m.Budget)
}
