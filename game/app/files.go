package app

import (
	"errors"

	"qplayground/game/app/host"
	"qplayground/game/draw/export"
	"qplayground/game/run"
)

// Files takes work out of the app and brings it in: the clipboard, downloads, and files on the desktop.
type Files struct {
	// Closed means that the desktop's window may go.
	Closed bool

	host       *host.Host
	run        *run.Run
	feedback   *Feedback
	jobs       *Jobs
	work       *Work
	library    *Library
	view       *View
	experiment *Experiment
	opener     *Opener
	editor     *Editor
}

func (f *Files) copy(text string) error {
	if f.host.Copy == nil {
		return errors.New("there is no clipboard here")
	}
	if err := f.host.Copy(text); err != nil {
		return err
	}
	f.feedback.inform("Copied.")
	return nil
}

// keep copies the link at once, so that one click is enough. If it cannot, the dialog has the link to select.
func (f *Files) keep() {
	f.view.showDialog(KeepDialog)
	address, _, _ := f.view.Shared()
	if f.copy(address) == nil {
		f.feedback.inform("The link is copied. Paste it somewhere safe.")
	}
}

func (f *Files) pick() error {
	if f.host.PickFile != nil {
		f.host.PickFile()
		return nil
	}
	return f.choose(Chooser{})
}

func (f *Files) export(name, format string) error {
	kind, err := export.Find(name, format)
	if err != nil {
		return err
	}
	drafts := f.view.Dialog.Drafts
	options, err := export.ParseOptions(drafts["size"], drafts["decimals"], drafts["smoothing"])
	if err != nil {
		return err
	}
	doc := f.work.Document()
	subject := export.Subject{Run: f.run, Text: f.work.Text, Theme: f.view.Theme(), Results: f.experiment.Results, Plot: f.experiment.plotted()}
	subject.Agent, subject.Options = f.view.Agent, options
	f.jobs.start(&job{label: "Exporting", exclusive: true}, func(pause func() bool) (any, error) {
		subject.Pause = pause
		data, err := kind.Write(subject, format)
		if err != nil || !pause() {
			return nil, err
		}
		return nil, f.handOver(kind.FileName(doc.Title(), format), format, data)
	})
	return nil
}

// handOver gives the user a file, or its text to copy where downloads may be blocked.
func (f *Files) handOver(name, format string, data []byte) error {
	switch {
	case f.host.Files != nil:
		return f.choose(Chooser{Saving: true, Name: name, data: data})
	case f.host.Download != nil && f.host.Download(name, data):
		f.feedback.inform("Downloaded " + name + ".")
	case export.IsText(format):
		f.view.Dialog = Dialog{Name: TextDialog, Drafts: map[string]string{"name": name, "text": string(data)}}
	default:
		return errors.New("this frame may block downloads; if none began, export an SVG, which can be copied as text, or open the playground in its own tab")
	}
	return nil
}

func (f *Files) saveHomework() error {
	task := f.work.homework["task"]
	if task == "" {
		return errNoHomework
	}
	return f.handOver("homework.toml", "toml", []byte(task))
}
