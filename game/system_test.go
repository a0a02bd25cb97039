//go:build e2e

package game_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestE2EAMissingDisplayIsNamed(t *testing.T) {
	program := exec.Command(filepath.Join(newSession(t).folder, "playground"))
	program.Env = []string{"HOME=" + t.TempDir()}
	out, err := program.CombinedOutput()
	if err == nil || !strings.Contains(string(out), "there is no display") {
		t.Errorf("%v: %s", err, out)
	}
}
