package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"qplayground/game/draw/ink"
)

// labelShare is the most of a plot's width that its curves' names may take.
const labelShare = 0.36

// A name ends in what tells its curve apart, such as a setting and its value, so these words are never dropped.
const tellingWords = 2

// shortNames fits the curves' names into a width, and gives that of the widest.
// If they are too long, the words that all begin with move to the title.
func (p *Plot) shortNames(width float64) (title string, names []string, widest float64) {
	style := ink.Style{Size: 12, Bold: true}
	words := make([][]string, len(p.Series))
	tooLong := false
	for i := range p.Series {
		words[i] = strings.Fields(p.Series[i].Name)
		tooLong = tooLong || style.Width(p.Series[i].Name) > width
	}
	title, shared := p.Title, 0
	if tooLong {
		shared = sharedWords(words)
	}
	if shared > 0 {
		title += ": " + strings.Join(words[0][:shared], " ")
	}
	for _, name := range words {
		name = name[shared:]
		text := strings.Join(name, " ")
		if split := len(name) - tellingWords; split > 0 && style.Width(text) > width {
			tail := " " + strings.Join(name[split:], " ")
			text = style.Fit(strings.Join(name[:split], " "), width-style.Width(tail)) + tail
		}
		names, widest = append(names, text), max(widest, style.Width(text))
	}
	return title, names, widest
}

func sharedWords(names [][]string) int {
	for count := 0; ; count++ {
		for _, name := range names {
			if len(name)-count <= tellingWords || name[count] != names[0][count] {
				return count
			}
		}
	}
}

type endLabel struct {
	text  string
	y     float64
	style ink.Style
}

// drawEndLabels nudges names apart, keeping their order.
func drawEndLabels(canvas ink.Canvas, labels []endLabel, room ink.Rect) {
	line := min(13, max(9, room.H/float64(len(labels))))
	slices.SortStableFunc(labels, func(a, b endLabel) int { return cmp.Compare(a.y, b.y) })
	for i := range labels {
		labels[i].y = min(labels[i].y, room.Bottom()-line*float64(len(labels)-1-i))
		if i > 0 {
			labels[i].y = max(labels[i].y, labels[i-1].y+line)
		}
		style := labels[i].style
		style.Size = math.Floor(min(style.Size, line))
		canvas.Text(style.Fit(labels[i].text, room.W), ink.Point{X: room.X, Y: labels[i].y}, style)
	}
}
