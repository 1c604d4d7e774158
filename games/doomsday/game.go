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

func (game) Control(move games.Move) games.Control {
	a, ok := actions[move]
	if !ok {
		return games.Control{}
	}
	switch a.verb {
	case verbMove:
		return games.Control{Label: a.square.String(), Group: "Move to a square"}
	case verbBuy:
		return games.Control{Label: "Buy it", Group: "Decide"}
	case verbSnatch:
		return games.Control{Label: "Snatch it", Group: "Decide"}
	case verbPass:
		return games.Control{Label: "Pass", Group: "Decide"}
	case verbTribute:
		return games.Control{Label: "Tribute " + a.piece.title(), Group: "Pay tribute"}
	case verbBid:
		return games.Control{Label: "Bid " + a.piece.title(), Group: "Bid a coin", Menu: true}
	case verbFlush:
		return games.Control{Label: "Flush " + a.piece.title(), Group: "Flush: send a safe tile back to the board", Menu: true}
	case verbWild:
		return games.Control{Label: "Wild " + a.piece.title(), Group: "Wild: turn one of your safe tiles face-up", Menu: true}
	case verbStraight:
		// There can be over a hundred swaps, and a player starts from the coin they want.
		return games.Control{
			Label: "Take " + a.wanted.title() + ", give " + a.piece.title(),
			Group: "Straight: take one of the Well's " + a.wanted.suit().title(),
			Menu:  true,
		}
	default:
		return games.Control{Label: "Travel: roll a second die", Group: "Travel"}
	}
}
