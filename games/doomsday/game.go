// Package doomsday is a piecepack game of buying and bidding for tiles, for two
// to four players with secret hands. Its manual is docs/doomsday.md.
package doomsday

import (
	"encoding/json"
	"fmt"

	"turnkeeper/games"
)

// New returns Doomsday with its default options.
func New() games.Game { return game{neutrals: true} }

type game struct {
	neutrals bool // a True Neutral takes each suit that has no player
}

func (game) Info() games.Info {
	return games.Info{
		Name:         "doomsday",
		Aliases:      []string{"piecepack"},
		Title:        "Doomsday",
		Pitch:        "Turn up tiles, then buy, bid and snatch your way to the best of your suit before the world ends.",
		RulesVersion: 1,
		Seats:        []string{"suns", "moons", "crowns", "arms"},
		MinPlayers:   2,
		Hands:        true,
		Switches:     []games.Switch{{Name: "neutrals", Help: "Give each unused suit a True Neutral, a pawn that turns up tiles for auction"}},
		Plans:        []games.Move{"pass", "snatch"},
	}
}

func (g game) Configure(options json.RawMessage) (games.Game, error) {
	err := games.ReadOptions(options, map[string]games.Option{
		"neutrals": games.OptionAt(&g.neutrals, "true or false"),
	})
	if err != nil {
		return nil, err
	}
	return g, nil
}

func (g game) Options() json.RawMessage {
	return fmt.Appendf(nil, `{"neutrals":%t}`, g.neutrals)
}

func (g game) Start(seats []games.Seat, dice *games.Dice, story *games.Story) games.State {
	s := &state{game: g, Pawns: corners, FaceDown: tileSquares}
	for _, seat := range seats {
		s.Players |= only(suit(seat))
	}

	tiles := shuffledPieces(dice)
	copy(s.Layout[:wellSquare], tiles[:wellSquare])
	s.Layout[wellSquare] = noPiece
	copy(s.Layout[wellSquare+1:], tiles[wellSquare:])

	share := pieceCount / len(seats)
	for i, coin := range shuffledPieces(dice) {
		s.Hands[seats[i/share]] |= only(coin)
	}

	s.tellDeal(story, share)
	if !s.beginTurn(s.pawnsInPlay().first(), dice, story) {
		s.endTurn(dice, story)
	}
	return s
}

func shuffledPieces(dice *games.Dice) (pack [pieceCount]piece) {
	for i := range pack {
		pack[i] = piece(i)
	}
	games.Shuffle(dice, pack[:])
	return pack
}
