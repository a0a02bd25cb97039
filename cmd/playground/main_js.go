// Built for the browser, playground is the program behind the page.
package main

import "qplayground/game"

func main() {
	if err := game.RunPage(); err != nil {
		panic(err)
	}
}
