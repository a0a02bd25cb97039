//go:build !js

package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A progress is a bar on standard error. It appears only on a terminal, and
// only once the work has proved slow.
type progress struct {
	label string
	began time.Time
	bar   *progressbar.ProgressBar
}

const barSteps = 1000

func newProgress(label string) *progress {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil
	}
	return &progress{label: label, began: time.Now()}
}

func (p *progress) show(share float64) {
	if p == nil || time.Since(p.began) < 300*time.Millisecond {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(barSteps, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(p.label),
			progressbar.OptionThrottle(100*time.Millisecond))
	}
	_ = p.bar.Set(min(int(share*barSteps), barSteps-1)) // a broken terminal is no reason to stop
}

func (p *progress) clear() {
	if p != nil && p.bar != nil {
		_ = p.bar.Clear()
	}
}
