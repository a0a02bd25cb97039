package figure

import (
	"math"

	"qplayground/game/draw/ink"
	"qplayground/maps/grid"
)

// A carrying is the diagram of a gridworld with items. It has a board for each
// combination of them or, when there are many, one large board and thumbnails.
type carrying struct {
	// The first board answers for all of them where the combination makes no difference.
	*Grid
	boards []*Grid
	// followed is the combination on the large board, and why says what chose it.
	followed int
	why      string
	sheet    thumbnailSheet
}

const (
	mostEqualBoards = 4
	titleHeight     = 18.0
	// sheetShare is the most of the width or the height that thumbnails take.
	sheetShare = 0.3
)

// carryingDiagram reuses an earlier diagram if it can.
func carryingDiagram(compiled *grid.Compiled, earlier Diagram) *carrying {
	c, reusable := earlier.(*carrying)
	count := compiled.World.Combinations()
	if count > mostEqualBoards {
		count = 1
	}
	if !reusable || len(c.boards) != count {
		c = &carrying{boards: make([]*Grid, count)}
		for i := range c.boards {
			c.boards[i] = &Grid{}
		}
	}
	for i, board := range c.boards {
		gridDiagram(compiled, board).combination = i
	}
	c.Grid = c.boards[0]
	return c
}

func (c *carrying) hasThumbnails() bool { return len(c.boards) == 1 }

// Follow puts a state on the large board, if the diagram has one among thumbnails. The reason is shown beside its title.
func (b *Board) Follow(state int, reason string) {
	if g, isGraph := b.Diagram.(*Graph); isGraph {
		g.lead(state, reason != "")
	}
	if t, isTaxi := b.Diagram.(*Taxi); isTaxi && t.follow(state) && b.retrace != nil {
		b.retrace()
	}
	if c, carries := b.Diagram.(*carrying); carries {
		c.followed, c.why = c.world.Combination(state), reason
		if c.hasThumbnails() {
			c.combination = c.followed
		}
	}
}

// GridAt is the board of cells nearest a point, or nil if the world is not a grid.
func (b *Board) GridAt(at ink.Point) *Grid {
	c, carries := b.Diagram.(*carrying)
	if !carries {
		g, _ := b.Diagram.(*Grid)
		return g
	}
	nearest := c.boards[0]
	for _, board := range c.boards {
		if at.Distance(board.placed.View.Centre()) < at.Distance(nearest.placed.View.Centre()) {
			nearest = board
		}
	}
	return nearest
}

// PlacementAt is that of the part of the diagram nearest a point.
func (b *Board) PlacementAt(at ink.Point) Placement {
	if g := b.GridAt(at); g != nil {
		return g.placed
	}
	return b.Placement
}

// PlacementOf is that of the part of the diagram that shows a state.
func (b *Board) PlacementOf(state int) Placement {
	if c, carries := b.Diagram.(*carrying); carries {
		return c.boardOf(state).placed
	}
	return b.Placement
}

func (c *carrying) boardOf(state int) *Grid {
	return c.boards[c.world.Combination(state)%len(c.boards)]
}

// Locate implements [Diagram]. A state that is only on a thumbnail is given its cell on the large board.
func (c *carrying) Locate(state int) ink.Rect { return c.boardOf(state).Locate(state) }

// Hit implements [Diagram].
func (c *carrying) Hit(at ink.Point) (state, action int, found bool) {
	for _, board := range c.boards {
		if state, action, found := board.Hit(at); found {
			return state, action, true
		}
	}
	if c.hasThumbnails() {
		state, found = c.sheet.hit(c.world, at)
	}
	return state, NoAction, found
}

// An arrangement is where the parts go, from the top left of the whole.
type arrangement struct {
	extent
	// across is how many boards are side by side, and one the size of each with its title.
	across int
	one    extent
	sheet  thumbnailSheet
	// beside means that the thumbnails are to the right of the large board, and not below it.
	beside bool
}

// measure asks for the thumbnails' whole share, so that the same arrangement is found again in just that room.
func (c *carrying) measure(width, height float64) extent {
	a := c.arrange(width, height)
	switch {
	case !c.hasThumbnails():
	case a.beside:
		a.width = max(a.width, (a.one.width+boardGap)/(1-sheetShare))
	default:
		a.height = max(a.height, a.one.height/(1-sheetShare))
	}
	return a.extent
}

func (c *carrying) measureOne(width, height float64) extent {
	one := c.Grid.measure(width, height-titleHeight)
	one.height += titleHeight
	return one
}

