package proof

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// The library must stay usable alone, and a program that imports Ebitengine panics in a Web Worker.
func TestImportsPointOneWay(t *testing.T) {
	for packages, banned := range map[string][]string{
		"qplayground/rl/...":        {"qplayground/maps", "qplayground/game", "github.com/"},
		"qplayground/maps/...":      {"qplayground/game", "ebiten"},
		"qplayground/web/worker":    {"ebiten"},
		"qplayground/game/ui/panel": {"ebiten"},
		"qplayground/game/ui/stage": {"ebiten"},
	} {
		cmd := exec.Command("go", "list", "-deps", packages)
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		imported, err := cmd.Output()
		check(t, err)
		for _, name := range banned {
			if strings.Contains(string(imported), name) {
				t.Errorf("%s depends on %s", packages, name)
			}
		}
	}
}
