package panel

import (
	"cmp"
	"strconv"
	"strings"

	"qplayground/game/app"
	"qplayground/game/draw/export"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps/link"
)

// dialogs gives each dialog's title and contents.
var dialogs = map[app.DialogName]func(builder) (string, []*node){
	app.OpenDialog: builder.openDialog, app.ImportDialog: builder.importDialog, app.ShareDialog: builder.shareDialog,
	app.KeepDialog: builder.keepDialog, app.ExportDialog: builder.exportDialog, app.TextDialog: builder.textDialog,
	app.LessonsDialog: builder.lessonsDialog, app.HandInDialog: builder.handInDialog, app.HomeworkDialog: builder.homeworkDialog,
	app.HelpDialog: builder.helpDialog, app.FilesDialog: builder.filesDialog, app.SettingsDialog: builder.settingsDialog,
	app.QuestionDialog: builder.questionDialog, app.WorldsDialog: builder.worldsDialog,
}

func (b builder) dialog() *node {
	name := b.View.Dialog.Name
	if name == app.NoDialog {
		return nil
	}
	title, children := dialogs[name](b)
	// A notice behind a modal dialog could not be read or reached.
	n := b.Feedback.Notice
	message := column(text(control.Style(n.Tone), n.Text), row(offerButton("dialog-offer", n.Offer)))
	if label, progress, shown := b.Jobs.Status(); shown {
		message = row(text("", label+"…"), when(progress >= 0, progressBar(label, progress)), button("dialog-stop", "Stop", "Stop here.", app.Stop()))
	}
	dialog := group(control.Dialog, title, append([]*node{message}, children...)...)
	dialog.ID, dialog.Command = "dialog-"+string(name), does(app.ShowDialog(app.NoDialog))
	if name == app.ShareDialog || name == app.LessonsDialog || name == app.WorldsDialog {
		dialog.Style = control.Wide
	}
	return dialog
}

func (b builder) draft(kind control.Kind, name, label, help string) *node {
	return &node{
		Kind: kind, ID: "draft-" + name, Label: label, Help: help, Value: b.View.Dialog.Drafts[name], On: b.View.Dialog.Drafts[name] == "true",
		Command: func(value string) app.Command { return app.Draft(name, value) },
	}
}

func (b builder) settingsDialog() (string, []*node) {
	return "More", []*node{b.side(), b.timeline()}
}

func (b builder) questionDialog() (string, []*node) {
	question := b.View.Dialog.Question
	var answers []*node
	for i, answer := range question.Answers {
		answers = append(answers, button("answer-"+strconv.Itoa(i), answer.Label, "", app.Answer(answer.Command)))
	}
	answers[0].Style = control.Primary
	return question.Title, []*node{text("", question.Text), row(answers...)}
}

func readOnly(id, label, value string) *node {
	return &node{Kind: control.Area, Style: control.ReadOnly, ID: id, Label: label, Value: value}
}

// webAddress asks where the site is, if this copy of the playground cannot know.
func (b builder) webAddress() *node {
	field := b.draft(control.Field, "base", "Web address", "Where your copy of the site is. Without one, the link opens by pasting it into any copy.")
	field.Value = b.View.TypedWebAddress()
	field.Placeholder = "https://example.edu/playground/"
	return when(b.Host.BaseURL == "", styled(control.Wide, field))
}

func (b builder) linkToCopy(address, holds string) *node {
	return column(b.webAddress(), readOnly("link", "Link", address),
		row(styled(control.Primary, button("copy-link", "Copy link", "", app.Copy(address))), text(control.Soft, holds)),
		when(len(address) > 8000, text(control.Warn, "Some mail and chat programs cut a link this long. A file from Export is safer.")))
}

func (b builder) shareDialog() (string, []*node) {
	address, embed, tag := b.View.Shared()
	tagToCopy := column(readOnly("tag", "Tag", tag), row(button("copy-tag", "Copy tag", "", app.Copy(tag))))
	if b.View.WebAddress() == "" {
		tagToCopy = text(control.Soft, "An embed needs the web address. Type it above to get the tag.")
	}
	theme := b.draft(control.Choice, "theme", "Theme", "")
	theme.Options = []control.Option{{Value: "", Label: "The visitor's"}, {Value: "light", Label: "Light"}, {Value: "dark", Label: "Dark"}}
	choices := []*node{theme, b.draft(control.Check, "autoplay", "Start playing by itself", "")}
	for _, group := range link.Groups {
		choice := b.draft(control.Choice, group, strings.ToUpper(group[:1])+group[1:], "")
		choice.Options = []control.Option{{Value: "", Label: "Shown"}, {Value: "hide", Label: "Hidden"}}
		if group != "plot" {
			choice.Options = append(choice.Options, control.Option{Value: "lock", Label: "Locked"})
		}
		choices = append(choices, choice)
	}
	return "Share", []*node{
		b.linkToCopy(address, "It holds the world, the agents and the run up to step "+numeral.Count(b.Work.Document().Step)+"."),
		b.draft(control.Check, "present", "Open in the lecture view", ""),
		b.fold("embed", "Embed in a course page", append([]*node{
			tagToCopy,
			when(b.Host.BaseURL != "", &node{Kind: control.Preview, Label: "Preview of the embed", Value: embed}),
		}, choices...)...),
		when(!b.Work.InLesson(), row(dialogButton(app.HomeworkDialog, "Set as homework…", "Turn this set-up into a task that marks itself."))),
	}
}

