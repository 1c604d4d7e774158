package doomsday

import "turnkeeper/games"

// A view is the game as one viewer may know it. Only hand differs between viewers.
type view struct {
	title   string // a host's own, or ""
	viewer  games.Seat
	hand    pieces // the viewer's coins, if they are among the players
	players suits
	pawns   suits // the players and the True Neutrals

	grid  [squareCount]cell
	sides [suitCount]side // those of the suits in pawns
	well  pieces
	omens omens

	step    step
	turn    suit    // whose pawn is in play
	decider suit    // who is asked, which in an auction may be someone else
	roll    int     // the steps to walk
	reach   squares // at stepMove, where the pawn may stop
	attacks attacks // at stepMove
	tile    piece   // at stepTile and stepAuction, the tile under turn's pawn; else noPiece
	auction auction // at stepAuction
	verdict verdict // at stepOver
}

// A cell is what can be seen of a square.
type cell struct {
	shows surface
	tile  piece // noPiece unless it shows a faceUpTile
}

type surface int

const (
	gap surface = iota
	theWell
	faceDownTile
	faceUpTile
)

// A side is what everyone knows of one suit's pawn and belongings.
type side struct {
	pawn  square
	coins int    // the size of the hand
	armed pieces // the safe tiles that are face-up
	spent pieces // the safe tiles that are face-down
	score int
}

func (s *state) View(viewer games.Seat) games.View {
	v := view{
		viewer:  viewer,
		players: s.Players,
		pawns:   s.pawnsInPlay(),
		well:    s.Well,
		omens:   s.omens(),
		step:    s.Step,
		turn:    s.Turn,
		decider: s.decider(),
		roll:    s.Roll,
		tile:    noPiece,
	}
	if v.seated() {
		v.hand = s.Hands[viewer]
	}
	for at := range square(squareCount) {
		v.grid[at] = s.cell(at)
	}
	for who := range v.pawns.all() {
		v.sides[who] = side{
			pawn:  s.Pawns[who],
			coins: s.Hands[who].count(),
			armed: s.Safe[who] &^ s.Spent,
			spent: s.Safe[who] & s.Spent,
			score: worth(s.Safe[who], who),
		}
	}
	switch s.Step {
	case stepMove:
		v.reach, v.attacks = s.stops(), s.attacks()
	case stepTile, stepAuction:
		v.tile, v.auction = s.tileInPlay(), s.Auction
	case stepOver:
		v.verdict = s.verdict()
	}
	return v
}

func (s *state) cell(at square) cell {
	switch {
	case at == wellSquare:
		return cell{theWell, noPiece}
	case s.FaceDown.has(at):
		return cell{faceDownTile, noPiece}
	case s.FaceUp.has(at):
		return cell{faceUpTile, s.Layout[at]}
	default:
		return cell{gap, noPiece}
	}
}

// seated reports whether the viewer is a player, and so has a hand.
func (v view) seated() bool { return v.players.has(suit(v.viewer)) }
