package doomsday

import "turnkeeper/games"

func (game) Vocabulary() games.Vocabulary { return games.Vocabulary{} }
