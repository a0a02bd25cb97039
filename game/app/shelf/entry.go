package shelf

import (
	"encoding/json"
	"strconv"
	"strings"
)

// An Entry is one revision of something saved. The zero Entry has not been saved.
//
// It is stored as its document under one comment line, so it is also a file that opens:
//
//	# {"saved":1767225600000,"title":"First steps","end":900}
type Entry struct {
	ID string `json:"id,omitempty"`
	// Saved is when it was last edited, in Unix milliseconds. It tells revisions apart.
	Saved int64  `json:"saved"`
	Title string `json:"title"`
	// End is the furthest step of the run, which is past the document's own after a rewind.
	End int64 `json:"end,omitempty"`
	// Map names the built-in map that it began as, if any.
	Map string `json:"map,omitempty"`
	// Homework is the form of any homework that was set from it.
	Homework map[string]string `json:"homework,omitempty"`
	// Unfinished holds the actions of a graph whose chances do not add up to 1 yet.
	Unfinished string `json:"unfinished,omitempty"`
	// Reason says what replaced an earlier version.
	Reason string `json:"reason,omitempty"`
	// Text is the document.
	Text string `json:"text,omitempty"`
}

func (e Entry) encode() string {
	text := e.Text
	e.ID, e.Text = "", ""
	header, _ := json.Marshal(e) // it holds only text and whole numbers
	return "# " + string(header) + "\n" + text
}

func decodeEntry(id, stored string) (e Entry) {
	header, text, _ := strings.Cut(stored, "\n")
	if rest, isFormat1 := strings.CutPrefix(header, "# saved "); isFormat1 {
		stamp, title, _ := strings.Cut(rest, " ")
		e.Saved, _ = strconv.ParseInt(stamp, 10, 64)
		e.Title = title
	} else {
		_ = json.Unmarshal([]byte(strings.TrimPrefix(header, "# ")), &e) // the document opens even under a damaged header
	}
	e.ID, e.Text = id, text
	return e
}
