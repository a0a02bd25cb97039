package figure

import (
	"fmt"

	"qplayground/game/draw/ink"
	"qplayground/game/run"
	"qplayground/game/run/numeral"
	"qplayground/maps"
	"qplayground/maps/graph"
	"qplayground/maps/grid"
	"qplayground/maps/taxi"
)

// This file is where each kind of world meets its drawing and its own words.

// diagramOf gives the diagram of a run's world, reusing an earlier one if it can.
func diagramOf(r *run.Run, earlier Diagram) Diagram {
	if compiled, isGrid := r.Model.(*grid.Compiled); isGrid {
		if compiled.World.Combinations() > 1 {
			return carryingDiagram(compiled, earlier)
		}
		return gridDiagram(compiled, earlier)
	}
	if taxi.Is(r.World()) {
		return taxiDiagram(earlier)
	}
	return graphDiagram(graph.Of(r.World()), earlier)
}

// A Picture draws itself at the origin. Those of one world at one size are equal.
type Picture interface {
	Extent() (width, height float64)
	Draw(canvas ink.Canvas, theme *ink.Theme)
}

// ThumbnailOf is a small drawing of a world.
func ThumbnailOf(world maps.World, size float64) Picture {
	if g := graph.Of(world); g != nil {
		return graphThumbnail{g, size}
	}
	if taxi.Is(world) {
		return taxiThumbnail{size}
	}
	return Thumbnail{World: grid.Of(world), Size: size}
}

// SizeWords says how large a world is.
func SizeWords(world maps.World) string {
	if shape, inRows := world.(maps.Rows); inRows {
		return fmt.Sprintf("%d×%d", shape.Rows(), shape.Cols())
	}
	return numeral.Plural(world.States(), "state")
}

// StateWords says what a state is, such as "(3, 11) terminal, reward −1".
func StateWords(world maps.World, state int) string {
	if g, isGrid := world.(*grid.World); isGrid {
		return cellWords(g, state)
	}
	if kind := world.Describe(state).Kind; kind != "ordinary" {
		return world.StateName(state) + ", " + kind
	}
	return world.StateName(state)
}

// RouteWords sums up a route, and says where it ends.
func RouteWords(world maps.World, route run.Route) string {
	if route.End == run.Undecided {
		return "not learned yet"
	}
	if route.End == run.LeavesLog {
		return "leaves the data"
	}
	last := route.Legs[len(route.Legs)-1]
	words, destination, caveat := numeral.Plural(len(route.Legs), "step"), " to "+world.StateName(last.To), ""
	if g, isGrid := world.(*grid.World); isGrid {
		destination, caveat = gridRouteWords(g, route)
		if route.End == run.Loops && settles(g, route) {
			return "stays at " + world.StateName(last.From) + caveat
		}
	}
	if g := graph.Of(world); g != nil {
		caveat = graphCaveat(g, route)
	}
	lastState := world.StateName(last.From)
	if taxi.Is(world) {
		destination, lastState = " to a delivery", taxi.Numbered(last.From).Cell.String()
	}
	if route.End == run.Loops {
		return "loops at " + lastState + caveat
	}
	return words + destination + caveat
}
