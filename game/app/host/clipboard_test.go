package host

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/atotto/clipboard"
)

func TestMacOSClipboardToolsAreToldThatTextIsUTF8(t *testing.T) {
	unsupported := clipboard.Unsupported
	t.Cleanup(func() { clipboard.Unsupported = unsupported })
	clipboard.Unsupported = false
	t.Setenv("LC_ALL", "C")
	t.Setenv("LC_CTYPE", "")
	if err := prepareClipboard("darwin"); err != nil {
		t.Fatal(err)
	}
	if all, ctype := os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"); all != "" || ctype != "UTF-8" {
		t.Errorf("LC_ALL is %q and LC_CTYPE is %q", all, ctype)
	}
}

// The library looks for its tools as the program starts, so the test starts itself again without them.
func TestAMissingClipboardToolIsNamed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems always have a clipboard")
	}
	if os.Getenv("PATH") != "" {
		again := exec.Command(os.Args[0], "-test.run="+t.Name())
		again.Env = []string{"PATH="}
		if out, err := again.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	_, pasting := Paste()
	for _, err := range []error{Copy("text"), pasting} {
		if err == nil || !strings.Contains(err.Error(), "install xclip") {
			t.Errorf("got %v", err)
		}
	}
}
