package shelf

import (
	"fmt"
	"hash/fnv"
	"net/url"
	"strings"

	"qplayground/game/app/host"
)

// Own is the visitor's own shelf.
func Own(store host.Store) Shelf { return Shelf{store, "q-playground/"} }

// OfFrame is the shelf of one embed, which can neither read nor overwrite the
// visitor's work or another embed's. It is the same whatever other frames
// the host page gains, and whatever its query string holds besides an id.
func OfFrame(store host.Store, frame host.Frame, address string) Shelf {
	page, query, _ := strings.Cut(frame.Referrer, "?")
	if values, _ := url.ParseQuery(query); values.Has("id") {
		page += "?id=" + values.Get("id") // which is how Moodle tells its pages apart
	}
	s := named(store, fmt.Sprintf("%s\n%s\n%s\n%d\n%s", frame.HostOrigin, page, frame.Name, frame.Twins, address))
	if len(s.List()) > 0 {
		return s
	}
	// Format 1 went by the frame's position and its whole referrer, which from another origin was just that origin.
	for _, referrer := range []string{frame.Referrer, frame.HostOrigin + "/"} {
		s.Adopt(named(store, fmt.Sprintf("%s %s %s %s\n%s", frame.HostOrigin, referrer, frame.Name, frame.Position, address)))
	}
	return s
}

func named(store host.Store, identity string) Shelf {
	return Shelf{store, "q-playground-embed/" + Digest(identity) + "/"}
}

// Digest is a short name for a text.
func Digest(text string) string {
	digest := fnv.New64a()
	digest.Write([]byte(text))
	return fmt.Sprintf("%x", digest.Sum64())
}
