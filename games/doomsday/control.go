package doomsday

import "turnkeeper/games"

const answerButtons = "Decide"

func (game) Control(move games.Move) games.Control {
	switch a := actions[move]; a.verb {
	case verbMove:
		return games.Control{Label: "Move to " + a.square.String(), Group: "Walk to a tile", Menu: true}
	case verbFlush:
		return games.Control{Label: "Flush: send " + a.piece.title() + " back to the board", Group: "Flush attack: choose a tile", Menu: true}
	case verbWild:
		return games.Control{Label: "Wild: " + a.piece.title() + " ready again", Group: "Wild attack: choose a used tile", Menu: true}
	case verbStraight:
		// There can be over a hundred swaps, and a player starts from the coin they want.
		// Two menus leave rows for the walk and for a Flush or Wild.
		wanted := "Suns or Moons"
		if a.wanted.suit() >= crowns {
			wanted = "Crowns or Arms"
		}
		return games.Control{
			Label: "Swap " + a.piece.title() + " for " + a.wanted.title(),
			Group: "Straight: get a " + wanted + " coin",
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
