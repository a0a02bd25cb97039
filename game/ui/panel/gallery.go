package panel

import (
	"slices"
	"sync"

	"qplayground/game/app"
	"qplayground/game/draw/figure"
	"qplayground/game/ui/control"
	"qplayground/maps/document"
)

// worldButton names the open world, and leads to the others.
func (b builder) worldButton() *node {
	doc := b.Run.Document()
	title := []rune(doc.Title())
	if len(title) > longestTitle {
		title = append(title[:longestTitle-1], '…')
	}
	return withIcon("down", button("world-menu", string(title), "Open another world, or start a new one. What you drew stays saved.", app.ShowDialog(app.WorldsDialog)))
}

const (
	longestTitle = 28
	// The Open dialog lists the rest of the saved worlds.
	recentWorlds = 5
)

// builtinWorlds are read when the gallery is first opened, so that they cost start-up nothing.
var builtinWorlds = sync.OnceValue(func() map[string]document.Document {
	worlds := map[string]document.Document{}
	for _, shelf := range document.BuiltinGroups {
		for _, name := range shelf.Names {
			doc, err := document.Builtin(name)
			if err != nil {
				panic(err) // it is compiled in, and tested
			}
			worlds[name] = doc
		}
	}
	return worlds
})

func (b builder) worldsDialog() (string, []*node) {
	var mine []*node
	for _, work := range b.Library.Works[:min(len(b.Library.Works), recentWorlds)] {
		if world := b.Library.Preview(work).World; world != nil {
			mine = append(mine, &node{
				Kind: control.Tile, ID: "saved-world-" + work.ID, Label: work.Title, Help: figure.SizeWords(world), On: work.ID == b.Work.ID(),
				Drawing: figure.ThumbnailOf(world, control.TileWidth), Command: does(app.OpenSaved(work.ID)),
			})
		}
	}
	nodes := slices.Concat([]*node{row(
		button("new-grid", "New grid", "An empty gridworld to draw on. The present world is kept.", app.NewGrid()),
		newGraphButton("gallery-new-graph"))}, shelfOf("My worlds", mine))
	for _, shelf := range document.BuiltinGroups {
		var tiles []*node
		for _, name := range shelf.Names {
			doc := builtinWorlds()[name]
			tiles = append(tiles, &node{
				Kind: control.Tile, ID: "world-" + name, Label: doc.Title(), Help: doc.Top.Text("description"), On: name == b.Work.Map && b.Work.ID() == "",
				Drawing: figure.ThumbnailOf(doc.World, control.TileWidth), Command: does(app.OpenMap(name)),
			})
		}
		nodes = append(nodes, shelfOf(shelf.Title, tiles)...)
	}
	return "Worlds", nodes
}

func shelfOf(title string, tiles []*node) []*node {
	return []*node{when(tiles != nil, text(control.Heading, title)), group(control.Row, title, tiles...)}
}
