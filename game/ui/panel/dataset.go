package panel

import (
	"qplayground/game/app"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
)

// datasetMatters reports whether an agent learns from the dataset, or the user has supplied one.
func (b builder) datasetMatters() bool {
	return run.NeedDataset(b.Run.Setup().Agents...) || b.Run.Document().Log != nil
}

func (b builder) datasetFold() *node {
	if !b.datasetMatters() || b.View.Hidden("log_size") && b.View.Hidden("log_epsilon") {
		return nil
	}
	doc := b.Run.Document()
	about := "Offline learners use a log of a trained Q-learner, unless you record or import your own. " +
		"To record another learner, add it with + Compare and train it."
	if doc.Log != nil {
		about = "Offline learners use your log of " + numeral.Plural(len(doc.Log.Moves), "move") + ". The two settings apply to the next recording."
	}
	name := "dataset"
	if b.Current().Settings().NeedsDataset() {
		name = "dataset-in-use" // which starts open
	}
	return b.fold(name, "Dataset for offline learning",
		text(control.Soft, about), b.setting("log_size", doc.Dataset, nil), b.setting("log_epsilon", doc.Dataset, nil),
		when(!b.View.Hidden("dataset"), row(
			button("record", "Record this agent", "Log moves of this agent as it is now, exploring as set above.", app.Record()),
			button("record-driven", "Use my moves", "Log the moves that were driven by hand in this run.", app.RecordDriven()),
			button("import-log", "Import CSV…", "Columns: state, action, reward, next_state, terminated.", app.PickFile()),
			button("export-log", "Export CSV", "Save the dataset.", app.Export("dataset", "csv")),
			when(doc.Log != nil, button("forget-log", "Discard", "Go back to the automatic log.", app.ImportLog(""))))))
}
