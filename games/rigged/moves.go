package rigged

import (
	"fmt"

	"turnkeeper/games"
)

func (s *state) Moves() []games.Move {
	if s.over() {
		return nil
	}
	purse, prices := s.racer(s.Turn).Coins, s.game.prices
	moves := append(make([]games.Move, 0, len(s.Racers)+2), spinMove)
	if purse >= prices.Thievery {
		for _, victim := range s.Racers {
			if victim.racing() && victim.Seat != s.Turn {
				moves = append(moves, s.game.thefts[victim.Seat])
			}
		}
	}
	if s.Sabotage == fair && purse >= prices.Switch {
		moves = append(moves, switchMove)
	}
	if s.Sabotage == fair && purse >= prices.Death {
		moves = append(moves, deathMove)
	}
	return moves
}

// refusal names the rule that an illegal move breaks.
func (s *state) refusal(move games.Move) games.Rule {
	switch {
	case s.over():
		return "This race is over: every place has been taken. Ask for a rematch to play again."
	case move.Verb() == "thievery":
		return s.theftRule(move)
	case move != switchMove && move != deathMove:
		return "A turn is one `spin`, or one sabotage: `thievery` with a colour, `switch` or `death`."
	case s.Sabotage != fair:
		return "The wheel is already sabotaged, so only Thievery can be bought until somebody spins it. You can always `spin`."
	default:
		return s.priceRule(sabotage(move).title(), s.game.prices.of(sabotage(move)))
	}
}

func (s *state) theftRule(move games.Move) games.Rule {
	if price := s.game.prices.Thievery; s.racer(s.Turn).Coins < price {
		return s.priceRule("Thievery", price)
	}
	var rule string
	switch victim, ok := s.game.readTheft(move); {
	case !ok:
		rule = "Thievery needs a victim's colour"
	case victim == s.Turn:
		rule = "You cannot steal from yourself"
	case s.racer(victim) == nil:
		rule = "Nobody is playing that colour"
	default:
		rule = "That player is out of the race, and safe from thieves"
	}
	if theft := s.bestTheft(); theft != "" {
		return games.Rule(fmt.Sprintf("%s. Choose a rival who is still racing, such as `%s`.", rule, theft))
	}
	return games.Rule(rule + ". No rival has a coin to steal, and you can always `spin`.")
}

// bestTheft returns the move that robs the richest rival, or "" if that is not legal or would win nothing.
func (s *state) bestTheft() (best games.Move) {
	most := 0
	for _, move := range s.Moves() {
		if victim, ok := s.game.readTheft(move); ok && s.racer(victim).Coins > most {
			best, most = move, s.racer(victim).Coins
		}
	}
	return best
}

func (s *state) priceRule(name string, price int) games.Rule {
	return games.Rule(fmt.Sprintf("%s costs %s, and you have %d. You can always `spin`.", name, coins(price), s.racer(s.Turn).Coins))
}

func (p prices) of(s sabotage) int {
	if s == switchOut {
		return p.Switch
	}
	return p.Death
}
