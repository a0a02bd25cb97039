package app

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"qplayground/game/course/lesson"
	"qplayground/maps/grid"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// UnlockDraft goes before a key or group, to name the homework dialog's check box for it.
const UnlockDraft = "unlock-"

var homeworkDefaults = map[string]string{"goal": lesson.Goals[0].Name, "budget": "20000"}

// HomeworkDraft is a field of the homework dialog, as typed or as it begins.
func (a *App) HomeworkDraft(name string) string {
	typed, given := a.Dialog.Drafts[name]
	switch doc := a.Document(); {
	case name == "vary" && (!given || typed == "seed"):
		return a.HomeworkGoal().Vary // a seed makes no difference where nothing is learned
	case given:
		return typed
	case name == "title":
		return "Homework: " + doc.Title()
	case name == "values" && a.HomeworkDraft("vary") == "gamma":
		return "0.75 0.8 0.85 0.9 0.95"
	}
	return homeworkDefaults[name]
}

// HomeworkGoal is the goal chosen in the homework dialog.
func (a *App) HomeworkGoal() lesson.Goal {
	return lesson.Goals[max(0, slices.IndexFunc(lesson.Goals, func(g lesson.Goal) bool { return g.Name == a.HomeworkDraft("goal") }))]
}

func (a *App) draftedHomework() (h lesson.Homework, err error) {
	h = lesson.Homework{
		Title: a.HomeworkDraft("title"), Text: a.HomeworkDraft("text"), Goal: a.HomeworkGoal(),
		Vary: strings.TrimPrefix(a.HomeworkDraft("vary"), "nothing"), Values: param.SplitList(a.HomeworkDraft("values")),
	}
	for name, ticked := range a.Dialog.Drafts {
		if key, found := strings.CutPrefix(name, UnlockDraft); found && ticked == "true" {
			h.Unlock = append(h.Unlock, key)
		}
	}
	slices.Sort(h.Unlock)
	typed := Args{"the budget": strings.ReplaceAll(a.HomeworkDraft("budget"), ",", ""), "the amount": cmp.Or(a.HomeworkDraft("amount"), "nothing")}
	if h.Goal.Learned {
		h.Budget, err = typed.whole("the budget", 1, lesson.MaxBudget)
	}
	if h.Goal.Amount != "" && err == nil {
		h.Amount, err = typed.number("the amount", -1e18, 1e18)
	}
	if h.Goal.NeedsCell && err == nil {
		if h.Cell, err = grid.ParseCell(a.HomeworkDraft("cell")); err != nil {
			err = errors.New("give the cell to reach as its row and column, such as 0, 3")
		} else {
			err = a.Run.World().CheckCell(h.Cell)
		}
		if len(h.Unlock) == 0 && err == nil {
			err = errors.New("let students change something, or they cannot steer the best policy")
		}
	}
	return h, err
}

// writeHomework turns the dialog's form into a task and its link, or with "save" hands that over as a file.
func (a *App) writeHomework(args Args) error {
	if a.Dialog.Name != "homework" {
		return errors.New("no homework is being set")
	}
	if args.has("save") {
		return a.handOver("homework.toml", "toml", []byte(a.Dialog.Drafts["task"]))
	}
	homework, err := a.draftedHomework()
	if err != nil {
		return err
	}
	task, err := homework.Write(a.Document())
	if err != nil {
		return err
	}
	a.Dialog.Drafts["task"], a.Dialog.Drafts["link"] = task.Text, link.Encode(task.Text)
	return nil
}
