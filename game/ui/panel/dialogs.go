package panel

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"qplayground/game/app"
	"qplayground/game/draw/export"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
)

func (b builder) dialog() *node {
	build, open := map[string]func() (string, []*node){
		"open": b.openDialog, "import": b.importDialog, "share": b.shareDialog, "export": b.exportDialog, "text": b.textDialog,
		"lessons": b.lessonsDialog, "hand-in": b.handInDialog, "homework": b.homeworkDialog, "help": b.helpDialog, "files": b.filesDialog, "settings": func() (string, []*node) { return "More", []*node{b.side(), b.timeline()} },
	}[b.Dialog.Name]
	if !open {
		return nil
	}
	title, children := build()
	// A notice behind a modal dialog could not be read or reached.
	n := b.Notice
	message := column(text(n.Tone, n.Text), when(n.Offer != "", row(button("dialog-offer", n.Offer, "", n.Command, n.Args))))
	if label, progress, shown := b.Job(); shown {
		message = row(text("", label+"…"), when(progress >= 0, progressBar(label, progress)), button("dialog-stop", "Stop", "Stop here.", "pause", app.Args{"anything": true}))
	}
	dialog := group(control.Dialog, title, append([]*node{message}, children...)...)
	dialog.ID, dialog.Command = "dialog-"+b.Dialog.Name, "dialog"
	if b.Dialog.Name == "share" || b.Dialog.Name == "lessons" {
		dialog.Style = control.Wide
	}
	return dialog
}

func (b builder) draft(kind control.Kind, name, label, help string) *node {
	return &node{
		Kind: kind, ID: "draft-" + name, Label: label, Help: help, Value: b.Dialog.Drafts[name], On: b.Dialog.Drafts[name] == "true",
		Command: "draft", Args: app.Args{"name": name}, Sends: "value",
	}
}

func (b builder) openDialog() (string, []*node) {
	paste := b.draft(control.Area, "source", "Paste a world or a link", "A FrozenLake, Berkeley or aima-python map, an ASCII maze, spreadsheet cells, a Moving AI map or a saved document.")
	paste.Placeholder = "S..#\n.#.G"
	nodes := []*node{
		paste,
		row(styled(control.Primary, button("import", "Open this text", "Read the text above.", "import", nil)),
			button("pick-file", "Choose a file…", "You can also drop a file on the window.", "pick-file", nil)),
	}
	if recent := b.Recent(); len(recent) > 0 {
		nodes = append(nodes, text(control.Heading, "Recent files"))
		for i, path := range recent {
			nodes = append(nodes, row(styled(control.Quiet, button("recent-"+strconv.Itoa(i), filepath.Base(path), path, "open-file", app.Args{"path": path}))))
		}
	}
	nodes = append(nodes, text(control.Heading, "My worlds"), when(len(b.Works) == 0, text(control.Soft, "Whatever you draw or change is kept here.")))
	for _, work := range b.Works {
		remove := iconButton("close", "Delete "+work.Title, "delete-work", app.Args{"id": work.ID})
		remove.ID += work.ID
		nodes = append(nodes, row(styled(control.Quiet, button("work-"+work.ID, work.Title, "Open this world.", "open-work", app.Args{"id": work.ID})),
			spacer(), text(control.Soft, ago(time.Since(time.UnixMilli(work.Saved)))), remove))
	}
	return "Open", nodes
}

func ago(age time.Duration) string {
	switch {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return numeral.Plural(int(age.Minutes()), "minute") + " ago"
	case age < 48*time.Hour:
		return numeral.Plural(int(age.Hours()), "hour") + " ago"
	}
	return numeral.Plural(int(age.Hours()/24), "day") + " ago"
}

func (b builder) importDialog() (string, []*node) {
	result, world := b.Dialog.Import, b.Run.World()
	nodes := []*node{text("", fmt.Sprintf("Read as %s, with %s and %s.", result.Format, numeral.Plural(world.Rows(), "row"), numeral.Plural(world.Cols(), "column")))}
	for _, note := range result.Notes {
		nodes = append(nodes, text(control.Soft, note))
	}
	for i, reading := range result.Readings[:min(len(result.Readings), 40)] {
		nodes = append(nodes, &node{
			Kind: control.Choice, ID: "reading-" + strconv.Itoa(i), Label: fmt.Sprintf("“%s” in %s", reading.Symbol, numeral.Plural(reading.Count, "cell")),
			Value: reading.Meaning, Options: options(reading.Choices), Command: "correct", Args: app.Args{"symbol": reading.Symbol}, Sends: "meaning",
		})
	}
	return "How it was read", append(nodes, row(spacer(), styled(control.Primary, button("import-done", "Done", "", "dialog", nil))))
}

func readOnly(id, label, value string) *node {
	return &node{Kind: control.Area, Style: control.ReadOnly, ID: id, Label: label, Value: value}
}

// webAddress asks where the site is, if this copy of the playground cannot know.
func (b builder) webAddress() *node {
	field := b.draft(control.Field, "base", "Web address", "Where your copy of the site is. Without one, the link opens by pasting it into any copy.")
	field.Value = b.TypedWebAddress()
	field.Placeholder = "https://example.edu/playground/"
	return when(b.Host.BaseURL == "", styled(control.Wide, field))
}

