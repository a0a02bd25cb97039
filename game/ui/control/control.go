// Package control describes an interface as a tree, once, for two renderers:
// the page makes real HTML controls of it, and the desktop paints it. Neither
// knows any reinforcement learning. They show nodes and report an [Event].
package control

import (
	"iter"

	"qplayground/game/app"
)

// A Screen is everything around the stage, where the boards and plots are.
// Any region may be nil.
//
//	Header
//	Tools      | Side
//	(stage)    |
//	Transport  |
type Screen struct {
	Header    *Node // a Row across the top
	Tools     *Node // a Row above the stage, on the same card
	Transport *Node // a Row on its own card below the stage
	Side      *Node // a Column of Cards, which scrolls
	Guide     *Node // a lesson's Card: above the side, or above the stage on a narrow page
	Dialog    *Node // modal
	Notice    *Node // a Row that floats over the foot of the stage, with the Style of its tone

	// Lecture means full screen, no cards, and controls enlarged by [LectureZoom].
	Lecture bool
}

// A Kind is a type of node. Each says which fields it uses and what it sends.
type Kind string

// Containers, which use Children.
const (
	Row    Kind = "row"    // side by side, wrapping when they do not fit; Label names it for screen readers
	Column Kind = "column" // one below another
	Card   Kind = "card"   // a bordered column under an optional heading, Label
	Fold   Kind = "fold"   // Label opens and closes the children; On means open. Sends ""
	Dialog Kind = "dialog" // a column titled Label. Escape or its close button sends ""
	Spacer Kind = "spacer" // takes the spare width in a row
)

// Controls. All have a Label and Help, and may be Disabled.
//
// In a column, a Slider, Field or Choice has its Label on the left and its Help
// as a small line below. With the Bare style it stands alone, as in a row: the
// Label is only its accessible name, and Help is a tooltip, as on buttons. A Field
// in a row keeps its Label before it.
const (
	Button Kind = "button" // Icon and Color are optional. Sends ""
	Toggle Kind = "toggle" // a button that shows whether it is On. Sends ""
	Tile   Kind = "tile"   // a button with a Drawing over its Label, which may be On. Sends ""
	Check  Kind = "check"  // a check box that may be On. Sends "true" or "false"
	Choice Kind = "choice" // a drop-down of Options showing Value. Sends the chosen value
	Tabs   Kind = "tabs"   // Options side by side, with Value underlined. Sends the chosen value
	Field  Kind = "field"  // a line holding Value, or Placeholder. Sends its text on Enter or leaving, if changed
	Area   Kind = "area"   // several lines of fixed-width text. Sends as a Field does, on leaving. ReadOnly is for copying
	// A Slider stands at a Position from 0 to Steps, and sends the new one with Slid set.
	// Beside it is a Field holding Value. A Bare one shows its Label before it
	// and Value as plain text after it. Marks are ticks, from 0 to 1 along it.
	Slider Kind = "slider"
	// A Table has Options as column headings over Rows. If it has a Command, a
	// heading sends its value; Value is the sorted column, descending if On.
	Table Kind = "table"
)

// Output.
const (
	Text     Kind = "text"     // Label, wrapped, in an optional Style or Color
	Fact     Kind = "fact"     // Label on the left, Value in bold on the right, Help below, under a hairline
	Progress Kind = "progress" // a bar filled to Position out of Steps, named Label
	Picture  Kind = "picture"  // a Drawing, described by Label. It needs an ID, and shrinks to fit
	Preview  Kind = "preview"  // on the page, a frame showing the address Value; nothing on the desktop
)

// A Tile's drawing shrinks to fit this room.
const (
	TileWidth  = 112
	TileHeight = 76
)

// A Style varies the look of a node.
type Style string

