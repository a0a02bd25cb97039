package param

import "bytes"

// WithoutComments is a TOML text with its comments taken out, and all else as it was.
func WithoutComments(text string) string {
	kept := make([]byte, 0, len(text))
	for text != "" {
		token := tokenAt(text)
		text = text[len(token):]
		if token[0] != '#' {
			kept = append(kept, token...)
			continue
		}
		kept = bytes.TrimRight(kept, " \t")
		if len(kept) > 0 && kept[len(kept)-1] != '\n' {
			kept = append(kept, '\n') // the comment took the end of its line with it
		}
	}
	return string(kept)
}
