package rigged

import (
	"slices"

	"turnkeeper/games"
)

func (s *state) Play(move games.Move, dice *games.Dice, story *games.Story) error {
	if !slices.Contains(s.Moves(), move) {
		return s.refusal(move)
	}
	r := s.racer(s.Turn)
	switch move {
	case spinMove:
		s.Tally.Spins++
		s.Last = s.spin(r, dice)
	case switchMove:
		s.Tally.Switches++
		s.Last = s.rig(r, switchOut)
	case deathMove:
		s.Tally.Deals++
		s.Last = s.rig(r, dealWithDeath)
	default:
		victim, _ := s.game.readTheft(move)
		s.Tally.Thefts++
		s.Last = s.thievery(r, s.racer(victim), games.Choose(dice, s.game.thievery))
	}
	s.endTurn()
	s.tellMove(story)
	return nil
}

// spin spins the main wheel as it stands, which puts it back to normal.
func (s *state) spin(r *racer, dice *games.Dice) outcome {
	shown, multiplier := games.Choose(dice, s.game.wheels[s.Sabotage]), 1
	if s.game.outerWheel {
		multiplier = dice.Roll(multipliers)
	}
	return s.land(r, shown, multiplier)
}

// land does what the wheels show.
func (s *state) land(r *racer, shown wedge, multiplier int) outcome {
	o := outcome{Seat: r.Seat, Verb: string(spinMove), Under: s.Sabotage, Wedge: shown, Multiplier: multiplier, From: r.Square, To: r.Square}
	s.Sabotage = fair

	switch {
	case o.Wedge == skull:
		r.Dead = true
		_, r.Place = s.freePlaces()
	case o.steps() != 0: // on 0 the pawn stays, and its square does not pay again
		o.To, o.Springs = s.game.board.travel(r.Square, o.steps())
		r.Square = o.To
		if o.To == s.game.squares {
			r.Place, _ = s.freePlaces()
		} else {
			o.Coins = s.game.board[o.To].coins
			r.Coins += o.Coins
		}
	}
	return o
}

func (o outcome) steps() int { return o.Wedge.steps() * o.Multiplier }

// rig buys a 5 Switch Out or a Deal with Death.
func (s *state) rig(r *racer, bought sabotage) outcome {
	r.Coins -= s.game.prices.of(bought)
	s.Sabotage = bought
	return outcome{Seat: r.Seat, Verb: string(bought)}
}

// thievery replaces the main spin, so a sabotage waits for the next racer.
func (s *state) thievery(thief, victim *racer, loot int) outcome {
	stolen := min(loot, victim.Coins)
	victim.Coins -= stolen
	thief.Coins += stolen - s.game.prices.Thievery
	return outcome{Seat: thief.Seat, Verb: "thievery", Coins: stolen, Victim: victim.Seat, Loot: loot}
}

// endTurn passes the turn on. The last racer left takes the one free place, which ends the game.
func (s *state) endTurn() {
	next := s.nextRacer()
	s.Turn = next.Seat
	if best, worst := s.freePlaces(); best == worst {
		next.Place = best
	}
}

// nextRacer returns the first one still racing after the seat whose turn it is.
func (s *state) nextRacer() *racer {
	seat := (s.Turn + 1) % colours
	for !s.Playing(seat) {
		seat = (seat + 1) % colours
	}
	return s.racer(seat)
}
