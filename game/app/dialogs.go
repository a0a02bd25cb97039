package app

import (
	"errors"
)

// A DialogName says which dialog is open.
type DialogName string

// The dialogs. The app opens the last four by itself, with what they need.
const (
	NoDialog       DialogName = ""
	OpenDialog     DialogName = "open"
	WorldsDialog   DialogName = "worlds"
	ShareDialog    DialogName = "share"
	KeepDialog     DialogName = "keep"
	ExportDialog   DialogName = "export"
	HelpDialog     DialogName = "help"
	SettingsDialog DialogName = "settings"
	LessonsDialog  DialogName = "lessons"
	HomeworkDialog DialogName = "homework"
	HandInDialog   DialogName = "hand-in"

	ImportDialog   DialogName = "import"
	TextDialog     DialogName = "text"
	FilesDialog    DialogName = "files"
	QuestionDialog DialogName = "question"
)

// A Dialog is the one that is open, and what it holds.
type Dialog struct {
	Name DialogName
	// Drafts are its fields and choices, by name.
	Drafts map[string]string
	// Import is how a foreign world or a log was read.
	Import *Importing
	// Files is the desktop's file chooser.
	Files Chooser
	// Question is what the question dialog asks.
	Question Question

	// fragment is the link to the work as the dialog opened.
	fragment string
}

// A Question is asked before something that the user may not want. Closing it does nothing.
type Question struct {
	Title, Text string
	// Answers begin with the one that loses least.
	Answers []Offer
}

func (v *View) showDialog(name DialogName) {
	if v.drafts[name] == nil {
		v.drafts[name] = map[string]string{}
	}
	v.Dialog = Dialog{Name: name, Drafts: v.drafts[name]}
	switch name {
	case HomeworkDialog:
		v.Dialog.Drafts = v.work.homeworkForm()
	case OpenDialog, WorldsDialog, LessonsDialog:
		v.library.Save()
		v.library.Refresh()
	case ShareDialog, KeepDialog, HandInDialog:
		v.playback.halt() // the link is to this very step
		v.library.Save()
		v.library.Refresh()
		v.Dialog.fragment = v.work.fragment()
		v.Dialog.Drafts["id"] = newEmbedID()
	}
}

func (v *View) closeDialog() { v.Dialog = Dialog{} }

func (v *View) ask(title, text string, answers ...Offer) {
	v.Dialog = Dialog{Name: QuestionDialog, Question: Question{title, text, answers}}
}

func (v *View) draft(name, value string) error {
	if v.Dialog.Drafts == nil {
		return errors.New("no dialog is open")
	}
	if name == "base" {
		v.typedBase = value
		v.library.shelf.Remember(name, value)
		return nil
	}
	v.Dialog.Drafts[name] = value
	if v.Dialog.Name == HomeworkDialog {
		v.work.keep()
	}
	return nil
}

// takePaste keeps pasted text from replacing the work behind a dialog, and reports whether one is open.
func (v *View) takePaste(text string) bool {
	if v.Dialog.Name == OpenDialog {
		v.Dialog.Drafts["source"] = text
	}
	return v.Dialog.Name != NoDialog
}
