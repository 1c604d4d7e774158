package spheres

import "turnkeeper/games"

func (s *state) Play(move games.Move, dice *games.Dice, story *games.Story) error {
	switch s.phase() {
	case picking:
		if seat, ok := s.game.readPick(move); ok && !s.picked(seat) {
			s.Seat = seat
			s.tellPick(story)
			return nil
		}
	case opening:
		if main, second, ok := s.game.readOpen(move); ok {
			s.tellTurn(story, s.open(main, second, dice))
			return nil
		}
	case finale:
		if at, ok := s.game.readGolden(move); ok && s.inGame(at) {
			s.Chosen = at + 1
			s.tellFinale(story)
			s.tellReview(story)
			return nil
		}
	}
	return s.refusal(move)
}

// A turn is what came of a seat's choice of spheres.
type turn struct {
	seat         games.Seat
	main, second int  // second counts only if the main sphere held the 4
	byDice       bool // the magic dice chose the second
	oldTarget    int
	golden       int // the number of the golden sphere opened or skipped; 0 if one colour was left
}

// open plays the rest of a turn, and hands the show back to the contender.
func (s *state) open(main, second int, dice *games.Dice) turn {
	t := turn{seat: s.Seat, main: main, second: second, oldTarget: s.Target}
	s.Picks, s.Targets = append(s.Picks, t.seat), append(s.Targets, s.Target)
	spheres := s.spheresOf(t.seat)
	if spheres[main] > s.Target {
		s.Rungs[sectorOf(t.seat)]++
	}
	if spheres[main] == highest {
		if second == unnamed {
			t.second, t.byDice = otherThan(main, dice), true
		}
		t.golden = s.moveLine(skipped)
		s.Opened[t.seat-1], s.Target = letter(main)+letter(t.second), spheres[t.second]
	} else {
		t.golden = s.moveLine(opened)
		s.Opened[t.seat-1], s.Target = letter(main), spheres[main]
	}
	s.Seat = games.Contender
	return t
}

// otherThan has the magic dice choose among a seat's four other spheres.
func otherThan(main int, dice *games.Dice) int {
	second := dice.Roll(spheresPerSeat - 1)
	if second >= main {
		second++
	}
	return second
}

// moveLine opens or skips the next golden sphere, and returns its number.
// Once one colour is left the line stands still, and the number is 0.
func (s *state) moveLine(fate mark) int {
	if s.coloursLeft() == 1 {
		return 0
	}
	at := s.Next
	s.Marks[at] = int(fate)
	for {
		s.Next = (s.Next + 1) % len(s.Line)
		if s.inGame(s.Next) {
			return at + 1
		}
	}
}

func (s *state) coloursLeft() (colours int) {
	for _, left := range s.goldenLeft() {
		if left > 0 {
			colours++
		}
	}
	return colours
}
