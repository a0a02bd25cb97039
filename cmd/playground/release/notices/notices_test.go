package notices

import (
	"strings"
	"testing"
)

func TestAProgramCarriesTheLicencesOfWhatItIncludes(t *testing.T) {
	gather := func(goos, goarch string) string {
		text, err := Gather(goos, goarch, "qplayground/cmd/playground")
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	page, desktop := gather("js", "wasm"), gather("darwin", "arm64")
	for _, shared := range []string{"The Go Authors", "==== github.com/hajimehoshi/ebiten/v2 v", "Apache License", "==== github.com/BurntSushi/toml v"} {
		if !strings.Contains(page, shared) || !strings.Contains(desktop, shared) {
			t.Errorf("%q is missing", shared)
		}
	}
	// This also shows that these libraries stay out of the download.
	for _, native := range []string{"github.com/spf13/cobra", "Bigelow & Holmes", "github.com/go-text/typesetting/harfbuzz"} {
		if strings.Contains(page, native) || !strings.Contains(desktop, native) {
			t.Errorf("%q belongs to the desktop's notices alone", native)
		}
	}
}
