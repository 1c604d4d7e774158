package doomsday

import "turnkeeper/games"

func (view) Picture(games.Names) games.Picture { return games.Picture{} }
