package app

import (
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/maps/document"
)

// record logs moves of the agent that is shown, as it is now.
func (a *App) record(Args) error {
	doc := a.Document()
	dataset, err := a.Current().Record(int(doc.Dataset.Number("log_size")), doc.Dataset.Number("log_epsilon"), doc.Seed())
	if err != nil {
		return err
	}
	return a.useLog(document.LogOf(a.Run.World(), dataset))
}

func (a *App) recordDriven(Args) error {
	doc, agent := a.Document(), a.Agent
	j := &job{label: "Collecting your moves", exclusive: true}
	a.start(j, func(pause func() bool) (any, error) {
		log, err := run.Driven(doc, agent, pause)
		if log != nil {
			j.then = func() error { return a.useLog(log) }
		}
		return nil, err
	})
	return nil
}

// importLog takes a dataset as CSV, or with no text goes back to the automatic one.
func (a *App) importLog(args Args) error {
	if args.text("value") == "" {
		return a.useLog(nil)
	}
	log, err := document.ParseLog(args.text("value"))
	if err != nil {
		return err
	}
	if err := log.Fits(a.Run.World()); err != nil {
		return err
	}
	return a.useLog(log)
}

func (a *App) useLog(log *document.Log) error {
	doc := a.Document()
	doc.Log = log
	if err := a.changeDataset(doc); err != nil {
		return err
	}
	if a.Dialog = (Dialog{}); log != nil {
		a.Tab, a.Folds["dataset"] = "agent", true
		a.inform("The dataset now has " + numeral.Plural(len(log.Moves), "move") + ". Offline Q-learning and IQL learn from it.")
	}
	return nil
}

// changeDataset starts the run again if any of it was learned from the old log.
func (a *App) changeDataset(doc document.Document) error {
	if err := doc.CheckSize(); err != nil {
		return err
	}
	if run.UsesLog(&doc) {
		a.startAgain(doc)
		return nil
	}
	a.remember(true)
	a.replace(doc, a.Run.End())
	a.touch()
	return nil
}

// startAgain learns afresh from a changed document, as one step of undo.
func (a *App) startAgain(doc document.Document) {
	if a.history.current == nil {
		a.remember(true)
	}
	if a.history.inGesture {
		a.history.current = a.history.past[len(a.history.past)-1]
		a.history.current.whole = true
	}
	a.replace(doc.Restarted(), 0)
	a.touch()
}
