package rigged

import "turnkeeper/games"

func (g *game) Vocabulary() games.Vocabulary { return games.Vocabulary{} }
