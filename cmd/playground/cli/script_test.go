//go:build !js

package cli

import (
	"errors"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"qplayground/game/app"
)

func TestMain(m *testing.M) {
	noWindow := func(func(*app.App)) error { return errors.New("a window would open") }
	testscript.Main(m, map[string]func(){"playground": func() { os.Exit(Main(noWindow)) }})
}

func TestScripts(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata"}) }
