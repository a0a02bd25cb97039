package panel

import (
	"fmt"

	"qplayground/game/app"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
)

func (b builder) datasetFold() *node {
	if b.View.Hidden("log_size") && b.View.Hidden("log_epsilon") {
		return nil
	}
	doc := b.Run.Document()
	about := "Offline learners use a log of a trained Q-learner, unless you record or import your own."
	if doc.Log != nil {
		about = "Offline learners use your log of " + numeral.Plural(len(doc.Log.Moves), "move") + ". The two settings apply to the next recording."
	}
	name := "dataset"
	if run.Offline(b.Run.Setup().Agents[b.View.Agent]) {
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

// batch explains a network's step. No one value is moved by a formula, so none is shown.
func (b builder) batch(e explainer) []*node {
	table := &node{Kind: control.Table, ID: "batch-samples", Label: "The batch", Options: headings("Move", "Reward", "Target", "Before", "After")}
	for _, s := range e.tape.Batch[:min(len(e.tape.Batch), mostListed)] {
		table.Rows = append(table.Rows, []string{
			e.pair(s.State, s.Action), numeral.Digits(s.Reward, 3), numeral.Digits(s.Target, 4), numeral.Digits(s.Before, 4), numeral.Digits(s.After, 4),
		})
	}
	status := b.Current().Network()
	return []*node{
		text(control.Soft, fmt.Sprintf("One gradient step pulled the network towards the targets of %s. Weights are shared, so values need not move by α δ, and others move too.",
			numeral.Plural(len(e.tape.Batch), "remembered move"))),
		when(e.tape.Refreshed, text(control.Info, "The target network was refreshed on this step.")),
		fact("Loss", numeral.Digits(e.tape.Loss, 4), "mean Huber loss, with errors in units of "+numeral.Value(status.Unit)),
		fact("Replay buffer", numeral.Plural(status.Buffered, "move"), "target network refreshed "+numeral.Plural(status.Refreshes, "time")),
		b.fold("batch-shown", "The batch", table, when(len(e.tape.Batch) > mostListed, text(control.Soft, fmt.Sprintf("The first %d are shown.", mostListed)))),
	}
}
