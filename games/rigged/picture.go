package rigged

import "turnkeeper/games"

func (v view) Picture(games.Names) games.Picture { return games.Picture{} }
