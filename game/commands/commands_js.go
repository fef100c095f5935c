package commands

import (
	"log"

	"github.com/btarena/arena/game/own"
)

// Main opens the game's window, as a browser has no command line.
func Main[W, I any](game own.Game[W, I]) {
	if game.Play == nil {
		log.Fatal("the game has no Play, so there is nothing to do in a browser")
	}
	if err := game.Play(&own.Launch[W, I]{Game: game}); err != nil {
		log.Fatal(err)
	}
}
