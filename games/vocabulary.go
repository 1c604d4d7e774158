package games

// A Vocabulary lists the ways in which people write a game's moves.
type Vocabulary struct{}
