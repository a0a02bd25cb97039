package widget

import (
	"cmp"
	"math"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// control adds a part that takes input, with its text shortened to some room.
// The pointer is good until the next part is added.
func (l layout) control(r role, n *control.Node, rect ink.Rect, text string, room float64) *part {
	p := part{key: key{role: r, id: n.ID}, node: n, rect: rect, font: bodyFont, tip: n.Help}
	if n.Style == control.Primary {
		p.font = boldFont
	}
	p.text = p.font.Fit(text, room)
	if p.text != text && text != "" {
		p.tip = joinLines(text, n.Help)
	}
	return &l.parts[l.add(p)]
}

// joinLines leaves out a first line that the second repeats.
func joinLines(first, second string) string {
	if strings.HasPrefix(second, first) {
		return second
	}
	return strings.TrimSpace(first + "\n" + second)
}

func borderless(n *control.Node) bool {
	return n.Kind == control.Toggle || n.Style == control.Quiet || n.Style == control.IconOnly
}

func iconOnly(n *control.Node) bool {
	return ink.Icons[n.Icon] != nil && (n.Style == control.IconOnly || n.Label == "")
}

func iconWidth(n *control.Node) float64 {
	if ink.Icons[n.Icon] == nil {
		return 0
	}
	return iconRoom
}

func buttonWidth(n *control.Node) float64 {
	switch {
	case iconOnly(n):
		return controlHeight
	case n.Style == control.Primary:
		return max(primaryWidth, boldFont.width(n.Label)+iconWidth(n)+2*padding)
	}
	return bodyFont.width(n.Label) + iconWidth(n) + 2*buttonPadding(n)
}

func buttonPadding(n *control.Node) float64 {
	if n.Kind == control.Toggle {
		return spacing
	}
	return padding
}

func (l layout) button(n *control.Node, s slot) float64 {
	// Quiet buttons in a column read as a list.
	listed := !s.inRow && n.Style == control.Quiet
	if !s.inRow && !listed && !n.Grow {
		s.width = min(s.width, buttonWidth(n))
	}
	if iconOnly(n) {
		l.control(roleButton, n, s.rect(controlHeight), "", s.width).tip = joinLines(n.Label, n.Help)
		return controlHeight
	}
	p := l.control(roleButton, n, s.rect(controlHeight), n.Label, s.width-iconWidth(n)-2*buttonPadding(n))
	if !listed {
		p.font.Align = ink.Centre
	}
	return controlHeight
}

func (l layout) check(n *control.Node, s slot) float64 {
	const margin = (shortHeight - checkSize) / 2
	s.width = min(s.width, measureContent(n).ideal)
	_, label := s.below(margin-hairline).cut(checkSize, spacing)
	height := max(shortHeight, l.paragraph(n.Label, label, bodyFont, labelColor(n))+2*(margin-hairline))
	l.control(roleCheck, n, s.rect(height), "", s.width)
	return height
}

func labelColor(n *control.Node) string {
	if n.Disabled {
		return "edge"
	}
	return "text"
}

func tabsWidth(n *control.Node) (width float64) {
	for _, option := range n.Options {
		width += boldFont.width(option.Label) + tabSpacing
	}
	return max(0, width-tabSpacing)
}

func (l layout) tabs(n *control.Node, s slot) float64 {
	l.rule(s.below(controlHeight - hairline))
	widths := make([]float64, len(n.Options))
	for i, option := range n.Options {
		widths[i] = boldFont.width(option.Label)
	}
	gaps := float64(max(1, len(widths)-1))
	space := clamp(tabSpacing+math.Floor((s.width-tabsWidth(n))/gaps), spacing, tabSpacing)
	trimWidest(widths, s.width-space*gaps)
	for i, option := range n.Options {
		var tab slot
		tab, s = s.cut(widths[i], space)
		p := l.control(roleTab, n, tab.rect(controlHeight), option.Label, tab.width)
		p.item, p.index = option.Value, i
		if option.Value == n.Value {
			p.font, p.text = boldFont, boldFont.Fit(option.Label, tab.width)
		}
	}
	return controlHeight
}

func wideField(n *control.Node) bool { return n.Style == control.Wide || n.Style == control.ReadOnly }

// setting places a Choice, Field or Slider, with its label and help unless it stands alone.
func (l layout) setting(n *control.Node, s slot) float64 {
	if s.inRow || n.Style == control.Bare {
		l.bareSetting(n, s)
		return controlHeight + l.refusal(n, s.below(controlHeight))
	}
	labelWidth := min(math.Round(s.width*labelShare), widestLabel)
	switch {
	case n.Kind == control.Field && !wideField(n):
		labelWidth = s.width - boxWidth(n, fieldWidth, s.width*widestBoxShare)
	case n.Label == "":
		labelWidth = 0
	case n.Kind == control.Choice:
		// A short label gives way to long options.
		labelWidth = min(labelWidth, max(s.width-choiceWidth(n), bodyFont.width(n.Label)+spacing))
	}
	label, rest := s.cut(labelWidth-spacing, spacing)
	from := len(l.parts)
	used := l.paragraph(n.Label, label, bodyFont, labelColor(n))
	height := max(used, controlHeight)
	l.shift(from, (height-used)/2)
	rest = rest.below((height - controlHeight) / 2)

	switch n.Kind {
	case control.Choice:
		p := l.choice(n, rest)
		p.tip = strings.TrimSpace(strings.TrimSuffix(p.tip, n.Help))
	case control.Slider:
		track, field := rest.cut(rest.width-boxWidth(n, sliderFieldWidth, rest.width-spacing-narrowestTrack)-spacing, spacing)
		l.add(part{key: key{role: roleTrack, id: n.ID}, node: n, rect: track.rect(controlHeight)})
		l.add(part{key: key{roleEditor, n.ID, "field"}, node: n, rect: field.rect(controlHeight), font: bodyFont.aligned(ink.Right)})
	default:
		p := l.control(roleEditor, n, rest.rect(controlHeight), "", rest.width)
		p.tip = ""
		if !wideField(n) {
			p.font.Align = ink.Right
		}
	}
	height += l.refusal(n, s.below(height))
	return height + l.help(n, s.below(height))
}

// boxWidth lets a number's box grow, within limits, to show every digit.
func boxWidth(n *control.Node, usual, widest float64) float64 {
	return clamp(bodyFont.width(n.Value)+2*editorPadding+caretWidth, usual, math.Floor(widest))
}

// rowLabelWidth is the room that a field's label takes before it in a row.
func rowLabelWidth(n *control.Node) float64 {
	if n.Style == control.Bare || n.Style == control.Cell || n.Label == "" {
		return 0
	}
	return bodyFont.width(n.Label) + rowSpacing
}

func (l layout) bareSetting(n *control.Node, s slot) {
	switch n.Kind {
	case control.Choice:
		l.choice(n, s)
	case control.Slider:
		l.bareSlider(n, s)
	default:
		label, box := s.cut(clamp(rowLabelWidth(n), 0, s.width-narrowestField), 0)
		if label.width > 0 {
			l.line(n.Label, label.rect(controlHeight), bodyFont, labelColor(n))
		}
		l.control(roleEditor, n, box.rect(controlHeight), "", box.width)
	}
}

const choiceTrim = 2*padding + chevronSize + popupOffset

func choiceWidth(n *control.Node) float64 {
	width := bodyFont.width(chosenLabel(n))
	for _, option := range n.Options {
		width = max(width, bodyFont.width(option.Label))
	}
	return min(width+choiceTrim, widestChoice)
}

func chosenLabel(n *control.Node) string {
	if i := optionIndex(n, n.Value); i >= 0 {
		return n.Options[i].Label
	}
	return cmp.Or(n.Placeholder, n.Value, n.Label)
}

func (l layout) choice(n *control.Node, s slot) *part {
	return l.control(roleChoice, n, s.rect(controlHeight), chosenLabel(n), s.width-choiceTrim)
}

// sliderTrimWidth is the room for a bare slider's label and value. It ignores
// the value's length, or the row would wrap and unwrap as the slider moved.
func sliderTrimWidth(n *control.Node) float64 {
	width := rowSpacing + bodyFont.width(n.Label) + rowSpacing
	if n.Value != "" {
		width += rowSpacing + readoutWidth
	}
	return width
}

func (l layout) bareSlider(n *control.Node, s slot) {
	if s.inRow {
		_, s = s.cut(0, rowSpacing)
	}
	label, track := s.cut(min(bodyFont.width(n.Label), s.width/2), rowSpacing)
	l.line(n.Label, label.rect(controlHeight), bodyFont, "soft")
	if n.Value != "" {
		// The readout grows in steps, so that the track seldom moves.
		width := max(readoutWidth, readoutStep*math.Ceil(bodyFont.Width(n.Value)/readoutStep))
		width = min(width, track.width-rowSpacing-min(narrowestTrack, track.width/2))
		var readout slot
		track, readout = track.cut(track.width-width-rowSpacing, rowSpacing)
		l.line(n.Value, readout.rect(controlHeight), bodyFont, "soft")
	}
	l.control(roleTrack, n, track.rect(controlHeight), "", s.width)
}

func (l layout) area(n *control.Node, s slot) (height float64) {
	const boxHeight = areaRows*areaRowHeight + 2*editorPadding
	bare := s.inRow || n.Style == control.Bare
	if !bare && n.Label != "" {
		height = l.paragraph(n.Label, s, bodyFont, labelColor(n)) + popupOffset
	}
	p := l.control(roleEditor, n, s.below(height).rect(boxHeight), "", s.width)
	p.font = areaFont
	height += boxHeight
	height += l.refusal(n, s.below(height))
	if bare {
		return height
	}
	p.tip = ""
	return height + l.help(n, s.below(height))
}
