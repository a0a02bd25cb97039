//go:build !js

// Playground is the desktop app of Q Playground and its command line. Built for
// the browser, it is the program behind the page.
package main

import (
	"os"

	"qplayground/cmd/playground/cli"
	"qplayground/game"
)

func main() { os.Exit(cli.Main(game.RunDesktop)) }
