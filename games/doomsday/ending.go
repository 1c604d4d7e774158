package doomsday

import (
	"cmp"
	"slices"

	"turnkeeper/games"
)

// fatalSuitCount is how many face-up tiles of one suit bring Doomsday.
const fatalSuitCount = 3

// omens say how near each Doomsday condition is. They are all public.
type omens struct {
	fewestCoins int            // in any player's hand: Doomsday at 0
	faceDown    int            // tiles on the board: Doomsday at 0
	faceUp      [suitCount]int // tiles on the board, by suit: Doomsday at fatalSuitCount
	stranded    bool           // no roll brings a player to a tile, or a neutral to a face-down one
}

func (o omens) noCoins() bool      { return o.fewestCoins == 0 }
func (o omens) allFaceUp() bool    { return o.faceDown == 0 }
func (o omens) threeOfASuit() bool { return slices.Max(o.faceUp[:]) >= fatalSuitCount }

func (o omens) doomsday() bool {
	return o.noCoins() || o.allFaceUp() || o.threeOfASuit() || o.stranded
}

func (s *state) omens() omens {
	o := omens{fewestCoins: pieceCount, faceDown: s.FaceDown.count(), stranded: s.stranded()}
	for player := range s.Players.all() {
		o.fewestCoins = min(o.fewestCoins, s.Hands[player].count())
	}
	for at := range s.FaceUp.all() {
		o.faceUp[s.Layout[at].suit()]++
	}
	return o
}

func (s *state) stranded() bool {
	for who := range s.pawnsInPlay().all() {
		goals := s.FaceDown
		if !s.isNeutral(who) {
			goals |= s.FaceUp
		}
		if withinOneRoll(s.Pawns[who])&goals != 0 {
			return false
		}
	}
	return true
}

// A verdict is who wins with the safe tiles as they lie.
type verdict struct {
	scores  [suitCount]int
	leaders suits
	winners suits

	// In a Fool's Victory, foolsTotal is what each winner holds in the suit of
	// the leader fooled[winner]. Otherwise it is 0.
	foolsTotal int
	fooled     [suitCount]suit
}

func (v verdict) foolsVictory() bool { return v.foolsTotal > 0 }

func (s *state) verdict() verdict {
	var v verdict
	for player := range s.Players.all() {
		v.scores[player] = worth(s.Safe[player], player)
	}
	top := slices.Max(v.scores[:])
	for player := range s.Players.all() {
		if v.scores[player] == top {
			v.leaders |= only(player)
		}
	}

	v.winners = v.leaders
	for leader := range v.leaders.all() {
		for fool := range (s.Players &^ only(leader)).all() {
			total := worth(s.Safe[fool], leader)
			if total <= top || total < v.foolsTotal {
				continue
			}
			if total > v.foolsTotal {
				v.foolsTotal, v.winners = total, 0
			}
			v.winners |= only(fool)
			v.fooled[fool] = leader
		}
	}
	return v
}

// standings puts the winners first, whatever they scored, and the rest by score.
func (v verdict) standings(players suits) []games.Standing {
	standings := make([]games.Standing, 0, players.count())
	for player := range players.all() {
		place := 1
		if !v.winners.has(player) {
			for rival := range players.all() {
				if v.winners.has(rival) || v.scores[rival] > v.scores[player] {
					place++
				}
			}
		}
		standings = append(standings, games.Standing{Seat: player.seat(), Place: place, Score: v.scores[player]})
	}
	slices.SortStableFunc(standings, func(a, b games.Standing) int { return cmp.Compare(a.Place, b.Place) })
	return standings
}

func (s *state) Result() games.Result {
	v, o := s.verdict(), s.omens()
	result := games.Result{
		Standings: v.standings(s.Players),
		Measures: map[string]float64{
			"turns":               float64(s.Tally.Turns),
			"tributes":            float64(s.Tally.Tributes),
			"bids":                float64(s.Tally.Bids),
			"snatches":            float64(s.Tally.Snatches),
			"attacks":             float64(s.Tally.Attacks),
			"safe_tiles":          float64(s.allSafe().count()),
			"fools_victory":       oneIf(v.foolsVictory()),
			"end_no_coins":        oneIf(o.noCoins()),
			"end_all_face_up":     oneIf(o.allFaceUp()),
			"end_three_of_a_suit": oneIf(o.threeOfASuit()),
		},
	}
	for winner := range v.winners.all() {
		result.Winners = append(result.Winners, winner.seat())
	}
	return result
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
