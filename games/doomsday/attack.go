package doomsday

import "turnkeeper/games"

const (
	minGroup   = 3 // the face-up safe tiles that any attack needs
	wildSuits  = 3
	travelRank = 5
)

// attacks are those that a player may make now. They follow from public facts
// alone, though which swaps a Straight offers depends on the hand.
type attacks struct {
	flushes, wilds   pieces // the tiles that each may name
	straight, travel bool
}

func (a attacks) any() bool { return a != attacks{} }

// armed returns the face-up safe tiles of whoever's turn it is.
func (s *state) armed() pieces { return s.Safe[s.Turn] &^ s.Spent }

func (s *state) attacks() attacks {
	var open attacks
	group := s.armed()
	if s.Step != stepMove || s.Attacked || group.count() < minGroup {
		return open
	}
	if isFlush(group) {
		open.flushes = s.allSafe()
	}
	if isWild(group) {
		open.wilds = s.Safe[s.Turn] & s.Spent
	}
	open.straight = isStraight(group) && s.Well != 0
	open.travel = (group & ofRank(travelRank)).count() >= minGroup
	return open
}

func isFlush(group pieces) bool { return group&^ofSuit(group.first().suit()) == 0 }

// isStraight reports whether the ranks run in sequence, with none twice.
func isStraight(group pieces) bool {
	var ranks set[int]
	for tile := range group.all() {
		ranks |= only(tile.rank())
	}
	return ranks>>ranks.first() == only(group.count())-1
}

func isWild(group pieces) bool {
	var seen suits
	for tile := range group.all() {
		seen |= only(tile.suit())
	}
	return seen.count() >= wildSuits
}

// attack turns the group face-down and has its effect. It reports whether the
// player still has a move to make.
func (s *state) attack(a action, dice *games.Dice, story *games.Story) bool {
	group := s.armed()
	if a.verb == verbTravel {
		group &= ofRank(travelRank)
	}
	s.tellAttack(story, a, group)
	s.Tally.Attacks++
	s.Attacked = true
	s.Spent |= group

	switch a.verb {
	case verbFlush:
		s.flush(a.piece)
	case verbStraight:
		s.straight(a.piece, a.wanted)
	case verbWild:
		s.Spent &^= only(a.piece)
	default:
		if !s.travel(dice, story) {
			return false
		}
	}
	if s.stops() == 0 {
		story.Say("No tile is in reach, and that ends the turn.")
		return false
	}
	return true
}

// flush returns a safe tile to its old square, face-up.
func (s *state) flush(tile piece) {
	for owner := range s.Safe {
		s.Safe[owner] &^= only(tile)
	}
	s.Spent &^= only(tile)
	s.FaceUp |= only(s.home(tile))
}

// straight swaps a coin in hand for one in the Well.
func (s *state) straight(given, wanted piece) {
	s.pay(s.Turn, given)
	s.Well &^= only(wanted)
	s.Hands[s.Turn] |= only(wanted)
}

// travel adds a second die to the roll. It reports false for a null, which ends the turn.
func (s *state) travel(dice *games.Dice, story *games.Story) bool {
	second := dice.Roll(dieSides)
	s.Roll += second
	s.tellSecondDie(story, second)
	return second > 0
}
