package doomsday

import (
	"slices"

	"turnkeeper/games"
)

// A step is the kind of decision that is open.
type step string

const (
	stepMove    step = "move"    // the die is rolled: attack if able, and move
	stepTile    step = "tile"    // the pawn has stopped: buy, bid or pay tribute
	stepAuction step = "auction" // bid, snatch or pass
	stepOver    step = "over"
)

type state struct {
	game game

	Players suits              `json:"players"`
	Layout  [squareCount]piece `json:"layout"` // the tiles as they were laid, bought ones too
	Pawns   [suitCount]square  `json:"pawns"`

	// A square that is in neither set is a gap, or the Well.
	FaceDown squares `json:"face_down"`
	FaceUp   squares `json:"face_up,omitempty"`

	Hands [suitCount]pieces `json:"hands"`
	Well  pieces            `json:"well,omitempty"`
	Safe  [suitCount]pieces `json:"safe,omitzero"`
	Spent pieces            `json:"spent,omitempty"` // the safe tiles that lie face-down

	Turn     suit    `json:"turn"`
	Step     step    `json:"step"`
	Roll     int     `json:"roll,omitempty"` // with Travel, the sum of both dice
	Attacked bool    `json:"attacked,omitempty"`
	Auction  auction `json:"auction,omitzero"`

	Tally tally `json:"tally"`
}

// A tally counts what has happened so far, for the result's measures.
type tally struct {
	Turns    int `json:"turns"`
	Tributes int `json:"tributes,omitempty"`
	Bids     int `json:"bids,omitempty"`
	Snatches int `json:"snatches,omitempty"`
	Attacks  int `json:"attacks,omitempty"`
}

func (s *state) Decision() (games.Decision, bool) {
	decision := games.Decision{Seat: s.decider().seat()}
	switch s.Step {
	case stepMove:
		decision.Continues = s.Attacked
		decision.Secret = s.attacks().straight
	case stepTile:
		decision.Continues = true
		decision.Secret = true
	case stepAuction:
		decision.Forced = len(s.Moves()) == 1 // a pass is always open
		decision.Secret = true
		decision.Episode = s.Tally.Turns // a turn has at most one auction
	case stepOver:
		return games.Decision{}, false
	}
	return decision, true
}

func (s *state) Play(move games.Move, dice *games.Dice, story *games.Story) error {
	if !slices.Contains(s.Moves(), move) {
		return s.refusal(move)
	}
	turnGoesOn := s.apply(actions[move], dice, story)
	if !turnGoesOn {
		s.endTurn(dice, story)
	}
	return nil
}

// apply makes a legal move, and reports whether the turn has another decision.
func (s *state) apply(a action, dice *games.Dice, story *games.Story) bool {
	switch a.verb {
	case verbMove:
		s.walk(a.square, story)
		return true
	case verbBuy:
		s.buy(story)
		return false
	case verbTribute:
		s.tribute(a.piece, story)
		return false
	case verbBid:
		return s.bid(a.piece, story)
	case verbSnatch:
		s.snatch(story)
		return false
	case verbPass:
		s.tellPass(story)
		return s.Step == stepAuction && s.dropOut(story)
	default:
		return s.attack(a, dice, story)
	}
}

func (s *state) Auto(dice *games.Dice) games.Move {
	switch hand := s.Hands[s.Turn]; {
	case s.Step == stepMove && s.stops() != 0:
		return spelling.move[chooseFrom(dice, s.stops())]
	case s.Step != stepTile:
		return games.Move(verbPass)
	case hand.has(s.tileInPlay()):
		return games.Move(verbBuy)
	default:
		return spelling.tribute[chooseFrom(dice, lowest(hand))]
	}
}

// chooseFrom rolls one die for a member of a set, counting from the lowest.
func chooseFrom[T ~int](dice *games.Dice, from set[T]) T {
	return from.nth(dice.Roll(from.count()))
}

func (s *state) Plan(move games.Move) games.PlanFit {
	switch v := verb(move); {
	case s.Step != stepAuction, v != verbPass && v != verbSnatch:
		return games.PlanWaits
	case slices.Contains(s.Moves(), move):
		return games.PlanPlays
	default:
		return games.PlanYields
	}
}

func (s *state) Playing(seat games.Seat) bool {
	return s.Step != stepOver && s.Players.has(suit(seat))
}

// decider returns the suit that faces the open decision.
func (s *state) decider() suit {
	if s.Step == stepAuction {
		return s.Auction.Asked
	}
	return s.Turn
}

func (s *state) pawnsInPlay() suits {
	if s.game.neutrals {
		return allSuits
	}
	return s.Players
}

func (s *state) isNeutral(who suit) bool { return !s.Players.has(who) }

// tileInPlay returns the tile on which this turn's pawn has stopped.
func (s *state) tileInPlay() piece { return s.Layout[s.Pawns[s.Turn]] }

// home returns the square on which a tile was laid.
func (s *state) home(tile piece) square { return square(slices.Index(s.Layout[:], tile)) }

func (s *state) tilesOn(places squares) pieces {
	var tiles pieces
	for at := range places.all() {
		tiles |= only(s.Layout[at])
	}
	return tiles
}

func (s *state) allSafe() pieces {
	return s.Safe[suns] | s.Safe[moons] | s.Safe[crowns] | s.Safe[arms]
}
