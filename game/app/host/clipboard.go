//go:build !js

package host

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/atotto/clipboard"
)

var errNoClipboardTool = errors.New("copying and pasting need a clipboard tool, and none is installed; install xclip, xsel or wl-clipboard")

// Copy puts text on the desktop's clipboard.
func Copy(text string) error {
	if err := prepareClipboard(runtime.GOOS); err != nil {
		return err
	}
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("the clipboard did not take the text: %w", err)
	}
	return nil
}

// Paste returns the text on the desktop's clipboard.
func Paste() (string, error) {
	if err := prepareClipboard(runtime.GOOS); err != nil {
		return "", err
	}
	// The tools fail when the clipboard is empty or holds a picture.
	text, err := clipboard.ReadAll()
	if err != nil || text == "" {
		return "", errors.New("there is no text on the clipboard")
	}
	return text, nil
}

// prepareClipboard readies the programs through which a system's clipboard is reached.
func prepareClipboard(goos string) error {
	if clipboard.Unsupported {
		return errNoClipboardTool
	}
	if goos != "darwin" {
		return nil
	}
	// Unless the locale says UTF-8, pbcopy and pbpaste garble whatever is not ASCII.
	return errors.Join(os.Unsetenv("LC_ALL"), os.Setenv("LC_CTYPE", "UTF-8"))
}
