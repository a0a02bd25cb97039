package app

import (
	"errors"
	"maps"

	"qplayground/game/app/source"
	"qplayground/maps/importer"
)

// Importing is a foreign world or a log, as the import dialog shows it.
type Importing struct {
	*importer.Result
	// Preview means that the text raised a question, and nothing has been opened or replaced yet.
	Preview bool
	// Asked has the question about each symbol. One that is answered stays, so that the dialog keeps its order.
	Asked map[string]string

	text, file  string
	corrections map[string]string
}

// Correct reads the text again with one reading changed.
func (i Importing) Correct(symbol, meaning string) Command {
	i.corrections = with(i.corrections, symbol, meaning)
	return i.command("correct", func(a *App) error {
		if i.Format == importer.LogOfMoves {
			return a.Editor.readLog(i)
		}
		return a.Opener.correct(i)
	})
}

// Accept takes the answers that the preview shows.
func (i Importing) Accept() Command {
	for _, reading := range i.Questions() {
		i.corrections = with(i.corrections, reading.Symbol, reading.Meaning)
	}
	i.Preview = false
	return i.command("accept", func(a *App) error {
		var err error
		if i.Format == importer.LogOfMoves {
			err = a.Editor.readLog(i)
		} else {
			err = a.Opener.readWorld(i)
		}
		// An answer can raise another question.
		if shown := a.View.Dialog.Import; err == nil && shown != nil && !shown.Preview {
			a.View.closeDialog()
		}
		return err
	})
}

// command is locked as importing the text was.
func (i Importing) command(name string, run func(*App) error) Command {
	first := Import(i.text)
	return Command{name, first.effect, first.guard, run}
}

func with(texts map[string]string, key, text string) map[string]string {
	next := map[string]string{}
	maps.Copy(next, texts)
	next[key] = text
	return next
}

// showImport opens the dialog on how a text was read.
func (v *View) showImport(i Importing, result *importer.Result) {
	i.Result = result
	for _, reading := range result.Questions() {
		i.Preview, i.Asked = true, with(i.Asked, reading.Symbol, reading.Question)
	}
	v.Dialog = Dialog{Name: ImportDialog, Import: &i}
}

// previewed shows the question if the error is one, and otherwise returns the error.
func (v *View) previewed(i Importing, err error) error {
	unanswered, isUnanswered := errors.AsType[*importer.Unanswered](err)
	if !isUnanswered {
		return err
	}
	v.showImport(i, unanswered.Preview)
	return nil
}

// importText is open for what the user picks, pastes or drops. The file's name may be "".
func (o *Opener) importText(text, file string) error {
	return o.readWorld(Importing{text: text, file: file})
}

func (o *Opener) readWorld(i Importing) error {
	opened, err := source.Open(i.text, i.corrections)
	if err != nil {
		return o.view.previewed(i, err)
	}
	opened.NameAfter(i.file)
	o.show(opened)
	delete(o.view.drafts[OpenDialog], "source")
	if opened.Map == "" && opened.Progress == nil && opened.Import == nil && i.file == "" {
		o.work.drop("as it was pasted") // there may be nowhere else to get it from again
	}
	if opened.Import != nil {
		o.work.keep()
		o.view.showImport(i, opened.Import)
	} else if o.feedback.Notice.Text == "" {
		o.feedback.offer(o.feedback.Announcement, "Undo", Undo())
	}
	return nil
}

// correct changes the preview, or the world if that is open already.
func (o *Opener) correct(i Importing) error {
	opened, err := source.Open(i.text, i.corrections)
	if err != nil {
		return o.view.previewed(i, err)
	}
	if !i.Preview {
		opened.NameAfter(i.file)
		o.work.replace(opened.Document, 0)
		o.work.keep()
	}
	o.view.showImport(i, opened.Import)
	return nil
}

// importLog takes a dataset as CSV, or with no text goes back to the automatic one.
func (e *Editor) importLog(csv string) error {
	if csv == "" {
		return e.useLog(nil)
	}
	return e.readLog(Importing{text: csv})
}

// readLog shows the dialog only if there is something to ask or to say.
func (e *Editor) readLog(i Importing) error {
	result, err := importer.ReadLog(i.text, e.work.Document(), i.corrections)
	if err != nil {
		return e.view.previewed(i, err)
	}
	if !i.Preview {
		if err := e.useLog(result.Document.Log); err != nil {
			return err
		}
	}
	if len(result.Notes)+len(result.Readings) > 0 {
		e.view.showImport(i, result)
	}
	return nil
}