func (b builder) exportDialog() (string, []*node) {
	var nodes []*node
	for _, kind := range export.Kinds {
		var buttons []*node
		for _, format := range kind.Formats {
			label := strings.ToUpper(format)
			if format == "py" {
				label = "Python"
			}
			buttons = append(buttons, button("export-"+kind.Name+"-"+format, label, kind.Label+" as "+label, app.Export(kind.Name, format)))
		}
		if (!kind.NeedsResults || b.Experiment.Results != nil) && (kind.Layer == "" || kind.Layer == b.Work.ViewKeys().Text("layer")) {
			nodes = append(nodes, group(control.Row, kind.Label, text("", kind.Label), spacer(), tight(buttons...)))
		}
	}
	return "Export", append(nodes, b.pictureOptions(), when(b.Host.Files != nil, row(button("save-as", "Save as…", "Save the world and its run under a new name.", app.SaveAs()))))
}

func (b builder) pictureOptions() *node {
	field := func(name, label, help string) *node {
		n := b.draft(control.Field, name, label, help)
		n.Placeholder = "automatic"
		return n
	}
	return b.fold("picture", "Size, decimals and smoothing of pictures",
		field("size", "Size", "In pixels, such as 1920x1080, or a width alone."),
		field("decimals", "Decimals", "For every value on the board."),
		field("smoothing", "Smoothing", "How many episodes the run's curve averages. 1 is none."))
}

func (b builder) textDialog() (string, []*node) {
	return b.View.Dialog.Drafts["name"], []*node{
		text(control.Soft, "This frame may block downloads. If none began, copy the text into a file."),
		readOnly("exported", "Contents", b.View.Dialog.Drafts["text"]),
		row(button("copy-text", "Copy", "", app.Copy(b.View.Dialog.Drafts["text"]))),
	}
}

func (b builder) filesDialog() (string, []*node) {
	c := &b.View.Dialog.Files
	name := &node{Kind: control.Field, Style: control.Wide, ID: "file-name", Label: "Name or path", Value: c.Name, Command: app.Browse}
	title, nodes := "Open a file", []*node{name}
	if c.Saving {
		save := &node{Kind: control.Button, Style: control.Primary, ID: "write-file", Label: "Save", Command: app.WriteFile}
		if c.Replacing {
			save.Label = "Replace it"
		}
		name.Submit = save.ID
		title, nodes = "Save", append(nodes, when(c.Replacing, text(control.Warn, "There is already a file with that name.")),
			row(save))
	} else {
		// Leaving the field, for Escape or for an entry below, must not open what is half typed.
		browse := func(typed string) app.Command { return app.Browse(cmp.Or(typed, c.Name)) }
		open := &node{Kind: control.Button, Style: control.Primary, ID: "open-named", Label: "Open", Command: browse}
		name.Command, name.Submit = app.NameFile, open.ID
		nodes = append(nodes, row(open))
	}
	nodes = append(nodes, text(control.Heading, c.Folder))
	const most = 300
	for _, entry := range append([]string{"../"}, c.Entries[:min(len(c.Entries), most)]...) {
		nodes = append(nodes, row(styled(control.Quiet, button("entry-"+entry, entry, "", app.Browse(entry)))))
	}
	return title, append(nodes, when(len(c.Entries) > most, text(control.Soft, "There are more; type a name to reach them.")))
}

func (b builder) boardHelp() (paragraphs []*node, keys [][]string) {
	paragraphs, keys = b.graphHelp()
	if paragraphs != nil {
		return paragraphs, keys
	}
	return []*node{
		text("", "Each cell is a state, named by its (row, column), and each arrow is an action. Its number and colour are its Q-value: the return that the agent expects from taking it. Yellow is high, purple is low, and red with a bar is far below the rest."),
		text("", "The large, outlined arrow is the action with the highest Q-value; a hollow one has never been tried. A policy is a rule for choosing actions, and the greedy policy always takes the highest. The thin line is its route from the start. An episode ends at a terminal state, which has a double border. Zoom in to see every number."),
		text("", "Draw while it learns: the agent keeps what it knows and adapts. Select a cell to set its reward or read its numbers. To zoom, pinch or hold Ctrl and scroll; drag to pan."),
	}, boardKeys
}

func (b builder) helpDialog() (string, []*node) {
	paragraphs, onBoard := b.boardHelp()
	keys := &node{Kind: control.Table, ID: "shortcuts", Label: "Keyboard shortcuts", Options: headings("Key", "Does"), Rows: onBoard}
	for _, shortcut := range shortcuts {
		if shortcut.does != "" {
			keys.Rows = append(keys.Rows[:len(keys.Rows):len(keys.Rows)], []string{shortcut.shown, shortcut.does})
		}
	}
	keys.Rows = append(keys.Rows, lectureKeys...)
	singleKeys := &node{
		Kind: control.Check, ID: "single-keys", Label: "Single-key shortcuts", On: b.View.SingleKeys(),
		Help:    "Switch them off if you speak to your computer, or press them by accident.",
		Command: func(sent string) app.Command { return app.AllowSingleKeys(sent == "true") },
	}
	return "Help", append(paragraphs,
		when(!b.View.Lecture.On, row(withIcon("expand", button("present", "Lecture view", presentHelp, app.Present())))),
		singleKeys,
		keys)
}
