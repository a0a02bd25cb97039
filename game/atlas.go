package game

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"qplayground/game/draw/ink"
)

const atlasSize = 2048

// An atlas holds every mask that has been drawn lately, as white on clear, so
// that a whole frame is one batch of tinted rectangles.
type atlas struct {
	image   *ebiten.Image
	sprites map[spriteKey]sprite
	// recent spares most stamps the map, which is slow in wasm.
	recent [512]keyedSprite
	// lines are texts already laid out, since a board repeats hundreds in every frame.
	lines map[lineKey][]sprite
	// emptied counts the times that it has started again.
	emptied int
	// The next mask goes at x on a shelf that begins at y.
	x, y, shelfHeight int
	pixels            []byte
}

// A spriteKey packs a kind of mask and four numbers below 2^15 that describe it.
type spriteKey uint64

type spriteKind uint64

const (
	solidSprite spriteKind = iota + 1 // so that no key is that of an empty slot
	rectSprite
	lineSprite
	shapeSprite
	glyphSprite
)

func keyOf(kind spriteKind, a, b, c, d int) spriteKey {
	return spriteKey(uint64(kind)<<60 | uint64(a)<<45 | uint64(b)<<30 | uint64(c)<<15 | uint64(d))
}

// A sprite is a mask's place in the atlas, and its corner relative to its origin.
type sprite struct{ x, y, w, h, left, top float32 }

type keyedSprite struct {
	key spriteKey
	sprite
}

// A lineKey is a text in a style of no colour, at a scale.
type lineKey struct {
	text  string
	style ink.Style
	scale float64
}

// mostLines bounds the memory of texts that stream by.
const mostLines = 4096

// find looks for a mask that is already stored.
func (a *atlas) find(key spriteKey) (s sprite, found bool) {
	slot := &a.recent[uint64(key)*0x9e3779b97f4a7c15>>55] // Fibonacci hashing, to nine bits
	if slot.key == key {
		return slot.sprite, true
	}
	s, found = a.sprites[key]
	if found {
		*slot = keyedSprite{key, s}
	}
	return s, found
}

// add stores a mask. When the atlas is full it calls flush, and starts again.
func (a *atlas) add(key spriteKey, mask *image.Alpha, flush func()) sprite {
	if a.image == nil {
		a.image = ebiten.NewImageWithOptions(image.Rect(0, 0, atlasSize, atlasSize), &ebiten.NewImageOptions{Unmanaged: true})
		a.sprites = map[spriteKey]sprite{}
	}
	// A clear border keeps neighbours from bleeding in when a line is sampled between pixels.
	w, h := min(mask.Rect.Dx(), atlasSize-2), min(mask.Rect.Dy(), atlasSize-2)
	if a.x+w+2 > atlasSize {
		a.x, a.y, a.shelfHeight = 0, a.y+a.shelfHeight, 0
	}
	if a.y+h+2 > atlasSize {
		flush()
		clear(a.sprites)
		clear(a.recent[:])
		clear(a.lines)
		a.emptied++
		a.x, a.y, a.shelfHeight = 0, 0, 0
	}
	a.pixels = append(a.pixels[:0], make([]byte, 4*(w+2)*(h+2))...)
	for y := range h {
		row := a.pixels[4*((y+1)*(w+2)+1):]
		for x, alpha := range mask.Pix[y*mask.Stride:][:w] {
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = alpha, alpha, alpha, alpha
		}
	}
	subImage(a.image, image.Rect(a.x, a.y, a.x+w+2, a.y+h+2)).WritePixels(a.pixels)
	s := sprite{float32(a.x + 1), float32(a.y + 1), float32(w), float32(h), float32(mask.Rect.Min.X), float32(mask.Rect.Min.Y)}
	a.sprites[key] = s
	a.x += w + 2
	a.shelfHeight = max(a.shelfHeight, h+2)
	return s
}

func subImage(whole *ebiten.Image, part image.Rectangle) *ebiten.Image {
	sub, _ := whole.SubImage(part).(*ebiten.Image)
	return sub
}