func (c *carrying) arrange(width, height float64) (best arrangement) {
	if c.hasThumbnails() {
		beside, below := c.withSheet(width, height, true), c.withSheet(width, height, false)
		if beside.state*math.Sqrt(beside.sheet.cell) >= below.state*math.Sqrt(below.sheet.cell) {
			return beside
		}
		return below
	}
	for across := len(c.boards); across >= 1; across /= 2 {
		cols, rows := float64(across), float64(len(c.boards)/across)
		gaps := ink.Point{X: boardGap * (cols - 1), Y: boardGap / 2 * (rows - 1)}
		one := c.measureOne((width-gaps.X)/cols, (height-gaps.Y)/rows)
		if one.state > best.state*1.1 {
			best = arrangement{extent: extent{cols*one.width + gaps.X, rows*one.height + gaps.Y, one.state}, across: across, one: one}
		}
	}
	return best
}

// withSheet gives the thumbnails what the large board leaves.
func (c *carrying) withSheet(width, height float64, beside bool) arrangement {
	a := arrangement{across: 1, beside: beside}
	if beside {
		a.one = c.measureOne(width*(1-sheetShare)-boardGap, height)
		a.sheet = fitSheet(c.world, width-a.one.width-boardGap, a.one.height, a.one.state/2)
		a.extent = extent{a.one.width + boardGap + a.sheet.area.W, a.one.height, a.one.state}
		return a
	}
	a.one = c.measureOne(width, height*(1-sheetShare))
	a.sheet = fitSheet(c.world, width, height-a.one.height-thumbnailGap, a.one.state/2)
	a.extent = extent{max(a.one.width, a.sheet.area.W), a.one.height + thumbnailGap + a.sheet.area.H, a.one.state}
	return a
}

func (c *carrying) place(area ink.Rect, camera *Camera, density float64) Placement {
	a := c.arrange(area.W, area.H)
	if camera.Zoom <= 1 {
		area = ink.Rect{X: area.X + (area.W-a.width)/2, Y: area.Y + (area.H-a.height)/2, W: a.width, H: a.height}
	}
	room := area
	if c.hasThumbnails() {
		a.sheet.pixels, a.sheet.first = c.sheet.pixels, c.followed/mostThumbnails*mostThumbnails
		c.sheet = a.sheet
		room = c.sheet.placeIn(area, a.beside)
	}
	width, height := (room.W+boardGap)/float64(a.across), (room.H+boardGap/2)/float64(len(c.boards)/a.across)
	for i, board := range c.boards {
		x, y := room.X+float64(i%a.across)*width, room.Y+float64(i/a.across)*height
		board.place(ink.Rect{X: x, Y: y + titleHeight, W: width - boardGap, H: height - boardGap/2 - titleHeight}, camera, density)
	}
	// The whole reaches from the first board to the last, or to the end of the thumbnails.
	whole, last := c.placed, c.boards[len(c.boards)-1].placed.Bounds
	right, bottom := last.Right(), last.Bottom()
	if c.hasThumbnails() {
		right, bottom = max(right, c.sheet.area.Right()), max(bottom, c.sheet.area.Bottom())
		whole.Bounds.X, whole.Bounds.Y = min(whole.Bounds.X, c.sheet.area.X), min(whole.Bounds.Y, c.sheet.area.Y+c.sheet.labelHeight())
	}
	whole.Bounds.W, whole.Bounds.H = right-whole.Bounds.X, bottom-whole.Bounds.Y
	whole.View.W = area.Right() - whole.View.X
	return whole
}

func (c *carrying) draw(p *pen, b *Board) {
	for _, board := range c.boards {
		board.draw(p, b)
		c.title(p, board)
	}
	if c.hasThumbnails() {
		c.sheet.draw(p, b, c.Grid)
	}
}

func (c *carrying) title(p *pen, board *Grid) {
	style, shown := ink.Style{Size: 13, Color: p.theme.Accent, Bold: true}, board.placed.Bounds
	at, room := ink.Point{X: shown.X + 1, Y: shown.Y - columnsHeight - titleHeight/2}, board.placed.View.Right()-shown.X
	title := carryingWords(c.world, board.combination)
	p.canvas.Text(style.Fit(title, room), at, style)
	taken, plain := style.Width(title)+10, ink.Style{Size: 12, Color: p.theme.Soft}
	if c.hasThumbnails() && plain.Width(c.why) <= room-taken {
		p.canvas.Text(c.why, at.Add(taken, 0), plain)
	}
}

func carryingWords(world *grid.World, combination int) string {
	items := world.Items()
	switch only := items[0].Name; {
	case len(items) == 1 && only != "" && combination == 0:
		return "Without the " + only
	case len(items) == 1 && only != "":
		return "With the " + only
	case combination == 0:
		return "Nothing picked up"
	}
	return "With " + world.Carried(combination)
}
