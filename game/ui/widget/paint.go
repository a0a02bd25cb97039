package widget

import (
	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
)

// Opacities, and shares of one colour mixed into another.
const (
	hoverTint     = 0.06
	pressTint     = 0.12
	goodTint      = 0.12
	toneEdgeTint  = 0.35
	thumbTint     = 0.55
	selectionTint = 0.28
	disabledFade  = 0.55
	backdropShade = 0.45
	shadowShade   = 0.025
)

var shade = ink.RGB(0x05080d)

// A brush paints a window's parts.
type brush struct {
	ink.Canvas
	theme  *ink.Theme
	window *Window
}

// Draw paints the window as the last [Window.Update] left it. It calls stage,
// which may be nil, after the stage's card and before all that floats over it.
func (w *Window) Draw(canvas ink.Canvas, theme *ink.Theme, stage func()) {
	b := brush{canvas, theme, w}
	w.pictures.turn()
	b.Rect(w.bounds, 0, theme.Page)
	b.pane(mainPane)
	b.pane(transportPane)
	b.pane(sidePane)
	if stage != nil {
		stage()
	}
	if w.StageFocused() && w.focus.ring {
		b.ring(w.stage.Inset(-hairline), radius)
	}
	b.pane(noticePane)
	if w.dialog.open {
		b.Rect(w.bounds, 0, shade.Faded(backdropShade))
		b.pane(titlePane)
		b.pane(dialogPane)
		b.dialogEdges()
	}
	b.pane(menuPane)
	b.tooltip()
}

func (b brush) pane(index int) {
	pane := &b.window.panes[index]
	parts, clip := pane.parts, pane.view
	if len(parts) == 0 {
		return
	}
	if parts[0].role == roleFloat {
		b.float(&parts[0])
		parts, clip = parts[1:], inset(clip, hairline, tightSpacing)
	}
	b.Clip(clip, func() {
		for i := range parts {
			if parts[i].visible() {
				b.part(&parts[i])
			}
		}
	})
	b.scrollbar(&pane.scroller)
}

// dialogEdges rules off a dialog's body where more of it lies beyond.
func (b brush) dialogEdges() {
	body := &b.window.panes[dialogPane]
	edge, _ := body.view.CutTop(hairline)
	if body.offset > 0 {
		b.Rect(edge, 0, b.theme.Line)
	}
	edge.Y = body.view.Bottom()
	if body.offset < body.spare() {
		b.Rect(edge, 0, b.theme.Line)
	}
}

func (b brush) part(p *part) {
	switch rect := p.onScreen(); p.role {
	case roleText:
		b.text(p.text, rect, p.font, b.theme.Named(p.color))
	case roleFill:
		b.Rect(rect, 0, b.theme.Named(p.color))
	case roleCard:
		b.box(rect, cardRadius, b.theme.Card, b.theme.Line)
	case roleTone:
		wash, _ := b.tone(p.tone)
		b.Rect(rect, radius, wash)
	case roleProgress:
		b.bar(rect, share(p.node.Position, p.node.Steps), b.theme.Named(colorOr(p.node, "accent")))
	case rolePicture:
		b.picture(p, rect)
	case roleButton:
		b.button(p, rect)
	case roleCheck:
		b.check(p, rect)
	case roleFold:
		b.fold(p, rect)
	case roleChoice:
		b.choice(p, rect)
	case roleOption:
		b.option(p, rect)
	case roleTab:
		b.tab(p, rect)
	case roleHeading:
		b.heading(p, rect)
	case roleTrack:
		b.slider(p, rect)
	case roleEditor:
		b.editor(p, rect)
	case roleStage, roleFloat:
	}
}

func (b brush) text(text string, rect ink.Rect, f font, color ink.Color) {
	f.Color = color
	b.Text(text, ink.Point{X: rect.X + float64(f.Align)*rect.W, Y: rect.Centre().Y}, f.Style)
}

func (b brush) icon(name string, x, y, size float64, color ink.Color) {
	if shape := ink.Icons[name]; shape != nil {
		b.Shape(shape, ink.Point{X: x, Y: y}, size, 0, color)
	}
}

func (b brush) box(rect ink.Rect, corner float64, fill, edge ink.Color) {
	b.Rect(rect, corner, fill)
	b.Frame(rect, corner, hairline, edge)
}

// ring goes round the outside of a rectangle.
func (b brush) ring(rect ink.Rect, corner float64) {
	b.Frame(rect.Inset(-ringWidth), corner+ringWidth, ringWidth, b.theme.Accent)
}

func (b brush) tone(style control.Style) (wash, edge ink.Color) {
	switch t := b.theme; style {
	case control.Info:
		wash, edge = t.AccentWash, t.Accent
	case control.Warn:
		wash, edge = t.WarnWash, t.Warn
	case control.Bad:
		wash, edge = t.BadWash, t.Bad
	case control.Good:
		wash, edge = t.Card.Mix(t.Good, goodTint), t.Good
	default:
		return t.Card, t.Line
	}
	return wash, wash.Mix(edge, toneEdgeTint)
}

func (b brush) float(p *part) {
	for spread := float64(shadowSpread); spread > 0; spread -= tightSpacing {
		shadow := p.rect.Inset(-spread)
		shadow.Y += spread / 2
		b.Rect(shadow, cardRadius+spread, shade.Faded(shadowShade))
	}
	wash, edge := b.tone(p.tone)
	b.box(p.rect, cardRadius, wash, edge)
}

func (b brush) scrollbar(s *scroller) {
	if s.spare() == 0 {
		return
	}
	color := b.theme.Edge.Faded(thumbTint)
	if m := &b.window.mouse; m.hoveredBar == s || m.heldBar == s {
		color = b.theme.Soft
	}
	b.Rect(s.thumb(), scrollbarWidth/2, color)
}
