package doomsday

import "turnkeeper/games"

const (
	// A stop names a tile on the board, and a Flush or Wild a safe one, so one
	// menu always holds them all. That leaves a row for each suit of Straights.
	moveMenu      = "Choose your move"
	answerButtons = "Decide"
)

func (game) Control(move games.Move) games.Control {
	switch a := actions[move]; a.verb {
	case verbMove:
		return games.Control{Label: "Move to " + a.square.String(), Group: moveMenu, Menu: true}
	case verbFlush:
		return games.Control{Label: "Flush: send " + a.piece.title() + " back to the board", Group: moveMenu, Menu: true}
	case verbWild:
		return games.Control{Label: "Wild: turn " + a.piece.title() + " face-up", Group: moveMenu, Menu: true}
	case verbStraight:
		// There can be over a hundred swaps, and a player starts from the coin they want.
		return games.Control{
			Label: "Swap " + a.piece.title() + " for " + a.wanted.title(),
			Group: "Straight: swap for " + a.wanted.suit().title(),
			Menu:  true,
		}
	case verbTravel:
		return games.Control{Label: "Travel: roll a second die", Group: answerButtons}
	case verbBuy:
		return games.Control{Label: "Buy it", Group: answerButtons}
	case verbSnatch:
		return games.Control{Label: "Snatch it", Group: answerButtons}
	case verbPass:
		return games.Control{Label: "Pass", Group: answerButtons}
	case verbBid:
		return games.Control{Label: "Bid " + a.piece.title(), Group: "Bid a coin", Menu: true}
	case verbTribute:
		return games.Control{Label: "Tribute " + a.piece.title(), Group: "Pay tribute"}
	default:
		return games.Control{}
	}
}
