//go:build !js

package game

import (
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"qplayground/game/draw/ink"
	"qplayground/game/ui/control"
	"qplayground/game/ui/widget"
)

// An inputReader turns Ebitengine's state of the mouse and keys into one frame's events.
type inputReader struct {
	began time.Time
	last  widget.Input
	// Only the latest key repeats, as in any text field.
	repeating ebiten.Key
	repeatAt  time.Duration
}

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 45 * time.Millisecond
)

var namedKeys = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "ArrowUp", ebiten.KeyArrowRight: "ArrowRight", ebiten.KeyArrowDown: "ArrowDown", ebiten.KeyArrowLeft: "ArrowLeft",
	ebiten.KeyHome: "Home", ebiten.KeyEnd: "End", ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown",
	ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyTab: "Tab", ebiten.KeyEscape: "Escape", ebiten.KeyF1: "F1", ebiten.KeyF5: "F5",
	ebiten.KeyBackspace: "Backspace", ebiten.KeyDelete: "Delete", ebiten.KeyShiftLeft: "Shift", ebiten.KeyShiftRight: "Shift",
}

// resting is the last frame's input with nothing happening.
func (r *inputReader) resting() widget.Input {
	return widget.Input{Pointer: r.last.Pointer, Inside: r.last.Inside, Shift: r.last.Shift, Now: r.last.Now}
}

func (r *inputReader) read(density float64) widget.Input {
	if r.began.IsZero() {
		r.began = time.Now()
	}
	x, y := ebiten.CursorPositionF()
	_, wheel := ebiten.Wheel()
	width, height := ebiten.WindowSize()
	secondary := func(is func(ebiten.MouseButton) bool) bool {
		return is(ebiten.MouseButtonRight) || is(ebiten.MouseButtonMiddle)
	}
	in := widget.Input{
		Pointer: ink.Point{X: x / density, Y: y / density}, Wheel: -wheel, Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Now: time.Since(r.began),
		Pressed: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft), Released: inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		SecondaryPressed: secondary(inpututil.IsMouseButtonJustPressed), SecondaryReleased: secondary(inpututil.IsMouseButtonJustReleased),
	}
	in.Inside = ebiten.IsFullscreen() || ink.Rect{W: float64(width), H: float64(height)}.Contains(in.Pointer)
	r.readKeys(&in)
	r.last = in
	return in
}

func (r *inputReader) readKeys(in *widget.Input) {
	// Ctrl with Alt is how Windows reports AltGr, which types characters.
	ctrl := (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !ebiten.IsKeyPressed(ebiten.KeyAlt)
	if !ctrl {
		in.Text = string(ebiten.AppendInputChars(nil))
	}
	for _, char := range in.Text {
		in.Keys = append(in.Keys, control.Key{Name: string(unicode.ToLower(char)), Shift: in.Shift})
	}
	down := inpututil.AppendJustPressedKeys(nil)
	if len(down) > 0 {
		r.repeating, r.repeatAt = down[0], in.Now+repeatDelay
	} else if r.repeatAt > 0 && in.Now >= r.repeatAt && ebiten.IsKeyPressed(r.repeating) && ebiten.IsFocused() {
		down, r.repeatAt = append(down, r.repeating), in.Now+repeatInterval
	}
	for _, key := range down {
		name := namedKeys[key]
		if name == "" && ctrl {
			name = strings.ToLower(ebiten.KeyName(key))
		}
		if name != "" {
			in.Keys = append(in.Keys, control.Key{Name: name, Ctrl: ctrl, Shift: in.Shift})
		}
	}
}
