//go:build !js

package host

import (
	"errors"
	"fmt"
	"os"
	"runtime"
)

// ExplainNoWindow says why the desktop app could not open its window, and what works without one.
func ExplainNoWindow(cause error) error {
	const otherwise = "The commands in playground --help need no display"
	display := os.Getenv("DISPLAY")
	switch {
	case runtime.GOOS != "linux":
		return fmt.Errorf("cannot open a window (%w). %s", cause, otherwise)
	case display == "":
		return errors.New("there is no display to open a window on: DISPLAY is not set, and the app needs X11 or XWayland. " + otherwise)
	}
	return fmt.Errorf("cannot open a window on display %s; check that it is running and has OpenGL (%w). %s", display, cause, otherwise)
}