func (b builder) linkToCopy(address, holds string) *node {
	return column(b.webAddress(), readOnly("link", "Link", address),
		row(styled(control.Primary, button("copy-link", "Copy link", "", "copy", app.Args{"text": address})), text(control.Soft, holds)),
		when(len(address) > 8000, text(control.Warn, "Some mail and chat programs cut a link this long. A file from Export is safer.")))
}

func (b builder) shareDialog() (string, []*node) {
	address, embed, tag := b.Shared()
	tagToCopy := column(readOnly("tag", "Tag", tag), row(button("copy-tag", "Copy tag", "", "copy", app.Args{"text": tag})))
	if b.WebAddress() == "" {
		tagToCopy = text(control.Soft, "An embed needs the web address. Type it above to get the tag.")
	}
	theme := b.draft(control.Choice, "theme", "Theme", "")
	theme.Options = []control.Option{{Value: "", Label: "The visitor's"}, {Value: "light", Label: "Light"}, {Value: "dark", Label: "Dark"}}
	choices := []*node{theme, b.draft(control.Check, "autoplay", "Start playing by itself", "")}
	for _, group := range app.Groups {
		choice := b.draft(control.Choice, group, strings.ToUpper(group[:1])+group[1:], "")
		choice.Options = []control.Option{{Value: "", Label: "Shown"}, {Value: "hide", Label: "Hidden"}}
		if group != "plot" {
			choice.Options = append(choice.Options, control.Option{Value: "lock", Label: "Locked"})
		}
		choices = append(choices, choice)
	}
	return "Share", []*node{
		b.linkToCopy(address, "It holds the world, the agents and the run up to step "+numeral.Count(b.Document().Step)+"."),
		b.fold("embed", "Embed in a course page", append([]*node{
			tagToCopy,
			when(b.Host.BaseURL != "", &node{Kind: control.Preview, Label: "Preview of the embed", Value: embed}),
		}, choices...)...),
		when(!b.InLesson(), row(dialogButton("homework", "Set as homework…", "Turn this set-up into a task that marks itself."))),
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
			buttons = append(buttons, button("export-"+kind.Name+"-"+format, label, kind.Label+" as "+label, "export", app.Args{"kind": kind.Name, "format": format}))
		}
		if (!kind.NeedsResults || b.Experiment.Results != nil) && (kind.Layer == "" || kind.Layer == b.View().Text("layer")) {
			nodes = append(nodes, group(control.Row, kind.Label, text("", kind.Label), spacer(), tight(buttons...)))
		}
	}
	return "Export", append(nodes, when(b.Host.Files != nil, row(button("save-as", "Save as…", "Save the world and its run under a new name.", "save", app.Args{"as": true}))))
}

func (b builder) textDialog() (string, []*node) {
	return b.Dialog.Drafts["name"], []*node{
		text(control.Soft, "This frame may block downloads. If none began, copy the text into a file."),
		readOnly("exported", "Contents", b.Dialog.Drafts["text"]),
		row(button("copy-text", "Copy", "", "copy", app.Args{"text": b.Dialog.Drafts["text"]})),
	}
}

func (b builder) filesDialog() (string, []*node) {
	c := &b.Dialog.Files
	name := &node{Kind: control.Field, Style: control.Wide, ID: "file-name", Label: "Name or path", Value: c.Name, Command: "browse", Sends: "path"}
	title, nodes := "Open a file", []*node{name}
	if c.Saving {
		label := map[bool]string{false: "Save", true: "Replace it"}[c.Replacing]
		save := styled(control.Primary, button("write-file", label, "", "write-file", nil))
		name.Submit, save.Sends = save.ID, "path"
		title, nodes = "Save", append(nodes, when(c.Replacing, text(control.Warn, "There is already a file with that name.")),
			row(save))
	}
	nodes = append(nodes, text(control.Heading, c.Folder))
	const most = 300
	for i, entry := range append([]string{"../"}, c.Entries[:min(len(c.Entries), most)]...) {
		nodes = append(nodes, row(styled(control.Quiet, button("entry-"+strconv.Itoa(i), entry, "", "browse", app.Args{"path": entry}))))
	}
	return title, append(nodes, when(len(c.Entries) > most, text(control.Soft, "There are more; type a name to reach them.")))
}

func (b builder) helpDialog() (string, []*node) {
	keys := &node{Kind: control.Table, ID: "shortcuts", Label: "Keyboard shortcuts", Options: headings("Key", "Does"), Rows: boardKeys}
	for _, shortcut := range shortcuts {
		if shortcut.does != "" {
			keys.Rows = append(keys.Rows[:len(keys.Rows):len(keys.Rows)], []string{shortcut.shown, shortcut.does})
		}
	}
	return "Help", []*node{
		text("", "Each arrow is a Q-value: the reward that the agent expects from going that way and then acting well. Yellow is high and purple is low. The large, outlined arrow is the best it knows; a hollow one has never been tried."),
		text("", "Draw while it learns: the agent keeps what it knows and adapts. Select a cell to set its reward or read its numbers. To zoom, pinch or hold Ctrl and scroll; drag to pan."),
		keys,
	}
}
