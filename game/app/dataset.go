package app

import (
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/maps/document"
	"qplayground/maps/param"
)

// setDatasetKey starts the run again if it was learning from the automatic log, which the key changes.
func (e *Editor) setDatasetKey(p *param.Param, value any) {
	if doc := e.work.Document(); doc.Log != nil || !run.UsesLog(&doc) {
		e.run.Annotate(p, value)
		return
	}
	doc := e.work.restarted()
	doc.Dataset = doc.Dataset.With(p.Key, value)
	e.work.rewrite(doc, 0, "before another dataset")
}

// record logs moves of the agent that is shown, as it is now.
func (e *Editor) record() error {
	doc := e.work.Document()
	dataset, err := e.view.current().Record(int(doc.Dataset.Number("log_size")), doc.Dataset.Number("log_epsilon"), doc.Seed())
	if err != nil {
		return err
	}
	return e.useLog(document.LogOf(e.run.World(), dataset))
}

func (e *Editor) recordDriven() {
	doc, agent := e.work.Document(), e.view.Agent
	j := &job{label: "Collecting your moves", exclusive: true}
	e.jobs.start(j, func(pause func() bool) (any, error) {
		log, err := run.Driven(doc, agent, pause)
		if log != nil {
			j.then = func() error { return e.useLog(log) }
		}
		return nil, err
	})
}

// useLog starts the run again if any of it was learned from the old log.
func (e *Editor) useLog(log *document.Log) error {
	doc, end := e.work.Document(), e.run.End()
	if run.UsesLog(&doc) {
		doc, end = e.work.restarted(), 0
	}
	doc.Log = log
	if err := doc.CheckSize(); err != nil {
		return err
	}
	e.work.rewrite(doc, end, "before another dataset")
	e.view.closeDialog()
	if log != nil {
		e.view.Tab, e.view.Folds["dataset"] = "agent", true
		e.feedback.inform("The dataset now has " + numeral.Plural(len(log.Moves), "move") + ". Offline Q-learning and IQL learn from it.")
	}
	return nil
}
