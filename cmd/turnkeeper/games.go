package main

import (
	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
)

// allGames lists the games, with their default options. It is the only code
// that names one.
func allGames() []games.Game {
	return []games.Game{
		spheres.New(),
		rigged.New(),
		doomsday.New(),
	}
}
