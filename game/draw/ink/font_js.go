package ink

import (
	"fmt"
	"image"
	"syscall/js"
)

// A platformFont in the browser is the page's own. So the stage matches the
// controls around it, has every script, and adds no font to the download.
type platformFont struct {
	context js.Value
	weight  int
	size    float64
}

// scratchSize holds the largest glyph that is drawn, at four device pixels to one.
const scratchSize = 256

func openFont(isBold bool) *platformFont {
	canvas := js.Global().Get("OffscreenCanvas").New(scratchSize, scratchSize)
	f := &platformFont{context: canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}), weight: 400}
	if isBold {
		f.weight = 600
	}
	return f
}

// canShape is false because a shaping library would not fit in the download. As a constant, it also drops the code around it.
const canShape = false

func (*platformFont) shape(string) *shapedLine { return nil }

func (f *platformFont) use(size float64) {
	if size != f.size {
		f.size = size
		f.context.Set("font", fmt.Sprintf("%d %gpx Inter, system-ui, sans-serif", f.weight, size))
		f.context.Set("textRendering", "geometricPrecision")
	}
}

func (f *platformFont) advance(r rune) float64 {
	const size = 12 // some system fonts are spaced more tightly when large
	f.use(size)
	return f.context.Call("measureText", string(r)).Get("width").Float() / size
}

func (f *platformFont) render(r rune, size, shift float64) *image.Alpha {
	f.use(size)
	mask := image.NewAlpha(image.Rect(-int(size/4)-1, -int(size)-1, int(1.25*size)+2, int(size/3)+2))
	width, height := mask.Rect.Dx(), mask.Rect.Dy()
	f.context.Call("clearRect", 0, 0, width, height)
	f.context.Call("fillText", string(r), shift-float64(mask.Rect.Min.X), -mask.Rect.Min.Y)
	pixels := make([]byte, 4*width*height)
	js.CopyBytesToGo(pixels, f.context.Call("getImageData", 0, 0, width, height).Get("data"))
	for i := range mask.Pix {
		mask.Pix[i] = pixels[4*i+3]
	}
	return mask
}
