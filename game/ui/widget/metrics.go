package widget

import (
	"time"

	"qplayground/game/draw/ink"
)

// The frame of the window, in CSS pixels like every length here.
const (
	headerHeight     = 56
	gap              = 12
	cardPadding      = 14
	cardRadius       = 12
	transportPadding = 12
	sideWidth        = 340
	narrowSideWidth  = 280
	tallestToolbar   = 2*controlHeight + rowSpacing
	sideShare        = 1.0 / 3
	noticeWidth      = 680
	noticePadding    = 10
	dialogWidth      = 520
	wideDialogWidth  = 760
	dialogMargin     = 20
	dialogPadding    = 20
	shadowSpread     = 8
)

// Controls.
const (
	controlHeight = 34
	radius        = 8
	hairline      = 1
	ringWidth     = 2
	spacing       = 8 // between the children of a column, and a label and its control
	rowSpacing    = 6
	tightSpacing  = 2
	padding       = 11 // inside a control, at each end
	iconSize      = 14
	iconRoom      = iconSize + 6
	chevronSize   = 13
	checkSize     = 18
	checkRadius   = 5
	shortHeight   = 26 // check boxes and folds
	tabSpacing    = 18
	underline     = 2
	tonePadding   = 10
	factPadding   = 5
	barHeight     = 6 // tracks and progress
	knobRadius    = 8
	markHeight    = 4
	cellPadding   = 4
	sortIconSize  = 10
)

// Widths that controls ask for.
const (
	labelShare       = 0.42
	widestLabel      = 180
	primaryWidth     = 84 // so that Play can become Pause and move nothing
	fieldWidth       = 96
	narrowestField   = 2*controlHeight + tightSpacing
	sliderFieldWidth = 68
	widestBoxShare   = 0.65
	refusalWidth     = 230
	narrowestTrack   = 56
	trackWidth       = 150
	readoutWidth     = 56
	readoutStep      = 16
	narrowestChoice  = 130
	widestChoice     = 240
	narrowestStatus  = 100
	statusWidth      = 250
	narrowestBlock   = 180 // text or a column that shares a row
)

// Editors, menus, tooltips and scrolling.
const (
	editorPadding  = 9
	areaRows       = 9
	areaRowHeight  = 18
	areaCellWidth  = 9.5
	caretWidth     = 1.5
	optionHeight   = 30
	groupHeight    = 26
	menuPadding    = 8
	menuHeight     = 560
	menuPage       = 10 // options
	popupOffset    = 4
	tooltipWidth   = 280
	tooltipPadding = 8
	scrollbarWidth = 4
	scrollbarReach = 10
	shortestThumb  = 28
	scrollStep     = 54
	clickSlop      = 4
)

const (
	tooltipDelay    = 500 * time.Millisecond
	doubleClickTime = 400 * time.Millisecond
)

// A font is a text style and the height of its lines.
type font struct {
	ink.Style
	leading float64
}

var (
	bodyFont      = font{ink.Style{Size: 14}, 20}
	boldFont      = font{ink.Style{Size: 14, Bold: true}, 20}
	titleFont     = font{ink.Style{Size: 17, Bold: true}, 24}
	smallFont     = font{ink.Style{Size: 12}, 17}
	smallBoldFont = font{ink.Style{Size: 12, Bold: true}, 17}
	tableFont     = font{ink.Style{Size: 13}, 18}
	areaFont      = font{ink.Style{Size: 12}, areaRowHeight}
)

func (f font) aligned(align ink.Align) font {
	f.Align = align
	return f
}
