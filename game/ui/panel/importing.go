package panel

import (
	"fmt"
	"strconv"
	"strings"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/run/numeral"
	"qplayground/game/ui/control"
	"qplayground/maps/importer"
)

// mostReadings keeps the dialog short. Questions are always shown.
const mostReadings = 40

// importDialog shows the board as it was read, then any questions, the notes and the other readings.
func (b builder) importDialog() (string, []*node) {
	i := b.View.Dialog.Import
	board := &node{Kind: control.Picture, ID: "import-board", Label: "The board as it was read", Drawing: figure.ThumbnailOf(i.Document.Present().World, 200)}
	nodes := []*node{text("", i.Summary()), row(spacer(), board, spacer())}
	var settled []*node
	for at, reading := range i.Readings {
		choice := readingChoice(i, at, reading)
		if question := i.Asked[reading.Symbol]; question != "" {
			nodes = append(nodes, text(control.Warn, question), choice)
		} else if len(settled) < mostReadings {
			settled = append(settled, choice)
		}
	}
	if i.Preview {
		nodes = append(nodes, row(spacer(), button("import-cancel", "Cancel", "Keep what is open.", app.ShowDialog(app.NoDialog)),
			styled(control.Primary, button("import-accept", "Read it this way", "", i.Accept()))))
	}
	for _, note := range i.Notes {
		style := control.Soft
		if strings.HasPrefix(note, importer.Warning) {
			style = control.Warn
		}
		nodes = append(nodes, text(style, note))
	}
	nodes = append(nodes, settled...)
	if i.Preview {
		return "How should this be read?", nodes
	}
	return "How it was read", append(nodes, row(spacer(), styled(control.Primary, button("import-done", "Done", "", app.ShowDialog(app.NoDialog)))))
}

func readingChoice(i *app.Importing, at int, reading importer.Reading) *node {
	label := reading.Symbol
	if reading.Count > 0 {
		label = fmt.Sprintf("“%s” in %s", reading.Symbol, numeral.Plural(reading.Count, "cell"))
	}
	return &node{
		Kind: control.Choice, ID: "reading-" + strconv.Itoa(at), Label: label, Value: reading.Meaning, Options: options(reading.Choices),
		Command: func(meaning string) app.Command { return i.Correct(reading.Symbol, meaning) },
	}
}
