package shelf

import (
	"encoding/json"

	"qplayground/game/app/host"
)

// A Visit is what one entry of a tab's history had open, edited or not. It is
// what a reload and the browser's Back return to.
type Visit struct {
	// ID names the history entry.
	ID    string `json:"id"`
	Entry Entry  `json:"entry"`
	// Unsaved means that it has edits that the shelf could not take.
	Unsaved bool `json:"unsaved,omitempty"`
	// TrialOf is the ID of the work whose homework is being tried out.
	TrialOf string `json:"trialOf,omitempty"`
}

// LoadVisit reads a visit from a tab's own store, and reports whether there was one.
func LoadVisit(tab host.Store, key string) (visit Visit, found bool) {
	err := json.Unmarshal([]byte(tab.Get(key)), &visit)
	return visit, err == nil
}

// Store writes a visit. With no room for the document it keeps just the entry's name, since the shelf has the rest.
func (v Visit) Store(tab host.Store, key string) {
	for _, text := range []string{v.Entry.Text, ""} {
		v.Entry.Text = text
		encoded, _ := json.Marshal(v) // it holds only text and whole numbers
		if tab.Set(key, string(encoded)) == nil {
			return
		}
	}
	tab.Delete(key) // an older copy would hide the saved one
}