// The styles.
const (
	Primary  Style = "primary"  // a filled button
	Quiet    Style = "quiet"    // a button with no border
	IconOnly Style = "icon"     // a quiet button whose Label is only its accessible name
	Bare     Style = "bare"     // see the controls
	Wide     Style = "wide"     // a Field that takes the rest of the line; a Dialog with room for a table
	Cell     Style = "cell"     // a Bare Field that takes an equal share of its row, as in a table
	ReadOnly Style = "readonly" // a Field or Area whose text can be selected but not changed
	Tight    Style = "tight"    // a Row that wraps as one piece
	Scrolls  Style = "scrolls"  // a Column that, on a page with too little room for the Guide, scrolls between its neighbours

	Brand   Style = "brand" // the product's name
	Heading Style = "heading"
	Soft    Style = "soft"
	Status  Style = "status" // soft, on one line, and changing often: it must not move its neighbours

	// Tones put text on a tinted ground.
	Info Style = "info"
	Warn Style = "warn"
	Bad  Style = "bad"
	Good Style = "good"
)

// A Node is one control, text or container.
type Node struct {
	Kind Kind `json:"kind"`
	// ID is unique and stable for a control, so that focus and typing outlive a rebuild.
	ID          string     `json:"id,omitempty"`
	Style       Style      `json:"style,omitempty"`
	Label       string     `json:"label,omitempty"`
	Help        string     `json:"help,omitempty"`
	Value       string     `json:"value,omitempty"`
	Placeholder string     `json:"placeholder,omitempty"`
	Icon        string     `json:"icon,omitempty"`  // a key of ink.Icons
	Color       string     `json:"color,omitempty"` // a theme token, for the icon or the text
	On          bool       `json:"on,omitempty"`
	Disabled    bool       `json:"disabled,omitempty"`
	Grow        bool       `json:"grow,omitempty"`   // takes a share of a row's spare width
	Reveal      bool       `json:"reveal,omitempty"` // is scrolled into view when it appears or its words change
	Position    int        `json:"position,omitempty"`
	Steps       int        `json:"steps,omitempty"`
	Marks       []float64  `json:"marks,omitempty"`
	Options     []Option   `json:"options,omitempty"`
	Rows        [][]string `json:"rows,omitempty"`
	Children    []*Node    `json:"children,omitempty"`
	Refusal     *Refusal   `json:"refusal,omitempty"`
	Drawing     Drawing    `json:"-"` // reaches the page through a [Gallery]

	// Command gives what to do when the control is used, from what it sent.
	Command func(sent string) app.Command `json:"-"`
	// Submit, on the desktop, is the ID of a button that Enter in this Field sends its text to.
	Submit string `json:"-"`
	// Slide gives what to do when a slider is moved to a position.
	Slide func(position int) app.Command `json:"-"`
}

// A Refusal marks a Field, Area or Slider whose typed text was not accepted. Value is that text.
type Refusal struct {
	Message string `json:"message"`
	// Reminders counts the clicks and keys that it has stopped. Each brings the focus back to the field.
	Reminders int `json:"reminders"`
}

// An Option is one choice, tab or column. Options in a row with the same Group stand under that heading.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
	Group string `json:"group,omitempty"`
}

// An Event reports that a control was used. A renderer sends any typed text before
// every other event, pointer or key, and before it closes a dialog.
type Event struct {
	ID, Value string
	// Slid means that Value is a slider's position, not typed text.
	Slid bool
	// Live means that the slider is still held. An event without it follows on release.
	Live bool
	// PutBack means that refused text was given up, for the value in use.
	PutBack bool
}

// Regions lists the screen's regions by name, in the order of the Tab key.
func (s *Screen) Regions() iter.Seq2[string, *Node] {
	return func(yield func(string, *Node) bool) {
		regions := []struct {
			name string
			node *Node
		}{
			{"header", s.Header}, {"guide", s.Guide}, {"tools", s.Tools}, {"notice", s.Notice},
			{"transport", s.Transport}, {"side", s.Side}, {"dialog", s.Dialog},
		}
		for _, region := range regions {
			if !yield(region.name, region.node) {
				return
			}
		}
	}
}

// All yields every node of the screen.
func (s *Screen) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for _, region := range s.Regions() {
			if !region.walk(yield) {
				return
			}
		}
	}
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if n == nil {
		return true
	}
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Find returns the node with an ID, or nil.
func (s *Screen) Find(id string) *Node {
	for node := range s.All() {
		if node.ID == id {
			return node
		}
	}
	return nil
}
