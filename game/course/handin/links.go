package handin

import (
	"slices"
	"strings"
	"unicode"

	"qplayground/maps/link"
)

// holdsLink is true of a broken link too, which should be reported as one.
func holdsLink(text string) bool {
	for _, key := range []string{"doc", "lesson", "map"} {
		for _, form := range []string{"#" + key + "=", "&" + key + "=", "%23" + key + "%3D", "%23" + key + "="} {
			if strings.Contains(text, form) {
				return true
			}
		}
		if strings.HasPrefix(text, key+"=") {
			return true
		}
	}
	return false
}

// unmarked puts a line break for whatever HTML, Markdown or a quotation puts round a link.
var unmarked = strings.NewReplacer(
	"<wbr>", "", "&quot;", "\n", "&lt;", "\n", "&gt;", "\n", "&nbsp;", " ",
	"<", "\n", ">", "\n", `"`, "\n", "'", "\n", "“", "\n", "”", "\n", "`", "\n", "[", "\n", "]", "\n", "(", "\n", ")", "\n", "*", "\n",
)

// linksIn finds the different links among the words and mark-up of some texts.
func linksIn(texts ...string) (links []string) {
	for _, text := range slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !holdsLink(text) }) {
		for passage := range strings.SplitSeq(unmarked.Replace(text), "\n") {
			words := strings.FieldsFunc(passage, unicode.IsSpace)
			for i, word := range words {
				if holdsLink(word) {
					links = append(links, wholeLink(words[i:]))
				}
			}
		}
	}
	// An anchor's text repeats its address, and may cut it short. In order, each such copy comes just before the whole.
	slices.Sort(links)
	var different []string
	for i, address := range links {
		if i+1 == len(links) || !strings.HasPrefix(links[i+1], address) {
			different = append(different, address)
		}
	}
	return different
}

// wholeLink is the link that some words begin with. It takes in the rest only if mail has wrapped it.
func wholeLink(words []string) string {
	first := strings.TrimRight(words[0], ".,;:!?…")
	if at := strings.IndexByte(first, '#'); at >= 0 {
		first = first[at:]
	}
	if len(words) == 1 || opens(first) {
		return first
	}
	if wrapped := first + strings.Join(words[1:], " "); opens(wrapped) {
		return wrapped
	}
	return first
}

func opens(address string) bool {
	_, err := link.Parse(address)
	return err == nil
}
