package figure

import (
	"qplayground/game/draw/ink"
	"qplayground/game/run"
)

// A Diagram lays out and draws one kind of world. The rest of the package
// knows only states and actions; cells and directions are in the grid files.
type Diagram interface {
	// Locate is the place of a state, which may be out of view.
	Locate(state int) ink.Rect
	// Hit finds the state under a point, and the action there or NoAction.
	Hit(at ink.Point) (state, action int, found bool)

	// measure is the room that the world takes when it is fitted into an area.
	measure(width, height float64) extent
	// place lays the world out in an area, and pulls the camera back within its limits.
	place(area ink.Rect, camera *Camera, density float64) Placement
	// draw paints the world with a board's layer, route and marks.
	draw(p *pen, b *Board)
	// hasArrows is false where the agent has no choice to make, as in an exit.
	hasArrows(state int) bool
	// keys names what this kind of diagram adds to the legend.
	keys() []legendKey
	// describe says what a state is, or "" if the agent can never be there.
	describe(state int) string
	actionName(action int) string
	routeWords(route run.Route) string
}

// NoAction stands for a state as a whole.
const NoAction = -1

// An extent is the size of a fitted diagram, and of one state in it.
type extent struct{ width, height, state float64 }

// A Placement is where a diagram was laid out.
type Placement struct {
	// View is the room for the states, and Bounds the part of it that they cover.
	View, Bounds ink.Rect
	// Origin is the top left of the whole world, which zooming takes out of view.
	Origin ink.Point
	// StateSize is the width of one state.
	StateSize float64
}

// A Camera is how far a board is zoomed in, and on what. The zero Camera fits it.
type Camera struct {
	Zoom float64 // beyond fitting; 0 counts as 1
	// Offset is from the middle of the world to the middle of the view, in widths of a state.
	Offset ink.Point
}
