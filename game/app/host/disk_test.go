//go:build !js

package host_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"qplayground/game/app/host"
)

func TestSavingLeavesAReadOnlyFileAlone(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "world.toml")
	if err := os.WriteFile(path, []byte("precious"), 0o400); err != nil {
		t.Fatal(err)
	}
	if err := (host.Disk{}).Write(path, []byte("new")); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	kept, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(folder)
	if string(kept) != "precious" || len(entries) != 1 {
		t.Errorf("the file holds %q, among %d entries", kept, len(entries))
	}
}
