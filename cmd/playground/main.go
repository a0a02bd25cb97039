//go:build !js

// Playground is the desktop app of Q Playground and its command line.
package main

import (
	"os"

	"qplayground/cmd/playground/cli"
	"qplayground/game"
)

func main() { os.Exit(cli.Main(game.RunDesktop)) }
