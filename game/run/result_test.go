package run

import (
	"strings"
	"testing"

	"qplayground/maps/document"
)

func TestASavedResultShowsAReplayThatDiffers(t *testing.T) {
	doc, _ := document.Builtin("cliff-walking")
	doc.Step = 700
	first := Replay(doc)
	doc.Result = first.Result(700)
	saved := doc.Encode()
	if !strings.Contains(saved, first.Agents[0].Hash()) {
		t.Fatalf("the hash is not in:\n%s", saved)
	}
	for name, c := range map[string]struct {
		text, key, value string
		differs          bool
	}{
		"as saved":         {text: saved},
		"another run":      {text: strings.Replace(saved, "seed = 1", "seed = 2", 1), differs: true},
		"at another speed": {text: strings.Replace(saved, "seed = 1", "seed = 2", 1), key: "speed", value: "5", differs: true},
		"with a flag":      {text: saved, key: "alpha", value: "0.1"},
		"with a seed":      {text: saved, key: "seed", value: "9"},
		"with learners":    {text: saved, key: "algorithm", value: "sarsa,q-learning"},
	} {
		opened, err := document.Decode(c.text)
		if err == nil && c.key != "" {
			err = opened.Override(c.key, c.value)
		}
		if err != nil {
			t.Fatal(err)
		}
		r := New(opened)
		r.Advance(2000)
		if r.Differs() != c.differs || r.Document().Result.Hashes != nil {
			t.Errorf("%s: Differs is %v", name, r.Differs())
		}
	}
}
