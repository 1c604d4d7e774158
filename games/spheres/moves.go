package spheres

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
)

// unnamed stands for a second sphere that is left to the magic dice.
const unnamed = -1

func (s *state) Moves() []games.Move {
	var moves []games.Move
	switch s.phase() {
	case picking:
		moves = make([]games.Move, 0, gallerySeats)
		for c := range sector(sectors) {
			for n := range seatsPerSector {
				if seat := c.seat(n); !s.picked(seat) {
					moves = append(moves, s.game.picks[seat-1])
				}
			}
		}
	case opening:
		moves = s.game.opens
	case finale:
		for at, move := range s.game.goldens {
			if s.inGame(at) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

func (g *game) readPick(move games.Move) (games.Seat, bool) {
	at := slices.Index(g.picks, move)
	return games.Seat(at + 1), at >= 0
}

func (g *game) readOpen(move games.Move) (main, second int, ok bool) {
	if !slices.Contains(g.opens, move) {
		return 0, 0, false
	}
	main = strings.IndexByte(letters, move[len("open ")])
	if len(move) == len("open A") {
		return main, unnamed, true
	}
	return main, strings.IndexByte(letters, move[len("open A ")]), true
}

// readGolden returns the place in the line, counted from 0, that a move names.
func (g *game) readGolden(move games.Move) (at int, ok bool) {
	at = slices.Index(g.goldens, move)
	return at, at >= 0
}

// refusal names the rule that an illegal move breaks.
func (s *state) refusal(move games.Move) games.Rule {
	var rule string
	switch s.phase() {
	case picking:
		rule = pickRule(s.game, move)
	case opening:
		rule = openRule(move)
	case finale:
		rule = goldenRule(s.game, move)
	case over:
		return "This game is over: its golden sphere has been opened. Queue as a contender to play another."
	}
	return games.Rule(fmt.Sprintf("%s, such as `%s`.", rule, s.Moves()[0]))
}

func pickRule(g *game, move games.Move) string {
	if _, ok := g.readPick(move); ok {
		return "Each seat is picked only once, and that one has had its turn. Pick one that is still waiting"
	}
	switch move.Verb() {
	case "pick":
		return "The seats are R1 to R5, G1 to G5, B1 to B5 and U1 to U5. Pick one of them"
	case "golden":
		return "The golden spheres wait for the Finale, and a prize can still climb. Pick a seat"
	default:
		return "A turn begins with the contender's choice from the gallery. Pick a seat"
	}
}

func openRule(move games.Move) string {
	switch words := strings.Fields(string(move)); {
	case move.Verb() != "open":
		return "A seat has been picked, and it must open a sphere before anything else happens. Name one from A to E"
	case len(words) == 3 && words[1] == words[2]:
		return "Your second sphere must differ from your main one. Name two different spheres, or just one"
	default:
		return "Your spheres are A to E. Name a main one, and a second if you like"
	}
}

func goldenRule(g *game, move games.Move) string {
	if _, ok := g.readGolden(move); ok {
		return "That golden sphere has been opened and has left the game. Choose one that is still closed"
	}
	if move.Verb() == "golden" {
		return fmt.Sprintf("The golden spheres are numbered 1 to %d. Choose one that is still closed", len(g.goldens))
	}
	return "This is the Finale, and the prizes are set. Open one of the remaining golden spheres"
}
