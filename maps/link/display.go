package link

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"qplayground/maps/param"
)

// Display is how a link wants to be shown. It is no part of the document.
type Display struct {
	Embed bool
	// Present opens the lecture view.
	Present bool
	// Theme is "light", "dark", or "" to follow the visitor's system.
	Theme string
	// Autoplay is nil if the link does not say.
	Autoplay *bool
	// Hide and Lock list [Groups] and document keys.
	Hide, Lock []string
	// ID tells an embed from others of the same world, so that each keeps its own work.
	ID string
}

// Query writes the display for appending to a link. It is empty or begins with "&".
func (d Display) Query() string {
	var query strings.Builder
	put := func(wanted bool, key, value string) {
		if wanted {
			query.WriteString("&" + key + "=" + value)
		}
	}
	put(d.Embed, "embed", "1")
	put(d.Present, "present", "1")
	put(d.Theme != "", "theme", d.Theme)
	put(d.Autoplay != nil && *d.Autoplay, "autoplay", "1")
	put(d.Autoplay != nil && !*d.Autoplay, "autoplay", "0")
	put(len(d.Hide) > 0, "hide", strings.Join(d.Hide, ","))
	put(len(d.Lock) > 0, "lock", strings.Join(d.Lock, ","))
	put(d.ID != "", "id", url.QueryEscape(d.ID))
	return query.String()
}

// parseFlag takes a key with no value as true.
func parseFlag(key, value string) (bool, error) {
	if value == "" {
		return true, nil
	}
	flag, err := (&param.Param{Key: key, Kind: param.Flag, Default: false}).Parse(value)
	return flag == true, err
}

func parseTheme(value string) (string, error) {
	switch theme := strings.ToLower(value); theme {
	case "light", "dark":
		return theme, nil
	case "", "auto", "system":
		return "", nil
	}
	return "", fmt.Errorf("theme must be light or dark, not %s", param.Quote(value))
}

// appendParts adds the groups and keys that the value of hide= or lock= lists.
func appendParts(parts []string, key, value string) ([]string, error) {
	for _, typed := range param.SplitList(value) {
		part := strings.ToLower(typed)
		if !slices.Contains(Groups, part) {
			p, err := param.Find(part)
			if err != nil {
				return nil, fmt.Errorf("%s= lists %s, which is neither a document key nor one of %s%s",
					key, param.Quote(typed), strings.Join(Groups, ", "), param.Suggest(part, withDocumentKeys(Groups)))
			}
			part = p.Key
		}
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts, nil
}

func withDocumentKeys(words []string) []string { return slices.Concat(words, param.KeyNames()) }
