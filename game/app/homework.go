package app

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"qplayground/game/course/lesson"
	"qplayground/maps/link"
	"qplayground/maps/param"
)

// UnlockDraft goes before a key or group, to name the homework dialog's check box for it.
const UnlockDraft = "unlock-"

var homeworkDefaults = map[string]string{"goal": lesson.Goals[0].Name}

// homeworkForm is the fields of the homework dialog. They are saved with the work, and so is the task that they made.
func (p *Piece) homeworkForm() map[string]string {
	if p.homework == nil {
		p.homework = map[string]string{}
	}
	return p.homework
}

var errNoHomework = errors.New("no homework has been made")

// HomeworkDraft is a field of the homework dialog, as typed or as it begins.
func (l *Lessons) HomeworkDraft(name string) string {
	typed, given := l.work.homeworkForm()[name]
	switch doc := l.work.Document(); {
	case name == "vary" && (!given || typed == "seed"):
		return l.HomeworkGoal().Vary // a seed makes no difference where nothing is learned
	case given:
		return typed
	case name == "title":
		return "Homework: " + doc.Title()
	case name == "values" && l.HomeworkDraft("vary") == "gamma":
		return "0.75 0.8 0.85 0.9 0.95"
	}
	return homeworkDefaults[name]
}

// HomeworkGoal is the goal chosen in the homework dialog.
func (l *Lessons) HomeworkGoal() lesson.Goal {
	return lesson.Goals[max(0, slices.IndexFunc(lesson.Goals, func(g lesson.Goal) bool { return g.Name == l.HomeworkDraft("goal") }))]
}

func (l *Lessons) draftedHomework() (h lesson.Homework, err error) {
	h = lesson.Homework{
		Title: l.HomeworkDraft("title"), Text: l.HomeworkDraft("text"), Goal: l.HomeworkGoal(),
		Vary: strings.TrimPrefix(l.HomeworkDraft("vary"), "nothing"), Values: param.SplitList(l.HomeworkDraft("values")),
	}
	for name, ticked := range l.work.homeworkForm() {
		if key, found := strings.CutPrefix(name, UnlockDraft); found && ticked == "true" {
			h.Unlock = append(h.Unlock, key)
		}
	}
	slices.Sort(h.Unlock)
	if h.Goal.Learned && strings.TrimSpace(l.HomeworkDraft("budget")) != "" {
		h.Budget, err = param.ParseWhole("the budget", strings.ReplaceAll(l.HomeworkDraft("budget"), ",", ""), 1, lesson.MaxBudget)
	}
	if h.Goal.Amount != "" && err == nil {
		h.Amount, err = param.ParseBetween("the amount", cmp.Or(l.HomeworkDraft("amount"), "nothing"), -1e18, 1e18)
	}
	if h.Goal.NeedsState && err == nil {
		h.State, err = l.stateToReach()
		if len(h.Unlock) == 0 && err == nil {
			err = errors.New("let students change something, or they cannot steer the optimal policy")
		}
	}
	return h, err
}

func (l *Lessons) stateToReach() (name string, err error) {
	world := l.run.World()
	state, err := world.StateNamed(l.HomeworkDraft("cell"))
	if err != nil {
		return "", fmt.Errorf("the state to reach: %w", err)
	}
	return world.StateName(state), nil
}

// makeHomework turns the dialog's form into a task, once every variant of it has been done.
func (l *Lessons) makeHomework() error {
	homework, err := l.draftedHomework()
	if err != nil {
		return err
	}
	doc, form, madeFrom, progress := l.work.Document(), maps.Clone(l.work.homeworkForm()), l.setupDigest(), 0.0
	j := &job{label: "Checking that every student can pass", progress: func() float64 { return progress }}
	l.jobs.start(j, func(pause func() bool) (any, error) {
		made, err := homework.Make(doc, pause, func(share float64) { progress = share })
		if err == nil {
			j.then = func() error { return l.keepHomework(made, form, madeFrom) }
		}
		return nil, err
	})
	return nil
}

// keepHomework puts the task with the form, if that and the set-up are still the ones that it was made from.
func (l *Lessons) keepHomework(task lesson.Made, checked map[string]string, madeFrom string) error {
	form := l.work.homeworkForm()
	if !maps.Equal(form, checked) || madeFrom != l.setupDigest() {
		return errors.New("the homework changed while it was being checked; press Make the link again")
	}
	form["task"], form["evidence"] = task.Text, task.Evidence
	form["ready"], form["made-from"] = "true", madeFrom
	l.work.keep()
	return nil
}

func (l *Lessons) setupDigest() string {
	doc := l.work.Document()
	return editsDigest(snapshot{doc: doc.Restarted()})
}

// HomeworkLink is the link to the task that was last made from this work, or "".
// It is stale if the world or the agents have changed since.
func (l *Lessons) HomeworkLink() (address string, stale bool) {
	form := l.work.homeworkForm()
	if form["task"] == "" {
		return "", false
	}
	return l.view.WebAddress() + link.Encode(form["task"]), form["made-from"] != l.setupDigest()
}

func (l *Lessons) tryHomework() error {
	task := l.work.homework["task"]
	if task == "" {
		return errNoHomework
	}
	l.library.Save()
	author := l.work.ID()
	if err := l.opener.open(task); err != nil {
		return err
	}
	l.work.TrialOf = author
	if author == "" {
		l.feedback.warn("Nothing can be saved here, so Undo is the way back to your homework's link.", Offer{})
	}
	return nil
}

func (l *Lessons) endTrial() error {
	if err := l.opener.openSaved(l.work.TrialOf); err != nil {
		return err
	}
	l.feedback.dismiss()
	l.view.showDialog(HomeworkDialog)
	return nil
}
