package main

import "qplayground/game"

func main() {
	if err := game.RunPage(); err != nil {
		panic(err)
	}
}
