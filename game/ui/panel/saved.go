package panel

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"qplayground/game/app"
	"qplayground/game/app/shelf"
	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
)

func (b builder) openDialog() (string, []*node) {
	paste := b.draft(control.Area, "source", "Paste a world or a link", "A FrozenLake, Berkeley or aima-python map, an ASCII maze, spreadsheet cells, a Moving AI map or a saved document.")
	paste.Placeholder = "S..#\n.#.G"
	nodes := []*node{
		paste,
		row(styled(control.Primary, button("import", "Open this text", "Read the text above.", app.Import(paste.Value))),
			button("pick-file", "Choose a file…", "You can also drop a file on the window.", app.PickFile())),
	}
	if recent := b.Files.Recent(); len(recent) > 0 {
		nodes = append(nodes, text(control.Heading, "Recent files"))
		for i, path := range recent {
			nodes = append(nodes, row(styled(control.Quiet, button("recent-"+strconv.Itoa(i), filepath.Base(path), path, app.OpenFile(path)))))
		}
	}
	nodes = append(nodes, text(control.Heading, "My worlds"), when(len(b.Library.Works) == 0, text(control.Soft, "Whatever you draw or change is kept here.")))
	for _, work := range b.Library.Works {
		nodes = append(nodes, b.savedRow("work-", work, app.OpenSaved(work.ID), iconButton("close", "Delete "+work.Title, app.DeleteSaved(work.ID))))
	}
	return "Open", append(nodes, b.earlierVersions())
}

// earlierVersions lists what was replaced or deleted.
func (b builder) earlierVersions() *node {
	versions := b.Library.Earlier
	if len(versions) == 0 {
		return nil
	}
	rows := []*node{text(control.Soft, fmt.Sprintf("The last %d things that were replaced or deleted. Choose one to bring it back.", shelf.MostEarlier))}
	if b.View.Folds["earlier"] {
		for _, version := range versions {
			remove := iconButton("close", "Delete this version of "+version.Title+" for good", app.DeleteEarlier(version.ID))
			rows = append(rows, b.savedRow("earlier-", version, app.BringBack(version.ID), remove))
		}
	}
	return b.fold("earlier", "Earlier versions ("+strconv.Itoa(len(versions))+")", rows...)
}

const thumbnailSize = 64

func (b builder) savedRow(kind string, entry shelf.Entry, open app.Command, remove *node) *node {
	preview := b.Library.Preview(entry)
	var picture *node
	var facts []string
	if world := preview.World; world != nil {
		picture = &node{Kind: control.Picture, ID: "picture-" + kind + entry.ID, Label: "The board of " + entry.Title, Drawing: figure.ThumbnailOf(world, thumbnailSize)}
		facts = append(facts, figure.SizeWords(world), "step "+numeral.Count(preview.Step))
	}
	if p := preview.Progress; p != nil {
		facts = append(facts, strings.TrimPrefix(fmt.Sprintf("%s, %d of %d passed", p.Student, p.Passed(), p.Lesson.Tasks()), ", "))
	}
	if entry.Reason != "" {
		facts = append(facts, entry.Reason)
	}
	facts = append(facts, ago(time.Since(time.UnixMilli(entry.Saved))))

	words := column(row(button(kind+entry.ID, entry.Title, "Open this world.", open)), text(control.Soft, strings.Join(facts, " · ")))
	words.Grow = true
	remove.ID += entry.ID
	return tight(picture, words, remove)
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

// keepButton is an embed's way to take work away, and to start over. It appears with the first edit.
func (b builder) keepButton() *node {
	if !b.View.Display.Embed || !b.Work.HasEdits() && len(b.Library.Works)+len(b.Library.Earlier) == 0 {
		return nil
	}
	return tight(
		styled(control.Quiet, button("keep", "Keep", "Copy a link to your work, or save it as a file. A browser may not keep it here.", app.Keep())),
		styled(control.IconOnly, withIcon("reset", button("start-over", "Start over", "Start over: go back to the world as it was embedded.", app.StartOver()))))
}

func (b builder) keepDialog() (string, []*node) {
	address, _, _ := b.View.Shared()
	// An embed has no Open, so this is its way to what another tab or another student saved in it.
	var others []*node
	for _, work := range b.Library.Works {
		if b.View.Display.Embed && work.ID != b.Work.ID() {
			others = append(others, b.savedRow("work-", work, app.Resume(work.ID), iconButton("close", "Delete "+work.Title, app.DeleteSaved(work.ID))))
		}
	}
	return "Keep your work", []*node{
		text("", "This browser saves your work, but may clear it. A link or a file lasts, and opens on any computer."),
		b.linkToCopy(address, "It holds everything up to now."),
		row(saveFileButton()),
		when(others != nil, column(append([]*node{text(control.Heading, "Also saved here")}, others...)...)),
		b.earlierVersions(),
	}
}

func saveFileButton() *node {
	return button("keep-file", "Save a file", "The same work, as a file that Open takes.", app.SaveAs())
}
