package app

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"qplayground/game/draw/ink"
	"qplayground/maps/link"
)

// TypedWebAddress is where the user last said that the site is.
func (v *View) TypedWebAddress() string { return cmp.Or(v.typedBase, v.library.shelf.Setting("base")) }

// WebAddress goes before each link that a dialog shows. The desktop app and a page
// opened from disk have none of their own, so there it is "" until one is typed.
func (v *View) WebAddress() string {
	if v.host.BaseURL != "" {
		return v.host.BaseURL
	}
	address, _, _ := strings.Cut(strings.TrimSpace(v.TypedWebAddress()), "#")
	if address != "" && !strings.Contains(address, "://") {
		return "https://" + address
	}
	return address
}

// Shared is what a dialog that shares the work offers: a link, and the address and tag of an embed.
func (v *View) Shared() (address, embed, tag string) {
	drafts, doc := v.Dialog.Drafts, v.work.Document()
	display := link.Display{Embed: true, Theme: drafts["theme"]}
	if drafts["autoplay"] == "true" {
		display.Autoplay = new(true)
	}
	for _, group := range link.Groups {
		switch drafts[group] {
		case "hide":
			display.Hide = append(display.Hide, group)
		case "lock":
			display.Lock = append(display.Lock, group)
		}
	}
	address = v.WebAddress() + v.Dialog.fragment + link.Display{Present: drafts["present"] == "true"}.Query()
	display.ID = drafts["id"]
	embed = address + display.Query()
	// The referrer policy lets the frame tell one page of its host from another, and keep their work apart.
	return address, embed, fmt.Sprintf(
		`<iframe src="%s" title="%s" width="700" height="450" style="max-width: 100%%; border: 0" loading="lazy" allow="clipboard-write; fullscreen" referrerpolicy="no-referrer-when-downgrade"></iframe>`,
		ink.Escape(embed), ink.Escape("Q Playground: "+doc.Title()))
}

// newEmbedID gives each tag its own saved work, even where the browser hides which page it is on.
func newEmbedID() string { return strconv.FormatUint(uint64(rand.Uint32()), 36) }
